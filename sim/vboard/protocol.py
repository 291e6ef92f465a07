# SPDX-License-Identifier: MIT
"""What the host and the board's init (sim/guest) tell each other."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Terminal:
    kind: str
    rows: int
    columns: int


@dataclass(frozen=True)
class Stats:
    """Counted by the simulation, from the command's start to its end."""

    permutations: int
    interrupts: int
    pl_cycles: int
    board_ns: int


@dataclass
class Report:
    """How far the run got. A board that died says nothing."""

    stats: Stats | None = None
    exit_status: int | None = None
    error: str | None = None


def encode_request(folder: Path, terminal: Terminal | None, argv: Sequence[str | Path]) -> bytes:
    """Fields that each end in a NUL. Without a terminal type, the command gets pipes."""
    screen = (terminal.kind, str(terminal.rows), str(terminal.columns)) if terminal else ("",) * 3
    fields = [os.fsencode(field) for field in (folder, *screen, *argv)]
    if any(b"\0" in field for field in fields):
        raise ValueError("an argument cannot contain a NUL")
    return b"".join(field + b"\0" for field in fields)


def decode_report(data: bytes) -> Report:
    """Lines of "counts N N N N", "exit STATUS" and "error TEXT"."""
    report = Report()
    for line in data.decode(errors="replace").splitlines():
        match line.partition(" "):
            case "counts", _, numbers:
                report.stats = Stats(*map(int, numbers.split()))
            case "exit", _, status:
                report.exit_status = int(status)
            case "error", _, text:
                report.error = text
    return report
