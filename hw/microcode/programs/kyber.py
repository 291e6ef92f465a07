# SPDX-License-Identifier: MIT
"""Round-3 Kyber. Unlike ML-KEM it checks no key, hashes its random bytes before it uses them, and
derives the shared key from the ciphertext's hash as well."""

from hw.microcode import isa
from hw.microcode.assembler import Program
from hw.microcode.isa import VERDICT, Function
from hw.microcode.programs import k_pke, ml_kem
from hw.microcode.programs.k_pke import SEED, Parameters
from hw.microcode.programs.ml_kem import G, H

KDF = Function.SHAKE256


def key_gen(p: Program, s: Parameters) -> None:
    """d || z gives dk."""
    ml_kem.key_gen(p, s, hash_k=False)


def encaps(p: Program, s: Parameters) -> None:
    """ek || random bytes gives c || K."""
    ek, random = p.load(s.ek_bytes, SEED, output_length=s.c_bytes + SEED + VERDICT)
    m, h, c, pre_key, r, key = p.reserve(SEED, SEED, s.c_bytes, SEED, SEED, SEED)
    p.add(isa.Absorb(H, ek))
    public_key = k_pke.public_key(p, s, ek)
    p.add(isa.Squeeze(h))
    p.hash_to(m, H, random)
    p.hash_to(pre_key.through(r), G, m.through(h))
    k_pke.encrypt(p, s, public_key, m, r, c)

    parts = s.ciphertext_parts(c)
    c_hash = r  # It takes r's place, so that the KDF's input is one range.
    p.hash_to(c_hash, H, *parts)
    p.hash_to(key, KDF, pre_key.through(c_hash))
    for part in (*parts, key):
        p.add(isa.Store(part))
    p.add(isa.Verdict())


def decaps(p: Program, s: Parameters) -> None:
    """c || dk gives K. Both keys are derived, so that nothing is left to do after the choice."""
    c, s_bytes, ek, h, z = ml_kem.load_ciphertext_and_key(p, s)
    c_hash, rejection, m, pre_key, r, key = p.reserve(*[SEED] * 6)
    w = k_pke.decrypt(p, s, s_bytes, c)
    p.hash_to(c_hash, H, c)
    p.hash_to(rejection, KDF, z.through(c_hash))
    public_key = k_pke.public_key(p, s, ek)
    p.add(isa.Compress(m, w, bits=1))
    p.hash_to(pre_key.through(r), G, m, h)
    p.hash_to(key, KDF, pre_key, c_hash)
    ml_kem.encrypt_again(p, s, public_key, m, r, c)
    p.add(isa.Select(key, rejection), isa.Verdict())
