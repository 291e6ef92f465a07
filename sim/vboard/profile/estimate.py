# SPDX-License-Identifier: MIT
"""The A53 estimate: instructions weighted by kind, for 1.2 GHz, plus memory and waiting."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from vboard.profile import recording
from vboard.profile.functions import KERNEL, Function, Kind, Place

PlaceOf = Callable[[recording.Block], Place]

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


class MemoryEvents(NamedTuple):
    """What costs a real board time in its caches, and QEMU none."""

    cache_operations: int = 0  # Instructions that clean or invalidate a line of the data cache.
    device_lines: int = 0  # Lines that the CPU read for the first time since the device wrote them.
    uncached_loads: int = 0  # Outside the polling loop.
    interrupts: int = 0  # From the accelerator. Each runs code that has left the caches.

    @property
    def ns(self) -> int:
        return sum(count * ns for count, ns in zip(self, NS_PER_MEMORY_EVENT, strict=True))


# Assumptions, from the middle or the low end of what is plausible for a ZynqMP.
NS_PER_MEMORY_EVENT = MemoryEvents(
    cache_operations=15, device_lines=45, uncached_loads=150, interrupts=3000
)
_NO_MEMORY_EVENTS = MemoryEvents()

# The polling loop's clock, and the functions through which any clock reads the counter.
_POLLING_CLOCK = Function("ktime_get_mono_fast_ns", KERNEL, Kind.KERNEL)
_COUNTER_READERS = ("arch_counter_read", "arch_counter_get_cntvct", "arch_counter_get_cntpct")


@dataclass(frozen=True)
class Cost:
    """What one function ran, without its callees."""

    function: Function
    instructions: int
    calls: int
    memory: MemoryEvents = _NO_MEMORY_EVENTS

    @property
    def a53_ns(self) -> float:
        """Its instructions alone."""
        return self.instructions * NS_PER_INSTRUCTION[self.function.kind]


@dataclass(frozen=True)
class Parts:
    """Nanoseconds."""

    keccak: float
    user: float
    kernel: float
    memory: float
    waiting: float

    @property
    def total(self) -> float:
        return self.keccak + self.user + self.kernel + self.memory + self.waiting


class Stretch(NamedTuple):
    """A stretch of time with the accelerator busy: the CPU works, and then waits."""

    added_ns: float  # What the weights add to the work.
    waiting_ns: float


@dataclass(frozen=True)
class Region:
    elapsed: recording.Reading
    system_calls: int
    costs: tuple[Cost, ...]  # The dearest first.
    overlapped_ns: float  # Waiting that a slower CPU would have spent on its work instead.

    @property
    def memory(self) -> MemoryEvents:
        totals = map(sum, zip(*(cost.memory for cost in self.costs), strict=True))
        return MemoryEvents(*totals)._replace(interrupts=self.elapsed.interrupts)

    @property
    def a53(self) -> Parts:
        parts = self._parts(NS_PER_INSTRUCTION)
        return replace(parts, memory=self.memory.ns, waiting=parts.waiting - self.overlapped_ns)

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
            memory=0,
            waiting=ns[Kind.POLLING] + self.elapsed.asleep_ns + self.elapsed.register_ns,
        )


@dataclass(frozen=True)
class Profile:
    whole: Region
    regions: dict[str, Region]  # By the labels of the command's markers.


def overlapped_ns(busy_period: Iterable[Stretch]) -> float:
    """The accelerator does not slow down with the CPU, so slower work leaves less to wait for."""
    late_ns = total_ns = 0.0
    for added_ns, waiting_ns in busy_period:
        late_ns = max(0.0, late_ns + added_ns)
        spared_ns = min(late_ns, waiting_ns)
        late_ns -= spared_ns
        total_ns += spared_ns
    return total_ns


def profile(text: str, place_of: PlaceOf) -> Profile:
    recorded = recording.parse(text)

    @cache
    def stretch(number: int) -> Stretch:
        costs = _costs(recorded.runs_in(number), place_of)
        return Stretch(
            added_ns=sum(cost.a53_ns - cost.instructions for cost in costs),
            waiting_ns=sum(cost.instructions for cost in costs if _is_polling(cost.function)),
        )

    regions = {label: _region(each, place_of, stretch) for label, each in recorded.labelled.items()}
    return Profile(_region(recorded.whole, place_of, stretch), regions)


def _is_polling(function: Function) -> bool:
    return function.kind is Kind.POLLING


def _region(
    interval: recording.Interval, place_of: PlaceOf, stretch: Callable[[int], Stretch]
) -> Region:
    def with_sleep(busy: recording.Busy) -> Stretch:
        added_ns, polling_ns = stretch(busy.stretch)
        return Stretch(added_ns, polling_ns + busy.asleep_ns)

    memory = _memory_events(interval, place_of)
    costs = [
        replace(cost, memory=memory[cost.function]) if cost.function in memory else cost
        for cost in _costs(interval.runs, place_of)
    ]
    costs.sort(key=lambda cost: (-cost.a53_ns - cost.memory.ns, cost.function.name))
    return Region(
        interval.elapsed,
        system_calls=sum(times for block, times in interval.runs.items() if block.is_system_call),
        costs=tuple(costs),
        overlapped_ns=sum(overlapped_ns(map(with_sleep, each)) for each in interval.busy_periods),
    )


def _costs(runs: Mapping[recording.Block, int], place_of: PlaceOf) -> list[Cost]:
    instructions: Counter[Function] = Counter()
    calls: Counter[Function] = Counter()
    for block, times in runs.items():
        function, is_entry = place_of(block)
        instructions[function] += times * block.instructions
        if is_entry:
            calls[function] += times
    costs = [Cost(function, count, calls[function]) for function, count in instructions.items()]
    if any(map(_is_polling, instructions)):
        return list(_with_clock_reads_as_polling(costs, calls[_POLLING_CLOCK]))
    return costs


def _memory_events(interval: recording.Interval, place_of: PlaceOf) -> dict[Function, MemoryEvents]:
    events: dict[Function, MemoryEvents] = {}
    for block, times in interval.runs.items():
        if block.cache_operations or block in interval.device_lines:
            function = place_of(block).function
            so_far = events.get(function, _NO_MEMORY_EVENTS)
            uncached_loads = 0 if _is_polling(function) else interval.uncached_loads[block]
            events[function] = MemoryEvents(
                so_far.cache_operations + times * block.cache_operations,
                so_far.device_lines + interval.device_lines[block],
                so_far.uncached_loads + uncached_loads,
            )
    return events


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
