# SPDX-License-Identifier: MIT
"""The boards and kernels that the virtual board can be."""

from dataclasses import dataclass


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
class BoardModel:
    """A board. Its name selects its table in hw/builds.toml and its tree in dts/."""

    name: str
    architecture: Architecture
    qemu_machine: tuple[str, ...]
    qemu_gic: str
    max_cpus: int
    memory_mib: int
    fabric_hz: int
    accelerator: Placement
    host_link: Placement
    host_folder: Placement


ARM64 = Architecture("arm64", "arm64", "aarch64", "aarch64-linux-gnu", 64)
ARMHF = Architecture("armhf", "arm", "armv7l", "arm-linux-gnueabihf", 32)

ULTRA96 = BoardModel(
    name="ultra96",
    architecture=ARM64,
    qemu_machine=("-machine", "xlnx-zcu102", "-global", "cortex-a53-arm-cpu.cntfrq=100000000"),
    qemu_gic="/machine/soc/gic",
    max_cpus=4,
    memory_mib=2048,
    fabric_hz=187_500_000,
    accelerator=Placement(0xA000_0000, 89),
    host_link=Placement(0xB000_0000, 104),
    host_folder=Placement(0xB000_1000, 105),
)

BOARDS = {board.name: board for board in (ULTRA96,)}
KERNELS = ("6.12",)
DEFAULT_BOARD = ULTRA96.name
DEFAULT_KERNEL = "6.12"
