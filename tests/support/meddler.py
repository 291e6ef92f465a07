# SPDX-License-Identifier: MIT
"""The switches of programs/meddler.c, for a script that runs with it preloaded."""

import struct

from tests.support.puppet import PROGRAMS

LIBRARY = f"{PROGRAMS}/libmeddler.so"
PRELOAD = f"LD_PRELOAD={LIBRARY}"


def _address(script, name):
    return script.call("dlsym", 0, f"meddler_{name}")


def meddle(script, **switches):
    for name, value in switches.items():
        script.call("memcpy", _address(script, name), struct.pack("<i", value), 4)


def expect_count(script, name, count):
    script.call("memcmp", _address(script, name), struct.pack("<i", count), 4, returns=0)
