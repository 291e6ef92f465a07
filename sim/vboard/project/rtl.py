# SPDX-License-Identifier: MIT
"""The RTL and the bridge, as the shared library that QEMU loads."""

import shutil
import tomllib
from pathlib import Path

from vboard.boards import BoardModel
from vboard.paths import BUILD, REPO, SIM, significant_lines
from vboard.recipes import conda
from vboard.steps import JOBS, Step, contents, refreshed

BRIDGE = SIM / "bridge"
WRAPPER = BRIDGE / "vboard_top.sv"

_SPEED = ("-O3", "--x-assign", "fast", "--x-initial", "fast", "--no-assert")
_COMPILER_FLAGS = "-fPIC -fvisibility=hidden -fno-stack-protector"


def sources(top: str) -> list[Path]:
    listing = REPO / "hw/rtl" / f"{top}.f"
    return [listing.parent / line for line in significant_lines(listing) if line[:2] != "//"]


def builds() -> dict[str, dict[str, int]]:
    """Each build's parameters."""
    return tomllib.loads((REPO / "hw/builds.toml").read_text())


def model(board: BoardModel, *, traced: bool) -> Path:
    """The library. Its folder also has Verilator's headers, under objects/."""
    verilator = conda.verilator() / "bin/verilator"
    design = [*sources("sha3pl_axi"), WRAPPER]
    options = [
        *_SPEED,
        *(f"-G{name}={value}" for name, value in builds()[board.name].items()),
        f"-GPortBurstBeats={board.port_burst_beats}",
        *(("--trace-fst", "--trace-structs") if traced else ()),
        "--timescale-override", "1ns/1ns",
        "--top-module", WRAPPER.stem,
        "-CFLAGS", _COMPILER_FLAGS,
        "-LDFLAGS", "-shared",
        "-MAKEFLAGS", "OPT_FAST=-O2",
        # Warnings are for `make lint`: they should not stop an experiment.
        "-Wno-fatal",
    ]  # fmt: skip

    def build(step: Step) -> None:
        step.run(
            verilator, "--cc", "--exe", "--build", "-j", str(JOBS), "--Mdir", "objects",
            "-o", "model.so", *options, *design, *sorted(BRIDGE.glob("*.cpp")),
            env=conda.verilator_variables(),
        )  # fmt: skip
        with step.publishing("model.so") as draft:
            shutil.copy(step.folder / "objects/model.so", draft)

    name = "rtl-traced" if traced else "rtl"
    inputs = contents([*design, *sorted(BRIDGE.iterdir()), SIM / "guest/link_registers.h"])
    folder = refreshed(name, BUILD / board.name / name, inputs, build, setup=[verilator, options])
    return folder / "model.so"
