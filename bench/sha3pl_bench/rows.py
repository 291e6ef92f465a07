# SPDX-License-Identifier: MIT
"""sha3pl-bench's rows, with the simulation's figures if it ran on a board that gives them."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from fnmatch import fnmatchcase
from typing import Any

Results = dict[str, Any]

KEM_STEPS = ("keygen", "encaps", "decaps")
SIGNATURE_STEPS = ("keygen", "sign", "verify")
PEERS = {
    "openssl": "OpenSSL",
    "busybox": "BusyBox",
    "kernel": "the kernel",
    "stock": "liboqs",
    "aws-lc": "AWS-LC",
}
PARTS = ("keccak", "user", "kernel", "memory", "waiting")


class Clock(Enum):
    A53 = "A53 estimate"
    BOARD = "board time"


class AbsentError(LookupError):
    """A figure needs a row that did not run, or an estimate that this board does not give."""


@dataclass(frozen=True)
class Row:
    """Times and counts are for one operation."""

    data: Results

    @property
    def name(self) -> str:
        return str(self.data["name"])

    @property
    def work(self) -> str:
        return self.name.rpartition("/")[0]

    @property
    def contender(self) -> str:
        return self.name.rpartition("/")[2]

    @property
    def is_peer(self) -> bool:
        return self.contender in PEERS

    @property
    def peer_title(self) -> str:
        return PEERS[self.contender]

    @property
    def size(self) -> int:
        return int(self.data["bytes"])

    @property
    def operations(self) -> int:
        return int(self.data["operations"])

    def ns(self, clock: Clock) -> float:
        if clock is Clock.A53:
            return self.simulated("a53_ns")
        return float(self.data["ns"]) / self.operations

    @property
    def ns_with_charges_doubled(self) -> float:
        """The estimate, if memory costs a real board twice what it assumes."""
        return self.ns(Clock.A53) + self.simulated("a53_parts_ns", "memory")

    @property
    def cpu_ns(self) -> float:
        """The estimate without sleep. Other waits count, even where the weights shorten them."""
        polled = self.simulated("instructions", "polling") + self.simulated("register_ns")
        return self.ns(Clock.A53) - self.simulated("a53_parts_ns", "waiting") + polled

    def mb_per_second(self, clock: Clock) -> float:
        return self.size * 1e3 / self.ns(clock)

    def simulated(self, *keys: str) -> float:
        value = self.data
        for key in ("simulated", *keys):
            if key not in value:
                raise AbsentError(f"{self.name} has no {key}")
            value = value[key]
        assert isinstance(value, int | float)
        return value / self.operations


class Rows:
    def __init__(self, results: Results) -> None:
        self._by_name = {data["name"]: Row(data) for data in results["rows"]}

    def __iter__(self) -> Iterator[Row]:
        return iter(self._by_name.values())

    def __contains__(self, name: str) -> bool:
        return name in self._by_name

    def __getitem__(self, name: str) -> Row:
        if name not in self._by_name:
            raise AbsentError(f"there is no row {name}")
        return self._by_name[name]

    @property
    def clocks(self) -> list[Clock]:
        """Those that the rows have. The first is the one for headlines."""
        is_estimated = any("simulated" in row.data for row in self)
        return [Clock.A53, Clock.BOARD] if is_estimated else [Clock.BOARD]

    def matching(self, *patterns: str) -> list[Row]:
        return [row for row in self if any(fnmatchcase(row.name, each) for each in patterns)]

    def fastest_peer(self, row: Row, clock: Clock) -> Row:
        names = [name for peer in PEERS if (name := f"{row.work}/{peer}") in self]
        if not names:
            raise AbsentError(f"{row.name} has no peer")
        return min((self[name] for name in names), key=lambda peer: peer.ns(clock))

    def speed_up(self, row: Row, clock: Clock) -> float:
        return self.fastest_peer(row, clock).ns(clock) / row.ns(clock)

    def limit_ns(self, row: Row, clock: Clock) -> float:
        """What a liboqs operation would take if hashing were free."""
        return self[f"{row.work}/stock"].simulated("limit_ns", clock.name.lower())

    def hashing_removed(self, row: Row) -> float:
        stock = self[f"{row.work}/stock"].ns(Clock.A53)
        return (stock - row.ns(Clock.A53)) / (stock - self.limit_ns(row, Clock.A53))

    def crossover(self, route: str, clock: Clock) -> int | None:
        """The size of message from which a route beats the fastest peer at every size measured."""
        size = None
        for row in sorted(self.matching(f"sweep/*/{route}"), key=lambda row: -row.size):
            if self.speed_up(row, clock) <= 1:
                break
            size = row.size
        return size
