# SPDX-License-Identifier: MIT
"""What every bench does to its design: clock it, reset it, count and look inside."""

import random
from typing import Any

import cocotb
from cocotb.clock import Clock
from cocotb.handle import ArrayObject, HierarchyArrayObject, HierarchyObject
from cocotb.simtime import get_sim_time
from cocotb.triggers import ClockCycles, Timer

# cocotb finds a design's signals at run time, so they have no static type.
Dut = Any

PERIOD_NS = 10


def seeded_rng() -> random.Random:
    """Return a generator that depends on the run's seed and the test's name alone."""
    return random.Random(cocotb.RANDOM_SEED)


def now() -> int:
    """Return the time in cycles."""
    return int(get_sim_time("ns")) // PERIOD_NS


async def cycles(count: int) -> None:
    """Let cycles pass without waking for each."""
    await Timer(count * PERIOD_NS, "ns")


async def start_in_reset(dut: Dut) -> None:
    """Start the clock, and return with the design reset and rst_ni still low."""
    dut.rst_ni.value = 0
    Clock(dut.clk_i, PERIOD_NS, "ns", impl="gpi").start(start_high=False)
    await ClockCycles(dut.clk_i, 4)


class Pulses:
    """The cycles at which a signal rose."""

    def __init__(self, signal: Any) -> None:
        self.times: list[int] = []
        cocotb.start_soon(self._watch(signal))

    async def _watch(self, signal: Any) -> None:
        while True:
            await signal.rising_edge
            self.times.append(now())


def snapshot(scope: Any, skip: str = "") -> dict[str, str]:
    """Return the value of every signal and memory word in and below a scope, by path. Those
    named `skip` are left out."""
    values = {}
    for child in scope:
        if child._name == skip:
            continue
        if isinstance(child, HierarchyObject | HierarchyArrayObject | ArrayObject):
            values.update(snapshot(child, skip))
        elif not child._name.startswith("clk"):
            values[child._path] = str(child.value)
    return values


def differences(first: dict[str, str], second: dict[str, str]) -> list[str]:
    """Return the paths at which two snapshots differ."""
    return [path for path in first if first[path] != second[path]]
