# SPDX-License-Identifier: MIT
"""Our QEMU plugins."""

import subprocess
from pathlib import Path

from tools.paths import BUILD, SIM
from tools.steps import Step, contents, refreshed
from vboard.recipes import qemu

PROFILER = SIM / "profiler"
CACHE_CHECKER = SIM / "cache_checker"


def _package_flags(kind: str) -> list[str]:
    return subprocess.check_output(["pkgconf", kind, "glib-2.0", "zlib"], text=True).split()


def compiler_flags() -> list[str]:
    folders = [f"-isystem{qemu.tree() / 'include/qemu'}", f"-I{PROFILER}"]
    return ["-std=gnu11", *folders, *_package_flags("--cflags")]


def library(source: Path) -> Path:
    def build(step: Step) -> None:
        with step.publishing("plugin.so") as draft:
            step.run(
                "gcc", *compiler_flags(), "-O2", "-Wall", "-shared", "-fPIC", "-flto",
                "-fvisibility=hidden", "-o", draft,
                *sorted(source.glob("*.c")), *_package_flags("--libs"),
            )  # fmt: skip

    inputs = [qemu.tree(), contents([*sorted(source.iterdir()), PROFILER / "profiler.h"])]
    return refreshed(source.name, BUILD / source.name, inputs, build) / "plugin.so"
