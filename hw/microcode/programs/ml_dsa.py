# SPDX-License-Identifier: MIT
"""ML-DSA (FIPS 204, section 6).

Sampling the matrix takes longest, so each program starts on it early, and gives the lanes their
other work meanwhile.
"""

from dataclasses import dataclass

from hw.microcode import isa
from hw.microcode.assembler import Program
from hw.microcode.isa import VERDICT, Bytes, Flag, Function, Sampled, Slot, Work
from hw.microcode.tables import Ring

Q = 8380417
_D = 13
_T1_BITS = Q.bit_length() - _D
_T0_BOUND = 1 << _D - 1
_RING = Ring(Q, zeta=1753, layers=8)
_FORWARD, _INVERSE = _RING.forward(), _RING.inverse()
_UNTWIST, _MINUS_UNTWIST = _RING.untwist(), _RING.untwist(-1)
_ONE, _MINUS_2_TO_D = _RING.constant("one", 1), _RING.constant("minus_2_to_d", -(1 << _D))

G, H = Function.SHAKE128, Function.SHAKE256
_SEED, _DIGEST, _CONTROL = 32, 64, 16


def _bytes(polynomials: int, bits: int) -> int:
    return polynomials * isa.COEFFICIENTS * bits // 8


@dataclass(frozen=True)
class Parameters:
    """A column of table 1."""

    rows: int  # k
    columns: int  # l
    eta: int
    tau: int
    gamma1: int
    gamma2: int
    omega: int
    c_bytes: int  # lambda / 4

    @property
    def beta(self) -> int:
        return self.tau * self.eta

    @property
    def s_bits(self) -> int:
        return (2 * self.eta).bit_length()

    @property
    def z_bits(self) -> int:
        return self.gamma1.bit_length()

    @property
    def w1_values(self) -> int:
        return (Q - 1) // (2 * self.gamma2)

    @property
    def w1_bits(self) -> int:
        return (self.w1_values - 1).bit_length()

    @property
    def pk_parts(self) -> tuple[int, ...]:
        """Algorithm 22: rho and t1."""
        return _SEED, _bytes(self.rows, _T1_BITS)

    @property
    def sk_parts(self) -> tuple[int, ...]:
        """Algorithm 24: rho, K, tr, s1, s2 and t0."""
        s1, s2 = _bytes(self.columns, self.s_bits), _bytes(self.rows, self.s_bits)
        return _SEED, _SEED, _DIGEST, s1, s2, _bytes(self.rows, _D)

    @property
    def signature_parts(self) -> tuple[int, ...]:
        """Algorithm 26: the commitment's hash, z, and the hints with their filling."""
        hints = isa.whole_cells(self.omega + self.rows)
        return self.c_bytes, _bytes(self.columns, self.z_bits), hints


