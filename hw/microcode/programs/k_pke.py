# SPDX-License-Identifier: MIT
"""K-PKE (FIPS 203, section 5), the encryption scheme inside both ML-KEM and round-3 Kyber.

The units overlap, but each keeps to the program's order. So where this departs from the
standard's order, it is to give a unit work while it would otherwise wait.
"""

from dataclasses import dataclass

from hw.microcode import isa
from hw.microcode.assembler import Program
from hw.microcode.isa import Bytes, Function, Sampled, Work
from hw.microcode.tables import Ring

Q = 3329
_RING = Ring(Q, zeta=17, layers=7)
_FORWARD, _INVERSE, _PAIR_ROOTS = _RING.forward(), _RING.inverse(), _RING.pair_roots()
_UNTWIST, _MINUS_UNTWIST = _RING.untwist(), _RING.untwist(-1)
_ONE, _R = _RING.constant("one", 1), _RING.constant("r", isa.MONTGOMERY_R)

SEED = 32  # Bytes in each seed, message, hash and shared key.
_POLYNOMIAL = 384  # Bytes in a polynomial of a key.


@dataclass(frozen=True)
class Parameters:
    """A row of FIPS 203's table 2."""

    k: int
    eta1: int
    eta2: int
    du: int
    dv: int

    @property
    def vector_bytes(self) -> int:
        return _POLYNOMIAL * self.k

    @property
    def ek_bytes(self) -> int:
        return self.vector_bytes + SEED

    @property
    def c_bytes(self) -> int:
        return 32 * (self.du * self.k + self.dv)

    def polynomials(self, vector: Bytes) -> list[Bytes]:
        return vector.split(*[_POLYNOMIAL] * self.k)

    def ciphertext_parts(self, c: Bytes) -> list[Bytes]:
        """Each polynomial of u, and then v."""
        return c.split(*[32 * self.du] * self.k, 32 * self.dv)


SETS = {
    "512": Parameters(k=2, eta1=3, eta2=2, du=10, dv=4),
    "768": Parameters(k=3, eta1=2, eta2=2, du=10, dv=4),
    "1024": Parameters(k=4, eta1=2, eta2=2, du=11, dv=5),
}


@dataclass(frozen=True)
class Factor:
    """A transformed polynomial, and its odd coefficients times the roots of their pairs."""

    plain: Work
    twisted: Work


@dataclass(frozen=True)
class PublicKey:
    t_hat: list[Sampled]
    rho: Bytes


def _sample_ntt(p: Program, rho: Bytes, j: int, i: int) -> Sampled:
    """Algorithm 7: the matrix's entry in row i and column j."""
    entry = p.sampled()
    p.add(isa.Absorb(Function.SHAKE128, rho, bytes([j, i])), isa.Uniform(entry, bits=12))
    return entry


def _noise(p: Program, seed: Bytes, n: int, eta: int) -> Sampled:
    """Algorithm 8, of PRF(seed, n)."""
    noise = p.sampled()
    p.add(isa.Absorb(Function.SHAKE256, seed, bytes([n])), isa.Binomial(noise, bits=2 * eta))
    return noise


def _decompressed(p: Program, packed: Bytes, bits: int) -> Sampled:
    f = p.sampled()
    p.add(isa.Decompress(f, packed, bits))
    return f


def _ntt(p: Program, f: Sampled) -> Work:
    """Algorithm 9."""
    f_hat = p.work()
    p.add(isa.Ntt(f_hat, f, _FORWARD, _RING.layers))
    return f_hat


def _factor(p: Program, f: Sampled) -> Factor:
    factor = Factor(_ntt(p, f), p.work())
    p.add(isa.ScaleOdd(factor.twisted, factor.plain, _PAIR_ROOTS))
    return factor


def _dot(p: Program, row: list[Sampled], column: list[Factor]) -> Work:
    """The sum of algorithm 11's products, divided by R."""
    total = p.work()
    for n, (a, b) in enumerate(zip(row, column, strict=True)):
        p.add(isa.BaseMultiply(total, a, b.plain, b.twisted, total if n else None))
    return total


