# SPDX-License-Identifier: MIT
"""A single update of about 2^32 bytes, after a short one that leaves a block partly filled."""

import hashlib
import hmac
import mmap

import pytest
from Crypto.Hash import KMAC128, cSHAKE128

from tests.support.family import (
    Hmac,
    Kmac,
    ParallelHash,
    Piece,
    Plain,
    TupleHash,
    encode_string,
    left_encode,
    right_encode,
)
from tests.support.fips202 import SHA3_224, SHAKE128
from tests.support.library import ALWAYS, NEVER, library

pytestmark = pytest.mark.stress

SIZE = SHA3_224.digest_size
BLOCK = 8192


# The usual oracles would copy the zeros.
def shake128(_, head, zeros):
    state = hashlib.shake_128(head)
    state.update(zeros)
    return state.digest(SIZE)


def hmac_sha3_224(member, head, zeros):
    state = hmac.new(member.key, head, "sha3_224")
    state.update(zeros)
    return state.digest()


def kmac128(member, head, zeros):
    return KMAC128.new(key=member.key, data=head, mac_len=SIZE).update(zeros).digest()


def tuplehash128(member, head, zeros):
    state = cSHAKE128._new(encode_string(head) + left_encode(8 * len(zeros)), b"", member.name)
    return state.update(zeros).update(right_encode(8 * SIZE)).read(SIZE)


def parallelhash128(member, head, zeros):
    whole, rest = divmod(len(head) + len(zeros), BLOCK)
    blocks = (head.ljust(BLOCK, b"\0"), bytes(BLOCK), bytes(rest))
    first, middle, last = (SHAKE128.digest(block, 32) for block in blocks)
    leaves = first + middle * (whole - 1) + last
    return member.with_length(left_encode(BLOCK) + leaves + right_encode(whole + 1), SIZE)[0]


CASES = {
    "shake128 to 2^32": (Plain(SHAKE128), shake128, 1, 2**32 - 1),
    "shake128 past 2^32": (Plain(SHAKE128), shake128, 167, 2**32 + 1),
    "hmac": (Hmac(SHA3_224), hmac_sha3_224, 143, 2**32 - 143),
    "kmac": (Kmac(128), kmac128, 100, 2**32 - 1),
    "tuplehash": (TupleHash(128), tuplehash128, 5, 2**32),
    "parallelhash": (ParallelHash(128, block_size=BLOCK), parallelhash128, 9, 2**32 - 1),
}


def long_hash(offload, member, oracle, head_size, length):
    script, head = library(offload), b"h" * head_size
    flags = mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS
    ctx, out = script.reserve(member.ctx_size), script.output(SIZE)
    address = script.call("mmap", 0, length, mmap.PROT_READ, flags, -1, 0)
    with mmap.mmap(-1, length, flags, mmap.PROT_READ) as mapping, memoryview(mapping) as zeros:
        script.call(*member.init(ctx), returns=0)
        for piece in (Piece(head, head), Piece(address, zeros)):
            script.call(*member.absorb(ctx, piece), returns=0)
        script.call(f"{member.prefix}_final", ctx, out, SIZE, returns=0)
        script.expect_output(out, oracle(member, head, zeros))
    return script


@pytest.mark.parametrize("case", CASES)
def test_a_length_near_4_gib_is_right_in_software(case):
    long_hash(NEVER, *CASES[case]).run_on_host()


def test_a_length_near_4_gib_is_right_on_the_accelerator(hash_board):
    *_, head_size, length = case = CASES["shake128 past 2^32"]
    result = long_hash(ALWAYS, *case).run(hash_board, timeout=None)
    assert result.stats.permutations == SHAKE128.permutations(head_size + length, SIZE)
