# SPDX-License-Identifier: MIT
"""KEM jobs as the programmer's guide gives them, and what liboqs 0.13 makes of their input."""

import ctypes
import hashlib
import random
from dataclasses import dataclass
from enum import IntEnum
from functools import partial

from tests.support.oracles import host_liboqs

OK, BAD_KEY = b"\1", b"\2"
Q = 3329
SEED = 32


class Operation(IntEnum):
    KEYGEN = 1
    ENCAPS = 2
    DECAPS = 3


class Scheme(IntEnum):
    ML_KEM_512 = 1
    ML_KEM_768 = 2
    ML_KEM_1024 = 3
    KYBER_512 = 4
    KYBER_768 = 5
    KYBER_1024 = 6

    @property
    def is_ml_kem(self) -> bool:
        return self.name.startswith("ML_KEM")

    @property
    def size(self) -> int:
        return int(self.name.rpartition("_")[2])

    @property
    def title(self) -> str:
        """Its name in liboqs."""
        return f"ML-KEM-{self.size}" if self.is_ml_kem else f"Kyber{self.size}"

    @property
    def ek_bytes(self) -> int:
        return {512: 800, 768: 1184, 1024: 1568}[self.size]

    @property
    def dk_bytes(self) -> int:
        return {512: 1632, 768: 2400, 1024: 3168}[self.size]

    @property
    def c_bytes(self) -> int:
        return {512: 768, 768: 1088, 1024: 1568}[self.size]

    def input_bytes(self, operation: Operation) -> int:
        return (2 * SEED, self.ek_bytes + SEED, self.c_bytes + self.dk_bytes)[operation - 1]

    def output_bytes(self, operation: Operation) -> int:
        return (self.dk_bytes, self.c_bytes + SEED, SEED)[operation - 1] + len(OK)

    def split_key(self, dk: bytes) -> tuple[bytes, bytes, bytes, bytes]:
        """The secret vector, ek, its hash and z."""
        start = self.ek_bytes - SEED
        return dk[:start], dk[start : -2 * SEED], dk[-2 * SEED : -SEED], dk[-SEED:]

    def keys_in(self, made: bytes) -> tuple[bytes, bytes]:
        """The public and the secret key, from the output of key generation."""
        return self.split_key(made)[1], made


@dataclass(frozen=True)
class Case:
    """A job, and its whole output, with the verdict byte."""

    scheme: Scheme
    operation: Operation
    input: bytes
    output: bytes
    comment: str = ""

    def __str__(self) -> str:
        return f"{self.scheme.title} {self.operation.name} {self.comment}"


def refused(scheme: Scheme, operation: Operation) -> bytes:
    """The output for a bad key."""
    return bytes(scheme.output_bytes(operation) - 1) + BAD_KEY


def from_liboqs(scheme: Scheme, operation: Operation, data: bytes, comment: str = "") -> Case:
    """The job with this input."""
    assert len(data) == scheme.input_bytes(operation)
    name = ("keypair", "encaps", "decaps")[operation - 1]
    call = partial(host_liboqs.call, f"OQS_KEM_{scheme.name.lower()}_{name}")
    buffer = ctypes.create_string_buffer
    if operation is Operation.KEYGEN:
        results = [buffer(scheme.dk_bytes)]
        is_done = call(buffer(scheme.ek_bytes), *results, randomness=data)
    elif operation is Operation.ENCAPS:
        results = [buffer(scheme.c_bytes), buffer(SEED)]
        is_done = call(*results, data[:-SEED], randomness=data[-SEED:])
    else:
        results = [buffer(SEED)]
        is_done = call(*results, data[: scheme.c_bytes], data[scheme.c_bytes :])
    output = b"".join(r.raw for r in results) + OK if is_done else refused(scheme, operation)
    return Case(scheme, operation, data, output, comment)


def exchange(scheme: Scheme, rng: random.Random) -> tuple[Case, Case, Case]:
    """A new key, an encapsulation to it, and the decapsulation of that."""
    keygen = from_liboqs(scheme, Operation.KEYGEN, rng.randbytes(2 * SEED))
    dk = keygen.output[:-1]
    encaps = from_liboqs(scheme, Operation.ENCAPS, scheme.split_key(dk)[1] + rng.randbytes(SEED))
    decaps = from_liboqs(scheme, Operation.DECAPS, encaps.output[: scheme.c_bytes] + dk)
    return keygen, encaps, decaps


def flipped(data: bytes, bit: int) -> bytes:
    return (int.from_bytes(data, "little") ^ 1 << bit).to_bytes(len(data), "little")


def with_coefficient(vector: bytes, index: int, value: int) -> bytes:
    """A key's bytes with one of its 12-bit fields replaced."""
    number = int.from_bytes(vector, "little") & ~(0xFFF << 12 * index) | value << 12 * index
    return number.to_bytes(len(vector), "little")


def damaged(scheme: Scheme, rng: random.Random) -> list[Case]:
    """Encapsulations and decapsulations whose keys and ciphertexts are wrong in various ways."""
    keygen, encaps, _ = exchange(scheme, rng)
    s, ek, h, z = scheme.split_key(keygen.output[:-1])
    c, m = encaps.output[: scheme.c_bytes], encaps.input[-SEED:]

    def spoiled(data: bytes) -> list[bytes]:
        index = rng.randrange(min(scheme.size, 8 * len(data) // 12))
        fields = Q - 1, Q, rng.randrange(Q, 4096)
        extremes = [bytes(len(data)), b"\xff" * len(data), rng.randbytes(len(data))]
        changed = [with_coefficient(data, index, value) for value in fields]
        return [*extremes, *changed, flipped(data, rng.randrange(8 * len(data)))]

    def decapsulation(c: bytes, s: bytes, ek: bytes, h: bytes, comment: str) -> Case:
        return from_liboqs(scheme, Operation.DECAPS, c + s + ek + h + z, comment)

    def with_true_hash(ek: bytes) -> Case:
        return decapsulation(c, s, ek, hashlib.sha3_256(ek).digest(), "ek with its true hash")

    return [
        *(from_liboqs(scheme, Operation.ENCAPS, bad + m, "ek") for bad in spoiled(ek)),
        *(decapsulation(bad, s, ek, h, "ciphertext") for bad in spoiled(c)[2:]),
        *(decapsulation(c, bad, ek, h, "secret vector") for bad in spoiled(s)),
        *(with_true_hash(bad) for bad in spoiled(ek)),
        decapsulation(c, s, ek, flipped(h, rng.randrange(8 * SEED)), "hash"),
        # These keys are the same modulo q. The ciphertext stays good, so a wrong product shows.
        decapsulation(c, _plus_q(s), ek, h, "unreduced secret vector"),
        decapsulation(c, s, _plus_q(ek[:-SEED]) + ek[-SEED:], h, "unreduced ek"),
    ]


def _plus_q(vector: bytes) -> bytes:
    """With q added to each coefficient that then still fits in 12 bits."""
    number = int.from_bytes(vector, "little")
    small = (bit for bit in range(0, 8 * len(vector), 12) if (number >> bit & 0xFFF) + Q < 4096)
    return (number + sum(Q << bit for bit in small)).to_bytes(len(vector), "little")
