# SPDX-License-Identifier: MIT
"""What must hold alike of the ahash's, the shash's and the xof sockets."""

import random
from itertools import product

import pytest

from tests.support import uapi
from tests.support.boards import ultra96_only
from tests.support.fips202 import FUNCTIONS, SHA3_256, SHA3_512, SHAKE128
from tests.support.lengths import edges_or_all, lengths_to
from tests.support.puppet import PAGE, Script
from tests.support.sockets import KINDS, Hash

EVERY_HASH = list(product(KINDS, FUNCTIONS))


@edges_or_all
def test_every_length_to_three_rates_is_right(board, reach):
    script, permutations = Script(), 0
    address, data = script.large_buffer(PAGE)
    for kind, function in EVERY_HASH:
        one, lengths = Hash(script, kind, function), lengths_to(3, function.rate, reach)
        outputs = script.output(len(lengths) * one.size)
        for index, length in enumerate(lengths):
            one.send(address + index, length)
            one.receive(outputs + index * one.size)
            permutations += function.permutations(length, one.size)
        digests = [function.digest(data[at:][:n], one.size) for at, n in enumerate(lengths)]
        script.expect_output(outputs, b"".join(digests))
    assert script.run(board).stats.permutations == permutations


@edges_or_all
def test_a_clone_at_any_byte_goes_its_own_way(board, reach):
    script, permutations = Script(), 0
    address, data = script.large_buffer(PAGE)
    for kind, function in EVERY_HASH:
        original, sent = Hash(script, kind, function), 0
        for length in lengths_to(1, function.rate, reach):
            original.send(address + sent, length - sent)
            clone, sent = original.clone(), length
            clone.send(b"!", 1)
            clone.expect(data[:sent] + b"!")
            clone.close()
            permutations += 1 + ((sent + 1) % function.rate == 0)
        original.expect(data[:sent])
        permutations += 2
    assert script.run(board).stats.permutations == permutations


def test_final_needs_no_update_and_an_empty_update_changes_nothing(board):
    script = Script()
    address, data = script.large_buffer(PAGE)
    for kind, function in EVERY_HASH:
        one, sent = Hash(script, kind, function), 0
        one.expect(b"")
        for length in (0, 0, 1, 0, function.rate - 1, 0, function.rate, 0):
            one.send(address + sent, length)
            sent += length
        one.expect(data[:sent])
    assert script.run(board).stats.permutations == (1 + 3) * len(EVERY_HASH)


@pytest.mark.stress
def test_after_fork_each_side_finishes_its_own_clone(board):
    script = Script()
    hashes = [Hash(script, kind, SHA3_256) for kind in KINDS]
    for one in hashes:
        one.send(b"a" * 200, 200)
    with script.child():
        for clone in [one.clone() for one in hashes]:
            clone.send(b"child", 5)
            clone.expect(b"a" * 200 + b"child")
    for one in hashes:
        one.expect(b"a" * 200)
    assert script.run(board).stats.permutations == 3 * len(hashes)


@pytest.mark.stress
def test_the_device_can_vanish_and_return_in_mid_hash(board):
    script = Script()
    address, data = script.large_buffer(3000)
    hashes = [Hash(script, *which) for which in EVERY_HASH]
    for at, change in ((0, "true"), (1000, uapi.UNBIND), (2000, uapi.BIND)):
        script.shell(change)
        before = script.driver_counter("jobs")
        for one in hashes:
            one.send(address + at, 1000)
    after, fallbacks = map(script.driver_counter, ("jobs", "fallbacks"))
    for one in hashes:
        one.expect(data)
    script.run(board)
    assert (fallbacks(), after() - before()) == (len(hashes), len(hashes))


@pytest.mark.stress
@ultra96_only  # A Zynq-7000's kernel has no bounce buffers.
def test_a_buffer_rewritten_and_hashed_at_once_is_right_through_bounce_buffers(board):
    script, rng, permutations = Script(), random.Random(1), 0
    buffer = script.reserve(3 * PAGE, align=PAGE)
    for kind in KINDS:
        one = Hash(script, kind, SHA3_512)
        for length in (1, 256, 257, 9000) * 3:
            data, at = rng.randbytes(length), buffer + rng.randrange(200)
            script.write(at, data)
            one.send(at, length)
            one.expect(data)
            permutations += SHA3_512.permutations(length, one.size)
    assert script.run(board, append=["swiotlb=force"]).stats.permutations == permutations


@pytest.mark.stress
@ultra96_only  # No 32-bit address space has room for such a length.
def test_an_xof_send_or_recv_of_about_4_gib_moves_what_it_can_and_loses_nothing(board):
    script, head, size = Script(), b"short", 4 * PAGE
    address, data = script.large_buffer(size)
    out = script.reserve(size + PAGE, PAGE, align=PAGE)
    for end in (address + size, out + size):
        script.call("mprotect", end, PAGE, 0, returns=0)
    for length in (2**31 - 1, 2**31, 2**32 - len(head), 2**32 - 1, 2**32, 2**32 + 1):
        one = Hash(script, "xof", SHAKE128)
        one.send(head, len(head))
        script.call("send", one.fd, address, length, 0, returns=size)
        script.call("recv", one.fd, out, length, 0, returns=size)
        script.call("recv", one.fd, out, 100, 0, returns=100)
        stream = SHAKE128.digest(head + data, size + 100)
        script.expect(out, stream[size:] + stream[100:size])
    assert script.run(board).stats.permutations >= 6 * SHAKE128.permutations(size, size)
