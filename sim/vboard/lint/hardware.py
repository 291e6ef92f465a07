# SPDX-License-Identifier: MIT
"""Linters of the RTL."""

from collections.abc import Iterator

from vboard.lint import files
from vboard.lint.jobs import Job
from vboard.project import rtl


def verilator() -> Iterator[Job]:
    """Every build. One that has a bus is checked inside the simulation's wrapper."""
    waivers = [path for path in files.everything() if path.suffix == ".vlt"]
    for parameters in rtl.builds().values():
        if "AddrWidth" in parameters:
            top, design = rtl.WRAPPER.stem, [*rtl.sources("sha3pl_axi"), rtl.WRAPPER]
        else:
            top, design = "sha3pl_core", rtl.sources("sha3pl_core")
        overrides = [f"-G{name}={value}" for name, value in parameters.items()]
        inputs = dict.fromkeys([*waivers, *design])
        yield ["verilator", "--lint-only", "-Wall", "--top-module", top, *overrides, *inputs]
