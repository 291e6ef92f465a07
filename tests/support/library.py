# SPDX-License-Identifier: MIT
"""sha3pl.h's constants, and the parts of a script that uses the library."""

import os
import re
import struct

from tests.support import uapi
from tests.support.fips202 import FUNCTIONS
from tests.support.puppet import Script

AUTO, ALWAYS, NEVER = range(3)
SOFTWARE, AF_ALG, DEVICE = range(3)
HARDWARE_COUNT, SOFTWARE_COUNT, TRIPS, FAILURES = range(4)
CTX_SIZE = 256

# The command that leaves each as the first that works.
ROUTES = {
    "af_alg": ("", AF_ALG),
    "device": (uapi.REMOVE_XOF, DEVICE),
    "software": (uapi.UNBIND, SOFTWARE),
}


_CHANGE_OF_ROUTE = re.compile(r"sha3pl(-oqs)?: [\w ]+ (go(es)? to|fails?,) ")


def changes_of_route(stderr):
    """The lines that SHA3PL_VERBOSE=1 prints while the program runs."""
    return [line for line in os.fsdecode(stderr).splitlines() if _CHANGE_OF_ROUTE.match(line)]


def other_lines(stderr):
    return [line for line in os.fsdecode(stderr).splitlines() if not _CHANGE_OF_ROUTE.match(line)]


class RequestArray:
    """What a KEM or signature batch call takes. Each row has two numbers, and then words."""

    def __init__(self, script, bits, call, words, rows):
        self.script, self._call, self.count = script, call, len(rows)
        layout = struct.Struct(f"<2i{words}Qi4x" if bits == 64 else f"<2i{words}Ii")
        self._size, self._status_offset = layout.size, 8 + words * bits // 8
        # No call gives the status 1, so one that is left unset shows.
        self.address = script.buffer(b"".join(layout.pack(*row, 1) for row in rows))

    def run(self, statuses):
        first_failure = next(filter(None, statuses), 0)
        self.script.call(self._call, self.address, self.count, returns=first_failure)
        for index, status in enumerate(statuses):
            address = self.address + index * self._size + self._status_offset
            self.script.expect(address, struct.pack("<i", status))


def wide(bits, *numbers):
    """The words that pass 64-bit numbers: on 32 bits, each takes two."""
    return [word for n in numbers for word in ([n] if bits == 64 else divmod(n, 2**32)[::-1])]


def library(offload=None):
    script = Script()
    script.open_library("libsha3pl.so")
    if offload is not None:
        script.call("sha3pl_set_offload", offload, returns=0)
    return script


def number(function):
    return FUNCTIONS.index(function) + 1


def check_hash(script, function, message, size=None, address=None):
    size = function.digest_size or size
    out, source = script.output(size), address or message
    done = script.call("sha3pl_hash", number(function), source, len(message), out, size, returns=0)
    script.expect_output(out, function.digest(message, size))
    return done


def route_reason(script):
    text = script.reserve(400)
    script.call("sha3pl_route_reason", text, 400)
    return script.read(text, 400)
