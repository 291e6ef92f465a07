# SPDX-License-Identifier: MIT
"""QEMU, with the devices of sim/qemu built in: a packaged QEMU cannot load a device."""

import shutil
from pathlib import Path

from tools.messages import ToolError
from tools.paths import SIM
from tools.recipes import debian, python
from tools.steps import JOBS, Step, cached, contents, locked

_REVISION = 1
_SUITE, _SERIES = "trixie", "10.0"
_BINARY = "qemu-system-aarch64"
_BUILD_TOOLS = ("meson==1.9.1", "pycotap==1.3.1")
_DEVICES = (
    "XLNX_ZYNQMP_ARM", "ZYNQ", "OR_IRQ", "UNIMP", "REGISTER", "SPLIT_IRQ", "VIRTIO_MMIO",
    "VIRTIO_9P",
)  # fmt: skip
_OPTIONS = (
    "--target-list=aarch64-softmmu", "--without-default-features", "--without-default-devices",
    "--with-devices-aarch64=vboard", "--enable-tcg", "--enable-pixman", "--enable-fdt=system",
    "--enable-plugins", "--enable-virtfs", "--enable-attr", "--disable-download", "--disable-docs",
    "--disable-tools", "--disable-install-blobs", "--disable-debug-info", "--disable-werror",
)  # fmt: skip

# QEMU's Zynq-7000 lacks the reset register with which Linux starts the second CPU, so give it PSCI.
_ZYNQ_MACHINE = "hw/arm/xilinx_zynq.c"
_ZYNQ_PSCI = {  # Lines, and what goes after each.
    '#include "target/arm/cpu-qom.h"\n': '#include "target/arm/cpu.h"\n',
    "    zynq_binfo.loader_start = 0;\n": "    zynq_binfo.psci_conduit = QEMU_PSCI_CONDUIT_SMC;\n",
}


def tree() -> Path:
    """QEMU's source, configured in its build/ folder, with an empty place for our devices."""
    tools = python.environment("qemu-build-tools", _BUILD_TOOLS)

    def configure(step: Step) -> None:
        source = step.folder / "qemu"
        debian.unpack_upstream_source(step, _SUITE, "qemu", _SERIES, source)
        (source / "configs/devices/aarch64-softmmu/vboard.mak").write_text(
            "".join(f"CONFIG_{device}=y\n" for device in _DEVICES)
        )
        # Debian's archive lacks the firmware images, which these machines do not use.
        (source / "pc-bios/meson.build").write_text("roms = []\n")
        (source / "hw/vboard").mkdir()
        (source / "hw/vboard/meson.build").touch()
        with (source / "hw/meson.build").open("a") as folders:
            folders.write("subdir('vboard')\n")
        step.run("./configure", f"--python={tools}/bin/python", *_OPTIONS, cwd=source)

    return cached("qemu-tree", [_REVISION, _SERIES, tools, _DEVICES, _OPTIONS], configure) / "qemu"


def binary() -> Path:
    """The emulator. All versions of our devices share one tree, so an edit recompiles only them."""
    source = tree()
    ours = [
        *sorted((SIM / "qemu").iterdir()),
        SIM / "bridge/bridge.h",
        SIM / "cache_checker/cache_checker.h",
        SIM / "guest/link_registers.h",
        SIM / "profiler/profiler.h",
    ]

    def build(step: Step) -> None:
        with locked(source.parent / "ninja.lock", step.title):
            for file in ours:
                copy = source / "hw/vboard" / file.name
                if not copy.exists() or copy.read_bytes() != file.read_bytes():
                    shutil.copyfile(file, copy)
            _give_zynq_psci(source / _ZYNQ_MACHINE)
            step.run("ninja", f"-j{JOBS}", _BINARY, cwd=source / "build")
            shutil.copy(source / "build" / _BINARY, step.folder)

    return cached("qemu", [source, contents(ours), _ZYNQ_PSCI], build) / _BINARY


def _give_zynq_psci(machine: Path) -> None:
    for line, addition in _ZYNQ_PSCI.items():
        text = machine.read_text()
        if line not in text:
            raise ToolError(f"{machine} no longer has the line {line.strip()}")
        if addition not in text:
            machine.write_text(text.replace(line, line + addition))
