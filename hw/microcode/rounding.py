# SPDX-License-Identifier: MIT
"""What the interpreter needs of FIPS 204's high parts, low parts and hints."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from hw.microcode.isa import COEFFICIENTS


def reciprocal_of(step: int) -> int:
    """It is a little too small even for a power of two, which is what rounds halves down."""
    return (2**31 - 1) // step


def split(x: int, step: int, steps: int) -> tuple[int, int]:
    """The high part and the low part."""
    high = (x + step // 2 - 1) // step
    low = x - high * step
    return (0, low - 1) if high == steps else (high, low)


def listed(ones: Sequence[int], limit: int) -> bytes | None:
    """Algorithm 20, from a bit for each coefficient. None if there are too many ones."""
    places = [n % COEFFICIENTS for n, one in enumerate(ones) if one]
    counts = (sum(ones[n : n + COEFFICIENTS]) for n in range(0, len(ones), COEFFICIENTS))
    if len(places) > limit:
        return None
    return bytes(places).ljust(limit, b"\0") + bytes(accumulate(counts))


def unlisted(data: bytes, limit: int, polynomials: int) -> list[int] | None:
    """Algorithm 21. Each set of hints has only one list, so any other is malformed."""
    data, ones = data[: limit + polynomials], [0] * (COEFFICIENTS * polynomials)
    for row, (start, end) in enumerate(pairwise([0, *data[limit:]])):
        for place in data[start:end]:
            ones[COEFFICIENTS * row + place] = 1
    return ones if listed(ones, limit) == data else None
