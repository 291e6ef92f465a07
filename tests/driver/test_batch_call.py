# SPDX-License-Identifier: MIT
"""The batch call, through /dev/sha3pl and through an xof socket."""

import errno
import hashlib
import random
import struct

import pytest

from hw.tb.support.keccak import Sponge, permute
from tests.support import uapi
from tests.support.boards import HARDWARE, ultra96_only
from tests.support.fips202 import FUNCTIONS, SHA3_256, SHAKE128, SHAKE256
from tests.support.puppet import PAGE, Script
from tests.support.uapi import COLLECT, FINISH, LOAD, RUN, SAVE, SUBMIT, job

UNMAPPED = 0x1000
ABC = hashlib.sha3_256(b"abc").digest()

both_routes = pytest.mark.parametrize("route", ["device", "xof"])


def run(script, fd, jobs):
    script.call("ioctl", fd, RUN, uapi.batch(script, jobs), returns=len(jobs))


def hash_all(script, fd, cases, rng):
    """Runs (function, address, message, size) cases as one batch. Returns their permutations."""
    outputs = [script.output(size, rng.randrange(16)) for *_, size in cases]
    jobs = [
        job(function.rate, uapi.pad_of(function), FINISH, (address, len(message)), (out, size))
        for (function, address, message, size), out in zip(cases, outputs, strict=True)
    ]
    run(script, fd, jobs)
    for (function, _, message, size), out in zip(cases, outputs, strict=True):
        script.expect_output(out, function.digest(message, size))
    return sum(function.permutations(len(message), size) for function, _, message, size in cases)


def abc_job(script):
    out = script.output(32)
    return job(source=(script.buffer(b"abc"), 3), sink=(out, 32)), out


@both_routes
def test_every_length_to_three_rates_is_right(board, route):
    script, rng, permutations = Script(), random.Random(1), 0
    fd = uapi.open_route(script, route)
    address, data = script.large_buffer(1024)
    cases = [
        (function, address + (at := rng.randrange(64)), data[at : at + length], size)
        for function in FUNCTIONS
        for length in range(3 * function.rate + 1)
        for size in [function.digest_size or rng.randrange(1, 400)]
    ]
    for first in range(0, len(cases), uapi.MAX_JOBS):
        permutations += hash_all(script, fd, cases[first : first + uapi.MAX_JOBS], rng)
    assert script.run(board).stats.permutations == permutations


def test_mixed_batches_of_copied_and_pinned_input_are_right(board):
    script, rng, permutations = Script(), random.Random(2), 0
    fd = uapi.open_route(script, "device")
    address, data = script.large_buffer(3 << 20)

    def case(length, size):
        function, at = rng.choice(FUNCTIONS), rng.randrange(len(data) - length)
        return function, address + at, data[at : at + length], function.digest_size or size

    edges = [uapi.MAX_COPIED, PAGE, 16 * PAGE, *(510 * f.rate for f in FUNCTIONS), 128 * PAGE]
    batches = [[case(edge + step, 50) for step in (-1, 0, 1)] for edge in edges]
    batches.append([case(uapi.MAX_COPIED, 1000) for _ in range(uapi.MAX_JOBS)])
    batches.append([case(3000, 1) for _ in range(uapi.MAX_JOBS)])
    batches.append([(SHAKE128, address, data[:9], uapi.MAX_OUT)])
    batches.append([(SHAKE256, address, data[: 5 << 19], 40_001)])
    for _ in range(25):
        sizes = [(int(2 ** rng.uniform(0, 17)), int(2 ** rng.uniform(0, 14))) for _ in range(12)]
        batches.append([case(*pair) for pair in sizes])
    for cases in batches:
        permutations += hash_all(script, fd, cases, rng)
    assert script.run(board).stats.permutations == permutations


def test_an_eager_batch_is_right_and_cannot_be_submitted(board):
    script = Script()
    fd = uapi.open_route(script, "device")
    address, data = script.large_buffer(700_000)
    cases = [(data[:length], size) for length, size in [(9, 200_000), (700_000, 40), (1, 30_000)]]
    outputs = [script.output(size) for _, size in cases]
    jobs = [
        job(168, 0x1F, FINISH, (address, len(message)), (out, size))
        for (message, size), out in zip(cases, outputs, strict=True)
    ]
    eager = uapi.batch(script, jobs, flags=uapi.EAGER)
    script.call("ioctl", fd, SUBMIT, eager, fails=errno.EINVAL)
    script.call("ioctl", fd, RUN, eager, returns=3)
    for (message, size), out in zip(cases, outputs, strict=True):
        script.expect_output(out, SHAKE128.digest(message, size))
    needed = sum(SHAKE128.permutations(len(message), size) for message, size in cases)
    assert script.run(board).stats.permutations == needed


