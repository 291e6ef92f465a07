# SPDX-License-Identifier: MIT
"""Builds the C++ harnesses, which are for checks of more cycles than cocotb has time for."""

from collections.abc import Sequence
from pathlib import Path

from tools import rtl
from tools.paths import BUILD
from tools.recipes import conda
from tools.steps import JOBS, Step, contents, refreshed

FOLDER = Path(__file__).resolve().parent


def _program(name: str, top: str, sources: Sequence[Path], options: Sequence[str] = ()) -> Path:
    verilator = conda.verilator() / "bin/verilator"
    settings = ["-O3", "--assert", "--x-initial", "unique", "--top-module", top, *options]

    def build(step: Step) -> None:
        step.run(
            verilator, "--cc", "--exe", "--build", "-j", str(JOBS), "--Mdir", ".", "-o", "harness",
            "-MAKEFLAGS", "OPT_FAST=-O2", *settings, *sources,
            env=conda.verilator_variables(),
        )  # fmt: skip

    folder = BUILD / "hw" / name
    return (
        refreshed(name, folder, contents(sources), build, setup=[verilator, settings]) / "harness"
    )


def _lane(name: str) -> Path:
    wanted = ("sha3pl_desc_pkg", "sha3pl_pq_pkg", f"sha3pl_pq_{name}")
    design = [path for path in rtl.sources("sha3pl_axi") if path.stem in wanted]
    return _program(f"bulk-{name}", wanted[-1], [*design, FOLDER / f"{name}.cpp"])


def butterfly() -> Path:
    return _lane("butterfly")


def decomposer() -> Path:
    return _lane("decomposer")


def engine(build: str) -> Path:
    parameters = rtl.builds()[build]
    wanted = ("DataWidth", "RoundsPerCycle", "PostQuantum")
    options = [f"-G{name}={parameters[name]}" for name in wanted]
    sources = [*rtl.sources("sha3pl_axi"), FOLDER / "engine_top.sv", FOLDER / "engine.cpp"]
    return _program(f"bulk-{build}", "engine_top", sources, options)
