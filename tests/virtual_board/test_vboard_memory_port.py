# SPDX-License-Identifier: MIT
"""The bridge's memory port keeps the time model, and stops a master that breaks AXI's rules."""

import math
import subprocess
from pathlib import Path

import pytest

from vboard.project.rtl import BRIDGE

LATENCY = math.ceil(250e-9 * 187.5e6)
OKAY, DECERR = 0, 3
OUTSIDE_RAM = 0x20000


@pytest.fixture(scope="module")
def play(tmp_path_factory):
    program = tmp_path_factory.mktemp("memory_port") / "probe"
    source = Path(__file__).parent / "probes/memory_port_probe.cpp"
    subprocess.run(
        ["g++", f"-I{BRIDGE}", "-o", program, source, BRIDGE / "memory_port.cpp"], check=True
    )

    def play(*words):
        result = subprocess.run(
            [program, *map(str, words)], capture_output=True, text=True, check=False, timeout=60
        )
        return result.stdout.splitlines()

    return play


def test_a_read_gives_a_beat_a_cycle_after_the_latency(play):
    assert play("read", 0xFE0, 2) == [
        f"cycle {LATENCY}: response {OKAY}",
        f"cycle {LATENCY + 1}: response {OKAY}, last",
    ]


def test_a_write_lands_with_its_response_and_only_where_strobed(play):
    assert play("write", 0x100, 2) == [
        f"cycle {1 + LATENCY}: 19 bytes land at 0x100",
        f"cycle {1 + LATENCY}: response {OKAY}",
    ]


def test_dma_outside_ram_gets_decerr(play):
    assert play("read", OUTSIDE_RAM, 1) == [f"cycle {LATENCY}: response {DECERR}, last"]
    assert play("write", OUTSIDE_RAM, 1) == [f"cycle {LATENCY}: response {DECERR}"]


@pytest.mark.parametrize(
    ("burst", "complaint"),
    [
        (("read", 0xFF0, 2), "its read at 0xff0 crosses a 4 KiB boundary"),
        (("write", 0xFF0, 2), "its write at 0xff0 crosses a 4 KiB boundary"),
        (("read", 0x100, 17), "its read at 0x100 is longer than MaxBurstBeats or the port allows"),
        (("write", 0x100, 4, 3), "its write at 0x100 has WLAST too early"),
        (("write", 0x100, 4, 5), "its write at 0x100 lacks WLAST"),
    ],
)
def test_a_protocol_violation_ends_the_run(play, burst, complaint):
    assert play(*burst) == [f"the RTL broke the AXI protocol: {complaint}"]
