# SPDX-License-Identifier: MIT
"""Where sources, build outputs and the third-party cache are."""

import os
import re
from pathlib import Path

from tools.messages import ToolError

REPO = Path(__file__).resolve().parents[1]
SIM = REPO / "sim"
TOOLS = REPO / "tools"
BUILD = REPO / "build"


def cache_root() -> Path:
    if chosen := os.environ.get("SHA3PL_CACHE"):
        return Path(chosen).resolve()
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache").resolve() / "sha3pl"


def significant_lines(path: Path) -> list[str]:
    """The lines of a list file, without blank lines and comments."""
    lines = (line.strip() for line in path.read_text().splitlines())
    return [line for line in lines if line and not line.startswith("#")]


def require_plain_paths() -> None:
    """The makefiles of Linux and Verilator would fail later, and not say why."""
    for path, remedy in ((REPO, "move the checkout"), (cache_root(), "set SHA3PL_CACHE")):
        if awkward := re.search(r"""[\s:,#$%&;'"()\\]""", str(path)):
            raise ToolError(f"Linux cannot be built in {path}, which has {awkward[0]!r}: {remedy}")
