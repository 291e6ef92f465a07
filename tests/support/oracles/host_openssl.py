# SPDX-License-Identifier: MIT
"""OpenSSL's default provider, on this machine, for what liboqs 0.13 lacks: SLH-DSA, and ML-DSA
from an external mu. A setting is one of `openssl pkeyutl -pkeyopt`'s, by name."""

import ctypes
import os
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from ctypes import byref, c_size_t, c_void_p
from functools import cache

from tools.recipes import openssl

_MOST_BYTES = 50_000


@cache
def _library() -> ctypes.CDLL:
    # Python has the system's older libcrypto loaded, whose functions have the same names.
    return ctypes.CDLL(str(openssl.for_host() / "lib/libcrypto.so.3"), os.RTLD_DEEPBIND)


def _new(stack: ExitStack, kind: str, name: str, *arguments: object) -> c_void_p:
    function = getattr(_library(), f"{kind}_{name}")
    function.restype = c_void_p
    made = c_void_p(function(*arguments))
    assert made, f"{kind}_{name} failed"
    stack.callback(getattr(_library(), f"{kind}_free"), made)
    return made


def _set(context: c_void_p, settings: Mapping[str, str]) -> None:
    for name, value in settings.items():
        assert _library().EVP_PKEY_CTX_ctrl_str(context, name.encode(), value.encode()) == 1, name


def keygen(title: str, seed: bytes) -> tuple[bytes, bytes]:
    """The public key and the secret key."""
    library, key, halves = _library(), c_void_p(), []
    with ExitStack() as stack:
        context = _new(stack, "EVP_PKEY_CTX", "new_from_name", None, title.encode(), None)
        assert library.EVP_PKEY_keygen_init(context) == 1
        _set(context, {"hexseed": seed.hex()})
        assert library.EVP_PKEY_generate(context, byref(key)) == 1
        stack.callback(library.EVP_PKEY_free, key)
        for export in (library.EVP_PKEY_get_raw_public_key, library.EVP_PKEY_get_raw_private_key):
            half, length = ctypes.create_string_buffer(_MOST_BYTES), c_size_t(_MOST_BYTES)
            assert export(key, half, byref(length)) == 1
            halves.append(half.raw[: length.value])
    return halves[0], halves[1]


@contextmanager
def _operation(
    name: str, title: str, key: bytes, settings: Mapping[str, str]
) -> Iterator[c_void_p]:
    importer = f"new_raw_{'private' if name == 'sign' else 'public'}_key_ex"
    with ExitStack() as stack:
        pkey = _new(
            stack, "EVP_PKEY", importer, None, title.encode(), None, key, c_size_t(len(key))
        )
        context = _new(stack, "EVP_PKEY_CTX", "new_from_pkey", None, pkey, None)
        method = _new(stack, "EVP_SIGNATURE", "fetch", None, title.encode(), None)
        assert getattr(_library(), f"EVP_PKEY_{name}_message_init")(context, method, None) == 1
        _set(context, settings)
        yield context


def sign(title: str, sk: bytes, message: bytes, settings: Mapping[str, str]) -> bytes:
    signature, length = ctypes.create_string_buffer(_MOST_BYTES), c_size_t(_MOST_BYTES)
    with _operation("sign", title, sk, settings) as context:
        arguments = signature, byref(length), message, c_size_t(len(message))
        assert _library().EVP_PKEY_sign(context, *arguments) == 1
    return signature.raw[: length.value]


def verify(
    title: str, pk: bytes, message: bytes, signature: bytes, settings: Mapping[str, str]
) -> bool:
    with _operation("verify", title, pk, settings) as context:
        arguments = signature, c_size_t(len(signature)), message, c_size_t(len(message))
        return _library().EVP_PKEY_verify(context, *arguments) == 1
