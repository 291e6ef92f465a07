# SPDX-License-Identifier: MIT
"""What the plugin in sim/profiler writes. Its lines are:

block INDEX PAGE ADDRESS INSTRUCTIONS IS_SYSTEM_CALL   describes a block, before its first use
ran INDEX TIMES                                        since the last mark
mark READING... LABEL                                  ends an interval, and names the next
"""

import zlib
from collections import Counter
from dataclasses import astuple, dataclass, field
from typing import NamedTuple

PAGE_BYTES = 4096


class Block(NamedTuple):
    page: int  # page_key() of user code; 0 for the kernel's.
    address: int  # In user code, the offset in that page.
    instructions: int
    is_system_call: int


@dataclass(frozen=True)
class Reading:
    """struct vboard_reading, or the difference of two."""

    board_ns: int = 0
    asleep_ns: int = 0
    register_ns: int = 0
    permutations: int = 0
    interrupts: int = 0

    def plus(self, other: "Reading", sign: int = 1) -> "Reading":
        return Reading(*(a + sign * b for a, b in zip(astuple(self), astuple(other), strict=True)))


@dataclass
class Interval:
    elapsed: Reading = Reading()
    runs: Counter[Block] = field(default_factory=Counter)

    def add(self, elapsed: Reading, runs: dict[Block, int]) -> None:
        self.elapsed = self.elapsed.plus(elapsed)
        self.runs.update(runs)


def page_key(page: bytes) -> int:
    whole = page.ljust(PAGE_BYTES, b"\0")
    return zlib.crc32(whole) << 32 | zlib.adler32(whole)


def parse(text: str) -> tuple[Interval, dict[str, Interval]]:
    """The whole command, and the sum of the intervals that have each label."""
    whole = Interval()
    labelled: dict[str, Interval] = {}
    blocks: dict[str, Block] = {}
    runs: dict[Block, int] = {}
    label, opened = "", None
    for line in text.split("\n")[:-1]:
        kind, *words = line.split(" ", 6)
        if kind == "ran":
            runs[blocks[words[0]]] = int(words[1])
        elif kind == "block":
            blocks[words[0]] = Block(*map(int, words[1:]))
        else:
            now = Reading(*map(int, words[:-1]))
            if opened is not None:
                elapsed = now.plus(opened, sign=-1)
                whole.add(elapsed, runs)
                if label:
                    labelled.setdefault(label, Interval()).add(elapsed, runs)
            label, opened, runs = words[-1], now, {}
    return whole, labelled
