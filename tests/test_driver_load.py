# SPDX-License-Identifier: MIT
"""The driver under many callers, hostile scheduling, and a device that comes and goes."""

import pytest

from tests import load, uapi
from tests.boards import ultra96_only

MIXED = "processes=2 threads=4 requests=16"
# Enough threads with enough pages in flight to fill the bulk ring.
BULK = "threads=16 requests=2 min_len=600000 doublings=0"


def run_load(board, arguments, **options):
    result = board.sh(load.start(arguments) + load.FINISH, **options)
    return result.stats, load.Report(result.stdout)


def check_all_in_hardware(stats, report):
    assert report.trouble == [0, 0, 0]
    assert stats.permutations == report.total.permutations


@pytest.mark.parametrize(
    ("arguments", "options", "processes"),
    [
        pytest.param(MIXED, {}, 2, id="one CPU"),
        pytest.param(MIXED, {"append": ["sha3pl.poll_us=0"]}, 2, id="no polling"),
        pytest.param(f"{BULK} signals", {}, 1, id="full ring under signals"),
    ],
)
def test_every_route_at_once_is_right_and_all_in_hardware(board, arguments, options, processes):
    stats, report = run_load(board, arguments, **options)
    check_all_in_hardware(stats, report)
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
    stats, report = run_load(board, MIXED, cpus=board.model.max_cpus)
    assert (report.driver["errors"], report.driver["resets"]) == (0, 0)
    assert stats.permutations >= 0.9 * report.total.permutations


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
