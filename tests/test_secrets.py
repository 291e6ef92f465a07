# SPDX-License-Identifier: MIT
"""Secrets steer no branch in the predictors, and stay nowhere in the driver."""

import re
import subprocess
from pathlib import Path

import pytest

from tests import uapi
from tests.fips202 import SHA3_256, SHAKE256
from tests.puppet import Script
from vboard.paths import REPO
from vboard.project import driver

HERE = Path(__file__).parent


def test_no_branch_or_address_in_the_predictors_depends_on_an_input(tmp_path):
    program = tmp_path / "secret_inputs"
    sources = [*(REPO / "lib/predict").glob("*.c"), HERE / "secret_inputs.c"]
    sources += [REPO / f"lib/src/{name}.c" for name in ("dispatch", "keccak", "policy", "sponge")]
    folders = [
        f"-I{REPO / name}" for name in ("lib/include", "lib/src", "lib/predict", "driver/uapi")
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


@pytest.mark.parametrize("append", [[], ["swiotlb=1024,force"]], ids=["direct", "bounce buffers"])
def test_a_finished_hash_leaves_neither_input_nor_output_in_kernel_memory(ultra96, append):
    script, secrets = Script(), []
    script.open_library("libsha3pl.so")
    script.call("sha3pl_set_offload", 2, returns=0)
    shake256 = 6

    def make_secret(name):
        """Made on the board, so that it never passes through the script's pipe."""
        address, secret = script.reserve(200), SHAKE256.digest(name, 200)
        script.call("sha3pl_hash", shake256, name, len(name), address, 200, returns=0)
        return address, secret

    for way in ("ahash", "shash", "xof", "batch"):
        address, secret = make_secret(way.encode())
        out = script.reserve(32 + uapi.STATE_SIZE)
        if way == "batch":
            job = uapi.job(136, 6, uapi.FINISH | uapi.SAVE, (address, 200), (out, 32), out + 32)
            fd = uapi.open_route(script, "device")
            script.call("ioctl", fd, uapi.RUN, uapi.batch(script, [job]), returns=1)
        else:
            name = "sha3-256-sha3pl" + ("-sync" if way == "shash" else "")
            fd = uapi.open_alg(script, "xof" if way == "xof" else "hash", name)
            script.call("send", fd, address, 200, 0, returns=200)
            script.call("recv", fd, out, 32, 0, returns=32)
        script.call("close", fd, returns=0)
        script.call("memset", address, 0, 200)
        script.call("memset", out, 0, 32 + uapi.STATE_SIZE)
        secrets += [secret, SHA3_256.digest(secret, 32)]
    # One that the caller keeps shows that the scan can find them.
    secrets.append(make_secret(b"kept")[1])
    inverted = ",".join(bytes(byte ^ 0xFF for byte in secret[:16]).hex() for secret in secrets)
    script.shell(f"insmod memory_scan.ko inverted={inverted}")

    folder = driver.extra_modules(ultra96.image.kernel, HERE / "kernel_caller")
    result = script.run(ultra96, cwd=folder, append=["mem=320M", *append])
    assert re.findall(r"scan: found (\d+)", result.kernel_log) == ["0"] * 8 + ["1"]
    assert result.stats.permutations == 4 * 2
