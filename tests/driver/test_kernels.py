# SPDX-License-Identifier: MIT
"""One driver source serves Linux 6.1 without AF_ALG, 6.12, and 7.3 with AF_ALG restricted."""

import errno
import hmac
import re
import socket
import subprocess
from functools import cache
from pathlib import Path

import pytest

from tests.support import uapi
from tests.support.altered_board import AS_NOBODY
from tests.support.fips202 import FUNCTIONS, SHA3_256, SHA3_512
from tests.support.injection import FILE, USERS, Faulty
from tools.lint import kernel as kernel_lint
from tools.steps import build_environment
from vboard.board import Board
from vboard.profile.functions import UNKNOWN, Kind
from vboard.project import driver

# Each further kernel takes a fresh machine a quarter of an hour of CPU time to build.
OTHERS = [pytest.param(name, marks=pytest.mark.stress) for name in ("6.1", "7.3")]
every_kernel = pytest.mark.parametrize("kernel", ["6.12", *OTHERS])
other_kernels = pytest.mark.parametrize("kernel", OTHERS)
CALLERS = Path(__file__).parent / "kernel_caller"
MESSAGE = b"m" * 10_000


@cache
def booting(kernel):
    return Board("ultra96", kernel)


@other_kernels
def test_the_driver_builds_without_a_warning(kernel):
    built = booting(kernel).image.kernel
    assert built.release.startswith(f"{kernel}.")
    command = kernel_lint.strict_build(built, driver.SOURCE)
    result = subprocess.run(command, capture_output=True, env=build_environment(), check=False)
    assert (result.returncode, result.stdout, result.stderr) == (0, b"", b"")


@other_kernels
def test_a_profile_takes_none_of_the_kernels_code_for_a_programs(kernel):
    costs = booting(kernel).run(["sha3sum", "/dev/null"], profile=True).profile.whole.costs
    files = {cost.function.file for cost in costs if cost.function.kind is Kind.USER}
    assert "sha3sum" in files
    assert UNKNOWN not in files


@other_kernels
def test_sha3sum_and_the_plugin_reach_the_hardware_through_the_device_file(kernel):
    script = Faulty(message_size=300_000)
    script.call("setenv", "SHA3PL_VERBOSE", "1", 1)
    for name in ("sha3sum", "plugin"):
        USERS[name](script)
    result = script.run(booting(kernel))
    reports = re.findall(rb"route (\w+) \((.*)\): ([1-9]\d*) permutations in hard", result.stderr)
    why = {"6.1": b"Address family not supported", "7.3": b"No such file or directory"}[kernel]
    (*_, hashing), (*_, exchanging) = reports
    assert all(route == b"device" and why in reason for route, reason, _ in reports)
    assert int(hashing) >= len(script.message) // 136
    assert int(exchanging) > 100
    assert result.stats.permutations == int(hashing) + int(exchanging)


@pytest.mark.stress
def test_a_kernel_without_af_alg_is_not_made_to_run_modprobe():
    result = booting("6.1").sh(
        """cd /tmp; printf '#!/bin/sh\necho "$*" >>/tmp/asked\n' >spy; chmod +x spy; touch asked
        echo /tmp/spy >/proc/sys/kernel/modprobe
        sha3sum /usr/bin/busybox >/dev/null; wc -l <asked
        kcapi-dgst -c sha3-256 </dev/null || grep -c net-pf-38 asked"""
    )
    ours, libkcapis = map(int, result.stdout.split())
    assert (ours, libkcapis > 0) == (0, True)
    assert result.stats.permutations > 1000


@other_kernels
def test_a_user_who_may_not_open_the_device_file_gets_software(kernel):
    script = Faulty()
    script.expect_printed(f"{AS_NOBODY} sha3sum -a 256 {FILE}", script.digest.hex())
    assert script.run(booting(kernel)).stats.permutations == 0


@pytest.mark.stress
@pytest.mark.parametrize("level", [0, 1, 2])
def test_the_administrators_af_alg_policy_is_obeyed_even_for_root(level):
    script = Faulty()
    script.shell(f"echo {level} >/proc/sys/crypto/af_alg_restrict")
    kind = (socket.AF_ALG, socket.SOCK_SEQPACKET, 0)
    if level == 2:
        script.call("socket", *kind, fails=errno.EAFNOSUPPORT)
    else:
        bound = script.call("socket", *kind)
        for name in ("sha3-256-sha3pl", "sha3-256-sha3pl-sync"):
            script.call("bind", bound, uapi.alg_address("hash", name), 88, fails=errno.ENOENT)
    if level == 1:
        for function in FUNCTIONS:
            address = uapi.alg_address("xof", function.name)
            script.call("bind", bound, address, 88, fails=errno.ENOENT)
    if level == 0:
        USERS["xof"](script)
    USERS["library"](script)
    af_alg, device = 1, 2
    script.call("sha3pl_route", returns=device if level else af_alg)
    least = SHA3_256.permutations(len(script.message), 32)
    assert script.run(booting("7.3")).stats.permutations >= least


