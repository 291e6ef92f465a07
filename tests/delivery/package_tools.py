# SPDX-License-Identifier: MIT
"""Debian's own dpkg, groupadd and udevadm, to install packages on the virtual board."""

from pathlib import Path

from tools.boards import Architecture
from tools.recipes import debian
from tools.steps import Step, cached
from vboard.cpio import Archive

_PROGRAMS = (
    "dpkg",
    "dpkg-deb",
    "dpkg-query",
    "dpkg-split",
    "groupadd",
    "ldconfig",
    "tar",
    "udevadm",
)
_PACKAGES = (
    "dpkg", "libc-bin", "passwd", "tar", "udev",
    "libacl1", "libaudit1", "libblkid1", "libbz2-1.0", "libcap-ng0", "libcap2", "libkmod2",
    "liblzma5", "libmd0", "libpcre2-8-0", "libselinux1", "libzstd1", "zlib1g",
)  # fmt: skip


def archive(architecture: Architecture) -> Path:
    def build(step: Step) -> None:
        root = step.folder / "root"
        debian.unpack_packages(step, architecture.name, _PACKAGES, root)
        files = Archive()
        for prefix in (root, root / "usr"):
            for path in prefix.glob("*bin/*"):
                if path.name in _PROGRAMS and not path.is_symlink():
                    files.add_file(f"/usr/bin/{path.name}", path)
            for path in prefix.glob(f"lib/{architecture.triplet}/*.so.*"):
                files.add_file(f"/usr/{path.relative_to(prefix)}", path)
        files.add_tree("/usr/share/dpkg", root / "usr/share/dpkg")
        for folder in ("/run/udev", "/var/lib/dpkg/info", "/var/lib/dpkg/updates", "/var/log"):
            files.add_folder(folder)
        files.write(step.folder / "tools.cpio")

    name = f"package-tools-{architecture.name}"
    return cached(name, [_PROGRAMS, _PACKAGES], build) / "tools.cpio"
