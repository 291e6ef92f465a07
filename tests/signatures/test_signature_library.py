# SPDX-License-Identifier: MIT
"""libsha3pl's signature calls: single, batched and streamed, and what they refuse."""

import errno
import os
import random
import struct
from dataclasses import replace

import pytest

from tests.signatures.ways import (
    CTX_SIZE,
    SIGN,
    SIGNATURE_COUNT,
    Operands,
    Requests,
    begin_stream,
    by_library,
    by_library_batch,
    by_stream,
    library_call,
    number,
)
from tests.support import signatures
from tests.support.boards import ultra96_only
from tests.support.fips202 import SHAKE256
from tests.support.library import NEVER, library, wide
from tests.support.signatures import ML_DSA_SETS, Form, Message, Scheme, round_trip


def test_names_and_sizes_are_the_standards_and_need_no_engine():
    script = library(NEVER)
    for scheme in Scheme:
        script.call("strcmp", script.call("sha3pl_sig_name", number(scheme)), scheme, returns=0)
        sizes = (scheme.pk_bytes, scheme.sk_bytes, scheme.signature_bytes)
        expected = struct.pack("<5Q", *sizes, scheme.seed_bytes, scheme.random_bytes)
        given = script.call("sha3pl_sig_sizes", number(scheme))
        script.call("memcmp", given, expected, len(expected), returns=0)
        script.call("sha3pl_sig_probe", number(scheme), returns=-errno.ENODEV)
    for unknown in (0, 6, 22, -1):
        script.call("sha3pl_sig_name", unknown, returns=0)
        script.call("sha3pl_sig_sizes", unknown, returns=0)
        script.call("sha3pl_sig_probe", unknown, returns=-errno.EINVAL)
    script.run_on_host()


def test_each_form_of_message_is_right_singly_in_a_batch_and_in_pieces(board):
    script, rng, cases = library(), random.Random(1), []
    for scheme in ML_DSA_SETS:
        key = signatures.keygen(scheme, rng.randbytes(32))
        cases.append(key)
        # The engine hashes a message to verify if it has 4,095 bytes or fewer, with its prefix.
        for message in (
            Message(b""),
            Message(rng.randbytes(4093 + rng.randrange(2) - 255), rng.randbytes(255)),
            Message(rng.randbytes(4095 + rng.randrange(2)), form=Form.INTERNAL),
            Message(rng.randbytes(64), form=Form.MU),
        ):
            signing = signatures.sign(
                scheme, key.sk, message, rng.choice([None, rng.randbytes(32)])
            )
            cases += [signing, signatures.verify(scheme, key.pk, message, signing.signature)]
    streamed = [c for c in cases if hasattr(c, "message") and c.message.form is not Form.MU]
    for case in cases:
        by_library(script, case)
    by_library_batch(script, board, rng.sample(cases, len(cases)))
    for case in streamed:
        by_stream(script, board, case, rng)
    script.call("sha3pl_count", SIGNATURE_COUNT, returns=2 * len(cases) + len(streamed))
    assert script.run(board).stats.pq_jobs >= 2 * len(cases) + len(streamed)


@ultra96_only
def test_a_hash_based_signer_takes_the_message_twice_and_refuses_another(board):
    script, rng = library(), random.Random(2)
    _, signing, verification = round_trip(Scheme.SLH_DSA_128F, rng)
    for case in (signing, verification, replace(verification, signature=b"", is_valid=False)):
        by_stream(script, board, case, rng)
    operands = Operands(script, signing)
    ctx = begin_stream(script, board, operands, first=1)
    script.call("sha3pl_sig_final", ctx, returns=-errno.EAGAIN)
    script.call("sha3pl_sig_final", ctx, returns=-errno.ENODATA)
    operands.expect_zeros()
    script.expect(ctx, bytes(CTX_SIZE))
    trees = signing.scheme.trees
    # A leaf each, and then each FORS tree, XMSS tree and WOTS signature. Then a verification.
    assert script.run(board).stats.pq_jobs == 10 * trees.d + trees.k + 1 + trees.d


