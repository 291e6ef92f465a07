# SPDX-License-Identifier: MIT
"""Python packages, in virtual environments of Debian's interpreter."""

from collections.abc import Sequence
from pathlib import Path

from vboard.paths import REPO, significant_lines
from vboard.steps import Step, cached

_INTERPRETER = Path("/usr/bin/python3")


def environment(name: str, pins: Sequence[str]) -> Path:
    """An environment with exactly these packages: their dependencies must be among them."""
    return cached(
        name,
        [_INTERPRETER.resolve(), pins],
        lambda step: _install(step, pins),
    )


def project_environment() -> Path:
    return environment("python-tools", significant_lines(REPO / "requirements.txt"))


def _install(step: Step, pins: Sequence[str]) -> None:
    step.run(_INTERPRETER, "-m", "venv", step.folder)
    pip = (step.folder / "bin/python", "-m", "pip")
    step.run(*pip, "install", "--no-deps", *pins)
    step.run(*pip, "check")
