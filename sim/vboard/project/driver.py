# SPDX-License-Identifier: MIT
"""The kernel modules."""

import shutil
from pathlib import Path

from tools.paths import BUILD, REPO
from tools.steps import Step, cached, refreshed, timestamps
from vboard.boards import BoardModel
from vboard.cpio import Archive
from vboard.recipes.linux import Kernel

SOURCE = REPO / "driver"


def module_sources(folder: Path) -> list[Path]:
    return sorted(
        path for path in folder.rglob("*") if path.name == "Kbuild" or path.suffix in (".c", ".h")
    )


def mirror(source: Path, objects: Path) -> None:
    """Link the sources into `objects`, as Kbuild writes beside the files that it compiles."""
    for stale in [path for path in objects.rglob("*") if path.is_symlink()]:
        stale.unlink()
    for file in module_sources(source):
        link = objects / file.relative_to(source)
        link.parent.mkdir(parents=True, exist_ok=True)
        link.symlink_to(file)


def _compile(step: Step, kernel: Kernel, source: Path) -> list[Path]:
    objects = step.folder / "objects"
    mirror(source, objects)
    step.run(*kernel.make, f"M={objects}", "modules")
    listed = (objects / "modules.order").read_text().splitlines()
    return [(objects / name).with_suffix(".ko") for name in listed]


def extra_modules(kernel: Kernel, source: Path) -> Path:
    """A folder with the modules of another Kbuild file, such as a test's, ready for insmod."""

    def build(step: Step) -> None:
        for module in _compile(step, kernel, source):
            with step.publishing(module.name) as draft:
                shutil.copy(module, draft)

    name = "-".join(source.relative_to(REPO).parts)
    inputs = timestamps(module_sources(source))
    return refreshed(name, BUILD / "modules" / kernel.objects.name / name, inputs, build)


def archive(board: BoardModel, kernel: Kernel, source: Path = REPO) -> Path:
    """Our modules and the kernel's, ready for modprobe."""

    def build(step: Step) -> None:
        modules = [*_compile(step, kernel, source / "driver"), *kernel.modules]
        staged = step.folder / "lib/modules" / kernel.release
        shutil.rmtree(staged, ignore_errors=True)
        staged.mkdir(parents=True)
        for file in (*modules, *kernel.objects.glob("modules.builtin*")):
            shutil.copy(file, staged)
        (staged / "modules.order").touch()
        step.run("depmod", "--basedir", step.folder, kernel.release)
        files = Archive()
        files.add_tree(f"/usr/lib/modules/{kernel.release}", staged)
        with step.publishing("modules.cpio") as draft:
            files.write(draft)

    if source != REPO:
        return cached(f"driver-{board.name}", [source, kernel.objects], build) / "modules.cpio"
    folder = BUILD / board.name / f"driver-{kernel.release}"
    inputs = timestamps(module_sources(SOURCE))
    return refreshed("driver", folder, inputs, build, setup=kernel.objects) / "modules.cpio"
