# SPDX-License-Identifier: MIT
"""Collects a program's instructions, checks their operands, and places its polynomials in slots."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import accumulate, count
from typing import Any

from hw.microcode import isa
from hw.microcode.encoding import SUFFIX_BYTES, listing, operands_of
from hw.microcode.isa import Bytes, Instruction, Sampled, Slot, Work
from hw.microcode.rounding import reciprocal_of

# A program spreads over this many slots of each memory, or as many as it needs, before it uses one
# again. Fewer would make units wait for each other. More would lengthen the wipe, which covers
# every slot that was used.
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

    def load(self, *lengths: int, output_length: int, tail: bool = False) -> list[Bytes]:
        """The parts of the job's input, and the tail's room. It must come before any `reserve`."""
        parts = self.reserve(*lengths, *[isa.TAIL_BYTES] * tail)
        self.add(isa.Load(parts[0].through(parts[-1]), output_length, tail))
        return parts

    def hash_to(self, digest: Bytes, function: isa.Function, *message: Bytes) -> None:
        self.add(*(isa.Absorb(function, part, more=True) for part in message[:-1]))
        self.add(isa.Absorb(function, message[-1]), isa.Squeeze(digest))

    def set_modulus(self, q: int) -> None:
        if q % 256 != 1:
            raise ValueError(f"the modulus {q} is not 1 modulo 256")
        self.add(isa.Set(isa.Register.MODULUS, q))
        self.add(isa.Set(isa.Register.INVERSE, pow(q, -1, isa.MONTGOMERY_R)))
        # Only a program with a modulus of 12 bits can `compress`.
        if q.bit_length() == max(isa.PACKER_WIDTHS):
            self.add(isa.Set(isa.Register.RECIPROCAL, (1 << isa.RECIPROCAL_SHIFT) // q))

    def set_splitting(self, step: int, steps: int) -> None:
        self.add(isa.Set(isa.Register.STEP, step), isa.Set(isa.Register.STEPS, steps))
        self.add(isa.Set(isa.Register.RECIPROCAL, reciprocal_of(step)))

    @contextmanager
    def unless_rejected(self) -> Iterator[None]:
        with self._skipped(unconditional=False):
            yield

    @contextmanager
    def attempts(self, *, again: Callable[[], None]) -> Iterator[None]:
        """Repeats the block while it ends rejected. `again` begins each attempt but the first."""
        with self._skipped(unconditional=True):
            start = len(self._instructions)
            again()
        yield
        self.add(isa.Retry(len(self._instructions) + 1 - start))

    @contextmanager
    def _skipped(self, *, unconditional: bool) -> Iterator[None]:
        place = len(self._instructions)
        self.add(isa.Skip(0))
        yield
        self._instructions[place] = isa.Skip(len(self._instructions) - place - 1, unconditional)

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
        case isa.Load(whole) if whole.start:
            return "the input must start at byte 0"
        case isa.Compare(_, a, b) | isa.Select(a, b) if a.length != b.length:
            return "the two ranges must have one length"
        case isa.Absorb(_, _, suffix) if len(suffix) > SUFFIX_BYTES:
            return f"a suffix has at most {SUFFIX_BYTES} bytes"
        case isa.Scale(_, Sampled(), _, Sampled()):
            return "the sampled slots have only one read port"
        case isa.Multiply(_, Work(), _, Work()):
            return "the work slots have only two read ports"
        case isa.MultiplyCrossed(target, _, _, addend) if target == addend:
            return "it would overwrite half of its addend before it read it"
        case isa.UnpackReversed(_, source) if source.length not in (1024, 2048):
            return "the source must have 512 or 1,024 fields"
        case isa.Trim(_, _, bits, limit) if not bits <= limit <= max(isa.TRIMMER_WIDTHS):
            return f"limit must be from {bits} to {max(isa.TRIMMER_WIDTHS)}"
        case (
            isa.Unpack(_, packed, bits, _)
            | isa.Decompress(_, packed, bits)
            | isa.Pack(packed, _, bits, _)
            | isa.Compress(packed, _, bits)
            | isa.Decode(_, packed, bits)
            | isa.Encode(packed, bits)
            | isa.EncodeHigh(packed, bits)
            | isa.MakeHints(packed, bits=bits)
            | isa.Noise(_, packed, bits)
            | isa.UnpackSigned(_, packed, bits=bits)
            | isa.UnpackDistance(_, packed, bits=bits)
            | isa.Trim(packed, _, bits)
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


def _lifetimes(program: list[Instruction]) -> dict[Slot, tuple[int, int]]:
    """Each polynomial's first and last use. One from before a loop lasts until the loop ends."""
    found: dict[Slot, tuple[int, int]] = {}
    for position, instruction in enumerate(program):
        for name in _slots(instruction).values():
            found[name] = found.get(name, (position,))[0], position
        if isinstance(instruction, isa.Retry):
            start = position + 1 - instruction.distance
            found |= {name: (a, position) for name, (a, b) in found.items() if a < start <= b}
    return found


def _most_at_once(lifetimes: dict[Slot, tuple[int, int]], kind: type[Slot]) -> int:
    spans = [span for name, span in lifetimes.items() if isinstance(name, kind)]
    changes = sorted([(first, 1) for first, _ in spans] + [(last + 1, -1) for _, last in spans])
    return max(accumulate((change for _, change in changes), initial=0))


def _placed(program: list[Instruction]) -> list[Instruction]:
    """Give each polynomial the slot that has been free the longest, until its last use."""
    lifetimes = _lifetimes(program)
    unused = {Sampled: deque(range(isa.SLOTS)), Work: deque(range(isa.SCRATCH_SLOTS, isa.SLOTS))}
    spread = {k: max(_SPREAD, free[0] + _most_at_once(lifetimes, k)) for k, free in unused.items()}
    freed: dict[type[Slot], deque[int]] = {Sampled: deque(), Work: deque()}
    places: dict[Slot, Slot] = {}

    def take(kind: type[Slot]) -> Slot:
        if freed[kind] and not (unused[kind] and unused[kind][0] < spread[kind]):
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
        for name, (_, last) in lifetimes.items():
            if last == position:
                freed[type(name)].append(places[name].number)
    return placed
