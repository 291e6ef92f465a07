# SPDX-License-Identifier: MIT
"""A kernel and a root file system that were built elsewhere: Buildroot's output/images.

The image's own init brings the system up. Our init joins it as its last start-up script, only to
run the command.
"""

from dataclasses import dataclass
from pathlib import Path

from tools import host_packages
from tools.boards import ARM64
from tools.messages import ToolError
from tools.paths import BUILD, require_plain_paths
from tools.steps import Step, contents, refreshed
from vboard import image
from vboard.boards import DEFAULT_BITSTREAM, BoardModel
from vboard.cpio import Archive
from vboard.project import rtl, system
from vboard.recipes import linux, qemu

_KERNEL, _ROOT = "Image", "rootfs.cpio"
_LAST_SCRIPT = "/etc/init.d/S99zz-vboard"
_ARM64_MAGIC, _ARM64_MAGIC_OFFSET = b"ARM\x64", 0x38
_CPIO_MAGIC = b"070701"


@dataclass(frozen=True)
class _BuiltKernel(linux.Kernel):
    """A kernel of which we have only the image."""

    @property
    def image(self) -> Path:
        return self.objects / _KERNEL


def load(
    board: BoardModel, folder: Path, *, traced: bool = False, bitstream: str = DEFAULT_BITSTREAM
) -> image.Image:
    """The board, with the software in `folder`. None of our own kernel or userspace is built."""
    folder = folder.absolute()
    _check(board, folder)
    require_plain_paths()
    host_packages.ensure_for_board(board.architecture)
    return image.Image(
        board=board,
        qemu=qemu.binary(),
        kernel=_BuiltKernel(board.architecture, source=folder, objects=folder),
        device_tree=system.device_tree(board),
        model=rtl.model(board, traced=traced, bitstream=bitstream),
        archives=(folder / _ROOT, _last_script(board)),
    )


def _check(board: BoardModel, folder: Path) -> None:
    """Most of these faults would otherwise be a boot that prints nothing and never ends."""
    if board.architecture != ARM64:
        raise ToolError(f"--images needs a 64-bit board, not {board.name}")
    kernel, root = folder / _KERNEL, folder / _ROOT
    if missing := [file.name for file in (kernel, root) if not file.is_file()]:
        raise ToolError(
            f"{folder} has no {' and no '.join(missing)}: build sha3pl_vboard_defconfig, "
            "and name Buildroot's output/images (docs/use/buildroot.md)"
        )
    if not kernel.read_bytes().startswith(_ARM64_MAGIC, _ARM64_MAGIC_OFFSET):
        raise ToolError(f"{kernel} is not an uncompressed arm64 kernel")
    files = root.read_bytes()
    if not files.startswith(_CPIO_MAGIC):
        raise ToolError(f"{root} is not an uncompressed cpio archive")
    if b"etc/init.d/rcS\0" not in files:
        raise ToolError(f"{root} has no /etc/init.d/rcS, so it would never run the command")


def _last_script(board: BoardModel) -> Path:
    sources = sorted(system.GUEST.glob("*.[ch]"))

    def build(step: Step) -> None:
        program = step.folder / "init"
        # Static, because the image's C library may be any.
        compiler = (f"{board.architecture.triplet}-gcc", *system.GUEST_FLAGS, "-static")
        step.run(*compiler, "-o", program, *(file for file in sources if file.suffix == ".c"))
        files = Archive()
        files.add_file(_LAST_SCRIPT, program)
        with step.publishing("script.cpio") as draft:
            files.write(draft)

    folder = BUILD / board.name / "last-script"
    inputs = contents([*sources, Path(__file__)])
    return refreshed("init for --images", folder, inputs, build) / "script.cpio"
