# SPDX-License-Identifier: MIT
"""The batch call's validation, compiled for the host and fuzzed against the interface's words."""

import re
import struct

import pytest

from tests.support import fuzzing, uapi
from tests.support.uapi import AREA_HALF, FILE, FINISH, LOAD, SAVE, job


def example(jobs, area=0, count=None, **state):
    batch = struct.pack("<4I2Q4I", 48, 0, 48, count or len(jobs), 0, 0, area, 0, 0, 0)
    return batch + uapi.state(**state) + b"".join(jobs)


# Each is on the edge of what is allowed.
EXAMPLES = [
    example([job(source=(0, uapi.MAX_IN - 1)), job(source=(0, 1))], count=uapi.MAX_JOBS),
    example([job(8, 1, sink=(0, uapi.MAX_OUT - 1)), job(168, 0x7F, FINISH | FILE, sink=(0, 1))]),
    example([job(flags=LOAD | SAVE, source=(0, 1))], position=135),
    example([job(flags=LOAD, sink=(0, 1))], position=136, squeezing=1),
    example([job(0, 0, LOAD | SAVE, opcode=uapi.PERMUTE)]),
    example([job(1, 1, 0, (0, 64), (0, 1632), opcode=uapi.KEM)] * 2),
    example([job(6, 2, 0, (0, 32), (0, 1568), opcode=uapi.KEM)]),
    example([job(5, 3, 0, (0, 1088), opcode=uapi.KEM)]),
    example([job(7, 1, 0, (0, 32), (0, 2560), opcode=uapi.SIGNATURE)]),
    example([job(8, 4, 0, (0, 96), (0, 3309), opcode=uapi.SIGNATURE)]),
    example([job(9, 5, 0, (0, 4095), opcode=uapi.SIGNATURE)]),
    example([job(14, 9, 0, (0, 576), (0, 480), opcode=uapi.SIGNATURE)]),
    example([job(11, 13, 0, (0, n), (0, 16), opcode=uapi.SIGNATURE) for n in (704, 688)]),
    example([job(source=(0, 128), sink=(0, 128), repeat=127)], area=1, count=8),
    example([job(source=(AREA_HALF - 48, 3), sink=(AREA_HALF - 512, 17), repeat=15)] * 8, area=1),
    example([job(8, source=(0, 4048), sink=(AREA_HALF - 32, 32))], area=1),
]


@pytest.mark.parametrize("runs", [200_000, pytest.param(10_000_000, marks=pytest.mark.stress)])
def test_the_checks_accept_just_what_the_interface_allows(runs):
    # The kinds' known answers need a device, and are never called here.
    link = ["-no-pie", "-Wl,--unresolved-symbols=ignore-in-object-files"]
    sources = ["driver/batch/check.c", "driver/kinds/*.c", "driver/signature/job.c"]
    program = fuzzing.build("batch_checks", sources, link)
    output = fuzzing.run(program, runs, max_length=256 + 8 * 48, examples=EXAMPLES)
    batch, jobs, state, area = (
        list(map(int, line.split())) for line in re.findall(r"verdicts (.*)", output)
    )
    # Each check has given each of its verdicts many times.
    assert min(*batch, *jobs, *state[:2], *area) > 100
