# SPDX-License-Identifier: MIT
"""The binding, the trees and the overlays, and that all agree with Vivado and the virtual board."""

import json
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.delivery import delivery_tools, vivado
from tests.delivery.vivado import DESCRIPTIONS
from vboard.boards import BOARDS, DEFAULT_KERNEL
from vboard.project import trees
from vboard.project.trees import TREES
from vboard.recipes import linux

each_board = pytest.mark.parametrize("name", BOARDS)

BINDING = TREES / "bindings/sha3pl,axi.yaml"
# The GIC's ID of bit 0 of each pin, from the two technical reference manuals. SPI 0 is ID 32.
GIC_IDS = {"ps/pl_ps_irq0": 121, "ps/IRQ_F2P": 61}
CONTROLLERS = {"ultra96": ("gic", "zynqmp_clk"), "zedboard": ("intc", "clkc")}


@dataclass(frozen=True)
class Tree:
    blob: Path

    def get(self, *arguments):
        command = ["fdtget", *arguments[:-2], self.blob, *arguments[-2:]]
        return subprocess.check_output(command, text=True).split()

    def cells(self, node, name):
        return [int(word) for word in self.get("-tu", node, name)]

    def names(self, kind, node):
        return subprocess.check_output(["fdtget", kind, self.blob, node], text=True).split()

    def labelled(self, label):
        return self.get("/__symbols__", label)[0]

    def phandle(self, label):
        return self.cells(self.labelled(label), "phandle")[0]

    @property
    def accelerator(self):
        (node,) = (name for name in self.names("-l", "/axi") if name.startswith("crypto@"))
        return f"/axi/{node}"

    @property
    def text(self):
        return subprocess.check_output(["dtc", "-q", "-I", "dtb", self.blob], text=True)


def compiled(source, folder, *includes):
    """A whole tree keeps its labels, as a vendor's does."""
    kernel = linux.source(DEFAULT_KERNEL)
    mainline = [kernel / name for name in ("include", "arch/arm64/boot/dts", "arch/arm/boot/dts")]
    overlay = source.suffix == ".dtso"
    blob = folder / (source.stem + (".dtbo" if overlay else ".dtb"))
    cpp, dtc = trees.commands(source, blob, includes if overlay else [*includes, *mainline])
    subprocess.run(cpp, check=True)
    subprocess.run([*dtc, "-q", *([] if overlay else ["-@"])], check=True)
    return Tree(blob)


