# SPDX-License-Identifier: MIT
"""AWS-LC as a library to preload. It comes by the shared folder, as few boots need it."""

import shutil
from pathlib import Path

from tools.boards import ARM64
from tools.paths import REPO
from tools.recipes import aws_lc, sdk
from tools.steps import Step, cached, contents

AWS_LC = "libbench-aws-lc.so"
_SOURCE = REPO / "bench/peers/aws_lc.c"


def copy_aws_lc(folder: Path) -> None:
    archive, sysroot = aws_lc.archive(ARM64), sdk.sdk(ARM64)

    def build(step: Step) -> None:
        step.run(
            f"{ARM64.triplet}-gcc", "-O2", "-Wall", "-shared", "-fPIC", f"--sysroot={sysroot}",
            *aws_lc.compiler_flags(), "-o", AWS_LC, _SOURCE, archive, "-Wl,--exclude-libs,ALL",
        )  # fmt: skip

    shutil.copy(
        cached("bench-aws-lc", [archive, sysroot, contents([_SOURCE])], build) / AWS_LC, folder
    )
