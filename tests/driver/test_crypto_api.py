# SPDX-License-Identifier: MIT
"""The shash and ahash algorithms, as the kernel and its hash sockets see them."""

import hmac
import random
import re
import socket
from pathlib import Path

import pytest

from tests.support import uapi
from tests.support.fips202 import FUNCTIONS, SHA3_256, SHA3_512
from tests.support.puppet import Script
from tests.support.sockets import digest_size
from vboard.project import driver

SUFFIXES = {"ahash": "-sha3pl", "shash": "-sha3pl-sync"}


def algorithms(proc_crypto):
    entries = [
        dict(re.findall(r"^(\w+) *: (.*)$", entry, re.MULTILINE))
        for entry in proc_crypto.decode().strip().split("\n\n")
    ]
    return {entry["driver"]: entry for entry in entries}


def test_six_of_each_kind_rank_above_zynqmps_own(board):
    found = algorithms(board.run(["cat", "/proc/crypto"]).stdout)
    assert len([name for name in found if "sha3pl" in name]) == 12
    for function in FUNCTIONS:
        ahash, shash = (found[function.name + suffix] for suffix in SUFFIXES.values())
        assert (ahash["type"], ahash["async"], shash["type"]) == ("ahash", "yes", "shash")
        assert int(ahash["priority"]) > int(shash["priority"]) > 300
        for entry in (ahash, shash):
            assert (entry["name"], int(entry["digestsize"])) == (
                function.name,
                digest_size(function),
            )


def test_the_kernels_own_self_tests_pass_on_the_hardware(board):
    templates = [f"hmac({function.name}-sha3pl-sync)" for function in FUNCTIONS[:4]]
    # The tests run in the background, and hold the module until they end.
    wait_for_tests = "while grep -q larval /proc/crypto; do usleep 10000; done"
    script = [
        wait_for_tests,
        # Loaded afresh inside the run, so that the simulation's count covers the tests.
        "rmmod algif_xof; until rmmod sha3pl; do usleep 1000; done; modprobe sha3pl",
        wait_for_tests,
        *(f"echo | kcapi-dgst -c '{name}' --keyfd 3 3</proc/version >&2" for name in templates),
        "grep -q N /sys/module/cryptomgr/parameters/noextratests",
        "grep -q N /sys/module/cryptomgr/parameters/notests",
        "grep -qx 0 /sys/kernel/debug/sha3pl/fallbacks",
        "cat /proc/crypto",
    ]
    result = board.sh("\n".join(script), crypto_selftests=True)
    found = algorithms(result.stdout)
    ours = [entry for name, entry in found.items() if "sha3pl" in name]
    assert len(ours) == 12 + len(templates)
    assert {entry["selftest"] for entry in ours} == {"passed"}
    assert found["hmac(sha3-256-sha3pl-sync)"]["name"] == "hmac(sha3-256)"
    assert "extra crypto tests enabled" in result.kernel_log
    assert not re.search(r"alg: (?!No test for shake|extra crypto|self-tests)", result.kernel_log)
    assert result.stats.permutations > 20_000
    assert result.stats.interrupts > 2_000


def finish(script, fd, expected):
    out = script.output(len(expected))
    script.call("recv", fd, out, len(expected), 0, returns=len(expected))
    script.expect_output(out, expected)


@pytest.mark.parametrize("bound", [True, False], ids=["hardware", "device gone"])
@pytest.mark.parametrize("kind", SUFFIXES)
def test_hashes_interleave_and_clone_at_any_byte(board, kind, bound):
    script, rng, permutations = Script(), random.Random(1), 0
    address, data = script.large_buffer(200_000)
    hashes = [[f, uapi.open_alg(script, "hash", f.name + SUFFIXES[kind]), b""] for f in FUNCTIONS]
    for step in range(150):
        function, fd, message = one = rng.choice(hashes)
        length = rng.choice([0, 1, function.rate, rng.randrange(600), rng.randrange(9000)])
        length = 150_000 if step % 50 == 0 else length
        at = rng.randrange(5000)
        script.call("send", fd, address + at, length, socket.MSG_MORE, returns=length)
        one[2] += data[at : at + length]
        permutations += len(one[2]) // function.rate - len(message) // function.rate
        if step % 5 == 0 and one[2]:
            hashes.append([function, script.call("accept", fd, 0, 0), one[2]])
    for function, fd, message in hashes:
        finish(script, fd, function.digest(message, digest_size(function)))
    result = script.run(board, before="" if bound else uapi.UNBIND)
    assert result.stats.permutations == (permutations + len(hashes) if bound else 0)


@pytest.mark.parametrize("kind", SUFFIXES)
def test_only_updates_that_fill_a_block_cost_a_job_and_each_ends_in_an_interrupt(board, kind):
    script = Script()
    fd = uapi.open_alg(script, "hash", "sha3-256" + SUFFIXES[kind])
    for _ in range(300):
        script.call("send", fd, b"x", 1, socket.MSG_MORE, returns=1)
    finish(script, fd, SHA3_256.digest(b"x" * 300, 32))
    finish(script, fd, SHA3_256.digest(b"", 32))
    stats = script.run(board).stats
    assert (stats.permutations, stats.interrupts) == (4, 4)


def test_hmac_by_its_plain_name_uses_the_hardware(board):
    script, key, message = Script(), b"key", b"m" * 1000
    bound = script.call("socket", socket.AF_ALG, socket.SOCK_SEQPACKET, 0)
    script.call("bind", bound, uapi.alg_address("hash", "hmac(sha3-256)"), 88, returns=0)
    script.call("setsockopt", bound, socket.SOL_ALG, socket.ALG_SET_KEY, key, 3, returns=0)
    fd = script.call("accept", bound, 0, 0)
    script.call("send", fd, message, len(message), 0, returns=len(message))
    finish(script, fd, hmac.digest(key, message, "sha3_256"))
    inner, outer = (SHA3_256.permutations(136 + length, 32) for length in (len(message), 32))
    assert script.run(board).stats.permutations == inner + outer


def test_kernel_callers_in_any_context_and_on_any_memory_get_the_hardware(board):
    folder = driver.extra_modules(board.image.kernel, Path(__file__).parent / "kernel_caller")
    result = board.run(["insmod", "sha3pl_caller.ko"], cwd=folder)
    reports = re.findall(r"caller: (\S+) (\d+) (\S+) (\w+)", result.kernel_log)
    assert [how for how, *_ in reports] == ["task", "irqs-off", "softirq"] + ["ahash"] * 40
    message = bytes(range(251)) * 3000
    for _, length, error, digest in reports:
        assert (error, digest) == ("0", SHA3_512.digest(message[: int(length)], 64).hex())
    needed = sum(SHA3_512.permutations(int(length), 64) for _, length, *_ in reports)
    assert result.stats.permutations == needed
