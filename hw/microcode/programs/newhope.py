# SPDX-License-Identifier: MIT
"""NewHope, as in round 2 of NIST's contest and in PQClean: without version 1.1's hash prefixes.

A polynomial has 512 or 1,024 coefficients, so it is a list of two or four slots.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from hw.microcode import isa
from hw.microcode.assembler import Program
from hw.microcode.isa import COEFFICIENTS, VERDICT, Bytes, Flag, Function, Sampled, Slot, Work
from hw.microcode.tables import LongRing, constant

Q = 12289
SEED = 32
_XOF = Function.SHAKE256
_PACKED, _COMPRESSED, _WIDE = 14, 3, 16  # Bits for each coefficient.
_STEP = Q >> _COMPRESSED  # q is 8 * _STEP + 1.
# For whole numbers that do not fit below q. It need not be prime.
_ROOMY_MODULUS = 2**17 + 1
_R = constant("r", isa.MONTGOMERY_R, Q)


@dataclass(frozen=True)
class Parameters:
    ring: LongRing
    is_cca: bool

    @property
    def slots(self) -> int:
        return self.ring.n // COEFFICIENTS

    def polynomial_bytes(self, bits: int = _PACKED) -> int:
        return self.ring.n * bits // 8

    @property
    def pk_bytes(self) -> int:
        return self.polynomial_bytes() + SEED

    @property
    def encrypted_bytes(self) -> int:
        return self.polynomial_bytes(_PACKED + _COMPRESSED)

    @property
    def c_bytes(self) -> int:
        return self.encrypted_bytes + SEED * self.is_cca


_RINGS = (LongRing(Q, gamma=10968, n=512), LongRing(Q, gamma=7, n=1024))
SETS = {
    f"{ring.n}_{security}": Parameters(ring, security == "CCA")
    for security in ("CPA", "CCA")
    for ring in _RINGS
}


def _gen_a(p: Program, s: Parameters, seed: Bytes) -> list[Sampled]:
    """Each 64 coefficients have a hash of their own."""
    a_hat = [p.sampled() for _ in range(s.slots)]
    for block in range(4 * s.slots):
        p.add(isa.Absorb(Function.SHAKE128, seed, bytes([block])))
        p.add(isa.UniformQuarter(a_hat[block // 4], block % 4, bound=5 * Q))
    return a_hat


def _sample(p: Program, s: Parameters, seed: Bytes, nonce: int, scratch: Bytes) -> list[Sampled]:
    noise = [p.sampled() for _ in range(s.slots)]
    for number, (slot, coins) in enumerate(zip(noise, scratch.parts(s.slots), strict=True)):
        for block, part in enumerate(coins.parts(4), 4 * number):
            p.add(isa.Absorb(_XOF, seed, bytes([nonce, block])), isa.Squeeze(part))
        p.add(isa.Noise(slot, coins, _WIDE))
    return noise


def _transform(p: Program, s: Parameters, f: Sequence[Slot], *, inverse: bool) -> list[Work]:
    """From bit-reversed order to the natural one: eight layers in each slot, the rest across."""
    slots = [p.work() for _ in f]
    for target, source in zip(slots, f, strict=True):
        p.add(isa.InverseNtt(target, source, s.ring.inside_slots(inverse=inverse), layers=8))
    for distance in (1, 2)[: s.slots // 2]:
        before, slots = slots, [p.work() for _ in f]
        for n, target in enumerate(slots):
            table = s.ring.across_slots(distance, n, inverse=inverse)
            p.add(isa.Scale(target, before[n | distance], table, before[n & ~distance]))
    return slots


def _ntt(p: Program, s: Parameters, noise: list[Sampled]) -> list[Work]:
    """NewHope takes its noise to be in bit-reversed order already."""
    return _transform(p, s, noise, inverse=False)


def _inverse_ntt(
    p: Program, s: Parameters, f_hat: list[Work], addend: Sequence[Slot], scratch: Bytes
) -> list[Work]:
    _encode(p, scratch, f_hat, _WIDE)
    reordered = [p.sampled() for _ in f_hat]
    p.add(*(isa.UnpackReversed(slot, scratch, n) for n, slot in enumerate(reordered)))
    f = _transform(p, s, reordered, inverse=True)
    p.add(*(isa.Scale(slot, slot, s.ring.untwist(n), addend[n]) for n, slot in enumerate(f)))
    return f


def _times_r(p: Program, f: Sequence[Slot]) -> list[Work]:
    """A factor that cancels a product's division by R."""
    scaled = [p.work() for _ in f]
    p.add(*(isa.Scale(target, source, _R) for target, source in zip(scaled, f, strict=True)))
    return scaled


