# SPDX-License-Identifier: MIT
"""The benchmark and the demo report work that was really done, and refuse wrong answers."""

import hashlib
import json

import pytest

from sha3pl_bench import demo, report
from sha3pl_bench.board import ResultError, Run
from tests.batched import run_batched
from tests.fips202 import SHA3_256
from vboard.board import Board

SMALL_BENCH = "sha3pl-bench --file-mib 1 --keys 2"


def test_the_benchmark_runs_every_contender(board: Board) -> None:
    [outcome, left_behind], stats = run_batched(board, [f"{SMALL_BENCH} --directory .", "ls"])

    assert (outcome.status, outcome.stderr, left_behind.stdout) == (0, "", b"")
    results = json.loads(outcome.stdout)
    assert [run["accelerated"] for run in results["file"]["runs"]] == [True] * 2 + [False] * 3
    assert all(run["name"] in report.tables(results) for run in results["file"]["runs"])
    # Two of the five hash the file in hardware, and the plugin's three exchanges add a little.
    exchanges = stats.permutations - 2 * SHA3_256.permutations(1 << 20, 32)
    assert 3 * 100 < exchanges < 3 * 250


def test_the_benchmark_refuses_wrong_answers_and_bad_settings(board: Board) -> None:
    impostors = {
        "digest/openssl": f"#!/bin/sh\necho {'0' * 64}\n".encode(),
        "secrets/sha3pl-bench-kem": b'#!/bin/sh\necho "{\\"checksum\\": $$}"\n',
    }
    cases = {
        f"PATH=digest:$PATH {SMALL_BENCH}": "OpenSSL give different digests",
        f"PATH=secrets:$PATH {SMALL_BENCH}": "different shared secrets",
        f"{SMALL_BENCH} --stock-liboqs absent": "absent: No such file",
        f"{SMALL_BENCH} --directory absent": "cannot make a file in absent",
        "sha3pl-bench --keys 0": "--keys needs a number",
        "sha3pl-bench-kem ML-KEM-1 1": "no KEM named 'ML-KEM-1'",
        "sha3pl-bench-time false": "false failed with status 1",
    }

    outcomes, _ = run_batched(board, list(cases), impostors, "chmod +x */*")

    for (command, cause), outcome in zip(cases.items(), outcomes, strict=True):
        assert outcome.status == 1, command
        assert cause in outcome.stderr, command


def test_the_report_compares_with_the_fastest_peer_and_keeps_the_prose() -> None:
    runs = [("ours", True, 2_000_000), ("slow", False, 90_000_000), ("fast", False, 10_000_000)]
    results = {
        "file": {
            "bytes": 1 << 20,
            "runs": [{"name": name, "accelerated": ours, "ns": ns} for name, ours, ns in runs],
        },
        "kem": {
            "algorithm": "ML-KEM-768",
            "keys": 1,
            "plugin": {"keygen_ns": 50_000, "encaps_ns": 1, "decaps_ns": 1},
            "stock": {"keygen_ns": 200_000, "encaps_ns": 1, "decaps_ns": 1},
        },
    }
    page = "Before.\n<!-- make bench: start -->\nstale\n<!-- make bench: end -->\nAfter.\n"

    lines = report.with_tables(page, results).splitlines()

    assert "| `ours` | 2.0 | 524 | 5.0 |" in lines
    assert "| keygen | 50.0 | 200.0 | 4.00 |" in lines
    assert (lines[0], lines[-1]) == ("Before.", "After.")
    assert "stale" not in lines
    with pytest.raises(ValueError, match="needs a line"):
        report.with_tables("No markers.", results)


def test_the_demo_prints_its_table(capsys: pytest.CaptureFixture[str]) -> None:
    assert demo.main() == 0

    output = capsys.readouterr().out
    rows = [line for line in output.splitlines() if line.count(" ms ") == 2]
    assert [row.split(",")[0] for row in rows] == ["sha3sum", "sha3sum", "Kyber768", "ML-KEM-768"]
    assert f" {SHA3_256.permutations(demo.LARGE_FILE_MIB << 20, 32):,} " in rows[1]


def test_the_demo_refuses_a_wrong_or_missing_digest() -> None:
    line = f"{hashlib.sha3_256(b'abc').hexdigest()}  file"
    demo.check_digests([line], {"file": b"abc"})
    with pytest.raises(ResultError, match="digest of file"):
        demo.check_digests([line], {"file": b"abd"})
    with pytest.raises(ResultError, match="1 digests for 2 files"):
        demo.check_digests([line], {"file": b"abc", "other": b""})


@pytest.mark.parametrize(
    ("software", "hardware"),
    [
        (Run("", 0, 0), Run("", 99, 5)),
        (Run("", 0, 0), Run("", 100, 0)),
        (Run("", 1, 1), Run("", 100, 5)),
    ],
    ids=["too few permutations", "no interrupt", "software used the hardware"],
)
def test_the_demo_refuses_work_done_in_the_wrong_place(software: Run, hardware: Run) -> None:
    with pytest.raises(ResultError, match="accelerator"):
        demo.check_division_of_work(software, hardware, needed=100)
