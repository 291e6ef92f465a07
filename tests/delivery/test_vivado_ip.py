# SPDX-License-Identifier: MIT
"""The accelerator in someone else's design: the Verilog wrapper and the FuseSoC core."""

import os
import re
import subprocess

import pytest

from tests.delivery import delivery_tools
from tests.delivery.vivado import DESCRIPTIONS
from tools import rtl
from tools.paths import REPO

WRAPPER = REPO / "hw/vivado/sha3pl_ip.v"
TOP = REPO / "hw/rtl/sha3pl_axi.sv"
USERS_CORE = """CAPI=2:
name: user:design:top:1.0
filesets:
  rtl:
    depend: ["sha3pl:ip:sha3pl"]
targets:
  default:
    filesets: [rtl]
    toplevel: top
    flow: lint
    flow_options: {tool: verilator}
"""


def elaborate(parameters):
    """As Verilog-2005. With -Wall, a port of another width, or one left out, is an error."""
    return subprocess.run(
        ["verilator", "--lint-only", "-Wall", "+1364-2005ext+v", "--top-module", WRAPPER.stem,
         *(f"-G{name}={value}" for name, value in parameters.items()),
         *rtl.sources("sha3pl_axi"), WRAPPER],
        capture_output=True,
        text=True,
        check=False,
    )  # fmt: skip


def fusesoc(folder, *arguments):
    away_from_home = {f"XDG_{kind}_HOME": str(folder) for kind in ("CACHE", "CONFIG", "DATA")}
    return delivery_tools.run(
        "fusesoc", "--cores-root", REPO / "hw", "--cores-root", folder, *arguments,
        cwd=folder, env=os.environ | away_from_home,
    )  # fmt: skip


@pytest.mark.parametrize("name", sorted({board["build"] for board in DESCRIPTIONS.values()}))
def test_the_wrapper_elaborates(name):
    result = elaborate(rtl.builds()[name])
    assert result.returncode == 0, result.stderr


def test_the_wrapper_has_the_parameters_and_defaults_of_the_rtl():
    declaration = r"parameter [^=]*?(\w+) = ([\w']+)"
    parameters = re.findall(declaration, TOP.read_text())
    assert {("DataWidth", "64"), ("PostQuantum", "0")} <= set(parameters)
    assert re.findall(declaration, WRAPPER.read_text()) == parameters
    assert all(f".{name}({name})" in WRAPPER.read_text() for name, _ in parameters)


def test_each_port_is_wired_to_its_namesake_and_labelled_as_what_it_is():
    text = WRAPPER.read_text()
    wanted = {"aclk": ("clock", "aclk", "CLK"), "aresetn": ("reset", "aresetn", "RST")}
    wanted["irq"] = ("interrupt", "irq", "INTERRUPT")
    wires = {"clk_i": "aclk", "rst_ni": "aresetn", "irq_o": "irq"}
    for bus, signal in re.findall(r"put +logic [^,]*\b(s_axil|m_axi)_(\w+)", TOP.read_text()):
        wanted[f"{bus}_{signal}"] = ("aximm", bus, signal.upper())
        wires[f"{bus}_{signal}"] = f"{bus}_{signal}"
    labels = re.findall(
        r'INFO = "xilinx\.com:\w+:(\w+):1\.0 (\w+) (\w+)"[^;]*?put wire \S*? ?(\w+)[,\n]', text
    )
    assert {port: tuple(label) for *label, port in labels} == wanted
    assert dict(re.findall(r"\.([a-z]\w+)\((\w+)\)", text)) == wires


def test_a_fusesoc_design_that_depends_on_the_core_gets_the_sources_in_order(tmp_path):
    (tmp_path / "top.core").write_text(USERS_CORE)
    result = fusesoc(tmp_path, "run", "--setup", "user:design:top")
    assert result.returncode == 0, result.stderr
    (listing,) = tmp_path.glob("build/*/*/*.vc")
    given = [listing.parent / word for word in listing.read_text().split() if word.endswith(".sv")]
    sources = rtl.sources("sha3pl_axi")
    assert [path.name for path in given] == [path.name for path in sources]
    assert [path.read_text() for path in given] == [path.read_text() for path in sources]


def test_the_cores_lint_target_takes_parameters(tmp_path):
    lint = ("run", "--target=lint", "sha3pl:ip:sha3pl")
    result = fusesoc(tmp_path, *lint, "--DataWidth=128", "--PostQuantum=1")
    assert result.returncode == 0, result.stdout + result.stderr
    result = fusesoc(tmp_path, "run", "--clean", *lint[1:], "--DataWidth=32")
    assert result.returncode != 0
    assert "DataWidth must be 64 or 128" in result.stdout + result.stderr
