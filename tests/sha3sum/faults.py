# SPDX-License-Identifier: MIT
"""Builds sha3sum_faults.c, whose header lists the faults that it can inject."""

import subprocess
import tempfile
from functools import cache
from pathlib import Path

from vboard.board import Board


@cache
def faults_library(board: Board | None = None) -> bytes:
    """The library to preload, for a board or else for the host."""
    source = Path(__file__).with_name("sha3sum_faults.c")
    flags = ["-D_GNU_SOURCE", "-O2", "-Wall", "-Wextra", "-Werror", "-shared", "-fPIC"]
    compiler = f"{board.model.architecture.triplet}-gcc" if board else "gcc"
    with tempfile.NamedTemporaryFile() as library:
        subprocess.run([compiler, *flags, "-o", library.name, source], check=True)
        return Path(library.name).read_bytes()
