# SPDX-License-Identifier: MIT
"""libsha3pl: its calls, its three routes, and its behaviour in hostile processes."""

import errno
import fcntl
import random
import socket
import struct

import pytest

from tests.library.family_session import Session
from tests.support import uapi
from tests.support.boards import SYSTEM_CALLS
from tests.support.family import MEMBERS
from tests.support.fips202 import FUNCTIONS, SHA3_256, SHA3_512, SHAKE128, SHAKE256
from tests.support.library import (
    AF_ALG,
    ALWAYS,
    AUTO,
    CTX_SIZE,
    DEVICE,
    FAILURES,
    HARDWARE_COUNT,
    NEVER,
    ROUTES,
    SOFTWARE,
    SOFTWARE_COUNT,
    TRIPS,
    check_hash,
    library,
    number,
    other_lines,
    route_reason,
    wide,
)
from tests.support.puppet import PAGE, PROGRAMS
from tests.support.seccomp import ALLOW, FAIL_WITH, KILL, install_filter


def check_batch(script, cases):
    """Each case is a function, an address, the message there and the output's length."""
    outputs = [script.output(size) for *_, size in cases]
    requests = [
        word
        for (function, address, message, size), out in zip(cases, outputs, strict=True)
        for word in (number(function), address, len(message), out, size)
    ]
    script.call("sha3pl_hash_batch", script.words(*requests), len(cases), returns=0)
    for (function, _, message, size), out in zip(cases, outputs, strict=True):
        script.expect_output(out, function.digest(message, size))
    return sum(function.permutations(len(message), size) for function, _, message, size in cases)


@pytest.mark.parametrize("route", ROUTES)
def test_every_length_is_right_on_every_route(board, route):
    before, expected_route = ROUTES[route]
    script, rng = library(ALWAYS), random.Random(1)
    address, data = script.large_buffer(5 << 20)
    cases = [
        (function, address + length, data[length : 2 * length], size)
        for function in FUNCTIONS
        for length in range(3 * function.rate + 1)
        for size in [function.digest_size or rng.randrange(1, 400)]
    ]
    # Too large to share a batch, one for its input and one for its output.
    cases[700:700] = [(SHAKE128, address, data, 1), (SHAKE256, address, data[:1], 600_000)]
    permutations = check_batch(script, cases)
    in_hardware = 0 if route == "software" else permutations
    script.call("sha3pl_route", returns=expected_route)
    script.call("sha3pl_count", HARDWARE_COUNT, returns=in_hardware)
    script.call("sha3pl_count", SOFTWARE_COUNT, returns=permutations - in_hardware)
    result = script.run(board, before=before, env=["SHA3PL_VERBOSE=1"])
    assert result.stats.permutations == in_hardware
    assert other_lines(result.stderr)[0].startswith(f"sha3pl: route {route} (")


def test_work_moves_between_hardware_and_software_at_any_byte(board):
    script, rng, permutations = library(), random.Random(2), 0
    address, data = script.large_buffer(20_000)

    def pieces(rate):
        for _ in range(rng.randrange(6)):
            script.call("sha3pl_set_offload", rng.choice([AUTO, ALWAYS, NEVER]), returns=0)
            yield rng.choice([0, 1, rate - 1, rate, rng.randrange(2 * rate), rng.randrange(3000)])

    for function in FUNCTIONS * 25:
        ctx, absorbed, squeezed = script.reserve(CTX_SIZE), 0, []
        script.call("sha3pl_init", ctx, number(function), returns=0)
        for length in pieces(function.rate):
            script.call("sha3pl_absorb", ctx, address + absorbed, length, returns=0)
            absorbed += length
            ctx = script.call("memcpy", script.reserve(CTX_SIZE), ctx, CTX_SIZE)
        for length in () if function.digest_size else pieces(function.rate):
            squeezed.append((script.output(length), length))
            script.call("sha3pl_squeeze", ctx, *squeezed[-1], returns=0)
        squeezed.append((script.output(size := function.digest_size or 9), size))
        script.call("sha3pl_final", ctx, *squeezed[-1], returns=0)
        script.expect(ctx, bytes(CTX_SIZE))
        stream = function.digest(data[:absorbed], sum(length for _, length in squeezed))
        permutations += function.permutations(absorbed, len(stream))
        for out, length in squeezed:
            script.expect_output(out, stream[:length])
            stream = stream[length:]
    hardware, software = (script.call("sha3pl_count", n) for n in (HARDWARE_COUNT, SOFTWARE_COUNT))
    assert script.run(board).stats.permutations == hardware.raw
    assert hardware.raw + software.raw == permutations
    assert min(hardware.raw, software.raw) > permutations / 5


