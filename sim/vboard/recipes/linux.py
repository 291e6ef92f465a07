# SPDX-License-Identifier: MIT
"""The board's kernel."""

import shutil
import struct
import zlib
from dataclasses import dataclass
from pathlib import Path

from tools.boards import Architecture
from tools.messages import ToolError
from tools.paths import SIM, significant_lines
from tools.recipes import debian
from tools.steps import JOBS, Step, cached

_REVISION = 1
_SUITES = {"6.1": "bookworm", "6.12": "bookworm", "7.3": "trixie-backports"}
# The kernel mixes these into its random numbers, which must repeat for board time to.
_FIXED_IDENTITY = {
    "KBUILD_BUILD_TIMESTAMP": "1970-01-01",
    "KBUILD_BUILD_USER": "vboard",
    "KBUILD_BUILD_HOST": "vboard",
}


@dataclass(frozen=True)
class Kernel:
    architecture: Architecture
    source: Path
    objects: Path

    @property
    def image(self) -> Path:
        """What QEMU boots. It is not compressed, which would slow every boot."""
        image = self.objects / "arch" / self.architecture.linux / "boot/Image"
        return _as_uimage(image) if self.architecture.linux == "arm" else image

    @property
    def release(self) -> str:
        return (self.objects / "include/config/kernel.release").read_text().strip()

    @property
    def modules(self) -> list[Path]:
        listed = (self.objects / "modules.order").read_text().split()
        return [(self.objects / name).with_suffix(".ko") for name in listed]

    @property
    def make(self) -> list[str]:
        return [
            "make",
            f"--jobs={JOBS}",
            f"--directory={self.source}",
            f"O={self.objects}",
            f"ARCH={self.architecture.linux}",
            f"CROSS_COMPILE={self.architecture.triplet}-",
        ]


def source(version: str) -> Path:
    package = f"linux-source-{version}"

    def unpack(step: Step) -> None:
        unpacked = step.folder / "package"
        debian.unpack_packages(step, "amd64", [package], unpacked, _SUITES[version])
        debian.unpack_tar(step, unpacked / f"usr/src/{package}.tar.xz", step.folder / "linux")
        shutil.rmtree(unpacked)

    return cached(package, package, unpack) / "linux"


def kernel(name: str, architecture: Architecture) -> Kernel:
    """`name` is a version, or a version and a flavour, as in 6.12-debug."""
    version, *flavour = name.split("-")
    tree = source(version)
    options = _options(["common", architecture.linux, version, *flavour])

    def build(step: Step) -> None:
        make = Kernel(architecture, tree, step.folder).make
        wanted = step.folder / "wanted.config"
        wanted.write_text("".join(f"{option}\n" for option in options))
        step.run(*make, f"KCONFIG_ALLCONFIG={wanted}", "allnoconfig")
        _check_options(options, step.folder / ".config")
        step.run(*make, "Image", "modules", env=_FIXED_IDENTITY)

    inputs = [_REVISION, tree, sorted(options)]
    # Kbuild records a command only once it has succeeded, so it redoes any half-written file.
    objects = cached(f"linux-{name}-{architecture.name}", inputs, build, resumes=True)
    return Kernel(architecture, tree, objects)


def _options(fragments: list[str]) -> list[str]:
    """A later fragment overrides an earlier one."""
    files = (SIM / "linux" / f"{name}.config" for name in fragments)
    lines = (line for file in files for line in significant_lines(file))
    return list({line.partition("=")[0]: line for line in lines}.values())


def _as_uimage(image: Path) -> Path:
    """QEMU would load a bare 32-bit image where it cannot run. U-Boot's header names the place."""
    magic, address = 0x2705_1956, 0x8000
    linux_arm_kernel_uncompressed = (5, 2, 2, 0)

    def wrap(step: Step) -> None:
        code = image.read_bytes()
        fields = (0, len(code), address, address, zlib.crc32(code), *linux_arm_kernel_uncompressed)

        def header(checksum: int) -> bytes:
            return struct.pack(">7I4B32s", magic, checksum, *fields, b"Linux")

        (step.folder / "uImage").write_bytes(header(zlib.crc32(header(0))) + code)

    return cached("linux-uimage", [_REVISION, image], wrap) / "uImage"


def _check_options(options: list[str], config: Path) -> None:
    values = dict(line.split("=", 1) for line in significant_lines(config))
    wanted = (option.split("=", 1) for option in options)
    if dropped := [f"{name}={value}" for name, value in wanted if values.get(name, "n") != value]:
        raise ToolError(f"Kconfig did not accept {', '.join(dropped)}")
