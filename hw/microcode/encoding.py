# SPDX-License-Identifier: MIT
"""How instructions become words of the ROM. The layout is derived from isa.py.

From the top, a word has the unit, a wait for each queued unit, and a body. The body ends in the
opcode. Above that it has a field for each operand of any of the unit's instructions, so that the
RTL needs no multiplexer to find one.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from enum import Enum
from functools import cache
from typing import Annotated, Any, get_args, get_origin

from hw.microcode import isa
from hw.microcode.isa import Bytes, Instruction, Sampled, Slot, Table, Unit

CELL_BITS = (isa.MEMORY_BYTES // isa.CELL_BYTES - 1).bit_length()
SLOT_BITS = (isa.SLOTS - 1).bit_length()
TABLE_BITS = 8
SUFFIX_BYTES = 2
UNIT_BITS = (len(Unit) - 1).bit_length()


@dataclass(frozen=True)
class Field:
    verilog_type: str
    bits: int


@dataclass(frozen=True)
class Operand:
    name: str
    type: Any  # A class, or a union of a class and None.
    field: Field
    written: bool
    allowed: tuple[int, ...]


_FIELDS = {
    Bytes: Field("cells_t", 2 * CELL_BITS),
    Slot: Field("slot_t", 2 + SLOT_BITS),
    Table: Field("table_t", TABLE_BITS),
    bytes: Field("suffix_t", 2 + 8 * SUFFIX_BYTES),
    bool: Field("logic", 1),
}


def mnemonic(kind: type[Instruction]) -> str:
    return re.sub(r"(?<=.)([A-Z])", r"_\1", kind.__name__).lower()


def enum_bits(kind: type[Enum]) -> int:
    return (len(kind) - 1).bit_length()


def instructions_of(unit: Unit) -> list[type[Instruction]]:
    """In the order of their opcodes."""
    return [kind for kind in isa.INSTRUCTIONS if kind.unit is unit]


def operands_of(kind: type[Instruction]) -> tuple[Operand, ...]:
    return _OPERANDS[kind]


def _operand(name: str, annotation: Any) -> Operand:
    base, *marks = get_args(annotation) if get_origin(annotation) is Annotated else (annotation,)
    if base is int:
        (width,) = marks
        field = Field(f"logic [{width.count - 1}:0]", width.count)
        return Operand(name, base, field, False, width.allowed)
    required = (get_args(base) or (base,))[0]
    if issubclass(required, Enum):
        field = Field(f"{required.__name__.lower()}_e", enum_bits(required))
    else:
        field = next(found for kind, found in _FIELDS.items() if issubclass(required, kind))
    return Operand(name, base, field, isa.WRITTEN in marks, ())


_OPERANDS = {
    kind: tuple(_operand(member.name, member.type) for member in fields(kind))
    for kind in isa.INSTRUCTIONS
}


@cache
def body_fields(unit: Unit) -> dict[str, Field]:
    """From the lowest bits up."""
    found = {"op": Field(f"{unit.name.lower()}_op_e", isa.OPCODE_BITS)}
    for kind in instructions_of(unit):
        for operand in operands_of(kind):
            if found.setdefault(operand.name, operand.field) != operand.field:
                raise TypeError(f"the {unit.name} unit has two kinds of operand {operand.name}")
    return found


BODY_BITS = max(sum(field.bits for field in body_fields(unit).values()) for unit in Unit)
WORD_BITS = UNIT_BITS + len(isa.QUEUED_UNITS) * isa.DISTANCE_BITS + BODY_BITS


def encode(instruction: Instruction, waits: Sequence[int], tables: Mapping[Table, int]) -> int:
    """`tables` gives the block at which each table starts in the lanes' ROM."""
    kind, unit = type(instruction), instruction.unit
    values = {name: _number(value, tables) for name, value in vars(instruction).items()}
    values["op"] = instructions_of(unit).index(kind)
    body = _joined([(values.get(name, 0), field.bits) for name, field in body_fields(unit).items()])
    distances = [(distance, isa.DISTANCE_BITS) for distance in waits]
    return _joined([(body, BODY_BITS), *distances, (unit, UNIT_BITS)])


def _number(value: object, tables: Mapping[Table, int]) -> int:
    match value:
        case None:
            return 0
        case Bytes(start, length):
            return _joined([(size // isa.CELL_BYTES, CELL_BITS) for size in (start, length)])
        case Slot(number):
            return _joined([(number, SLOT_BITS), (isinstance(value, Sampled), 1), (True, 1)])
        case Table():
            return tables[value]
        case bytes():
            return _joined([(int.from_bytes(value, "little"), 8 * SUFFIX_BYTES), (len(value), 2)])
        case Enum():
            return list(type(value)).index(value)
        case int():
            return value
    raise TypeError(f"{value!r} is no operand")


def _joined(parts: Sequence[tuple[int, int]]) -> int:
    """Values and their widths, the first lowest, as one number."""
    number = 0
    for value, bits in reversed(parts):
        if not 0 <= value < 1 << bits:
            raise ValueError(f"{value} does not fit in {bits} bits")
        number = number << bits | value
    return number


def listing(instruction: Instruction) -> str:
    """The instruction as a line of text, such as `ntt w2, s0, forward, layers=7`."""
    operands = [_text(name, value) for name, value in vars(instruction).items() if value]
    return f"{mnemonic(type(instruction))} {', '.join(operands)}".strip()


def _text(name: str, value: object) -> str:
    match value:
        case Bytes():
            return f"[{value.start}:{value.end}]"
        case Slot(number):
            return f"{'s' if isinstance(value, Sampled) else 'w'}{number}"
        case Table() | Enum():
            return value.name
        case bytes():
            return f"{name}={value.hex()}"
        case True:
            return name
    return f"{name}={value}"
