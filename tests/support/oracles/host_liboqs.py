# SPDX-License-Identifier: MIT
"""liboqs 0.13's portable C, on this machine, with randomness that the caller chooses."""

import ctypes
from functools import cache

from tools.recipes import liboqs

_pending_randomness = bytearray()


@ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_size_t)
def _draw(address, length):
    ctypes.memmove(address, bytes(_pending_randomness[:length]), length)
    del _pending_randomness[:length]


@cache
def _library() -> ctypes.CDLL:
    library = ctypes.CDLL(str(liboqs.for_host()))
    library.OQS_randombytes_custom_algorithm(_draw)
    return library


def call(name: str, *arguments: object, randomness: bytes = b"") -> bool:
    """Whether a function succeeded, having drawn all of `randomness`. Integers pass as size_t."""
    _pending_randomness[:] = randomness
    words = (ctypes.c_size_t(each) if isinstance(each, int) else each for each in arguments)
    status = getattr(_library(), name)(*words)
    assert not _pending_randomness
    return status == 0
