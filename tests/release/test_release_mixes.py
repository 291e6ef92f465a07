# SPDX-License-Identifier: MIT
"""A board with some parts from the release and the rest from the checkout hashes in hardware."""

import hashlib
import json
import random
import re
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.release import released
from tests.support import load, uapi
from tests.support.altered_board import altered
from tests.support.batched import Outcome, run_batched
from tests.support.callbacks import PRELOAD
from tests.support.fips202 import FUNCTIONS, SHA3_256
from tools.paths import REPO
from vboard.board import Board
from vboard.cpio import Archive
from vboard.project import driver, rtl, system, userspace

# The parts that come from the release. The programs include the plugin and the provider.
MIXES = [
    pytest.param({"programs", "library"}, id="old userspace"),
    pytest.param({"programs"}, id="old programs"),
    pytest.param({"rtl"}, id="old RTL", marks=pytest.mark.stress),
    pytest.param({"programs", "library", "driver"}, id="new RTL", marks=pytest.mark.stress),
    pytest.param({"driver"}, id="old driver", marks=pytest.mark.stress),
]
WAYS = {"library", "fork", "ahash", "shash", "xof", "device", "socket", "tickets", "file", "area"}
# The large one goes to the driver as a file job.
FILES = {"empty": b"", "small": b"abc" * 999, "large": random.Random(1).randbytes(100_003)}
# The fewest permutations that FIPS 203 allows ML-KEM-768's three operations.
EXCHANGE_PERMUTATIONS = 43 + 44 + 44


class Mix(NamedTuple):
    board: Board
    files: dict[str, Path]  # Where on the host some of the board's files should have come from.


@pytest.fixture(scope="module", params=MIXES)
def mix(request, board, tmp_path_factory):
    def version(part):
        return released.source() if part in request.param else REPO

    kernel = board.image.kernel
    modules = driver.archive(board.model, kernel, version("driver"))
    library = (released.installed(board, version("library")) / "lib/libsha3pl.so.0").resolve()
    programs = released.installed(board, version("programs"))
    overlay, overlay_file = Archive(), tmp_path_factory.mktemp("mix") / "library.cpio"
    overlay.add_file(f"/usr/lib/{library.name}", library)
    overlay.add_link("/usr/lib/libsha3pl.so.0", library.name)
    overlay.write(overlay_file)
    archives = (
        system.archive(board.model),
        modules,
        userspace.archive(board.model, version("programs")),
        overlay_file,
    )
    module = f"lib/modules/{kernel.release}/sha3pl.ko"
    files = {
        "/usr/bin/sha3sum": programs / "bin/sha3sum",
        "/usr/lib/libsha3pl-oqs.so": programs / "lib/libsha3pl-oqs.so",
        "/usr/lib/libsha3pl.so.0": library,
        f"/{module}": modules.parent / module,
    }
    model = rtl.model(board.model, version("rtl"), traced=False)
    return Mix(altered(board, archives=archives, model=model), files)


def test_the_board_has_the_parts_that_were_asked_for(mix):
    printed = mix.board.run(["md5sum", *mix.files]).stdout.decode().split()[::2]

    assert printed == [hashlib.md5(file.read_bytes()).hexdigest() for file in mix.files.values()]


def test_every_way_into_the_driver_is_right_and_all_in_hardware(mix):
    result = mix.board.sh(load.start("processes=2 threads=2 requests=40") + load.FINISH)
    report = load.Report(result.stdout)

    assert {way for way, tally in report.ways.items() if tally.results} >= WAYS
    assert (report.trouble, report.total.refusals) == ([0, 0, 0], 0)
    assert result.stats.permutations == report.total.permutations


def test_sha3sum_is_right_and_all_in_hardware_on_each_route(mix):
    # Once the module is removed, the batch call goes through /dev/sha3pl.
    routes = [("true", "kcapi"), ("true", "batch"), (uapi.REMOVE_XOF, "batch")]
    script, expected, permutations = [], "", 0
    for preparation, route in routes:
        script.append(preparation)
        for function in FUNCTIONS:
            size = function.digest_size or 32
            options = f"--route {route} --require-hardware -a {function.name} -l {8 * size}"
            script.append(f"sha3sum {options} {' '.join(FILES)}")
            for name, data in FILES.items():
                expected += f"{function.digest(data, size).hex()}  {name}\n"
                permutations += function.permutations(len(data), size)

    outcomes, stats = run_batched(mix.board, [" && ".join(script)], FILES)

    assert outcomes == [Outcome(0, expected.encode(), "")]
    assert stats.permutations == permutations


def test_the_plugin_and_the_provider_are_right_and_in_hardware_on_each_route(mix, liboqs_source):
    known = json.loads((liboqs_source / "tests/KATs/kem/kats.json").read_text())
    provider = "-provider sha3pl -propquery provider=sha3pl"
    # Each command, the digest that it prints, and the least that the accelerator must do.
    cases = [
        (
            f"{PRELOAD} /usr/libexec/liboqs/kat_kem ML-KEM-768 | sha256sum",
            known["ML-KEM-768"]["single"],
            EXCHANGE_PERMUTATIONS,
        ),
        (
            f"openssl dgst {provider} -sha3-256 -r large",
            hashlib.sha3_256(FILES["large"]).hexdigest(),
            SHA3_256.permutations(len(FILES["large"]), 32),
        ),
    ]
    commands = [f"SHA3PL_VERBOSE=1 SHA3PL_OFFLOAD=always {command}" for command, _, _ in cases]
    commands += [f"{uapi.REMOVE_XOF} && {commands[0]}", commands[1]]

    outcomes, stats = run_batched(mix.board, commands, FILES)

    total = 0
    routes = ["af_alg", "af_alg", "device", "device"]
    for outcome, route, (_, digest, least) in zip(outcomes, routes, 2 * cases, strict=True):
        assert (outcome.status, outcome.stdout.decode().split()[0]) == (0, digest)
        [count] = re.findall(rf"route {route} .* (\d+) permutations in hardware", outcome.stderr)
        assert int(count) >= least
        total += int(count)
    assert stats.permutations == total


def test_the_plugin_hashes_as_before_if_any_part_is_too_old_for_the_engine(mix, liboqs_source):
    known = json.loads((liboqs_source / "tests/KATs/kem/kats.json").read_text())
    kat = "LD_PRELOAD=libsha3pl-oqs.so /usr/libexec/liboqs/kat_kem ML-KEM-768 | sha256sum"

    result = mix.board.sh(kat)

    assert (result.stdout.decode().split()[0], result.stderr) == (
        known["ML-KEM-768"]["single"],
        b"",
    )
    assert (result.stats.pq_jobs, result.stats.permutations > 100) == (0, True)
