# SPDX-License-Identifier: MIT
"""The batch scripts, under tclsh. Vivado's commands are stand-ins; bootgen is the real one."""

import array
import os
import re
import shutil
import subprocess

import pytest

from tests.delivery import vivado
from tests.delivery.vivado import DESCRIPTIONS
from tools import rtl
from tools.paths import REPO

each_board = pytest.mark.parametrize("name", DESCRIPTIONS)

INIT_FILES = {"zynqmp": "psu_init_gpl", "zynq": "ps7_init_gpl"}
# The processing system's clock, reset, AXI master, AXI slave and DRAM.
PINS = {
    "zynqmp": ("pl_clk0", "pl_resetn0", "M_AXI_HPM0_FPD", "S_AXI_HP0_FPD", "SAXIGP2/HP0_DDR_LOW"),
    "zynq": (
        "FCLK_CLK0",
        "FCLK_RESET0_N",
        "M_AXI_GP0",
        "S_AXI_HP0",
        "S_AXI_HP0/HP0_DDR_LOWOCM",
    ),
}


def files_in(folder):
    return {path.name for path in folder.iterdir() if path.is_file()}


def firmware_name(name):
    return "sha3pl.bit.bin" if name == "kv260" else "sha3pl.bin"


def assert_fails(run, message):
    assert run.status == 1
    assert message in run.stderr
    assert len(run.stderr.splitlines()) == 1


@each_board
def test_a_build_leaves_every_output(name, tmp_path):
    run = vivado.built(tmp_path, name)
    init = INIT_FILES[DESCRIPTIONS[name]["family"]]
    assert files_in(run.output) == {
        "sha3pl.bit", firmware_name(name), "system.xsa", "sha3pl.hwh", "sha3pl-clock.dtsi",
        f"{init}.c", f"{init}.h", "timing.rpt", "utilization.rpt",
    }  # fmt: skip
    assert (run.output / "sha3pl.bit").read_bytes() == (tmp_path / "made.bit").read_bytes()
    assert (run.output / f"{init}.c").read_text() == f"{init}.c"
    assert "-include_bit" in run.calls("write_hw_platform")[0]
    assert "timing is met" in run.stdout


def test_no_xsa_has_the_bitstreams_name(tmp_path):
    # PYNQ then ignores the .hwh, and fails to read the .bit file as the design's description.
    output = vivado.built(tmp_path, "pynq-z2").output
    (platform,) = output.glob("*.xsa")
    assert not platform.with_suffix(".bit").exists()


@each_board
def test_the_firmware_is_the_bitstream_as_linux_wants_it(name, tmp_path):
    words = array.array("I", vivado.CONFIGURATION)
    words.byteswap()
    firmware = (vivado.built(tmp_path, name).output / firmware_name(name)).read_bytes()
    assert firmware == words.tobytes()


@each_board
def test_the_design_is_wired_on_one_clock_and_reset(name, tmp_path):
    run = vivado.built(tmp_path, name)
    clock, reset, master, slave, dram = (f"ps/{pin}" for pin in PINS[DESCRIPTIONS[name]["family"]])
    drivers = {
        "sha3pl/aclk": clock,
        "reset/ext_reset_in": reset,
        "sha3pl/aresetn": "reset/peripheral_aresetn",
        "register_bus/aresetn": "reset/interconnect_aresetn",
        "memory_bus/aresetn": "reset/interconnect_aresetn",
        "register_bus/S00_AXI": master,
        "sha3pl/s_axil": "register_bus/M00_AXI",
        "memory_bus/S00_AXI": "sha3pl/m_axi",
        slave: "memory_bus/M00_AXI",
    }
    assert {pin: run.driver_of(pin) for pin in drivers} == drivers
    nets = run.calls("connect_bd_net")
    assert {driver for driver, load in nets if load.lower().endswith("clk")} == {clock}
    assert ["-target_address_space", "sha3pl/m_axi", dram] in run.calls("assign_bd_address")


@each_board
def test_the_default_is_the_build_that_is_simulated(name, tmp_path):
    run, build = vivado.built(tmp_path, name), DESCRIPTIONS[name]["build"]
    wanted = {f"CONFIG.{key}": str(value) for key, value in rtl.builds()[build].items()}
    assert run.properties("sha3pl") == wanted
    assert all(DESCRIPTIONS[name]["part"] in call for call in run.calls("create_project"))


