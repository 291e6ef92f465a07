# SPDX-License-Identifier: MIT
"""Each front end, called while both rings are full and more work waits behind them."""

import os
import signal

import pytest

from tests.support import uapi
from tests.support.areas import Area
from tests.support.boards import ultra96_only
from tests.support.callbacks import PRELOAD, Callbacks
from tests.support.fips202 import SHA3_256
from tests.support.sockets import KINDS, Hash
from tests.support.uapi import COLLECT, RUN, SUBMIT, job

RING_SLOTS = 1024
# So slow that the CPU outruns it.
FABRIC_HZ = 4_000_000
# Tickets, and the jobs of each: up to 128 permutations go to the short ring, and more to the other.
BACKLOG = ((12, 128), (6, 256))
MESSAGE = bytes(range(250)) * 4


def take_signals(script):
    script.call("signal", signal.SIGALRM, script.call("dlsym", 0, "getpid"))
    script.call("siginterrupt", signal.SIGALRM, 1, returns=0)
    script.call("setitimer", signal.ITIMER_REAL, script.words(0, 100, 0, 100), 0, returns=0)


def outrank_the_interrupt(script):
    script.call("sched_setscheduler", 0, os.SCHED_FIFO, script.words(90), returns=0)


def front_ends(script, fd):
    """Gives a function for each, which checks one hash."""

    def by_socket(one):
        one.send(MESSAGE, len(MESSAGE))
        one.expect(MESSAGE)

    def by_batch():
        out = script.output(32)
        jobs = [job(source=(script.buffer(MESSAGE), len(MESSAGE)), sink=(out, 32))]
        script.call("ioctl", fd, RUN, uapi.batch(script, jobs), returns=1)
        script.expect_output(out, SHA3_256.digest(MESSAGE, 32))

    def by_area():
        area.run([job(source=(0, len(MESSAGE)), sink=(0, 32))])
        area.expect(SHA3_256.digest(MESSAGE, 32))

    area, hashes = Area(script, fd), [Hash(script, kind, SHA3_256) for kind in KINDS]
    area.fill(MESSAGE)
    sockets = [lambda one=one: by_socket(one) for one in hashes]
    return [*sockets, by_batch, lambda: script.check_hash(SHA3_256, [MESSAGE]), by_area]


@ultra96_only  # The 32-bit kernel warns at boot about threadirqs.
@pytest.mark.parametrize(
    ("trouble", "append"),
    [
        (take_signals, []),
        pytest.param(outrank_the_interrupt, ["threadirqs"], marks=pytest.mark.stress),
    ],
    ids=["fast signal timer", "starved interrupt"],
)
def test_every_front_end_gets_through(board, trouble, append):
    script, backlogs = Callbacks(), []
    fd = uapi.open_route(script, "device")
    callers = front_ends(script, fd)
    source, outputs = (script.buffer(b"abc"), 3), script.output(32 * uapi.MAX_JOBS)
    jobs = [job(source=source, sink=(outputs + 32 * n, 32)) for n in range(uapi.MAX_JOBS)]
    array = script.buffer(b"".join(jobs))
    counts = [count for tickets, count in BACKLOG for _ in range(tickets)]
    trouble(script)
    for call_front_end in callers:
        batches = [uapi.batch(script, [], address=array, job_count=count) for count in counts]
        before = script.driver_counter("jobs")
        for batch in batches:
            script.call("ioctl", fd, SUBMIT, batch, returns=0)
        backlogs.append((before, script.driver_counter("jobs")))
        call_front_end()
        for batch, count in zip(batches, counts, strict=True):
            script.call("ioctl", fd, COLLECT, uapi.collect(script, batch), returns=count)
    script.expect_output(outputs, SHA3_256.digest(b"abc", 32) * uapi.MAX_JOBS)
    fallbacks, errors = map(script.driver_counter, ("fallbacks", "errors"))
    result = script.run(board, env=[PRELOAD], append=append, fabric_hz=FABRIC_HZ)

    spare = min(tickets * count for tickets, count in BACKLOG) - RING_SLOTS
    assert max(after() - before() for before, after in backlogs) < spare, "the rings were full"
    # Only the shash gives up waiting: for its update, and perhaps for its final.
    assert (fallbacks() in (1, 2), errors(), result.stderr) == (True, 0, b"")
    needed = sum(counts) + SHA3_256.permutations(len(MESSAGE), 32)
    assert result.stats.permutations == len(callers) * needed