def make_overlay(*arguments):
    command = [TREES / "make-overlay", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def with_overlay(name, folder, vivado_output, base=None):
    base = compiled(base or TREES / f"{name}-plain.dts", folder)
    assert make_overlay(name, vivado_output).stderr == ""
    overlay = Tree(Path(shutil.copy(vivado_output / "sha3pl.dtbo", folder / f"{name}.dtbo")))
    blob = folder / f"{name}-overlaid.dtb"
    subprocess.run(["fdtoverlay", "-i", base.blob, "-o", blob, overlay.blob], check=True)
    return Tree(blob)


@dataclass(frozen=True)
class Delivery:
    design: vivado.Run
    real: Tree
    plain: Tree
    virtual: Tree
    overlaid: Tree


@pytest.fixture(scope="module")
def deliveries(tmp_path_factory):
    def deliver(name):
        folder = tmp_path_factory.mktemp(name)
        design = vivado.built(folder, name)
        stems = (name, f"{name}-plain", f"virtual-{name}")
        whole = [compiled(TREES / f"{stem}.dts", folder) for stem in stems]
        return Delivery(design, *whole, with_overlay(name, folder, design.output))

    return {name: deliver(name) for name in BOARDS}


def test_the_node_is_defined_once():
    defining = [path.name for path in TREES.glob("*.dts*") if "sha3pl,axi" in path.read_text()]
    assert defining == ["sha3pl.dtsi"]


@each_board
def test_the_address_is_the_same_everywhere(name, deliveries):
    address, delivery = DESCRIPTIONS[name]["address"], deliveries[name]
    (call,) = (call for call in delivery.design.calls("assign_bd_address") if "ps/Data" in call)
    offset, size = (int(call[call.index(option) + 1], 0) for option in ("-offset", "-range"))
    assert offset == address == BOARDS[name].accelerator.address
    for tree in (delivery.real, delivery.virtual, delivery.overlaid):
        padding = [0] * (tree.cells("/axi", "#address-cells")[0] - 1)
        assert tree.cells(tree.accelerator, "reg") == [*padding, address, *padding, size]
        assert tree.accelerator.endswith(f"@{address:x}")


@each_board
def test_the_interrupt_is_the_same_everywhere(name, deliveries):
    interrupt, delivery = DESCRIPTIONS[name]["interrupt"], deliveries[name]
    nets = delivery.design.calls("connect_bd_net")
    (pin,) = (load for driver, load in nets if driver == "sha3pl/irq")
    assert GIC_IDS[pin] - 32 == interrupt == BOARDS[name].accelerator.interrupt
    for tree in (delivery.real, delivery.virtual, delivery.overlaid):
        assert tree.cells(tree.accelerator, "interrupts") == [0, interrupt, 4]
        gic = tree.phandle(CONTROLLERS[name][0])
        assert tree.cells(tree.accelerator, "interrupt-parent") == [gic]


@each_board
def test_the_clock_rate_is_the_same_everywhere(name, deliveries):
    hz, delivery = DESCRIPTIONS[name]["clock_hz"], deliveries[name]
    assert BOARDS[name].fabric_hz == hz
    virtual, overlaid, real = delivery.virtual, delivery.overlaid, delivery.real
    assert virtual.cells(virtual.accelerator, "clocks") == [virtual.phandle("sha3pl_clk")]
    assert virtual.cells(virtual.labelled("sha3pl_clk"), "clock-frequency") == [hz]
    assert overlaid.cells(overlaid.accelerator, "assigned-clock-rates") == [hz]
    settings = delivery.design.properties("ps")
    if name == "ultra96":
        assert int(settings["CONFIG.PSU__CRL_APB__PL0_REF_CTRL__DIVISOR0"]) * hz == 1_500_000_000
        # psu_init has set it, for whatever rate the bitstream was built.
        assert "assigned-clock-rates" not in real.names("-p", real.accelerator)
    else:
        assert float(settings["CONFIG.PCW_FPGA0_PERIPHERAL_FREQMHZ"]) * 1e6 == hz
        assert real.cells(real.accelerator, "assigned-clock-rates") == [hz]


@each_board
def test_the_clock_is_the_one_that_mainline_calls_the_fabrics_first(name, deliveries):
    delivery = deliveries[name]
    if name == "ultra96":
        header = linux.source(DEFAULT_KERNEL) / "include/dt-bindings/clock/xlnx-zynqmp-clk.h"
        words = header.read_text().split()
        index = int(words[words.index("PL0_REF") + 1])
    else:
        outputs = delivery.plain.get(delivery.plain.labelled("clkc"), "clock-output-names")
        index = outputs.index("fclk0")
    real, overlaid = delivery.real, delivery.overlaid
    for tree, field in ((real, "clocks"), (overlaid, "clocks"), (overlaid, "assigned-clocks")):
        assert tree.cells(tree.accelerator, field) == [tree.phandle(CONTROLLERS[name][1]), index]


def test_the_trees_follow_a_build_for_another_clock(tmp_path):
    outputs = {}
    for name in BOARDS:
        (tmp_path / name).mkdir()
        outputs[name] = vivado.built(tmp_path / name, name, "--clock-mhz", "62.5").output
    followers = [with_overlay(name, tmp_path, output) for name, output in outputs.items()]
    followers.append(compiled(TREES / "zedboard.dts", tmp_path, outputs["zedboard"]))
    for tree in followers:
        assert tree.cells(tree.accelerator, "assigned-clock-rates") == [62_500_000]


@each_board
def test_an_overlay_does_not_guess_the_clock(name, tmp_path, capfd):
    with pytest.raises(subprocess.CalledProcessError):
        compiled(TREES / f"{name}.dtso", tmp_path)
    assert "sha3pl-clock.dtsi: No such file" in capfd.readouterr().err


@each_board
def test_an_overlay_loads_the_firmware_then_sets_the_widths_then_adds_the_node(name, deliveries):
    tree, design = deliveries[name].overlaid, deliveries[name].design
    (firmware,) = tree.get(tree.labelled("fpga_full"), "firmware-name")
    assert (design.output / firmware).is_file()
    overlay = Tree(tree.blob.with_name(f"{name}.dtbo")).text
    assert overlay.index("firmware-name") < overlay.index("afi-fpga") < overlay.index("crypto@")


@pytest.mark.parametrize(
    ("name", "mainline"),
    # Mainline has no PYNQ-Z2, whose chip is the ZedBoard's.
    [
        ("kv260", "arm64/boot/dts/xilinx/zynqmp-smk-k26-revA"),
        ("pynq-z2", "arm/boot/dts/xilinx/zynq-zed"),
    ],
)
def test_a_board_with_only_an_overlay_agrees_with_its_design(name, mainline, tmp_path):
    board, design = DESCRIPTIONS[name], vivado.built(tmp_path, name)
    base = linux.source(DEFAULT_KERNEL) / f"arch/{mainline}.dts"
    tree = with_overlay(name, tmp_path, design.output, base)
    assert tree.accelerator.endswith(f"@{board['address']:x}")
    assert tree.cells(tree.accelerator, "interrupts") == [0, board["interrupt"], 4]
    assert tree.cells(tree.accelerator, "assigned-clock-rates") == [board["clock_hz"]]
    (firmware,) = tree.get(tree.labelled("fpga_full"), "firmware-name")
    assert (design.output / firmware).is_file()


def test_the_kv260s_bundle_is_what_xmutil_takes_and_goes_with_its_bitstream(tmp_path):
    output = vivado.built(tmp_path, "kv260").output
    assert make_overlay("kv260", output).stdout.splitlines()[-1] == f"{output}/sha3pl/"
    files = {path.name: path.read_bytes() for path in (output / "sha3pl").iterdir()}
    assert json.loads(files.pop("shell.json")) == {"shell_type": "XRT_FLAT", "num_slots": "1"}
    assert files == {name: (output / name).read_bytes() for name in files}
    assert sorted(files) == ["sha3pl.bit.bin", "sha3pl.dtbo"]

    assert vivado.run(tmp_path, "kv260", slack_setup="-1").status == 1
    assert list((output / "sha3pl").iterdir()) == []


def test_an_overlay_needs_a_board_and_vivados_outputs(tmp_path):
    for words, cause in (
        ([], "usage"),
        (["zybo", tmp_path], 'no overlay for a board named "zybo"'),
        (["kv260", tmp_path], "run Vivado first"),
    ):
        result = make_overlay(*words)
        assert (result.returncode, cause in result.stderr) == (1, True)


def test_the_ultra96_overlay_sets_the_designs_port_widths(deliveries):
    tree, settings = deliveries["ultra96"].overlaid, deliveries["ultra96"].design.properties("ps")
    cells = tree.cells("/axi/sha3pl-port-widths", "config-afi")
    values = dict(zip(cells[::2], cells[1::2], strict=True))
    # As Xilinx's device tree generator encodes them.
    slave = {"128": 0, "64": 1, "32": 2}[settings["CONFIG.PSU__SAXIGP2__DATA_WIDTH"]]
    master = {"128": 2, "64": 1, "32": 0}[settings["CONFIG.PSU__MAXIGP0__DATA_WIDTH"]]
    assert (values[4], values[5], values[14] >> 8 & 3) == (slave, slave, master)


def test_the_zedboard_overlay_sets_the_designs_port_width(deliveries):
    tree, settings = deliveries["zedboard"].overlaid, deliveries["zedboard"].design.properties("ps")
    width = {"64": 0, "32": 1}[settings["CONFIG.PCW_S_AXI_HP0_DATA_WIDTH"]]
    assert tree.cells("/axi/sha3pl-port-width@f8008000", "xlnx,afi-width") == [width]


@each_board
def test_a_plain_tree_lacks_the_accelerator_and_nothing_else(name, deliveries):
    real, plain = deliveries[name].real, deliveries[name].plain
    nodes = {f"/axi/{node}" for node in plain.names("-l", "/axi")}
    assert {f"/axi/{node}" for node in real.names("-l", "/axi")} - nodes == {real.accelerator}
    assert "sha3pl" not in plain.text


def test_the_ultra96_tree_has_none_of_the_chips_that_only_the_v1_has(deliveries, tmp_path):
    v1 = linux.source(DEFAULT_KERNEL) / "arch/arm64/boot/dts/xilinx/avnet-ultra96-rev1.dts"
    before, after = compiled(v1, tmp_path).text, deliveries["ultra96"].real.text
    for chip in ("tps65086", "ina226", "wl1831"):
        assert chip in before
        assert chip not in after


def test_the_binding_is_a_valid_schema():
    result = delivery_tools.run("dt-doc-validate", "--url-path", BINDING.parent, BINDING)
    assert (result.returncode, result.stdout + result.stderr) == (0, "")


def test_dt_schema_accepts_the_node_in_every_tree_and_refuses_broken_ones(deliveries, tmp_path):
    example = tmp_path / "example.dts"
    example.write_text(delivery_tools.run("dt-extract-example", BINDING, check=True).stdout)
    good = [compiled(example, tmp_path).blob]
    assert "sha3pl,axi-1.0" in Tree(good[0]).text
    for delivery in deliveries.values():
        good += [delivery.real.blob, delivery.virtual.blob, delivery.overlaid.blob]

    tree = deliveries["zedboard"].virtual
    edits = {
        "coherent": ["dma-coherent"],
        "no-clock": ["clocks", "-d"],
        "no-interrupt": ["interrupts", "-d"],
        "two-windows": ["reg", "-tu", "0", "16", "32", "16"],
        "unknown": ["width", "-tu", "64"],
    }
    edited = [shutil.copy(tree.blob, tmp_path / f"{name}.dtb") for name in edits]
    for blob, edit in zip(edited, edits.values(), strict=True):
        subprocess.run(["fdtput", blob, tree.accelerator, *edit], check=True)

    result = delivery_tools.run("dt-validate", "-s", BINDING.parent, *good, *edited, check=True)
    # Mainline's nodes have bindings of their own, which are not loaded here.
    about_ours = [line for line in result.stderr.splitlines() if "crypto@" in line]
    refused = {Path(line.split(":")[0]).stem for line in about_ours}
    assert refused == set(edits) - {"coherent"}, result.stderr
