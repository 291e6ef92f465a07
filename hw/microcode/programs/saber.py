# SPDX-License-Identifier: MIT
"""SABER, as in round 3 of NIST's contest.

Its moduli are 2^13 and 2^10, which have no NTT. So products are taken modulo a large prime, which
gives them as whole numbers if they lie within 8.3 million of zero, and `trim` then reduces them.
With 10-bit factors they always do. With the matrix's 13 bits they do unless a secret's positive or
negative terms add up to over 1,022, where 480 is the most to expect: a chance below 2^-256.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from hw.microcode import isa
from hw.microcode.assembler import Program
from hw.microcode.isa import VERDICT, Bytes, Flag, Function, Sampled, Work
from hw.microcode.tables import Ring

Q = 2**24 - 2**14 + 1
SEED = 32
_RING = Ring(Q, zeta=pow(7, (Q - 1) // 512, Q), layers=8)
_FORWARD = _RING.forward(), _RING.forward(crossed=True)
_INVERSE, _UNTWIST, _ONE = _RING.inverse(), _RING.untwist(), _RING.constant("one", 1)
_G, _H, _XOF = Function.SHA3_512, Function.SHA3_256, Function.SHAKE128
_EQ, _EP = 13, 10  # The bits of the two moduli.
_H1 = 1 << _EQ - _EP - 1


@dataclass(frozen=True)
class Parameters:
    rank: int
    mu: int
    et: int

    def vector_bytes(self, bits: int) -> int:
        return 32 * bits * self.rank

    @property
    def pk_bytes(self) -> int:
        return self.vector_bytes(_EP) + SEED

    @property
    def c_bytes(self) -> int:
        return self.vector_bytes(_EP) + 32 * self.et

    def ciphertext_parts(self, c: Bytes) -> list[Bytes]:
        """Each polynomial of b', and then c_m."""
        return c.split(*[32 * _EP] * self.rank, 32 * self.et)


SETS = {
    "LIGHT": Parameters(rank=2, mu=10, et=3),
    "MEDIUM": Parameters(rank=3, mu=8, et=4),
    "FIRE": Parameters(rank=4, mu=6, et=6),
}


def _unpacked(p: Program, polynomials: Sequence[Bytes], bits: int) -> list[Sampled]:
    vector = [p.sampled() for _ in polynomials]
    p.add(*(isa.Unpack(f, packed, bits) for f, packed in zip(vector, polynomials, strict=True)))
    return vector


def _gen_matrix(p: Program, s: Parameters, seed: Bytes) -> list[list[Bytes]]:
    (matrix,) = p.reserve(s.rank * s.vector_bytes(_EQ))
    p.hash_to(matrix, _XOF, seed)
    return [row.parts(s.rank) for row in matrix.parts(s.rank)]


def _gen_secret(p: Program, s: Parameters, seed: Bytes) -> list[Sampled]:
    (coins,), secret = p.reserve(s.vector_bytes(s.mu)), [p.sampled() for _ in range(s.rank)]
    p.hash_to(coins, _XOF, seed)
    p.add(*(isa.Noise(f, part, s.mu) for f, part in zip(secret, coins.parts(s.rank), strict=True)))
    return secret


def _ntt(p: Program, vector: list[Sampled]) -> list[Work]:
    """Every other polynomial, back from the last, has its halves crossed, as `_dot` needs."""
    transformed = [p.work() for _ in vector]
    for n, (f_hat, f) in enumerate(zip(transformed, vector, strict=True)):
        p.add(isa.Ntt(f_hat, f, _FORWARD[(len(vector) - 1 - n) % 2], _RING.layers))
    return transformed


def _dot(p: Program, row: list[Work], column: list[Work]) -> Work:
    """The inner product of two transformed vectors, transformed back."""
    total = p.work()
    p.add(isa.Multiply(total, row[0], column[0]))
    for a, b in zip(row[1:], column[1:], strict=True):
        earlier, total = total, p.work()
        p.add(isa.MultiplyCrossed(total, a, b, earlier))
    p.add(isa.InverseNtt(total, total, _INVERSE, _RING.layers), isa.Scale(total, total, _UNTWIST))
    return total


def _round_products(
    p: Program, rows: Sequence[Sequence[Bytes]], s_hat: list[Work], b: Sequence[Bytes]
) -> None:
    """Fill b with the matrix times the secret, rounded to 10 bits."""
    for row, packed in zip(rows, b, strict=True):
        product = _dot(p, _ntt(p, _unpacked(p, row, _EQ)), s_hat)
        p.add(isa.Trim(packed, product, _EP, limit=_EQ, bound=_H1))


def _subtract_shifted(p: Program, v: Work, fields: Sampled, bits: int) -> None:
    """The fields count as the top bits of ten."""
    weight = 1 << _EP - bits
    p.add(isa.Scale(v, fields, _RING.constant(f"minus_{weight}", -weight), v))


def _public_vector(p: Program, s: Parameters, pk: Bytes) -> tuple[list[Work], Bytes]:
    """b, transformed, and the matrix's seed."""
    b_bytes, seed = pk.split(s.vector_bytes(_EP), SEED)
    return _ntt(p, _unpacked(p, b_bytes.parts(s.rank), _EP)), seed


