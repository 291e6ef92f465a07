# SPDX-License-Identifier: MIT
"""sha3pl_absorb_file gives the file's own bytes or an error, and the same on every route."""

import errno
import os
import random

import pytest

from tests.support import meddler
from tests.support.fips202 import SHA3_256
from tests.support.library import AUTO, CTX_SIZE, NEVER, library, number, wide
from tests.support.meddler import meddle

O_DIRECT = 0o200000  # On Arm, unlike on the host.


def check_range(script, board, fd, offset, length, expected):
    """`expected` is the bytes, or an errno, after which the hash must be as it was."""
    ctx, out = script.reserve(CTX_SIZE), script.output(32)
    error, data = (expected, b"") if isinstance(expected, int) else (0, expected)
    numbers = wide(board.model.architecture.bits, offset, length)
    script.call("sha3pl_init", ctx, number(SHA3_256), returns=0)
    script.call("sha3pl_absorb_file", ctx, fd, *numbers, returns=-error)
    script.call("sha3pl_final", ctx, out, 32, returns=0)
    script.expect_output(out, SHA3_256.digest(data, 32))


def test_a_file_that_changes_under_a_read_gives_its_own_bytes_or_enodata(board):
    script = library(NEVER)
    address, data = script.large_buffer(256 << 10)
    for change, expected in (
        ({"cut": 100}, errno.ENODATA),
        ({"cut": 100, "regrow": 1}, errno.ENODATA),
        ({"append": 1}, data),
    ):
        fd = script.call("memfd_create", "file", 0)
        script.call("write", fd, address, len(data), returns=len(data))
        # A file's times move only with the kernel's tick.
        script.call("usleep", 20_000)
        meddle(script, **change)
        check_range(script, board, fd, 0, len(data), expected)
    script.run(board, env=[meddler.PRELOAD])


@pytest.mark.parametrize("short_of_memory", [0, 1], ids=["with a buffer", "with none"])
def test_any_descriptor_gives_the_same_with_the_accelerator_and_without(
    board, tmp_path, short_of_memory
):
    data = random.Random(7).randbytes(300 << 10)
    (tmp_path / "file").write_bytes(data)
    size, script = len(data), library()
    ranges = [(0, size), (1, 5000), (4095, 2), (size - 3001, 3001), (513, 270_000)]
    cases = [
        (path, flags, offset, length, data[offset : offset + length])
        for path, flags in (("/dev/loop0", O_DIRECT), ("/dev/loop0", 0), ("/tmp/file", O_DIRECT))
        for offset, length in ranges
    ]
    cases += [
        ("/dev/loop0", O_DIRECT, size - 3000, 3001, errno.ENODATA),
        ("/dev/loop0", O_DIRECT, size + 1, 3000, errno.ENODATA),
        ("/tmp/odd", O_DIRECT, 7, 4994, data[7:5001]),
        ("/tmp/odd", O_DIRECT, 7, 4995, errno.ENODATA),
        ("/dev/zero", 0, 5, 3000, bytes(3000)),
        ("/dev/null", 0, 0, 3000, errno.ENODATA),
        ("/proc/sys/kernel/ostype", 0, 1, 4, b"inux"),
        ("/tmp", 0, 0, 3000, errno.EISDIR),
        ("/tmp/file", os.O_WRONLY, 0, 3000, errno.EBADF),
        ("/tmp/file", os.O_PATH, 0, 3000, errno.EBADF),
        ("/tmp/fifo", os.O_RDWR, 0, 3000, errno.ESPIPE),
    ]
    meddle(script, no_aligned_memory=short_of_memory)
    for offload in (NEVER, AUTO):
        script.call("sha3pl_set_offload", offload, returns=0)
        for path, flags, *case in cases:
            fd = script.call("open", path, flags)
            check_range(script, board, fd, *case)
            script.call("close", fd, returns=0)
    before = "cp file /tmp; head -c 5001 file >/tmp/odd; mkfifo /tmp/fifo"
    before += "; losetup /dev/loop0 /tmp/file"

    result = script.run(board, env=[meddler.PRELOAD], before=before, cwd=tmp_path)

    assert result.stats.permutations >= 3 * (size + 260_000) // SHA3_256.rate