def _product(
    p: Program, f: list[Sampled], g: list[Work], addend: Sequence[Work] = ()
) -> list[Work]:
    product = [p.work() for _ in f]
    for n, target in enumerate(product):
        p.add(isa.Multiply(target, f[n], g[n], addend[n] if addend else None))
    return product


def _encode(p: Program, packed: Bytes, f: list[Work], bits: int = _PACKED) -> None:
    for part, slot in zip(packed.parts(len(f)), f, strict=True):
        p.add(isa.Trim(part, slot, bits, limit=bits))


def _decode(p: Program, s: Parameters, packed: Bytes) -> list[Sampled]:
    f = [p.sampled() for _ in range(s.slots)]
    p.add(*(isa.Unpack(f[n], part, _PACKED) for n, part in enumerate(packed.parts(s.slots))))
    return f


def _scratch(p: Program, s: Parameters) -> Bytes:
    return p.reserve(s.polynomial_bytes(_WIDE))[0]


def _compress(p: Program, packed: Bytes, v: list[Work]) -> None:
    """For every x below q, 8 x / q rounds as 8 x / (q - 1) does with halves down, and that is the
    engine's splitting into high parts. It leaves another modulus set."""
    p.set_modulus(_ROOMY_MODULUS)
    p.set_splitting(Q - 1, 1 << _COMPRESSED)
    for slot, part in zip(v, packed.parts(len(v)), strict=True):
        p.add(isa.Scale(slot, slot, constant("eight", 1 << _COMPRESSED, _ROOMY_MODULUS)))
        p.add(isa.EncodeHigh(part, _COMPRESSED, slot))


