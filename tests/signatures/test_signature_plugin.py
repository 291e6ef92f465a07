# SPDX-License-Identifier: MIT
"""The plugin takes liboqs's signatures over, and changes none of their results."""

import random

import pytest

from tests.kem.ways import PLUGIN, STOCK_LIBOQS, open_liboqs
from tests.signatures.ways import by_liboqs
from tests.support import signatures
from tests.support.boards import ultra96_only
from tests.support.callbacks import RTLD_NOW_LOCAL
from tests.support.puppet import Script
from tests.support.relinking import relink, single_kat
from tests.support.signatures import ML_DSA_SETS, Message, Scheme, round_trip

KAT = "/usr/libexec/liboqs/kat_sig"


def test_every_call_of_an_object_is_taken_over_in_a_liboqs_that_is_opened_locally(board):
    script, rng, scheme = Script(), random.Random(1), Scheme.ML_DSA_44
    handle = script.call("dlopen", STOCK_LIBOQS, RTLD_NOW_LOCAL)

    def function(name, scope=handle):
        return script.call("dlsym", scope, name)

    script.call(function("OQS_randombytes_custom_algorithm"), function("puppet_draw", 0))
    sig = script.call(function("OQS_SIG_new"), scheme.title)
    key, with_context, verification = round_trip(scheme, rng)
    plain = signatures.sign(scheme, key.sk, Message(b"text"), rng.randbytes(32))
    for name, case in {
        "keypair": key,
        "sign": plain,
        "sign_with_ctx_str": with_context,
        "verify": signatures.verify(scheme, key.pk, plain.message, plain.signature),
        "verify_with_ctx_str": verification,
    }.items():
        by_liboqs(script, case, function(f"OQS_SIG_{name}"), sig)
    result = script.run(board, env=[PLUGIN, "SHA3PL_VERBOSE=1"])
    assert b"and 5 whole signature operations in the engine" in result.stderr
    assert result.stats.pq_jobs >= 5


def test_kats_hold_however_liboqs_is_linked(ultra96, tmp_path):
    relink(ultra96, tmp_path, "kat_sig")
    programs = (f"LD_LIBRARY_PATH=. {PLUGIN} {KAT}", "./static", "./static-as-released")
    commands = [f"SHA3PL_VERBOSE=1 {program} ML-DSA-44 | sha256sum" for program in programs]
    # The key's job fails, and liboqs must then make the key from the same bytes.
    commands.append("vboard-fault write-error 0 1; ./static ML-DSA-44 | sha256sum")
    result = ultra96.sh("\n".join(commands), cwd=tmp_path)
    assert result.stdout.decode().split()[::2] == [single_kat("sig", "ML-DSA-44")] * 4
    assert result.stderr.count(b"and 3 whole signature operations in the engine") == 2
    assert result.stderr.count(b"the accelerator failed") == 1
    assert result.stats.pq_jobs >= 8


@ultra96_only
@pytest.mark.parametrize("scheme", [*ML_DSA_SETS[:1], Scheme.SPHINCS_128F])
def test_a_context_that_is_too_long_draws_nothing_and_writes_nothing(board, scheme):
    script, rng = Script(), random.Random(2)
    key = signatures.keygen(scheme, rng.randbytes(scheme.seed_bytes))
    message = Message(b"text", bytes(256 if scheme.is_ml_dsa else 1))
    open_liboqs(script)
    by_liboqs(script, signatures.sign(scheme, key.sk, message, rng.randbytes(scheme.random_bytes)))
    for variables in ([], [PLUGIN]):
        assert script.run(board, env=variables).stats.pq_jobs == 0


@ultra96_only
def test_the_slh_dsa_of_later_versions_gives_openssls_answers(board):
    script, (key, _, verification) = Script(), round_trip(Scheme.SLH_DSA_128F, random.Random(3))
    open_liboqs(script)
    by_liboqs(script, key)
    by_liboqs(script, verification)
    assert script.run(board, env=[PLUGIN]).stats.pq_jobs == 9 + 23


@ultra96_only
def test_sha3pl_pq_hashing_leaves_signatures_to_liboqs(board):
    result = board.sh(f"SHA3PL_PQ=hashing {PLUGIN} {KAT} ML-DSA-44 | sha256sum")
    assert result.stdout.decode().split()[0] == single_kat("sig", "ML-DSA-44")
    assert (result.stats.pq_jobs, result.stats.permutations > 100) == (0, True)
