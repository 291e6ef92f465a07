# SPDX-License-Identifier: MIT
"""The engine's own figures: its cycles, and its rate when it is never short of work."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from operator import sub

from sha3pl_bench import table
from sha3pl_bench.board import ResultError
from sha3pl_bench.rows import KEM_STEPS, SIGNATURE_STEPS, AbsentError, Clock, Results, Row, Rows
from vboard.board import Board

ALGORITHMS = ("ML-KEM-512", "ML-KEM-768", "ML-KEM-1024", "Kyber512", "Kyber768", "Kyber1024")
SPHINCS = "SPHINCS+-SHAKE-128f-simple"
SIGNERS = ("ML-DSA-65", SPHINCS)
_KEYS = 20
_CORES = 4
_PRELOADED = ("env", "LD_PRELOAD=libsha3pl-oqs.so", "sha3pl-bench-pq", "plugin")
_RATES = {
    "batched": "libsha3pl, in batches",
    "plugin": "The plugin, four threads on one core",
    "plugin-on-4-cores": "The plugin, four threads on four cores",
}


def cycle_rows(board: Board, algorithms: Sequence[str]) -> Iterator[Results]:
    """From doorbell to completion. Each boot takes one step more, which is the difference."""
    jobs_a_step = _KEYS + 1  # One key warms up.
    for algorithm in algorithms:
        before = 0
        for steps, step in enumerate(KEM_STEPS, start=1):
            stats = board.run([*_PRELOADED, algorithm, str(_KEYS), str(steps)]).stats
            name = f"cycles/{algorithm}/{step}/engine"
            if stats.pq_jobs != steps * jobs_a_step:
                raise ResultError(f"{name}: the engine did {stats.pq_jobs} jobs")
            cycles, before = stats.pl_cycles - before, stats.pl_cycles
            yield {"name": name, "operations": jobs_a_step, "bytes": 0, "ns": 0, "cycles": cycles}


def signature_cycle_rows(board: Board) -> Iterator[Results]:
    """As above. ML-DSA's signing varies, so it gets many keys."""

    @cache
    def total(algorithm: str, keys: int, steps: int) -> tuple[int, int]:
        """Cycles, and the engine's jobs."""
        if not steps:
            return 0, 0
        stats = board.run([*_PRELOADED, algorithm, str(keys), str(steps)], timeout=1800).stats
        return stats.pl_cycles, stats.pq_jobs

    for algorithm, signings in zip(SIGNERS, (200, 1), strict=True):
        for steps, step in enumerate(SIGNATURE_STEPS, start=1):
            keys = signings if step == "sign" else 1
            after, before = total(algorithm, keys, steps), total(algorithm, keys, steps - 1)
            cycles, jobs = map(sub, after, before)
            name = f"cycles/{algorithm}/{step}/engine"
            # Unless there is only one key, another warms up.
            operations = keys + (keys > 1)
            if jobs < operations:
                raise ResultError(f"{name}: the engine did {jobs} jobs")
            yield {"name": name, "operations": operations, "bytes": 0, "ns": 0, "cycles": cycles}


def four_core_row(board: Board, default: Rows) -> Results:
    """In board time alone, as a profile needs one CPU."""
    one_core = default["rate/ML-KEM-768/plugin"]
    keys = one_core.operations // len(KEM_STEPS)
    result = board.run([*_PRELOADED, "rate", str(keys)], cpus=_CORES)
    row: Results = json.loads(result.stdout)
    if row["checksum"] != one_core.data["checksum"] or result.stats.pq_jobs < row["operations"]:
        raise ResultError("four cores give other outputs than one, or pass the engine by")
    # The counts include the exchanges that warm up.
    busy_cycles = result.stats.pq_busy_cycles * row["operations"] // result.stats.pq_jobs
    return row | {
        "name": f"{row['name']}-on-4-cores",
        "busy_ns": busy_cycles * 1e9 / board.model.fabric_hz,
    }


def cycles(row: Row) -> float:
    return float(row.data["cycles"]) / row.operations


def percent_busy(row: Row) -> float:
    """In board time."""
    if "busy_ns" not in row.data:
        raise AbsentError(f"{row.name} has no count of busy cycles")
    return 100 * float(row.data["busy_ns"]) / float(row.data["ns"])


def cycles_table(boards: dict[str, Rows]) -> str:
    lines = [
        [f"{algorithm}, {board}", *(table.figure(cycles(step)) for step in steps)]
        for board, rows in boards.items()
        for algorithm in (*ALGORITHMS, *SIGNERS)
        if (steps := rows.matching(f"cycles/{algorithm}/*"))
    ]
    heading = [
        "Fabric cycles, doorbell to completion",
        "Keygen",
        "Encaps or sign",
        "Decaps or verify",
    ]
    return table.markdown(heading, lines)


def rate_table(rows: Rows) -> str:
    def a_second(row: Row, cores: int = 1) -> float:
        return cores * 1e9 / row.ns(Clock.A53)

    def cpu_us(row: Row) -> float:
        return row.cpu_ns / 1e3

    lines = [
        [title, *(table.cell(figure, row) for figure in (a_second, cpu_us, percent_busy))]
        for contender, title in _RATES.items()
        for row in rows.matching(f"rate/ML-KEM-768/{contender}")
    ]
    with suppress(AbsentError):
        peer = rows.fastest_peer(rows["rate/ML-KEM-768/plugin"], Clock.A53)
        title = f"{peer.peer_title}, four times one core"
        lines.append([title, table.cell(a_second, peer, _CORES), table.cell(cpu_us, peer), ""])
    heading = ["ML-KEM-768, the three steps in turn", "Operations a second", "CPU µs each"]
    return table.markdown([*heading, "Engine busy, % of board time"], lines)