def test_neighbouring_buffers_and_in_place_jobs_are_right(board):
    script = Script()
    fd = uapi.open_route(script, "device")
    data = random.Random(3).randbytes(200 * 32)
    area = script.output(len(data))
    script.write(area, data)
    # Each job's output lands on the next job's input.
    slots = [(area + 32 * n, 32) for n in range(200)]
    run(script, fd, [job(source=slots[n - 1], sink=slots[n]) for n in range(200)])
    pieces = [data[32 * n : 32 * n + 32] for n in range(200)]
    script.expect_output(area, b"".join(SHA3_256.digest(pieces[n - 1], 32) for n in range(200)))
    assert script.run(board).stats.permutations == 200


def test_saved_states_match_the_standard_at_any_byte_rate_and_padding(board):
    script, rng = Script(), random.Random(4)
    fd = uapi.open_route(script, "xof")
    for rate in range(8, 169, 8):
        pad, model = rng.choice([1, 4, 6, 0x1F, 0x7F]), Sponge(rate)
        state = script.output(uapi.STATE_SIZE, rng.randrange(16))
        lengths = [0, 1, rate - 1, rate, rng.randrange(3 * rate)]
        for step, length in enumerate(rng.sample(lengths, 5)):
            data = rng.randbytes(length)
            source = (script.buffer(data, rng.randrange(16)), length)
            run(script, fd, [job(rate, pad, SAVE | (LOAD if step else 0), source, state=state)])
            model.absorb(data)
            script.expect_output(state, uapi.state(bytes(model.state), model.position))
        model.finish(pad)
        for step, length in enumerate(rng.sample(lengths, 5)):
            out, flags = script.output(length), LOAD | SAVE | (0 if step else FINISH)
            run(script, fd, [job(rate, pad, flags, sink=(out, length), state=state)])
            script.expect_output(out, model.squeeze(length))
            script.expect_output(state, uapi.state(bytes(model.state), model.position, 1))
    assert script.run(board).stats.permutations > 21 * 4


def test_bare_permutations_are_right(board):
    script, rng = Script(), random.Random(5)
    states = [bytes(200), *(rng.randbytes(200) for _ in range(99))]
    addresses = [script.buffer(uapi.state(data)) for data in states]
    jobs = [job(0, 0, LOAD | SAVE, state=at, opcode=uapi.PERMUTE) for at in addresses]
    run(script, uapi.open_route(script, "device"), jobs)
    for data, address in zip(states, addresses, strict=True):
        script.expect(address, uapi.state(permute(data)))
    assert script.run(board).stats.permutations == 100


@both_routes
def test_the_query_gives_the_capabilities_and_limits(board, route):
    script = Script()
    fd = uapi.open_route(script, route)
    info = script.buffer(struct.pack("<I", 64) + b"\xff" * 60)
    script.call("ioctl", fd, uapi.INFO, info, returns=0)
    limits = (uapi.MAX_JOBS, uapi.MAX_IN, uapi.MAX_OUT, uapi.MAX_COPIED)
    hardware = (0x53484133, 0x10000, 0b110110, *HARDWARE[board.model.name])
    flags_and_schemes = (0b1111, uapi.EAGER, 0, 0xFFFE, 0xFFFE)
    script.expect(info, struct.pack("<5I2H9I4x", 64, *hardware, *limits, *flags_and_schemes))
    script.call("ioctl", fd, uapi.INFO, struct.pack("<I60x", 60), fails=errno.EINVAL)
    script.call("ioctl", fd, 0xB9FF, info, fails=errno.ENOTTY)
    script.run(board)


