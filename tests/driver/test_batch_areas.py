# SPDX-License-Identifier: MIT
"""Batches in an area: the driver's buffers, mapped into the caller."""

import errno
import random
import struct

import pytest

from tests.support import uapi
from tests.support.areas import Area
from tests.support.fips202 import FUNCTIONS, SHA3_256
from tests.support.puppet import Script
from tests.support.uapi import AREA_HALF, COLLECT, FINISH, MAP, MAP_REQUEST, SUBMIT, job

ABC = job(source=(0, 3), sink=(0, 32))


def abc_area(script, route="device"):
    area = Area(script, uapi.open_route(script, route))
    area.fill(b"abc")
    return area


@pytest.mark.parametrize(
    ("board", "append"),
    [("ultra96", []), ("zedboard", []), ("ultra96", ["swiotlb=force"])],
    ids=["ultra96", "zedboard", "bounce buffers"],
    indirect=["board"],
)
def test_jobs_and_their_repeats_are_right_and_write_nothing_else(board, append):
    script, rng, permutations = Script(), random.Random(1), 0
    area = Area(script, uapi.open_route(script, "xof"))
    for _ in range(20):
        inputs, outputs, jobs = rng.randbytes(AREA_HALF), b"", []
        area.fill(inputs)
        for function in rng.choices(FUNCTIONS, k=rng.randint(1, 8)):
            length, size = rng.randint(1, 500), function.digest_size or rng.randint(1, 170)
            count = rng.randint(1, 11)
            at = rng.choice([0, AREA_HALF - count * length, rng.randrange(9000)])
            buffers = ((at, length), (len(outputs), size))
            jobs.append(
                job(function.rate, uapi.pad_of(function), FINISH, *buffers, repeat=count - 1)
            )
            for start in range(at, at + count * length, length):
                outputs += function.digest(inputs[start : start + length], size)
                outputs += b"\xa5" * (-size % 16)
            permutations += count * function.permutations(length, size)
        area.run(jobs)
        area.expect(outputs)
    assert script.run(board, append=append).stats.permutations == permutations


def test_a_job_that_would_leave_its_area_is_refused(board):
    script = Script()
    area = abc_area(script)
    last = AREA_HALF - 32
    bad_jobs = {
        errno.EINVAL: [
            job(source=(0, 0), sink=(0, 32)),
            job(source=(0, 3), sink=(0, 0)),
            job(source=(0, 3), sink=(8, 32)),
            *(job(flags=FINISH ^ flag, source=(0, 3), sink=(0, 32)) for flag in (1, 2, 4, 8)),
            *(job(source=(0, 3), sink=(0, 32), **{field: 1}) for field in ("state", "fd", "rate")),
            job(source=(0, 3), sink=(0, 32), opcode=uapi.PERMUTE),
        ],
        errno.EMSGSIZE: [
            *(job(source=at, sink=(0, 32)) for at in [(last, 33), (2**32, 3), (2**64 - 1, 3)]),
            *(job(source=(0, 3), sink=at) for at in [(last, 33), (2**32, 32), (2**64 - 16, 32)]),
            job(source=(1, 2**32 - 1), sink=(0, 32)),
            job(source=(0, 3), sink=(16, 2**32 - 1)),
            job(source=(last, 17), sink=(0, 32), repeat=1),
            job(source=(0, 3), sink=(last, 17), repeat=1),
            *(job(source=(0, 3), sink=(0, 32), repeat=n) for n in (127, 2**27, 2**32 - 1)),
            job(rate=8, source=(0, 4050), sink=(0, 32)),
        ],
    }
    for error, jobs in bad_jobs.items():
        for bad in jobs:
            area.run([ABC, bad], fails=error)
    area.run([ABC] * 9, fails=errno.EMSGSIZE)
    for bad in (struct.pack("<I28x", 24), struct.pack("<II24x", 32, 1), MAP_REQUEST[:-1] + b"\1"):
        script.call("ioctl", area.fd, MAP, bad, fails=errno.EINVAL)
    area.expect(b"")
    assert script.run(board).stats.permutations == 0


def test_an_area_takes_one_submitted_batch_at_a_time(board):
    script = Script()
    area = abc_area(script)
    submitted = area.batch([ABC])
    script.call("ioctl", area.fd, SUBMIT, submitted, returns=0)
    area.run([ABC], fails=errno.EINVAL)
    again = area.batch([ABC])
    script.call("ioctl", area.fd, SUBMIT, again, fails=errno.EINVAL)
    script.call("ioctl", area.fd, COLLECT, uapi.collect(script, submitted), returns=1)
    script.call("ioctl", area.fd, COLLECT, uapi.collect(script, submitted), fails=errno.EINVAL)
    area.expect(SHA3_256.digest(b"abc", 32))
    script.call("ioctl", area.fd, SUBMIT, again, returns=0)
    area.unmap()
    script.call("ioctl", area.fd, COLLECT, uapi.collect(script, submitted), fails=errno.EINVAL)
    area.run([ABC], fails=errno.EINVAL)
    assert script.run(board).stats.permutations == 2


def test_a_child_gets_neither_the_area_nor_its_use_and_the_next_owner_gets_zeros(board):
    script = Script()
    area = abc_area(script)
    with script.child():
        script.call("msync", area.address, 1, 0, fails=errno.ENOMEM)
        area.run([ABC], fails=errno.EINVAL)
    area.run([ABC])
    area.unmap()
    for _ in range(6):
        script.read(Area(script, area.fd).address, 2 * AREA_HALF, bytes(2 * AREA_HALF))
    assert script.run(board).stats.permutations == 1


def test_a_users_areas_are_bounded_and_an_exit_gives_them_back(board):
    script = Script()
    fd = uapi.open_route(script, "device")
    with script.child():
        for _ in range(uapi.AREAS_A_USER):
            Area(script, fd)
        script.call("ioctl", fd, MAP, MAP_REQUEST, fails=errno.EDQUOT)
    area = abc_area(script)
    area.run([ABC])
    area.expect(SHA3_256.digest(b"abc", 32))
    assert script.run(board).stats.permutations == 1


def test_an_area_outlives_its_device_with_its_results_intact(board):
    script = Script()
    area, busy = abc_area(script), abc_area(script)
    area.run([ABC])
    submitted = busy.batch([ABC])
    script.call("ioctl", busy.fd, SUBMIT, submitted, returns=0)
    script.shell(f"{uapi.UNBIND} && {uapi.BIND}")
    area.expect(SHA3_256.digest(b"abc", 32))
    area.run([ABC], fails=errno.ENODEV)
    script.call("ioctl", busy.fd, COLLECT, uapi.collect(script, submitted), fails=errno.ENODEV)
    area.unmap()
    fresh = abc_area(script)
    fresh.run([ABC])
    fresh.expect(SHA3_256.digest(b"abc", 32))
    script.run(board)
