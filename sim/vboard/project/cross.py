# SPDX-License-Identifier: MIT
"""What `vboard cc` and `vboard cross` need to build a user's own program for a board."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from tools.paths import BUILD
from tools.recipes import sdk
from tools.steps import Step, refreshed, timestamps
from vboard.boards import BoardModel
from vboard.project import userspace

# With --as-needed, a program depends on only those that it calls.
_LIBRARIES = ("-Wl,--as-needed", "-lsha3pl", "-loqs", "-lkcapi", "-lssl", "-lcrypto")
_TOOLCHAIN_NAME = "toolchain.cmake"
_TOOLCHAIN = """\
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR {architecture.processor})
set(CMAKE_C_COMPILER {architecture.triplet}-gcc)
set(CMAKE_CXX_COMPILER {architecture.triplet}-g++)
set(CMAKE_SYSROOT "${{CMAKE_CURRENT_LIST_DIR}}")
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
"""


def sysroot(board: BoardModel) -> Path:
    """One tree with the headers and libraries of Debian, liboqs and the checkout."""
    third_party, ours = sdk.sdk(board.architecture), userspace.archive(board)
    toolchain = _TOOLCHAIN.format(architecture=board.architecture)

    def build(step: Step) -> None:
        step.run("cp", "--archive", *third_party.glob("[!.]*"), step.folder)
        shutil.copytree(ours.parent / "root", step.folder, symlinks=True, dirs_exist_ok=True)
        (step.folder / _TOOLCHAIN_NAME).write_text(toolchain)

    setup = [third_party, timestamps([ours]), toolchain]
    return refreshed("sysroot", BUILD / board.name / "sysroot", [], build, setup=setup)


def compiler_command(board: BoardModel, arguments: Sequence[str]) -> list[str]:
    # Naming a library that has no static form would fail a static link, even if it is not called.
    libraries = () if {"-static", "-static-pie"} & set(arguments) else _LIBRARIES
    compiler = f"{board.architecture.triplet}-gcc"
    return [compiler, f"--sysroot={sysroot(board)}", *arguments, *libraries]


def environment(board: BoardModel) -> dict[str, str]:
    """The variables that make pkg-config, make, CMake and the like build for the board."""
    root, triplet = sysroot(board), board.architecture.triplet
    return {
        "CC": f"{triplet}-gcc --sysroot={root}",
        "CXX": f"{triplet}-g++ --sysroot={root}",
        "AR": f"{triplet}-ar",
        "CMAKE_TOOLCHAIN_FILE": str(root / _TOOLCHAIN_NAME),
        "PKG_CONFIG_PATH": "",  # The user's own would find the host's libraries first.
        **sdk.pkg_config_environment(board.architecture, root),
    }
