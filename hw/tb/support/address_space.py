# SPDX-License-Identifier: MIT
"""The bench's memory, as buffers with guard bytes between them that record their own use."""

import random
from bisect import bisect_right
from dataclasses import dataclass, field

SIZE = 20 << 20
GUARD_BYTES = 16


@dataclass
class Access:
    """A burst: the cycles of its address and of its last beat or response."""

    address: int
    issued: int
    answered: int | None = None
    data: bytes = b""


@dataclass(eq=False)
class Buffer:
    """Memory that the device may use. A beat that touches byte `failing_byte` gets an error."""

    address: int
    size: int
    writable: bool
    failing_byte: int | None = None
    reads: list[Access] = field(default_factory=list)
    writes: list[Access] = field(default_factory=list)

    def fails(self, address: int, size: int) -> bool:
        """Say whether an access meets the failing byte."""
        if self.failing_byte is None:
            return False
        return address <= self.address + self.failing_byte < address + size


class AddressSpace:
    """A window of noise, high in the address space, from which buffers are cut."""

    def __init__(self, address_bits: int, rng: random.Random) -> None:
        # With more than 32 bits the window straddles a multiple of 4 GiB, to need every carry.
        self.base = (0xC0 << (address_bits - 8)) - (1 << 20)
        self._noise = rng.randbytes(1 << 16) * (SIZE >> 16)
        self._bytes = bytearray(self._noise)
        self._buffers: list[Buffer] = []
        self._free = self.base
        self._top = 2**address_bits

    def allocate(self, size: int, writable: bool, boundary: int = 16, offset: int = 0) -> Buffer:
        """Return a buffer that starts `offset` bytes past a multiple of `boundary`."""
        address = -(-(self._free + GUARD_BYTES) // boundary) * boundary + offset
        self._free = address + size + GUARD_BYTES
        assert self._free <= self.base + SIZE, "the bench is out of memory"
        self._buffers.append(Buffer(address, size, writable))
        return self._buffers[-1]

    def allocate_at_top(self, data: bytes) -> Buffer:
        """Return a readable buffer that ends at the last address. It must be allocated last."""
        self._buffers.append(Buffer(self._top - len(data), len(data), writable=False))
        self.write(self._top - len(data), data)
        return self._buffers[-1]

    def _index(self, address: int) -> int:
        """The window's last page stands in for the last page of the address space."""
        return address - (self._top - SIZE if address >= self._top - 4096 else self.base)

    def buffer_at(self, address: int, word_bytes: int, beats: int) -> Buffer:
        """Return the buffer of a burst, every word of which must hold some of it."""
        index = bisect_right(self._buffers, address + word_bytes - 1, key=lambda b: b.address) - 1
        buffer = self._buffers[index]
        last_word = address + word_bytes * (beats - 1)
        inside = index >= 0 and buffer.size and last_word < buffer.address + buffer.size
        assert inside, f"{beats} beats at {address:#x} are not in a buffer"
        return buffer

    def read(self, address: int, size: int) -> bytes:
        """Return bytes."""
        start = self._index(address)
        return bytes(self._bytes[start : start + size])

    def write(self, address: int, data: bytes) -> None:
        """Store bytes."""
        start = self._index(address)
        self._bytes[start : start + len(data)] = data

    def guards_are_intact(self, buffer: Buffer) -> bool:
        """Say whether the bytes on both sides of a buffer are as they began."""
        start = self._index(buffer.address)
        sides = (
            slice(start - GUARD_BYTES, start),
            slice(start + buffer.size, start + buffer.size + GUARD_BYTES),
        )
        return all(self._bytes[side] == self._noise[side] for side in sides)
