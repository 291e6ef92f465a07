# SPDX-License-Identifier: MIT
"""clang-format and clang-tidy, on all the C and C++ outside the kernel."""

import json
import re
import shlex
from collections.abc import Iterator
from pathlib import Path

from hw.tb.bulk import programs
from riscv.papers import firmware
from riscv.papers import system as riscv_system
from tools.lint import files
from tools.lint.jobs import Job
from tools.paths import REPO, SIM
from tools.recipes import aws_lc, conda, liboqs, sdk, uboot
from vboard.boards import BOARDS, DEFAULT_BOARD
from vboard.project import plugins, rtl, system, userspace
from vboard.recipes import qemu

_BOARD = BOARDS[DEFAULT_BOARD]
_FLAGS_WITH_A_PATH = ("-I", "-iquote", "-isystem", "-include")


def clang_format() -> Iterator[Job]:
    yield ["clang-format", "--dry-run", "--Werror", *files.userspace_c()]


def fix_clang_format() -> Iterator[Job]:
    yield ["clang-format", "-i", *files.userspace_c()]


def clang_tidy() -> Iterator[Job]:
    our_headers = f"--header-filter=^{re.escape(str(REPO))}/"
    generated_headers = f"--exclude-header-filter=^{re.escape(str(REPO))}/(build|driver)/"
    built_by_cmake = _recorded_flags(userspace.archive(_BOARD).parent / "objects")
    for path in files.userspace_c():
        if path.suffix != ".h":
            # A fuzz target has its flags in that file, which clang-tidy finds by itself.
            has_flags = path.with_name("compile_flags.txt").exists()
            flags = [] if has_flags else ["--", *_flags(path, built_by_cmake)]
            yield ["clang-tidy", "--quiet", our_headers, generated_headers, path, *flags]


def _flags(path: Path, built_by_cmake: dict[Path, list[str]]) -> list[str]:
    """How the file is really compiled. Several different builds take the project's C."""
    if path.parent == programs.FOLDER:
        builders = {"butterfly": programs.butterfly, "decomposer": programs.decomposer}
        built = builders[path.stem]() if path.stem in builders else programs.engine(_BOARD.name)
        return _model_flags(built.parent)
    if path.is_relative_to(riscv_system.FOLDER):
        is_firmware = path.suffix == ".c"
        return (
            firmware.flags_for_clang(path)
            if is_firmware
            else _model_flags(riscv_system.simulator().parent)
        )
    if path.suffix == ".cpp":
        generated = rtl.model(_BOARD, traced=False).parent / "objects"
        return [*_model_flags(generated), f"-I{rtl.BRIDGE}"]
    if path.is_relative_to(SIM / "qemu"):
        qemu.binary()
        flags = _recorded_flags(qemu.tree() / "build")[qemu.tree() / "hw/vboard" / path.name]
        ours = (rtl.BRIDGE, system.GUEST, plugins.PROFILER, plugins.CACHE_CHECKER)
        return [*flags, *(f"-I{folder}" for folder in ours)]
    if path.parent in (plugins.PROFILER, plugins.CACHE_CHECKER):
        return plugins.compiler_flags()
    if path == uboot.STAND_INS:
        return uboot.compiler_flags()

    if path == REPO / "tests/plugin/secret_inputs.c":
        return built_by_cmake[REPO / "liboqs-plugin/predict/stream.c"] + ["--sysroot=/"]

    triplet = _BOARD.architecture.triplet
    cross = [f"--target={triplet}", "-idirafter", f"/usr/{triplet}/include"]
    if path == liboqs.TWO_LANE_KECCAK:
        in_liboqs = _recorded_flags(liboqs.stock(_BOARD.architecture) / "build")
        return [*cross, *next(flags for file, flags in in_liboqs.items() if file.name == path.name)]
    if path.is_relative_to(REPO / "tests/virtual_board"):
        return [*cross, *system.GUEST_FLAGS, f"-I{REPO / 'driver/uapi'}"]
    if path.is_relative_to(REPO / "bench/peers"):
        return [*cross, f"--sysroot={sdk.sdk(_BOARD.architecture)}", *aws_lc.compiler_flags()]
    if path.is_relative_to(REPO / "examples"):
        return [*cross, f"--sysroot={sdk.sdk(_BOARD.architecture)}", f"-I{REPO / 'lib/include'}"]
    return [*cross, *built_by_cmake.get(path, system.GUEST_FLAGS)]


def _model_flags(generated: Path) -> list[str]:
    """For C++ that drives a model, whose headers Verilator has written to this folder."""
    runtime = conda.verilator() / "share/verilator/include"
    folders = (f"-isystem{folder}" for folder in (runtime, runtime / "vltstd", generated))
    return ["-std=c++17", "-DVM_TRACE=0", *folders]


def _recorded_flags(build_folder: Path) -> dict[Path, list[str]]:
    """The preprocessor's flags for each file. GCC's others may mean nothing to Clang."""
    recorded = {}
    for entry in json.loads((build_folder / "compile_commands.json").read_text()):
        folder = Path(entry["directory"])
        words = iter(shlex.split(entry["command"]))
        flags = []
        for word in words:
            if flag := next(filter(word.startswith, _FLAGS_WITH_A_PATH), None):
                flags += [flag, str(folder / (word.removeprefix(flag) or next(words)))]
            elif word.startswith(("-D", "-U", "-std=", "--sysroot=", "-march=")):
                flags.append(word)
        recorded[(folder / entry["file"]).resolve()] = flags
    return recorded
