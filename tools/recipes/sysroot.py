# SPDX-License-Identifier: MIT
"""Debian's packages for the board: its userspace, and the headers to compile against it."""

import os
from pathlib import Path

from tools.boards import Architecture
from tools.recipes import debian
from tools.steps import Step, cached

_REVISION = 1
_RUNTIME = (
    "busybox", "kcapi-tools", "libc6", "libgcc-s1", "libkcapi1", "libssl3", "libstdc++6", "openssl",
)  # fmt: skip
_DEVELOPMENT = ("libkcapi-dev", "libssl-dev")


def sysroot(architecture: Architecture) -> Path:
    def build(step: Step) -> None:
        for name in ("bin", "sbin", "lib"):
            (step.folder / "usr" / name).mkdir(parents=True)
            (step.folder / name).symlink_to(f"usr/{name}")
        debian.unpack_packages(step, architecture.name, _RUNTIME + _DEVELOPMENT, step.folder)
        _make_links_relative(step.folder)

    return cached(f"sysroot-{architecture.name}", [_REVISION, _RUNTIME, _DEVELOPMENT], build)


def _make_links_relative(root: Path) -> None:
    """An absolute link would lead the cross linker to the host's files."""
    for link in [path for path in (root / "usr").rglob("*") if path.is_symlink()]:
        target = link.readlink()
        if target.is_absolute():
            link.unlink()
            link.symlink_to(os.path.relpath(root / target.relative_to("/"), link.parent))