def _encrypt(
    p: Program, s: Parameters, pk: Bytes, m: Bytes, coin: Bytes, c: Bytes, scratch: Bytes
) -> None:
    b_bytes, public_seed = pk.split(s.polynomial_bytes(), SEED)
    u_bytes, v_bytes = c.split(s.polynomial_bytes(), s.polynomial_bytes(_COMPRESSED))
    s_hat = _times_r(p, _ntt(p, s, _sample(p, s, coin, 0, scratch)))
    e_hat = _ntt(p, s, _sample(p, s, coin, 1, scratch))
    _encode(p, u_bytes, _product(p, _gen_a(p, s, public_seed), s_hat, e_hat))

    e2, message = _sample(p, s, coin, 2, scratch), p.sampled()
    p.add(isa.Unpack(message, m, bits=1))
    v = _inverse_ntt(p, s, _product(p, _decode(p, s, b_bytes), s_hat), e2, scratch)
    p.add(*(isa.Scale(slot, message, constant("half_q", Q // 2, Q), slot) for slot in v))
    _compress(p, v_bytes, v)


def _minus_decompressed(p: Program, packed: Bytes) -> Work:
    """y q / 8 is y _STEP + y / 8, and `decompress` gives the second term, rounded."""
    whole, fraction, v = p.sampled(), p.sampled(), p.work()
    p.add(isa.Unpack(whole, packed, _COMPRESSED), isa.Decompress(fraction, packed, _COMPRESSED))
    p.add(isa.Scale(v, whole, constant("minus_step", -_STEP, Q)))
    p.add(isa.Scale(v, fraction, constant("minus_one", -1, Q), v))
    return v


def _decrypt(p: Program, s: Parameters, s_bytes: Bytes, c: Bytes, m: Bytes, scratch: Bytes) -> None:
    u_bytes, v_bytes = c.split(s.polynomial_bytes(), s.polynomial_bytes(_COMPRESSED))
    u_hat = _times_r(p, _decode(p, s, u_bytes))
    minus_v = [_minus_decompressed(p, part) for part in v_bytes.parts(s.slots)]
    noisy = _inverse_ntt(p, s, _product(p, _decode(p, s, s_bytes), u_hat), minus_v, scratch)
    packed = Bytes(scratch.start, s.polynomial_bytes())
    _encode(p, packed, noisy)

    # A bit is 1 if its copies are, in sum, nearer to q / 2 than this.
    threshold = Q * s.slots // 4
    p.set_modulus(_ROOMY_MODULUS)
    total, one = p.work(), constant("one", 1, _ROOMY_MODULUS)
    for n, part in enumerate(packed.parts(s.slots)):
        distance = p.sampled()
        p.add(isa.UnpackDistance(distance, part, bound=Q // 2))
        p.add(isa.Scale(total, distance, one, total if n else None))
    p.add(isa.Trim(m, total, bits=1, limit=_WIDE, bound=(1 << _WIDE) - threshold))
    p.set_modulus(Q)


def key_gen(p: Program, s: Parameters) -> None:
    """CPA: a seed gives sk || pk. CCA: a seed || z gives sk, which is s || pk || H(pk) || z."""
    keys = s.polynomial_bytes() + s.pk_bytes + 2 * SEED * s.is_cca
    seed, *z = p.load(*[SEED] * (1 + s.is_cca), output_length=keys + VERDICT)
    s_bytes, b_bytes, public_seed, noise_seed = p.reserve(*[s.polynomial_bytes()] * 2, SEED, SEED)
    scratch = _scratch(p, s)
    p.hash_to(public_seed.through(noise_seed), _XOF, seed)
    s_hat = _ntt(p, s, _sample(p, s, noise_seed, 0, scratch))
    e_hat = _ntt(p, s, _sample(p, s, noise_seed, 1, scratch))
    a_hat = _gen_a(p, s, public_seed)
    _encode(p, s_bytes, s_hat)
    _encode(p, b_bytes, _product(p, a_hat, _times_r(p, s_hat), e_hat))
    pk, h = b_bytes.through(public_seed), noise_seed
    if s.is_cca:
        p.hash_to(h, _XOF, pk)
    p.add(*map(isa.Store, (s_bytes, pk, *[h] * s.is_cca, *z)), isa.Verdict())


def encaps(p: Program, s: Parameters) -> None:
    """pk || random bytes gives c || the shared secret."""
    pk, random = p.load(s.pk_bytes, SEED, output_length=s.c_bytes + SEED + VERDICT)
    m, h, pre_key, coin, d, key = p.reserve(*[SEED] * 6)
    (encrypted,) = p.reserve(s.encrypted_bytes)
    if s.is_cca:
        p.hash_to(m, _XOF, random)
        p.hash_to(h, _XOF, pk)
        p.hash_to(pre_key.through(d), _XOF, m.through(h))
        _encrypt(p, s, pk, m, coin, encrypted, _scratch(p, s))
        c_hash = coin  # It takes the coin's place, so that the next hash's input is one range.
        p.hash_to(c_hash, _XOF, encrypted, d)
        p.hash_to(key, _XOF, pre_key.through(c_hash))
    else:
        p.hash_to(pre_key.through(coin), _XOF, random)
        p.hash_to(key, _XOF, pre_key)
        _encrypt(p, s, pk, pre_key, coin, encrypted, _scratch(p, s))
    p.add(*map(isa.Store, (encrypted, *[d] * s.is_cca, key)), isa.Verdict())


def decaps(p: Program, s: Parameters) -> None:
    """c || sk gives the shared secret."""
    (_decaps_cca if s.is_cca else _decaps_cpa)(p, s)


def _decaps_cpa(p: Program, s: Parameters) -> None:
    c, s_bytes = p.load(s.c_bytes, s.polynomial_bytes(), output_length=SEED + VERDICT)
    m, key = p.reserve(SEED, SEED)
    _decrypt(p, s, s_bytes, c, m, _scratch(p, s))
    p.hash_to(key, _XOF, m)
    p.add(isa.Store(key), isa.Verdict())


def _decaps_cca(p: Program, s: Parameters) -> None:
    """Both keys are derived, so that nothing is left to do after the choice."""
    lengths = s.encrypted_bytes, SEED, s.polynomial_bytes(), s.pk_bytes, SEED, SEED
    encrypted, d, s_bytes, pk, h, z = p.load(*lengths, output_length=SEED + VERDICT)
    c_hash, rejection, m, pre_key, coin, d_again, key = p.reserve(*[SEED] * 7)
    (again,), scratch = p.reserve(s.encrypted_bytes), _scratch(p, s)
    _decrypt(p, s, s_bytes, encrypted, m, scratch)
    p.hash_to(pre_key.through(d_again), _XOF, m, h)
    _encrypt(p, s, pk, m, coin, again, scratch)
    p.hash_to(c_hash, _XOF, encrypted.through(d))
    p.hash_to(rejection, _XOF, z.through(c_hash))
    p.hash_to(key, _XOF, pre_key, c_hash)
    p.add(isa.Compare(Flag.DIFFERS, d, d_again), isa.Compare(Flag.DIFFERS, encrypted, again))
    p.add(isa.Select(key, rejection), isa.Verdict())
