# SPDX-License-Identifier: MIT
"""Buffers that nobody is using go to whoever needs them, and their holders lose nothing."""

import random
import re

import pytest

from tests.support import uapi
from tests.support.areas import Area
from tests.support.boards import ultra96_only
from tests.support.callbacks import PRELOAD
from tests.support.fips202 import SHA3_256, SHAKE128
from tests.support.library import other_lines
from tests.support.puppet import PROGRAMS, Script
from tests.support.uapi import AREA_HALF, AREAS_A_USER, COLLECT, MAP, RUN, SUBMIT, job

SERVICE = f"env {PRELOAD} {PROGRAMS}/idle-threads"
# Sets $free, in KiB. Pages on a CPU's own list do not count as free, so that is kept short.
MEASURE = """
    echo 100000 >/proc/sys/vm/percpu_pagelist_high_fraction; echo 1 >/proc/sys/vm/stat_refresh
    free=$(awk '/MemFree/ { print $2 }' /proc/meminfo)"""
SMALL_BOARD = ["mem=384M", "transparent_hugepage=never"]


def long_output(script, fd, command):
    """Starts 128 KiB of SHAKE128, which takes nine runs. Returns a function that checks it."""
    size = 128 << 10
    out, state = script.output(size), script.output(uapi.STATE_SIZE)
    source = (script.buffer(b"seed"), 4)
    batch = uapi.batch(
        script, [job(168, 0x1F, uapi.FINISH | uapi.SAVE, source, (out, size), state)]
    )
    script.call("ioctl", fd, command, batch, returns=int(command == RUN))

    def check():
        if command == SUBMIT:
            script.call("ioctl", fd, COLLECT, uapi.collect(script, batch), returns=1)
        script.expect_output(out, SHAKE128.digest(b"seed", size))
        script.expect(state + 200, bytes([size % 168, 1]) + bytes(6))

    return check


def crowd(script, users):
    for uid in users:
        fd = uapi.open_as(script, uid)
        for _ in range(AREAS_A_USER):
            script.call("ioctl", fd, MAP, uapi.MAP_REQUEST, returns=0)


def test_idle_areas_and_tickets_make_way_and_keep_their_contents(board):
    script, inputs = Script(), random.Random(1).randbytes(AREA_HALF)
    fd = uapi.open_as(script, 999)
    first, last = job(source=(0, 100), sink=(0, 32)), job(source=(AREA_HALF - 9, 9), sink=(32, 32))
    digests = SHA3_256.digest(inputs[:100], 32) + SHA3_256.digest(inputs[-9:], 32)
    used, pending, blank = (Area(script, fd) for _ in range(3))
    for area in (used, pending):
        area.fill(inputs)
    used.run([first])
    submitted = pending.batch([first, last])
    script.call("ioctl", fd, SUBMIT, submitted, returns=0)
    collect_long_output = long_output(script, fd, SUBMIT)
    script.call("usleep", 2000)

    # More than the pool has, so everything above must have been taken back.
    crowd(script, range(1000, 1005))
    for uid in (0, 1004):
        for command in (RUN, SUBMIT):
            long_output(script, uapi.open_as(script, uid), command)()

    collect_long_output()
    script.call("ioctl", fd, COLLECT, uapi.collect(script, submitted), returns=2)
    pending.expect(digests)
    used.expect(digests[:32])
    used.run([last])
    used.expect(digests)
    script.read(blank.address, 2 * AREA_HALF, bytes(2 * AREA_HALF))
    blank.fill(inputs)
    blank.run([first, last])
    blank.expect(digests)
    assert script.run(board).stats.permutations == 6 + 5 * SHAKE128.permutations(4, 128 << 10)


@ultra96_only
def test_services_with_sleeping_threads_leave_the_hardware_to_others(board):
    result = board.sh(f"""
        cd /tmp; head -c 1000000 /dev/zero >file
        for pair in 1000:256 1001:256 1002:256 1003:8; do
            as="nsenter -S ${{pair%:*}} -G ${{pair%:*}}"
            test "$($as {SERVICE} ${{pair#*:}} &)" = ready
        done
        $as sha3sum -a 256 --require-hardware file
        $as env {PRELOAD} SHA3PL_VERBOSE=1 {PROGRAMS}/exchange
        env {PRELOAD} SHA3PL_VERBOSE=1 {PROGRAMS}/exchange""")
    assert result.stdout.split()[0].decode() == SHA3_256.digest(bytes(1_000_000), 32).hex()
    reports = [line for line in other_lines(result.stderr) if " route " in line]
    for line in reports:
        hardware, software = map(int, re.search(r"(\d+) perm\D*(\d+) in soft", line).groups())
        assert hardware > 10 * software
    assert len(reports) == 2
    assert b"software does" not in result.stderr
    assert result.stats.permutations > 776 * 27 + 1_000_000 // 136


def fill_memory(leaving):
    """In two steps, since the first also uses up what the CPU's list held from the boot."""
    return f"""
        mount -o remount,size=1G /tmp; fallocate -l 100M /tmp/filler-1; {MEASURE}
        fallocate -l $((free - {leaving}))K /tmp/filler-2"""


@ultra96_only
@pytest.mark.parametrize("free_mib", [10, 18])
def test_with_little_memory_the_plugin_takes_no_more_than_stock_liboqs(board, free_mib):
    def run(service):
        script = f"""{fill_memory(leaving=free_mib << 10)}
            {MEASURE}; before=$free
            test "$({service} 128 &)" = ready
            {MEASURE}; echo $((before - free))"""
        return board.sh(script, append=SMALL_BOARD)

    stock, plugin = run(f"{PROGRAMS}/idle-threads"), run(SERVICE)
    # In KiB. The areas would be 6 MiB.
    assert int(plugin.stdout) - int(stock.stdout) < 1024
    assert plugin.stats.permutations > 128 * 24


@ultra96_only
def test_idle_areas_give_their_memory_back_before_anything_is_killed(board):
    script = Script()
    area = Area(script, uapi.open_as(script, 999))
    area.fill(b"abc")
    crowd(script, range(1000, 1003))
    # All that is free, and half of the areas' 36 MiB.
    script.shell(f"{fill_memory(leaving=-(18 << 10))} && rm /tmp/filler-*")
    area.run([job(source=(0, 3), sink=(0, 32))])
    area.expect(SHA3_256.digest(b"abc", 32))
    assert script.run(board, append=SMALL_BOARD).stats.permutations == 1
