# SPDX-License-Identifier: MIT
"""Linux's own checks, on the driver and on test modules."""

from collections.abc import Iterator
from pathlib import Path

from tools.lint import files
from tools.lint.jobs import Job
from tools.paths import BUILD, REPO
from vboard.boards import BOARDS, DEFAULT_BOARD, DEFAULT_KERNEL
from vboard.project import driver
from vboard.recipes import linux

_CHECKPATCH_EXCEPTIONS = {
    # AF_ALG writes to a type's proto_ops, so they cannot be const.
    "algif_xof.c": ("--ignore", "CONST_STRUCT"),
    # Each row of the table becomes a declaration, or an element of an array.
    "kinds.h": ("--ignore", "TRAILING_SEMICOLON,MACRO_ARG_UNUSED"),
    "kinds.c": ("--ignore", "COMPLEX_MACRO,BRACKET_SPACE"),
    # An out-of-tree module is built for more than one version.
    "compat.h": ("--ignore", "LINUX_VERSION_CODE,MACRO_ARG_UNUSED"),
    "gated_overlay.c": ("--ignore", "LINUX_VERSION_CODE"),
}


def checkpatch() -> Iterator[Job]:
    script = linux.source(DEFAULT_KERNEL) / "scripts/checkpatch.pl"
    for path in files.kernel_c():
        ignored = _CHECKPATCH_EXCEPTIONS.get(path.name, ())
        yield [script, "--strict", "--no-tree", "--terse", "--show-types", *ignored, "--file", path]


def strict_build(kernel: linux.Kernel, folder: Path, *options: str) -> Job:
    """Compiles a folder's modules with W=1, and fails at a warning."""
    objects = BUILD / "lint" / kernel.objects.name / folder.relative_to(REPO)
    driver.mirror(folder, objects)
    strict = ("--silent", "--keep-going", "W=1", "KCFLAGS=-Werror", *options)
    return [*kernel.make, f"M={objects}", *strict, "modules"]


def sparse() -> Iterator[Job]:
    kernel = linux.kernel(DEFAULT_KERNEL, BOARDS[DEFAULT_BOARD].architecture)
    for folder in files.module_folders():
        yield strict_build(kernel, folder, "C=1", "CF=-Wsparse-error")
