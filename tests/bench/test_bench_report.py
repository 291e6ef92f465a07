# SPDX-License-Identifier: MIT
"""The report's arithmetic and its refusals, on rows whose answers can be worked out by hand."""

import json

import pytest

from sha3pl_bench import audit, engine, kernels, pages, plot, report, targets, zedboard
from sha3pl_bench.board import ResultError
from sha3pl_bench.pages import rewrite
from sha3pl_bench.rows import Clock, Rows
from tools.messages import ToolError
from tools.paths import REPO

MIB = 1 << 20
PAGE = f"Before.\n{pages.START}\nstale\n{pages.END}\nAfter.\n"


def row(name, ns, a53_ns=None, size=0, operations=1, **simulated):
    data = {"name": name, "operations": operations, "bytes": size, "ns": ns}
    data |= {"resident_bytes": 0, "longest_ns": 0}
    if a53_ns is not None:
        data["simulated"] = {
            "board_ns": ns,
            "a53_ns": a53_ns,
            "a53_parts_ns": {"keccak": 0, "user": a53_ns, "kernel": 0, "memory": 0, "waiting": 0},
            "instructions": {"keccak": 0, "openssl-keccak": 0, "user": ns},
            **dict.fromkeys(["asleep_ns", "register_ns", "system_calls", "interrupts"], 0),
            "permutations": 0,
            "pq_jobs": 0,
            **simulated,
        }
    return data


def sweep(route, times):
    return [row(f"sweep/{size}/{route}", ns, ns, size) for size, ns in times.items()]


RESULTS = {
    "rows": [
        row("file/large/sha3sum", 2_000_000, 4_000_000, MIB, asleep_ns=1_000_000),
        # Each clock has another fastest peer.
        row("file/large/openssl", 90_000_000, 40_000_000, MIB),
        row("file/large/kernel", 60_000_000, 80_000_000, MIB),
        row("pq/ML-DSA-65/keygen/stock", 4000, 2000, 0, 2, limit_ns={"a53": 1000, "board": 900}),
        row("pq/ML-DSA-65/keygen/plugin", 2000, 1200, 0, 2),
        row("pq/ML-DSA-65/keygen/hashing", 2000, 1200, 0, 2),
        *sweep("openssl", {16: 100, 64: 100, 256: 200, 1024: 800}),
        *sweep("auto", {16: 90, 64: 120, 256: 210, 1024: 300}),
        *sweep("always", {16: 99, 64: 200, 256: 199, 1024: 300}),
    ],
    "variants": {"Slower": {"rows": [row("file/large/sha3sum", 1, 8_000_000, MIB)]}},
}


def test_each_target_takes_its_worst_row_and_the_fastest_peer():
    found = {
        (outcome.worst.name, outcome.target.unit): (round(outcome.reached, 1), outcome.is_met)
        for outcome in targets.outcomes(Rows(RESULTS))
    }
    assert found == {
        ("file/large/sha3sum", " times"): (10, False),
        ("file/large/sha3sum", " MB/s"): (524.3, False),
        ("file/large/sha3sum", "%"): (50, True),
        ("file/large/sha3sum", " MiB"): (0, True),
        ("sweep/64/auto", "% slower"): (20, False),
        ("pq/ML-DSA-65/keygen/plugin", " µs"): (0.6, True),
        ("pq/ML-DSA-65/keygen/hashing", "% of hashing removed"): (80, True),
    }


def test_the_tables_give_each_clock_its_own_fastest_peer():
    text = report.tables(RESULTS)
    assert "| `file/large/sha3sum` | 2,000 | 30.0 | 4,000 | 10.0 |" in text
    assert "| ML-DSA-65 keygen | 2 | 1.00 | 1.67 |  |  | 2.00 | 80.0 | 2.00 |" in text
    assert "| `sha3sum`, one 1 MiB file | 10.0 | 5.00 |" in text


