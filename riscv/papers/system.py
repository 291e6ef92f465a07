# SPDX-License-Identifier: MIT
"""Builds the RISC-V system with Verilator, and runs firmware on it."""

import json
import subprocess
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from tools import rtl
from tools.messages import ToolError
from tools.paths import BUILD, REPO
from tools.recipes import conda, python
from tools.steps import JOBS, Step, cached, contents, refreshed

FOLDER = REPO / "riscv"
TOP = "sha3pl_soc"
_CORE_PACKAGE = "pythondata-cpu-cv32e40x==0.6.0.post161"
# This version forgets that an offloaded instruction writes a register, if the instruction has to
# wait after it was accepted. That happens only on a bus with wait states, and loses the result.
_FORGETFUL = "xif_we        = xif_issue_if.issue_valid &&"
_MENDED = "xif_we        = xif_offloading_o &&"
# The core's warnings are not ours. The first line leaves out those that are not only about style.
_WAIVERS = """`verilator_config
lint_off -file "{0}/*"
lint_off -rule BLKANDNBLK -file "{0}/*"
lint_off -rule UNOPTFLAT -file "{0}/*"
"""


@dataclass(frozen=True)
class Span:
    """What the simulation counted between two of the firmware's marks."""

    cycles: int
    bus_permutations: int
    coprocessor_permutations: int


@dataclass(frozen=True)
class Outcome:
    output: bytes
    spans: list[Span]
    killed: int  # The co-processor's instructions that the core killed.


def _core() -> Path:
    """The folder of CV32E40X's RTL."""
    installed = python.environment("cv32e40x-package", [_CORE_PACKAGE])

    def copy(step: Step) -> None:
        step.run("cp", "-R", *installed.glob("lib/*/site-packages/*/system_verilog/rtl"), ".")
        decoder = step.folder / "rtl/cv32e40x_id_stage.sv"
        if _FORGETFUL not in decoder.read_text():
            raise ToolError(f"{decoder} no longer has the line to mend")
        decoder.write_text(decoder.read_text().replace(_FORGETFUL, _MENDED))
        (step.folder / "quiet.vlt").write_text(_WAIVERS.format(step.folder))

    return cached("cv32e40x", [installed, _MENDED, _WAIVERS], copy) / "rtl"


def sources() -> list[Path]:
    core = _core()
    theirs = [
        core.parent / "quiet.vlt",
        core / "include/cv32e40x_pkg.sv",
        *sorted(core.glob("*.sv")),
    ]
    return [*theirs, *rtl.sources("sha3pl_core"), *sorted(FOLDER.glob("*/*.sv"))]


def simulator() -> Path:
    verilator, files = conda.verilator() / "bin/verilator", [*sources(), FOLDER / "sim/main.cpp"]
    options = ["-O3", "--assert", "--x-assign", "fast", "--x-initial", "fast", "-Wno-fatal"]

    def build(step: Step) -> None:
        step.run(
            verilator, "--cc", "--exe", "--build", "-j", str(JOBS), "--Mdir", ".", "-o", "soc",
            "-MAKEFLAGS", "OPT_FAST=-O2", "--top-module", TOP, *options, *files,
            env=conda.verilator_variables(),
        )  # fmt: skip

    folder = BUILD / "riscv/soc"
    return refreshed("soc", folder, contents(files), build, setup=[verilator, options]) / "soc"


def run(firmware: Path, given: bytes, *, stalls: bool = False) -> Outcome:
    """With `stalls`, the data bus has random wait states."""
    command = [str(simulator()), f"+firmware={firmware}", *["+stalls"] * stalls]
    result = subprocess.run(command, input=given, capture_output=True, check=False)
    if result.returncode != 0:
        raise ToolError(f"{firmware}: {(result.stdout + result.stderr).decode(errors='replace')}")
    report = json.loads(result.stdout)
    if report["status"] != 0:
        raise ToolError(f"{firmware} ended with status {report['status']:#x}")
    spans = [
        Span(*(after - before for before, after in zip(*marks, strict=True)))
        for marks in pairwise(report["marks"])
    ]
    return Outcome(bytes.fromhex(report["output"]), spans, report["killed"])
