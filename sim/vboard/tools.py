# SPDX-License-Identifier: MIT
"""sim/with-tools: the environment in which tests, linters and generators run."""

import os
import signal
import sys

from vboard import host_packages
from vboard.messages import VboardError, exit_status_of
from vboard.paths import SIM
from vboard.recipes import conda, python


def environment() -> dict[str, str]:
    host_packages.ensure()
    folders = [python.project_environment() / "bin", conda.verilator() / "bin"]
    variables = dict(os.environ) | conda.verilator_variables()
    variables.pop("VERILATOR_ROOT", None)  # It would name another Verilator's files.
    for name, first in (("PATH", folders), ("PYTHONPATH", [SIM])):
        variables[name] = os.pathsep.join(map(str, filter(None, [*first, variables.get(name)])))
    return variables


def _execute() -> int:
    argv = sys.argv[1:]
    if not argv:
        raise VboardError("usage: sim/with-tools COMMAND...")
    variables = environment()
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # Python ignores it, and exec would keep that.
    try:
        os.execvpe(argv[0], argv, variables)
    except OSError as error:
        raise VboardError(f"{argv[0]}: {error.strerror}") from error


def main() -> int:
    return exit_status_of(_execute)
