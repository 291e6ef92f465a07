# SPDX-License-Identifier: MIT
"""What the tests expect of each board, and which of them the ZedBoard leaves to `make stress`."""

from fnmatch import fnmatchcase
from typing import NamedTuple

import pytest


class Hardware(NamedTuple):
    clock_hz: int
    data_bytes: int
    rounds_a_cycle: int


class SystemCalls(NamedTuple):
    write: int
    exit_group: int
    socket: int


# Written out again, so that a wrong build or clock in hw/ fails a test.
HARDWARE = {"ultra96": Hardware(187_500_000, 16, 2), "zedboard": Hardware(100_000_000, 8, 1)}
SYSTEM_CALLS = {"arm64": SystemCalls(64, 94, 198), "armhf": SystemCalls(4, 248, 281)}

ultra96_only = pytest.mark.parametrize("board", ["ultra96"], indirect=True)

# Slow cases, and those that the board makes little difference to. Each suite keeps some.
_ZEDBOARD_STRESS = (
)


def is_stress(test_id: str, board_name: str) -> bool:
    patterns = _ZEDBOARD_STRESS if board_name == "zedboard" else ()
    return any(fnmatchcase(test_id, f"*{pattern}*") for pattern in patterns)
