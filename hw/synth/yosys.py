# SPDX-License-Identifier: MIT
"""Runs Yosys, once for each set of inputs.

The round is mapped alone, and the rest flat around a black box of it. That draws the line for the
depth limit, and keeps ABC from spending the rounds' slack on every other path.
"""

from pathlib import Path

from hw.synth.builds import Build
from hw.synth.netlist import ROUND, Netlist
from tools import rtl
from tools.paths import BUILD, REPO
from tools.recipes import conda
from tools.steps import Step, contents, refreshed

_RTL = REPO / "hw/rtl"
_ROUND_SOURCE = _RTL / f"execute/sponge/{ROUND}.sv"
_PACKAGE = _RTL / "execute/sponge/sha3pl_core_pkg.sv"
# ABC saves area by deepening any path that is faster than the slowest. With wires this slow, in
# picoseconds, a level outweighs every cell's own delay, and it maps for the fewest levels.
_WIRE_DELAY = 5000


def round_netlist(family: str) -> Netlist:
    sources = [_PACKAGE, _ROUND_SOURCE]
    return _synthesise(f"round-{family}", ROUND, family, sources, [_read(ROUND, sources, {})])


def netlist_around_rounds(build: Build) -> Netlist:
    sources = rtl.sources(build.top)
    commands = [
        _read(ROUND, [_PACKAGE, _ROUND_SOURCE], {}),
        f"blackbox {ROUND}",
        _read(build.top, [path for path in sources if path != _ROUND_SOURCE], build.parameters),
        # A flat net has a name in each module that it visits. This marks the one that drives it.
        "setattr -set register 1 t:$*dff* %co:+[Q] w:* %i",
    ]
    return _synthesise(build.name, build.top, build.family, sources, commands)


def _read(top: str, sources: list[Path], parameters: dict[str, int]) -> str:
    # Names reach the netlist and can sway the mapping, so they must not hold the checkout's path.
    files = (str(path.relative_to(_RTL)) for path in sources)
    overrides = (f"-G{name}={value}" for name, value in parameters.items())
    return " ".join(["read_slang", "--top", top, *overrides, *files])


def _synthesise(
    name: str, top: str, family: str, sources: list[Path], reading: list[str]
) -> Netlist:
    yosys = conda.yosys() / "bin/yosys"
    mapping = f"synth_xilinx -top {top} -family {family} -flatten -noiopad -noclkbuf"
    wires = f"scratchpad -set synth_xilinx.abc9.W {_WIRE_DELAY}"
    script = "; ".join([*reading, wires, mapping])

    def build(step: Step) -> None:
        step.run(yosys, "-p", script, "-o", step.folder / "netlist.json", cwd=_RTL)

    inputs = [yosys, script, contents(sources)]
    folder = refreshed(f"synthesis of {name}", BUILD / "synth" / name, inputs, build)
    return Netlist.read(folder / "netlist.json", top)