def _mask(p: Program, s: Parameters, v: Work, message: Sampled, c_m: Bytes) -> None:
    _subtract_shifted(p, v, message, bits=1)
    p.add(isa.Trim(c_m, v, s.et, limit=_EP, bound=_H1))


def key_gen(p: Program, s: Parameters) -> None:
    """The matrix's seed || the secret's || z gives sk, which is s || pk || H(pk) || z."""
    length = s.vector_bytes(_EQ) + s.pk_bytes + 2 * SEED
    random, secret_seed, z = p.load(SEED, SEED, SEED, output_length=length + VERDICT)
    s_bytes, b_bytes, seed, h = p.reserve(s.vector_bytes(_EQ), s.vector_bytes(_EP), SEED, SEED)
    secret = _gen_secret(p, s, secret_seed)
    s_hat = _ntt(p, secret)
    p.hash_to(seed, _XOF, random)
    columns = list(zip(*_gen_matrix(p, s, seed), strict=True))
    copies = [p.work() for _ in secret]  # The packer reads only work slots.
    p.add(*(isa.Scale(copy, f, _ONE) for copy, f in zip(copies, secret, strict=True)))
    for copy, packed in zip(copies, s_bytes.parts(s.rank), strict=True):
        p.add(isa.Trim(packed, copy, _EQ, limit=_EQ))
    *early, last = b_bytes.parts(s.rank)
    _round_products(p, columns, s_hat, [*early, last])
    p.hash_to(h, _H, *early, last.through(seed))
    p.add(*map(isa.Store, (s_bytes, *early, last.through(seed), h, z)), isa.Verdict())


def encaps(p: Program, s: Parameters) -> None:
    """pk || random bytes gives c || the shared secret."""
    pk, random = p.load(s.pk_bytes, SEED, output_length=s.c_bytes + SEED + VERDICT)
    m, h, pre_key, r, key, c = p.reserve(*[SEED] * 5, s.c_bytes)
    p.add(isa.Absorb(_H, pk))
    b_hat, seed = _public_vector(p, s, pk)
    p.add(isa.Squeeze(h))
    p.hash_to(m, _H, random)
    p.hash_to(pre_key.through(r), _G, m.through(h))
    s_hat = _ntt(p, _gen_secret(p, s, r))
    *b_parts, c_m = parts = s.ciphertext_parts(c)
    # The lanes work on this while the matrix is made.
    v, (message,) = _dot(p, b_hat, s_hat), _unpacked(p, [m], bits=1)
    matrix = _gen_matrix(p, s, seed)
    _mask(p, s, v, message, c_m)
    _round_products(p, matrix, s_hat, b_parts)
    c_hash = r  # It takes r's place, so that the last hash's input is one range.
    p.hash_to(c_hash, _H, *parts)
    p.hash_to(key, _H, pre_key.through(c_hash))
    p.add(*map(isa.Store, (*parts, key)), isa.Verdict())


def decaps(p: Program, s: Parameters) -> None:
    """c || sk gives the shared secret. A secret vector that is not small is a bad key, since its
    products might not fit below the prime."""
    lengths = s.c_bytes, s.vector_bytes(_EQ), s.pk_bytes, SEED, SEED
    c, s_bytes, pk, h, z = p.load(*lengths, output_length=SEED + VERDICT)
    c_hash, rejection, m, pre_key, r, key = p.reserve(*[SEED] * 6)
    *b_parts, c_m = s.ciphertext_parts(c)
    u_hat, secret = _ntt(p, _unpacked(p, b_parts, _EP)), [p.sampled() for _ in range(s.rank)]
    for f, packed in zip(secret, s_bytes.parts(s.rank), strict=True):
        p.add(isa.UnpackSigned(f, packed, bound=s.mu // 2))
    v = _dot(p, u_hat, _ntt(p, secret))
    _subtract_shifted(p, v, _unpacked(p, [c_m], s.et)[0], s.et)
    b_hat, seed = _public_vector(p, s, pk)
    matrix = _gen_matrix(p, s, seed)
    h2 = (1 << _EP - 2) - (1 << _EP - s.et - 1) + _H1
    p.add(isa.Trim(m, v, bits=1, limit=_EP, bound=h2))
    p.hash_to(pre_key.through(r), _G, m, h)
    s_hat = _ntt(p, _gen_secret(p, s, r))
    # Both keys are derived, so that nothing is left to do after the choice.
    p.hash_to(c_hash, _H, c)
    p.hash_to(rejection, _H, z.through(c_hash))
    p.hash_to(key, _H, pre_key, c_hash)

    # It overwrites the key's vectors, which are in slots by now.
    *b_again, c_m_again = s.ciphertext_parts(Bytes(c.end, s.c_bytes))
    _mask(p, s, _dot(p, b_hat, s_hat), _unpacked(p, [m], bits=1)[0], c_m_again)
    _round_products(p, matrix, s_hat, b_again)
    for given, made in zip((c_m, *b_parts), (c_m_again, *b_again), strict=True):
        p.add(isa.Compare(Flag.DIFFERS, given, made))
    p.add(isa.Select(key, rejection), isa.Verdict())
