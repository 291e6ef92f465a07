# SPDX-License-Identifier: MIT
"""Runs hw/vivado's scripts under tclsh, against the stand-ins that record each call."""

import os
import struct
import subprocess
import tomllib
from dataclasses import dataclass
from pathlib import Path

from tools.paths import REPO

DESCRIPTIONS = tomllib.loads((REPO / "hw/boards.toml").read_text())
STAND_INS = Path(__file__).with_name("vivado_stand_ins.tcl")

# How a bitstream starts: padding, the bus width's pattern, the sync word and no-operations.
CONFIGURATION = bytes.fromhex(
    "ffffffff" * 8 + "000000bb11220044ffffffffffffffffaa995566" + "20000000" * 51
)


def _bit_file(part: str) -> bytes:
    fields = {b"a": "system_wrapper", b"b": part, b"c": "2026/01/01", b"d": "00:00:00"}
    header = bytes.fromhex("00090ff00ff00ff00ff0000001") + b"".join(
        key + struct.pack(">H", len(text) + 1) + text.encode() + b"\0"
        for key, text in fields.items()
    )
    return header + b"e" + struct.pack(">I", len(CONFIGURATION)) + CONFIGURATION


@dataclass(frozen=True)
class Run:
    status: int
    stdout: str
    stderr: str
    output: Path
    log: list[list[str]]

    def calls(self, command: str) -> list[list[str]]:
        return [arguments for name, *arguments in self.log if name == command]

    def properties(self, owner: str) -> dict[str, str]:
        return {name: value for of, name, value in self.calls("property") if of == owner}

    def driver_of(self, pin: str) -> str:
        nets = self.calls("connect_bd_net") + self.calls("connect_bd_intf_net")
        (driver,) = (driver for driver, load in nets if load == pin)
        return driver


def run(folder: Path, board: str, *options: str, script: str = "build", **scene: str) -> Run:
    """`scene` sets the stand-ins' VIVADO_* variables. The output's name is awkward on purpose."""
    output = folder / "out put [exit 7] $x"
    calls, bitstream = folder / "calls", folder / "made.bit"
    bitstream.write_bytes(_bit_file(DESCRIPTIONS.get(board, {}).get("part", "")))
    variables = {f"VIVADO_{name.upper()}": value for name, value in scene.items()}
    result = subprocess.run(
        ["tclsh", STAND_INS, REPO / f"hw/vivado/{script}.tcl", board, "--output", output.name,
         *options],
        cwd=folder,
        env=os.environ | variables | {"CALLS": str(calls), "BITSTREAM": str(bitstream)},
        capture_output=True,
        text=True,
        check=False,
    )  # fmt: skip
    log = [line.split("\t") for line in calls.read_text().splitlines()]
    return Run(result.returncode, result.stdout, result.stderr, output, log)


def built(folder: Path, board: str, *options: str, **scene: str) -> Run:
    result = run(folder, board, *options, **scene)
    assert result.status == 0, result.stderr
    return result
