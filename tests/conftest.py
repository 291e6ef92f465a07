# SPDX-License-Identifier: MIT
"""Fixtures for the tests that boot the virtual board."""

from pathlib import Path

import pytest

from vboard.board import Board
from vboard.recipes import liboqs


@pytest.fixture(scope="session")
def board() -> Board:
    """Each `board.run` or `board.sh` is a fresh boot."""
    board = Board()
    # Built here, a broken build is one error in set-up, and is not tried again by every test.
    _ = board.image
    return board


@pytest.fixture(scope="session")
def liboqs_source() -> Path:
    """liboqs's source tree, with its KAT hashes and NIST's ACVP vectors under tests/."""
    return liboqs.source()
