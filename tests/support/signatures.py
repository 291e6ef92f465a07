# SPDX-License-Identifier: MIT
"""Whole signature operations, and what a host's library makes of them.

The library is liboqs 0.13 where it can be, and OpenSSL for SLH-DSA and for an external mu.
"""

import ctypes
import hashlib
import random
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from dilithium_py.ml_dsa import ML_DSA_44, ML_DSA_65, ML_DSA_87
from dilithium_py.ml_dsa.ml_dsa import ML_DSA

from tests.support.kem import flipped
from tests.support.oracles import host_liboqs, host_openssl
from tests.support.oracles.forgery import Forger

LONGEST_CONTEXT = 255
MU_BYTES = 64


class Trees(NamedTuple):
    """A row of FIPS 205's table 2."""

    n: int
    h: int
    d: int
    a: int
    k: int


_TREES = {
    "128S": Trees(16, 63, 7, 12, 14),
    "128F": Trees(16, 66, 22, 6, 33),
    "192S": Trees(24, 63, 7, 14, 17),
    "192F": Trees(24, 66, 22, 8, 33),
    "256S": Trees(32, 64, 8, 14, 22),
    "256F": Trees(32, 68, 17, 9, 35),
}
_LATTICES = {"44": ML_DSA_44, "65": ML_DSA_65, "87": ML_DSA_87}


