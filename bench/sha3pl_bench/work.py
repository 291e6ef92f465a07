# SPDX-License-Identifier: MIT
"""The fewest permutations that a job can take, to show that the accelerator really did it."""

_SHA3_256_RATE = 136
_WIDEST_RATE = 168
MATRIX_768 = 9 * 3  # Of Kyber768 or ML-KEM-768: 9 streams of 3 blocks.


def at_any_rate(size: int) -> int:
    return size // _WIDEST_RATE


def sha3_256(message_size: int) -> int:
    return message_size // _SHA3_256_RATE + 1


def key_exchanges(count: int) -> int:
    """Each of the 3 steps samples the matrix."""
    return count * 3 * MATRIX_768
