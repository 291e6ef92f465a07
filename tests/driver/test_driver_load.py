# SPDX-License-Identifier: MIT
"""The driver under many callers, hostile scheduling, and a device that comes and goes."""

from statistics import median

import pytest

from tests.support import load, uapi
from tests.support.boards import ultra96_only
from tests.support.callbacks import plugin_counts

MIXED = "processes=2 threads=4 requests=16"
# Enough threads with enough pages in flight to fill the bulk ring.
BULK = "threads=16 requests=2 min_len=600000 doublings=0"


def run_load(board, arguments, **options):
    """Returns the report, and by how many the simulation's permutations exceed those needed."""
    script = f"export SHA3PL_VERBOSE=1\n{load.start(arguments, plugin=True)}{load.FINISH}"
    result = board.sh(script, **options)
    report, plugin = load.Report(result.stdout), plugin_counts(result.stderr)
    assert plugin.software == 0
    return report, result.stats.permutations - report.total.permutations - plugin.hardware


def check_all_in_hardware(report, surplus):
    assert (report.trouble, surplus) == ([0, 0, 0], 0)


@pytest.mark.parametrize(
    ("arguments", "options", "processes"),
    [
        pytest.param(MIXED, {}, 2, id="one CPU"),
        pytest.param(MIXED, {"append": ["sha3pl.poll_us=0"]}, 2, id="no polling"),
        pytest.param(MIXED, {"latency_factor": 8}, 2, id="slow memory", marks=pytest.mark.stress),
        pytest.param(
            f"{BULK} signals", {}, 1, id="full ring under signals", marks=pytest.mark.stress
        ),
    ],
)
def test_every_route_at_once_is_right_and_all_in_hardware(board, arguments, options, processes):
    report, surplus = run_load(board, arguments, **options)
    check_all_in_hardware(report, surplus)
    assert report.descriptors_left == processes, "the library's own is the only one left"


@ultra96_only  # The 32-bit kernel has no bounce buffers, and warns at boot about threadirqs.
@pytest.mark.parametrize(
    ("arguments", "append"),
    [(MIXED, "swiotlb=force"), (f"{MIXED} fifo", "threadirqs")],
    ids=["bounce buffers", "starved interrupt"],
)
def test_every_route_at_once_is_right_on_a_hostile_kernel(board, arguments, append):
    check_all_in_hardware(*run_load(board, arguments, append=[append]))


def test_all_cpus_at_once_are_right(board):
    # The CPUs take turns, so a spinning shash may run out of time and be done twice.
    report, surplus = run_load(board, MIXED, cpus=board.model.max_cpus)
    assert (report.driver["errors"], report.driver["resets"]) == (0, 0)
    assert surplus >= -0.1 * report.total.permutations


def growth(samples):
    """From the second quarter of the run, when the caches have filled, to the last."""
    quarter = len(samples) // 4
    return median(samples[-quarter:]) - median(samples[quarter : 2 * quarter])


def run_long_load(board, jobs, **options):
    """32 threads of 8 users. Checks that none is wrong, none starves and memory stays flat."""
    arguments = f"processes=8 threads=4 results={jobs} doublings=11"
    report, surplus = run_load(board, arguments, timeout=3600, **options)
    print(report.total, report.driver, surplus, report.kernel_kib, report.processes_kib, sep="\n")

    assert min(report.total.results, report.driver["jobs"]) >= jobs
    assert (report.driver["errors"], report.driver["resets"]) == (0, 0)
    for tallies, count in ((report.workers, 32), (report.ways, 11)):
        assert len(tallies) == count
        assert min(tally.requests for tally in tallies.values()) > report.total.requests / count / 2
    assert growth(report.kernel_kib) < 1024
    assert growth(report.processes_kib) < 256
    assert report.descriptors_left == 8
    return report, surplus


@pytest.mark.stress
def test_in_a_million_jobs_none_is_wrong_none_starves_and_memory_stays_flat(ultra96):
    report, surplus = run_long_load(ultra96, 1_000_000)
    check_all_in_hardware(report, surplus)
    assert report.total.longest_us < 250_000


@pytest.mark.stress
def test_four_cores_that_really_run_at_once_expose_no_race(ultra96):
    report, surplus = run_long_load(ultra96, 1_000_000, cpus=4, free_running=True)
    # The clock is the host's, by which the board is very slow. So a shash may run out of time
    # and use software, and a wait can be held only to the length of the run.
    assert surplus >= -report.ways["shash"].permutations
    assert report.total.longest_us < report.total.busy_us / len(report.workers) / 10


@pytest.mark.parametrize(
    "outage",
    [
        pytest.param(f"{uapi.UNBIND}; usleep 500; {uapi.BIND}", id="unbind"),
        pytest.param("echo freeze > /sys/power/state", id="suspend"),
    ],
)
def test_outages_under_load_change_no_digest_and_the_device_comes_back(board, outage):
    result = board.sh(f"""
        echo devices > /sys/power/pm_test
        echo 0 > /sys/module/suspend/parameters/pm_test_delay
        {load.start("processes=2 threads=3 doublings=11 faults", plugin=True)}
        {load.AWAIT_WORK}
        for _ in 1 2 3; do {outage}; usleep 2000; done
        {load.STOP}
        jobs=$(cat /sys/kernel/debug/sha3pl/jobs)
        echo | kcapi-dgst -c sha3-256 >/dev/null
        grep -qx $((jobs + 1)) /sys/kernel/debug/sha3pl/jobs
    """)
    assert load.Report(result.stdout).driver["errors"] == 0
    assert result.stats.permutations > 2000


def test_the_module_parameters_refuse_values_past_their_limits(board):
    result = board.sh("""
        cd /sys/module/sha3pl/parameters
        for bad in 1001 -1 soon; do echo $bad > poll_us && exit 1; done
        echo 49 > timeout_ms && exit 1
        cat poll_us timeout_ms
    """)
    assert result.stdout.split() == [b"30", b"200"]
