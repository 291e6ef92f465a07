# SPDX-License-Identifier: MIT
"""The boards and kernels that the virtual board can be."""

from dataclasses import dataclass

from tools.boards import DESCRIPTIONS, Architecture, Placement

_AXI3_BURST_BEATS, _AXI4_BURST_BEATS = 16, 256


@dataclass(frozen=True)
class BoardModel:
    """A board. Its name selects its tables in hw/*.toml and its tree in dts/."""

    name: str
    qemu_machine: tuple[str, ...]
    qemu_gic: str
    max_cpus: int
    memory_mib: int
    port_burst_beats: int  # The longest burst that the processing system's DMA port takes.
    host_link: Placement
    host_folder: Placement

    @property
    def architecture(self) -> Architecture:
        return DESCRIPTIONS[self.name].architecture

    @property
    def fabric_hz(self) -> int:
        return DESCRIPTIONS[self.name].fabric_hz

    @property
    def accelerator(self) -> Placement:
        return DESCRIPTIONS[self.name].accelerator


ULTRA96 = BoardModel(
    name="ultra96",
    qemu_machine=("-machine", "xlnx-zcu102", "-global", "cortex-a53-arm-cpu.cntfrq=100000000"),
    qemu_gic="/machine/soc/gic",
    max_cpus=4,
    memory_mib=2048,
    port_burst_beats=_AXI4_BURST_BEATS,
    host_link=Placement(0xB000_0000, 104),
    host_folder=Placement(0xB000_1000, 105),
)

ZEDBOARD = BoardModel(
    name="zedboard",
    qemu_machine=("-machine", "xilinx-zynq-a9"),
    qemu_gic="gic",  # Its parent has no fixed path, but nothing else has this name.
    max_cpus=2,
    memory_mib=512,
    port_burst_beats=_AXI3_BURST_BEATS,
    host_link=Placement(0x8000_0000, 52),
    host_folder=Placement(0x8000_1000, 53),
)

BOARDS = {board.name: board for board in (ULTRA96, ZEDBOARD)}
KERNELS = ("6.1", "6.12", "6.12-debug", "7.3")
DEFAULT_BOARD = ULTRA96.name
DEFAULT_KERNEL = "6.12"
# What each adds to a board's name, to give its table in hw/builds.toml.
BITSTREAMS = {"full": "", "hash": "-hash", "all": "-all"}
DEFAULT_BITSTREAM = "full"