@each_board
def test_the_hash_bitstream_is_the_simulated_build_without_the_engine(name, tmp_path):
    run, build = vivado.built(tmp_path, name, "--bitstream", "hash"), DESCRIPTIONS[name]["build"]
    wanted = {f"CONFIG.{key}": str(value) for key, value in rtl.builds()[f"{build}-hash"].items()}
    assert run.properties("sha3pl") == wanted
    assert rtl.builds()[build] == rtl.builds()[f"{build}-hash"] | {"PostQuantum": 1}
    assert wanted["CONFIG.PostQuantum"] == "0"


def test_the_all_bitstream_is_the_simulated_build_with_every_scheme(tmp_path):
    run = vivado.built(tmp_path, "ultra96", "--bitstream", "all")
    wanted = {f"CONFIG.{key}": str(value) for key, value in rtl.builds()["ultra96-all"].items()}
    assert run.properties("sha3pl") == wanted
    assert rtl.builds()["ultra96-all"] == rtl.builds()["ultra96"] | {"PostQuantum": 2}


@each_board
def test_only_the_kv260_maps_memory_above_4_gib_and_drives_a_fan(name, tmp_path):
    run = vivado.built(tmp_path, name)
    mapped = [call[-1] for call in run.calls("assign_bd_address")]
    assert ("ps/SAXIGP2/HP0_DDR_HIGH" in mapped) == (name == "kv260")
    assert len(run.calls("create_bd_port")) == (name == "kv260")


def test_the_kv260s_fan_gets_the_timer_wave_that_linux_sets(tmp_path):
    run = vivado.built(tmp_path, "kv260")
    assert run.driver_of("fan_en_b") == "fan_wave/Dout"
    assert run.driver_of("fan_wave/Din") == "ps/emio_ttc0_wave_o"
    wave = run.properties("fan_wave")
    assert (wave["CONFIG.DIN_FROM"], wave["CONFIG.DIN_TO"]) == ("2", "2")
    (constraints,) = run.output.rglob("*.xdc")
    assert re.search(r"PACKAGE_PIN A12 .*LVCMOS33.* \[get_ports fan_en_b]", constraints.read_text())
    assert any("constrs_1" in call and "fan.xdc" in call[-1] for call in run.calls("add_files"))


@pytest.mark.parametrize(
    ("name", "mhz", "hz", "width", "rounds"),
    [("ultra96", "150", 150_000_000, "64", "1"), ("zedboard", "83.33", 83_333_334, "128", "2")],
)
def test_clock_width_and_rounds_are_options(name, mhz, hz, width, rounds, tmp_path):
    options = ["--clock-mhz", mhz, "--width", width, "--rounds", rounds, "--jobs", "7"]
    run = vivado.built(tmp_path, name, *options)
    parameters = run.properties("sha3pl")
    assert (parameters["CONFIG.DataWidth"], parameters["CONFIG.RoundsPerCycle"]) == (width, rounds)
    assert (run.output / "sha3pl-clock.dtsi").read_text() == f"#define SHA3PL_CLOCK_HZ {hz}\n"
    assert run.calls("launch_runs")[0][-2:] == ["-jobs", "7"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["pynq"], 'a board (ultra96, zedboard, kv260, pynq-z2), not "pynq"'),
        (["ultra96", "--speed", "1"], 'unknown option "--speed"'),
        (["ultra96", "--width"], "--width needs a value"),
        (["ultra96", "--width", "32"], "--width must be 64 or 128"),
        (["ultra96", "--width", "640"], "--width must be 64 or 128"),
        (["ultra96", "--rounds", "3"], "--rounds must be 1 or 2"),
        (["ultra96", "--bitstream", "some"], "--bitstream must be full, hash or all"),
        (["ultra96", "--jobs", "0"], "--jobs must be a number"),
        (["ultra96", "--board-files", "absent"], "--board-files must be a folder"),
        (["ultra96", "--clock-mhz", "[exit 0]"], 'a frequency in MHz, such as 150, not "[exit 0]"'),
        (["ultra96", "--clock-mhz", "0"], "--clock-mhz must be a frequency"),
        (["ultra96", "--clock-mhz", "10"], "from 23.8095 to 300 MHz, not 10"),
        (["zedboard", "--clock-mhz", "500"], "to 250 MHz, not 500"),
        (["ultra96", "--clock-mhz", "200"], "the nearest are 187.5 and 214.286"),
        (["kv260", "--clock-mhz", "187.5"], "the nearest are 166.667 and 200"),
        (["zedboard", "--clock-mhz", "150"], "the nearest are 142.857 and 166.667"),
    ],
)
def test_a_bad_option_fails_before_anything_is_done(words, message, tmp_path):
    run = vivado.run(tmp_path, *words)
    assert_fails(run, message)
    assert run.log == []
    assert not run.output.exists()


