# SPDX-License-Identifier: MIT
"""One callback with about 2^32 bytes. On the host, where software stands in for the driver."""

import ctypes
import hashlib
import mmap
import subprocess

import pytest

from tests.support import callbacks
from tests.support.fips202 import SHAKE128
from tools.paths import REPO

pytestmark = pytest.mark.stress


@pytest.fixture(scope="module")
def plugin(tmp_path_factory):
    library = tmp_path_factory.mktemp("plugin") / "plugin.so"
    patterns = [*callbacks.SOURCES, "tests/fuzz/callbacks/fake_driver.c"]
    sources = [file for pattern in patterns for file in REPO.glob(pattern)]
    command = ["gcc", "-O3", "-shared", "-fPIC", "@compile_flags.txt", callbacks.liboqs_headers()]
    command += ["-o", library, *sources, callbacks.WRAP_SYSTEM_CALLS]
    subprocess.run(command, cwd=REPO / "tests/fuzz/callbacks", check=True)
    return ctypes.CDLL(library)


@pytest.mark.parametrize(("head_size", "length"), [(1, 2**32 - 1), (100, 2**32 + 1)])
def test_a_length_near_4_gib_is_right_after_a_short_update(plugin, head_size, length):
    table = (ctypes.c_void_p * 64).in_dll(plugin, "sha3pl_oqs_callbacks")

    def call(entry, *words):
        pointer = table[callbacks.TABLES[1].index((SHAKE128, entry))]
        ctypes.CFUNCTYPE(None, *[ctypes.c_void_p] * len(words))(pointer)(*words)

    state, out = ctypes.byref(ctypes.c_void_p()), ctypes.create_string_buffer(32)
    head, zeros = b"h" * head_size, mmap.mmap(-1, length, mmap.MAP_PRIVATE)
    call("init", state)
    call("absorb", state, head, head_size)
    call("absorb", state, ctypes.addressof(ctypes.c_char.from_buffer(zeros)), length)
    call("finalize", state)
    call("squeeze", out, 32, state)
    call("release", state)
    expected = hashlib.shake_128(head)
    expected.update(zeros)
    assert out.raw == expected.digest(32)