@every_kernel
def test_kernel_users_who_ask_by_name_get_the_hardware(kernel):
    sizes = {"shake128": 32, "shake256": 64}
    expected = {}
    for function in FUNCTIONS:
        size = function.digest_size or sizes[function.name]
        work = function.permutations(len(MESSAGE), size)
        expected[function.name] = (function.digest(MESSAGE, size), work)
    work = SHA3_256.permutations(136 + len(MESSAGE), 32) + 1
    expected["hmac(sha3-256)"] = (hmac.digest(b"key", MESSAGE, "sha3_256"), work)
    board = booting(kernel)

    folder = driver.extra_modules(board.image.kernel, CALLERS)
    result = board.run(["insmod", "by_name.ko", f"names={','.join(expected)}"], cwd=folder)

    ways = ["shash", "ahash", *(["virt"] if kernel == "7.3" else [])]
    assert re.findall(r"by_name: (\S+) (\w+) (\S+) (\w+)", result.kernel_log) == [
        (name, way, "0", digest.hex()) for name, (digest, _) in expected.items() for way in ways
    ]
    assert result.stats.permutations >= len(ways) * sum(work - 1 for _, work in expected.values())


@other_kernels
def test_kernel_callers_in_any_context_get_the_hardware(kernel):
    board = booting(kernel)
    folder = driver.extra_modules(board.image.kernel, CALLERS)
    result = board.run(["insmod", "sha3pl_caller.ko"], cwd=folder)
    reports = re.findall(r"caller: \S+ (\d+) 0 (\w+)", result.kernel_log)
    assert len(reports) == 43
    message = bytes(range(251)) * 3000
    for length, digest in reports:
        assert digest == SHA3_512.digest(message[: int(length)], 64).hex()
    assert result.stats.permutations == sum(int(length) // 72 + 1 for length, _ in reports)


@other_kernels
def test_the_kernels_own_self_tests_pass_on_the_hardware(kernel):
    settle = "while grep -q larval /proc/crypto; do usleep 10000; done"
    result = booting(kernel).sh(
        f"""{settle}
        rmmod algif_xof || true; until rmmod sha3pl; do usleep 1000; done; modprobe sha3pl
        {settle}
        grep -qx 0 /sys/kernel/debug/sha3pl/fallbacks
        grep -A4 'driver.*sha3pl' /proc/crypto
        """,
        crypto_selftests=True,
    )
    assert re.findall(rb"selftest *: (\w+)", result.stdout) == [b"passed"] * 12
    assert not re.search(r"alg: .*sha3.*(failed|mismatch)", result.kernel_log)
    assert result.stats.permutations > 10_000


@pytest.mark.stress
def test_a_caller_asleep_in_a_page_fault_cannot_hold_up_unbinding():
    """Only this kernel has userfaultfd. Nobody answers the fault, until its descriptor closes."""
    script = Faulty()
    userfaultfd, api, register = 282, 0xC018AA3F, 0xC020AA00
    faults = script.call("syscall", userfaultfd, 0)
    page = script.reserve(4096, align=4096)
    script.call("ioctl", faults, api, script.words(0xAA, 0, 0), returns=0)
    script.call("ioctl", faults, register, script.words(page, 4096, 1, 0), returns=0)
    # The shell is left as the descriptor's only holder.
    script.shell(
        f"(usleep 100000; {uapi.UNBIND}; {uapi.BIND}; touch /tmp/rebound; usleep 100000) &"
    )
    script.call("close", faults, returns=0)
    out = script.output(32)
    batch = uapi.batch(script, [uapi.job(source=(page, 100), sink=(out, 32))])
    with script.within(1, "the unbinding, and so the batch"):
        script.call("ioctl", script.device, uapi.RUN, batch, fails=errno.ENODEV)
    script.call("access", "/tmp/rebound", 0, returns=0)
    script.expect_untouched(out, 32)
    needed = script.hash_in_hardware(100_000)
    assert script.run(booting("7.3")).stats.permutations > needed
