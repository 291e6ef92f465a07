# SPDX-License-Identifier: MIT
"""The fewest permutations that a job can take, to show that the accelerator really did it."""

_SHA3_256_RATE = 136


def sha3_256(message_size: int) -> int:
    return message_size // _SHA3_256_RATE + 1


def key_exchanges(count: int) -> int:
    """Of Kyber768 or ML-KEM-768: each of the 3 steps samples a matrix, 9 streams of 3 blocks."""
    return count * 3 * 9 * 3
