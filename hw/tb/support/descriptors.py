# SPDX-License-Identifier: MIT
"""The software interface as the programmer's guide gives it, apart from the RDL and the RTL."""

import struct
from dataclasses import dataclass
from enum import IntEnum, IntFlag

SHORT, BULK = 0, 1
DESCRIPTOR_BYTES = 64
COMPLETION_BYTES = 8
_LAYOUT = struct.Struct("<4BH2B2IQ2I4Q")


class Reg(IntEnum):
    """Register offsets. Those from DESC_LO on are ring 0's."""

    ID = 0x00
    VERSION = 0x04
    CAPS = 0x08
    OPCODES = 0x0C
    CONTROL = 0x10
    STATUS = 0x14
    IRQ_ENABLE = 0x18
    IRQ_STATUS = 0x1C
    SCHEMES = 0x20
    DESC_LO = 0x40
    DESC_HI = 0x44
    COMP_LO = 0x48
    COMP_HI = 0x4C
    SIZE = 0x50
    TAIL = 0x54
    HEAD = 0x58

    def of(self, ring: int) -> int:
        """Return this register's offset for a ring."""
        return self + 0x20 * ring


class Control(IntFlag):
    """The bits of CONTROL."""

    ENABLE = 1
    RESET = 2


class Status(IntFlag):
    """The bits of STATUS."""

    BUSY = 1
    RESETTING = 2
    FAULT = 4


class Irq(IntFlag):
    """The bits of IRQ_ENABLE and IRQ_STATUS."""

    SHORT_DONE = 1
    BULK_DONE = 2
    SHORT_ANY = 4
    BULK_ANY = 8
    FAULT = 16


class Opcode(IntEnum):
    """A descriptor's opcode."""

    SPONGE = 1
    PERMUTE = 2
    CONTINUE = 3
    KEM = 4
    SIGNATURE = 5


class Flag(IntFlag):
    """A descriptor's flags."""

    MORE = 1
    FENCE = 2
    LINK = 4
    IRQ = 8
    LOAD = 16
    SAVE = 32
    FINISH = 64
    SQUEEZING = 128


class Error(IntEnum):
    """A completion's error code."""

    NONE = 0
    BAD_DESCRIPTOR = 1
    READ = 2
    WRITE = 3
    LINKED = 4
    UNIT = 5


@dataclass
class Descriptor:
    """A descriptor's fields, in memory order."""

    opcode: int = 0
    rate: int = 0
    pad: int = 0
    position: int = 0
    flags: int = 0
    scheme: int = 0
    operation: int = 0
    tag: int = 0
    reserved_0c: int = 0
    in_addr: int = 0
    in_len: int = 0
    out_len: int = 0
    out_addr: int = 0
    load_addr: int = 0
    save_addr: int = 0
    reserved_38: int = 0

    def pack(self) -> bytes:
        """Return its 64 bytes."""
        return _LAYOUT.pack(*vars(self).values())

    @classmethod
    def unpack(cls, data: bytes) -> "Descriptor":
        """Return the descriptor that any 64 bytes make."""
        return cls(*_LAYOUT.unpack(data))
