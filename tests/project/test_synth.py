# SPDX-License-Identifier: MIT
"""The analysis behind `make synth`, on netlists small enough to count by hand."""

from dataclasses import replace
from itertools import count

import pytest

from hw.synth import report
from hw.synth.area import Area
from hw.synth.builds import BUILDS, Build
from hw.synth.latency import Latency
from hw.synth.netlist import ROUND, Netlist
from hw.synth.paths import LogicPath, deepest_paths, unregistered_outputs
from hw.synth.results import analyse, failures
from tools import rtl
from tools.messages import ToolError
from tools.paths import REPO

BUILD = Build("small", "sha3pl_axi", "xc7", max_luts=100, max_flip_flops=10)


class Sketch:
    """A module in the form of Yosys's JSON, with one input."""

    def __init__(self):
        self.module = {"ports": {}, "cells": {}, "netnames": {}}
        self.nets = count(2)
        self.input = self.name(next(self.nets), "a_i")
        self.module["ports"]["a_i"] = {"direction": "input", "bits": [self.input]}

    def name(self, net, name, **attributes):
        self.module["netnames"][name] = {"bits": [net], "attributes": attributes}
        return net

    def cell(self, kind, output, name=None, **inputs):
        net = next(self.nets)
        self.module["cells"][name or f"$cell{net}"] = {
            "type": kind,
            "port_directions": dict.fromkeys(inputs, "input") | {output: "output"},
            "connections": {pin: [bit] for pin, bit in (inputs | {output: net}).items()},
        }
        return net

    def luts(self, levels, net=None):
        net = net or self.input
        for _ in range(levels):
            net = self.cell("LUT2", "O", I0="1", I1=net)
        return net

    def register(self, name, **inputs):
        return self.name(self.cell("FDRE", "Q", **inputs), name, register="1")

    def output(self, name, *bits):
        self.module["ports"][name] = {"direction": "output", "bits": list(bits)}

    def netlist(self):
        return Netlist(self.module)

    def levels_to(self, net):
        self.output("end_o", net)
        return next(path.levels for path in deepest_paths(self.netlist()) if path.end == "end_o")

    def result(self, build=BUILD):
        keccak_round = Sketch()
        keccak_round.output("state_o", keccak_round.luts(9))
        return analyse(build, self.netlist(), keccak_round.netlist())


@pytest.fixture
def sketch():
    return Sketch()


@pytest.mark.parametrize("pin", ["D", "CE", "R"])
def test_the_deeper_branch_to_any_pin_is_the_path(sketch, pin):
    source = sketch.register("source_q", D=sketch.luts(2))
    joined = sketch.cell("LUT2", "O", I0=sketch.luts(1), I1=sketch.luts(3, source))
    sketch.register("sink_q", **{"D": sketch.input, pin: joined})
    assert deepest_paths(sketch.netlist()) == [
        LogicPath(4, "source_q", "sink_q"),
        LogicPath(2, "a_i", "source_q"),
    ]


@pytest.mark.parametrize("entry", ["S", "DI", "CI", "CYINIT"])
def test_a_carry_chain_is_one_level_wherever_it_is_entered(sketch, entry):
    carry = sketch.cell("CARRY4", "CO", **{entry: sketch.luts(2)})
    carry = sketch.cell("CARRY4", "CO", CI=carry)
    assert sketch.levels_to(sketch.cell("CARRY4", "O", CI=carry)) == 3


@pytest.mark.parametrize(("exit_pin", "entry"), [("CO", "S"), ("O", "CI")])
def test_a_second_carry_chain_is_a_second_level(sketch, exit_pin, entry):
    first = sketch.cell("CARRY4", exit_pin, S=sketch.input)
    assert sketch.levels_to(sketch.cell("CARRY4", "O", **{entry: first})) == 2


@pytest.mark.parametrize(("kind", "levels"), [("INV", 3), ("MUXF7", 2)])
def test_an_inverter_is_a_level_and_a_wide_multiplexer_is_not(sketch, kind, levels):
    assert sketch.levels_to(sketch.cell(kind, "O", I0=sketch.luts(2))) == levels


def test_a_lut_ram_is_a_level_from_its_read_address_and_ends_a_write(sketch):
    pins = {"ADDRB": sketch.luts(2), "ADDRD": sketch.luts(4), "DIB": sketch.luts(5)}
    assert sketch.levels_to(sketch.cell("RAM32M", "DOB", "memory", **pins)) == 3
    assert deepest_paths(sketch.netlist())[0] == LogicPath(5, "a_i", "memory")


def test_a_block_ram_starts_a_new_path(sketch):
    data = sketch.cell("RAMB36E1", "DOADO", ADDRARDADDR=sketch.luts(4))
    assert sketch.levels_to(sketch.luts(1, data)) == 1


@pytest.mark.parametrize(
    ("registers", "into", "through"),
    [((), 6, 7), (("AREG",), 2, 5), (("MREG",), 4, 3), (("PREG",), 6, 1), (("AREG", "PREG"), 2, 1)],
)
def test_a_dsp_blocks_multiplier_and_adder_are_two_levels_each(sketch, registers, into, through):
    product = sketch.cell("DSP48E1", "P", "multiplier", A=sketch.luts(2))
    settings = {name: f"{name in registers:032b}" for name in ("AREG", "MREG", "PREG")}
    sketch.module["cells"]["multiplier"]["parameters"] = settings
    assert sketch.levels_to(sketch.luts(1, product)) == through
    assert LogicPath(into, "a_i", "multiplier") in deepest_paths(sketch.netlist())