@pytest.mark.parametrize("size", [2 << 20, pytest.param(64 << 20, marks=pytest.mark.stress)])
@pytest.mark.parametrize("scheme", [Scheme.ML_DSA_65, Scheme.SLH_DSA_128F])
def test_a_large_file_is_verified_from_the_page_cache(ultra96, tmp_path, scheme, size):
    script, rng = library(), random.Random(3)
    key, image = signatures.keygen(scheme, rng.randbytes(scheme.seed_bytes)), rng.randbytes(size)
    (tmp_path / "image").write_bytes(image)
    signature = signatures.sign(scheme, key.sk, Message(image)).signature
    case = signatures.Verification(scheme, key.pk, Message(b""), signature, is_valid=True)
    fd = script.call("open", "/tmp/image", os.O_RDONLY)
    for length, absorbed, verdict in (
        (size, 0, 0),
        (size - 1, 0, -errno.EBADMSG),
        (size + 1, -errno.ENODATA, -errno.ENODATA),
    ):
        ctx = begin_stream(script, ultra96, Operands(script, case))
        script.call("sha3pl_sig_absorb_file", ctx, fd, *wide(64, 0, length), returns=absorbed)
        script.call("sha3pl_sig_final", ctx, returns=verdict)
    stats = script.run(ultra96, before="cp image /tmp", cwd=tmp_path, timeout=1800).stats
    assert stats.pq_jobs == 2 * (1 if scheme.is_ml_dsa else 1 + scheme.trees.d)
    assert stats.permutations >= 2 * SHAKE256.permutations(size, 0)


def test_seeds_that_are_left_out_are_fresh_and_the_results_hold_in_liboqs(board):
    script, scheme = library(), Scheme.ML_DSA_44
    key, signing, _ = round_trip(scheme, random.Random(4))
    signers, makers = ([Operands(script, case) for _ in range(4)] for case in (signing, key))
    for operands in signers + makers:
        del operands.spans["seed"]
    for operands in (signers[0], makers[0]):
        name, sig, _, _, *arguments = library_call(operands)
        script.call(name.removesuffix("_derand"), sig, *arguments, returns=0)
    Requests(script, board, signers[1:] + makers[1:]).run([0] * 6)
    made = [script.read(*each.span("signature")) for each in signers]
    keys = [[script.read(*each.span(name)) for name in each.outputs] for each in makers]

    assert script.run(board).stats.pq_jobs >= 8

    assert len({each.data for each in made}) == len({pk.data for pk, _ in keys}) == 4
    assert all(signatures.verify(scheme, key.pk, signing.message, s.data).is_valid for s in made)
    for pk, sk in keys:
        signature = signatures.sign(scheme, sk.data, signing.message).signature
        assert signatures.verify(scheme, pk.data, signing.message, signature).is_valid


@ultra96_only
def test_a_bad_request_is_refused_with_its_cause_and_changes_nothing(board):
    script, rng, refused = library(), random.Random(5), {}
    key, signing, verification = round_trip(Scheme.ML_DSA_44, rng)
    for case in (key, signing, verification):
        for name in set(Operands(script, case).spans) - {"message", "context"}:
            is_judged = case is verification and name == "signature"
            for more in (-1, 1):
                operands = Operands(script, case)
                operands.spans[name] = operands.at(name), operands.span(name)[1] + more
                refused[operands] = errno.EBADMSG if is_judged else errno.EMSGSIZE
            operands = Operands(script, case)
            operands.spans[name] = 0, operands.span(name)[1]
            refused[operands] = errno.EINVAL
    sphincs = replace(signing, scheme=Scheme.SPHINCS_128F, sk=bytes(64), random=bytes(16))
    sphincs = replace(sphincs, signature=None)
    for case, message, error in (
        (signing, Message(b"text", bytes(256)), errno.EMSGSIZE),
        (signing, Message(b"text", b"context", Form.INTERNAL), errno.EMSGSIZE),
        (signing, Message(bytes(63), form=Form.MU), errno.EMSGSIZE),
        (verification, Message(bytes(65), form=Form.MU), errno.EMSGSIZE),
        (sphincs, Message(b"text", b"context"), errno.EMSGSIZE),
        (sphincs, Message(bytes(64), form=Form.MU), errno.EINVAL),
    ):
        refused[Operands(script, replace(case, message=message))] = error
    for step in (0, 5):
        refused[operands := Operands(script, signing)], operands.step = errno.EINVAL, step
    Requests(script, board, list(refused)).run([-error for error in refused.values()])
    for operands in refused:
        for name, data in operands.outputs.items():
            if operands.at(name):
                script.expect_untouched(operands.at(name), len(data))
    script.call("sha3pl_sig_batch", 0, 1, returns=-errno.EINVAL)
    for call in ("final", "absorb", "absorb_file"):
        script.call(f"sha3pl_sig_{call}", script.reserve(CTX_SIZE), 0, 0, 0, returns=-errno.EINVAL)
    assert script.run(board).stats.pq_jobs == 0


def test_without_an_engine_the_calls_give_enodev_and_zeros(hash_board):
    script, rng = library(), random.Random(6)
    for case in (*round_trip(Scheme.ML_DSA_44, rng), *round_trip(Scheme.SPHINCS_128F, rng)):
        operands = Operands(script, case)
        script.call(*library_call(operands), returns=-errno.ENODEV)
        operands.expect_zeros()
        if operands.step == SIGN:
            begin_stream(script, hash_board, operands, returns=-errno.ENODEV)
    assert script.run(hash_board).stats.pq_jobs == 0
