# SPDX-License-Identifier: MIT
"""The sysroot that programs for the board are compiled against: Debian's libraries, and liboqs."""

from pathlib import Path

from tools.boards import Architecture
from tools.recipes import liboqs, sysroot
from tools.steps import Step, cached


def sdk(architecture: Architecture) -> Path:
    layers = [sysroot.sysroot(architecture), liboqs.stock(architecture) / "root"]

    def build(step: Step) -> None:
        for layer in layers:
            step.run("cp", "--archive", "--link", *layer.glob("[!.]*"), step.folder)

    return cached(f"sdk-{architecture.name}", layers, build)


def pkg_config_environment(architecture: Architecture, root: Path | None = None) -> dict[str, str]:
    """Points pkg-config at the SDK, or at `root`, a tree of the same layout."""
    root = root or sdk(architecture)
    folders = (root / "usr/lib/pkgconfig", root / "usr/lib" / architecture.triplet / "pkgconfig")
    return {"PKG_CONFIG_SYSROOT_DIR": str(root), "PKG_CONFIG_LIBDIR": ":".join(map(str, folders))}
