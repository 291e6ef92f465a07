# SPDX-License-Identifier: MIT
"""ML-KEM (FIPS 203, section 6), with the input checks of section 7."""

from hw.microcode import isa
from hw.microcode.assembler import Program
from hw.microcode.isa import VERDICT, Bytes, Flag, Function
from hw.microcode.programs import k_pke
from hw.microcode.programs.k_pke import SEED, Parameters

# Section 4.1.
G, H, J = Function.SHA3_512, Function.SHA3_256, Function.SHAKE256


def key_gen(p: Program, s: Parameters, *, hash_k: bool = True) -> None:
    """Algorithm 16: d || z gives dk. Kyber's differs only in that G is not given k."""
    d, z = p.load(SEED, SEED, output_length=s.vector_bytes + s.ek_bytes + 2 * SEED + VERDICT)
    # G gives rho and sigma together. Sigma is no longer needed when H(ek) takes its place in dk.
    s_bytes, t_bytes, rho, sigma = p.reserve(s.vector_bytes, s.vector_bytes, SEED, SEED)
    p.add(isa.Absorb(G, d, bytes([s.k]) if hash_k else b""))  # Algorithm 13, line 1.
    p.add(isa.Squeeze(rho.through(sigma)))
    k_pke.key_gen(p, s, rho, sigma, s_bytes, t_bytes)  # Line 1.

    *early, last = s.polynomials(t_bytes)
    h = sigma
    p.hash_to(h, H, *early, last.through(rho))  # Line 3, in parts that start as each is ready.
    for part in (s_bytes, *early, last.through(rho), h, z):
        p.add(isa.Store(part))
    p.add(isa.Verdict())


def encaps(p: Program, s: Parameters) -> None:
    """Algorithm 17: ek || m gives c || K."""
    ek, m = p.load(s.ek_bytes, SEED, output_length=s.c_bytes + SEED + VERDICT)
    h, c, key, r = p.reserve(SEED, s.c_bytes, SEED, SEED)
    p.add(isa.Absorb(H, ek))
    public_key = k_pke.public_key(p, s, ek, check=True)  # Section 7.2, the modulus check.
    p.add(isa.Squeeze(h))
    p.hash_to(key.through(r), G, m.through(h))  # Line 1.
    k_pke.encrypt(p, s, public_key, m, r, c)  # Line 2.
    *early, last, _ = s.ciphertext_parts(c)
    for part in (*early, last.through(key)):
        p.add(isa.Store(part))
    p.add(isa.Verdict())


def decaps(p: Program, s: Parameters) -> None:
    """Algorithm 18: c || dk gives K."""
    c, s_bytes, ek, h, z = load_ciphertext_and_key(p, s)  # Lines 1 to 4.
    true_h, rejection, m, key, r = p.reserve(*[SEED] * 5)
    w = k_pke.decrypt(p, s, s_bytes, c)  # Line 5.
    p.hash_to(true_h, H, ek)
    p.add(isa.Compare(Flag.BAD_KEY, h, true_h))  # Section 7.3, the hash check.
    p.add(isa.Absorb(J, z, more=True), isa.Absorb(J, c))  # Line 7.
    public_key = k_pke.public_key(p, s, ek)
    p.add(isa.Squeeze(rejection))
    p.add(isa.Compress(m, w, bits=1))  # Algorithm 15, line 7.
    p.hash_to(key.through(r), G, m, h)  # Line 6.
    encrypt_again(p, s, public_key, m, r, c)  # Lines 8 and 9.
    p.add(isa.Select(key, rejection), isa.Verdict())  # Lines 10 to 12.


def load_ciphertext_and_key(p: Program, s: Parameters) -> list[Bytes]:
    """c, and then dk's four parts. The lanes can start on c while the key is still arriving."""
    return p.load(s.c_bytes, s.vector_bytes, s.ek_bytes, SEED, SEED, output_length=SEED + VERDICT)


def encrypt_again(
    p: Program, s: Parameters, public_key: k_pke.PublicKey, m: Bytes, r: Bytes, c: Bytes
) -> None:
    """Set DIFFERS unless m encrypts to c. The parts are compared in the order of their making."""
    # It overwrites the key's vectors, which are in slots by now. That leaves less to wipe.
    again = Bytes(c.end, s.c_bytes)
    k_pke.encrypt(p, s, public_key, m, r, again)
    *u, v = zip(s.ciphertext_parts(c), s.ciphertext_parts(again), strict=True)
    for given, made in (v, *u):
        p.add(isa.Compare(Flag.DIFFERS, given, made))
