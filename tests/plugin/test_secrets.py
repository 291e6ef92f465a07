# SPDX-License-Identifier: MIT
"""Secrets steer no branch in the predictors."""

import subprocess
from pathlib import Path

from tools.paths import REPO

HERE = Path(__file__).parent


def test_no_branch_or_address_in_the_predictors_depends_on_an_input(tmp_path):
    program = tmp_path / "secret_inputs"
    sources = [*(REPO / "liboqs-plugin/predict").glob("*.c"), HERE / "secret_inputs.c"]
    sources += [REPO / f"lib/sponge/{name}.c" for name in ("dispatch", "keccak", "sponge")]
    sources += [REPO / "lib/channel/policy.c"]
    folders = [
        f"-I{REPO / name}"
        for name in ("lib/include", "lib", "liboqs-plugin/predict", "driver/uapi")
    ]
    flags = ["-O3", "-D_GNU_SOURCE", "-DSHA3PL_UNDER_VALGRIND"]
    subprocess.run(["gcc", *flags, *folders, "-o", program, *sources], check=True)

    def under_valgrind(*arguments):
        command = ["valgrind", "--quiet", "--error-exitcode=9", program, *arguments]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    clean = under_valgrind()
    assert (clean.returncode, clean.stderr) == (0, "")
    # With every guess used: two trips for the KEM, five for ML-DSA and three for FrodoKEM.
    assert clean.stdout == "10\n"
    assert under_valgrind("leak").returncode == 9
