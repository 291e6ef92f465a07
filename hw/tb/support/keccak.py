# SPDX-License-Identifier: MIT
"""Keccak-f[1600] as FIPS 202 writes it, for the sponge states that hashlib does not show."""

import struct
from collections.abc import Iterator

STATE_BYTES = 200
_LANES = struct.Struct("<25Q")
_LANE_MASK = 2**64 - 1


def _round_constants() -> Iterator[int]:
    lfsr = 1
    for _ in range(24):
        constant = 0
        for j in range(7):
            constant |= (lfsr & 1) << (2**j - 1)
            lfsr = (lfsr << 1) ^ (0x171 if lfsr & 0x80 else 0)
        yield constant


def _rho_offsets() -> list[int]:
    offsets = [0] * 25
    x, y = 1, 0
    for t in range(24):
        offsets[x + 5 * y] = (t + 1) * (t + 2) // 2 % 64
        x, y = y, (2 * x + 3 * y) % 5
    return offsets


_ROUND_CONSTANTS = list(_round_constants())
_RHO = _rho_offsets()
_PI_SOURCES = [(x + 3 * y) % 5 + 5 * x for y in range(5) for x in range(5)]
_CHI_SOURCES = [[(x + i) % 5 + 5 * y for i in range(3)] for y in range(5) for x in range(5)]


def _rotate(lane: int, bits: int) -> int:
    return (lane << bits | lane >> (64 - bits)) & _LANE_MASK


def permute(state: bytes) -> bytes:
    """Return Keccak-f[1600] of a 200-byte state."""
    a = list(_LANES.unpack(state))
    for constant in _ROUND_CONSTANTS:
        c = [a[x] ^ a[x + 5] ^ a[x + 10] ^ a[x + 15] ^ a[x + 20] for x in range(5)]
        d = [c[x - 1] ^ _rotate(c[(x + 1) % 5], 1) for x in range(5)]
        b = [_rotate(a[i] ^ d[i % 5], _RHO[i]) for i in _PI_SOURCES]
        a = [b[i] ^ (~b[j] & b[k]) for i, j, k in _CHI_SOURCES]
        a[0] ^= constant
    return _LANES.pack(*a)


class Sponge:
    """A sponge in the hardware's format: it absorbs eagerly and squeezes lazily."""

    def __init__(self, rate: int, state: bytes = bytes(STATE_BYTES), position: int = 0) -> None:
        self.rate = rate
        self.state = bytearray(state)
        self.position = position

    def _next_block(self) -> None:
        self.state = bytearray(permute(bytes(self.state)))
        self.position = 0

    def absorb(self, data: bytes) -> None:
        """XOR data in, and permute each full block."""
        for byte in data:
            self.state[self.position] ^= byte
            self.position += 1
            if self.position == self.rate:
                self._next_block()

    def finish(self, pad: int) -> None:
        """Pad and permute."""
        self.state[self.position] ^= pad
        self.state[self.rate - 1] ^= 0x80
        self._next_block()

    def squeeze(self, length: int) -> bytes:
        """Return the next bytes of output."""
        output = bytearray()
        for _ in range(length):
            if self.position == self.rate:
                self._next_block()
            output.append(self.state[self.position])
            self.position += 1
        return bytes(output)
