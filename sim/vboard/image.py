# SPDX-License-Identifier: MIT
"""Everything that a boot needs, brought up to date."""

from dataclasses import dataclass
from pathlib import Path

from tools import host_packages
from tools.paths import require_plain_paths
from vboard.boards import DEFAULT_BITSTREAM, BoardModel
from vboard.project import driver, rtl, system, userspace
from vboard.recipes import linux, qemu


@dataclass(frozen=True)
class Image:
    board: BoardModel
    qemu: Path
    kernel: linux.Kernel
    device_tree: Path
    model: Path
    archives: tuple[Path, ...]  # The initramfs, in parts. A later file replaces an earlier one.


def build(
    board: BoardModel,
    kernel_version: str,
    *,
    traced: bool = False,
    bitstream: str = DEFAULT_BITSTREAM,
) -> Image:
    require_plain_paths()
    host_packages.ensure_for_board(board.architecture)
    emulator = qemu.binary()
    kernel = linux.kernel(kernel_version, board.architecture)
    return Image(
        board=board,
        qemu=emulator,
        kernel=kernel,
        device_tree=system.device_tree(board),
        model=rtl.model(board, traced=traced, bitstream=bitstream),
        archives=(system.archive(board), driver.archive(board, kernel), userspace.archive(board)),
    )
