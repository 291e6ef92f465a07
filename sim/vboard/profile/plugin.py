# SPDX-License-Identifier: MIT
"""The QEMU plugin that counts instructions."""

import subprocess
from pathlib import Path

from tools.paths import BUILD, SIM
from tools.steps import Step, contents, refreshed
from vboard.recipes import qemu

SOURCE = SIM / "profiler"


def _package_flags(kind: str) -> list[str]:
    return subprocess.check_output(["pkgconf", kind, "glib-2.0", "zlib"], text=True).split()


def compiler_flags() -> list[str]:
    return ["-std=gnu11", f"-isystem{qemu.tree() / 'include/qemu'}", *_package_flags("--cflags")]


def library() -> Path:
    def build(step: Step) -> None:
        with step.publishing("profiler.so") as draft:
            step.run(
                "gcc", *compiler_flags(), "-O2", "-Wall", "-shared", "-fPIC", "-flto",
                "-fvisibility=hidden", "-o", draft,
                *sorted(SOURCE.glob("*.c")), *_package_flags("--libs"),
            )  # fmt: skip

    inputs = [qemu.tree(), contents(sorted(SOURCE.iterdir()))]
    return refreshed("profiler", BUILD / "profiler", inputs, build) / "profiler.so"
