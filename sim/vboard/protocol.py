# SPDX-License-Identifier: MIT
"""What the host and the board's init (sim/guest) tell each other."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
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
    pq_jobs: int
    pq_busy_cycles: int


@dataclass
class Report:
    """How far the run got. A board that died says nothing."""

    stats: Stats | None = None
    exit_status: int | None = None
    error: str | None = None
    modules: dict[str, int] = field(default_factory=dict)  # Where each one's .text is.


def encode_request(folder: Path, terminal: Terminal | None, argv: Sequence[str | Path]) -> bytes:
    """Fields that each end in a NUL. Without a terminal type, the command gets pipes."""
    screen = (terminal.kind, str(terminal.rows), str(terminal.columns)) if terminal else ("",) * 3
    fields = [os.fsencode(word) for word in (folder, *screen, *argv)]
    if any(b"\0" in word for word in fields):
        raise ValueError("an argument cannot contain a NUL")
    return b"".join(word + b"\0" for word in fields)


def decode_report(data: bytes) -> Report:
    """Lines of "counts N...", "module NAME ADDRESS", "exit STATUS" and "error TEXT"."""
    report = Report()
    for line in data.decode(errors="replace").splitlines():
        match line.partition(" "):
            case "counts", _, numbers:
                report.stats = Stats(*map(int, numbers.split()))
            case "module", _, place:
                name, address = place.split()
                report.modules[name] = int(address, 16)
            case "exit", _, status:
                report.exit_status = int(status)
            case "error", _, text:
                report.error = text
    return report
