# SPDX-License-Identifier: MIT
"""The project's source files, by language. A new file is checked without being listed anywhere."""

import os
import re
from functools import cache
from pathlib import Path

from tools.paths import BUILD, REPO


@cache
def everything() -> list[Path]:
    found: list[Path] = []
    for folder, subfolders, names in os.walk(REPO):
        subfolders[:] = [name for name in subfolders if _holds_sources(Path(folder, name))]
        found.extend(Path(folder, name) for name in names)
    return sorted(found)


def python() -> list[Path]:
    return [path for path in everything() if path.suffix == ".py" or _is_script(path, "python3")]


def shell() -> list[Path]:
    return [path for path in everything() if path.suffix == ".sh" or _is_script(path, "(ba)?sh")]


def handwritten_rtl() -> list[Path]:
    generated = REPO / "hw/rtl/generated"
    return [p for p in everything() if p.suffix in (".sv", ".v") and p.parent != generated]


def module_folders() -> list[Path]:
    return [path.parent for path in everything() if path.name == "Kbuild"]


def kernel_c() -> list[Path]:
    return [path for path in _c_family() if _is_kernel_code(path)]


def userspace_c() -> list[Path]:
    return [path for path in _c_family() if not _is_kernel_code(path)]


def _c_family() -> list[Path]:
    return [path for path in everything() if path.suffix in (".c", ".cpp", ".h")]


def _is_kernel_code(path: Path) -> bool:
    return any(path.is_relative_to(folder) for folder in module_folders())


def _holds_sources(folder: Path) -> bool:
    hidden = folder.name.startswith((".", "__")) and folder.name != ".ci"
    return not (hidden or folder == BUILD or (folder / "CMakeCache.txt").exists())


def _is_script(path: Path, interpreter: str) -> bool:
    if path.suffix:
        return False
    with path.open("rb") as file:
        first_line = file.readline(100).decode(errors="replace")
    return re.match(rf"#!.*[/ ]{interpreter}\b", first_line) is not None
