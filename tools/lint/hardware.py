# SPDX-License-Identifier: MIT
"""Linters of the RTL."""

from collections.abc import Iterator
from pathlib import Path

from riscv.papers import system
from tools import rtl
from tools.lint import files
from tools.lint.jobs import Job
from tools.paths import REPO, SIM
from tools.recipes import python

_WRAPPER = SIM / "bridge/vboard_top.sv"
_FORMAL = REPO / "hw/formal"


def verilator() -> Iterator[Job]:
    """Every build. One that has a bus is checked inside the simulation's wrapper."""
    waivers = [path for path in files.everything() if path.suffix == ".vlt"]
    for parameters in rtl.builds().values():
        if "AddrWidth" in parameters:
            top, design = _WRAPPER.stem, [*rtl.sources("sha3pl_axi"), _WRAPPER]
        else:
            top, design = "sha3pl_core", rtl.sources("sha3pl_core")
        overrides = [f"-G{name}={value}" for name, value in parameters.items()]
        inputs = dict.fromkeys([*waivers, *design])
        yield ["verilator", "--lint-only", "-Wall", "--top-module", top, *overrides, *inputs]
    yield from _proofs(waivers)
    yield ["verilator", "--lint-only", "-Wall", "--top-module", system.TOP, *system.sources()]


def _proofs(waivers: list[Path]) -> Iterator[Job]:
    """The claims of hw/formal, all bound into the design at once."""
    folders = sorted({path.parent for path in _FORMAL.glob("*/*.sv")})
    claims = sorted(_FORMAL.glob("*/*.sv"), key=lambda path: ("_pkg" not in path.name, path))
    options = ["--top-module", "sha3pl_axi", "-DSHA3PL_QUESTION=Induction"]
    options += [f"-I{folder}" for folder in folders]
    design = [*waivers, *rtl.sources("sha3pl_axi"), *claims]
    yield ["verilator", "--lint-only", "-Wall", *options, *design]


def verible() -> Iterator[Job]:
    linter = python.verible() / "verible-verilog-lint"
    for path in [*files.handwritten_rtl(), *_FORMAL.glob("*/*.svh")]:
        # Plain Verilog has no type for a vector parameter.
        rules = ["--rules=-explicit-parameter-storage-type"] if path.suffix == ".v" else []
        yield [linter, *rules, path]
    for path in _formatted():
        yield [*_formatter(), "--verify", path]


def fix_verible() -> Iterator[Job]:
    yield [*_formatter(), "--inplace", *_formatted()]


def _formatted() -> list[Path]:
    """Not Vivado's wrapper: the formatter moves a port's attribute to the line before."""
    return [path for path in files.handwritten_rtl() if path.name != "sha3pl_ip.v"]


def _formatter() -> Job:
    # By default it reports success on a file that it cannot parse.
    return [python.verible() / "verible-verilog-format", "--failsafe_success=false"]