def test_the_provider_and_sha_256_each_have_a_section():
    rows = [
        *(row(f"evp/hmac/{size}/openssl", 1, 1000, size) for size in (1, 136, 4096)),
        *(
            row(f"evp/hmac/{size}/provider", 1, ns, size)
            for size, ns in [(1, 900), (136, 1250), (4096, 250)]
        ),
        row("sha256/64/openssl", 1, 640, 64),
        *sweep("auto", {64: 1280}),
    ]
    text = report.tables({"rows": rows})
    assert "| HMAC-SHA3-256 | 0.80 at 136 B | 4.00 |  |  |" in text
    assert (
        "| The provider at any size (worst: hmac/136) | A53 estimate | ≤ 3% slower | 25.0" in text
    )
    assert "| 64 B | 100 | 50.0 |" in text
    assert "CPU | 0.64 µs (OpenSSL) | 1.28 µs | 0.50 |" in pages.headline({"rows": rows})


def test_the_page_shows_each_headline_with_the_memory_charges_doubled():
    def charged(name, a53_ns, memory):
        return row(name, 1, a53_ns, MIB, a53_parts_ns={"memory": memory})

    rows = [charged("file/large/sha3sum", 4000, 1000), charged("file/large/openssl", 39000, 1000)]
    assert "| 39.0 µs (OpenSSL) | 4.00 µs | 9.75 | 8.00 |" in pages.performance({"rows": rows})


def test_the_engines_rate_stands_beside_four_cores_of_the_fastest_peer():
    def rate(contender, a53_ns, waiting=0):
        counts = {"a53_parts_ns": {"waiting": waiting}, "instructions": {"polling": 0}}
        return row(f"rate/ML-KEM-768/{contender}", 40_000, a53_ns, operations=2, **counts)

    ours = rate("plugin", 50_000, waiting=30_000) | {"busy_ns": 38_000}
    text = engine.rate_table(
        Rows({"rows": [rate("stock", 400_000), rate("aws-lc", 200_000), ours]})
    )
    assert "one core | 40,000 | 10.0 | 95.0 |" in text
    assert "| AWS-LC, four times one core | 40,000 | 100 |  |" in text


def test_the_manuals_figures_are_those_of_its_json_file():
    results = json.loads((REPO / "docs/reference/performance.json").read_text())
    assert pages.performance(results) in (REPO / "docs/reference/performance.md").read_text()
    assert pages.headline(results) in (REPO / "README.md").read_text()


def test_another_kernel_is_held_to_the_default_ones_time_and_output():
    def run(a53_ns, checksum):
        return {"rows": [row("file/large/sha3sum", 1, a53_ns, MIB) | {"checksum": checksum}]}

    results = run(1000, "a")
    kernels.add(results, "6.1", run(1050, "a"))
    kernels.add(results, "7.3", run(1200, "a"))

    outcomes = [each for each in targets.outcomes(Rows(results)) if "Linux" in each.target.title]
    assert [(round(each.reached), each.is_met) for each in outcomes] == [(5, True), (20, False)]
    with pytest.raises(ResultError, match=r"other outputs on Linux 6\.1"):
        kernels.add(results, "6.1", run(1000, "b"))


def test_the_crossover_is_where_hardware_wins_for_good():
    assert Rows(RESULTS).crossover("always", Clock.A53) == 256
    drawing = plot.svg(Rows(RESULTS))
    assert "hardware wins from 256 B" in drawing
    assert drawing == plot.svg(Rows(RESULTS))


def test_results_without_an_estimate_are_reported_in_board_time_alone():
    bare = [{key: each[key] for key in each if key != "simulated"} for each in RESULTS["rows"]]
    text = report.tables({"rows": bare})
    assert "| `file/large/sha3sum` | 2,000 | 30.0 |\n" in text
    assert "A53" not in text


