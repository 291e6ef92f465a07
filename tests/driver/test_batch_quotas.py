# SPDX-License-Identifier: MIT
"""What one user, and many, can hold of the driver's memory."""

import errno

import pytest

from tests.support import uapi
from tests.support.areas import Area
from tests.support.fips202 import SHA3_256
from tests.support.puppet import Script
from tests.support.sockets import KINDS, Hash
from tests.support.uapi import (
    AREAS_A_USER,
    COLLECT,
    MAP,
    MAP_REQUEST,
    RUN,
    RUNS_A_USER,
    SUBMIT,
    job,
)

# The manual's figures.
RUN_KIB, POOL_FOR_GREEDY, MODEST_RUNS = 48, 768, 8


def abc_batches(script, count):
    """Returns them, and the output that they share."""
    out = script.output(32)
    array = script.buffer(job(source=(script.buffer(b"abc"), 3), sink=(out, 32)))
    return [uapi.batch(script, [], address=array, job_count=1) for _ in range(count)], out


def take(script, fd, command, arguments, allowed):
    """The last of the arguments is one too many."""
    assert len(arguments) == allowed + 1
    for argument in arguments[:-1]:
        script.call("ioctl", fd, command, argument, returns=0)
    script.call("ioctl", fd, command, arguments[-1], fails=errno.EDQUOT)


def take_all(script, fd, tickets, areas):
    take(script, fd, MAP, [MAP_REQUEST] * (areas + 1), areas)
    take(script, fd, SUBMIT, abc_batches(script, tickets + 1)[0], tickets)


def test_greedy_users_get_edquot_and_leave_the_hardware_to_the_others(board):
    script, greedy = Script(), 4
    # Pages on a CPU's own list do not count as free, so keep that short.
    script.shell("echo 100000 >/proc/sys/vm/percpu_pagelist_high_fraction")
    before = script.free_kib()
    take_all(script, uapi.open_as(script, 1000), RUNS_A_USER, AREAS_A_USER)
    after_one = script.free_kib()
    for uid in range(1001, 1000 + greedy):
        take_all(script, uapi.open_as(script, uid), RUNS_A_USER, AREAS_A_USER)
    after_all = script.free_kib()

    fd = uapi.open_as(script, 2000)
    script.call("ioctl", fd, uapi.INFO, (64).to_bytes(64, "little"), returns=0)
    (batch,), out = abc_batches(script, 1)
    script.call("ioctl", fd, RUN, batch, returns=1)
    script.expect_output(out, SHA3_256.digest(b"abc", 32))
    area = Area(script, fd)
    area.fill(b"abc")
    area.run([job(source=(0, 3), sink=(0, 32))])
    area.expect(SHA3_256.digest(b"abc", 32))
    for kind in KINDS:
        Hash(script, kind, SHA3_256).expect(b"")
    assert script.run(board).stats.permutations == greedy * RUNS_A_USER + 2 + len(KINDS)

    slack = 1.1
    assert before() - after_one() < slack * RUN_KIB * (RUNS_A_USER + AREAS_A_USER)
    assert before() - after_all() < slack * RUN_KIB * (POOL_FOR_GREEDY + 8 * MODEST_RUNS)


def test_while_all_runs_are_at_work_only_light_users_get_more_and_later_give_them_back(board):
    script = Script()
    script.shell("vboard-fault stall")
    # Together they leave none for the crypto API.
    allowed = [RUNS_A_USER] * (POOL_FOR_GREEDY // RUNS_A_USER) + [MODEST_RUNS] * 20
    for uid, count in enumerate(allowed, 1000):
        take(script, uapi.open_as(script, uid), SUBMIT, abc_batches(script, count + 1)[0], count)
    script.shell("vboard-fault clear; usleep 300000")
    for kind in KINDS:
        Hash(script, kind, SHA3_256).expect(b"")
    result = script.run(board, append=["sha3pl.timeout_ms=5000"])
    assert result.stats.permutations == sum(allowed) + len(KINDS)


@pytest.mark.stress
def test_tickets_that_have_lost_their_device_still_count_until_collected(board):
    script = Script()
    fd = uapi.open_route(script, "device")
    batches, out = abc_batches(script, RUNS_A_USER + 1)
    take(script, fd, SUBMIT, batches, RUNS_A_USER)
    script.shell(f"{uapi.UNBIND} && {uapi.BIND}")
    script.call("ioctl", fd, RUN, batches[-1], fails=errno.EDQUOT)
    script.call("ioctl", fd, COLLECT, uapi.collect(script, batches[0]), fails=errno.ENODEV)
    script.call("ioctl", fd, RUN, batches[-1], returns=1)
    script.expect_output(out, SHA3_256.digest(b"abc", 32))
    script.run(board)
