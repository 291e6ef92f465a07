# SPDX-License-Identifier: MIT
"""Everything that the top CMakeLists.txt builds."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from tools.paths import BUILD, REPO
from tools.recipes import sdk
from tools.steps import JOBS, Step, cached, refreshed, timestamps
from vboard.boards import BoardModel
from vboard.cpio import Archive

_FOLDERS_WITHOUT_INPUTS = ("build", "docs", "driver", "dts", "hw", "riscv", "sim", "tools")
_SUFFIXES_OF_NO_INPUT = (".fst", ".json", ".md", ".py", ".pyc")


def archive(board: BoardModel, source: Path = REPO) -> Path:
    """The installed files. Beside it, root/ has them unpacked, and objects/ is CMake's folder."""
    architecture = board.architecture
    sysroot = sdk.sdk(architecture)
    options = [
        "-DCMAKE_BUILD_TYPE=Release",
        "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON",
        "-DCMAKE_INSTALL_LIBDIR=lib",
        "-DCMAKE_INSTALL_PREFIX=/usr",
        "-DCMAKE_SYSTEM_NAME=Linux",
        f"-DCMAKE_SYSTEM_PROCESSOR={architecture.processor}",
        f"-DCMAKE_C_COMPILER={architecture.triplet}-gcc",
        f"-DCMAKE_SYSROOT={sysroot}",
        "-DSHA3PL_BUILD_TESTS=ON",
    ]
    # Building needs these too, because an edited CMakeLists.txt configures again.
    environment = sdk.pkg_config_environment(architecture)

    def build(step: Step) -> None:
        objects, installed = step.folder / "objects", step.folder / "root"
        if not (objects / "build.ninja").exists():
            step.run("cmake", "-S", source, "-B", objects, "-G", "Ninja", *options, env=environment)
        step.run("cmake", "--build", objects, "--parallel", str(JOBS), env=environment)
        shutil.rmtree(installed, ignore_errors=True)
        step.run("cmake", "--install", objects, env={"DESTDIR": installed})
        files = Archive()
        files.add_tree("/", installed)
        with step.publishing("userspace.cpio") as draft:
            files.write(draft)

    if source != REPO:
        return cached(f"userspace-{board.name}", [source, options], build) / "userspace.cpio"
    folder = BUILD / board.name / "userspace"
    inputs = timestamps(sorted(_possible_inputs()))
    return refreshed("userspace", folder, inputs, build, setup=options) / "userspace.cpio"


def _possible_inputs() -> Iterator[Path]:
    """More than CMake reads, which is harmless: ninja then finds nothing to do."""
    yield REPO / "CMakeLists.txt"
    tops = [path for path in REPO.iterdir() if path.name not in _FOLDERS_WITHOUT_INPUTS]
    for top in (*tops, REPO / "driver/uapi"):
        if top.name.startswith("."):
            continue
        for folder, subfolders, names in os.walk(top):
            subfolders[:] = [name for name in subfolders if not name.startswith((".", "__"))]
            for name in names:
                if not name.startswith(".") and not name.endswith(_SUFFIXES_OF_NO_INPUT):
                    yield Path(folder, name)
