# SPDX-License-Identifier: MIT
"""The benchmark and the demo report work that was really done, and refuse wrong answers."""

import hashlib
import json
import re

import pytest

from sha3pl_bench import demo, measure, report
from sha3pl_bench.board import ResultError, Run
from sha3pl_bench.rows import Clock, Rows
from tests.support.batched import run_batched
from tests.support.fips202 import SHA3_256
from tools.paths import BUILD
from vboard.board import Board

SMALL_BENCH = "sha3pl-bench --file-mib 1 --keys 2"
POLL_US = "cat /sys/module/sha3pl/parameters/poll_us"


def test_the_benchmark_runs_every_contender_and_leaves_nothing_changed(board: Board) -> None:
    command = f"{SMALL_BENCH} --directory . file/large pq/ML-KEM-768"
    [before, outcome, files, after], stats = run_batched(board, [POLL_US, command, "ls", POLL_US])

    assert (outcome.status, outcome.stderr, files.stdout) == (0, "", b"")
    results = json.loads(outcome.stdout)
    assert results["poll_us"] == int(before.stdout) == int(after.stdout) != 0
    assert [run["accelerated"] for run in results["file"]["runs"]] == [True] * 2 + [False] * 3
    assert results["kem"]["keys"] == 2
    assert 0 < results["kem"]["plugin"]["keygen_ns"] < results["kem"]["stock"]["keygen_ns"]
    assert len(results["rows"]) == 5 + 3 * 5
    assert all(f"`{row['name']}`" in report.tables(results) for row in results["rows"])
    # Two of the five hash the file in hardware, and four contenders each make three exchanges.
    exchanges = stats.permutations - 2 * SHA3_256.permutations(1 << 20, 32)
    assert 12 * 100 < exchanges < 12 * 250
    # Of those, `plugin` and `no-poll` send each step to the engine.
    assert stats.pq_jobs == 2 * 3 * 3


@pytest.mark.stress
def test_a_row_hashes_the_same_files_whichever_rows_ran_before(ultra96: Board) -> None:
    row = "file/many/sha3sum"
    commands = [f"{SMALL_BENCH} {row}", f"{SMALL_BENCH} file/tenth/sha3sum {row}"]
    outcomes, _ = run_batched(ultra96, commands)

    alone, second = (Rows(json.loads(outcome.stdout))[row] for outcome in outcomes)
    assert alone.data["checksum"] == second.data["checksum"]


@pytest.mark.stress
def test_the_other_suites_pass_the_audit(ultra96: Board) -> None:
    chosen = ["file/two/sha3sum", "batch/*/batched", "sweep/136", "latency", "pq/ML-DSA-44"]
    chosen += ["job", "evp/sha3-256/4096", "dgst/kib", "sha256/64", "rate"]
    rows = Rows(measure.run(ultra96, ["--file-mib=1", "--keys=2", *chosen])[0])

    assert len(rows.matching("sweep/*")) == 8
    assert rows["sweep/136/ahash"].simulated("permutations") == 2
    assert rows["batch/64/batched"].simulated("permutations") == 1
    assert rows["evp/sha3-256/4096/provider"].simulated("permutations") == 4096 // 136
    assert [len(rows.matching(f"{suite}/*")) for suite in ("job", "dgst", "sha256")] == [6, 2, 1]
    assert [row.simulated("pq_jobs") for row in rows.matching("rate/*")] == [0, 0, 1, 1]
    assert rows["latency/behind-bulk/always"].data["longest_ns"] > 0
    assert rows["pq/ML-DSA-44/sign/no-poll"].simulated("interrupts") > 0
    stock = rows["pq/ML-DSA-44/keygen/stock"]
    assert 0 < rows.limit_ns(stock, Clock.A53) <= stock.simulated("a53_parts_ns", "user")


def test_a_frozen_board_boots_from_copies_that_no_rebuild_can_replace(ultra96: Board) -> None:
    with measure.frozen(ultra96) as board:
        image = board.image
        rebuilt = [image.device_tree, image.model, *image.archives]
        assert not any(path.resolve().is_relative_to(BUILD) for path in rebuilt)
        assert board.run(["echo", "booted"]).stdout == b"booted\n"
    assert ultra96.image.model.is_relative_to(BUILD)


def test_the_benchmark_refuses_wrong_answers_and_bad_settings(board: Board) -> None:
    fields = '"operations": 1, "bytes": 0, "ns": 1, "checksum": "%x", "resident_bytes": 0'
    row = f'{{"name": "pq/Kyber512/keygen/%s", "region": "-", {fields}, "longest_ns": 0}}'
    impostors = {
        "digest/openssl": f"#!/bin/sh\necho {'0' * 64}\n".encode(),
        "secrets/sha3pl-bench-pq": f"#!/bin/sh\nprintf '{row}' $1 $$\n".encode(),
    }
    cases = {
        f"PATH=$PWD/digest:$PATH {SMALL_BENCH} file/large": "openssl give different outputs",
        f"PATH=secrets:$PATH {SMALL_BENCH} pq/Kyber512": "plugin give different outputs",
        f"{SMALL_BENCH} --stock-liboqs absent pq": "absent: No such file",
        f"{SMALL_BENCH} --directory absent": "cannot make a file in absent",
        f"{SMALL_BENCH} syscall file/huge": "no row is named 'file/huge'",
        "sha3pl-bench --keys 0": "--keys needs a number",
        "sha3pl-bench-kem ML-KEM-1 1": "no KEM named 'ML-KEM-1'",
        "sha3pl-bench-time false": "false failed with status 1",
    }

    outcomes, _ = run_batched(board, list(cases), impostors, "chmod +x */*")

    for (command, cause), outcome in zip(cases.items(), outcomes, strict=True):
        assert outcome.status == 1, command
        assert cause in outcome.stderr, command


def test_the_demo_prints_its_table(capsys: pytest.CaptureFixture[str]) -> None:
    assert demo.main() == 0

    output = capsys.readouterr().out
    rows = [line for line in output.splitlines() if line.count(" ms ") == 2]
    schemes = ["Kyber768", "ML-KEM-768", "ML-DSA-65", "SPHINCS+-SHAKE-128f"]
    assert [row.split(",")[0] for row in rows] == ["sha3sum", "sha3sum", *schemes]
    # Software pads the message, which is its last permutation.
    assert rows[1].endswith(f" {(demo.LARGE_FILE_MIB << 20) // 136:,} permutations")
    assert all(row.endswith(f" {3 * (demo.KEYS + 1)} engine jobs") for row in rows[2:4])
    assert all(row.endswith(" engine jobs") for row in rows[4:])
    assert output.splitlines()[-1] == rows[-1]
    for row in rows:
        software, ours, speed_up = map(float, re.findall(r"([\d.]+)(?: ms|x) ", row))
        assert speed_up == pytest.approx(software / ours, rel=0.1)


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
        (Run("", 0, 0), Run("", 100, 4)),
        (Run("", 1, 1), Run("", 100, 5)),
    ],
    ids=["too few permutations", "too few operations", "software used the hardware"],
)
def test_the_demo_refuses_work_done_in_the_wrong_place(software: Run, hardware: Run) -> None:
    with pytest.raises(ResultError, match="accelerator"):
        demo.check_division_of_work(software, hardware, needed=100, pq_jobs=5)
