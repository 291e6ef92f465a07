# SPDX-License-Identifier: MIT
"""A netlist's cells, counted by unit.

Flat logic has no module. A LUT counts for the unit whose storage it feeds, or the first of several.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from hw.synth.netlist import COMBINATIONAL, Cell, Kind, Netlist

KECCAK = "Keccak core"
OTHER = "Other"
# Each unit's instances.
UNITS = {
    "Control unit": {"u_control"},
    "Input register file and padding unit": {"u_input_register_file"},
    KECCAK: {"u_keccak"},
    "Output selection unit": {"u_output_selection"},
    "Output masking unit": {"u_output_masking"},
    "Engine: sequencer and scoreboard": {"u_sequencer", "u_scoreboard"},
    "Engine: streams": {"u_loader", "u_storer"},
    "Engine: absorber": {"u_absorber", "u_feeder"},
    "Engine: trees": {"u_trees"},
    "Engine: sampler": {"u_sampler"},
    "Engine: lanes": {"u_lanes"},
    "Engine: packer": {"u_packer"},
    # In this row and the next, the rows above claim their parts first.
    "Engine: memories and job control": {"gen_engine"},
    "The sponge's rules, and the unit switch": {"u_execute"},
    "Descriptor fetcher": {"u_fetcher"},
    "Ring arbiter and dispatcher": {"u_arbiter", "u_dispatcher"},
    "Input DMA": {"u_input_dma"},
    "Output DMA": {"u_output_dma"},
    "Completer": {"u_completer"},
    "Read and write ports": {"u_read_port", "u_write_port"},
    "Registers and supervisor": {"u_axil_port", "u_register_file", "u_supervisor"},
}


@dataclass(frozen=True)
class Area:
    luts: int = 0  # Memories' included.
    flip_flops: int = 0
    memory_luts: int = 0
    block_rams: float = 0  # Of 36 Kb, each of which can also be two of 18.
    dsps: int = 0


def area_of(cells: Iterable[Cell]) -> Area:
    counts: Counter[Kind] = Counter()
    luts: Counter[Kind] = Counter()
    halves = 0
    for cell in cells:
        counts[cell.kind] += 1
        luts[cell.kind] += cell.luts
        halves += cell.type.startswith("RAMB18")
    blocks = counts[Kind.BLOCK_RAM] - halves / 2, counts[Kind.DSP]
    return Area(luts.total(), counts[Kind.FLIP_FLOP], luts[Kind.LUT_RAM], *blocks)


def cells_by_unit(netlist: Netlist, keccak_round: Netlist) -> dict[str, list[Cell]]:
    """Every cell, once. Each black box of a round brings the cells of `keccak_round`."""
    units: dict[str, list[Cell]] = {unit: [] for unit in (*UNITS, OTHER)}
    unclaimed: set[Cell] = set()
    for cell in netlist.cells:
        if unit := _declaring_unit(cell):
            units[unit].append(cell)
        else:
            unclaimed.add(cell)

    for cells in units.values():
        for cell in cells:  # It grows as the search goes upstream.
            for net in cell.input_nets:
                if net in netlist.drivers and (driver := netlist.drivers[net][0]) in unclaimed:
                    unclaimed.remove(driver)
                    cells.append(driver)
    units[OTHER] += unclaimed
    units[KECCAK] += keccak_round.cells * sum(cell.kind is Kind.ROUND for cell in netlist.cells)
    return {unit: cells for unit, cells in units.items() if cells}


def _declaring_unit(cell: Cell) -> str | None:
    """None for logic, and for a flip-flop that Yosys added, such as a round constant's."""
    if cell.kind in COMBINATIONAL or cell.kind is Kind.DSP:
        return None
    scopes = cell.name.split(".")
    return next((unit for unit, names in UNITS.items() if names.intersection(scopes)), None)
