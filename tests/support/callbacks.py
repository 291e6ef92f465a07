# SPDX-License-Identifier: MIT
"""Scripts calls to the plugin's tables, as a liboqs would make them."""

import os
import re
from typing import NamedTuple

from tests.support.fips202 import SHA3_256, SHA3_384, SHA3_512, SHAKE128, SHAKE256
from tests.support.puppet import Script
from tools.boards import ARM64
from tools.recipes import liboqs

# So that ML-KEM and Kyber reach the callbacks, and are not done whole by the engine.
HASHING = "SHA3PL_PQ=hashing"
PRELOAD = f"{HASHING} LD_PRELOAD=libsha3pl-oqs.so"
RTLD_NOW_LOCAL = 2
SHAPES = [(f, 1) for f in (SHA3_256, SHA3_384, SHA3_512, SHAKE128, SHAKE256)]
SHAPES += [(SHAKE128, 4), (SHAKE256, 4)]

# For a build on the host, in which tests/fuzz/callbacks/fake_driver.c answers the system calls.
SOURCES = [
    "liboqs-plugin/callbacks.c",
    "liboqs-plugin/predict/*.c",
    *(
        f"lib/channel/{name}.c"
        for name in ("channel", "ledger", "link", "open", "policy", "report")
    ),
    *(f"lib/sponge/{name}.c" for name in ("dispatch", "keccak", "sponge")),
]
WRAP_SYSTEM_CALLS = "-Wl,--wrap=socket,--wrap=open,--wrap=ioctl"

# The order of liboqs's two structures.
_SHA3 = ("hash", "init", "absorb", "finalize", "release", "reset", "clone")
_SHAKE = ("hash", "init", "absorb", "finalize", "squeeze", "release", "clone", "reset")
_SHAKES = [(function, entry) for function in (SHAKE128, SHAKE256) for entry in _SHAKE]
_SHA3S = [(function, entry) for function in (SHA3_256, SHA3_384, SHA3_512) for entry in _SHA3]
TABLES = {1: _SHA3S + _SHAKES, 4: _SHAKES}


def liboqs_headers():
    return f"-isystem{liboqs.stock(ARM64) / 'root/usr/include'}"


class Counts(NamedTuple):
    hardware: int
    software: int
    trips: int


def plugin_counts(stderr):
    """What SHA3PL_VERBOSE=1 reported, for the AF_ALG route, over all processes."""
    pattern = r"-oqs: route af_alg .*: (\d+) permutations in hardware, (\d+) in software, in (\d+)"
    reports = re.findall(pattern, os.fsdecode(stderr))
    assert reports, stderr
    return Counts(*(sum(map(int, column)) for column in zip(*reports, strict=True)))


class Callbacks(Script):
    def __init__(self, loaded=True):
        super().__init__()
        if loaded:
            self.load_fake_liboqs()

    def load_fake_liboqs(self):
        self.library = self.call("dlopen", "libfake-oqs.so", RTLD_NOW_LOCAL)
        getter = self.call("dlsym", self.library, "fake_oqs_table")
        self.tables = {lanes: self.call(getter, lanes == 4) for lanes in TABLES}

    def callback(self, function, lanes, entry, *arguments):
        index = TABLES[lanes].index((function, entry))
        self.call(self.load(self.tables[lanes], index), *arguments)

    def check_hash(self, function, messages, size=None):
        """One call of the one-shot entry, with one message or four."""
        size = function.digest_size or size
        outputs = [self.output(size) for _ in messages]
        sizes = () if function.digest_size else (size,)
        arguments = (*outputs, *sizes, *messages, len(messages[0]))
        self.callback(function, len(messages), "hash", *arguments)
        for out, message in zip(outputs, messages, strict=True):
            self.expect_output(out, function.digest(message, size))


class Context:
    """One of the plugin's contexts, beside what it should hold."""

    def __init__(self, script, function, lanes):
        self.script, self.function, self.lanes = script, function, lanes
        self.handle, self.messages, self.read = script.reserve(8), [b""] * lanes, None
        self._call("init", self.handle)

    def _call(self, entry, *arguments):
        self.script.callback(self.function, self.lanes, entry, *arguments)

    def absorb(self, pieces):
        self._call("absorb", self.handle, *pieces, len(pieces[0]))
        self.messages = [old + new for old, new in zip(self.messages, pieces, strict=True)]

    def squeeze(self, size):
        size = self.function.digest_size or size
        outputs = [self.script.output(size) for _ in range(self.lanes)]
        start = self.read or 0
        if self.function.digest_size:
            self._call("finalize", *outputs, self.handle)
        else:
            if self.read is None:
                self._call("finalize", self.handle)
            self._call("squeeze", *outputs, size, self.handle)
        self.read = start + size
        for out, message in zip(outputs, self.messages, strict=True):
            self.script.expect_output(out, self.function.digest(message, self.read)[start:])

    def reset(self):
        self._call("reset", self.handle)
        self.messages, self.read = [b""] * self.lanes, None

    def clone(self):
        copy = Context(self.script, self.function, self.lanes)
        self._call("clone", copy.handle, self.handle)
        copy.messages, copy.read = self.messages, self.read
        return copy

    def release(self):
        self._call("release", self.handle)
