# SPDX-License-Identifier: MIT
"""A flat netlist of Xilinx cells, read from Yosys's JSON."""

import json
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import Any, Self

from tools.messages import ToolError

ROUND = "sha3pl_keccak_round"

# A net's number. Constants are strings in the JSON, and are left out here.
Net = int
Pins = dict[str, list[Net]]


class Kind(Enum):
    LUT = auto()
    WIDE_MUX = auto()
    CARRY = auto()
    FLIP_FLOP = auto()
    LUT_RAM = auto()
    BLOCK_RAM = auto()
    DSP = auto()
    ROUND = auto()


COMBINATIONAL = (Kind.LUT, Kind.WIDE_MUX, Kind.CARRY)

# Each cell's kind, and the LUTs that it fills (AMD's UG474 and UG574).
_CELL_TYPES = {
    **{f"LUT{inputs}": (Kind.LUT, 1) for inputs in range(1, 7)},
    "INV": (Kind.LUT, 1),
    **dict.fromkeys(("MUXF7", "MUXF8", "MUXF9"), (Kind.WIDE_MUX, 0)),
    "CARRY4": (Kind.CARRY, 0),
    **dict.fromkeys(("FDRE", "FDSE"), (Kind.FLIP_FLOP, 0)),
    **dict.fromkeys(("RAM32M", "RAM64M"), (Kind.LUT_RAM, 4)),
    **dict.fromkeys(("RAM32M16", "RAM64M8"), (Kind.LUT_RAM, 8)),
    **dict.fromkeys(("RAMB18E1", "RAMB18E2", "RAMB36E1", "RAMB36E2"), (Kind.BLOCK_RAM, 0)),
    **dict.fromkeys(("DSP48E1", "DSP48E2"), (Kind.DSP, 0)),
    ROUND: (Kind.ROUND, 0),
}


@dataclass(frozen=True, eq=False)
class Cell:
    name: str  # A flip-flop has its register's.
    type: str
    kind: Kind
    luts: int
    inputs: Pins
    outputs: Pins
    registers: frozenset[str]  # Those of a DSP block that are in use, such as AREG and PREG.

    @property
    def input_nets(self) -> list[Net]:
        return [net for nets in self.inputs.values() for net in nets]


class Netlist:
    def __init__(self, module: dict[str, Any]) -> None:
        self.names = _net_names(module["netnames"])
        self.cells = [self._cell(name, cell) for name, cell in module["cells"].items()]
        self.outputs: Pins = {
            name: _nets(port["bits"])
            for name, port in module["ports"].items()
            if port["direction"] == "output"
        }
        self.drivers = {
            net: (cell, pin)
            for cell in self.cells
            for pin, nets in cell.outputs.items()
            for net in nets
        }

    @classmethod
    def read(cls, path: Path, top: str) -> Self:
        return cls(json.loads(path.read_text())["modules"][top])

    def _cell(self, name: str, cell: dict[str, Any]) -> Cell:
        if cell["type"] not in _CELL_TYPES:
            raise ToolError(f"{name} is a {cell['type']}, which hw/synth/netlist.py cannot count")
        kind, luts = _CELL_TYPES[cell["type"]]
        pins: dict[str, Pins] = {"input": {}, "output": {}}
        for pin, bits in cell["connections"].items():
            pins[cell["port_directions"][pin]][pin] = _nets(bits)
        if kind is Kind.FLIP_FLOP:
            name = self.names.get(pins["output"]["Q"][0], name)
        settings = cell["parameters"].items() if kind is Kind.DSP else ()
        registers = frozenset(
            key for key, value in settings if key.endswith("REG") and "1" in value
        )
        return Cell(name, cell["type"], kind, luts, pins["input"], pins["output"], registers)


def _nets(bits: list[Net | str]) -> list[Net]:
    return [bit for bit in bits if isinstance(bit, Net)]


def _net_names(wires: dict[str, Any]) -> dict[Net, str]:
    """Of each net's names, the one most likely to be its driver's."""

    def likelihood(name: str) -> tuple[bool, bool, int]:
        # Yosys makes new, unmarked wires for a state machine and for a memory's read address.
        return "register" in wires[name]["attributes"], name.endswith(("_q", "$q")), name.count(".")

    return {
        net: name.removeprefix("$\\")
        for name in sorted(wires, key=likelihood)
        for net in _nets(wires[name]["bits"])
    }
