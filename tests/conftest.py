# SPDX-License-Identifier: MIT
"""Fixtures for the tests that boot the virtual board."""

from functools import cache
from pathlib import Path

import pytest

from tests.support.altered_board import without_engine
from tests.support.boards import QUICK_BOOT, is_of_the_driver, is_stress, keeps_cache_rules
from tools.recipes import liboqs
from vboard.board import Board
from vboard.boards import BOARDS, DEFAULT_KERNEL, KERNELS


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.addoption
    add("--kernel", choices=KERNELS, help="run only the driver's cases, on this Ultra96 kernel")
    add("--append", action="append", default=[], help="add to the kernel's command line")
    add("--check-caches", action="store_true", help="run the driver's tests under that check")
    add("--kem-operations", type=int, default=100_000, help="how many to compare with liboqs")


@cache
def _built(name: str, config: pytest.Config) -> Board:
    kernel, append = config.option.kernel, config.option.append
    board = Board(
        name,
        kernel or DEFAULT_KERNEL,
        [*(QUICK_BOOT if kernel else ()), *append],
        check_caches=config.option.check_caches,
    )
    # Built here, a broken build is one error in set-up, and is not tried again by every test.
    _ = board.image
    return board


@pytest.fixture(scope="session", params=list(BOARDS))
def board(request: pytest.FixtureRequest) -> Board:
    """Each board in turn. Each `board.run` or `board.sh` is a fresh boot."""
    return _built(request.param, request.config)


@pytest.fixture(scope="session")
def ultra96(pytestconfig: pytest.Config) -> Board:
    """The board that ./vboard boots by default."""
    return _built("ultra96", pytestconfig)


@pytest.fixture(scope="session")
def hash_board(ultra96: Board) -> Board:
    """The Ultra96 without the post-quantum engine."""
    return without_engine(ultra96)


def _board_name(item: pytest.Item) -> str:
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    return parameters.get("board", "ultra96" if "ultra96" in item.fixturenames else "")


def _of_the_ultra96(items, is_wanted):
    return [item for item in items if _board_name(item) == "ultra96" and is_wanted(item.nodeid)]


# First, so that `-m` sees these marks.
@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    if config.option.kernel:
        items[:] = _of_the_ultra96(items, is_of_the_driver)
    if config.option.check_caches:
        items[:] = _of_the_ultra96(items, keeps_cache_rules)
    for item in items:
        if is_stress(item.nodeid, _board_name(item)):
            item.add_marker(pytest.mark.stress)


@pytest.fixture(scope="session")
def liboqs_source() -> Path:
    """liboqs's source tree, with its KAT hashes and NIST's ACVP vectors under tests/."""
    return liboqs.source()
