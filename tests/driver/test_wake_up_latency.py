# SPDX-License-Identifier: MIT
"""The CPUs keep out of deep idle states while a caller may sleep on the device, and no longer."""

import struct

import pytest

from tests.support import uapi
from tests.support.injection import USERS, Faulty

# What /dev/cpu_dma_latency reads, in microseconds.
QUICK, NO_LIMIT = 20, 2_000_000_000


def expect_limit(script, microseconds):
    limit = script.read_file("/dev/cpu_dma_latency", 4)
    script.check(lambda: limit.data == struct.pack("<i", microseconds), f"{microseconds} us")


def expect_release(script):
    script.call("usleep", 150_000)
    expect_limit(script, NO_LIMIT)


@pytest.mark.parametrize(
    ("user", "poll_us", "limit"),
    [("batch", 1000, NO_LIMIT), ("batch", 1, QUICK), ("batch", 0, QUICK), ("ahash", 30, QUICK)],
)
def test_only_a_wait_that_may_sleep_asks_for_quick_wake_ups(board, user, poll_us, limit):
    script = Faulty()
    expect_release(script)
    USERS[user](script)
    expect_limit(script, limit)
    expect_release(script)
    stats = script.run(board, append=[f"sha3pl.poll_us={poll_us}"]).stats
    assert stats.permutations > 140
    assert bool(stats.interrupts) == (limit == QUICK)


def test_the_request_lasts_as_long_as_the_job_and_goes_with_the_device(ultra96):
    script = Faulty()
    job = uapi.job(source=(script.address, len(script.message)), sink=(script.output(32), 32))
    script.shell("vboard-fault stall 10 180000")
    script.call("ioctl", script.device, uapi.SUBMIT, uapi.batch(script, [job]), returns=0)
    script.call("usleep", 150_000)
    expect_limit(script, QUICK)
    script.shell(uapi.UNBIND)
    expect_limit(script, NO_LIMIT)
    script.run(ultra96, append=["sha3pl.poll_us=0"])
