# SPDX-License-Identifier: MIT
"""The plugin takes whole operations from any kind of liboqs, and changes none of their results."""

import os
import random
import subprocess
from pathlib import Path

import pytest

from tests.kem.ways import (
    ENCAPS,
    PLUGIN,
    STOCK_LIBOQS,
    Operands,
    by_liboqs,
    liboqs_call,
    open_liboqs,
)
from tests.support import relinking
from tests.support.boards import SYSTEM_CALLS, ultra96_only
from tests.support.callbacks import RTLD_NOW_LOCAL, plugin_counts
from tests.support.kem import SEED, Scheme, damaged, exchange, from_liboqs
from tests.support.puppet import PROGRAMS, Script
from tests.support.seccomp import ALLOW, KILL, install_filter

KAT = "/usr/libexec/liboqs/kat_kem"


def single_kat(scheme):
    return relinking.single_kat("kem", scheme.title)


@pytest.fixture(scope="module")
def relinked(ultra96, tmp_path_factory):
    relinking.relink(ultra96, folder := tmp_path_factory.mktemp("relinked"), "kat_kem")
    return folder


@pytest.mark.parametrize(
    ("program", "jobs"),
    [
        pytest.param(f"{PLUGIN} {KAT}", 3, id="ours"),
        pytest.param(f"LD_LIBRARY_PATH=. {PLUGIN} {KAT}", 3, id="-Bsymbolic-functions"),
        pytest.param("./static", 3, id="static"),
        pytest.param("./static-as-released", 0, id="static, with the released flags"),
    ],
)
def test_kats_hold_however_liboqs_is_linked(ultra96, relinked, program, jobs):
    schemes = (Scheme.ML_KEM_1024, Scheme.KYBER_512)
    commands = (f"{program} {scheme.title} | sha256sum" for scheme in schemes)
    result = ultra96.sh("\n".join(commands), cwd=relinked)
    assert result.stdout.decode().split()[::2] == list(map(single_kat, schemes))
    assert (result.stats.pq_jobs, result.stats.permutations > 100) == (len(schemes) * jobs, True)


def test_a_static_liboqs_gets_the_drawn_bytes_again_when_the_device_fails(ultra96, relinked):
    # Each write error strikes the first job, or the second: a secret key and a completion are 104.
    runs = [(Scheme.KYBER_512, 0), (Scheme.KYBER_512, 104), (Scheme.ML_KEM_512, 104)]
    commands = (
        f"vboard-fault write-error {after} 1; ./static {scheme.title} | sha256sum"
        for scheme, after in runs
    )
    result = ultra96.sh("\n".join(commands), cwd=relinked)
    assert result.stdout.decode().split()[::2] == [single_kat(scheme) for scheme, _ in runs]
    assert result.stderr.count(b"the accelerator failed") == len(runs)
    assert result.stats.pq_jobs >= 2 * len(runs)


def test_a_liboqs_that_is_opened_locally_and_then_replaced_is_taken_over(board):
    script, rng = Script(), random.Random(1)
    for path in (STOCK_LIBOQS, "/usr/lib/liboqs.so"):
        handle = script.call("dlopen", path, RTLD_NOW_LOCAL)

        def function(name, scope=handle):
            return script.call("dlsym", scope, name)

        script.call(function("OQS_randombytes_custom_algorithm"), function("puppet_draw", 0))
        kem = script.call(function("OQS_KEM_new"), Scheme.KYBER_512.title)
        cases = exchange(Scheme.KYBER_512, rng)
        for name, case in zip(("keypair", "encaps", "decaps"), cases, strict=True):
            by_liboqs(script, case, function(f"OQS_KEM_{name}"), kem)
        script.shell("vboard-fault write-error 0 1")
        by_liboqs(script, cases[0], function("OQS_KEM_keypair"), kem)
        script.call("dlclose", handle, returns=0)
        script.call("dlopen", path, os.RTLD_NOW | os.RTLD_NOLOAD, returns=0)
        # So that the next liboqs does not land where this one was.
        script.call("malloc", 1 << 20)
    assert script.run(board, env=[PLUGIN]).stats.pq_jobs == 8


def build_other_liboqs(board, folder, name, version, fill, *options):
    source = Path(__file__).with_name("other_liboqs.c")
    compiler = [f"{board.model.architecture.triplet}-gcc", "-shared", "-fPIC", *options]
    defines = [f'-DVERSION="{version}"', f"-DFILL={fill}"]
    subprocess.run([*compiler, *defines, "-o", name, source], cwd=folder, check=True)
    return f"./{name}"


def expect_encapsulation(script, function, fill, taken_over):
    scheme = Scheme.ML_KEM_512
    ek = exchange(scheme, random.Random(2))[1].input[:-SEED]
    operands = Operands(script, from_liboqs(scheme, ENCAPS, ek + bytes([fill]) * SEED))
    script.call(function, *liboqs_call(operands)[1:], returns=0 if taken_over else fill)
    (operands.expect_result if taken_over else operands.expect_untouched)()


