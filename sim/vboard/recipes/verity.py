# SPDX-License-Identifier: MIT
"""Debian's veritysetup and dmsetup for the board. They come by the shared folder, as most boots
would only pay to unpack them.

Usage: python -m vboard.recipes.verity BOARD FOLDER
"""

import argparse
import shutil
import sys
from pathlib import Path

from tools.boards import Architecture
from tools.messages import exit_status_of
from tools.recipes import debian
from tools.steps import Step, cached
from vboard.boards import BOARDS

_PROGRAMS = ("dmsetup", "veritysetup")
_PACKAGES = (
    "cryptsetup-bin", "dmsetup",
    "libargon2-1", "libblkid1", "libcryptsetup12", "libdevmapper1.02.1", "libjson-c5",
    "libpcre2-8-0", "libpopt0", "libselinux1", "libudev1", "libuuid1",
)  # fmt: skip


def copy_tools(architecture: Architecture, folder: Path) -> None:
    """Adds sbin/ and lib/ to the folder. On the board, `cp -a sbin lib /usr` installs them."""

    def build(step: Step) -> None:
        unpacked, tools = step.folder / "unpacked", step.folder / "tools"
        debian.unpack_packages(step, architecture.name, _PACKAGES, unpacked)
        programs = [path for name in _PROGRAMS for path in unpacked.glob(f"**/sbin/{name}")]
        libraries = unpacked.glob(f"**/lib/{architecture.triplet}/*.so.*")
        for name, paths in (("sbin", programs), ("lib", libraries)):
            (tools / name).mkdir(parents=True)
            for path in paths:
                shutil.copy(path, tools / name, follow_symlinks=False)
        shutil.rmtree(unpacked)

    built = cached(f"verity-tools-{architecture.name}", [_PROGRAMS, _PACKAGES], build)
    shutil.copytree(built / "tools", folder, dirs_exist_ok=True)


def main() -> int:
    parser = argparse.ArgumentParser(description="Fetch veritysetup and dmsetup for a board.")
    parser.add_argument("board", choices=BOARDS)
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    copy_tools(BOARDS[arguments.board].architecture, arguments.folder)
    return 0


if __name__ == "__main__":
    sys.exit(exit_status_of(main))
