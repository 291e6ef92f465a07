# SPDX-License-Identifier: MIT
"""Where sources, build outputs and the third-party cache are."""

import os
from pathlib import Path

REPO = Path(__file__).resolve().parents[2]
SIM = REPO / "sim"
BUILD = REPO / "build"


def cache_root() -> Path:
    if chosen := os.environ.get("SHA3PL_CACHE"):
        return Path(chosen).resolve()
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache").resolve() / "sha3pl"


def significant_lines(path: Path) -> list[str]:
    """The lines of a list file, without blank lines and comments."""
    lines = (line.strip() for line in path.read_text().splitlines())
    return [line for line in lines if line and not line.startswith("#")]
