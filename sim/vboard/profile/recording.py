# SPDX-License-Identifier: MIT
"""What the plugin in sim/profiler writes. Its lines are:

block INDEX PAGE ADDRESS INSTRUCTIONS IS_SYSTEM_CALL CACHE_OPERATIONS
    describes a block of code, once
ran INDEX TIMES DEVICE_LINES UNCACHED_LOADS
    what that block did since the last mark
stretch NUMBER INDEX TIMES INDEX TIMES...
    describes, once, what ran in a stretch of time
busy NUMBER ASLEEP_NS
    such a stretch has passed, with the accelerator busy throughout
idle
    the accelerator has run out of work
mark READING... LABEL
    ends an interval, and names the next
"""

import zlib
from collections import Counter
from dataclasses import astuple, dataclass, field, fields
from typing import NamedTuple

PAGE_BYTES = 4096


class Block(NamedTuple):
    page: int  # page_key() of user code; 0 for the kernel's.
    address: int  # In user code, the offset in that page.
    instructions: int
    is_system_call: int
    cache_operations: int


@dataclass(frozen=True)
class Reading:
    """struct vboard_reading, or the difference of two."""

    board_ns: int = 0
    asleep_ns: int = 0
    register_ns: int = 0
    permutations: int = 0
    interrupts: int = 0
    pq_jobs: int = 0
    pq_busy_cycles: int = 0

    def plus(self, other: "Reading", sign: int = 1) -> "Reading":
        return Reading(*(a + sign * b for a, b in zip(astuple(self), astuple(other), strict=True)))


class Busy(NamedTuple):
    """A stretch of time in which the accelerator was busy."""

    stretch: int  # Its key in Recording.stretches.
    asleep_ns: int


@dataclass
class Interval:
    elapsed: Reading = Reading()
    runs: Counter[Block] = field(default_factory=Counter)
    device_lines: Counter[Block] = field(default_factory=Counter)
    uncached_loads: Counter[Block] = field(default_factory=Counter)
    # Each list runs, in order, from an idle accelerator to an idle one.
    busy_periods: list[list[Busy]] = field(default_factory=lambda: [[]])

    def add(self, other: "Interval") -> None:
        self.elapsed = self.elapsed.plus(other.elapsed)
        self.runs.update(other.runs)
        self.device_lines.update(other.device_lines)
        self.uncached_loads.update(other.uncached_loads)
        self.busy_periods += other.busy_periods


@dataclass
class Recording:
    whole: Interval = field(default_factory=Interval)
    # The sum of the intervals that have each label.
    labelled: dict[str, Interval] = field(default_factory=dict)
    blocks: dict[str, Block] = field(default_factory=dict)
    # Left as text until they are needed, as there can be millions of numbers.
    stretches: dict[int, str] = field(default_factory=dict)

    def runs_in(self, stretch: int) -> dict[Block, int]:
        words = iter(self.stretches[stretch].split())
        return {self.blocks[index]: int(times) for index, times in zip(words, words, strict=True)}


def page_key(page: bytes) -> int:
    whole = page.ljust(PAGE_BYTES, b"\0")
    return zlib.crc32(whole) << 32 | zlib.adler32(whole)


def parse(text: str) -> Recording:
    recording, interval = Recording(), Interval()
    label, opened = "", None
    for line in text.split("\n")[:-1]:
        kind, _, rest = line.partition(" ")
        if kind == "ran":
            index, times, device_lines, uncached_loads = rest.split()
            block = recording.blocks[index]
            interval.runs[block] = int(times)
            if device_lines != "0" or uncached_loads != "0":
                interval.device_lines[block] = int(device_lines)
                interval.uncached_loads[block] = int(uncached_loads)
        elif kind == "block":
            index, *words = rest.split()
            recording.blocks[index] = Block(*map(int, words))
        elif kind == "stretch":
            number, _, runs = rest.partition(" ")
            recording.stretches[int(number)] = runs
        elif kind == "busy":
            interval.busy_periods[-1].append(Busy(*map(int, rest.split())))
        elif kind == "idle":
            interval.busy_periods.append([])
        else:
            *words, next_label = rest.split(" ", len(fields(Reading)))
            now = Reading(*map(int, words))
            if opened is not None:
                interval.elapsed = now.plus(opened, sign=-1)
                recording.whole.add(interval)
                if label:
                    recording.labelled.setdefault(label, Interval()).add(interval)
            label, opened, interval = next_label, now, Interval()
    return recording
