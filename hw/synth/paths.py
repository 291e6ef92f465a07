# SPDX-License-Identifier: MIT
"""The depth of a netlist's paths, and whether its outputs are registered."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from itertools import takewhile

from hw.synth.netlist import COMBINATIONAL, Cell, Kind, Net, Netlist
from tools.messages import ToolError

# The levels that a DSP block's multiplier counts for, and likewise the adder that follows it.
_DSP_STAGE = 2
# The way from each of its data inputs to its output: the registers that may be in use, and levels.
_DSP_WAYS: dict[str, tuple[str | int, ...]] = {
    "A": ("AREG", _DSP_STAGE, "MREG", _DSP_STAGE, "PREG"),
    "B": ("BREG", _DSP_STAGE, "MREG", _DSP_STAGE, "PREG"),
    "C": ("CREG", _DSP_STAGE, "PREG"),
    "PCIN": (_DSP_STAGE, "PREG"),
}


@dataclass(frozen=True)
class LogicPath:
    levels: int
    start: str
    end: str


def deepest_paths(netlist: Netlist) -> list[LogicPath]:
    """The deepest path to each register, memory, round and output, deepest first."""
    arrivals = _arrivals(netlist)
    ends = [end for cell in netlist.cells for end in _ends(cell)]
    ends += [(name, nets, 0) for name, nets in netlist.outputs.items()]
    deepest: dict[str, LogicPath] = {}
    for end, nets, inside in ends:
        for net in nets:
            levels, start = arrivals.get(net, (0, net))
            levels += inside
            if end not in deepest or levels > deepest[end].levels:
                deepest[end] = LogicPath(levels, netlist.names.get(start, "a constant"), end)
    return sorted(deepest.values(), key=lambda path: (-path.levels, path.end))


def unregistered_outputs(netlist: Netlist) -> list[str]:
    """The outputs with a bit that is neither a constant nor straight from a flip-flop."""

    def is_registered(net: Net) -> bool:
        return net in netlist.drivers and netlist.drivers[net][0].kind is Kind.FLIP_FLOP

    return [name for name, nets in netlist.outputs.items() if not all(map(is_registered, nets))]


def _ends(cell: Cell) -> Iterator[tuple[str, list[Net], int]]:
    """The nets whose paths end in a cell, and the levels that they still pass inside it."""
    for pin, nets in cell.inputs.items() if cell.kind not in COMBINATIONAL else ():
        way = _DSP_WAYS.get(pin, ()) if cell.kind is Kind.DSP else ()
        yield cell.name, nets, _levels_to_a_register(cell, way)


def _levels_to_a_register(dsp: Cell, way: Iterable[str | int]) -> int:
    passed = takewhile(lambda step: step not in dsp.registers, way)
    return sum(step for step in passed if isinstance(step, int))


def _arrivals(netlist: Netlist) -> dict[Net, tuple[int, Net]]:
    """For each net, the levels of the deepest path to it, and the net where that starts."""
    arcs = {net: list(_arcs(netlist, cell, pin)) for net, (cell, pin) in netlist.drivers.items()}
    sources = {net: [source for source, _ in into] for net, into in arcs.items()}
    try:
        order = list(TopologicalSorter(sources).static_order())
    except CycleError as error:
        names = ", ".join(netlist.names.get(net, str(net)) for net in error.args[1])
        raise ToolError(f"a combinational loop runs through {names}") from error
    arrivals: dict[Net, tuple[int, Net]] = {}
    for net in order:
        arrivals[net] = max(
            (
                (arrivals[source][0] + cost, arrivals[source][1])
                for source, cost in arcs.get(net, ())
            ),
            default=(0, net),
        )
        if net in netlist.drivers and (cell := netlist.drivers[net][0]).kind is Kind.DSP:
            inside = max(_levels_to_a_register(cell, reversed(way)) for way in _used_ways(cell))
            arrivals[net] = max(arrivals[net], (inside, net))
    return arrivals


def _used_ways(dsp: Cell) -> Iterator[tuple[str | int, ...]]:
    return (way for pin, way in _DSP_WAYS.items() if dsp.inputs.get(pin))


def _arcs(netlist: Netlist, cell: Cell, output: str) -> Iterator[tuple[Net, int]]:
    """The nets that reach an output within a cycle, and the levels that the cell adds to each."""
    if cell.kind is Kind.LUT_RAM:
        yield from ((net, 1) for net in cell.inputs[output.replace("DO", "ADDR")])
    elif cell.kind is Kind.DSP:
        for pin, way in _DSP_WAYS.items():
            if cell.registers.isdisjoint(way):
                levels = _levels_to_a_register(cell, way)
                yield from ((net, levels) for net in cell.inputs.get(pin, ()))
    elif cell.kind in COMBINATIONAL:
        for pin, nets in cell.inputs.items():
            for net in nets:
                free = cell.kind is Kind.WIDE_MUX or (pin == "CI" and _is_carry_out(netlist, net))
                yield net, 0 if free else 1


def _is_carry_out(netlist: Netlist, net: Net) -> bool:
    return net in netlist.drivers and netlist.drivers[net][1] == "CO"