SETS = {
    "44": Parameters(4, 4, eta=2, tau=39, gamma1=2**17, gamma2=Q // 88, omega=80, c_bytes=32),
    "65": Parameters(6, 5, eta=4, tau=49, gamma1=2**19, gamma2=Q // 32, omega=55, c_bytes=48),
    "87": Parameters(8, 7, eta=2, tau=60, gamma1=2**19, gamma2=Q // 32, omega=75, c_bytes=64),
}


def _matrix_row(p: Program, s: Parameters, rho: Bytes, row: int) -> list[Sampled]:
    """Algorithm 32."""
    entries = [p.sampled() for _ in range(s.columns)]
    for column, entry in enumerate(entries):
        p.add(isa.Absorb(G, rho, bytes([column, row])), isa.Uniform(entry, bits=23))
    return entries


def _challenge(p: Program, s: Parameters, c_tilde: Bytes) -> Work:
    """The transform of algorithm 29."""
    c = p.sampled()
    p.add(isa.Absorb(H, c_tilde), isa.Ball(c, s.tau))
    return _ntt(p, c)


def _decoded(p: Program, packed: Bytes, bits: int, bound: int) -> Sampled:
    f = p.sampled()
    p.add(isa.Decode(f, packed, bits, bound))
    return f


def _ntt(p: Program, f: Sampled) -> Work:
    """Algorithm 41."""
    f_hat = p.work()
    p.add(isa.Ntt(f_hat, f, _FORWARD, _RING.layers))
    return f_hat


def _copy(p: Program, f: Sampled) -> Work:
    """For the packer, which reads only work slots."""
    copy = p.work()
    p.add(isa.Scale(copy, f, _ONE))
    return copy


def _dot(p: Program, total: Work, row: list[Sampled], column: list[Work], *, add: bool) -> None:
    """Algorithm 48, for one row, divided by R."""
    for n, (a, b) in enumerate(zip(row, column, strict=True)):
        p.add(isa.Multiply(total, a, b, total if add or n else None))


def _inverse_ntt(
    p: Program, f: Work, addend: Slot | None = None, untwist: isa.Table = _UNTWIST
) -> None:
    """Algorithm 42 of a sum of products, in place, plus the addend."""
    p.add(isa.InverseNtt(f, f, _INVERSE, _RING.layers), isa.Scale(f, f, untwist, addend))


def _product(p: Program, a_hat: Work, b_hat: Work) -> Work:
    product = p.work()
    p.add(isa.Multiply(product, a_hat, b_hat))
    return product


def key_gen(p: Program, s: Parameters) -> None:
    """Algorithm 6: xi gives pk || sk."""
    p.set_splitting(1 << _D, steps=1 << _T1_BITS)
    (xi,) = p.load(_SEED, output_length=sum(s.pk_parts + s.sk_parts) + VERDICT)
    rho, rho_prime, key, tr, s1, s2, t0 = p.reserve(_SEED, _DIGEST, *s.sk_parts[1:])
    (t1,) = p.reserve(s.pk_parts[1])
    p.add(isa.Absorb(H, xi, bytes([s.rows, s.columns])), isa.Squeeze(rho.through(key)))  # Line 1.

    def secret(number: int, packed: Bytes) -> Sampled:
        """Algorithm 33."""
        f = p.sampled()
        p.add(isa.Absorb(H, rho_prime, bytes([number, 0])), isa.Small(f, s.eta))
        p.add(isa.Encode(packed, s.s_bits, s.eta, addend=_copy(p, f)))
        return f

    s1_hat = [_ntt(p, secret(j, packed)) for j, packed in enumerate(s1.parts(s.columns))]
    for i in range(s.rows):
        t, s2_i = p.work(), secret(s.columns + i, s2.parts(s.rows)[i])
        _dot(p, t, _matrix_row(p, s, rho, i), s1_hat, add=False)  # Line 5.
        _inverse_ntt(p, t, s2_i)
        p.add(isa.EncodeHigh(t1.parts(s.rows)[i], _T1_BITS, t))  # Lines 6 and 8.
        p.add(isa.Encode(t0.parts(s.rows)[i], _D, _T0_BOUND, source=t))
    p.hash_to(tr, H, rho, *t1.parts(s.rows))  # Line 9.
    p.add(*map(isa.Store, (rho, *t1.parts(s.rows), rho, key.through(t0))), isa.Verdict())


class _Signing:
    """Algorithm 7, from line 7. The first attempt's commitment is woven into the set-up."""

    def __init__(self, p: Program, s: Parameters) -> None:
        self.p, self.s = p, s
        p.set_splitting(2 * s.gamma2, s.w1_values)
        length = sum(s.signature_parts)
        self.rho, self.key, _, s1, s2, t0, self.mu, self.rnd, self.control = p.load(
            *s.sk_parts, _DIGEST, _SEED, _CONTROL, output_length=length + VERDICT
        )
        self.seed, self.w1, self.hints, self.signature = p.reserve(
            _DIGEST, _bytes(s.rows, s.w1_bits), _bytes(s.rows, 1), length
        )
        self.c_tilde, self.z, self.listed_hints = self.signature.split(*s.signature_parts)
        small = [*s1.parts(s.columns), *s2.parts(s.rows)]
        self.packed_secrets = [(packed, s.s_bits, s.eta) for packed in small]
        self.packed_secrets += [(packed, _D, _T0_BOUND) for packed in t0.parts(s.rows)]
        self.secrets: list[Work] = []  # The transforms of s1, s2 and t0.
        self.matrix: list[list[Sampled]] = []
        self.y = [p.sampled() for _ in range(s.columns)]
        self.w = [p.work() for _ in range(s.rows)]

    def set_up_and_commit(self) -> None:
        p, s = self.p, self.s
        self._transform_secrets(s.columns - 1)  # The rest of the input arrives meanwhile.
        self.matrix.append(_matrix_row(p, s, self.rho, 0))
        p.add(isa.Control(self.control))  # Line 8.
        p.hash_to(self.seed, H, self.key, self.rnd, self.mu)  # Line 7.
        y_hat = self._masks()
        for i in range(s.rows):
            left = len(self.packed_secrets) - len(self.secrets)
            self._transform_secrets(-(-left // (s.rows - i)))
            if i:
                self.matrix.append(_matrix_row(p, s, self.rho, i))  # Line 5.
            self._commit_row(i, y_hat)
        self._hash_commitment()

    def commit(self) -> None:
        y_hat = self._masks()
        for i in range(self.s.rows):
            self._commit_row(i, y_hat)
        self._hash_commitment()

    def _transform_secrets(self, count: int) -> None:
        """Lines 1 to 4, for the next few."""
        for packed in self.packed_secrets[len(self.secrets) :][:count]:
            self.secrets.append(_ntt(self.p, _decoded(self.p, *packed)))

    def _masks(self) -> list[Work]:
        """Line 11, and its transform."""
        p, s, y_hat = self.p, self.s, []
        for y in self.y:
            p.add(isa.Absorb(H, self.seed, counted=True), isa.Mask(y, s.z_bits, s.gamma1))
            y_hat.append(_ntt(p, y))
        return y_hat

    def _commit_row(self, i: int, y_hat: list[Work]) -> None:
        """Lines 12 and 13."""
        _dot(self.p, self.w[i], self.matrix[i], y_hat, add=False)
        _inverse_ntt(self.p, self.w[i])
        self.p.add(isa.EncodeHigh(self.w1.parts(self.s.rows)[i], self.s.w1_bits, self.w[i]))

    def _hash_commitment(self) -> None:
        """Line 15."""
        self.p.hash_to(self.c_tilde, H, self.mu, *self.w1.parts(self.s.rows))

    def respond(self) -> None:
        """Lines 16 to 30. The check that fails most often comes first.

        The low parts are those of w, with c s2 taken from them afterwards. For a proper key that is
        the standard's result, and for a malformed one it is the reference code's.
        """
        p, s = self.p, self.s
        s1_hat, s2_hat = self.secrets[: s.columns], self.secrets[s.columns : -s.rows]
        c_hat, minus_cs2, z = _challenge(p, s, self.c_tilde), [], []
        for w, secret in zip(self.w, s2_hat, strict=True):
            minus_cs2.append(_product(p, c_hat, secret))
            _inverse_ntt(p, minus_cs2[-1], untwist=_MINUS_UNTWIST)
            p.add(isa.Check(s.gamma2 - s.beta - 1, w, minus_cs2[-1]))
        with p.unless_rejected():
            for y, secret in zip(self.y, s1_hat, strict=True):
                z.append(_product(p, c_hat, secret))
                _inverse_ntt(p, z[-1], y)
                p.add(isa.Check(s.gamma1 - s.beta - 1, addend=z[-1]))
            with p.unless_rejected():
                self._hint(c_hat, minus_cs2, z)
                with p.unless_rejected():
                    p.add(isa.PackHints(self.listed_hints, self.hints, s.omega))

    def _hint(self, c_hat: Work, minus_cs2: list[Work], z: list[Work]) -> None:
        """Lines 25 to 30. z is encoded while the packer waits for the lanes."""
        p, s = self.p, self.s
        for i, secret in enumerate(self.secrets[-s.rows :]):
            if i < s.columns:
                p.add(isa.Encode(self.z.parts(s.columns)[i], s.z_bits, s.gamma1, addend=z[i]))
            ct0 = _product(p, c_hat, secret)
            if s.tau * _T0_BOUND < s.gamma2:  # No t0 can fail line 28's first check.
                total = ct0
                _inverse_ntt(p, total, minus_cs2[i])
            else:
                total = minus_cs2[i]
                _inverse_ntt(p, ct0)
                p.add(isa.Check(s.gamma2 - 1, addend=ct0), isa.Scale(total, ct0, _ONE, total))
            p.add(isa.MakeHints(self.hints.parts(s.rows)[i], s.gamma2, self.w[i], total, s.omega))


def sign(p: Program, s: Parameters) -> None:
    """sk || mu || rnd || control gives the signature, or zeros if each attempt is rejected."""
    signing = _Signing(p, s)
    signing.set_up_and_commit()
    with p.attempts(again=signing.commit):
        signing.respond()
    p.add(isa.Store(signing.signature), isa.Verdict(again=True))


def verify_mu(p: Program, s: Parameters) -> None:
    verify(p, s, hashed=True)


def verify(p: Program, s: Parameters, *, hashed: bool = False) -> None:
    """Algorithm 8, of pk || signature || M', or with `hashed` of pk || signature || mu."""
    p.set_splitting(2 * s.gamma2, s.w1_values)
    lengths = (*s.pk_parts, *s.signature_parts, *[_DIGEST] * hashed)
    rho, t1, c_tilde, z, listed, message = p.load(*lengths, output_length=VERDICT, tail=not hashed)
    # What is made takes z's place, once that is in slots. That leaves less to wipe.
    made = _DIGEST, _DIGEST, _bytes(s.rows, 1), _bytes(s.rows, s.w1_bits), s.c_bytes
    tr, mu, hints, w1, true_c_tilde, _ = z.split(*made, z.length - sum(made))

    first_row, z_hat = _matrix_row(p, s, rho, 0), []
    for packed in z.parts(s.columns):
        z_j = _decoded(p, packed, s.z_bits, s.gamma1)  # Line 2.
        p.add(isa.Check(s.gamma1 - s.beta - 1, addend=_copy(p, z_j)))  # Line 13.
        z_hat.append(_ntt(p, z_j))
    minus_c_hat = _challenge(p, s, c_tilde)  # Line 8.
    p.add(isa.Scale(minus_c_hat, minus_c_hat, _MINUS_2_TO_D))
    if hashed:
        mu = message
    else:
        p.hash_to(tr, H, rho.through(t1))  # Line 6.
        p.add(isa.Absorb(H, tr, more=True), isa.Absorb(H, message, tail=True), isa.Squeeze(mu))
    p.add(isa.UnpackHints(hints, listed, s.omega))  # Lines 2 to 4.

    for i in range(s.rows):
        t1_i = p.sampled()
        p.add(isa.Unpack(t1_i, t1.parts(s.rows)[i], _T1_BITS))  # Line 1.
        w = _product(p, _ntt(p, t1_i), minus_c_hat)  # Line 9.
        _dot(p, w, _matrix_row(p, s, rho, i) if i else first_row, z_hat, add=True)
        _inverse_ntt(p, w)
        p.add(isa.EncodeHigh(w1.parts(s.rows)[i], s.w1_bits, w, hints.parts(s.rows)[i]))  # Line 10.
    p.hash_to(true_c_tilde, H, mu, *w1.parts(s.rows))  # Line 12.
    p.add(isa.Compare(Flag.REJECTED, c_tilde, true_c_tilde), isa.Verdict())  # Line 13.
