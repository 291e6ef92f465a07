# SPDX-License-Identifier: MIT
"""Scripts C calls for programs/puppet.c to make on the board, and checks what comes back."""

import errno
import inspect
import io
import random
import re
import struct
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache

from tests.support import host_build
from tools.paths import BUILD, REPO
from tools.steps import refreshed, timestamps

PROGRAMS = "/usr/libexec/sha3pl"
PAGE = 4096
ARENA, ARENA_SIZE = 0x10000000, 256 << 20
_WRITE, _READ, _CALL, _LOAD, _FORK, _DUMP, _WRITE_WORDS = range(7)
_CALL_WORDS = 11
_GUARD = b"\xa5" * 16
_PATTERN = random.Random(0).randbytes(65521)


@dataclass
class Value:
    """A call's result: an argument for later calls, and a number once the script has run."""

    index: int
    raw: int = 0
    errno: int = 0

    @property
    def int(self):
        return struct.unpack("<i", struct.pack("<I", self.raw & 0xFFFFFFFF))[0]


@dataclass
class Bytes:
    data: bytes = field(default=b"", repr=False)


def _caller():
    frame = inspect.currentframe()
    while frame.f_back and not frame.f_code.co_name.startswith("test_"):
        frame = frame.f_back
    return f"line {frame.f_lineno}"


@cache
def _host_puppet():
    source = REPO / "tests/programs/puppet.c"

    def build(step):
        step.run("gcc", "-O2", "-D_GNU_SOURCE", "-rdynamic", "-o", "puppet", source)

    return refreshed("host puppet", BUILD / "host-puppet", timestamps([source]), build) / "puppet"


class Script:
    def __init__(self):
        self._script = bytearray()
        self._readers = []
        self._next_address = ARENA + PAGE
        self._values = 0
        self._names = {}

    def _emit(self, operation, *words):
        self._values += operation in (_CALL, _LOAD)
        indirect = sum(isinstance(word, Value) << n for n, word in enumerate(words))
        plain = [word.index if isinstance(word, Value) else word % 2**64 for word in words]
        plain += [0] * (_CALL_WORDS - len(plain))
        self._script += struct.pack("<II12Q", operation, indirect, self._values, *plain)
        return Value(self._values)

    def reserve(self, size, offset=0, align=16):
        """Zeroed memory, `offset` bytes past a multiple of `align`."""
        address = -(-self._next_address // align) * align + offset
        self._next_address = address + size
        return address

    def write(self, address, data):
        self._emit(_WRITE, address, len(data))
        self._script += data

    def buffer(self, data, offset=0, align=16):
        address = self.reserve(len(data), offset, align)
        self.write(address, data)
        return address

    def words(self, *values):
        """A structure whose members each take the room of one of the board's pointers."""
        address = self.reserve(8 * len(values))
        self._emit(_WRITE_WORDS, address, len(values))
        self._script += struct.pack(f"<{len(values)}Q", *values)
        return address

    def large_buffer(self, size, offset=0):
        """Made on the board, not sent to it. Returns its address and its bytes."""
        address = self.reserve(size, offset, PAGE)
        filled = min(size, len(_PATTERN))
        self.write(address, _PATTERN[:filled])
        while filled < size:
            self.call("memcpy", address + filled, address, min(filled, size - filled))
            filled *= 2
        return address, (_PATTERN * (size // len(_PATTERN) + 1))[:size]

    def output(self, size, offset=0):
        """A buffer for expect_output, between guard bytes."""
        return self.buffer(_GUARD + b"\xa5" * size + _GUARD, offset) + len(_GUARD)

    def _word(self, argument):
        if isinstance(argument, str):
            if argument not in self._names:
                self._names[argument] = self.buffer(argument.encode() + b"\0")
            return self._names[argument]
        return self.buffer(argument) if isinstance(argument, bytes) else argument

    def call(self, target, *arguments, returns=None, fails=None):
        """Calls a symbol or a pointer. `returns` is an int to expect, and `fails` an errno."""
        value = self._emit(_CALL, *map(self._word, (target, *arguments)))
        where = f"{_caller()}: {target}"

        def read(report):
            value.raw, value.errno = struct.unpack("<qq", report.read(16))
            got = f"{where} gave {value.int}, errno {errno.errorcode.get(value.errno)}"
            assert returns is None or value.int == returns, got
            assert fails is None or (value.int, value.errno) == (-1, fails), got

        self._readers.append(read)
        return value

    def stored_calls(self, calls):
        """The array and count that puppet_race and puppet_stack_residue take."""
        rows = [[*map(self._word, call), *[0] * (_CALL_WORDS - len(call))] for call in calls]
        return self.words(*(word for row in rows for word in row)), len(rows)

    def load(self, table, index):
        """The pointer at table[index]."""
        return self._emit(_LOAD, table, index)

    def read(self, address, size, expected=None):
        self._emit(_READ, address, size)
        result, where = Bytes(), _caller()

        def read(report):
            result.data = report.read(size)
            assert expected is None or result.data == expected, f"{where}: {size} bytes differ"

        self._readers.append(read)
        return result

    def then(self, check):
        """Calls `check` once the results so far are in."""
        self._readers.append(lambda _: check())

    def expect(self, address, expected):
        self.read(address, len(expected), expected)

    def expect_output(self, address, expected):
        self.expect(address - len(_GUARD), _GUARD + expected + _GUARD)

    def expect_untouched(self, address, size):
        self.expect_output(address, b"\xa5" * size)

    def dump(self):
        """The process's heap, libraries' data and other writable mappings."""
        self._emit(_DUMP)
        result = Bytes()

        def read(report):
            while size := struct.unpack("<q", report.read(8))[0]:
                result.data += report.read(size)

        self._readers.append(read)
        return result

    def shell(self, command):
        self.call("system", command, returns=0)

    def read_file(self, path, size=64):
        text = self.reserve(size)
        fd = self.call("open", path, 0)
        self.call("read", fd, text, size)
        self.call("close", fd, returns=0)
        return self.read(text, size)

    def driver_counter(self, name):
        """Returns a function that gives the count, once the script has run."""
        text = self.read_file(f"/sys/kernel/debug/sha3pl/{name}")
        return lambda: int(text.data.rstrip(b"\0"))

    def free_kib(self):
        """Returns a function. Compacting first empties the CPUs' own lists of free pages."""
        self.shell("echo 1 >/proc/sys/vm/compact_memory; echo 1 >/proc/sys/vm/stat_refresh")
        text = self.read_file("/proc/meminfo")
        return lambda: int(re.search(rb"MemFree: *(\d+)", text.data)[1])

    def open_library(self, name):
        rtld_now_global = 0x102
        return self.call("dlopen", name, rtld_now_global)

    @contextmanager
    def child(self):
        """The calls inside are made by a child of fork, while the parent waits."""
        self._emit(_FORK, 0)
        start, names = len(self._script), dict(self._names)
        yield
        struct.pack_into("<Q", self._script, start - 88, len(self._script) - start)
        self._names = names

    def run(self, board, env=(), before="", **options):
        command = f"{before}\nexec env {' '.join(env)} {PROGRAMS}/puppet"
        result = board.sh(command, stdin=bytes(self._script), **options)
        self._check(result.stdout)
        return result

    def run_on_host(self):
        """With the host's own build of the library."""
        env = {"LD_LIBRARY_PATH": host_build.library().parent}
        self._check(subprocess.check_output([_host_puppet()], input=self._script, env=env))

    def _check(self, output):
        report = io.BytesIO(output)
        for reader in self._readers:
            reader(report)
        assert report.read() == b""
