# SPDX-License-Identifier: MIT
"""Works out what each instruction must wait for, so that overlapping units give the same result as
running the program a line at a time.

The hardware counts the instructions that each unit has been given and has finished. An instruction
has a wait for each unit, which is a distance: it may start once that unit has finished everything
that comes before it in the program, but for that many.

The sequencer lets every unit finish before it jumps. So nothing that came before a jump can be
waited for in vain, and waits that are right for a straight line are right for any course.
"""

from collections.abc import Hashable, Sequence

from hw.microcode import isa
from hw.microcode.encoding import operands_of
from hw.microcode.isa import QUEUED_UNITS, Bytes, Flag, Instruction, Slot

LONGEST_DISTANCE = (1 << isa.DISTANCE_BITS) - 1
# The hardware compares counts by the sign of their difference.
MOST_INSTRUCTIONS = (1 << isa.COUNT_BITS - 1) - LONGEST_DISTANCE - 1

# The byte memory has one write port and no arbiter, so its writers take turns.
_WRITE_PORT = "the byte memory's write port"
# The trees need the Keccak core, and the absorber's read port, to themselves.
_CORE = "the Keccak core"


def waits(program: Sequence[Instruction]) -> list[tuple[int, ...]]:
    """For each instruction, its distance for each queued unit."""
    reads = [_reads(instruction) for instruction in program]
    writes = [_writes(instruction) for instruction in program]

    def must_follow(later: int, earlier: int) -> bool:
        streamed = isinstance(program[earlier], isa.Load) and _follows_input(program[later])
        return bool(
            writes[later] & (reads[earlier] | writes[earlier])
            or (reads[later] & writes[earlier] and not streamed)
        )

    def distance(position: int, unit: isa.Unit) -> int:
        if unit is program[position].unit:
            return LONGEST_DISTANCE
        before = [n for n in reversed(range(position)) if program[n].unit is unit]
        nearest = enumerate(before[:LONGEST_DISTANCE])
        return next((d for d, n in nearest if must_follow(position, n)), LONGEST_DISTANCE)

    for unit in QUEUED_UNITS:
        if sum(instruction.unit is unit for instruction in program) > MOST_INSTRUCTIONS:
            raise ValueError(f"the {unit.name} unit has over {MOST_INSTRUCTIONS} instructions")
    return [tuple(distance(n, unit) for unit in QUEUED_UNITS) for n in range(len(program))]


def _follows_input(instruction: Instruction) -> bool:
    """Whether the hardware holds it back by words, so that it need not wait for the whole input."""
    if isinstance(instruction, isa.Absorb):
        return not instruction.tail
    return instruction.unit in (isa.Unit.ABSORBER, isa.Unit.SAMPLER)


def _reads(instruction: Instruction) -> set[Hashable]:
    found = _places(instruction, written=False)
    if isinstance(instruction, isa.Store | isa.Select | isa.Verdict):
        found.update(Flag)
    if instruction.unit in (isa.Unit.ABSORBER, isa.Unit.SAMPLER):
        found.add(_CORE)
    return found


def _writes(instruction: Instruction) -> set[Hashable]:
    found = _places(instruction, written=True)
    if any(isinstance(place, int) for place in found):
        found.add(_WRITE_PORT)
    if instruction.unit is isa.Unit.TREES:
        found.add(_CORE)
    return found | implied_flags(instruction)


def implied_flags(instruction: Instruction) -> set[Flag]:
    """Those that it may set without naming them."""
    match instruction:
        case isa.Unpack(check=True) | isa.UnpackSigned():
            return {Flag.BAD_KEY}
        case isa.Check() | isa.MakeHints() | isa.UnpackHints():
            return {Flag.REJECTED}
    return set()


def _places(instruction: Instruction, *, written: bool) -> set[Hashable]:
    """The slots, flags and addresses of cells among the operands that it writes, or reads."""
    found: set[Hashable] = set()
    for operand in operands_of(type(instruction)):
        value = getattr(instruction, operand.name)
        if operand.written == written and isinstance(value, Bytes):
            found.update(range(value.start, value.end, isa.CELL_BYTES))
        if operand.written == written and isinstance(value, Slot | Flag):
            found.add(value)
    return found
