# SPDX-License-Identifier: MIT
"""Device trees, compiled as Linux compiles its own: by the C preprocessor, then dtc."""

from collections.abc import Sequence
from pathlib import Path

from tools.paths import REPO

TREES = REPO / "dts"


def commands(source: Path, blob: Path, includes: Sequence[Path] = ()) -> list[list[str | Path]]:
    """The commands that make `blob`, and the preprocessed source beside it."""
    expanded = blob.with_suffix(".expanded")
    search = [f"-I{folder}" for folder in includes]
    return [
        ["cpp", "-nostdinc", "-undef", "-x", "assembler-with-cpp", *search, "-o", expanded, source],
        ["dtc", "-I", "dts", "-O", "dtb", "-o", blob, expanded],
    ]
