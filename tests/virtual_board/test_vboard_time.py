# SPDX-License-Identifier: MIT
"""Board time, --stats and --trace."""

import hashlib
import json
import re
import struct
import subprocess
from pathlib import Path

import pytest

from tests.support.boards import HARDWARE
from tools.paths import REPO
from vboard.project import driver

SHA3_256_RATE = 136
ROUNDS = 24
HASH = "kcapi-dgst --hex -c sha3-256-sha3pl"


def vboard_run(board, *words):
    command = [REPO / "vboard", "run", "--board", board.model.name, *words]
    return subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, check=True)


def test_a_register_read_costs_300_ns(board):
    probe = driver.extra_modules(board.image.kernel, Path(__file__).parent / "probes/module")
    log = board.run(["insmod", "vboard_probe.ko", "action=time-reads"], cwd=probe).kernel_log
    value, nanoseconds = re.search(r"read (\w+) in (\d+) ns", log).groups()
    assert int(value, 16) == int.from_bytes(b"SHA3")
    assert 300 <= int(nanoseconds) <= 305  # The loop's own instructions take the rest.


@pytest.mark.parametrize(("bitstream", "schemes"), [("full", 0xFFFE), ("hash", 0)])
def test_the_bitstream_decides_whether_there_is_an_engine(ultra96, bitstream, schemes):
    probe = driver.extra_modules(ultra96.image.kernel, Path(__file__).parent / "probes/module")
    script = "insmod vboard_probe.ko action=time-reads offset=0x20; dmesg"
    command = [REPO / "vboard", "run", "--bitstream", bitstream, "--", "sh", "-ec", script]
    log = subprocess.check_output(command, stdin=subprocess.DEVNULL, cwd=probe, text=True)
    assert int(re.search(r"read (\w+) in \d+ ns", log)[1], 16) == schemes


def test_stats_leave_out_the_boot_and_the_drivers_known_answers(board):
    # Or the watchdog that those answers armed would read a register during the sleep.
    stats = board.run(["sleep", "2"], append=["sha3pl.timeout_ms=60000"]).stats
    assert (stats.permutations, stats.interrupts, stats.pl_cycles) == (0, 0, 0)
    assert 2e9 < stats.board_ns < 2.01e9


def test_stats_count_the_work_and_repeat_exactly(board, tmp_path):
    size = 300_000
    script = f"dd if=/dev/zero of=/tmp/f bs={size} count=1 2>/dev/null; {HASH} -i /tmp/f"
    runs = []
    for name in ("first", "second"):
        options = ["--append", "sha3pl.poll_us=0", "--stats", tmp_path / name]
        output = vboard_run(board, *options, "--", "sh", "-ec", script).stdout
        assert output.decode().strip() == hashlib.sha3_256(bytes(size)).hexdigest()
        runs.append(json.loads((tmp_path / name).read_text()))

    first, second = runs
    assert first == second
    assert list(first) == [
        "permutations", "interrupts", "pl_cycles", "board_ns", "pq_jobs", "pq_busy_cycles",
    ]  # fmt: skip
    assert (first["pq_jobs"], first["pq_busy_cycles"]) == (0, 0)
    assert first["permutations"] == size // SHA3_256_RATE + 1
    assert first["interrupts"] > 0
    hardware = HARDWARE[board.model.name]
    assert first["permutations"] * ROUNDS / hardware.rounds_a_cycle <= first["pl_cycles"]
    assert first["pl_cycles"] / hardware.clock_hz < first["board_ns"] / 1e9


def test_the_trace_is_a_complete_fst_file(board, tmp_path):
    vboard_run(board, "--trace", tmp_path / "a,b.fst", "--", "sh", "-c", HASH)
    trace = (tmp_path / "a,b.fst").read_bytes()

    kinds, offset = [], 0
    while offset < len(trace):
        kind, length = struct.unpack_from(">BQ", trace, offset)
        kinds.append(kind)
        offset += 1 + length
    assert offset == len(trace)
    header, value_changes, geometry, hierarchies = 0, 8, 3, {4, 6, 7}
    assert kinds[0] == header
    assert {value_changes, geometry} <= set(kinds)
    assert hierarchies & set(kinds)
    start_ns, end_ns = struct.unpack_from(">QQ", trace, 9)
    assert end_ns - start_ns > 1e6
