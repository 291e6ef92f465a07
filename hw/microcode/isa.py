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
TAIL_BYTES = 4096  # An input may end in a tail of any length below this.
VERDICT = 1  # The length of the verdict byte, which ends each output.
TABLE_BLOCK = 128  # Every table's length is a multiple of this many constants.

OPCODE_BITS = 4  # Each unit numbers its own instructions.
DISTANCE_BITS = 5  # Of a wait: see scoreboard.py.
COUNT_BITS = 10  # Of the scoreboard's counts of instructions.

# Each width costs an input on the multiplexers that cut bytes into fields, or join them.
SMALL_RING_WIDTHS = (1, 3, 4, 5, 6, 10, 11, 12)
SAMPLER_WIDTHS = (1, 3, 4, 5, 6, 10, 11, 12, 13, 18, 20, 23)
PACKER_WIDTHS = (1, 4, 5, 10, 11, 12)
ROUNDER_WIDTHS = (1, 3, 4, 6, 10, 13, 18, 20)
# Only the builds that have every scheme have these, and the instructions marked `optional`.
OPTIONAL_SAMPLER_WIDTHS = (8, 14, 16)
TRIMMER_WIDTHS = (1, 3, 4, 6, 10, 13, 14, 16)
BOUND_BITS = 20


def whole_cells(length: int) -> int:
    """The length, rounded up."""
    return -(-length // CELL_BYTES) * CELL_BYTES


class Unit(IntEnum):
    """Each but the sequencer has a queue, and runs its own instructions in order."""

    STREAMS = 0
    ABSORBER = 1
    SAMPLER = 2
    LANES = 3
    PACKER = 4
    TREES = 5
    SEQUENCER = 6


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
    RECIPROCAL = (
        f"For `compress`, 2^{RECIPROCAL_SHIFT} / q. For splitting, (2^31 - 1) / `STEP`."
        " Both are rounded down"
    )
    STEP = (
        "Splitting x gives its high part, which is x / `STEP` rounded, halves down, and its low"
        " part, the rest (FIPS 204, algorithms 35 and 36). It is a multiple of 256, from 8,192 up"
    )
    STEPS = "A high part of this value becomes 0, and its low part 1 less"
    VALUE_BYTES = "FIPS 205's n: 16, 24 or 32. A value takes whole cells"


class Flag(Enum):
    BAD_KEY = "An input check failed. It is public: it zeroes the output and sets the verdict"
    DIFFERS = "A secret, which only `select` reads"
    REJECTED = "A signature, or an attempt at one, failed a check. It is public, as `BAD_KEY` is"


class Steps(Enum):
    """Which of its 15 steps a chain takes."""

    ALL = 0
    BELOW_DIGIT = 1
    FROM_DIGIT = 2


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

    def parts(self, count: int) -> list["Bytes"]:
        """So many parts of one length."""
        return self.split(*[self.length // count] * count)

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
RounderWidth = Annotated[int, Bits(5, ROUNDER_WIDTHS)]
Bound = Annotated[int, Bits(BOUND_BITS)]
Count = Annotated[int, Bits(7)]
Quarter = Annotated[int, Bits(2)]
Level = Annotated[int, Bits(4)]
Distance = Annotated[int, Bits(10)]
Layers = Annotated[int, Bits(4, tuple(range(1, 9)))]


@dataclass(frozen=True)
class Instruction:
    unit: ClassVar[Unit]
    optional: ClassVar[bool] = False


@dataclass(frozen=True)
class Load(Instruction):
    """Copy the job's whole input to `whole`, which starts at byte 0. Refuse the job unless the
    input has exactly that length and `out_len` is `output_length`. Other units read each word as
    soon as it has arrived. With `tail`, the last 4,096 bytes of `whole` are room for a tail, which
    may have any shorter length."""

    unit = Unit.STREAMS
    whole: Annotated[Bytes, WRITTEN]
    output_length: Annotated[int, Bits(16)]
    tail: bool = False


@dataclass(frozen=True)
class Compare(Instruction):
    """Set `flag` if `first` and `second` differ, in the same time either way."""

    unit = Unit.STREAMS
    flag: Annotated[Flag, WRITTEN]
    first: Bytes
    second: Bytes


@dataclass(frozen=True)
class Store(Instruction):
    """Append `first` to the job's output, or as many zeros if `BAD_KEY` or `REJECTED` is set."""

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
    """End the output with the verdict byte. `REJECTED` gives `AGAIN` with `again`, and otherwise
    `BAD_SIGNATURE`."""

    unit = Unit.STREAMS
    again: bool = False


@dataclass(frozen=True)
class Absorb(Instruction):
    """Hash `source` and then `suffix`, which is up to two bytes. With `more`, the next `absorb`
    continues the message. One of the sampler's instructions must take the hash's output before
    another message begins. With `counted`, the suffix is the nonce, which then rises by 1. With
    `tail`, `source` is the room for the input's tail, and only the tail is hashed."""

    unit = Unit.ABSORBER
    hash: Function
    source: Bytes
    suffix: bytes = b""
    more: bool = False
    counted: bool = False
    tail: bool = False


@dataclass(frozen=True)
class Control(Instruction):
    """Take the nonce from the first two bytes of `source`, and the most attempts that `retry`
    allows from the third, modulo 8."""

    unit = Unit.ABSORBER
    source: Bytes


@dataclass(frozen=True)
class Squeeze(Instruction):
    """Fill `digest` with the hash's output."""

    unit = Unit.SAMPLER
    digest: Annotated[Bytes, WRITTEN]


@dataclass(frozen=True)
class Uniform(Instruction):
    """Cut the hash's output into fields, and keep those below q until the slot is full, however
    many blocks that takes (FIPS 203, algorithm 7; FIPS 204, algorithm 30). A field of 23 bits is
    followed by one that is ignored."""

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
    bits: Annotated[int, Bits(5, (*SAMPLER_WIDTHS, 14))]
    check: bool = False


@dataclass(frozen=True)
class Decompress(Instruction):
    """Cut `source` into fields, multiply each by q / 2^`bits` and round it (FIPS 203, equation
    4.8). Only q's low 12 bits count."""

    unit = Unit.SAMPLER
    target: Annotated[Sampled, WRITTEN]
    source: Bytes
    bits: Annotated[int, Bits(5, SMALL_RING_WIDTHS)]


@dataclass(frozen=True)
class Decode(Instruction):
    """Cut `source` into fields. A coefficient is `bound` less its field, modulo q (FIPS 204,
    algorithm 19)."""

    unit = Unit.SAMPLER
    target: Annotated[Sampled, WRITTEN]
    source: Bytes
    bits: SamplerWidth
    bound: Bound


@dataclass(frozen=True)
class Mask(Instruction):
    """As `decode`, from the hash's output (FIPS 204, algorithm 34)."""

    unit = Unit.SAMPLER
    target: Annotated[Sampled, WRITTEN]
    bits: SamplerWidth
    bound: Bound


@dataclass(frozen=True)
class Small(Instruction):
    """Sample coefficients from -`bound` to `bound` from the hash's output, by rejection (FIPS 204,
    algorithm 31)."""

    unit = Unit.SAMPLER
    target: Annotated[Sampled, WRITTEN]
    bound: Annotated[int, Bits(BOUND_BITS, (2, 4))]
    bits: Annotated[int, Bits(5, (4,))] = 4


@dataclass(frozen=True)
class Ball(Instruction):
    """Sample `weight` coefficients of 1 or -1 among zeros, from the hash's output (FIPS 204,
    algorithm 29). `weight` is at most 64."""

    unit = Unit.SAMPLER
    target: Annotated[Sampled, WRITTEN]
    weight: Count


@dataclass(frozen=True)
class UniformQuarter(Instruction):
    """As `uniform`, for 64 of the slot's coefficients, and keeping the fields below `bound`. They
    are not reduced, so the slot may only be multiplied."""

    unit = Unit.SAMPLER
    optional = True
    target: Annotated[Sampled, WRITTEN]
    quarter: Quarter
    bound: Bound
    bits: Annotated[int, Bits(5, (16,))] = 16


@dataclass(frozen=True)
class Noise(Instruction):
    """As `binomial`, from `source`, and for wider fields."""

    unit = Unit.SAMPLER
    optional = True
    target: Annotated[Sampled, WRITTEN]
    source: Bytes
    bits: Annotated[int, Bits(5, (6, 8, 10, 16))]


@dataclass(frozen=True)
class UnpackSigned(Instruction):
    """Cut `source` into fields in two's complement, and take them modulo q. One above `bound` or
    below -`bound` sets `BAD_KEY`."""

    unit = Unit.SAMPLER
    optional = True
    target: Annotated[Sampled, WRITTEN]
    source: Bytes
    bound: Bound
    bits: Annotated[int, Bits(5, (13,))] = 13


@dataclass(frozen=True)
class UnpackDistance(Instruction):
    """Cut `source` into fields. A coefficient is its field's distance from `bound`."""

    unit = Unit.SAMPLER
    optional = True
    target: Annotated[Sampled, WRITTEN]
    source: Bytes
    bound: Bound
    bits: Annotated[int, Bits(5, (14,))] = 14


@dataclass(frozen=True)
class UnpackReversed(Instruction):
    """`source` has 512 or 1,024 fields, each below q. Take them in bit-reversed order, from number
    256 `quarter` on. It reads a word for each."""

    unit = Unit.SAMPLER
    optional = True
    target: Annotated[Sampled, WRITTEN]
    source: Bytes
    quarter: Quarter
    bits: Annotated[int, Bits(5, (16,))] = 16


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
class Multiply(Instruction):
    """`target`[i] = `addend`[i] + `source`[i] `factor`[i] / R. An addend needs a sampled source."""

    unit = Unit.LANES
    target: Annotated[Work, WRITTEN]
    source: Slot
    factor: Work
    addend: Work | None = None


@dataclass(frozen=True)
class MultiplyCrossed(Instruction):
    """As `multiply`, with the addend's halves crossed: `addend`[i XOR 128]. Those rows are in the
    memory's other bank, so all three may be work slots. `target` must not be `addend`."""

    unit = Unit.LANES
    optional = True
    target: Annotated[Work, WRITTEN]
    source: Work
    factor: Work
    addend: Work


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
class Encode(Instruction):
    """Here and below, r is the low part of a coefficient of `source`, plus one of `addend` taken
    between -q / 2 and q / 2. Either may be left out. Join `bound` - r into bytes (FIPS 204,
    algorithm 17)."""

    unit = Unit.PACKER
    target: Annotated[Bytes, WRITTEN]
    bits: RounderWidth
    bound: Bound
    source: Work | None = None
    addend: Work | None = None


@dataclass(frozen=True)
class EncodeHigh(Instruction):
    """Join the high parts of `source` into bytes. `hints` has a bit for each, which moves it one
    step towards its low part, modulo `STEPS` (FIPS 204, algorithm 40)."""

    unit = Unit.PACKER
    target: Annotated[Bytes, WRITTEN]
    bits: RounderWidth
    source: Work
    hints: Bytes | None = None


@dataclass(frozen=True)
class Check(Instruction):
    """Set `REJECTED` if any r is above `bound` or below -`bound`, in the same time either way."""

    unit = Unit.PACKER
    bound: Bound
    source: Work | None = None
    addend: Work | None = None


@dataclass(frozen=True)
class MakeHints(Instruction):
    """Write a bit for each r: 1 if `check` would fail it, or if it is -`bound` and the high part is
    not 0 (FIPS 204, algorithm 39). Set `REJECTED` once an attempt has more than `limit` ones."""

    unit = Unit.PACKER
    target: Annotated[Bytes, WRITTEN]
    bound: Bound
    source: Work
    addend: Work
    limit: Count
    bits: Annotated[int, Bits(5, (1,))] = 1


@dataclass(frozen=True)
class PackHints(Instruction):
    """List the ones in `hints`, which has 32 bytes for each of up to 8 polynomials, and at most
    `limit` ones (FIPS 204, algorithm 20). Zeros fill the rest of `target`."""

    unit = Unit.PACKER
    target: Annotated[Bytes, WRITTEN]
    hints: Bytes
    limit: Count


@dataclass(frozen=True)
class UnpackHints(Instruction):
    """Undo `pack_hints` (FIPS 204, algorithm 21). A list that it could not have made sets
    `REJECTED`, and `target` then means nothing."""

    unit = Unit.PACKER
    target: Annotated[Bytes, WRITTEN]
    hints: Bytes
    limit: Count


@dataclass(frozen=True)
class Trim(Instruction):
    """Add `bound` to each coefficient, of which one from 2^23 up stands for itself less q. Of the
    sum's low `limit` bits, at most 16, join the highest `bits` into bytes."""

    unit = Unit.PACKER
    optional = True
    target: Annotated[Bytes, WRITTEN]
    source: Work
    bits: Annotated[int, Bits(5, TRIMMER_WIDTHS)]
    limit: Count
    bound: Bound = 0


@dataclass(frozen=True)
class ChainStarts(Instruction):
    """Each hash of this unit is SHAKE256 of the value at byte 0, an ADRS made from `address`, and
    some values (FIPS 205, section 11.1). Fill `target` with the secret start of each of a key
    pair's chains, from the seed in `source`."""

    unit = Unit.TREES
    target: Annotated[Bytes, WRITTEN]
    address: Bytes
    source: Bytes


@dataclass(frozen=True)
class Chains(Instruction):
    """Move each value in `target` along its chain (algorithm 5). Unless `steps` is `ALL`, the value
    in `source` and its checksum give each chain's digit (algorithm 7)."""

    unit = Unit.TREES
    target: Annotated[Bytes, WRITTEN]
    address: Bytes
    steps: Steps
    source: Bytes | None = None


@dataclass(frozen=True)
class Join(Instruction):
    """Hash all the values in `source` into one, under a key pair's address of type `kind`."""

    unit = Unit.TREES
    target: Annotated[Bytes, WRITTEN]
    address: Bytes
    source: Bytes
    kind: Annotated[int, Bits(3, (1, 4))]


@dataclass(frozen=True)
class Secrets(Instruction):
    """Fill `target` with the secrets of FORS leaves from that at `address` on, from the seed in
    `source` (algorithm 14)."""

    unit = Unit.TREES
    target: Annotated[Bytes, WRITTEN]
    address: Bytes
    source: Bytes


@dataclass(frozen=True)
class Nodes(Instruction):
    """Fill `target` with a row of nodes, from the one that is `level` above `address` on. Each is
    the hash of two values in `source`, or at level 0 of one (algorithms 9 and 15)."""

    unit = Unit.TREES
    target: Annotated[Bytes, WRITTEN]
    address: Bytes
    source: Bytes
    level: Level


@dataclass(frozen=True)
class Climb(Instruction):
    """Each value in `target` has a leaf's address of its own, and a value every `stride` cells in
    `source`. Replace it with the node that is `level` above that leaf: the hash of both in their
    order in the tree, or at level 0 of the one in `source` alone (algorithms 11 and 17)."""

    unit = Unit.TREES
    target: Annotated[Bytes, WRITTEN]
    address: Bytes
    source: Bytes
    level: Level
    stride: Annotated[int, Bits(5)] = 0


@dataclass(frozen=True)
class Set(Instruction):
    """Wait for every unit to finish, and then give a register a value."""

    unit = Unit.SEQUENCER
    name: Register
    value: Annotated[int, Bits(COEFFICIENT_BITS)]


@dataclass(frozen=True)
class Skip(Instruction):
    """Wait for every unit to finish. Then skip `distance` instructions, if `REJECTED` is set or
    the skip is `unconditional`."""

    unit = Unit.SEQUENCER
    distance: Distance
    unconditional: bool = False


@dataclass(frozen=True)
class Retry(Instruction):
    """Wait for every unit to finish. If `REJECTED` is set and `control` allows another attempt,
    clear it, and run the last `distance` instructions again, this one included."""

    unit = Unit.SEQUENCER
    distance: Distance


@dataclass(frozen=True)
class End(Instruction):
    """Wait for every unit to finish, and then end the job, which wipes the engine."""

    unit = Unit.SEQUENCER


INSTRUCTIONS = tuple(Instruction.__subclasses__())


def needs_all_schemes(instruction: Instruction) -> bool:
    has_optional_width = isinstance(instruction, Unpack) and instruction.bits not in SAMPLER_WIDTHS
    return instruction.optional or has_optional_width
