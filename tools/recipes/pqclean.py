# SPDX-License-Identifier: MIT
"""PQClean's portable C, from the crates that carry it, and its build for this machine."""

import ctypes
from functools import cache
from pathlib import Path

from tools.messages import ToolError
from tools.recipes import crate
from tools.steps import Step, cached

# Each crate has all of PQClean as it then stood. Schemes left it as they left NIST's contest.
_CRATES = {
    "kyber": ("0.8.1", "15c00293cf898859d0c771455388054fd69ab712263c73fdc7f287a39b1ba000"),
    "saber": ("0.1.11", "7453b631d7bd268fffadf70514cdf05c9e9fd9574e26eafb85b5b86402e34c5b"),
    "newhope": ("0.1.2", "f926980950cbea656f9f9a8b14e29918719af05fd4344675dabac236ab7ecbd4"),
}
_RANDOMNESS = """
#include <string.h>
#include "randombytes.h"
const uint8_t *randomness;
int randombytes(uint8_t *out, size_t length)
{
    memcpy(out, randomness, length);
    randomness += length;
    return 0;
}
"""


def source(scheme: str) -> Path:
    """The scheme's folder, by PQClean's name for it, such as kyber768."""
    name = "newhope" if "newhope" in scheme else "kyber"
    if scheme.endswith(("saber", "robust")):
        name = "saber"
    tree = crate.unpacked(f"pqclean-{name}", f"pqcrypto-{name}", *_CRATES[name]) / "pqclean"
    return next(tree.glob(f"crypto_*/{scheme}/clean"))


def common(scheme: str) -> Path:
    """The folder of its fips202.c."""
    return source(scheme).parents[2] / "common"


def prefix(scheme: str) -> str:
    """Of its functions and constants."""
    return f"PQCLEAN_{scheme.replace('-', '').upper()}_CLEAN_"


class OnHost:
    """A scheme as PQClean wrote it, with random bytes that the caller gives. Not for threads."""

    def __init__(self, scheme: str) -> None:
        self._prefix, self._library = prefix(scheme), ctypes.CDLL(str(_library(scheme)))
        words = map(str.split, (source(scheme) / "api.h").read_text().splitlines())
        defined = (line[1:3] for line in words if line[:1] == ["#define"] and len(line) > 2)
        self._sizes = {name.removeprefix(f"{self._prefix}CRYPTO_"): text for name, text in defined}

    def size(self, name: str) -> int:
        """PUBLICKEYBYTES, SECRETKEYBYTES, CIPHERTEXTBYTES or BYTES."""
        return int(self._sizes[name])

    def keypair(self, randomness: bytes) -> tuple[bytes, bytes]:
        """The public key and the secret key."""
        public, secret = self._buffer("PUBLICKEYBYTES"), self._buffer("SECRETKEYBYTES")
        kind = "kem" if "CIPHERTEXTBYTES" in self._sizes else "sign"
        self._call(f"crypto_{kind}_keypair", randomness, public, secret)
        return public.raw, secret.raw

    def encaps(self, public_key: bytes, randomness: bytes) -> tuple[bytes, bytes]:
        """The ciphertext and the shared secret."""
        ciphertext, shared = self._buffer("CIPHERTEXTBYTES"), self._buffer("BYTES")
        self._call("crypto_kem_enc", randomness, ciphertext, shared, public_key)
        return ciphertext.raw, shared.raw

    def decaps(self, secret_key: bytes, ciphertext: bytes) -> bytes:
        shared = self._buffer("BYTES")
        self._call("crypto_kem_dec", b"", shared, ciphertext, secret_key)
        return shared.raw

    def sign(self, secret_key: bytes, message: bytes, randomness: bytes) -> bytes:
        signature, length = self._buffer("BYTES"), ctypes.c_size_t()
        arguments = ctypes.byref(length), message, ctypes.c_size_t(len(message)), secret_key
        self._call("crypto_sign_signature", randomness, signature, *arguments)
        return signature.raw[: length.value]

    def _buffer(self, size: str) -> ctypes.Array[ctypes.c_char]:
        return ctypes.create_string_buffer(self.size(size))

    def _call(self, name: str, randomness: bytes, *arguments: object) -> None:
        given = ctypes.create_string_buffer(randomness)
        next_byte = ctypes.c_size_t.in_dll(self._library, "randomness")
        next_byte.value = ctypes.addressof(given)
        status = getattr(self._library, self._prefix + name)(*arguments)
        drawn = next_byte.value - ctypes.addressof(given)
        if status != 0 or drawn > len(randomness):
            raise ToolError(f"{self._prefix}{name} gave {status}, and drew {drawn} random bytes")


@cache
def _library(scheme: str) -> Path:
    def build(step: Step) -> None:
        (step.folder / "randomness.c").write_text(_RANDOMNESS)
        step.run(
            "gcc", "-O2", "-shared", "-fPIC", "-Wl,-Bsymbolic", f"-I{common(scheme)}",
            "-o", "scheme.so", "randomness.c", common(scheme) / "fips202.c",
            *sorted(source(scheme).glob("*.c")),
        )  # fmt: skip

    return cached(f"pqclean-host-{scheme}", [source(scheme), _RANDOMNESS], build) / "scheme.so"