@both_routes
def test_a_bad_batch_is_refused_whole(board, route):
    script = Script()
    fd = uapi.open_route(script, route)
    good, out = abc_job(script)
    spare, memory_end = script.reserve(PAGE), 2**board.model.architecture.bits

    def loading(flags=0, rate=136, pad=6, opcode=uapi.SPONGE, lengths=(0, 0), **state):
        buffers = [(spare, length) for length in lengths]
        saved = script.buffer(uapi.state(**state))
        return job(rate, pad, LOAD | flags, *buffers, state=saved, opcode=opcode)

    bare = {"rate": 0, "pad": 0, "opcode": uapi.PERMUTE}
    bad_jobs = {
        errno.EINVAL: [
            *(job(opcode=opcode) for opcode in (0, 3, 255)),
            *(job(rate=rate) for rate in (0, 7, 137, 176, 248)),
            *(job(pad=pad) for pad in (0, 0x80, 0x86)),
            *(job(flags=FINISH | 1 << bit) for bit in (4, 31)),
            job(reserved0=1),
            job(fd=1),
            job(repeat=1),
            job(flags=0, sink=(spare, 1)),
            loading(position=136),
            loading(position=137, squeezing=1),
            loading(squeezing=2),
            loading(reserved=b"\0\0\0\0\0\1"),
            loading(FINISH, squeezing=1),
            loading(lengths=(1, 0), squeezing=1),
            loading(lengths=(0, 1)),
            loading(**bare),
            loading(SAVE, opcode=uapi.PERMUTE),
            loading(SAVE, **bare, lengths=(1, 0)),
            loading(SAVE, **bare, position=1),
        ],
        errno.EMSGSIZE: [
            *(job(source=(spare, length)) for length in (uapi.MAX_IN - 2, 2**31, 2**32 - 1)),
            *(job(sink=(spare, length)) for length in (uapi.MAX_OUT - 31, 2**31, 2**32 - 1)),
        ],
        errno.EFAULT: [
            job(source=(UNMAPPED, 1)),
            job(source=(UNMAPPED, 3000)),
            job(source=(memory_end - 100, 3000)),
            job(flags=LOAD, state=UNMAPPED),
        ],
    }
    if memory_end < 2**64:
        # Cut to a pointer's width, these would be good addresses.
        beyond = memory_end + spare
        bad_jobs[errno.EINVAL] += [job(source=(beyond, 1)), job(sink=(beyond, 1))]
        bad_jobs[errno.EINVAL].append(job(flags=LOAD, state=beyond))
    bad_batches = {
        errno.EINVAL: [
            *({"size": size} for size in (0, 40)),
            *({"job_size": size} for size in (0, 40)),
            *({name: 2} for name in ("flags", "ticket", "area", "reserved0", "reserved1")),
            {"job_count": 0},
        ],
        errno.E2BIG: [{"size": 2**32 - 1}, {"job_size": 2**32 - 1}],
        errno.EMSGSIZE: [{"job_count": count} for count in (uapi.MAX_JOBS + 1, 2**32 - 1)],
        errno.EFAULT: [{"address": UNMAPPED}],
    }
    for command in (RUN, SUBMIT):
        for error, jobs in bad_jobs.items():
            for bad in jobs:
                script.call("ioctl", fd, command, uapi.batch(script, [good, bad]), fails=error)
        for error, changes in bad_batches.items():
            for change in changes:
                script.call("ioctl", fd, command, uapi.batch(script, [good], **change), fails=error)
        script.call("ioctl", fd, command, UNMAPPED, fails=errno.EFAULT)
    script.expect_untouched(out, 32)
    run(script, fd, [good])
    script.expect_output(out, ABC)
    assert script.run(board).stats.permutations == 1


def test_a_hole_in_a_long_input_fails_the_batch_and_writes_nothing(board):
    script = Script()
    fd = uapi.open_route(script, "device")
    good, out = abc_job(script)
    address, data = script.large_buffer(1 << 20)
    script.call("munmap", address + len(data) - 2 * PAGE, PAGE, returns=0)
    jobs = [good, job(source=(address, len(data)))]
    script.call("ioctl", fd, RUN, uapi.batch(script, jobs), fails=errno.EFAULT)
    script.expect_untouched(out, 32)
    script.call("ioctl", fd, RUN, uapi.batch(script, [job(sink=(UNMAPPED, 1))]), fails=errno.EFAULT)
    run(script, fd, [good])
    script.expect_output(out, ABC)
    script.run(board)


@ultra96_only  # A Zynq-7000's kernel has no bounce buffers.
def test_a_buffer_rewritten_and_hashed_at_once_is_right_through_bounce_buffers(board):
    script, rng, permutations = Script(), random.Random(6), 0
    fd = uapi.open_route(script, "device")
    area = script.reserve(100_000, align=PAGE)
    for length in (1, 100, 2049, 70_000, 99_000) * 3:
        data, at = rng.randbytes(length), area + rng.randrange(200)
        script.write(at, data)
        permutations += hash_all(script, fd, [(SHAKE128, at, data, 20_000)], rng)
    assert script.run(board, append=["swiotlb=force"]).stats.permutations == permutations


@pytest.mark.parametrize(("poll_us", "interrupts"), [(30, 0), (0, 20)])
def test_short_batches_are_polled_unless_poll_us_is_zero(board, poll_us, interrupts):
    script = Script()
    fd = uapi.open_route(script, "xof")
    for _ in range(20):
        good, out = abc_job(script)
        run(script, fd, [good] * 5)
        script.expect_output(out, ABC)
    stats = script.run(board, before=f"echo {poll_us} >/sys/module/sha3pl/parameters/poll_us").stats
    assert (stats.permutations, stats.interrupts) == (100, interrupts)


