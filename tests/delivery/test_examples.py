# SPDX-License-Identifier: MIT
"""The examples build by their README's commands, and use the accelerator."""

import hashlib
import os
import random
import re
import shutil
import subprocess

from Crypto.Hash import KMAC256, keccak

from tools.paths import REPO
from tools.recipes import liboqs
from vboard.project import userspace


def build_examples(board, folder):
    architecture = board.model.architecture
    installed, stock = userspace.archive(board.model).parent / "root", liboqs.stock(architecture)
    # A static liboqs, from the objects of the shared one.
    archiver = [f"{architecture.triplet}-ar", "qcs", folder / "liboqs.a"]
    subprocess.run([*archiver, *liboqs.stock_objects(architecture)], check=True)

    [commands] = re.findall(r"```sh\n(.*?)```", (folder / "README.md").read_text(), re.DOTALL)
    (folder / "installed").symlink_to(installed)
    (folder / "oqs-headers").symlink_to(stock / "root/usr/include")
    variables = {
        "CC": f"{architecture.triplet}-gcc -Wall -Wextra -Werror -Ioqs-headers -L.",
        "PKG_CONFIG_LIBDIR": "installed/usr/lib/pkgconfig",
        "PKG_CONFIG_SYSROOT_DIR": "installed",
    }
    subprocess.run(["sh", "-ec", commands], cwd=folder, env=os.environ | variables, check=True)


def test_every_example_builds_alone_and_runs_on_the_accelerator(ultra96, tmp_path):
    folder = shutil.copytree(REPO / "examples", tmp_path / "examples")
    build_examples(ultra96, folder)
    data, texts = random.Random(1).randbytes(300_000), [f"text{n}" for n in range(8)]
    (folder / "data").write_bytes(data)
    tag = KMAC256.new(key=data[:32], data=data, mac_len=32, custom=b"example tag")
    # Each command, its lines of output, and the least that the accelerator must do.
    cases = [
        ("digest abc", [f"{hashlib.sha3_256(b'abc').hexdigest()} af_alg"], 1),
        ("hash_file data", [hashlib.sha3_256(data).hexdigest()], len(data) // 136),
        (
            f"batch {' '.join(texts)}",
            [keccak.new(data=text.encode(), digest_bits=256).hexdigest() for text in texts],
            len(texts),
        ),
        ("kmac data < data", [tag.hexdigest()], len(data) // 136),
        ("static_liboqs", ["both sides have the same secret"], 120),
    ]
    tested_elsewhere = {"kem", "verify_image"}
    examples = {file.stem for file in folder.glob("*.c")}
    assert {case[0].split()[0] for case in cases} | tested_elsewhere == examples
    assert b"liboqs.so" not in subprocess.check_output(["readelf", "-d", folder / "static_liboqs"])

    commands = (f"SHA3PL_PQ=hashing SHA3PL_VERBOSE=1 ./{case[0]}" for case in cases)
    result = ultra96.sh("\n".join(commands), cwd=folder)
    assert result.stdout.decode().splitlines() == [line for case in cases for line in case[1]]
    counts = list(map(int, re.findall(rb"(\d+) permutations in hardware", result.stderr)))
    assert all(count >= case[2] for count, case in zip(counts, cases, strict=True)), counts
    assert result.stats.permutations == sum(counts)

    whole = ultra96.sh("./kem; ./static_liboqs; ! SHA3PL_OFFLOAD=never ./kem", cwd=folder)
    assert (whole.stdout.count(b"both sides have the same secret\n"), whole.stats.pq_jobs) == (2, 6)
    assert b"no post-quantum engine answers here" in whole.stderr
