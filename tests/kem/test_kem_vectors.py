# SPDX-License-Identifier: MIT
"""Published vectors, and seeded operations beside liboqs, give their answers in the engine."""

import json
import random

import pytest

from tests.kem.ways import PLUGIN, by_liboqs, by_library_batch, open_liboqs
from tests.support.kem import Scheme, damaged, exchange
from tests.support.library import library
from tests.support.oracles import kem_vectors
from tests.support.puppet import Script

OPERATIONS_A_BOOT = 2500


def pytest_generate_tests(metafunc):
    if "first" in metafunc.fixturenames:
        total = metafunc.config.option.kem_operations
        metafunc.parametrize("first", range(0, total, OPERATIONS_A_BOOT))


def through_the_library(board, cases, **options):
    script = library()
    by_library_batch(script, board, cases)
    assert script.run(board, **options).stats.pq_jobs == len(cases)


def through_the_plugin(board, cases, **options):
    script = Script()
    open_liboqs(script)
    for case in cases:
        by_liboqs(script, case)
    result = script.run(board, env=[PLUGIN], **options)
    assert (result.stats.pq_jobs, result.stderr) == (len(cases), b"")


def test_nists_acvp_vectors_pass_through_the_plugin(board):
    cases = [case for scheme in kem_vectors.ML_KEM for case in kem_vectors.acvp(scheme)]
    assert len(cases) == 180
    through_the_plugin(board, cases)


@pytest.mark.parametrize("scheme", kem_vectors.ML_KEM, ids=lambda scheme: scheme.title)
def test_wycheproofs_vectors_pass_through_the_library(board, scheme):
    cases = kem_vectors.wycheproof_cases(scheme)
    assert any(kem_vectors.UNLUCKY in case.comment for case in cases)
    assert len({case.output[-1] for case in cases}) == 2
    through_the_library(board, cases)


@pytest.mark.parametrize("extent", ["single", pytest.param("all", marks=pytest.mark.stress)])
def test_liboqss_kats_pass_with_every_operation_in_the_engine(board, liboqs_source, extent):
    known = json.loads((liboqs_source / "tests/KATs/kem/kats.json").read_text())
    option, exchanges = ("--all", 100) if extent == "all" else ("", 1)
    program = f"LD_LIBRARY_PATH=/opt/liboqs-stock/lib {PLUGIN} /usr/libexec/liboqs/kat_kem"
    commands = (f"{program} {scheme.title} {option} | sha256sum" for scheme in Scheme)

    result = board.sh("\n".join(commands), timeout=1800)

    assert result.stdout.decode().split()[::2] == [known[scheme.title][extent] for scheme in Scheme]
    assert result.stats.pq_jobs == 3 * exchanges * len(Scheme)


@pytest.mark.stress
def test_seeded_operations_give_what_liboqs_gives(ultra96, pytestconfig, first):
    """`--kem-operations N` sets how many. About one in six has a damaged key or ciphertext."""
    rng, cases = random.Random(first), []
    count = min(OPERATIONS_A_BOOT, pytestconfig.option.kem_operations - first)
    while len(cases) < count:
        scheme = rng.choice(list(Scheme))
        cases += damaged(scheme, rng) if rng.random() < 0.02 else exchange(scheme, rng)
    rng.shuffle(cases)
    through_the_library(ultra96, cases[: count // 2], timeout=1800)
    through_the_plugin(ultra96, cases[count // 2 : count], timeout=1800)
