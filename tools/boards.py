# SPDX-License-Identifier: MIT
"""The real boards of hw/boards.toml, and their processors."""

import tomllib
from dataclasses import dataclass

from tools.paths import REPO


@dataclass(frozen=True)
class Architecture:
    name: str  # As Debian calls it.
    linux: str  # As Linux calls it.
    processor: str  # As uname and CMake call it.
    triplet: str
    bits: int


@dataclass(frozen=True)
class Placement:
    """Where a device is. The board's tree in dts/ says the same."""

    address: int
    interrupt: int


@dataclass(frozen=True)
class BoardDescription:
    architecture: Architecture
    fabric_hz: int
    accelerator: Placement


ARM64 = Architecture("arm64", "arm64", "aarch64", "aarch64-linux-gnu", 64)
ARMHF = Architecture("armhf", "arm", "armv7l", "arm-linux-gnueabihf", 32)

_ARCHITECTURE_OF_FAMILY = {"zynqmp": ARM64, "zynq": ARMHF}

DESCRIPTIONS = {
    name: BoardDescription(
        _ARCHITECTURE_OF_FAMILY[table["family"]],
        table["clock_hz"],
        Placement(table["address"], table["interrupt"]),
    )
    for name, table in tomllib.loads((REPO / "hw/boards.toml").read_text()).items()
}
