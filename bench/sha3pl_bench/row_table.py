# SPDX-License-Identifier: MIT
"""Rows in full: both times, the estimate's parts, and the simulation's counts."""

from collections.abc import Iterable

from sha3pl_bench import table
from sha3pl_bench.rows import PARTS, Clock, Row, Rows

_COUNTS = ("system_calls", "interrupts", "permutations")


def heading(rows: Rows) -> table.Row:
    board = ["Row", "Board µs", "Speed-up"]
    estimate = ["A53 µs", "Speed-up", "Keccak", "User", "Kernel", "Memory", "Waiting"]
    counts = ["System calls", "Interrupts", "Permutations"]
    return [*board, *estimate, *counts] if Clock.A53 in rows.clocks else board


def lines(rows: Rows, chosen: Iterable[Row], quote: str = "") -> list[table.Row]:
    return [
        [f"{quote}{row.name}{quote}", *_cells(rows, row)] for row in chosen if _is_whole(rows, row)
    ]


def markdown(rows: Rows, *patterns: str) -> str:
    return table.markdown(heading(rows), lines(rows, rows.matching(*patterns), quote="`"))


def _is_whole(rows: Rows, row: Row) -> bool:
    """Some rows hold only a size or a count, or come from a boot without a profile."""
    return bool(row.data["ns"]) and ("simulated" in row.data or Clock.A53 not in rows.clocks)


def _cells(rows: Rows, row: Row) -> list[str]:
    cells = []
    for clock in reversed(rows.clocks):
        cells.append(table.figure(row.ns(clock) / 1e3))
        cells.append("" if row.is_peer else table.cell(rows.speed_up, row, clock))
    if Clock.A53 in rows.clocks:
        cells += (table.figure(row.simulated("a53_parts_ns", part) / 1e3) for part in PARTS)
        cells += (_count(row.simulated(count)) for count in _COUNTS)
    return cells


def _count(mean: float) -> str:
    return f"{mean:,.0f}" if mean.is_integer() else f"{mean:.3f}" if mean < 1 else f"{mean:,.1f}"
