# SPDX-License-Identifier: MIT
"""Runs every cocotb bench on every build that has its design."""

import pytest

from hw.tb.run import BENCHES, BUILDS, run_bench

LONG_BENCHES = ["endurance", "long_fuzz"]
# It needs a simulator of its own, which takes longer to compile than the bench to run.
TOY_BENCH = "second_unit"
OPTIONAL_BENCH = "all_schemes"
ENGINE_BENCHES = [bench for bench in BENCHES if bench.startswith("pq_")]
USUAL_BENCHES = [
    b for b in BENCHES if b not in (*LONG_BENCHES, TOY_BENCH, OPTIONAL_BENCH, *ENGINE_BENCHES)
]
BOARDS = ["zedboard", "ultra96"]
CASES = [("paper", "core"), ("zedboard-hash", TOY_BENCH), ("zedboard", "pq_speed")]
CASES += [(f"{board}-hash", bench) for board in BOARDS for bench in USUAL_BENCHES]
CASES += [("ultra96", bench) for bench in ENGINE_BENCHES]
# Hashing beside the engine, whose wipe makes every reset longer, and the engine with fewer lanes.
SLOW_CASES = [(board, bench) for board in BOARDS for bench in USUAL_BENCHES if bench != "core"]
SLOW_CASES += [("zedboard", bench) for bench in ENGINE_BENCHES if bench != "pq_speed"]
SLOW_CASES += [
    ("ultra96-all", bench) for bench in (OPTIONAL_BENCH, "control", "pq_programs", "pq_sampler")
]
CORNERS = {
    "shortest_bursts": {"DataWidth": 64, "RoundsPerCycle": 2, "AddrWidth": 49, "MaxBurstBeats": 8},
    "longest_bursts": {
        "DataWidth": 128,
        "RoundsPerCycle": 1,
        "AddrWidth": 64,
        "MaxBurstBeats": 256,
    },
}


@pytest.mark.parametrize(("build", "bench"), CASES)
def test_bench_passes(build: str, bench: str) -> None:
    assert run_bench(bench, BUILDS[build])


@pytest.mark.stress
@pytest.mark.parametrize(("build", "bench"), SLOW_CASES)
def test_slow_bench_passes(build: str, bench: str) -> None:
    assert run_bench(bench, BUILDS[build])


def test_the_decoder_of_a_build_with_the_engine_agrees_with_the_guide() -> None:
    assert run_bench("fuzz", BUILDS["ultra96"], tests="the_decoder")


def test_a_filter_that_matches_nothing_is_a_failure() -> None:
    assert not run_bench("core", BUILDS["paper"], tests="no_such_test")


@pytest.mark.stress
@pytest.mark.parametrize("seed", [2, 3, 4])
@pytest.mark.parametrize(("build", "bench"), CASES)
def test_bench_passes_with_other_seeds(build: str, bench: str, seed: int) -> None:
    assert run_bench(bench, BUILDS[build], seed=seed)


@pytest.mark.stress
@pytest.mark.parametrize("bench", LONG_BENCHES)
@pytest.mark.parametrize("build", BOARDS)
def test_long_bench_passes(build: str, bench: str) -> None:
    assert run_bench(bench, BUILDS[build])


@pytest.mark.stress
def test_the_toy_unit_also_works_on_the_wider_bus() -> None:
    assert run_bench(TOY_BENCH, BUILDS["ultra96-hash"])


@pytest.mark.stress
@pytest.mark.parametrize("bench", [bench for bench in USUAL_BENCHES if bench != "speed"])
@pytest.mark.parametrize("corner", CORNERS)
def test_bench_passes_at_the_parameters_limits(corner: str, bench: str) -> None:
    assert run_bench(bench, CORNERS[corner])


@pytest.mark.stress
@pytest.mark.parametrize("corner", CORNERS)
def test_the_engine_works_at_the_parameters_limits(corner: str) -> None:
    assert run_bench("pq_programs", CORNERS[corner] | {"PostQuantum": 1})
