# SPDX-License-Identifier: MIT
"""Fixtures for the tests that boot the virtual board."""

from functools import cache
from pathlib import Path

import pytest

from tests.boards import is_stress
from vboard.board import Board
from vboard.boards import BOARDS
from vboard.recipes import liboqs


@cache
def _built(name: str) -> Board:
    board = Board(name)
    # Built here, a broken build is one error in set-up, and is not tried again by every test.
    _ = board.image
    return board


@pytest.fixture(scope="session", params=list(BOARDS))
def board(request: pytest.FixtureRequest) -> Board:
    """Each board in turn. Each `board.run` or `board.sh` is a fresh boot."""
    return _built(request.param)


@pytest.fixture(scope="session")
def ultra96() -> Board:
    """The board that ./vboard boots by default."""
    return _built("ultra96")


# First, so that `-m` sees these marks.
@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    for item in items:
        parameters = item.callspec.params if hasattr(item, "callspec") else {}
        if is_stress(item.nodeid, parameters.get("board", "")):
            item.add_marker(pytest.mark.stress)


@pytest.fixture(scope="session")
def liboqs_source() -> Path:
    """liboqs's source tree, with its KAT hashes and NIST's ACVP vectors under tests/."""
    return liboqs.source()
