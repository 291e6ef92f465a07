# SPDX-License-Identifier: MIT
"""The library and sha3sum, built and installed for the host, where there is no accelerator."""

import shutil
from functools import cache
from pathlib import Path

from tools.paths import BUILD, REPO
from tools.steps import JOBS, Step, refreshed, timestamps

_SOURCE_FOLDERS = ("driver/uapi", "lib", "openssl-provider", "packaging/cmake", "sha3sum")
_OPTIONS = (
    "-DCMAKE_BUILD_TYPE=Release",
    "-DCMAKE_INSTALL_LIBDIR=lib",
    "-DCMAKE_INSTALL_RPATH=$ORIGIN/../lib",
    "-DSHA3PL_BUILD_PLUGIN=OFF",
    "-DSHA3PL_BUILD_SELFTEST=OFF",
)


@cache
def prefix() -> Path:
    """Holds bin/, include/, lib/ and share/. Its programs need no LD_LIBRARY_PATH."""

    def build(step: Step) -> None:
        objects, installed = step.folder / "objects", step.folder / "root"
        if not (objects / "build.ninja").exists():
            step.run("cmake", "-S", REPO, "-B", objects, "-G", "Ninja", *_OPTIONS)
        step.run("cmake", "--build", objects, "--parallel", str(JOBS))
        shutil.rmtree(installed, ignore_errors=True)
        step.run("cmake", "--install", objects, "--prefix", installed)

    sources = [path for top in _SOURCE_FOLDERS for path in (REPO / top).rglob("*")]
    inputs = timestamps([REPO / "CMakeLists.txt", *sorted(filter(Path.is_file, sources))])
    return refreshed("host build", BUILD / "host", inputs, build, setup=_OPTIONS) / "root"


def sha3sum() -> Path:
    return prefix() / "bin/sha3sum"


def library() -> Path:
    return prefix() / "lib/libsha3pl.so"
