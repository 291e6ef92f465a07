# SPDX-License-Identifier: MIT
"""Debian 12's own kernel, Linux 6.1: its headers for cross-building, and a board that boots it."""

import re
import shutil
import subprocess
from pathlib import Path
from types import SimpleNamespace

from tests.support.altered_board import altered
from tools.recipes import debian
from tools.steps import Step, cached
from vboard.board import Board
from vboard.cpio import Archive

_REVISION = 1
_MODULES = ("9p", "9pnet_virtio", "algif_hash", "crypto_user", "uio", "virtio_mmio")
# The board's init expects these to be built in.
_INIT = b"""#!/usr/bin/busybox sh
for module in virtio_mmio 9pnet_virtio 9p; do busybox modprobe $module; done
busybox modprobe uio_pdrv_genirq of_id=sha3pl,vboard-link
exec /vboard-init
"""


def headers() -> Path:
    """Where /lib/modules/RELEASE/build would lead. The host's modpost suits only 64-bit targets."""

    def build(step: Step) -> None:
        with debian.downloaded(step, "arm64", ["linux-headers-arm64"]) as [latest]:
            depends = subprocess.check_output(["dpkg-deb", "--field", latest, "Depends"], text=True)
        [series] = re.findall(r"(linux-headers-6\.1\.\S+)-arm64 ", depends)
        names = [f"{series}-arm64", f"{series}-common"]
        debian.unpack_packages(step, "arm64", names, step.folder)
        debian.unpack_packages(step, "amd64", ["linux-kbuild-6.1"], step.folder)
        folder = step.folder / "usr/src" / names[0]
        makefile = folder / "Makefile"
        makefile.write_text(makefile.read_text().replace("/usr/src/", f"{folder.parent}/"))
        (step.folder / "build").symlink_to(folder)

    return cached("linux-headers-6.1-arm64", _REVISION, build) / "build"


def booting_it(board: Board, our_modules: Path, scratch: Path) -> Board:
    """The Ultra96 with Debian's kernel, and the modules that were built for that."""
    kernel = _kernel(board)
    shutil.copytree(kernel / "lib", scratch / "lib")
    [folder] = scratch.glob("lib/modules/*")
    shutil.copytree(our_modules, folder / "updates")
    subprocess.run(["/sbin/depmod", "--basedir", scratch, folder.name], check=True)
    files = Archive()
    files.add_tree("/usr/lib", scratch / "lib")
    system, _, userspace = board.image.archives
    files.add_file("/vboard-init", system.with_name("init"))
    files.add_data("/init", _INIT, executable=True)
    files.write(scratch / "modules.cpio")
    return altered(
        board,
        kernel=SimpleNamespace(image=kernel / "Image"),
        archives=(system, userspace, scratch / "modules.cpio"),
    )


def _kernel(board: Board) -> Path:
    """The image, and only the modules that the board needs."""
    build_folder = headers()
    release = build_folder.resolve().name.removeprefix("linux-headers-")

    def build(step: Step) -> None:
        root, modules = step.folder / "package", step.folder / "lib/modules" / release
        debian.unpack_packages(step, "arm64", [f"linux-image-{release}"], root)
        shutil.copy(root / f"boot/vmlinuz-{release}", step.folder / "Image")
        modules.mkdir(parents=True)
        installed = root / "lib/modules" / release
        for file in installed.glob("modules.*"):
            shutil.copy(file, modules)
        wanted = list(_MODULES)
        for name in wanted:
            [module] = installed.rglob(f"{name.replace('_', '[-_]')}.ko")
            shutil.copy(module, modules)
            needs = subprocess.check_output(["/sbin/modinfo", "-F", "depends", module], text=True)
            wanted += [other for other in re.findall(r"[\w-]+", needs) if other not in wanted]
        shutil.rmtree(root)
        # The link to the host needs this driver, which Debian leaves out.
        with step.scratch() as scratch:
            shutil.copy(board.image.kernel.source / "drivers/uio/uio_pdrv_genirq.c", scratch)
            (scratch / "Kbuild").write_text("obj-m := uio_pdrv_genirq.o\n")
            cross = ["ARCH=arm64", "CROSS_COMPILE=aarch64-linux-gnu-"]
            step.run("make", "-C", build_folder, f"M={scratch}", *cross, "modules")
            shutil.copy(scratch / "uio_pdrv_genirq.ko", modules)

    return cached("linux-image-6.1-arm64", [_REVISION, release, _MODULES], build)
