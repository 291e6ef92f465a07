# SPDX-License-Identifier: MIT
"""The A53 estimate charges for memory, and lets slower work shorten the wait that follows it."""

import subprocess
from pathlib import Path

import pytest

from tools.boards import ARM64
from tools.paths import REPO
from vboard.profile.estimate import MemoryEvents, Stretch, overlapped_ns
from vboard.project import driver

PROBES = Path(__file__).parent / "probes"


@pytest.fixture(scope="module")
def probe_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("known-memory")
    sources = [PROBES / "known_memory.c", REPO / "bench/common/marker.c"]
    command = [f"{ARM64.triplet}-gcc", "-O2", f"-I{REPO / 'driver/uapi'}", *sources]
    subprocess.run(command, cwd=folder, check=True)
    return folder


def run_probe(ultra96, folder, poll_us):
    append = [f"sha3pl.poll_us={poll_us}"]
    result = ultra96.run(["./a.out"], cwd=folder, append=append, profile=True)
    assert result.stats.permutations == 4 * 480
    return result.profile.regions


@pytest.fixture(scope="module")
def polled(ultra96, probe_folder):
    return run_probe(ultra96, probe_folder, poll_us=100)


@pytest.fixture(scope="module")
def interrupted(ultra96, probe_folder):
    return run_probe(ultra96, probe_folder, poll_us=0)


def test_cleaning_a_line_costs_15_ns_and_zeroing_one_nothing(polled):
    assert polled["cache"].memory == MemoryEvents(cache_operations=200)
    assert polled["cache"].a53.memory == 200 * 15


def test_a_line_that_the_device_wrote_costs_45_ns_when_it_is_first_read(polled):
    assert polled["first read"].memory == MemoryEvents(device_lines=640 // 64)
    assert polled["first read"].a53.memory == 10 * 45
    assert polled["second read"].a53.memory == 0


def test_an_uncached_load_costs_150_ns(ultra96):
    folder = driver.extra_modules(ultra96.image.kernel, PROBES / "module")
    command = ["insmod", "vboard_probe.ko", "action=read-uncached"]
    memory = ultra96.run(command, cwd=folder, profile=True).profile.whole.memory
    assert memory._replace(cache_operations=0) == MemoryEvents(uncached_loads=1000)
    assert memory.ns - 15 * memory.cache_operations == 1000 * 150


def test_the_polling_loops_uncached_loads_are_only_waiting(polled):
    region = polled["no work"]
    assert region.unweighted.waiting > 30_000
    assert region.memory.uncached_loads <= 2


def test_an_interrupt_costs_3_us(interrupted):
    memory = interrupted["no work"].memory
    assert memory.interrupts == 1
    assert interrupted["no work"].a53.memory - memory._replace(interrupts=0).ns == 3000


@pytest.mark.parametrize("way_of_waiting", ["polled", "interrupted"])
def test_work_that_fits_inside_a_job_costs_nothing(request, way_of_waiting):
    regions = request.getfixturevalue(way_of_waiting)
    idle, working = regions["no work"], regions["some work"]
    assert working.overlapped_ns - idle.overlapped_ns == pytest.approx(10_000 * 0.33, abs=50)
    assert working.a53.total == pytest.approx(idle.a53.total, abs=150)


def test_work_that_outlasts_a_job_on_an_a53_leaves_no_wait(polled):
    region = polled["much work"]
    assert region.unweighted.waiting > region.elapsed.register_ns + 1000
    assert region.a53.waiting == pytest.approx(region.elapsed.register_ns, abs=100)


@pytest.mark.parametrize(
    ("stretches", "expected"),
    [
        ([(30, 100)], 30),
        ([(300, 100)], 100),
        ([(30, 0), (40, 100)], 70),
        ([(300, 100), (0, 150), (0, 150)], 300),
        ([(0, 100), (30, 0)], 0),
        ([(-30, 100), (10, 100)], 10),
    ],
    ids=["shorter", "to nothing", "adds up", "carries on", "never backwards", "never longer"],
)
def test_added_time_shortens_only_the_waits_after_it(stretches, expected):
    assert overlapped_ns(Stretch(*each) for each in stretches) == expected
