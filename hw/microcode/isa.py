# SPDX-License-Identifier: MIT
"""The one definition of the post-quantum engine's instruction set.

An instruction is a class: its fields are its operands, and its docstring is its entry in the
manual. The assembler, the RTL's package and the manual's page are all derived from this file.
After a change, run `python -m hw.microcode`.
"""

from dataclasses import dataclass
from enum import Enum, IntEnum
from itertools import accumulate, pairwise
from typing import Annotated, ClassVar

COEFFICIENTS = 256  # In a slot.
COEFFICIENT_BITS = 24
MONTGOMERY_R = 1 << COEFFICIENT_BITS  # Every product in the lanes is divided by this, modulo q.
RECIPROCAL_SHIFT = 35  # Compression multiplies by 2**35 // q, and so needs no division.

SLOTS = 64  # In each of the two slot memories.
SCRATCH_SLOTS = 2  # The first work slots, which hold a transform between its layers.
MEMORY_BYTES = 16384
CELL_BYTES = 16  # The byte memory's addresses and lengths are multiples of this.
TABLE_BLOCK = 128  # Every table's length is a multiple of this many constants.

OPCODE_BITS = 3  # Each unit numbers its own instructions.
DISTANCE_BITS = 5  # Of a wait: see scoreboard.py.
COUNT_BITS = 10  # Of the scoreboard's counts of instructions.

# Each width costs an input on the multiplexers that cut bytes into fields, or join them.
SAMPLER_WIDTHS = (1, 4, 5, 6, 10, 11, 12)
PACKER_WIDTHS = (1, 4, 5, 10, 11, 12)


class Unit(IntEnum):
    """Each but the sequencer has a queue, and runs its own instructions in order."""

    STREAMS = 0
    ABSORBER = 1
    SAMPLER = 2
    LANES = 3
    PACKER = 4
    SEQUENCER = 5


QUEUED_UNITS = tuple(unit for unit in Unit if unit is not Unit.SEQUENCER)


class Function(Enum):
    """A function of FIPS 202, as its rate in bytes and its padding's first byte."""

    SHA3_256 = (136, 0x06)
    SHA3_512 = (72, 0x06)
    SHAKE128 = (168, 0x1F)
    SHAKE256 = (136, 0x1F)


class Register(Enum):
    MODULUS = "q, which must be 1 modulo 256"
    INVERSE = "1 / q modulo R"
    RECIPROCAL = f"2^{RECIPROCAL_SHIFT} / q, rounded down"


class Flag(Enum):
    BAD_KEY = "An input check failed. It is public: it zeroes the output and sets the verdict"
    DIFFERS = "A secret, which only `select` reads"


@dataclass(frozen=True)
class Bytes:
    """A range of the byte memory."""

    start: int
    length: int

    @property
    def end(self) -> int:
        return self.start + self.length

    def split(self, *lengths: int) -> list["Bytes"]:
        """Consecutive parts with these lengths, which must add up to the whole."""
        if sum(lengths) != self.length:
            raise ValueError(f"{lengths} do not add up to {self.length} bytes")
        bounds = accumulate(lengths, initial=self.start)
        return [Bytes(start, end - start) for start, end in pairwise(bounds)]

    def through(self, last: "Bytes") -> "Bytes":
        """Everything from the start of this range to the end of a later one."""
        return Bytes(self.start, last.end - self.start)


@dataclass(frozen=True)
class Slot:
    """A place for one polynomial."""

    number: int


class Sampled(Slot):
    """A slot that the sampler writes and the lanes read."""


class Work(Slot):
    """A slot that the lanes write, and that they and the packer read."""


@dataclass(frozen=True)
class Table:
    """Constants in the lanes' ROM."""

    name: str
    values: tuple[int, ...]


@dataclass(frozen=True)
class Bits:
    """Marks a number with the width of its field, and with the only values allowed, if few are."""

    count: int
    allowed: tuple[int, ...] = ()


# Marks an operand that the instruction writes. It reads all others.
WRITTEN = "written"

SamplerWidth = Annotated[int, Bits(5, SAMPLER_WIDTHS)]
Layers = Annotated[int, Bits(4, tuple(range(1, 9)))]


@dataclass(frozen=True)
class Instruction:
    unit: ClassVar[Unit]


@dataclass(frozen=True)
class Load(Instruction):
    """Copy the job's whole input to `whole`, which starts at byte 0. Refuse the job unless the
    input has exactly that length and `out_len` is `output_length`. Other units read each word as
    soon as it has arrived."""

    unit = Unit.STREAMS
    whole: Annotated[Bytes, WRITTEN]
    output_length: Annotated[int, Bits(16)]


@dataclass(frozen=True)
class Compare(Instruction):
    """Set `flag` if `first` and `second` differ, in the same time either way."""

    unit = Unit.STREAMS
    flag: Annotated[Flag, WRITTEN]
    first: Bytes
    second: Bytes


@dataclass(frozen=True)
class Store(Instruction):
    """Append `first` to the job's output, or as many zeros if `BAD_KEY` is set."""

    unit = Unit.STREAMS
    first: Bytes


@dataclass(frozen=True)
class Select(Instruction):
    """Read both ranges, and `store` `second` if `DIFFERS` is set, or else `first`."""

    unit = Unit.STREAMS
    first: Bytes
    second: Bytes


@dataclass(frozen=True)
class Verdict(Instruction):
    """End the output with the verdict byte."""

    unit = Unit.STREAMS


