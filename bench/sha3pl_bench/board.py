# SPDX-License-Identifier: MIT
"""Runs a command on the virtual board, with every job ending in an interrupt."""

from collections.abc import Sequence
from dataclasses import dataclass

from vboard.board import Board
from vboard.messages import VboardError

_BOARD = Board()
# The benchmark's software peers take minutes to simulate on a slow host.
_TIMEOUT_SECONDS = 1800


class ResultError(VboardError):
    """What the board did cannot be reported as a success."""


@dataclass(frozen=True)
class Run:
    """A command's output, and the simulation's counts while it ran."""

    output: str
    permutations: int
    interrupts: int


def run(command: Sequence[str], stdin: bytes = b"") -> Run:
    result = _BOARD.run(command, stdin=stdin, append=["sha3pl.poll_us=0"], timeout=_TIMEOUT_SECONDS)
    return Run(result.stdout.decode(), result.stats.permutations, result.stats.interrupts)
