# SPDX-License-Identifier: MIT
"""The project's speed targets for the Ultra96, and how near the rows come."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from sha3pl_bench import engine, kernels, table, tls
from sha3pl_bench.rows import KEM_STEPS, SIGNATURE_STEPS, AbsentError, Clock, Row, Rows

A53, BOARD = Clock.A53, Clock.BOARD
_ADAMS_BRIDGE_CYCLES = (6640, 7930, 11054)  # Published, for ML-KEM-1024.
_CARIMOL_ENCAPS_CYCLES = {"Kyber512": 19891, "Kyber1024": 36465}
_WITH_TARGETS_OF_THEIR_OWN = ("pq/ML-KEM-", "pq/Kyber", "pq/ML-DSA-65/", "pq/FrodoKEM-640-")


@dataclass(frozen=True)
class Target:
    """The worst of its rows must reach the goal."""

    title: str
    rows: list[Row]
    clock: Clock | None
    measure: Callable[[Row], float]
    goal: float
    unit: str
    is_ceiling: bool = False


@dataclass(frozen=True)
class Outcome:
    target: Target
    reached: float
    worst: Row

    @property
    def is_met(self) -> bool:
        goal = self.target.goal
        return self.reached <= goal if self.target.is_ceiling else self.reached >= goal


Goals = Callable[[Rows], list[Target]]


def of_ultra96(rows: Rows) -> list[Target]:
    return [
        target
        for part in (
            _hashing,
            _provider,
            _engine,
            _signatures,
            _tls,
            _post_quantum,
            _kernels,
            _resources,
        )
        for target in part(rows)
    ]


def outcomes(rows: Rows, goals: Goals = of_ultra96) -> Iterator[Outcome]:
    """Of the targets that these rows can judge."""
    for target in goals(rows):
        with suppress(AbsentError):
            figures = [Outcome(target, target.measure(row), row) for row in target.rows]
            if figures:
                worst = max if target.is_ceiling else min
                yield worst(figures, key=lambda outcome: outcome.reached)


HEADING = ("Work", "In", "Target", "Reached", "Met")


def lines(rows: Rows, goals: Goals = of_ultra96) -> list[table.Row]:
    def line(outcome: Outcome) -> table.Row:
        target = outcome.target
        worst = outcome.worst.name.partition("/")[2].rpartition("/")[0]
        if outcome.worst.name.startswith("sweep/"):
            worst = table.size(outcome.worst.size)
        elif outcome.worst.name.startswith("file/"):
            worst = outcome.worst.name
        reached = f"{table.figure(outcome.reached)}{target.unit}"
        if reached.startswith("-") and reached.endswith("slower"):
            reached = reached[1:].replace("slower", "less time")
        return [
            target.title + (f" (worst: {worst})" if len(target.rows) > 1 else ""),
            target.clock.value if target.clock else "",
            f"{'≤' if target.is_ceiling else '≥'} {target.goal:,.10g}{target.unit}",
            reached,
            "yes" if outcome.is_met else "**no**",
        ]

    return [line(outcome) for outcome in outcomes(rows, goals)]


def faster(rows: Rows, title: str, pattern: str, clock: Clock, goal: float) -> Target:
    measure = partial(rows.speed_up, clock=clock)
    return Target(title, rows.matching(pattern), clock, measure, goal, " times")


def throughput(rows: Rows, title: str, pattern: str, goal: float) -> Target:
    measure = partial(Row.mb_per_second, clock=BOARD)
    return Target(title, rows.matching(pattern), BOARD, measure, goal, " MB/s")


def percent_slower(rows: Rows, peer: str, clock: Clock, row: Row) -> float:
    return 100 * (row.ns(clock) / rows[f"{row.work}/{peer}"].ns(clock) - 1)


def _hashing(rows: Rows) -> Iterator[Target]:
    for title, name, times, mb_per_second in (
        ("`sha3sum`, one large file", "file/large/sha3sum", 12, 1600),
        ("The same with `--route kcapi`", "file/large/kcapi", 8, 1000),
    ):
        yield faster(rows, title, name, A53, times)
        yield throughput(rows, title, name, mb_per_second)
    yield throughput(rows, "Two files at once", "file/two/sha3sum", 1800)
    yield faster(rows, "`sha3sum`, 1,000 files of 4 KiB", "file/many/sha3sum", A53, 2.5)
    yield faster(rows, "SHAKE128, 1 MiB of output", "shake/*/auto", A53, 5)
    yield faster(rows, "1,000 messages of 64 bytes, in batches", "batch/*/batched", A53, 4)
    slower = partial(percent_slower, rows, "openssl", A53)
    title = "One message of any size, against OpenSSL"
    yield Target(title, rows.matching("sweep/*/auto"), A53, slower, 15, "% slower", True)


def _provider(rows: Rows) -> Iterator[Target]:
    for title, use in (
        ("The OpenSSL provider, 1 MiB", "sha*"),
        ("The same in pieces of 8 KiB", "by-8192"),
    ):
        yield faster(rows, title, f"evp/{use}/1048576/provider", A53, 9)
    slower = partial(percent_slower, rows, "openssl", A53)
    for title, pattern, goal in (
        ("The provider at any size", "evp/*/provider", 3),
        ("A whole `openssl dgst` at any size", "dgst/*/provider", 15),
    ):
        yield Target(title, rows.matching(pattern), A53, slower, goal, "% slower", True)


def _kernels(rows: Rows) -> Iterator[Target]:
    def slower(suffix: str, row: Row) -> float:
        return percent_slower(rows, row.contender.removesuffix(suffix), A53, row)

    for version in kernels.VERSIONS:
        suffix = kernels.suffix(version)
        for pattern, work in kernels.WORKS.items():
            title, chosen = (
                f"{work}, on Linux {version} against 6.12",
                rows.matching(pattern + suffix),
            )
            yield Target(title, chosen, A53, partial(slower, suffix), 10, "% slower", True)


def cycles(rows: Rows, algorithm: str, limits: Sequence[float | None]) -> Iterator[Target]:
    steps = SIGNATURE_STEPS if algorithm in engine.SIGNERS else KEM_STEPS
    for step, limit in zip(steps, limits, strict=True):
        if limit:
            chosen = rows.matching(f"cycles/{algorithm}/{step}/engine")
            yield Target(f"{algorithm} {step}", chosen, None, engine.cycles, limit, " cycles", True)


def _engine(rows: Rows) -> Iterator[Target]:
    for step, goal in zip(KEM_STEPS, (4.5, 5, 5), strict=True):
        yield faster(rows, f"ML-KEM-768 {step}", f"pq/ML-KEM-768/{step}/plugin", A53, goal)
    yield from cycles(rows, "ML-KEM-768", (3300, 4000, 5400))
    yield from cycles(rows, "ML-KEM-1024", [each * 2 // 3 for each in _ADAMS_BRIDGE_CYCLES])
    for algorithm, published in _CARIMOL_ENCAPS_CYCLES.items():
        yield from cycles(rows, algorithm, (None, published // 5, None))
    for row in rows.matching("rate/*/batched", "rate/*/plugin*"):
        yield Target(
            f"The engine busy, {row.contender}", [row], BOARD, engine.percent_busy, 90, "%"
        )


def _longest_us(row: Row) -> float:
    return float(row.data["longest_ns"]) / 1e3


def _signatures(rows: Rows) -> Iterator[Target]:
    def us(row: Row) -> float:
        return row.ns(A53) / 1e3

    for step, limit in zip(SIGNATURE_STEPS, (60, 270, 60), strict=True):
        chosen = rows.matching(f"pq/ML-DSA-65/{step}/plugin")
        yield Target(f"ML-DSA-65 {step}", chosen, A53, us, limit, " µs", True)
    yield from cycles(rows, "ML-DSA-65", (7500, 45000, 7500))
    for step, goal in (("sign", 30), ("verify", 20)):
        yield faster(
            rows, f"{engine.SPHINCS} {step}", f"pq/{engine.SPHINCS}/{step}/plugin", A53, goal
        )
    yield from cycles(rows, engine.SPHINCS, (None, 2_000_000, 125_000))
    title, probes = "Longest short job behind signing", rows.matching("fairness/*")
    yield Target(title, probes, BOARD, _longest_us, 300, " µs", True)


def _tls(rows: Rows) -> Iterator[Target]:
    for algorithm, steps, goal in (
        ("ML-KEM-768", KEM_STEPS, 5),
        ("ML-DSA-65", ("sign", "verify"), 15),
        ("SLH-DSA-SHAKE-128f", ("sign",), 30),
    ):
        for step in steps:
            title = f"{algorithm} {step}, through OpenSSL"
            yield faster(rows, title, f"pkey/{algorithm}/{step}/provider", A53, goal)
    chosen = rows.matching("tls/X25519MLKEM768/ML-DSA-65/provider")
    saving = partial(tls.cpu_saving, rows)
    yield Target("A post-quantum server's CPU time", chosen, A53, saving, 4, " times less")


def _post_quantum(rows: Rows) -> Iterator[Target]:
    for clock, goals in ((A53, (2.0, 1.8, 1.7)), (BOARD, (3.7, 3.2, 3.0))):
        for step, goal in zip(KEM_STEPS, goals, strict=True):
            title = f"ML-KEM-768 {step}, hashing only"
            yield faster(rows, title, f"pq/ML-KEM-768/{step}/hashing", clock, goal)
    yield faster(rows, "ML-KEM-512 and -1024, hashing only", "pq/ML-KEM-[51]*/hashing", A53, 1.5)
    yield faster(rows, "Kyber, hashing only", "pq/Kyber*/hashing", A53, 1.3)
    yield faster(rows, "A large image's ML-DSA-65 signature", "job/firmware/plugin", A53, 8)

    def removed(row: Row) -> float:
        return 100 * rows.hashing_removed(row)

    for title, work, goal in (
        ("ML-DSA-65 keygen, hashing only", "ML-DSA-65/keygen", 75),
        ("ML-DSA-65 signing, hashing only", "ML-DSA-65/sign", 55),
        ("ML-DSA-65 verify, hashing only", "ML-DSA-65/verify", 75),
        ("FrodoKEM-640-SHAKE", "FrodoKEM-640-SHAKE/*", 75),
    ):
        chosen = rows.matching(f"pq/{work}/{'hashing' if 'DSA' in work else 'plugin'}")
        yield Target(title, chosen, A53, removed, goal, "% of hashing removed")

    plugin = rows.matching("pq/*/plugin")
    others = [row for row in plugin if not row.name.startswith(_WITH_TARGETS_OF_THEIR_OWN)]
    for clock in Clock:
        slower = partial(percent_slower, rows, "stock", clock)
        yield Target("Every other algorithm", others, clock, slower, 3, "% slower", True)


def _resources(rows: Rows) -> Iterator[Target]:
    def asleep(row: Row) -> float:
        return 100 * row.simulated("asleep_ns") / row.simulated("board_ns")

    def resident_mib(row: Row) -> float:
        return float(row.data["resident_bytes"]) / (1 << 20)

    def kib_over_stock(row: Row) -> float:
        stock = rows[f"{row.work}/stock"]
        return float(row.data["resident_bytes"] - stock.data["resident_bytes"]) / (1 << 10)

    def over_a_tenth(row: Row) -> float:
        return row.ns(BOARD) / rows[f"file/tenth/{row.contender}"].ns(BOARD)

    large = rows.matching("file/large/sha3sum")
    both_routes = rows.matching("file/large/sha3sum", "file/large/kcapi")
    sha3sum = rows.matching("file/*/sha3sum", "file/*/kcapi")
    streamed = rows.matching("job/firmware/streamed")
    probes, thread = rows.matching("latency/*"), rows.matching("memory/thread/plugin")
    yield Target("The CPU asleep during a large file", large, BOARD, asleep, 40, "%")
    yield Target("Longest short job behind bulk work", probes, BOARD, _longest_us, 100, " µs", True)
    yield Target("`sha3sum`'s resident memory", sha3sum, None, resident_mib, 16, " MiB", True)
    yield Target(
        "Verifying a large image, resident", streamed, None, resident_mib, 16, " MiB", True
    )
    yield Target("The plugin's memory a thread", thread, None, kib_over_stock, 256, " KiB", True)
    yield Target("Ten times the input", both_routes, BOARD, over_a_tenth, 10.5, " times", True)
