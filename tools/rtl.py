# SPDX-License-Identifier: MIT
"""The RTL's source files and builds, for every tool that reads it."""

import tomllib
from pathlib import Path

from tools.paths import REPO, significant_lines


def sources(top: str, project: Path = REPO) -> list[Path]:
    listing = project / "hw/rtl" / f"{top}.f"
    return [listing.parent / line for line in significant_lines(listing) if line[:2] != "//"]


def builds(project: Path = REPO) -> dict[str, dict[str, int]]:
    """Each build's parameters."""
    return tomllib.loads((project / "hw/builds.toml").read_text())
