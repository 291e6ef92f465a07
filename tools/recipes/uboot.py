# SPDX-License-Identifier: MIT
"""U-Boot's source, and its sandbox: a host program in which the tests run the boot script."""

from pathlib import Path

from tools import host_packages
from tools.paths import TOOLS
from tools.recipes import debian
from tools.steps import JOBS, Step, cached, contents

STAND_INS = TOOLS / "recipes/uboot-sandbox/stand_ins.c"

_REVISION = 1
_SUITE, _SERIES = "trixie", "2025"
_CONFIG = TOOLS / "recipes/uboot-sandbox/sandbox.config"
# Only binman, which we do not run, needs pylibfdt.
_VARIABLES = ("NO_SDL=1", "DTC=dtc", "CONFIG_PYLIBFDT=", "KCFLAGS=-g0")


def unmodified_source() -> Path:
    def unpack(step: Step) -> None:
        debian.unpack_upstream_source(step, _SUITE, "u-boot", _SERIES, step.folder / "u-boot")

    return cached("u-boot-unmodified", [_SUITE, _SERIES], unpack) / "u-boot"


def source() -> Path:
    def unpack(step: Step) -> None:
        tree = step.folder / "u-boot"
        debian.unpack_upstream_source(step, _SUITE, "u-boot", _SERIES, tree)
        # Each build folder has its own copy of the stand-ins.
        with (tree / "board/sandbox/Makefile").open("a") as rules:
            rules.write("obj-y += stand_ins.o\n")
        # The sandbox needs none of the host tools, and they need OpenSSL.
        (tree / "tools/Makefile").write_text("")

    return cached("u-boot-source", [_SUITE, _SERIES], unpack) / "u-boot"


def sandbox() -> Path:
    """The program. Its folder is U-Boot's build folder."""
    host_packages.ensure_all()
    tree = source()

    def build(step: Step) -> None:
        copy = step.folder / "board/sandbox" / STAND_INS.name
        copy.parent.mkdir(parents=True)
        copy.write_bytes(STAND_INS.read_bytes())
        make = ("make", f"--jobs={JOBS}", f"--directory={tree}", f"O={step.folder}", *_VARIABLES)
        step.run(*make, f"KCONFIG_ALLCONFIG={_CONFIG}", "allnoconfig")
        step.run(*make, "u-boot")

    inputs = [_REVISION, tree, _VARIABLES, contents([_CONFIG, STAND_INS])]
    return cached("u-boot-sandbox", inputs, build) / "u-boot"


def compiler_flags() -> list[str]:
    """For a linter that reads the stand-ins."""
    tree, generated = source(), sandbox().parent
    folders = (generated / "include", tree / "include", tree / "arch/sandbox/include")
    return [
        "-D__KERNEL__", "-D__UBOOT__", "-D__SANDBOX__",
        *(f"-isystem{folder}" for folder in folders),
        f"-include{tree / 'include/linux/kconfig.h'}",
    ]  # fmt: skip