def test_input_longer_than_the_drivers_limit_is_right(board):
    script = library()
    address, data = script.large_buffer(uapi.MAX_IN + 2000, offset=3)
    check_hash(script, SHAKE128, data, 32, address)
    assert script.run(board).stats.permutations == SHAKE128.permutations(len(data), 32)


@pytest.mark.parametrize("route", ["af_alg", "software"])
def test_part_of_a_file_is_absorbed_whole_or_not_at_all(board, route):
    script = library()
    address, data = script.large_buffer(600_000)
    fd = script.call("memfd_create", "file", 0)
    script.call("write", fd, address, len(data), returns=len(data))
    ctx, out = script.reserve(CTX_SIZE), script.output(32)

    def absorb(fd, offset, length, returns):
        numbers = wide(board.model.architecture.bits, offset, length)
        script.call("sha3pl_absorb_file", ctx, fd, *numbers, returns=returns)

    script.call("sha3pl_init", ctx, number(SHA3_256), returns=0)
    script.call("sha3pl_absorb", ctx, b"head", 4, returns=0)
    absorb(fd, 4097, 590_000, 0)
    absorb(fd, 598_000, 2001, -errno.ENODATA)
    absorb(99, 0, 1000, -errno.EBADF)
    absorb(fd, 2**63, 1, -errno.EINVAL)
    absorb(fd, 1, 2**63 - 1, -errno.EINVAL)
    absorb(fd, 7, 0, 0)
    absorb(fd, 7, 10, 0)
    script.call("sha3pl_final", ctx, out, 32, returns=0)
    script.expect_output(out, SHA3_256.digest(b"head" + data[4097:594_097] + data[7:17], 32))
    script.call("lseek", fd, 0, 1, returns=len(data))
    script.call("sha3pl_count", FAILURES, returns=0)
    permutations = script.run(board, before=ROUTES[route][0]).stats.permutations
    # The read that runs off the end still sends its first 2,000 bytes.
    assert permutations == (0 if route == "software" else 590_004 // 136 + 14)


def test_output_may_overlap_input(board):
    script, rng, permutations = library(ALWAYS), random.Random(3), 0
    for length, shift, size in [(32, 0, 32), (1000, 990, 500), (5000, 0, 5000)]:
        data = rng.randbytes(length)
        address = script.buffer(data + bytes(size))
        script.call("sha3pl_hash", number(SHAKE256), address, length, address + shift, size)
        script.expect(address + shift, SHAKE256.digest(data, size))
        permutations += SHAKE256.permutations(length, size)
    assert script.run(board).stats.permutations == permutations


def test_bad_arguments_are_refused_and_change_nothing(board):
    script = library()
    ctx, out, sha3, shake = script.reserve(CTX_SIZE), script.output(64), 2, 5

    def refused(*call):
        script.call(*call, returns=-errno.EINVAL)

    for function in (0, 8, -1):
        refused("sha3pl_hash", function, b"a", 1, out, 32)
        refused("sha3pl_init", ctx, function)
        script.call("sha3pl_digest_size", function, returns=0)
    refused("sha3pl_hash", sha3, b"a", 1, out, 31)
    refused("sha3pl_hash", sha3, 0, 1, out, 32)
    refused("sha3pl_hash", shake, b"a", 1, 0, 1)
    refused("sha3pl_hash", shake, b"a", -1, out, 1)
    refused("sha3pl_hash_batch", script.words(sha3, 0, 0, out, 32, sha3, 0, 0, out, 1), 2)
    refused("sha3pl_hash_batch", 0, 1)
    refused("sha3pl_set_offload", 3)
    refused("sha3pl_absorb", ctx, b"a", 1)
    script.call("sha3pl_init", ctx, sha3, returns=0)
    refused("sha3pl_squeeze", ctx, out, 32)
    refused("sha3pl_final", ctx, out, 64)
    script.expect_untouched(out, 64)
    script.call("sha3pl_final", ctx, out, 32, returns=0)
    script.expect(out, SHA3_256.digest(b"", 32))
    refused("sha3pl_final", ctx, out, 32)
    script.call("sha3pl_init", ctx, shake, returns=0)
    script.call("sha3pl_squeeze", ctx, 0, 0, returns=0)
    refused("sha3pl_absorb", ctx, b"a", 1)
    script.run(board)


@pytest.mark.parametrize(
    ("value", "permutations", "warned"),
    [("auto", 8, False), ("always", 9, False), ("never", 0, False), ("sometimes", 8, True)],
)
def test_the_environment_sets_the_policy(board, value, permutations, warned):
    script = library()
    check_hash(script, SHA3_256, b"short")
    check_hash(script, SHA3_256, bytes(1000))
    result = script.run(board, env=[f"SHA3PL_OFFLOAD={value}"])
    assert result.stats.permutations == permutations
    assert (b"SHA3PL_OFFLOAD is not" in result.stderr) == warned


def test_a_setuid_program_ignores_the_environment(ultra96):
    script = library()
    script.call("geteuid", returns=1000)
    check_hash(script, SHA3_256, bytes(1000))
    setuid = f"chown 1000 {PROGRAMS}/puppet; chmod u+s {PROGRAMS}/puppet"
    result = script.run(ultra96, before=setuid, env=["SHA3PL_OFFLOAD=never", "SHA3PL_VERBOSE=1"])
    assert (result.stats.permutations, result.stderr) == (8, b"")


def test_short_hashes_and_offload_never_make_no_system_call(board):
    session, calls = Session(None), SYSTEM_CALLS[board.model.architecture.name]
    script = session.script
    install_filter(script, {calls.write: ALLOW, calls.exit_group: ALLOW}, KILL)
    for member in MEMBERS:
        session.one_shot(member, session.cut(5))
    script.call("sha3pl_set_offload", NEVER, returns=0)
    for member in MEMBERS:
        session.one_shot(member, session.cut(10_000))
    script.call("sha3pl_route", returns=SOFTWARE)
    assert script.run(board).stats.permutations == 0


def test_a_forbidden_route_leads_to_the_next(board):
    script, reasons = library(ALWAYS), []
    calls = SYSTEM_CALLS[board.model.architecture.name]
    for error in (errno.EPERM, errno.EAFNOSUPPORT, errno.ENOENT):
        with script.child():
            install_filter(script, {calls.socket: FAIL_WITH | error}, ALLOW)
            done = check_hash(script, SHA3_256, b"abc")
            script.call("sha3pl_route", returns=DEVICE)
            reasons.append(route_reason(script))
        with script.child():
            install_filter(script, {calls.write: ALLOW, calls.exit_group: ALLOW}, FAIL_WITH | error)
            check_hash(script, SHA3_256, b"abc")
            script.call("sha3pl_route", returns=SOFTWARE)
    assert script.run(board).stats.permutations == 3
    assert reasons[0].data.startswith(b"AF_ALG xof: Operation not permitted\0")
    assert done.errno == 0


def test_software_finishes_a_hash_when_the_device_goes_and_the_device_returns(board):
    script = library(ALWAYS)
    ctx, out = script.reserve(CTX_SIZE), script.output(32)
    script.call("sha3pl_init", ctx, number(SHA3_256), returns=0)
    for change in ("true", uapi.UNBIND, uapi.BIND):
        script.shell(change)
        script.call("sha3pl_absorb", ctx, b"x" * 300, 300, returns=0)
    script.call("sha3pl_final", ctx, out, 32, returns=0)
    script.expect_output(out, SHA3_256.digest(b"x" * 900, 32))
    for counter, count in {HARDWARE_COUNT: 5, SOFTWARE_COUNT: 2, TRIPS: 3, FAILURES: 1}.items():
        script.call("sha3pl_count", counter, returns=count)
    script.run(board)


def test_a_process_that_started_without_the_accelerator_finds_it_later(ultra96):
    script, patience = library(), 2**15
    address, data = script.large_buffer(patience * SHA3_512.rate - 1)
    script.call("sha3pl_route", returns=SOFTWARE)
    script.shell(uapi.BIND)
    check_hash(script, SHA3_512, data, address=address)
    # Neither a short hash nor one under the policy never is a reason to look.
    with script.child():
        calls = SYSTEM_CALLS[ultra96.model.architecture.name]
        install_filter(script, {calls.write: ALLOW, calls.exit_group: ALLOW}, KILL)
        check_hash(script, SHA3_256, b"short")
        script.call("sha3pl_set_offload", NEVER, returns=0)
        check_hash(script, SHA3_256, bytes(1000))
    script.call("sha3pl_route", returns=SOFTWARE)
    check_hash(script, SHA3_256, bytes(1000))
    script.call("sha3pl_route", returns=AF_ALG)
    script.call("sha3pl_count", SOFTWARE_COUNT, returns=patience)
    script.call("sha3pl_count", HARDWARE_COUNT, returns=8)
    # The driver's own known-answer test adds some.
    assert script.run(ultra96, before=uapi.UNBIND).stats.permutations >= 8


def test_no_byte_crosses_a_socket_that_takes_over_the_descriptor(board):
    script = library(ALWAYS)
    ctx, out, pair = script.reserve(CTX_SIZE), script.output(32), script.reserve(8)
    script.call("socketpair", socket.AF_UNIX, socket.SOCK_STREAM, 0, pair, returns=0)
    script.expect(pair, struct.pack("<2i", 3, 4))
    script.call("sha3pl_init", ctx, number(SHA3_256), returns=0)
    script.call("sha3pl_absorb", ctx, b"x" * 300, 300, returns=0)
    ours = 6
    script.call("fcntl", ours, fcntl.F_GETFD, returns=fcntl.FD_CLOEXEC)
    script.call("dup2", 3, ours, returns=ours)
    script.call("send", 4, b"client", 6, 0, returns=6)
    script.call("sha3pl_absorb", ctx, b"x" * 300, 300, returns=0)
    script.call("recv", 4, out, 1, socket.MSG_DONTWAIT, fails=errno.EAGAIN)
    script.call("recv", ours, script.reserve(PAGE), PAGE, socket.MSG_DONTWAIT, returns=6)
    script.call("closefrom", 3)
    script.call("sha3pl_final", ctx, out, 32, returns=0)
    script.expect_output(out, SHA3_256.digest(b"x" * 600, 32))
    assert script.run(board).stats.permutations == 5


def test_the_descriptor_stays_clear_of_closed_standard_streams(board):
    script = library(ALWAYS)
    for fd in (0, 2):
        script.call("close", fd, returns=0)
    check_hash(script, SHA3_256, b"abc")
    for fd in (0, 2):
        script.call("fcntl", fd, fcntl.F_GETFD, fails=errno.EBADF)
    assert script.run(board).stats.permutations == 1
