# SPDX-License-Identifier: MIT
"""Collects a program's instructions, checks their operands, and places its polynomials in slots."""

from collections import deque
from dataclasses import replace
from itertools import count
from typing import Any

from hw.microcode import isa
from hw.microcode.encoding import SUFFIX_BYTES, listing, operands_of
from hw.microcode.isa import Bytes, Instruction, Sampled, Slot, Work

# A program spreads over this many slots of each memory before it uses one again. Fewer would make
# units wait for each other. More would lengthen the wipe, which covers every slot that was used.
_SPREAD = 12


class Program:
    """A program being written. Its polynomials have no limit, and get slots when it is finished."""

    def __init__(self) -> None:
        self._instructions: list[Instruction] = []
        self._numbers = count()
        self._bytes_used = 0

    def add(self, *instructions: Instruction) -> None:
        for instruction in instructions:
            if problem := _problem(instruction):
                raise ValueError(f"{listing(instruction)}: {problem}")
            self._instructions.append(instruction)

    def sampled(self) -> Sampled:
        return Sampled(next(self._numbers))

    def work(self) -> Work:
        return Work(next(self._numbers))

    def reserve(self, *lengths: int) -> list[Bytes]:
        """Consecutive ranges of the byte memory, which follow those reserved before."""
        whole = Bytes(self._bytes_used, sum(lengths))
        self._bytes_used = whole.end
        return whole.split(*lengths)

    def load(self, *lengths: int, output_length: int) -> list[Bytes]:
        """The parts of the job's input. It must come before any `reserve`."""
        parts = self.reserve(*lengths)
        self.add(isa.Load(parts[0].through(parts[-1]), output_length))
        return parts

    def set_modulus(self, q: int) -> None:
        if q % 256 != 1:
            raise ValueError(f"the modulus {q} is not 1 modulo 256")
        self.add(isa.Set(isa.Register.MODULUS, q))
        self.add(isa.Set(isa.Register.INVERSE, pow(q, -1, isa.MONTGOMERY_R)))
        # A small modulus's reciprocal would not fit, so a program with one cannot `compress`.
        if (reciprocal := (1 << isa.RECIPROCAL_SHIFT) // q) < 1 << isa.COEFFICIENT_BITS:
            self.add(isa.Set(isa.Register.RECIPROCAL, reciprocal))

    def finished(self) -> list[Instruction]:
        return _placed([*self._instructions, isa.End()])


def _problem(instruction: Instruction) -> str | None:
    """Why the hardware cannot run it."""
    for operand in operands_of(type(instruction)):
        value = getattr(instruction, operand.name)
        if not isinstance(value, operand.type):
            return f"{operand.name} cannot be {value!r}"
        if operand.allowed and value not in operand.allowed:
            return f"{operand.name} must be one of {operand.allowed}"
        if isinstance(value, Bytes):
            if value.start % isa.CELL_BYTES or value.length % isa.CELL_BYTES or not value.length:
                return f"{operand.name} must be one or more whole cells of {isa.CELL_BYTES} bytes"
            if value.end > isa.MEMORY_BYTES:
                return f"{operand.name} ends beyond the memory's {isa.MEMORY_BYTES} bytes"

    match instruction:
        case isa.Load(whole, _) if whole.start:
            return "the input must start at byte 0"
        case isa.Compare(_, a, b) | isa.Select(a, b) if a.length != b.length:
            return "the two ranges must have one length"
        case isa.Absorb(_, _, suffix, _) if len(suffix) > SUFFIX_BYTES:
            return f"a suffix has at most {SUFFIX_BYTES} bytes"
        case isa.Scale(_, Sampled(), _, Sampled()):
            return "the sampled slots have only one read port"
        case (
            isa.Unpack(_, packed, bits, _)
            | isa.Decompress(_, packed, bits)
            | isa.Pack(packed, _, bits, _)
            | isa.Compress(packed, _, bits)
        ) if 8 * packed.length != isa.COEFFICIENTS * bits:
            return f"a polynomial of {bits}-bit fields is not {packed.length} bytes"
    return _table_problem(instruction)


def _table_problem(instruction: Instruction) -> str | None:
    match instruction:
        case isa.Ntt(_, _, table, layers) | isa.InverseNtt(_, _, table, layers):
            needed = layers * isa.TABLE_BLOCK
        case isa.Scale(_, _, table, _):
            needed = isa.COEFFICIENTS
        case isa.ScaleOdd(_, _, table):
            needed = isa.TABLE_BLOCK
        case _:
            return None
    if len(table.values) < needed or len(table.values) % isa.TABLE_BLOCK:
        return f"{table.name} has {len(table.values)} constants, not {needed}"
    return None


def _slots(instruction: Instruction) -> dict[str, Slot]:
    return {name: value for name, value in vars(instruction).items() if isinstance(value, Slot)}


def _placed(program: list[Instruction]) -> list[Instruction]:
    """Give each polynomial the slot that has been free the longest, until its last use."""
    last_use = {name: n for n, step in enumerate(program) for name in _slots(step).values()}
    unused = {Sampled: deque(range(isa.SLOTS)), Work: deque(range(isa.SCRATCH_SLOTS, isa.SLOTS))}
    freed: dict[type[Slot], deque[int]] = {Sampled: deque(), Work: deque()}
    places: dict[Slot, Slot] = {}

    def take(kind: type[Slot]) -> Slot:
        if freed[kind] and not (unused[kind] and unused[kind][0] < _SPREAD):
            return kind(freed[kind].popleft())
        if not unused[kind]:
            raise ValueError(f"the program needs more than {isa.SLOTS} {kind.__name__} slots")
        return kind(unused[kind].popleft())

    placed = []
    for position, instruction in enumerate(program):
        names = _slots(instruction)
        for name in names.values():
            if name not in places:
                places[name] = take(type(name))
        changes: dict[str, Any] = {operand: places[name] for operand, name in names.items()}
        placed.append(replace(instruction, **changes))
        for name in dict.fromkeys(names.values()):
            if last_use[name] == position:
                freed[type(name)].append(places[name].number)
    return placed