@pytest.mark.parametrize(
    ("name", "scene", "message"),
    [
        ("ultra96", {"slack_setup": "-0.001"}, "not met at 187.5 MHz: setup slack -0.001 ns"),
        ("zedboard", {"slack_hold": "-0.020"}, "hold slack -0.020 ns"),
        ("ultra96", {"slack_pulse": "-0.3"}, "timing is not met"),
        ("ultra96", {"slack_setup": "none"}, "no path was timed"),
        ("ultra96", {"pll_mhz": "1600.0"}, "clock to 200.000000 MHz, not 187.5"),
        ("zedboard", {"pll_mhz": "1033.0"}, "clock to 103.300000 MHz, not 100"),
        ("ultra96", {"run_status": "place_design ERROR"}, "the run stopped: place_design ERROR"),
        ("ultra96", {"omits": "psu_init_gpl.c"}, "psu_init_gpl.c under"),
    ],
)
def test_a_failed_build_leaves_no_output_not_even_an_old_one(name, scene, message, tmp_path):
    output = vivado.built(tmp_path, name).output
    (output / "sha3pl.dtbo").touch()
    (output / "notes.txt").touch()
    assert_fails(vivado.run(tmp_path, name, **scene), message)
    assert files_in(output) - {"timing.rpt", "utilization.rpt"} == {"notes.txt"}


@pytest.mark.parametrize("installed", ["", "em.avnet.com:ultra96v2:part0:1.0"])
def test_a_missing_or_old_board_file_is_found_before_the_long_run(installed, tmp_path):
    run = vivado.run(tmp_path, "ultra96", board_parts=installed)
    assert_fails(run, "no board file matches *:ultra96v2:* in version 1.1 or later")
    assert not run.output.exists()


def test_a_missing_bootgen_is_found_before_the_long_run(tmp_path, monkeypatch):
    (tmp_path / "tclsh").symlink_to(shutil.which("tclsh"))
    monkeypatch.setenv("PATH", str(tmp_path))
    run = vivado.run(tmp_path, "ultra96")
    assert_fails(run, "bootgen is not on the PATH")
    assert run.log == []


def test_the_newest_board_file_and_ip_are_used(tmp_path):
    run = vivado.built(tmp_path, "ultra96", "--board-files", ".")
    assert run.log[0] == ["set_param", "board.repoPaths", str(tmp_path.resolve())]
    assert run.properties("current_project")["board_part"] == "avnet-tria:ultra96v2:part0:1.3"
    assert "xilinx.com:ip:zynq_ultra_ps_e:3.10" in run.calls("create_bd_cell")[0]


@pytest.mark.parametrize("part", ["em.avnet.com:zed:part0:1.4", "avnet-tria:zedboard:part0:1.5"])
def test_the_zedboard_is_found_under_each_of_its_names(part, tmp_path):
    run = vivado.built(tmp_path, "zedboard", board_parts=part)
    assert run.properties("current_project")["board_part"] == part


def test_the_ip_is_packaged_alone_with_every_source(tmp_path):
    run = vivado.built(tmp_path, "zedboard", script="package", board_parts="")
    sources = [*rtl.sources("sha3pl_axi"), REPO / "hw/vivado/sha3pl_ip.v"]
    ((_, added),) = run.calls("add_files")
    assert added.replace("{", "").replace("}", "") == " ".join(map(str, sources))
    assert run.properties("current_fileset")["top"] == "sha3pl_ip"
    assert "-import_files" in run.calls("ipx::package_project")[0]
    assert (run.output / "ip/sha3pl_ip/component.xml").exists()
    assert run.calls("launch_runs") == []


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("interrupt = 89", "interrupt = 90", "has interrupt 90, but the design's pl_ps_irq0 is 89"),
        ("interrupt = 89", "interrupt = [89]", "cannot read this line: interrupt = [89]"),
    ],
)
def test_a_description_that_cannot_be_followed_is_refused(old, new, message, tmp_path):
    hw = tmp_path / "hw"
    shutil.copytree(REPO / "hw", hw, ignore=shutil.ignore_patterns("tb", "*.sv"))
    (hw / "boards.toml").write_text((hw / "boards.toml").read_text().replace(old, new))
    result = subprocess.run(
        ["tclsh", vivado.STAND_INS, hw / "vivado/build.tcl", "ultra96"],
        env=os.environ | {"CALLS": os.devnull},
        capture_output=True,
        text=True,
        check=False,
    )
    assert result.returncode == 1
    assert message in result.stderr