class Scheme(StrEnum):
    """The value is the name in OpenSSL, or for SPHINCS+ in liboqs."""

    ML_DSA_44 = "ML-DSA-44"
    ML_DSA_65 = "ML-DSA-65"
    ML_DSA_87 = "ML-DSA-87"
    SLH_DSA_128S = "SLH-DSA-SHAKE-128s"
    SLH_DSA_128F = "SLH-DSA-SHAKE-128f"
    SLH_DSA_192S = "SLH-DSA-SHAKE-192s"
    SLH_DSA_192F = "SLH-DSA-SHAKE-192f"
    SLH_DSA_256S = "SLH-DSA-SHAKE-256s"
    SLH_DSA_256F = "SLH-DSA-SHAKE-256f"
    SPHINCS_128S = "SPHINCS+-SHAKE-128s-simple"
    SPHINCS_128F = "SPHINCS+-SHAKE-128f-simple"
    SPHINCS_192S = "SPHINCS+-SHAKE-192s-simple"
    SPHINCS_192F = "SPHINCS+-SHAKE-192f-simple"
    SPHINCS_256S = "SPHINCS+-SHAKE-256s-simple"
    SPHINCS_256F = "SPHINCS+-SHAKE-256f-simple"

    @property
    def title(self) -> str:
        return self.value

    @property
    def symbol(self) -> str:
        """How its functions' names begin in liboqs 0.13, which has no SLH-DSA."""
        return "OQS_SIG_" + self.value.lower().replace("+", "").replace("-", "_")

    @property
    def is_ml_dsa(self) -> bool:
        return self.name.startswith("ML_DSA")

    @property
    def is_slh_dsa(self) -> bool:
        return self.name.startswith("SLH_DSA")

    @property
    def is_sphincs(self) -> bool:
        return self.name.startswith("SPHINCS")

    @property
    def lattice(self) -> ML_DSA:
        """ML-DSA's k, l, eta, beta, omega, gamma_1 and gamma_2, on dilithium-py's object."""
        return _LATTICES[self.name.rpartition("_")[2]]

    @property
    def trees(self) -> Trees:
        return _TREES[self.name.rpartition("_")[2]]

    @property
    def seed_bytes(self) -> int:
        """The randomness of key generation."""
        return 32 if self.is_ml_dsa else 3 * self.trees.n

    @property
    def random_bytes(self) -> int:
        """The randomness of signing."""
        return 32 if self.is_ml_dsa else self.trees.n

    @property
    def pk_fields(self) -> dict[str, int]:
        """Each field's name and bytes, in order."""
        if self.is_ml_dsa:
            return {"rho": 32} | _rows("t1", self.lattice.k, 320)
        return dict.fromkeys(("PK.seed", "PK.root"), self.trees.n)

    @property
    def sk_fields(self) -> dict[str, int]:
        if not self.is_ml_dsa:
            return dict.fromkeys(("SK.seed", "SK.prf"), self.trees.n) | self.pk_fields
        dsa = self.lattice
        small = 32 * (2 * dsa.eta).bit_length()
        vectors = _rows("s1", dsa.l, small) | _rows("s2", dsa.k, small) | _rows("t0", dsa.k, 416)
        return {"rho": 32, "K": 32, "tr": 64} | vectors

    @property
    def signature_fields(self) -> dict[str, int]:
        if self.is_ml_dsa:
            dsa = self.lattice
            z = _rows("z", dsa.l, 32 * dsa.gamma_1.bit_length())
            return {"c": dsa.c_tilde_bytes} | z | {"hints": dsa.omega} | _rows("count", dsa.k, 1)
        n, h, d, a, k = self.trees
        fields = {"R": n}
        for tree in range(k):
            fields |= {f"FORS secret {tree}": n, f"FORS path {tree}": a * n}
        for layer in range(d):
            chains = {f"WOTS chains {layer}": 2 * n * n, f"WOTS checksum {layer}": 3 * n}
            fields |= chains | {f"XMSS path {layer}": h // d * n}
        return fields

    @property
    def pk_bytes(self) -> int:
        return sum(self.pk_fields.values())

    @property
    def sk_bytes(self) -> int:
        return sum(self.sk_fields.values())

    @property
    def signature_bytes(self) -> int:
        return sum(self.signature_fields.values())

    def deterministic_random(self, sk: bytes) -> bytes:
        """What the deterministic variant has in place of randomness."""
        return bytes(32) if self.is_ml_dsa else sk[2 * self.trees.n : 3 * self.trees.n]


ML_DSA_SETS = [scheme for scheme in Scheme if scheme.is_ml_dsa]
SLH_DSA_SETS = [scheme for scheme in Scheme if scheme.is_slh_dsa]
SPHINCS_SETS = [scheme for scheme in Scheme if scheme.is_sphincs]


def _rows(name: str, count: int, size: int) -> dict[str, int]:
    return {f"{name} {row}": size for row in range(count)}


class Form(Enum):
    PURE = auto()  # A message and its context. SPHINCS+ has only this form, and no context.
    INTERNAL = auto()  # The standards' M', which is signed as it is.
    MU = auto()  # ML-DSA's hash of the public key and M'.


@dataclass(frozen=True)
class Message:
    data: bytes
    context: bytes = b""
    form: Form = Form.PURE

    def fits(self, scheme: Scheme) -> bool:
        """Whether the scheme allows its context."""
        return len(self.context) <= (0 if scheme.is_sphincs else LONGEST_CONTEXT)

    def encoded(self, scheme: Scheme) -> bytes:
        """M'."""
        assert self.form is not Form.MU
        if self.form is Form.INTERNAL or scheme.is_sphincs:
            return self.data
        return bytes([0, len(self.context)]) + self.context + self.data

    def mu(self, scheme: Scheme, tr: bytes) -> bytes:
        if self.form is Form.MU:
            return self.data
        return hashlib.shake_256(tr + self.encoded(scheme)).digest(MU_BYTES)


@dataclass(frozen=True, repr=False)
class _Case:
    scheme: Scheme

    def __repr__(self) -> str:
        return f"{self.scheme} {type(self).__name__} {self.comment}"


@dataclass(frozen=True, repr=False)
class KeyGeneration(_Case):
    seed: bytes
    pk: bytes
    sk: bytes
    comment: str = ""


@dataclass(frozen=True, repr=False)
class Signing(_Case):
    sk: bytes
    message: Message
    random: bytes
    # None if the message's context does not fit.
    signature: bytes | None
    comment: str = ""

    @property
    def is_deterministic(self) -> bool:
        return self.random == self.scheme.deterministic_random(self.sk)

    @property
    def mu(self) -> bytes:
        return self.message.mu(self.scheme, self.sk[64:128])


@dataclass(frozen=True, repr=False)
class Verification(_Case):
    pk: bytes
    message: Message
    signature: bytes
    is_valid: bool
    comment: str = ""

    @property
    def is_well_formed(self) -> bool:
        """If not, a length alone makes it invalid, and there is nothing to compute."""
        return len(self.signature) == self.scheme.signature_bytes and self.message.fits(self.scheme)

    @property
    def mu(self) -> bytes:
        return self.message.mu(self.scheme, hashlib.shake_256(self.pk).digest(64))


Case = KeyGeneration | Signing | Verification


def keygen(scheme: Scheme, seed: bytes, comment: str = "") -> KeyGeneration:
    if scheme.is_slh_dsa:
        return KeyGeneration(scheme, seed, *host_openssl.keygen(scheme, seed), comment)
    pk, sk = map(ctypes.create_string_buffer, (scheme.pk_bytes, scheme.sk_bytes))
    assert host_liboqs.call(f"{scheme.symbol}_keypair", pk, sk, randomness=seed)
    return KeyGeneration(scheme, seed, pk.raw, sk.raw, comment)


def sign(
    scheme: Scheme, sk: bytes, message: Message, random: bytes | None = None, comment: str = ""
) -> Signing:
    """Deterministic, unless given randomness."""
    random = random or scheme.deterministic_random(sk)
    if not message.fits(scheme):
        return Signing(scheme, sk, message, random, None, comment)
    if scheme.is_slh_dsa or message.form is Form.MU:
        data, settings = _for_openssl(scheme, message)
        signature = host_openssl.sign(
            scheme, sk, data, settings | {"hextest-entropy": random.hex()}
        )
        return Signing(scheme, sk, message, random, signature, comment)
    made, data = ctypes.create_string_buffer(scheme.signature_bytes), message.encoded(scheme)
    start = made, ctypes.byref(ctypes.c_size_t()), data, len(data)
    if scheme.is_sphincs:
        assert host_liboqs.call(f"{scheme.symbol}_sign", *start, sk, randomness=random)
    else:
        assert host_liboqs.call(_internal(scheme, "signature"), *start, None, 0, random, sk)
    return Signing(scheme, sk, message, random, made.raw, comment)


def verify(
    scheme: Scheme, pk: bytes, message: Message, signature: bytes, comment: str = ""
) -> Verification:
    assert len(pk) == scheme.pk_bytes
    text, signed = (message.data, len(message.data)), (signature, len(signature))
    if scheme.is_slh_dsa or message.form is Form.MU:
        is_valid = message.fits(scheme)
        if is_valid:
            data, settings = _for_openssl(scheme, message)
            is_valid = host_openssl.verify(scheme, pk, data, signature, settings)
    elif message.form is Form.INTERNAL:
        is_valid = host_liboqs.call(_internal(scheme, "verify"), *signed, *text, None, 0, pk)
    else:
        context = message.context or None, len(message.context)
        name = f"{scheme.symbol}_verify_with_ctx_str"
        is_valid = host_liboqs.call(name, *text, *signed, *context, pk)
    return Verification(scheme, pk, message, signature, is_valid, comment)


def _internal(scheme: Scheme, name: str) -> str:
    return f"pqcrystals_{scheme.name.lower()}_ref_{name}_internal"


def _for_openssl(scheme: Scheme, message: Message) -> tuple[bytes, dict[str, str]]:
    if message.form is Form.MU:
        return message.data, {"mu": "1"}
    return message.encoded(scheme), {"message-encoding": "0"}


def round_trip(scheme: Scheme, rng: random.Random) -> tuple[KeyGeneration, Signing, Verification]:
    """A new key, a hedged signature of a short message, and the verification of that."""
    key = keygen(scheme, rng.randbytes(scheme.seed_bytes))
    context = b"" if scheme.is_sphincs else rng.randbytes(rng.randrange(1, 20))
    message = Message(rng.randbytes(rng.randrange(1, 200)), context)
    signing = sign(scheme, key.sk, message, rng.randbytes(scheme.random_bytes))
    return key, signing, verify(scheme, key.pk, message, signing.signature)


def _each_field_flipped(
    data: bytes, fields: dict[str, int], rng: random.Random
) -> dict[str, bytes]:
    found, start = {}, 0
    for name, size in fields.items():
        found[name] = flipped(data, 8 * start + rng.randrange(8 * size))
        start += size
    return found


def damaged(scheme: Scheme, rng: random.Random, *, every_tree: bool = True) -> list[Verification]:
    """Verifications that are wrong in one way each, and some that are only just right.

    A hash-based signature has about 130 fields. Without `every_tree`, only those of its first and
    last trees and layers are spoiled.
    """
    *_, good = round_trip(scheme, rng)
    pk, message, signature = good.pk, good.message, good.signature
    signatures = _each_field_flipped(signature, scheme.signature_fields, rng)
    if not (scheme.is_ml_dsa or every_tree):
        kinds = {name: name.rstrip(" 0123456789") for name in signatures}
        lasts = {kind: name for name, kind in kinds.items()}.values()
        signatures = {k: v for k, v in signatures.items() if k in lasts or k.endswith(" 0")}
    signatures = {f"a bit of {name}": bad for name, bad in signatures.items()} | {
        "the first bit": flipped(signature, 0),
        "the last bit": flipped(signature, 8 * len(signature) - 1),
        "all zeros": bytes(len(signature)),
        "all ones": b"\xff" * len(signature),
        "a byte too few": signature[:-1],
        "a byte too many": signature + b"\0",
        "no signature": b"",
    }
    keys = _each_field_flipped(pk, scheme.pk_fields, rng)
    keys["the key's last byte"] = flipped(pk, 8 * len(pk) - 1)
    messages = {
        "a bit of the message": replace(message, data=flipped(message.data, 0)),
        "a longer message": replace(message, data=message.data + b"\0"),
        "a longer context": replace(message, context=message.context + b"\0"),
        "a byte moved to the context": Message(
            message.data[1:], message.context + message.data[:1]
        ),
        "a context of 256 bytes": replace(message, context=bytes(LONGEST_CONTEXT + 1)),
    }
    found = [
        *(verify(scheme, pk, message, bad, comment) for comment, bad in signatures.items()),
        *(verify(scheme, bad, message, signature, f"a bit of {k}") for k, bad in keys.items()),
        *(verify(scheme, pk, bad, signature, comment) for comment, bad in messages.items()),
    ]
    assert good.is_valid
    assert not any(case.is_valid for case in found)
    return [good, *found, _wrapped_context(scheme, rng), *forged(scheme, rng)]


def _wrapped_context(scheme: Scheme, rng: random.Random) -> Verification:
    """Valid to a verifier that keeps only the low byte of a context's length."""
    key, context = keygen(scheme, rng.randbytes(scheme.seed_bytes)), rng.randbytes(256)
    signature = sign(scheme, key.sk, Message(context + b"message")).signature
    return verify(scheme, key.pk, Message(b"message", context), signature, "a wrapped context")


def forged(scheme: Scheme, rng: random.Random) -> list[Verification]:
    """ML-DSA's z at and just inside its bound, and its hints in odd forms, where all else holds."""
    if not scheme.is_ml_dsa:
        return []
    message, found = Message(rng.randbytes(40)), []
    forger = Forger(scheme.lattice, message.encoded(scheme), rng)
    for comment, signature, is_valid in (*forger.z_at_its_bounds(), *forger.hints_in_odd_forms()):
        found.append(verify(scheme, forger.pk, message, signature, comment))
        assert found[-1].is_valid == is_valid, found[-1]
    return found


def malformed_keys(scheme: Scheme, rng: random.Random) -> list[Signing]:
    """Signing with secret keys that no seed gives. liboqs checks none, and signs with each."""
    key, signing, _ = round_trip(scheme, rng)
    keys, start = {}, 0
    for name, size in scheme.sk_fields.items():
        # Of a vector, only the first row. All ones is below the range of s1 and s2.
        if name.endswith(" 0") or " " not in name:
            for byte in (0, 0xFF) if " " in name else (rng.randrange(256),):
                bad = key.sk[:start] + bytes([byte]) * size + key.sk[start + size :]
                keys[f"{name} filled with {byte}"] = bad
        start += size
    if scheme.is_ml_dsa:
        keys |= {f"random bytes {count}": rng.randbytes(len(key.sk)) for count in range(3)}
    return [sign(scheme, sk, signing.message, signing.random, why) for why, sk in keys.items()]
