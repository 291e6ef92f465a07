# SPDX-License-Identifier: MIT
"""Jobs of NewHope and SABER, and what PQClean makes of their input."""

import random
from enum import IntEnum
from functools import cache

from tests.support.kem import BAD_KEY, OK, SEED, Case, Operation, flipped
from tools.recipes.pqclean import OnHost

KEYGEN, ENCAPS, DECAPS = Operation
_on_host = cache(OnHost)


class Scheme(IntEnum):
    NEWHOPE_512_CPA = 16
    NEWHOPE_1024_CPA = 17
    NEWHOPE_512_CCA = 18
    NEWHOPE_1024_CCA = 19
    SABER_LIGHT = 20
    SABER_MEDIUM = 21
    SABER_FIRE = 22

    @property
    def title(self) -> str:
        """Its name in libsha3pl."""
        family, size, *security = self.name.split("_")
        if family == "SABER":
            return f"{size.title()}Saber".removeprefix("Medium")
        return f"NewHope-{size}-{security[0]}"

    @property
    def pqclean(self) -> OnHost:
        return _on_host(self.title.lower().replace("-", ""))

    @property
    def is_saber(self) -> bool:
        return self.name.startswith("SABER")

    @property
    def is_cpa(self) -> bool:
        return self.name.endswith("CPA")

    @property
    def seed_bytes(self) -> int:
        return SEED * (1 if self.is_cpa else 3 if self.is_saber else 2)

    @property
    def c_bytes(self) -> int:
        return self.pqclean.size("CIPHERTEXTBYTES")

    def keys_in(self, made: bytes) -> tuple[bytes, bytes]:
        """The public and the secret key, from the output of key generation."""
        public, secret = self.pqclean.size("PUBLICKEYBYTES"), self.pqclean.size("SECRETKEYBYTES")
        return made[secret:] if self.is_cpa else made[: -2 * SEED][-public:], made[:secret]


def _encapsulation(scheme: Scheme, pk: bytes, rng: random.Random, comment: str = "") -> Case:
    seed = rng.randbytes(SEED)
    return Case(scheme, ENCAPS, pk + seed, b"".join(scheme.pqclean.encaps(pk, seed)) + OK, comment)


def _decapsulation(scheme: Scheme, c: bytes, sk: bytes, comment: str = "") -> Case:
    return Case(scheme, DECAPS, c + sk, scheme.pqclean.decaps(sk, c) + OK, comment)


def exchange(scheme: Scheme, rng: random.Random) -> list[Case]:
    """A new key, an encapsulation to it, and its decapsulation, whole and with a bit flipped."""
    seed = rng.randbytes(scheme.seed_bytes)
    pk, sk = scheme.pqclean.keypair(seed)
    sent = _encapsulation(scheme, pk, rng)
    c = sent.output[: scheme.c_bytes]
    return [
        Case(scheme, KEYGEN, seed, sk + pk * scheme.is_cpa + OK),
        sent,
        _decapsulation(scheme, c, sk),
        _decapsulation(scheme, flipped(c, rng.randrange(8 * len(c))), sk, "flipped"),
    ]


def damaged(scheme: Scheme, rng: random.Random) -> list[Case]:
    """Keys and ciphertexts of all zeros, all ones and random bytes."""
    pk, sk = scheme.pqclean.keypair(rng.randbytes(scheme.seed_bytes))
    c, _ = scheme.pqclean.encaps(pk, rng.randbytes(SEED))

    def spoiled(data: bytes) -> list[bytes]:
        return [bytes(len(data)), b"\xff" * len(data), rng.randbytes(len(data))]

    cases = [_encapsulation(scheme, bad, rng, "key") for bad in spoiled(pk)]
    cases += [_decapsulation(scheme, bad, sk, "ciphertext") for bad in spoiled(c)]
    cases += [_decapsulation(scheme, c, bad, "key") for bad in spoiled(sk)[: 3 - scheme.is_saber]]
    return cases + _saber_secrets(scheme, c, sk, rng) if scheme.is_saber else cases


def _saber_secrets(scheme: Scheme, c: bytes, sk: bytes, rng: random.Random) -> list[Case]:
    """One coefficient is at the edge of the noise's range, or past it, which the engine refuses."""
    rank = 2 + scheme - Scheme.SABER_LIGHT
    largest, cases = 7 - rank, []
    for value in (largest, -largest, largest + 1, -largest - 1, 4096):
        place = 13 * rng.randrange(256 * rank)
        number = int.from_bytes(sk, "little") & ~(8191 << place) | value % 8192 << place
        changed = number.to_bytes(len(sk), "little")
        if abs(value) > largest:
            cases.append(Case(scheme, DECAPS, c + changed, bytes(SEED) + BAD_KEY, "large secret"))
        else:
            cases.append(_decapsulation(scheme, c, changed, "extreme secret"))
    return cases
