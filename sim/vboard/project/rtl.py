# SPDX-License-Identifier: MIT
"""The RTL and the bridge, as the shared library that QEMU loads."""

import shutil
from pathlib import Path

from tools.paths import BUILD, REPO, SIM
from tools.recipes import conda
from tools.rtl import builds, sources
from tools.steps import JOBS, Step, cached, contents, refreshed
from vboard.boards import BITSTREAMS, DEFAULT_BITSTREAM, BoardModel

BRIDGE = SIM / "bridge"
WRAPPER = BRIDGE / "vboard_top.sv"

_SPEED = ("-O3", "--x-assign", "fast", "--x-initial", "fast", "--no-assert")
_COMPILER_FLAGS = "-fPIC -fvisibility=hidden -fno-stack-protector"


def model(
    board: BoardModel, source: Path = REPO, *, traced: bool, bitstream: str = DEFAULT_BITSTREAM
) -> Path:
    """The library. Its folder also has Verilator's headers, under objects/.

    `source` gives the RTL. The bridge is always the checkout's, because it must fit the checkout's
    QEMU.
    """
    verilator = conda.verilator() / "bin/verilator"
    variant = BITSTREAMS[bitstream]
    parameters = builds(source)[board.name + variant]
    design = [*sources("sha3pl_axi", source), WRAPPER]
    options = [
        *_SPEED,
        *(f"-G{name}={value}" for name, value in parameters.items()),
        *(() if "PostQuantum" in parameters else ("-DRTL_PREDATES_ENGINE",)),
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

    name = f"rtl{variant}-traced" if traced else f"rtl{variant}"
    inputs = contents([*design, *sorted(BRIDGE.iterdir()), SIM / "guest/link_registers.h"])
    if source != REPO:
        return cached(f"{name}-{board.name}", [inputs, verilator, options], build) / "model.so"
    folder = refreshed(name, BUILD / board.name / name, inputs, build, setup=[verilator, options])
    return folder / "model.so"
