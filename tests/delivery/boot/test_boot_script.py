# SPDX-License-Identifier: MIT
"""The SD cards' boot script, in U-Boot's sandbox, with stand-ins for the FPGA and Linux."""

import re
import subprocess

import pytest

from tools.paths import REPO
from tools.recipes import uboot

BOARD_FILES = REPO / "buildroot-external/board"
BITSTREAM = bytes.fromhex("00090ff00ff00ff00ff0000001") + bytes(5000)
KERNELS = {"ultra96": ("booti", "Image"), "zedboard": ("bootz", "zImage")}
ARGUMENTS = "console=ttyPS0,115200 root=/dev/mmcblk0p2 rootwait"
# What the boards' U-Boot has set when it finds boot.scr.
ENVIRONMENT = {
    "devtype": "hostfs",
    "devnum": "0",
    "distro_bootpart": "1",
    "fdt_addr_r": "0x1f00000",
    "kernel_addr_r": "0x2000000",
}


@pytest.fixture(scope="module")
def sandbox():
    return uboot.sandbox()


@pytest.fixture(params=KERNELS)
def card(request, sandbox, tmp_path):
    """A folder with the files that the board's genimage.cfg lists. Each holds its own name."""
    folder = tmp_path / request.param
    folder.mkdir()
    layout = (BOARD_FILES / request.param / "genimage.cfg").read_text()
    for name in re.findall(r'"(.+)"', re.search(r"files = \{(.*?)\}", layout, re.S)[1]):
        file = folder / name
        if name == "boot.scr":
            options = ["-C", "none", "-T", "script", "-d", BOARD_FILES / "common/boot.cmd"]
            subprocess.run(["mkimage", *options, file], check=True)
        elif file.suffix == ".dtb":
            tree = f'/dts-v1/; / {{ model = "{name}"; }};'
            subprocess.run(["dtc", "-O", "dtb", "-o", file], input=tree, text=True, check=True)
        else:
            file.write_bytes(BITSTREAM if file.suffix == ".bit" else name.encode() + b"\0")
    return folder


def boot(sandbox, card, **extra):
    """What the script and the stand-ins say."""
    commands = [f"setenv {name} {value}" for name, value in (ENVIRONMENT | extra).items()]
    commands += ["load hostfs - 0x3000000 boot.scr", "source 0x3000000"]
    result = subprocess.run(
        [sandbox, "-c", "; ".join(commands)],
        cwd=card, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=60, check=False
    )  # fmt: skip
    return re.findall(r"^(?:stand-in|sha3pl): (.*)", result.stdout, re.M)


def linux_starts(card, tree, arguments=ARGUMENTS):
    command, kernel = KERNELS[card.name]
    return f"{command} of '{kernel}' on '{tree}' with '{arguments}'"


def test_a_bitstream_that_loads_gets_the_tree_with_the_accelerator(sandbox, card):
    assert boot(sandbox, card, extra_bootargs="sha3pl.poll_us=0") == [
        f"fabric took {len(BITSTREAM)} bytes",
        linux_starts(card, "accelerator.dtb", f"{ARGUMENTS} sha3pl.poll_us=0"),
    ]


def test_a_bitstream_that_fails_to_load_gets_the_plain_tree(sandbox, card):
    (card / "sha3pl.bit").write_bytes(b"damaged")
    assert boot(sandbox, card) == [
        "fabric refused 7 bytes",
        "the FPGA did not take sha3pl.bit; booting without the accelerator",
        linux_starts(card, "plain.dtb"),
    ]


def test_an_empty_bitstream_gets_the_plain_tree(sandbox, card):
    (card / "sha3pl.bit").write_bytes(b"")
    complaint, start = boot(sandbox, card)
    assert complaint.endswith("booting without the accelerator")
    assert start == linux_starts(card, "plain.dtb")


def test_no_bitstream_gets_the_plain_tree(sandbox, card):
    (card / "sha3pl.bit").unlink()
    assert boot(sandbox, card) == [
        "cannot read sha3pl.bit; booting without the accelerator",
        linux_starts(card, "plain.dtb"),
    ]


def test_without_the_plain_tree_the_other_is_never_used_instead(sandbox, card):
    (card / "sha3pl.bit").unlink()
    (card / "plain.dtb").unlink()
    assert boot(sandbox, card)[1:] == ["cannot start Linux with plain.dtb"]
