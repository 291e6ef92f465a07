# SPDX-License-Identifier: MIT
"""tools/with-tools: the environment in which tests, linters and generators run."""

import os
import signal
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import NoReturn

from tools import host_packages
from tools.messages import ToolError, exit_status_of
from tools.paths import REPO, SIM
from tools.recipes import conda, python


def environment() -> dict[str, str]:
    host_packages.ensure()
    folders = [python.project_environment() / "bin", conda.verilator() / "bin"]
    variables = dict(os.environ) | conda.verilator_variables()
    variables.pop("VERILATOR_ROOT", None)  # It would name another Verilator's files.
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
    """Starts this program again with the project's Python packages, unless it has them."""
    host_packages.ensure()
    if Path(sys.prefix) != python.project_environment():
        become(["python", *sys.argv], environment())


def _execute() -> int:
    if not sys.argv[1:]:
        raise ToolError("usage: tools/with-tools COMMAND...")
    become(sys.argv[1:], environment())


def main() -> int:
    return exit_status_of(_execute)
