# SPDX-License-Identifier: MIT
"""On a board that checks caches, each way into the driver is right, and a wipe reaches DRAM."""

import struct

import pytest

from tests.driver.test_driver_secrets import ALL_WAYS, COPIED, PINNED, Secret
from tests.support import uapi
from tests.support.areas import Area
from tests.support.fips202 import SHA3_256
from tests.support.injection import USERS, Faulty
from tests.support.puppet import Script
from tests.support.uapi import AREA_HALF, job

# These have the device read the caller's own memory, which only the caller can take out of DRAM.
NOT_COPIED = ("ahash",)
CLONE_VM = 0x100


def test_every_user_keeps_the_caches_right(ultra96):
    script = Faulty()
    for use in USERS.values():
        use(script)
    assert script.run(ultra96, check_caches=True).stats.permutations > 100 * len(USERS)


def test_no_input_output_or_state_that_the_driver_held_stays_in_dram(ultra96):
    script, traces = Script(), {}
    fd = uapi.open_route(script, "device")
    for name, way in ALL_WAYS.items():
        for length in (COPIED,) if name == "refused" else (COPIED, PINNED):
            secret = Secret(script, fd, f"{name} of {length}", length)
            way(secret)
            secret.forget()
            found = secret.traces(0x1F if name == "shake" else 0x06)
            is_pinned = length == PINNED or name in NOT_COPIED
            traces |= {(name, length, n): found[n] for n in range(2 * is_pinned, len(found))}
    result = script.run(ultra96, check_caches=True)
    assert [name for name, trace in traces.items() if trace in result.left_in_dram] == []
    assert result.stats.permutations > 130


@pytest.mark.parametrize("seconds", [0, 1])
def test_what_a_process_wipes_from_its_area_soon_leaves_dram(ultra96, seconds):
    """The wipe comes after the driver's first look. Without a wait, it is seen to be needed."""
    script, message = Script(), struct.pack("<30Q", *range(2**60, 2**60 + 30))
    area = Area(script, uapi.open_route(script, "device"))
    area.fill(message)
    area.run([job(source=(0, len(message)), sink=(0, 32))])
    script.call("usleep", 300_000)
    script.call("memset", area.address, 0, 2 * AREA_HALF)
    script.call("sleep", seconds)
    # A second process in this address space keeps the area mapped past the command's end.
    stack = script.reserve(1 << 16) + (1 << 16)
    script.call("clone", script.call("dlsym", 0, "pause"), stack, CLONE_VM, 0)
    result = script.run(ultra96, check_caches=True)
    left = [secret in result.left_in_dram for secret in (message, SHA3_256.digest(message, 32))]
    assert left == [not seconds] * 2
    assert result.stats.permutations == 2
