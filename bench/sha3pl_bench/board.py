# SPDX-License-Identifier: MIT
"""Runs a command on the virtual board, at the driver's default settings."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from tools.messages import ToolError
from vboard.board import Board
from vboard.profile.estimate import Region

_BOARD = Board()


class ResultError(ToolError):
    """What the board did cannot be reported as a success."""


@dataclass(frozen=True)
class Run:
    """A command's output, and the simulation's counts while it ran."""

    output: str
    permutations: int
    pq_jobs: int
    regions: dict[str, Region] = field(default_factory=dict)  # The parts that it timed.

    @property
    def a53_ns(self) -> float:
        return sum(region.a53.total for region in self.regions.values())


def run(command: Sequence[str], stdin: bytes = b"", cwd: Path | None = None) -> Run:
    result = _BOARD.run(command, stdin=stdin, cwd=cwd, profile=True)
    assert result.profile is not None
    return Run(
        result.stdout.decode(),
        result.stats.permutations,
        result.stats.pq_jobs,
        result.profile.regions,
    )