def test_two_small_block_rams_count_as_one(sketch):
    for kind in ("RAMB18E1", "RAMB18E2", "RAMB18E2", "RAMB36E1"):
        sketch.cell(kind, "DOADO")
    assert sketch.result().total.block_rams == 2.5


def test_a_combinational_loop_is_named(sketch):
    sketch.name(sketch.cell("LUT1", "O", "closer", I0="0"), "ring")
    pins = sketch.module["cells"]["closer"]["connections"]
    pins["I0"] = [sketch.luts(2, pins["O"][0])]
    with pytest.raises(ToolError, match=r"loop runs through .*ring"):
        deepest_paths(sketch.netlist())


def test_an_unknown_cell_is_refused_and_not_left_uncounted(sketch):
    sketch.cell("SRL16E", "Q", "delay", D=sketch.input)
    with pytest.raises(ToolError, match="delay is a SRL16E"):
        sketch.netlist()


def test_only_flip_flops_and_constants_are_registered_outputs(sketch):
    held = sketch.register("held_q", D=sketch.luts(1))
    sketch.output("good", held, "0", "1")
    sketch.output("one_bit_inverted", held, sketch.cell("INV", "O", I=held))
    sketch.output("wired", sketch.input)
    sketch.output("from_memory", sketch.cell("RAM32M", "DOA", ADDRA=held))
    assert unregistered_outputs(sketch.netlist()) == ["one_bit_inverted", "wired", "from_memory"]


def test_each_cell_counts_once_for_the_first_unit_that_it_feeds(sketch):
    shared = sketch.luts(2)
    sketch.register("u_dma.u_input_dma.count_q", D=sketch.luts(3, shared))
    phase = sketch.register("u_core.u_control.phase_o", D=shared)
    sketch.name(phase, "u_dma.u_input_dma.u_deeper.alias_q")
    sketch.cell("RAM64M8", "DOA", "u_dma.u_input_dma.memory.0", ADDRA=phase)
    sketch.cell("RAMB36E2", "DOUTADOUT", "u_dma.u_output_dma.memory.0")
    sketch.output("idle_o", sketch.luts(1, phase))
    result = sketch.result()
    assert result.units == {
        "Control unit": Area(luts=2, flip_flops=1),
        "Input DMA": Area(luts=11, flip_flops=1, memory_luts=8),
        "Output DMA": Area(block_rams=1),
        "Other": Area(luts=1),
    }
    assert result.total == Area(luts=14, flip_flops=2, memory_luts=8, block_rams=1)


def test_rounds_add_their_area_but_not_their_depth(sketch):
    state = sketch.cell("FDRE", "Q", D=sketch.luts(1))  # Nameless, like a round constant's.
    for index in range(2):
        state = sketch.cell(ROUND, "state_o", f"u_keccak.round{index}", state_i=state)
    sketch.register("u_keccak.state_q", D=sketch.luts(6, state))
    result = sketch.result()
    assert result.units == {"Keccak core": Area(luts=1 + 2 * 9 + 6, flip_flops=2)}
    assert (result.paths[0].levels, result.round_levels) == (6, 9)
    assert list(failures(result)) == []


@pytest.mark.parametrize(
    ("levels", "limits", "expected"),
    [
        (6, {"max_luts": 6, "max_flip_flops": 1}, []),
        (6, {"max_luts": 5}, ["small: 6 LUTs, over the limit of 5"]),
        (6, {"max_flip_flops": 0}, ["small: 1 flip-flops, over the limit of 0"]),
        (7, {}, ["small: 7 LUT levels from a_i to u_keccak.state_q, over the limit of 6"]),
    ],
)
def test_a_limit_may_be_reached_but_not_passed(sketch, levels, limits, expected):
    sketch.register("u_keccak.state_q", D=sketch.luts(levels))
    assert list(failures(sketch.result(replace(BUILD, **limits)))) == expected


def test_an_unregistered_output_fails_a_build_with_a_bus(sketch):
    sketch.output("m_axi_wvalid", sketch.luts(1))
    assert list(failures(sketch.result())) == ["small: the output m_axi_wvalid is not registered"]
    assert list(failures(sketch.result(replace(BUILD, top="sha3pl_core")))) == []


def test_every_build_has_limits():
    assert [build.name for build in BUILDS] == list(rtl.builds())


def test_the_page_takes_new_tables_and_keeps_its_text(sketch):
    units = ("control", "input_register_file", "keccak", "output_selection", "output_masking")
    for unit in units:
        sketch.register(f"u_{unit}.a_q", D=sketch.luts(2))
    tables = report.tables([sketch.result(BUILDS[0])], [Latency(32, 7, 8)])
    old = (REPO / "docs/develop/synthesis.md").read_text()
    new = report.with_tables(old, tables)
    assert "| LUTs (limit) | 10 (7,000) |" in new
    assert "| Keccak core | 2 / 1 |" in new
    assert "| Keccak core | 20.0% | 20.0% | 72.1% |" in new
    assert "| 7 | about 44 (0.21 µs at 210 MHz) | 8 |" in new

    def prose(page):
        return [line for line in page.splitlines() if not line.startswith("|")]

    assert prose(new) == prose(old)


def test_a_missing_end_marker_is_named_and_swallows_no_text():
    page = "<!-- make synth: a -->\ntext\n<!-- make synth: b -->\n<!-- make synth: end -->"
    with pytest.raises(ToolError, match="needs <!-- make synth: a -->"):
        report.with_tables(page, {"a": "table"})
