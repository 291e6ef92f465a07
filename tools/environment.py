# SPDX-License-Identifier: MIT
"""tools/with-tools: the environment in which tests, linters and generators run."""

import os
import signal
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import NoReturn

from tools import host_packages
from tools.boards import ARM64
from tools.messages import ToolError, exit_status_of
from tools.paths import REPO, SIM, require_plain_paths
from tools.recipes import conda, python


def environment() -> dict[str, str]:
    host_packages.ensure_all()
    variables = _searching([python.project_environment() / "bin", conda.verilator() / "bin"])
    variables.pop("VERILATOR_ROOT", None)  # It would name another Verilator's files.
    return variables | conda.verilator_variables()


def board_environment() -> dict[str, str]:
    """Only what it takes to boot and profile the default board."""
    require_plain_paths()
    host_packages.ensure_for_board(ARM64)
    return _searching([python.board_environment() / "bin"])


def _searching(folders: list[Path]) -> dict[str, str]:
    variables = dict(os.environ)
    for name, first in (("PATH", folders), ("PYTHONPATH", [REPO, SIM])):
        variables[name] = os.pathsep.join(map(str, filter(None, [*first, variables.get(name)])))
    return variables


def become(argv: list[str], variables: Mapping[str, str]) -> NoReturn:
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # Python ignores it, and exec would keep that.
    try:
        os.execvpe(argv[0], argv, variables)
    except OSError as error:
        raise ToolError(f"{argv[0]}: {error.strerror}") from error


def enter() -> None:
    """Starts this program again with the board's Python packages, unless it has them."""
    variables = board_environment()
    if Path(sys.prefix) != python.board_environment():
        become(["python", *sys.argv], variables)


def _execute() -> int:
    is_for_board = sys.argv[1:2] == ["--board-only"]
    command = sys.argv[1 + is_for_board :]
    if not command:
        raise ToolError("usage: tools/with-tools [--board-only] COMMAND...")
    become(command, board_environment() if is_for_board else environment())


def main() -> int:
    return exit_status_of(_execute)
