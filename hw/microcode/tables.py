# SPDX-License-Identifier: MIT
"""The constants of a number-theoretic transform, in the order in which the lanes use them.

Each is multiplied by R, which cancels the division by R in the lanes' products.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from hw.microcode.isa import COEFFICIENTS, MONTGOMERY_R, Table

_BUTTERFLIES = COEFFICIENTS // 2  # In a layer.


@dataclass(frozen=True)
class Ring:
    """Polynomials modulo q and X^256 + 1, whose transform has this many layers."""

    q: int
    zeta: int  # Its order is 2^(layers + 1).
    layers: int

    def forward(self, *, crossed: bool = False) -> Table:
        """For `ntt`. In each layer, the low bits of a butterfly's number say which of the
        standard's blocks it is in. With `crossed`, the result's two halves change places."""
        blocks = (
            (1 << layer) + (i % (1 << layer) ^ crossed << layer >> 1)
            for layer in range(self.layers)
            for i in range(_BUTTERFLIES)
        )
        powers = [self._power(self._reversed(block)) for block in blocks]
        if crossed:
            powers[:_BUTTERFLIES] = (-power for power in powers[:_BUTTERFLIES])
        return self._table("crossed_forward" if crossed else "forward", powers)

    def inverse(self) -> Table:
        """For `inverse_ntt`. The standard's inverse subtracts before it multiplies, which would
        need a second kind of butterfly. This is a cyclic transform, with the forward butterfly.
        It leaves each coefficient multiplied by a constant, which `untwist` removes."""
        exponents = (
            -(i * (1 << layer) // _BUTTERFLIES << self.layers - layer)
            for layer in range(self.layers)
            for i in range(_BUTTERFLIES)
        )
        return self._table("inverse", map(self._power, exponents))

    def untwist(self, sign: int = 1) -> Table:
        """For the `scale` that ends the inverse transform of a sum of products. It also cancels
        those products' division by R."""
        scale = sign * MONTGOMERY_R * pow(1 << self.layers, -1, self.q)
        powers = (self._power(-((i << self.layers) // COEFFICIENTS)) for i in range(COEFFICIENTS))
        return self._table("untwist" if sign > 0 else "minus_untwist", (scale * p for p in powers))

    def pair_roots(self) -> Table:
        """For `scale_odd`: the gamma of each pair in FIPS 203's algorithm 11."""
        powers = (self._power(2 * self._reversed(i) + 1) for i in range(_BUTTERFLIES))
        return self._table("pair_roots", powers)

    def constant(self, name: str, value: int) -> Table:
        return constant(name, value, self.q)

    def _power(self, exponent: int) -> int:
        return pow(self.zeta, exponent, self.q)

    def _reversed(self, number: int) -> int:
        return int(f"{number:0{self.layers}b}"[::-1], 2)

    def _table(self, name: str, values: Iterable[int]) -> Table:
        return _montgomery(name, values, self.q)


@dataclass(frozen=True)
class LongRing:
    """Polynomials modulo q and X^n + 1 that fill several slots.

    Both transforms go from bit-reversed order to the natural one, with the pattern of
    `inverse_ntt`. Each layer joins transforms of some size into ones of twice that.
    """

    q: int
    gamma: int  # Its order is 2 n.
    n: int

    def inside_slots(self, *, inverse: bool) -> Table:
        """For the first eight layers."""
        sizes = (1 << layer for layer in range(8))
        pairs = ((size, i * size // _BUTTERFLIES) for size in sizes for i in range(_BUTTERFLIES))
        return self._table("inside", (self._twiddle(*pair, inverse) for pair in pairs))

    def across_slots(self, distance: int, slot: int, *, inverse: bool) -> Table:
        """For the `scale` that gives one slot of a later layer, which pairs slots so far apart."""
        size, first = distance * COEFFICIENTS, slot % (2 * distance) * COEFFICIENTS
        outputs = range(first, first + COEFFICIENTS)
        return self._table("across", (self._twiddle(size, i, inverse) for i in outputs))

    def untwist(self, slot: int) -> Table:
        """For the `scale` that ends the inverse transform, which is a cyclic one."""
        places = range(slot * COEFFICIENTS, (slot + 1) * COEFFICIENTS)
        scale = pow(self.n, -1, self.q)
        return self._table("untwist", (scale * pow(self.gamma, -i, self.q) for i in places))

    def _twiddle(self, size: int, output: int, inverse: bool) -> int:
        multiple = -2 * output if inverse else 2 * output + 1
        return pow(self.gamma, multiple * self.n // (2 * size), self.q)

    def _table(self, name: str, values: Iterable[int]) -> Table:
        return _montgomery(f"{name}_{self.n}", values, self.q)


def constant(name: str, value: int, q: int) -> Table:
    """For a `scale` that multiplies every coefficient by one value."""
    return _montgomery(name, [value] * COEFFICIENTS, q)


def _montgomery(name: str, values: Iterable[int], q: int) -> Table:
    return Table(name, tuple(value * MONTGOMERY_R % q for value in values))