@ultra96_only
def test_each_of_several_copies_keeps_its_generator_and_an_unknown_version_its_code(
    board, tmp_path
):
    script, functions = Script(), []
    versions = {"0.13.0": True, "0.12.0": False, "0.16.1-dev": True, "0.17.0": False, "1.14": False}
    for fill, (version, is_known) in enumerate(versions.items(), 1):
        path = build_other_liboqs(board, tmp_path, f"lib{fill}.so", version, fill)
        handle = script.call("dlopen", path, RTLD_NOW_LOCAL)
        functions.append((script.call("dlsym", handle, "encaps_by_name"), fill, is_known))
        for each in functions:
            expect_encapsulation(script, *each)
    assert script.run(board, env=[PLUGIN], cwd=tmp_path).stats.pq_jobs == 5 + 3


def test_the_longer_oqs_kem_of_later_versions_is_taken_over(board, tmp_path):
    script = Script()
    script.open_library(
        build_other_liboqs(board, tmp_path, "lib.so", "0.15.0", 7, "-Wl,-Bsymbolic-functions")
    )
    kem = script.call("OQS_KEM_new", Scheme.ML_KEM_512.title)
    expect_encapsulation(script, script.load(kem, 12), 7, taken_over=True)
    assert script.run(board, env=[PLUGIN], cwd=tmp_path).stats.pq_jobs == 1


def test_the_derandomised_calls_draw_nothing(board):
    script, (keygen, encaps, _) = Script(), exchange(Scheme.ML_KEM_768, random.Random(3))
    open_liboqs(script)
    for case in (keygen, encaps):
        operands = Operands(script, case)
        name, *arguments = liboqs_call(operands)
        script.call(f"{name}_derand", *arguments, operands.at("seed"), returns=0)
        operands.expect_result()
    script.call("puppet_supply", 0, returns=0)
    assert script.run(board, env=[PLUGIN]).stats.pq_jobs == 2


def test_malformed_keys_and_ciphertexts_get_what_stock_liboqs_gives(board):
    script, rng = Script(), random.Random(4)
    open_liboqs(script)
    cases = [case for scheme in Scheme for case in damaged(scheme, rng)]
    for case in cases:
        by_liboqs(script, case)
    assert script.run(board).stats.pq_jobs == 0
    assert script.run(board, env=[PLUGIN]).stats.pq_jobs == len(cases)


@ultra96_only
def test_sha3pl_pq_chooses_between_whole_operations_and_hashing(board):
    command = f"SHA3PL_VERBOSE=1 {PLUGIN} {KAT} ML-KEM-768 | sha256sum"
    values = ("hashing", "auto", "", "engine")
    result = board.sh("\n".join(f"SHA3PL_PQ={value} {command}" for value in values))
    assert result.stdout.decode().split()[::2] == [single_kat(Scheme.ML_KEM_768)] * len(values)
    assert result.stats.pq_jobs == 9
    assert result.stderr.count(b"sha3pl-oqs: and 3 whole KEM operations in the engine\n") == 3
    assert result.stderr.count(b"SHA3PL_PQ is not auto or hashing; using auto\n") == 1
    assert plugin_counts(result.stderr).hardware > 100


def test_without_an_engine_the_plugin_predicts_hashes(hash_board):
    result = hash_board.sh(f"SHA3PL_VERBOSE=1 {PLUGIN} {KAT} ML-KEM-768 | sha256sum")
    assert result.stdout.decode().split()[0] == single_kat(Scheme.ML_KEM_768)
    assert plugin_counts(result.stderr).hardware == result.stats.permutations > 100
    assert b"in the engine" not in result.stderr
    assert b"software does" not in result.stderr


@ultra96_only
def test_offload_never_turns_the_engine_off_and_makes_no_system_call(board):
    script, calls = Script(), SYSTEM_CALLS["arm64"]
    open_liboqs(script)
    # liboqs makes some of its own, when it first hashes.
    buffers = (script.reserve(4096) for _ in range(3))
    script.call("OQS_KEM_ml_kem_512_keypair_derand", *buffers, returns=0)
    install_filter(script, {calls.write: ALLOW, calls.exit_group: ALLOW}, KILL)
    for case in exchange(Scheme.ML_KEM_768, random.Random(5)):
        by_liboqs(script, case)
    assert script.run(board, env=[PLUGIN, "SHA3PL_OFFLOAD=never"]).stats.permutations == 0


def test_threads_that_all_start_at_once_share_the_engine(board):
    result = board.sh(
        f"{PLUGIN} {PROGRAMS}/exchange; {PROGRAMS}/exchange-with-archive", cpus=board.model.max_cpus
    )
    assert (result.stats.pq_jobs, result.stderr) == (2 * 120, b"")
