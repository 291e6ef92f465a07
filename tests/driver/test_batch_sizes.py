# SPDX-License-Identifier: MIT
"""A program built with a later header works, until it uses a field that this driver lacks."""

import errno
import struct

from tests.support import uapi
from tests.support.areas import Area
from tests.support.fips202 import SHA3_256
from tests.support.puppet import Script
from tests.support.uapi import COLLECT, INFO, MAP, MAX_STRUCT, RUN, SUBMIT, job

TAILS = (1, 8, 100)


def grown(structure, tail):
    """With `tail` at its end, and its first field, the size, to match."""
    return struct.pack("<I", len(structure) + len(tail)) + structure[4:] + tail


def batch_of(script, jobs, tail=b""):
    fields = (0, 0, len(jobs[0]), len(jobs), script.buffer(b"".join(jobs)))
    return script.buffer(grown(struct.pack("<4IQ24x", *fields), tail))


def abc_jobs(script, tails):
    out, source = script.output(32 * len(tails)), (script.buffer(b"abc"), 3)
    return [job(source=source, sink=(out + 32 * n, 32)) + t for n, t in enumerate(tails)], out


def test_longer_structures_that_end_in_zeros_work(board):
    script, digest = Script(), SHA3_256.digest(b"abc", 32)
    fd = uapi.open_route(script, "device")
    for tail in map(bytes, (*TAILS, MAX_STRUCT - 64)):
        jobs, out = abc_jobs(script, [tail] * 20)
        script.call("ioctl", fd, RUN, batch_of(script, jobs, tail), returns=20)
        script.expect_output(out, digest * 20)

        jobs, out = abc_jobs(script, [tail])
        submitted, collect = batch_of(script, jobs, tail), script.buffer(grown(bytes(32), tail))
        script.call("ioctl", fd, SUBMIT, submitted, returns=0)
        script.call("memcpy", collect + 8, submitted + uapi.TICKET_OFFSET, 8)
        script.call("ioctl", fd, COLLECT, collect, returns=1)
        script.expect_output(out, digest)

        area = Area(script, fd)
        area.fill(b"abc")
        in_area = batch_of(script, [job(source=(0, 3), sink=(at, 32)) + tail for at in (0, 32)])
        script.call("memcpy", in_area + 32, area.map + 4, 4)
        script.call("ioctl", fd, RUN, in_area, returns=2)
        area.expect(digest * 2)

        # An answer says how much of it the driver knows, and the rest stays zero.
        for command, size in ((INFO, 64), (MAP, 32)):
            answer = script.buffer(grown(bytes(size), tail))
            script.call("ioctl", fd, command, answer, returns=0)
            script.expect(answer, struct.pack("<I", size))
            script.expect(answer + size, tail)
    assert script.run(board).stats.permutations == (len(TAILS) + 1) * 23


def test_an_unknown_field_gives_e2big_and_a_short_structure_einval(board):
    script = Script()
    fd = uapi.open_route(script, "device")
    sizes = {INFO: 64, MAP: 32, COLLECT: 32, RUN: 48, SUBMIT: 48}
    tails = [*(bytes(length - 1) + b"\1" for length in TAILS), b"\1" + bytes(7), bytes(MAX_STRUCT)]
    for command, size in sizes.items():
        script.call("ioctl", fd, command, grown(bytes(size - 1), b"") + b"\0", fails=errno.EINVAL)
        for tail in tails:
            script.call("ioctl", fd, command, grown(bytes(size), tail), fails=errno.E2BIG)
    for tail in tails:
        jobs, out = abc_jobs(script, [bytes(len(tail)), tail])
        for command in (RUN, SUBMIT):
            script.call("ioctl", fd, command, batch_of(script, jobs), fails=errno.E2BIG)
        script.expect_untouched(out, 64)
    assert script.run(board).stats.permutations == 0
