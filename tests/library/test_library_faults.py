# SPDX-License-Identifier: MIT
"""Faults that similar libraries have shipped, sought in each function of libsha3pl."""

import fcntl
import random

import pytest

from tests.library.family_session import Session, on_every_route, on_host
from tests.support import uapi
from tests.support.family import MEMBERS, Piece
from tests.support.fips202 import SHAKE128
from tests.support.library import ALWAYS, FAILURES, HARDWARE_COUNT, SOFTWARE_COUNT
from tests.support.puppet import PAGE

XOFS = [member for member in MEMBERS if member.is_xof]


def empty_updates_anywhere(session):
    nothing = Piece(0, b"")
    for member in MEMBERS:
        session.start(member).final()
        session.start(member).absorb(nothing).final()
        pieces = session.cut(0, 1, 0, member.rate - 2, 0, 1, 0, 0, member.rate + 50, 0)
        session.start(member).absorb(*pieces, nothing).final()


def every_length_to_three_rates(session):
    # The six FIPS 202 functions have this in test_library.py.
    for member in MEMBERS[6:]:
        for length in session.positions(3 * member.rate, member.rate):
            session.one_shot(member, session.cut(length))


def clone_at_any_byte(session):
    for member in MEMBERS:
        stream, done = session.start(member), 0
        for position in session.positions(member.rate + 1, member.rate):
            stream.absorb(*session.cut(position - done, start=done))
            done = position
            stream.clone().absorb(*session.cut(3, start=1000)).final()
        stream.final()


def any_split_of_the_output(session):
    for member in XOFS:
        stream = session.start(member).absorb(*session.cut(70))
        for first in session.positions(member.rate + 1, member.rate):
            twin = stream.clone()
            for size in (first, 0, member.rate):
                twin.squeeze(size)
            twin.clone().final(1)
            twin.final(member.rate - 1)


def each_side_of_a_fork_finishes_its_own_hash(session):
    streams = [session.start(member).absorb(*session.cut(205)) for member in MEMBERS]
    with session.child():
        for stream in streams:
            stream.inherited().absorb(*session.cut(200, start=1000)).final()
    for stream in streams:
        stream.absorb(*session.cut(300, start=2000)).final()


def threads_start_at_once_and_leave_nothing(session):
    script, sizes = session.script, []
    for _ in range(3):
        prepared = [session.prepare(member, session.cut(600)) for member in MEMBERS]
        script.call("puppet_race", *script.stored_calls([call for call, _, _ in prepared]))
        for _, out, expected in prepared:
            script.expect_output(out, expected)
        sizes.append(script.read_file("/proc/self/statm"))
    flags = [script.call("fcntl", fd, fcntl.F_GETFD) for fd in range(3, 3 + 2 * len(MEMBERS))]
    descriptors = int(session.in_hardware)

    def check():
        assert sum(flag.int >= 0 for flag in flags) == descriptors
        # The sizes of all mappings, and of the private writable ones.
        assert len({tuple(size.data.split()[:6:5]) for size in sizes}) == 1

    script.then(check)


def a_buffer_is_rewritten_and_hashed_at_once(session):
    script, rng = session.script, random.Random(4)
    buffer = script.reserve(3 * PAGE, align=PAGE)
    for member in MEMBERS:
        # The driver copies the shorter, and has the accelerator read the longer in place.
        for length in (200, PAGE + 200):
            address = buffer + rng.randrange(PAGE)
            for _ in range(2):
                [source] = session.cut(length, start=rng.randrange(60_000))
                script.call("memcpy", address, source.address, length)
                session.one_shot(member, [Piece(address, source.data)])


FAULTS = (
    empty_updates_anywhere,
    every_length_to_three_rates,
    clone_at_any_byte,
    any_split_of_the_output,
    each_side_of_a_fork_finishes_its_own_hash,
    threads_start_at_once_and_leave_nothing,
    a_buffer_is_rewritten_and_hashed_at_once,
)


@pytest.mark.parametrize("scenario", FAULTS)
def test_no_known_fault_shows_on_the_host(scenario):
    on_host(scenario)


def test_no_known_fault_shows_on_any_route(board):
    on_every_route(board, FAULTS, cpus=board.model.max_cpus)


@pytest.mark.stress
def test_no_known_fault_shows_at_any_byte_on_any_route(board):
    scenarios = (every_length_to_three_rates, clone_at_any_byte, any_split_of_the_output)
    on_every_route(board, scenarios, thorough=True, timeout=None)


def test_software_finishes_every_function_when_the_device_goes(ultra96):
    session = Session(ALWAYS)
    streams = [session.start(member).absorb(*session.cut(205)) for member in MEMBERS]
    in_hardware, script = session.permutations, session.script
    script.shell(uapi.UNBIND)
    for stream in streams:
        stream.absorb(*session.cut(300)).final()
        session.one_shot(stream.member, session.cut(300))
    state = script.buffer(b"\x1f" + bytes(166) + b"\x80" + bytes(32))
    script.call("sha3pl_permute", state, 1, returns=0)
    script.expect(state, SHAKE128.digest(b"", SHAKE128.rate))
    script.call("sha3pl_count", HARDWARE_COUNT, returns=in_hardware)
    script.call("sha3pl_count", SOFTWARE_COUNT, returns=session.permutations + 1 - in_hardware)
    failures = script.call("sha3pl_count", FAILURES)
    script.run(ultra96)
    assert failures.int > len(MEMBERS)