@dataclass(frozen=True)
class Absorb(Instruction):
    """Hash `source` and then `suffix`, which is up to two bytes. With `more`, the next `absorb`
    continues the message. One `squeeze`, `uniform` or `binomial` must take the hash's output before
    another message begins."""

    unit = Unit.ABSORBER
    hash: Function
    source: Bytes
    suffix: bytes = b""
    more: bool = False


@dataclass(frozen=True)
class Squeeze(Instruction):
    """Fill `digest` with the hash's output."""

    unit = Unit.SAMPLER
    digest: Annotated[Bytes, WRITTEN]


@dataclass(frozen=True)
class Uniform(Instruction):
    """Cut the hash's output into fields, and keep those below q until the slot is full, however
    many blocks that takes (FIPS 203, algorithm 7). No other instruction's time depends on data."""

    unit = Unit.SAMPLER
    target: Annotated[Sampled, WRITTEN]
    bits: SamplerWidth


@dataclass(frozen=True)
class Binomial(Instruction):
    """Cut the hash's output into fields of 4 or 6 bits. A coefficient is the number of ones in its
    field's low half less that in its high half, modulo q (FIPS 203, algorithm 8)."""

    unit = Unit.SAMPLER
    target: Annotated[Sampled, WRITTEN]
    bits: Annotated[int, Bits(5, (4, 6))]


@dataclass(frozen=True)
class Unpack(Instruction):
    """Cut `source` into fields, which are the coefficients (FIPS 203, algorithm 6). With `check`,
    one of q or more sets `BAD_KEY`. Such a value is not reduced here, so the slot may only be
    multiplied, which reduces it."""

    unit = Unit.SAMPLER
    target: Annotated[Sampled, WRITTEN]
    source: Bytes
    bits: SamplerWidth
    check: bool = False


@dataclass(frozen=True)
class Decompress(Instruction):
    """Cut `source` into fields, multiply each by q / 2^`bits` and round it (FIPS 203, equation
    4.8). q must be below 2^12."""

    unit = Unit.SAMPLER
    target: Annotated[Sampled, WRITTEN]
    source: Bytes
    bits: SamplerWidth


@dataclass(frozen=True)
class Ntt(Instruction):
    """In each layer, for each i below 128, take a = x[i] and b = x[128 + i] and the table's next
    constant w. Then x[2i] becomes a + b w / R, and x[2i + 1] becomes a - b w / R. Seven layers
    leave a polynomial in split order: its even coefficients, and then its odd ones."""

    unit = Unit.LANES
    target: Annotated[Work, WRITTEN]
    source: Slot
    constants: Table
    layers: Layers


@dataclass(frozen=True)
class InverseNtt(Instruction):
    """As `ntt`, but from x[2i] and x[2i + 1] to x[i] and x[128 + i]. Seven layers take split order
    back to the natural one. A `scale` must follow to finish the inverse transform."""

    unit = Unit.LANES
    target: Annotated[Work, WRITTEN]
    source: Slot
    constants: Table
    layers: Layers


@dataclass(frozen=True)
class Scale(Instruction):
    """`target`[i] = `addend`[i] + `source`[i] `constants`[i] / R. The addend may be left out. At
    most one of the two may be a sampled slot."""

    unit = Unit.LANES
    target: Annotated[Work, WRITTEN]
    source: Slot
    constants: Table
    addend: Slot | None = None


@dataclass(frozen=True)
class ScaleOdd(Instruction):
    """`target`[128 + i] = `source`[128 + i] `constants`[i] / R, for i below 128. In split order
    those are the odd coefficients."""

    unit = Unit.LANES
    target: Annotated[Work, WRITTEN]
    source: Slot
    constants: Table


@dataclass(frozen=True)
class BaseMultiply(Instruction):
    """`target` = `addend` + `source` `factor` / R, pair by pair (FIPS 203, algorithms 11 and 12).
    `twisted` is the `scale_odd` of `factor` by the pairs' roots. The work slots are in split
    order. q must be below 2^12."""

    unit = Unit.LANES
    target: Annotated[Work, WRITTEN]
    source: Sampled
    factor: Work
    twisted: Work
    addend: Work | None = None


@dataclass(frozen=True)
class Pack(Instruction):
    """Join the coefficients into bytes, 12 bits each (FIPS 203, algorithm 5). `split` says that the
    slot is in split order. The bytes never are."""

    unit = Unit.PACKER
    target: Annotated[Bytes, WRITTEN]
    source: Work
    bits: Annotated[int, Bits(5, PACKER_WIDTHS[-1:])]
    split: bool = False


@dataclass(frozen=True)
class Compress(Instruction):
    """Multiply each coefficient by 2^`bits` / q, round it (FIPS 203, equation 4.7), and join the
    results' low `bits` bits into bytes. q must be below 2^12."""

    unit = Unit.PACKER
    target: Annotated[Bytes, WRITTEN]
    source: Work
    bits: Annotated[int, Bits(5, PACKER_WIDTHS[:-1])]


@dataclass(frozen=True)
class Set(Instruction):
    """Wait for every unit to finish, and then give a register a value."""

    unit = Unit.SEQUENCER
    name: Register
    value: Annotated[int, Bits(COEFFICIENT_BITS)]


@dataclass(frozen=True)
class End(Instruction):
    """Wait for every unit to finish, and then end the job, which wipes the engine."""

    unit = Unit.SEQUENCER


INSTRUCTIONS = tuple(Instruction.__subclasses__())
