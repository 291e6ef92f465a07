# SPDX-License-Identifier: MIT
"""Runs Yosys, once for each set of inputs.

The round is mapped alone, and the rest flat around a black box of it. That draws the line for the
depth limit, and keeps ABC from spending the rounds' slack on every other path.
"""

from collections.abc import Mapping
from pathlib import Path

from hw.synth.builds import Build
from hw.synth.netlist import ROUND, Netlist
from tools import rtl
from tools.paths import BUILD, REPO
from tools.recipes import conda
from tools.steps import Step, contents, refreshed

RTL = REPO / "hw/rtl"
_ROUND_PARTS = [RTL / f"execute/sponge/{name}.sv" for name in ("sha3pl_keccak_theta", ROUND)]
_PACKAGE = RTL / "execute/sponge/sha3pl_core_pkg.sv"
# ABC saves area by deepening any path that is faster than the slowest. With wires this slow, in
# picoseconds, a level outweighs every cell's own delay, and it maps for the fewest levels.
_WIRE_DELAY = 5000
_JOIN_KEPT_MODULES = (
    "setattr -mod -unset keep_hierarchy; setattr -unset keep_hierarchy; flatten -noscopeinfo"
)


def round_netlist(family: str) -> Netlist:
    sources = [_PACKAGE, *_ROUND_PARTS]
    # Without that option, the reader flattens even a module that asks to be kept.
    commands = [f"{reading(ROUND, sources, {})} --keep-hierarchy"]
    return _synthesise(f"round-{family}", ROUND, family, sources, commands)


def netlist_around_rounds(build: Build) -> Netlist:
    sources = rtl.sources(build.top)
    commands = [
        reading(ROUND, [_PACKAGE, *_ROUND_PARTS], {}),
        f"blackbox {ROUND}",
        reading(
            build.top, [path for path in sources if path not in _ROUND_PARTS], build.parameters
        ),
        # A flat net has a name in each module that it visits. This marks the one that drives it.
        "setattr -set register 1 t:$*dff* %co:+[Q] w:* %i",
    ]
    return _synthesise(build.name, build.top, build.family, sources, commands)


def reading(top: str, sources: list[Path], parameters: Mapping[str, int]) -> str:
    # Names reach the netlist and can sway the mapping, so they must not hold the checkout's path.
    files = (str(path.relative_to(RTL)) for path in sources)
    overrides = (f"-G{name}={value}" for name, value in parameters.items())
    return " ".join(["read_slang", "--top", top, *overrides, *files])


def _synthesise(
    name: str, top: str, family: str, sources: list[Path], commands: list[str]
) -> Netlist:
    yosys = conda.yosys() / "bin/yosys"
    mapping = f"synth_xilinx -top {top} -family {family} -flatten -noiopad -noclkbuf"
    wires = f"scratchpad -set synth_xilinx.abc9.W {_WIRE_DELAY}"
    script = "; ".join([*commands, wires, mapping, _JOIN_KEPT_MODULES])

    def build(step: Step) -> None:
        step.run(yosys, "-p", script, "-o", step.folder / "netlist.json", cwd=RTL)

    inputs = [yosys, script, contents(sources)]
    folder = refreshed(f"synthesis of {name}", BUILD / "synth" / name, inputs, build)
    return Netlist.read(folder / "netlist.json", top)
