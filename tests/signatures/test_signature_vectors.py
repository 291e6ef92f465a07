# SPDX-License-Identifier: MIT
"""Published vectors, and damaged signatures, get their answers and verdicts from the engine."""

import json
import random

import pytest

from tests.kem.ways import PLUGIN, open_liboqs
from tests.signatures.ways import SIGNATURE_COUNT, by_liboqs, by_library_batch, operations_among
from tests.support.library import library
from tests.support.oracles import signature_vectors
from tests.support.puppet import Script
from tests.support.signatures import (
    ML_DSA_SETS,
    SLH_DSA_SETS,
    SPHINCS_SETS,
    KeyGeneration,
    Scheme,
    Signing,
    Verification,
    damaged,
    malformed_keys,
)

stress = pytest.mark.stress
# Signing with an "s" set is tens of millions of the fabric's cycles.
HOURS = 4 * 3600


def each(schemes, quick=()):
    return [pytest.param(s, id=s.title, marks=() if s in quick else stress) for s in schemes]


def through_the_library(board, cases):
    script, operations = library(), operations_among(cases)
    by_library_batch(script, board, cases)
    script.call("sha3pl_count", SIGNATURE_COUNT, returns=operations)
    assert script.run(board, timeout=HOURS).stats.pq_jobs >= operations > 0


@pytest.mark.parametrize("stride", [23, pytest.param(1, marks=stress)])
def test_nists_and_wycheproofs_ml_dsa_vectors_pass(board, stride):
    sources = signature_vectors.acvp, signature_vectors.wycheproof_cases
    cases = [case for source in sources for scheme in ML_DSA_SETS for case in source(scheme)]
    through_the_library(board, cases[::stride])


@stress
@pytest.mark.parametrize("scheme", SLH_DSA_SETS, ids=lambda scheme: scheme.title)
def test_all_of_nists_slh_dsa_vectors_pass(ultra96, scheme):
    through_the_library(ultra96, signature_vectors.acvp(scheme))


def test_one_of_nists_vectors_for_each_slh_dsa_operation_passes(board):
    def first(scheme, kind):
        cases = signature_vectors.acvp(scheme)
        return [c for c in cases if isinstance(c, kind) and getattr(c, "is_valid", True)][:1]

    cases = first(Scheme.SLH_DSA_128F, Signing)
    cases += [case for s in SLH_DSA_SETS if s[-1] == "f" for case in first(s, KeyGeneration)]
    cases += [case for s in SLH_DSA_SETS for case in first(s, Verification)]
    assert {type(case) for case in cases} == {KeyGeneration, Signing, Verification}
    through_the_library(board, cases)


@pytest.mark.parametrize(
    "scheme", each([*ML_DSA_SETS, *SPHINCS_SETS], [*ML_DSA_SETS, Scheme.SPHINCS_128F])
)
def test_liboqss_kats_pass_with_every_operation_in_the_engine(ultra96, liboqs_source, scheme):
    known = json.loads((liboqs_source / "tests/KATs/sig/kats.json").read_text())
    program = f"LD_LIBRARY_PATH=/opt/liboqs-stock/lib {PLUGIN} /usr/libexec/liboqs/kat_sig"

    result = ultra96.sh(f"SHA3PL_VERBOSE=1 {program} {scheme.title} | sha256sum", timeout=HOURS)

    assert result.stdout.decode().split()[0] == known[scheme.title]["single"]
    assert b"and 3 whole signature operations in the engine" in result.stderr
    assert result.stats.pq_jobs >= 3


@pytest.mark.parametrize("scheme", each([*ML_DSA_SETS, *SPHINCS_SETS], ML_DSA_SETS))
def test_a_damaged_signature_gets_stock_liboqss_verdict_from_the_plugin(ultra96, scheme):
    script, cases = Script(), damaged(scheme, random.Random(scheme), every_tree=False)
    open_liboqs(script)
    for case in cases:
        by_liboqs(script, case)
    assert script.run(ultra96, timeout=HOURS).stats.pq_jobs == 0
    jobs = 1 if scheme.is_ml_dsa else 1 + scheme.trees.d
    result = script.run(ultra96, env=[PLUGIN], timeout=HOURS)
    assert result.stats.pq_jobs == jobs * operations_among(cases)


@pytest.mark.parametrize("scheme", each(SLH_DSA_SETS, [Scheme.SLH_DSA_128S]))
def test_a_damaged_slh_dsa_signature_gets_openssls_verdict(ultra96, scheme):
    every_tree = scheme is Scheme.SLH_DSA_128F
    through_the_library(ultra96, damaged(scheme, random.Random(scheme), every_tree=every_tree))


@pytest.mark.parametrize("scheme", each([*ML_DSA_SETS, Scheme.SPHINCS_128F], [Scheme.ML_DSA_44]))
def test_a_malformed_secret_key_signs_as_in_liboqs(ultra96, scheme):
    through_the_library(ultra96, malformed_keys(scheme, random.Random(scheme)))
