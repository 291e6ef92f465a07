# SPDX-License-Identifier: MIT
"""Maps a design to standard cells with Yosys, and times it with OpenSTA."""

import json
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from hw.synth.yosys import RTL, reading
from tools import rtl
from tools.messages import ToolError
from tools.paths import BUILD
from tools.recipes import conda
from tools.steps import Step, contents, refreshed

# Oklahoma State University's open library for a 180 nm process, from Debian's qflow-tech-osu018.
LIBRARY = Path("/usr/share/qflow/tech/osu018/osu018_stdcells.lib")
REST = "The rest"
_SMALLEST_NAND = "NAND2X1"
_CONSTRAINTS = "set_driving_cell INVX2\nset_load 0.02\n"
_TIMING = f"""read_liberty {LIBRARY}
read_verilog netlist.v
link_design {{top}}
create_clock -name clock -period 0 [get_ports clk_i]
report_checks -digits 3 > timing.txt
exit
"""


@dataclass(frozen=True)
class Design:
    name: str
    top: str
    sources_of: str
    parameters: Mapping[str, int]
    units: Mapping[str, str]  # Each unit's title, by its instance's name.


@dataclass(frozen=True)
class Mapped:
    gate_equivalents: dict[str, float]  # By unit. Memories are not among them.
    square_microns: float
    memory_bits: int
    critical_ns: float  # From one flip-flop to another, with the set-up time.


def _cell_areas() -> dict[str, float]:
    found = re.findall(r"cell \((\w+)\) \{.*?\barea : ([\d.]+)", LIBRARY.read_text(), re.DOTALL)
    return {name: float(area) for name, area in found}


def _script(design: Design, sources: list[Path], folder: Path) -> str:
    """Each unit is flattened and mapped alone. Memories stay whole: they would be macros."""
    kept = " ".join(f"c:{instance} c:*.{instance}" for instance in design.units)
    return "; ".join([
        f"{reading(design.top, sources, design.parameters)} --keep-hierarchy",
        "setattr -mod -unset keep_hierarchy", "setattr -unset keep_hierarchy",
        f"setattr -set keep_hierarchy 1 {kept}",
        f"synth -top {design.top} -flatten -run :fine",
        "opt -full", "techmap", "opt -fast",
        f"dfflibmap -liberty {LIBRARY}",
        f"abc -liberty {LIBRARY} -constr {folder}/constraints",
        "opt_clean -purge",
        f"write_json {folder}/units.json",
        "setattr -unset keep_hierarchy", "flatten -noscopeinfo", "delete t:$mem_v2", "splitnets",
        "setundef -zero", "opt_clean -purge",
        f"write_verilog -noattr -simple-lhs {folder}/netlist.v",
    ])  # fmt: skip


def mapped(design: Design) -> Mapped:
    yosys, sources = conda.yosys() / "bin/yosys", rtl.sources(design.sources_of)
    folder = BUILD / "asic" / design.name
    script = _script(design, sources, folder)

    def build(step: Step) -> None:
        (folder / "constraints").write_text(_CONSTRAINTS)
        step.run(yosys, "-p", script, cwd=RTL)
        (folder / "timing.tcl").write_text(_TIMING.format(top=design.top))
        step.run("sta", "-no_splash", "timing.tcl")

    inputs = [yosys, script, _TIMING, _CONSTRAINTS, contents([LIBRARY, *sources])]
    refreshed(f"ASIC mapping of {design.name}", folder, inputs, build)
    areas, microns, memory_bits = _cell_areas(), Counter[str](), 0
    for name, module in json.loads((folder / "units.json").read_text())["modules"].items():
        unit = design.units.get(name.rpartition(".")[2], REST)
        for cell in module["cells"].values():
            if cell["type"] == "$mem_v2":
                sizes = cell["parameters"]
                memory_bits += int(sizes["SIZE"], 2) * int(sizes["WIDTH"], 2)
            elif "keep_hierarchy" not in cell["attributes"]:
                microns[unit] += round(areas[cell["type"]])
    by_unit = {unit: area / areas[_SMALLEST_NAND] for unit, area in microns.items()}
    return Mapped(by_unit, microns.total(), memory_bits, _critical_ns(folder))


def _critical_ns(folder: Path) -> float:
    """With a clock whose period is zero, the worst slack is the path's length."""
    slack = re.search(r"-([\d.]+) +slack", (folder / "timing.txt").read_text())
    if not slack:
        raise ToolError(f"OpenSTA found no path: see {folder}.log")
    return float(slack[1])
