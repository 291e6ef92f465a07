# SPDX-License-Identifier: MIT
"""Jobs of the batch call whose input is a file."""

import errno
import os
import random

import pytest

from tests.support import uapi
from tests.support.fips202 import FUNCTIONS, SHA3_256
from tests.support.puppet import PAGE, Script
from tests.support.uapi import FILE, FINISH, RUN, job

# The first descriptors that the script opens.
ROUTE_FD, FILE_FD = 3, 4
SIZE = 1 << 20


def file_job(function, offset, length, out, fd=FILE_FD):
    size = function.digest_size or 32
    source = (offset, length)
    return job(function.rate, uapi.pad_of(function), FINISH | FILE, source, (out, size), fd=fd)


def open_route():
    script = Script()
    script.call("open", "/dev/sha3pl", os.O_RDWR, returns=ROUTE_FD)
    return script


@pytest.mark.parametrize(
    ("before", "path"),
    [
        pytest.param("cp file /tmp", "/tmp/file", id="cached"),
        pytest.param(
            "mount -o remount,huge=always /tmp; cp file /tmp", "/tmp/file", id="huge pages"
        ),
        pytest.param(
            "for at in 0 8 15; do dd if=file of=/tmp/file bs=64k count=1 skip=$at seek=$at; done",
            "/tmp/file",
            id="holes",
        ),
        pytest.param("", "file", id="uncached"),
        pytest.param("cp file /tmp; losetup /dev/loop0 /tmp/file", "/dev/loop0", id="block device"),
    ],
)
def test_any_range_of_a_file_is_right(board, tmp_path, before, path):
    rng, script = random.Random(1), open_route()
    if "huge" in before and board.model.architecture.bits == 32:
        pytest.skip("the Cortex-A9 has no huge pages")
    data = bytearray(rng.randbytes(SIZE))
    data[1 << 16 : 8 << 16] = bytes(7 << 16)
    data[9 << 16 : 15 << 16] = bytes(6 << 16)
    (tmp_path / "file").write_bytes(data)
    script.call("open", path, os.O_RDONLY, returns=FILE_FD)
    ranges = [(0, SIZE), (SIZE, 0), (SIZE - 1, 1), (PAGE - 1, 2), (PAGE, PAGE), (1, 600_000)]
    ranges += [(rng.randrange(SIZE - 80_000), rng.randrange(80_000)) for _ in range(6)]
    cases = [(f, *at, f.digest_size or 32) for f, at in zip(FUNCTIONS * 2, ranges, strict=True)]
    outputs = [script.output(size) for *_, size in cases]
    jobs = [file_job(*case[:3], out) for case, out in zip(cases, outputs, strict=True)]
    script.call("ioctl", ROUTE_FD, RUN, uapi.batch(script, jobs), returns=len(jobs))
    for (function, offset, length, size), out in zip(cases, outputs, strict=True):
        script.expect_output(out, function.digest(data[offset : offset + length], size))
    script.call("lseek", FILE_FD, 0, os.SEEK_CUR, returns=0)
    result = script.run(board, before=before, cwd=tmp_path)
    assert result.stats.permutations == sum(f.permutations(n, size) for f, _, n, size in cases)


@pytest.mark.stress
def test_a_range_that_crosses_4_gib_is_right(board):
    script, rng, start = open_route(), random.Random(2), 2**32 - 5000
    data = rng.randbytes(10_000)
    script.call("open64", "/tmp/file", os.O_RDWR | os.O_APPEND, returns=FILE_FD)
    script.call("write", FILE_FD, data, len(data), returns=len(data))
    ranges = [(0, 10_000), (4999, 1), (4999, 2), (5000, 5000), (5001, 135)]
    for at, length in ranges:
        out = script.output(32)
        batch = uapi.batch(script, [file_job(SHA3_256, start + at, length, out)])
        script.call("ioctl", ROUTE_FD, RUN, batch, returns=1)
        script.expect_output(out, SHA3_256.digest(data[at : at + length], 32))
    result = script.run(board, before=f"truncate -s {start} /tmp/file")
    assert result.stats.permutations == sum(SHA3_256.permutations(n, 32) for _, n in ranges)


def test_a_file_that_cannot_give_the_bytes_fails_the_batch(board):
    script = open_route()
    script.call("open", "/tmp/file", os.O_RDONLY, returns=FILE_FD)
    others = [("/tmp/file", os.O_WRONLY), ("/tmp/file", os.O_PATH), ("/tmp", 0), ("/dev/zero", 0)]
    for fd, (path, flags) in enumerate(others, FILE_FD + 1):
        script.call("open", path, flags, returns=fd)
    out = script.output(32)
    refusals = {
        errno.ENODATA: [(0, 5001, FILE_FD), (5000, 1, FILE_FD), (1 << 40, 1, FILE_FD)],
        errno.EBADF: [(0, 1, fd) for fd in (-1, 99, FILE_FD + 1, FILE_FD + 2)],
        errno.EINVAL: [
            *((0, 1, fd) for fd in (FILE_FD + 3, FILE_FD + 4, ROUTE_FD)),
            *((offset, 2, FILE_FD) for offset in (2**63 - 1, 2**63, 2**64 - 1)),
        ],
        errno.EMSGSIZE: [(0, uapi.MAX_IN + 1, FILE_FD)],
    }
    for error, cases in refusals.items():
        for offset, length, fd in cases:
            batch = uapi.batch(script, [file_job(SHA3_256, offset, length, out, fd)])
            script.call("ioctl", ROUTE_FD, RUN, batch, fails=error)
    script.expect_untouched(out, 32)
    result = script.run(board, before="head -c 5000 /dev/zero >/tmp/file")
    assert result.stats.permutations == 0


def test_a_file_that_changes_while_the_device_reads_it_fails_the_batch(board):
    script, size = open_route(), 256 << 10
    address, data = script.large_buffer(size)
    script.call("open", "/tmp/file", os.O_RDWR | os.O_CREAT, 0o600, returns=FILE_FD)

    def cut():
        script.call("ftruncate", FILE_FD, size - 100, returns=0)

    def write(offset, length):
        script.call("lseek", FILE_FD, offset, os.SEEK_SET, returns=offset)
        script.call("write", FILE_FD, address, length, returns=length)

    changes = [
        (errno.ENODATA, cut),
        (errno.ESTALE, lambda: (cut(), write(size - 100, 100))),
        (errno.ESTALE, lambda: write(size // 2, 1)),
        (None, lambda: script.call("pread64", FILE_FD, script.reserve(1), 1, 0, 0, 0, returns=1)),
    ]
    for error, change in changes:
        out = script.output(32)
        batch = uapi.batch(script, [file_job(SHA3_256, 0, size, out)])
        # So soon after this write, a change leaves the file's times as they are.
        write(0, size)
        script.call("ioctl", ROUTE_FD, uapi.SUBMIT, batch, returns=0)
        change()
        request = uapi.collect(script, batch)
        script.call(
            "ioctl", ROUTE_FD, uapi.COLLECT, request, fails=error, returns=-1 if error else 1
        )
        script.expect_output(out, b"\xa5" * 32 if error else SHA3_256.digest(data, 32))
    # Slow enough for each change to come before the device gets there.
    result = script.run(board, fabric_hz=10_000_000)
    assert result.stats.permutations == len(changes) * SHA3_256.permutations(size, 32)
