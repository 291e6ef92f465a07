# SPDX-License-Identifier: MIT
"""What can be checked of buildroot-external/ without Buildroot: the early stop, and its paths."""

import re
import subprocess
from pathlib import Path

import pytest

from tests.support import manual
from tools.paths import REPO
from tools.recipes import liboqs
from vboard.boards import BOARDS

EXTERNAL = REPO / "buildroot-external"
VIVADO_OUTPUTS = {
    "ultra96": ["sha3pl.bit", "psu_init_gpl.c", "psu_init_gpl.h"],
    "zedboard": ["sha3pl.bit"],
}
# As much of Buildroot's Makefile as external.mk needs to be read.
MAKEFILE = """
qstrip = $(strip $(subst ",,$(1)))
goal: ; @echo $(SHOW)
include $(BR2_EXTERNAL_SHA3PL_PATH)/configs/sha3pl_$(NAME)_defconfig
include $(BR2_EXTERNAL_SHA3PL_PATH)/external.mk
"""


def make(name, **variables):
    variables = {"NAME": name, "BR2_EXTERNAL_SHA3PL_PATH": EXTERNAL, **variables}
    command = ["make", "-s", "-f", "-", *(f"{key}={value}" for key, value in variables.items())]
    return subprocess.run(command, input=MAKEFILE, capture_output=True, text=True, check=False)


def value(expression, name="vboard", **variables):
    result = make(name, SHOW=expression, **variables)
    assert result.returncode == 0, result.stderr
    return result.stdout.split()


@pytest.mark.parametrize(
    ("name", "missing"), [(name, file) for name, files in VIVADO_OUTPUTS.items() for file in files]
)
def test_a_build_stops_at_once_until_each_of_vivados_outputs_is_there(tmp_path, name, missing):
    for file in set(VIVADO_OUTPUTS[name]) - {missing}:
        (tmp_path / file).touch()
    stopped = make(name, BR_BUILDING="y", BR2_SHA3PL_VIVADO_DIR=tmp_path)
    assert stopped.returncode != 0
    assert f"Missing from {tmp_path}: {missing}\n" in stopped.stderr
    script = re.search(rf"vivado -mode batch -source (\S+) -tclargs {name}\n", stopped.stderr)[1]
    assert (REPO / script).is_file()

    (tmp_path / missing).touch()
    assert make(name, BR_BUILDING="y", BR2_SHA3PL_VIVADO_DIR=tmp_path).returncode == 0


def test_configuring_and_the_virtual_board_need_no_bitstream(tmp_path):
    assert make("ultra96", BR2_SHA3PL_VIVADO_DIR=tmp_path).returncode == 0
    assert make("vboard", BR_BUILDING="y").returncode == 0


def test_a_buildroot_that_cannot_build_the_pmus_compiler_stops_the_ultra96_at_once(tmp_path):
    # As in 2025.02.16, where GCC has moved on and its bare-metal package has not.
    for folder in ("gcc/14.4.0", "gcc-bare-metal"):
        (tmp_path / "package" / folder).mkdir(parents=True)
    (tmp_path / "package/gcc-bare-metal/14.3.0").symlink_to("../gcc/14.3.0")
    for file in VIVADO_OUTPUTS["ultra96"]:
        (tmp_path / file).touch()
    buildroot = {"TOPDIR": tmp_path, "GCC_BARE_METAL_VERSION": "14.3.0"}
    building = {"BR_BUILDING": "y", "BR2_SHA3PL_VIVADO_DIR": tmp_path, **buildroot}

    stopped = make("ultra96", **building)
    assert stopped.returncode != 0
    release = re.search(r"git checkout (\S+)", stopped.stderr)[1]
    assert f"--branch {release} " in manual.blocks("buildroot.md", "sh")[0]
    assert make("ultra96", **buildroot).returncode == 0
    assert make("zedboard", **building).returncode == 0

    (tmp_path / "package/gcc/14.3.0").mkdir()
    assert make("ultra96", **building).returncode == 0


def test_an_unknown_board_is_refused():
    result = make("vboard", BR_BUILDING="y", BR2_SHA3PL_BOARD="zybo")
    assert result.returncode != 0
    assert 'BR2_SHA3PL_BOARD is "zybo", not' in result.stderr


def test_every_path_into_the_checkout_exists():
    roots = {"BR2_EXTERNAL_SHA3PL_PATH": EXTERNAL, "SHA3PL_CHECKOUT": REPO}
    pattern = re.compile(rf"\$\(?({'|'.join(roots)})\)?/([\w./$()-]+)")
    paths = {
        roots[root] / re.sub(r"\$\(SHA3PL_BOARD\)|\$board", board, rest).replace("$1", "")
        for file in EXTERNAL.rglob("*")
        if file.is_file()
        for root, rest in pattern.findall(file.read_text())
        for board in BOARDS
    }
    sources = {Path(str(path).rstrip(")")) for path in paths if "build" not in path.parts[-3:]}
    assert REPO / "packaging/mdev.conf" in sources
    assert [path for path in sources if not path.exists()] == []


@pytest.mark.parametrize("name", BOARDS)
def test_each_board_has_its_trees_and_its_defconfig(name):
    assert value("$(SHA3PL_BOARD)", name) == [name]
    assert (REPO / f"dts/{name}.dts").is_file()
    assert (REPO / f"dts/{name}-plain.dts").is_file()


@pytest.mark.parametrize("name", [*BOARDS, "vboard"])
def test_every_image_turns_on_every_option_of_our_cmake(name):
    options = re.findall(
        r"^option\((SHA3PL_BUILD_\w+)", (REPO / "CMakeLists.txt").read_text(), re.M
    )
    given = value("$(filter -DSHA3PL_BUILD_%,$(SHA3PL_CONF_OPTS))", name)
    assert sorted(given) == sorted(f"-D{word}=ON" for word in options)


def test_liboqs_is_the_one_that_the_virtual_board_tests(liboqs_source):
    assert value("liboqs.so.$(LIBOQS_VERSION)") == [liboqs.LIBRARY]
    assert sorted(value("$(LIBOQS_LEFT_OUT)")) == sorted(liboqs._LEFT_OUT)
    replaced = value("$(filter ./src/%,$(strip $(LIBOQS_REPLACE_TWO_LANE_KECCAK)))")
    found = (liboqs_source / "src/kem").rglob(liboqs.TWO_LANE_KECCAK.name)
    assert sorted(liboqs_source / path for path in replaced) == sorted(f.parent for f in found)


def test_a_buildroot_inside_the_checkout_is_not_copied_into_itself():
    inside = {"TOPDIR": REPO / "docs", "BASE_DIR": REPO / "hw/rtl"}
    excluded = value("$(SHA3PL_OVERRIDE_SRCDIR_RSYNC_EXCLUSIONS)", **inside)
    assert excluded == ["--exclude=/build", "--exclude=/docs", "--exclude=/hw/rtl"]
