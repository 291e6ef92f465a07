# SPDX-License-Identifier: MIT
"""The three Keccak instructions, on a real CV32E40X: killed, refused and interrupted."""

import hashlib
import random
import struct

import pytest

from riscv.papers import firmware, system

RATE, ILLEGAL_INSTRUCTION = 168, 2
# SHAKE128's state once it has absorbed nothing. Each permutation gives a block of its output.
PADDED = (b"\x1f" + bytes(RATE - 2) + b"\x80").ljust(200, b"\0")


def block(number):
    return hashlib.shake_128().digest(number * RATE)[-RATE:]


def permuted(count, first_alarm=0, handler_permutes=False, **options):
    given = PADDED + struct.pack("<3I", count, first_alarm, handler_permutes)
    return system.run(firmware.check("permutations"), given, **options)


def test_a_permutation_is_right_and_takes_at_most_the_papers_553_cycles():
    outcome = permuted(3)
    assert outcome.output[:RATE] == block(3)
    assert [span.coprocessor_permutations for span in outcome.spans[::2]] == [1, 1, 1]
    assert max(span.cycles for span in outcome.spans[::2]) <= 553
    assert outcome.killed == 0


@pytest.mark.parametrize("stalls", [False, True], ids=["no wait states", "wait states"])
@pytest.mark.parametrize("handler_permutes", [False, True], ids=["idle handler", "busy handler"])
def test_an_interrupt_at_any_cycle_of_a_permutation_changes_nothing(handler_permutes, stalls):
    count = 400
    outcome = permuted(count, 1, handler_permutes, stalls=stalls)
    main, handlers, interrupts = struct.unpack("<200s200sI", outcome.output)
    assert (main[:RATE], interrupts) == (block(count), count)
    assert handlers[:RATE] == (block(count) if handler_permutes else PADDED[:RATE])
    assert outcome.killed > 0
    # The last interrupt comes after the last mark.
    counted = sum(span.coprocessor_permutations for span in outcome.spans)
    assert counted == count + handler_permutes * (count - 1)


def test_a_killed_or_refused_instruction_changes_neither_the_state_nor_a_register():
    state = random.Random(1).randbytes(200)
    outcome = system.run(firmware.check("killed"), state)
    assert outcome.output == state + struct.pack("<I", 0x600D) + bytes([ILLEGAL_INSTRUCTION] * 8)
    # The fifth is the store that follows the last refusal, and that then runs again.
    assert (outcome.killed, outcome.spans[0].coprocessor_permutations) == (5, 0)