def _add_inverse_ntt(p: Program, addend: Sampled, dot: Work, untwist: isa.Table = _UNTWIST) -> Work:
    """The addend plus algorithm 10 of a `_dot`."""
    p.add(isa.InverseNtt(dot, dot, _INVERSE, _RING.layers), isa.Scale(dot, dot, untwist, addend))
    return dot


def unpack(p: Program, s: Parameters, vector: Bytes, *, check: bool = False) -> list[Sampled]:
    """Algorithm 6, for each polynomial of a key."""
    slots = [p.sampled() for _ in range(s.k)]
    for slot, packed in zip(slots, s.polynomials(vector), strict=True):
        p.add(isa.Unpack(slot, packed, bits=12, check=check))
    return slots


def public_key(p: Program, s: Parameters, ek: Bytes, *, check: bool = False) -> PublicKey:
    """Algorithm 14, lines 2 and 3."""
    t_bytes, rho = ek.split(s.vector_bytes, SEED)
    return PublicKey(unpack(p, s, t_bytes, check=check), rho)


def key_gen(
    p: Program, s: Parameters, rho: Bytes, sigma: Bytes, s_bytes: Bytes, t_bytes: Bytes
) -> None:
    """Algorithm 13, from line 2. It fills s_bytes and t_bytes."""
    s_hat = [_factor(p, _noise(p, sigma, i, s.eta1)) for i in range(s.k)]  # Lines 8 to 11, 16.
    for factor, packed in zip(s_hat, s.polynomials(s_bytes), strict=True):
        p.add(isa.Pack(packed, factor.plain, bits=12, split=True))  # Line 20.
    for i, packed in enumerate(s.polynomials(t_bytes)):
        e_hat = _ntt(p, _noise(p, sigma, s.k + i, s.eta1))  # Lines 12 to 15, 17.
        row = [_sample_ntt(p, rho, j, i) for j in range(s.k)]  # Lines 3 to 7.
        t_hat = _dot(p, row, s_hat)  # Line 18.
        p.add(isa.Scale(t_hat, t_hat, _R, e_hat))
        p.add(isa.Pack(packed, t_hat, bits=12, split=True))  # Line 19.


def encrypt(p: Program, s: Parameters, key: PublicKey, m: Bytes, r: Bytes, c: Bytes) -> None:
    """Algorithm 14, from line 4. It fills c. v comes first, as it need not wait for the matrix."""
    *c1, c2 = s.ciphertext_parts(c)
    y_hat = [_factor(p, _noise(p, r, i, s.eta1)) for i in range(s.k)]  # Lines 9 to 12, 18.
    e2 = _noise(p, r, 2 * s.k, s.eta2)  # Line 17.
    mu = _decompressed(p, m, bits=1)  # Line 20.
    v = _add_inverse_ntt(p, e2, _dot(p, key.t_hat, y_hat))  # Line 21.
    p.add(isa.Scale(v, mu, _ONE, v))
    p.add(isa.Compress(c2, v, s.dv))  # Line 23.
    for i, packed in enumerate(c1):
        column = [_sample_ntt(p, key.rho, i, j) for j in range(s.k)]  # Lines 4 to 8.
        e1 = _noise(p, r, s.k + i, s.eta2)  # Lines 13 to 16.
        u = _add_inverse_ntt(p, e1, _dot(p, column, y_hat))  # Line 19.
        p.add(isa.Compress(packed, u, s.du))  # Line 22.


def decrypt(p: Program, s: Parameters, s_bytes: Bytes, c: Bytes) -> Work:
    """Algorithm 15, to line 6. The caller compresses the result, once it has given the other units
    work to do meanwhile."""
    *c1, c2 = s.ciphertext_parts(c)
    u_hat = [_factor(p, _decompressed(p, packed, s.du)) for packed in c1]  # Lines 1 and 3.
    v = _decompressed(p, c2, s.dv)  # Lines 2 and 4.
    s_hat = unpack(p, s, s_bytes)  # Line 5.
    return _add_inverse_ntt(p, v, _dot(p, s_hat, u_hat), _MINUS_UNTWIST)  # Line 6.