def test_rewriting_keeps_the_prose_and_spares_a_readme_without_markers(tmp_path):
    (tmp_path / "docs/reference").mkdir(parents=True)
    page, readme = tmp_path / "docs/reference/performance.md", tmp_path / "README.md"
    for path in (page, readme):
        path.write_text(PAGE)

    assert readme in rewrite(RESULTS, tmp_path)
    for text in (page.read_text(), readme.read_text()):
        assert (text[:8], text[-7:], "stale" in text) == ("Before.\n", "After.\n", False)
    assert "| 40.0 ms (OpenSSL) | 4.00 ms | 10.0 |" in readme.read_text()
    assert "Simulated" in readme.read_text()
    assert json.loads(page.with_suffix(".json").read_text()) == RESULTS

    readme.write_text("No markers.")
    assert readme not in rewrite(RESULTS, tmp_path)
    page.write_text("No markers.")
    with pytest.raises(ToolError, match=r"performance\.md: the page needs a line"):
        rewrite(RESULTS, tmp_path)


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (row("sweep/16/auto", 100), "no marker"),
        (row("sweep/16/auto", 100, 100, asleep_ns=2), "add up to 102 ns of 100"),
        (row("file/large/busybox", 100, 100, MIB), "Keccak code was not recognised"),
        (row("file/large/openssl", 100, 100, permutations=1), "used the accelerator"),
        (row("file/large/sha3sum", 100, 100, MIB, permutations=5), "did 5 permutations"),
        (row("pq/ML-KEM-768/keygen/hashing", 100, 100), "did 0 permutations"),
        (row("pq/ML-KEM-768/keygen/plugin", 100, 100, permutations=45), "engine did 0 jobs"),
        (row("pq/ML-KEM-768/keygen/hashing", 100, 100, pq_jobs=1), "engine did 1 jobs"),
        (row("pq/ML-KEM-768/keygen/aws-lc", 100, 100), "Keccak code was not recognised"),
        (row("evp/hmac/4096/provider", 100, 100, 4096), "did 0 permutations"),
        (row("job/firmware/plugin", 1, 1, MIB, permutations=200, pq_jobs=1), "did 200 perm"),
        (row("latency/behind-bulk/always", 100, 100, permutations=1), "did 1 permutations"),
    ],
)
def test_the_audit_refuses_a_row_that_is_not_what_it_says(bad, cause):
    with pytest.raises(ResultError, match=cause):
        audit.check(Rows({"rows": [bad]}))


ZEDBOARD_RESULTS = {
    "rows": [
        row("file/large/sha3sum", 4_000_000, size=MIB),
        row("pq/ML-KEM-512/keygen/stock", 600),
        row("pq/ML-KEM-512/keygen/plugin", 200),
        row("pq/Falcon-512/sign/stock", 1000),
        row("pq/Falcon-512/sign/plugin", 1040),
    ]
}


def test_the_zedboard_has_targets_and_a_section_of_its_own():
    outcomes = targets.outcomes(Rows(ZEDBOARD_RESULTS), zedboard.goals)
    assert [(round(each.reached), each.is_met) for each in outcomes] == [
        (262, False),
        (3, True),
        (4, False),
    ]
    assert "ZedBoard" not in report.tables(RESULTS)
    text = report.tables(RESULTS | {"zedboard": ZEDBOARD_RESULTS})
    assert "| `file/large/sha3sum` | 262 |" in text.partition("## The ZedBoard")[2]


def test_without_a_profile_the_audit_refuses_a_run_with_too_few_permutations():
    audit.check_total(Rows(ZEDBOARD_RESULTS), MIB // 136 + 1, pq_jobs=1)
    with pytest.raises(ResultError, match="did 0 jobs"):
        audit.check_total(Rows(ZEDBOARD_RESULTS), MIB // 136 + 1, pq_jobs=0)
    with pytest.raises(ResultError, match="did 5 permutations"):
        audit.check_total(Rows(ZEDBOARD_RESULTS), 5)
