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

    def forward(self) -> Table:
        """For `ntt`. In each layer, the low bits of a butterfly's number say which of the
        standard's blocks it is in."""
        blocks = (
            (1 << layer) + i % (1 << layer)
            for layer in range(self.layers)
            for i in range(_BUTTERFLIES)
        )
        return self._table("forward", (self._power(self._reversed(block)) for block in blocks))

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
        """For a `scale` that multiplies every coefficient by one value."""
        return self._table(name, [value] * COEFFICIENTS)

    def _power(self, exponent: int) -> int:
        return pow(self.zeta, exponent, self.q)

    def _reversed(self, number: int) -> int:
        return int(f"{number:0{self.layers}b}"[::-1], 2)

    def _table(self, name: str, values: Iterable[int]) -> Table:
        return Table(name, tuple(value * MONTGOMERY_R % self.q for value in values))
