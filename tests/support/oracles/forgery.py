# SPDX-License-Identifier: MIT
"""ML-DSA signatures that are right in all but one rule, so that only its check can refuse them.

They are made for a public key whose t1 is zero. The verifier's commitment is then A times z, moved
by the hints, whatever the challenge. So any z and any hints have a challenge that fits them.
"""

import hashlib
import random
from collections.abc import Iterator
from itertools import accumulate

from dilithium_py.ml_dsa.ml_dsa import ML_DSA

Q, N = 8380417, 256


class Forger:
    def __init__(self, dsa: ML_DSA, encoded_message: bytes, rng: random.Random):
        rho = rng.randbytes(32)
        self.pk = rho + bytes(320 * dsa.k)
        self._dsa, self._rng = dsa, rng
        self._matrix = dsa._expand_matrix_from_seed(rho)
        tr = hashlib.shake_256(self.pk).digest(64)
        self._mu = hashlib.shake_256(tr + encoded_message).digest(64)

    def z_at_its_bounds(self) -> Iterator[tuple[str, bytes, bool]]:
        """A comment, a signature, and whether it is valid."""
        dsa = self._dsa
        bound, last = dsa.gamma_1 - dsa.beta, dsa.l * N - 1
        hints = self._hints([2] * dsa.k)
        for value in (bound - 1, 1 - bound, bound, -bound, dsa.gamma_1, 1 - dsa.gamma_1):
            is_edge = bound - 1 <= abs(value) <= bound
            for index in (*((0, last) if is_edge else ()), self._rng.randrange(1, last)):
                signature = self._head(hints, {index: value}) + self._tail(hints)
                yield f"z[{index}] is {value}", signature, abs(value) < bound

    def hints_in_odd_forms(self) -> Iterator[tuple[str, bytes, bool]]:
        """The same. A careless decoder would find the right hints in each invalid one."""
        k, omega = self._dsa.k, self._dsa.omega
        for comment, hints in (
            ("no hints", self._hints([0] * k)),
            ("omega hints, all in the first row", self._hints([omega] + [0] * (k - 1))),
            ("omega hints, all in the last row", self._hints([0] * (k - 1) + [omega])),
            ("hints at both ends of each row", [[0, N - 1]] * k),
            ("the same one hint in each row", [[0]] * k),
        ):
            yield comment, self._head(hints) + self._tail(hints), True

        hints = self._hints([3] * k)
        head = self._head(hints)
        yield "three hints in each row", head + self._tail(hints), True
        for row, (a, b, c) in enumerate(hints):
            for comment, written in (
                ("a repeated hint", [[a, a, b, c], [a, b, c, c]][row % 2]),
                ("unordered hints", [[a, c, b], [b, a, c]][row % 2]),
            ):
                tail = self._tail([*hints[:row], written, *hints[row + 1 :]])
                yield f"{comment} in row {row}", head + tail, False
        for at, value in ((3 * k, 1), (self._rng.randrange(3 * k, omega), 255), (omega - 1, 128)):
            yield f"padding at {at}", head + _with(self._tail(hints), at, value), False

        for row in range(1, k):
            hints = self._hints([0 if each == row else 3 for each in range(k)])
            head, tail = self._head(hints), self._tail(hints)
            yield f"no hints in row {row}", head + tail, True
            for count in (0, 3 * row - 1):
                fallen = _with(tail, omega + row, count)
                yield f"row {row}'s count falls to {count}", head + fallen, False

        # A decoder that reads one hint too many takes the first row's count for it. Here that is
        # 0, and is the last row's only hint.
        hints = self._hints([0, omega] + [0] * (k - 2))
        tail = self._tail(hints)
        for count in (omega + 1, 255):
            for meant in ([], [0]):
                head = self._head([*hints[:-1], meant])
                yield f"the last count is {count}", head + _with(tail, omega + k - 1, count), False

    def _hints(self, counts: list[int]) -> list[list[int]]:
        return [sorted(self._rng.sample(range(N), count)) for count in counts]

    def _head(self, hints: list[list[int]], chosen: dict[int, int] | None = None) -> bytes:
        """The challenge and z. All of z but the chosen coefficients is well inside its bound."""
        dsa, half = self._dsa, self._dsa.gamma_1 // 2
        values = [(chosen or {}).get(i, self._rng.randint(-half, half)) for i in range(dsa.l * N)]
        z = self._vector([values[start : start + N] for start in range(0, len(values), N)])
        h = self._vector([[int(index in row) for index in range(N)] for row in hints])
        w1 = h.use_hint((self._matrix @ z.to_ntt()).from_ntt(), 2 * dsa.gamma_2)
        challenge = hashlib.shake_256(self._mu + w1.bit_pack_w(dsa.gamma_2))
        return challenge.digest(dsa.c_tilde_bytes) + z.bit_pack_z(dsa.gamma_1)

    def _tail(self, hints: list[list[int]]) -> bytes:
        """The hints as they are given, their padding, and the running count after each row."""
        indices = bytes(index for row in hints for index in row)
        return indices.ljust(self._dsa.omega, b"\0") + bytes(accumulate(map(len, hints)))

    def _vector(self, rows: list[list[int]]):
        return self._dsa.M.vector([self._dsa.R([value % Q for value in row]) for row in rows])


def _with(data: bytes, at: int, value: int) -> bytes:
    return data[:at] + bytes([value]) + data[at + 1 :]
