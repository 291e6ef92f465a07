# SPDX-License-Identifier: MIT
"""libsha3pl's whole family gives the standards' answers, refuses misuse, and leaves no key."""

import errno
import random
import subprocess
from dataclasses import replace
from functools import cache

import pytest

from tests.library.family_session import Session, on_every_route, on_host
from tests.library.nist_samples import SAMPLES
from tests.support import fips202
from tests.support.family import (
    DERIVED,
    HMACS,
    KECCAK_256,
    MEMBERS,
    PLAIN,
    Cshake,
    Hmac,
    Kmac,
    ParallelHash,
    Piece,
    Plain,
    TupleHash,
    varied,
)
from tests.support.fips202 import SHA3_256, SHAKE128
from tests.support.library import ALWAYS, AUTO, NEVER, SOFTWARE_COUNT, TRIPS, wide


def placed(script, parts):
    address, pieces = script.buffer(b"".join(parts)), []
    for part in parts:
        pieces.append(Piece(address, part))
        address += len(part)
    return pieces


def nists_samples(session):
    for member, parts, output in SAMPLES:
        size, pieces = len(output) // 2, placed(session.script, parts)
        assert member.expect(parts, size)[0].hex() == output
        session.one_shot(member, pieces, size)
        session.start(member).absorb(*pieces).final(size)


def random_parameters(session, rounds=2):
    rng = random.Random(185)
    for member in (varied(member, rng) for member in MEMBERS * rounds):
        lengths = [0, 1, member.rate - 1, member.rate, 2 * member.rate + 1, 1400, 4097]
        pieces = session.cut(*rng.choices(lengths, k=rng.randint(1, 3)), start=rng.randrange(64))
        size = rng.choice([0, 1, 31, 32, member.rate, member.rate + 1, 8192])
        session.one_shot(member, pieces, size)
        session.start(member).absorb(*pieces).final(size)


def every_length_of_key_and_customization(session):
    for member in (*HMACS, Cshake(128), Cshake(256), Kmac(128), Kmac(256)):
        field = "custom" if isinstance(member, Cshake) else "key"
        for length in session.positions(member.rate + 1, member.rate):
            session.one_shot(replace(member, **{field: session.data[:length]}), session.cut(5))


def many_leaves_and_items(session):
    # Batches end after 128 leaves, and from 256 their count takes two bytes.
    for bits, leaves in [(128, 128), (256, 129), (128, 257)]:
        member = ParallelHash(bits, block_size=1)
        session.one_shot(member, session.cut(leaves))
    session.start(ParallelHash(256, block_size=3)).absorb(*session.cut(1, 400, 1)).final()
    for lengths in ([], [0], [0, 0], [33] * 300):
        session.one_shot(TupleHash(128), session.cut(*lengths))


def output_over_input(session):
    for member in MEMBERS:
        for length in (100, 5000):
            [piece] = placed(session.script, [session.data[:length]])
            expected, count = member.expect([piece.data], size := member.digest_size or length)
            call = member.one_shot(session.script, [piece], piece.address, size)
            session.script.call(*call, returns=0)
            session.script.expect(piece.address, expected)
            session.permutations += count


@cache
def perls_digests(cases):
    """Each case is a function, whole bytes, and last bits written as a binary number."""
    program = "($a, $m, $b) = split /,|\n/; $s = Digest::SHA3->new($a);"
    program += "print $s->add(pack 'H*', $m)->add_bits($b)->hexdigest"
    names = dict(zip(fips202.FUNCTIONS, [224, 256, 384, 512, 128000, 256000], strict=True))
    lines = "".join(f"{names[function]},{data.hex()},{bits}\n" for function, data, bits in cases)
    command = ["perl", "-MDigest::SHA3", "-nle", program]
    return list(
        map(bytes.fromhex, subprocess.check_output(command, input=lines, text=True).split())
    )


