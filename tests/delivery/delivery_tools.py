# SPDX-License-Identifier: MIT
"""dt-schema and FuseSoC, in an environment of their own: few tests need their many packages."""

import subprocess
from pathlib import Path

from tools.paths import significant_lines
from tools.recipes import python


def run(tool: str, *arguments: str | Path, check: bool = False, **options):
    pins = significant_lines(Path(__file__).with_name("delivery-tools.txt"))
    program = python.environment("delivery-tools", pins) / "bin" / tool
    return subprocess.run(
        [program, *arguments], capture_output=True, text=True, check=check, **options
    )
