# SPDX-License-Identifier: MIT
"""Runs every cocotb bench on every build that has its design."""

import pytest

from hw.tb.run import BENCHES, BUILDS, run_bench

LONG_BENCHES = ["endurance", "long_fuzz"]
# It needs a simulator of its own, which takes longer to compile than the bench to run.
TOY_BENCH = "second_unit"
USUAL_BENCHES = [bench for bench in BENCHES if bench not in (*LONG_BENCHES, TOY_BENCH)]
BOARDS = ["zedboard", "ultra96"]
CASES = [("paper", "core"), ("zedboard", TOY_BENCH)]
CASES += [(build, bench) for build in BOARDS for bench in USUAL_BENCHES]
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
    assert run_bench(TOY_BENCH, BUILDS["ultra96"])


@pytest.mark.stress
@pytest.mark.parametrize("bench", [bench for bench in USUAL_BENCHES if bench != "speed"])
@pytest.mark.parametrize("corner", CORNERS)
def test_bench_passes_at_the_parameters_limits(corner: str, bench: str) -> None:
    assert run_bench(bench, CORNERS[corner])