def last_bits(session):
    script, rng = session.script, random.Random(202)

    def check(function, data, bits, expected):
        stream = session.start(Plain(function)).absorb(*session.cut(len(data)))
        script.call("sha3pl_absorb_last_bits", stream.ctx, int(f"0{bits}", 2), len(bits), returns=0)
        script.call("sha3pl_absorb", stream.ctx, b"a", 1, returns=-errno.EINVAL)
        out = script.output(len(expected))
        script.call("sha3pl_final", stream.ctx, out, len(expected), returns=0)
        script.expect_output(out, expected)
        suffix = 0 if function is KECCAK_256 else 2 if function.digest_size else 4
        stream.charge(-(-(8 * len(data) + len(bits) + suffix + 2) // (8 * function.rate)))

    cases = tuple(
        (function, session.data[:length], "".join(rng.choices("01", k=count)))
        for function in fips202.FUNCTIONS
        for length in (0, function.rate - 2, function.rate - 1)
        for count in range(8)
    )
    for case, expected in zip(cases, perls_digests(cases), strict=True):
        check(*case, expected)
    # SHA-3 is Keccak of the message and two more bits.
    check(KECCAK_256, session.data[:135], "10", SHA3_256.digest(session.data[:135], 32))


def bare_permutation(session):
    """A padded block and two permutations are SHAKE128, whose second block shows the capacity."""
    script, rate = session.script, SHAKE128.rate
    for count in (0, 1, 64, 65):
        messages = [piece.data for piece in session.cut(*[rate - 1] * count)]
        states = script.buffer(b"".join(message + b"\x9f" + bytes(32) for message in messages))
        script.buffer(guard := b"guard", align=1)
        for blocks in (1, 2):
            script.call("sha3pl_permute", states, count, returns=0)
            for index, message in enumerate(messages):
                script.expect(states + 200 * index, SHAKE128.digest(message, blocks * rate)[-rate:])
        script.expect(states + 200 * count, guard)
        session.permutations += 2 * count
    # By default they are worth a trip on 32 bits alone. A child keeps this out of the counts.
    if session.in_hardware:
        with script.child():
            script.call("sha3pl_set_offload", AUTO, returns=0)
            script.call("sha3pl_permute", states, 8, returns=0)
            script.call("sha3pl_count", SOFTWARE_COUNT, returns=8 if session.bits == 64 else 0)
        session.in_children += 0 if session.bits == 64 else 8


def keyed_files(session):
    script, [piece] = session.script, session.cut(3000, start=7)
    fd = script.call("memfd_create", "file", 0)
    script.call("write", fd, session.address, 4000, returns=4000)
    for member in (Hmac(SHA3_256), Kmac(256)):
        stream = session.start(member)
        script.call(
            f"{member.prefix}_absorb_file", stream.ctx, fd, *wide(session.bits, 7, 3000), returns=0
        )
        stream.parts.append(piece.data)
        stream.final()


def few_trips(session):
    cases = [
        (Cshake(128, custom=b"custom"), [3000], 1),
        (Kmac(256), [3000], 1),
        (TupleHash(128), [30] * 100, 1),
        (Hmac(SHA3_256), [3000], 2),
        (ParallelHash(256, block_size=200), [200 * 50 + 1], 2),
    ]
    trips = 0
    for member, lengths, more in cases:
        session.one_shot(member, session.cut(*lengths))
        trips += more if session.in_hardware else 0
        session.script.call("sha3pl_count", TRIPS, returns=trips)


ANSWERS = (
    nists_samples,
    random_parameters,
    every_length_of_key_and_customization,
    many_leaves_and_items,
    output_over_input,
    last_bits,
    bare_permutation,
    keyed_files,
    few_trips,
)


@pytest.mark.parametrize("scenario", ANSWERS)
def test_the_family_is_right_on_the_host(scenario):
    on_host(scenario)


def test_the_family_is_right_on_every_route(board):
    on_every_route(board, ANSWERS)


def test_many_more_random_parameters_are_right_on_the_host():
    on_host(lambda session: random_parameters(session, rounds=30))


def check_no_key_is_left_on_the_stack(session):
    script = session.script
    key, ctx, out = script.buffer(bytes(range(200))), script.reserve(512), script.reserve(64)

    def residue(*calls):
        return "puppet_stack_residue", *script.stored_calls(calls), key, 200

    for member in (Hmac(SHA3_256), Kmac(128), Kmac(256, is_xof=True)):
        for key_size, length in [(32, 10), (200, 5000)]:
            [piece] = session.cut(length)
            whole, init = list(member.one_shot(script, [piece], out, 32)), list(member.init(ctx))
            whole[2:4] = init[3:5] = key, key_size
            steps = [init, member.absorb(ctx, piece), (f"{member.prefix}_final", ctx, out, 32)]
            for calls in ([whole], steps[:1], steps[:2], steps):
                script.call(*residue(*calls), returns=0)
    # This shows that a key on the stack would be seen.
    return script.call(*residue(("puppet_leave_on_stack", key)))


def test_no_key_is_left_on_the_hosts_stack():
    session = Session(NEVER)
    control = check_no_key_is_left_on_the_stack(session)
    session.script.run_on_host()
    assert control.int > 0


def test_no_key_is_left_on_the_stack(board):
    session = Session(NEVER)
    control = check_no_key_is_left_on_the_stack(session)
    session.script.call("sha3pl_set_offload", ALWAYS, returns=0)
    check_no_key_is_left_on_the_stack(session)
    assert session.script.run(board).stats.permutations > 0
    assert control.int > 0


def test_bad_arguments_and_calls_out_of_order_are_refused_and_change_nothing():
    session = Session(NEVER)
    script, [piece] = session.script, session.cut(300)
    out = script.output(64)

    def refused(*call):
        script.call(*call, returns=-errno.EINVAL)

    def spoiled(call, first):
        """The call with each pointer NULL in turn, each length negative, and other functions."""
        kind = type(member) if isinstance(member, tuple(map(type, DERIVED))) else None
        others = [m.number for m in DERIVED if type(m) is not kind] + [0, 0x12, 0x24, 0x120]
        others += [2] if kind else [5, 6, 7]
        yield from ((*call[:first], other, *call[first + 1 :]) for other in others)
        if kind is ParallelHash:
            first += 1
            yield from ((*call[:first], size, *call[first + 1 :]) for size in (0, -1))
        for at in range(first + 1, len(call), 2):
            yield from ((*call[:at], *bad, *call[at + 2 :]) for bad in [(0, 1), (out, -1)])

    for member in (*HMACS, *DERIVED):
        size, prefix = member.digest_size or 32, member.prefix
        stream = session.start(member).absorb(piece)
        ctx = stream.ctx
        for call in (
            *spoiled(member.one_shot(script, [piece], out, size), 1),
            *spoiled(member.init(ctx), 2),
        ):
            refused(*call)
        refused(*member.init(0))
        refused(*member.absorb(0, piece))
        refused(*member.absorb(ctx, Piece(0, b"a")))
        refused(f"{prefix}_final", 0, out, size)
        refused(f"{prefix}_final", ctx, 0, size)
        if member.digest_size:
            for wrong in (size - 1, size + 1):
                refused(*member.one_shot(script, [piece], out, wrong))
                refused(f"{prefix}_final", ctx, out, wrong)
        elif not member.is_xof:
            refused(f"{prefix}_squeeze", ctx, out, size)
        if isinstance(member, TupleHash):
            refused("sha3pl_absorb", ctx, b"a", 1)
            refused("sha3pl_absorb_file", ctx, 0, 0, 0)
            refused(*member.one_shot(script, [piece, Piece(0, b"a")], out, size))
        if isinstance(member, Cshake | Kmac):
            refused("sha3pl_tuplehash_add", ctx, b"a", 1)
        if isinstance(member, Kmac | TupleHash):
            refused("sha3pl_absorb_last_bits", ctx, 1, 1)
        if member.is_xof:
            stream.squeeze(1)
            refused(*member.absorb(ctx, piece))
        abandoned = stream.clone().ctx
        script.call(f"{prefix}_wipe", abandoned)
        script.expect(abandoned, bytes(member.ctx_size))
        stream.final(size)
        refused(*member.absorb(ctx, piece))
        refused(f"{prefix}_final", ctx, out, size)
    stream = session.start(PLAIN[0])
    for bits, count in [(0, 8), (2, 1), (1, 0)]:
        refused("sha3pl_absorb_last_bits", stream.ctx, bits, count)
    stream.final()
    refused("sha3pl_permute", 0, 1)
    refused("sha3pl_permute", out, 2**62)
    script.expect_untouched(out, 64)
    session.check_counts()
    script.run_on_host()