def test_a_batch_that_outlasts_its_poll_ends_by_interrupt(board):
    script, rng = Script(), random.Random(7)
    address, data = script.large_buffer(16_000)
    hash_all(script, uapi.open_route(script, "xof"), [(SHA3_256, address, data, 32)], rng)
    stats = script.run(board, append=["sha3pl.poll_us=1"]).stats
    assert stats.interrupts >= 1
    assert stats.permutations == SHA3_256.permutations(len(data), 32)


def submit(script, fd, jobs):
    submitted = uapi.batch(script, jobs)
    script.call("ioctl", fd, SUBMIT, submitted, returns=0)
    return submitted


@both_routes
def test_only_collect_writes_and_a_ticket_works_once(board, route):
    script = Script()
    fd, other = uapi.open_route(script, route), uapi.open_route(script, route)
    jobs = [abc_job(script) for _ in range(3)]
    first, second, third = (submit(script, fd, [one]) for one, _ in jobs)
    script.call("usleep", 1000)
    for _, out in jobs:
        script.expect_untouched(out, 32)
    for bad in ({"flags": 2}, {"reserved": 1}):
        script.call("ioctl", fd, COLLECT, uapi.collect(script, first, **bad), fails=errno.EINVAL)
    script.call("ioctl", other, COLLECT, uapi.collect(script, first), fails=errno.EINVAL)
    script.call("ioctl", fd, COLLECT, uapi.collect(script, third), returns=1)
    script.call("ioctl", fd, COLLECT, uapi.collect(script, second, uapi.DISCARD), returns=1)
    script.call("ioctl", fd, COLLECT, uapi.collect(script, first), returns=1)
    for used in (first, second, third):
        script.call("ioctl", fd, COLLECT, uapi.collect(script, used), fails=errno.EINVAL)
    script.expect_output(jobs[0][1], ABC)
    script.expect_untouched(jobs[1][1], 32)
    script.expect_output(jobs[2][1], ABC)
    assert script.run(board).stats.permutations == 3


def test_between_submit_and_collect_a_process_may_fork_or_free_its_buffers(board):
    script = Script()
    fd = uapi.open_route(script, "device")
    address, data = script.large_buffer(1 << 20)
    out = script.output(32)
    submitted = submit(script, fd, [job(source=(address, len(data)), sink=(out, 32))])
    script.call("munmap", address, len(data), returns=0)
    with script.child():
        script.call("ioctl", fd, COLLECT, uapi.collect(script, submitted), fails=errno.EINVAL)
        script.expect_untouched(out, 32)
    script.call("ioctl", fd, COLLECT, uapi.collect(script, submitted), returns=1)
    script.expect_output(out, SHA3_256.digest(data, 32))
    page = script.reserve(PAGE, align=PAGE)
    request = uapi.collect(script, submit(script, fd, [job(sink=(page, 32))]))
    script.call("munmap", page, PAGE, returns=0)
    script.call("ioctl", fd, COLLECT, request, fails=errno.EFAULT)
    script.call("ioctl", fd, COLLECT, request, fails=errno.EINVAL)
    assert script.run(board).stats.permutations == SHA3_256.permutations(len(data), 32) + 1


def test_a_users_queued_work_is_bounded_and_an_exit_gives_it_back(board):
    script = Script()
    fd = uapi.open_route(script, "device")
    good, out = abc_job(script)
    with script.child():
        for _ in range(uapi.RUNS_A_USER):
            submit(script, fd, [good])
        another = uapi.open_route(script, "xof")
        script.call("ioctl", another, RUN, uapi.batch(script, [good]), fails=errno.EDQUOT)
        script.call("setuid", 1000, returns=0)
        run(script, uapi.open_route(script, "xof"), [good])
    script.call("sleep", 2)
    run(script, fd, [good])
    script.expect_output(out, ABC)
    assert script.run(board).stats.permutations == uapi.RUNS_A_USER + 2


@both_routes
def test_the_device_can_vanish_under_an_open_file_and_a_ticket(board, route):
    script = Script()
    fd = uapi.open_route(script, route)
    good, out = abc_job(script)
    submitted = submit(script, fd, [good])
    script.shell(uapi.UNBIND)
    script.call("ioctl", fd, COLLECT, uapi.collect(script, submitted), fails=errno.ENODEV)
    script.call("ioctl", fd, RUN, uapi.batch(script, [good]), fails=errno.ENODEV)
    script.expect_untouched(out, 32)
    script.shell(uapi.BIND)
    run(script, fd, [good])
    script.expect_output(out, ABC)
    script.run(board)
