# SPDX-License-Identifier: MIT
"""The six functions as the standard and hashlib define them, for expected values."""

import hashlib
from dataclasses import dataclass


@dataclass(frozen=True)
class Function:
    name: str  # the kernel's
    rate: int
    digest_size: int | None  # None for SHAKE

    def digest(self, message: bytes, size: int) -> bytes:
        if self.name == "shake128":
            return hashlib.shake_128(message).digest(size)
        if self.name == "shake256":
            return hashlib.shake_256(message).digest(size)
        assert size == self.digest_size
        return hashlib.new(self.name.replace("-", "_"), message).digest()

    def permutations(self, message_size: int, output_size: int) -> int:
        """One for each padded block of the message, and for each block of output but the first."""
        return message_size // self.rate + 1 + (output_size - 1) // self.rate


SHA3_224 = Function("sha3-224", 144, 28)
SHA3_256 = Function("sha3-256", 136, 32)
SHA3_384 = Function("sha3-384", 104, 48)
SHA3_512 = Function("sha3-512", 72, 64)
SHAKE128 = Function("shake128", 168, None)
SHAKE256 = Function("shake256", 136, None)
FUNCTIONS = (SHA3_224, SHA3_256, SHA3_384, SHA3_512, SHAKE128, SHAKE256)
