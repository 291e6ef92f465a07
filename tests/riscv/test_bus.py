# SPDX-License-Identifier: MIT
"""The accelerator on the RISC-V system's bus, through its driver and through its registers."""

import hashlib
import random
import struct

import pytest

from riscv.papers import firmware, system
from tests.support.fips202 import FUNCTIONS

MODE, START, DATA, END, ABORT = range(0, 20, 4)
LOAD, FINISH, SQUEEZING, SAVE = (1 << bit for bit in range(24, 28))
SHA3_256 = 0x0688


@pytest.mark.parametrize("stalls", [False, True], ids=["no wait states", "wait states"])
def test_the_driver_gives_hashlibs_output_whole_and_in_pieces_at_any_alignment(stalls):
    rng, requests, expected, least = random.Random(stalls), [], b"", 0
    for function in FUNCTIONS:
        rate, pad = function.rate, 0x06 if function.digest_size else 0x1F
        edges = [0, 1, 3, 4, 5, rate - 1, rate, rate + 1, 2 * rate - 1, 2 * rate, 3 * rate]
        for length in edges + [rng.randrange(3 * rate) for _ in range(5)]:
            message, size = rng.randbytes(length), function.digest_size or rng.choice(edges[1:])
            cuts = (rng.choice([cut for cut in edges if cut <= whole]) for whole in (length, size))
            fields = (length, next(cuts), rng.randrange(4), size, next(cuts), rng.randrange(4))
            requests.append(struct.pack("<7I", pad << 8 | rate, *fields) + message)
            expected += 2 * (function.digest(message, size) + b"\0")
            least += 2 * function.permutations(length, size)
    given = struct.pack("<I", len(requests)) + b"".join(requests)
    outcome = system.run(firmware.check("hashes"), given, stalls=stalls)
    assert outcome.output == expected
    assert outcome.spans[0].bus_permutations == least


def write(offset, value=0, fails=False):
    return struct.pack("<3I", offset, 1, value), struct.pack("<2I", fails, 0)


def read(offset, gives=bytes(4), fails=False):
    return struct.pack("<3I", offset, 0, 0), struct.pack("<I", fails) + gives


def test_an_access_out_of_turn_is_a_bus_error_that_changes_nothing_and_never_hangs():
    digest = hashlib.sha3_256(b"abcd").digest()
    bad_modes = (0, 0x0687, 0x06B0, SHA3_256 | 1 << 16, SHA3_256 | LOAD | 136 << 16)
    bad_modes = [mode | FINISH for mode in bad_modes] + [SHA3_256, SHA3_256 | SQUEEZING]
    bad_modes.append(SHA3_256 | LOAD | SQUEEZING | FINISH)
    accesses = [
        *(read(offset, fails=True) for offset in range(0, 32, 4)),
        *(write(offset, fails=True) for offset in (DATA, END, 20)),
        *(step for mode in bad_modes for step in (write(MODE, mode), write(START, 32, True))),
        # A state that is cut short, and input for a sponge that is squeezing.
        *(write(MODE, SHA3_256 | LOAD | SQUEEZING), write(START, 4), write(DATA)),
        *(write(END, fails=True), *[write(DATA)] * 49, write(DATA, fails=True), write(ABORT)),
        # A job that is abandoned with its output due.
        *(write(MODE, SHA3_256 | FINISH | SAVE), write(START, 32), write(END), write(ABORT)),
        *(write(MODE, SHA3_256 | FINISH), write(START, 1 << 24, fails=True), write(START, 32)),
        *(write(DATA, 0x64636261), read(DATA, fails=True), write(MODE, fails=True), write(END)),
        *(write(offset, 32, fails=True) for offset in (MODE, START, DATA, END)),
        *(read(DATA, digest[at : at + 4]) for at in range(0, 32, 4)),
        read(DATA, fails=True),
    ]
    given, expected = map(b"".join, zip(*accesses, strict=True))
    outcome = system.run(firmware.check("accesses"), struct.pack("<I", len(accesses)) + given)
    assert outcome.output.hex(" ", 8).split() == expected.hex(" ", 8).split()
