# SPDX-License-Identifier: MIT
"""Linters of Python and shell."""

from collections.abc import Iterator

from tools.lint import files
from tools.lint.jobs import Job
from tools.paths import REPO

_UNTYPED_FOLDERS = (REPO / "tests", REPO / "hw/tb")


def ruff() -> Iterator[Job]:
    yield ["ruff", "check", "--output-format=concise", *files.python()]
    yield ["ruff", "format", "--diff", *files.python()]


def fix_ruff() -> Iterator[Job]:
    yield ["ruff", "check", "--fix-only", *files.python()]
    yield ["ruff", "format", *files.python()]


def mypy() -> Iterator[Job]:
    modules = [
        path
        for path in files.python()
        if path.suffix == ".py" and not any(map(path.is_relative_to, _UNTYPED_FOLDERS))
    ]
    yield ["mypy", *modules]


def shellcheck() -> Iterator[Job]:
    yield ["shellcheck", *files.shell()]
