# SPDX-License-Identifier: MIT
"""The jobs of docs/use/real-jobs.md, by that page's own commands."""

import os
import random
import re
import subprocess

import pytest

from tests.support import later_openssl, manual
from tests.support.fips202 import SHA3_256, SHAKE256
from tools.recipes import openssl
from vboard.recipes import verity

FORMAT, READ, SIGN, VERIFY, SIGN_ML_DSA, VERIFY_ML_DSA = manual.blocks("real-jobs.md", "sh")
[_ON_THE_VIRTUAL_BOARD] = manual.blocks("real-jobs.md", "console")
PREPARE = "\n".join(re.findall(r"^# (.*)", _ON_THE_VIRTUAL_BOARD, re.MULTILINE))
VERIFY_WITH_LIBOQS = "sha3pl-bench-firmware verify public.key firmware.bin firmware.sig"
BLOCK, BLOCKS, SALT = 4096, 128, 32
PUBLIC_KEY_SIZE = 1952


def on_host(script, folder, *paths):
    environment = {"PATH": ":".join(map(str, [*paths, "/usr/sbin", os.defpath]))}
    subprocess.run(["sh", "-ec", script], cwd=folder, env=environment, check=True)


def change_byte(name, offset):
    """To 0, which the test's images never hold."""
    return f"dd if=/dev/zero of={name} bs=1 count=1 seek={offset} conv=notrunc status=none"


def image_of(size):
    return random.Random(size).randbytes(size).replace(b"\0", b"\1")


@pytest.mark.parametrize(
    "board", ["ultra96", pytest.param("zedboard", marks=pytest.mark.stress)], indirect=True
)
def test_dm_verity_reads_a_good_image_through_the_accelerator_and_rejects_a_changed_block(
    board, tmp_path
):
    (tmp_path / "image").write_bytes(image_of(BLOCKS * BLOCK))
    on_host(FORMAT, tmp_path)
    verity.copy_tools(board.model.architecture, tmp_path)
    opening, _, status, closing = READ.splitlines()
    script = f"""
        {PREPARE}
        {READ}
        {change_byte("image", 100 * BLOCK + 7)}
        {opening}
        for block in 99 100 101; do
            dd if=/dev/mapper/verified bs={BLOCK} skip=$block count=1 iflag=direct | wc -c
        done
        {status}
        {closing}
    """

    result = board.sh(script, cwd=tmp_path)

    words = result.stdout.decode().split()
    assert words == ["status:", "verified", "4096", "0", "4096", "status:", "corrupted"]
    assert b"Input/output error" in result.stderr
    assert "data block 100 is corrupted" in result.kernel_log
    assert result.stats.permutations >= BLOCKS * SHA3_256.permutations(SALT + BLOCK, 32)


def verify_until_a_byte_changes(board, folder, commands, size, prepare=""):
    """Returns the permutations of one command."""
    setting, *checks = commands.replace("\\\n", "").splitlines()
    refusals = [f"if {check} >/dev/null 2>&1; then exit 1; fi" for check in checks]
    script = [prepare, setting, *checks, change_byte("firmware.bin", size - 1), *refusals]
    result = board.sh("\n".join(script), cwd=folder)
    assert (result.stdout + result.stderr).lower().count(b"successful") == len(checks)
    return result.stats.permutations / (2 * len(checks))


def test_the_manuals_openssl_commands_verify_an_image_on_the_accelerator(ultra96, tmp_path):
    size = 1 << 19
    (tmp_path / "firmware.bin").write_bytes(image_of(size))
    on_host(SIGN, tmp_path)
    permutations = verify_until_a_byte_changes(ultra96, tmp_path, VERIFY, size)
    assert abs(permutations - size // SHA3_256.rate) < 10


@pytest.mark.parametrize(
    ("scheme", "key_size", "jobs"),
    [("ML-DSA-65", PUBLIC_KEY_SIZE, 1), ("SLH-DSA-SHAKE-128s", 32, 8)],
)
def test_the_manuals_post_quantum_commands_and_the_example_verify_an_image_in_the_engine(
    ultra96, tmp_path, scheme, key_size, jobs
):
    size = 1 << 19
    (tmp_path / "firmware.bin").write_bytes(image_of(size))
    raw_key = f"openssl pkey -in key.pem -pubout -outform DER | tail -c {key_size} >public.key"
    on_host(
        SIGN_ML_DSA.replace("ML-DSA-65", scheme) + raw_key, tmp_path, openssl.for_host() / "bin"
    )
    # The benchmark's program is the example, built as it is.
    example = f"sha3pl-bench-stream {scheme} public.key firmware.sig firmware.bin"
    setting, check = VERIFY_ML_DSA.splitlines()
    script = f"""
        {later_openssl.ON_THE_PATH}
        {setting}; {check}; {example}
        {change_byte("firmware.bin", size - 1)}
        {check} || echo $?; {example} || echo $?
    """

    result = ultra96.sh(script, cwd=tmp_path)

    assert result.stdout.decode().splitlines() == [
        *("Signature Verified Successfully", "firmware.bin: OK"),
        *("Signature Verification Failure", "1", "1"),
    ]
    assert result.stats.pq_jobs == 4 * jobs
    assert result.stats.permutations > 4 * (size // SHAKE256.rate)


def test_liboqs_signs_and_verifies_an_image_on_the_accelerator(ultra96, tmp_path):
    size = 1 << 16
    (tmp_path / "firmware.bin").write_bytes(image_of(size))
    script = f"""
        export LD_PRELOAD=libsha3pl-oqs.so
        sha3pl-bench-firmware keygen public.key secret.key
        sha3pl-bench-firmware sign secret.key firmware.bin firmware.sig
        {VERIFY_WITH_LIBOQS}
    """

    result = ultra96.sh(script, cwd=tmp_path)

    assert result.stdout == b"firmware.bin: OK\n"
    assert result.stats.permutations > 2 * SHAKE256.permutations(size, 64)


@pytest.mark.parametrize(
    ("board", "size"),
    [
        ("ultra96", 1 << 20),
        pytest.param("ultra96", 64 << 20, marks=pytest.mark.stress),
        pytest.param("zedboard", 1 << 20, marks=pytest.mark.stress),
    ],
    indirect=["board"],
)
def test_an_image_that_openssl_signed_verifies_in_one_pass_until_a_byte_changes(
    board, size, tmp_path
):
    (tmp_path / "firmware.bin").write_bytes(image_of(size))
    signing = f"""
        {SIGN_ML_DSA}
        openssl pkey -in key.pem -pubout -outform DER | tail -c {PUBLIC_KEY_SIZE} >public.key
    """
    on_host(signing, tmp_path, openssl.for_host() / "bin")
    script = f"""
        export LD_PRELOAD=libsha3pl-oqs.so
        {VERIFY_WITH_LIBOQS}
        {change_byte("firmware.bin", size - 1)}
        {VERIFY_WITH_LIBOQS}
    """

    result = board.sh(script, cwd=tmp_path, check=False)

    assert (result.returncode, result.stdout) == (1, b"firmware.bin: OK\n")
    assert result.stderr.endswith(b"firmware.bin: the signature does not match\n")
    assert result.stats.pq_jobs == 2
    # The rest is the key's hash and the matrix.
    assert 0 <= result.stats.permutations / 2 - size // SHAKE256.rate < 300
