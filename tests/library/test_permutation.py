# SPDX-License-Identifier: MIT
"""The permutation for AArch64, beside the portable one and NIST's definition of SHAKE."""

import subprocess

import pytest

from tests.support.fips202 import SHAKE128
from tests.support.library import NEVER, library
from tools.paths import REPO

SOURCES = [REPO / "lib/sponge/keccak.c", REPO / "lib/sponge/keccak_aarch64.c"]
GCC = "aarch64-linux-gnu-gcc"
BUILDS = {
    "portable": [GCC, "-O3", "-DSHA3PL_PORTABLE_KECCAK"],
    "debug": [GCC, "-Og"],
    "clang": ["clang", "--target=aarch64-linux-gnu", "-O2"],
}


def test_every_build_of_the_permutation_agrees_with_the_librarys(ultra96, tmp_path):
    script, results, count = library(NEVER), [], 40
    _, data = script.large_buffer(200 * count)
    # The first is SHAKE128's padded block for an empty message.
    states = b"\x1f" + bytes(166) + b"\x80" + bytes(32) + b"\xff" * 200 + data[400:]
    for name, compiler in BUILDS.items():
        command = [*compiler, "-shared", "-fPIC", "-o", tmp_path / name, *SOURCES]
        subprocess.run(command, check=True)
        permute = script.call("dlsym", script.call("dlopen", f"./{name}", 2), "sha3pl_keccak")
        address = script.buffer(states)
        for index in range(count):
            script.call(permute, address + 200 * index)
        results.append(script.read(address, len(states)))
    script.call("sha3pl_permute", address := script.buffer(states), count, returns=0)
    ours = script.read(address, len(states))

    script.run(ultra96, cwd=tmp_path)

    assert ours.data.startswith(SHAKE128.digest(b"", SHAKE128.rate))
    assert [result.data == ours.data for result in results] == [True] * len(BUILDS)


@pytest.mark.parametrize("level", ["-O2", "-O3"])
def test_the_aarch64_permutation_has_no_branch_and_keeps_its_lanes_in_registers(level):
    text = subprocess.check_output([GCC, level, "-S", "-o-", SOURCES[1]], text=True)
    names = [line.split()[0] for line in text.splitlines() if line[:1] == "\t" and line[1] != "."]
    assert set(names) <= {"eor", "bic", "ror", "mov", "ldr", "ldp", "str", "stp", "ret"}
    # Beside the rounds, it loads, rotates and stores 25 lanes, and saves a dozen registers.
    assert 24 * 102 < len(names) <= 24 * 102 + 75
