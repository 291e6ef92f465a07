# SPDX-License-Identifier: MIT
"""The A53 estimate: instructions weighted by kind, for 1.2 GHz, plus the time spent waiting."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from vboard.profile import recording
from vboard.profile.symbols import KERNEL, Function, Kind, Symbols

A53_GHZ = 1.2
OPENSSL_CYCLES_PER_BYTE = 13  # Published for SHA3-256, in its keccak1600-armv8.pl.
_SHA3_256_RATE = 136
_OPENSSL_INSTRUCTIONS_PER_BLOCK = 3269  # A test holds this to the board's libcrypto.

NS_PER_INSTRUCTION = {
    Kind.KECCAK: 0.58,
    Kind.OPENSSL_KECCAK: (
        OPENSSL_CYCLES_PER_BYTE * _SHA3_256_RATE / A53_GHZ / _OPENSSL_INSTRUCTIONS_PER_BLOCK
    ),
    Kind.USER: 1.33,
    Kind.KERNEL: 2.0,
    # A loop that waits lasts as long as the device takes, on any CPU.
    Kind.POLLING: 1.0,
}

# The polling loop's clock, and the functions through which any clock reads the counter.
_POLLING_CLOCK = Function("ktime_get_mono_fast_ns", KERNEL, Kind.KERNEL)
_COUNTER_READERS = ("arch_counter_read", "arch_counter_get_cntvct", "arch_counter_get_cntpct")


@dataclass(frozen=True)
class Cost:
    """What one function ran, without its callees."""

    function: Function
    instructions: int
    calls: int

    @property
    def a53_ns(self) -> float:
        return self.instructions * NS_PER_INSTRUCTION[self.function.kind]


@dataclass(frozen=True)
class Parts:
    """Nanoseconds."""

    keccak: float
    user: float
    kernel: float
    waiting: float

    @property
    def total(self) -> float:
        return self.keccak + self.user + self.kernel + self.waiting


@dataclass(frozen=True)
class Region:
    elapsed: recording.Reading
    system_calls: int
    costs: tuple[Cost, ...]  # The dearest first.

    @property
    def a53(self) -> Parts:
        return self._parts(NS_PER_INSTRUCTION)

    @property
    def unweighted(self) -> Parts:
        """At 1 ns an instruction. The total is board time, though it is not derived from it."""
        return self._parts(dict.fromkeys(Kind, 1.0))

    def instructions(self, *kinds: Kind) -> int:
        return sum(cost.instructions for cost in self.costs if cost.function.kind in kinds)

    def _parts(self, weights: dict[Kind, float]) -> Parts:
        ns = {kind: self.instructions(kind) * weight for kind, weight in weights.items()}
        return Parts(
            keccak=ns[Kind.KECCAK] + ns[Kind.OPENSSL_KECCAK],
            user=ns[Kind.USER],
            kernel=ns[Kind.KERNEL],
            waiting=ns[Kind.POLLING] + self.elapsed.asleep_ns + self.elapsed.register_ns,
        )


@dataclass(frozen=True)
class Profile:
    whole: Region
    regions: dict[str, Region]  # By the labels of the command's markers.


def profile(recorded: str, symbols: Symbols) -> Profile:
    whole, labelled = recording.parse(recorded)
    regions = {label: _region(interval, symbols) for label, interval in labelled.items()}
    return Profile(_region(whole, symbols), regions)


def _region(interval: recording.Interval, symbols: Symbols) -> Region:
    instructions: Counter[Function] = Counter()
    calls: Counter[Function] = Counter()
    system_calls = 0
    for block, times in interval.runs.items():
        function, is_entry = symbols.place(block)
        instructions[function] += times * block.instructions
        calls[function] += times * is_entry
        system_calls += times * block.is_system_call
    costs = [Cost(function, count, calls[function]) for function, count in instructions.items()]
    if any(function.kind is Kind.POLLING for function in instructions):
        costs = list(_with_clock_reads_as_polling(costs, calls[_POLLING_CLOCK]))
    costs.sort(key=lambda cost: (-cost.a53_ns, cost.function.name))
    return Region(interval.elapsed, system_calls, tuple(costs))


def _with_clock_reads_as_polling(costs: Iterable[Cost], polls: int) -> Iterable[Cost]:
    """Other clocks read the counter too, so the loop gets only its own share of those calls."""
    for cost in costs:
        function = cost.function
        if not cost.calls or (function != _POLLING_CLOCK and function.name not in _COUNTER_READERS):
            yield cost
            continue
        calls = min(polls, cost.calls)
        share = cost.instructions * calls // cost.calls
        yield Cost(function._replace(kind=Kind.POLLING), share, calls)
        if calls < cost.calls:
            yield Cost(function, cost.instructions - share, cost.calls - calls)
