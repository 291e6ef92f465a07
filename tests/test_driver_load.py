# SPDX-License-Identifier: MIT
"""The driver under many callers, hostile scheduling, and a device that comes and goes."""

import pytest

from tests import uapi
from tests.boards import ultra96_only
from tests.puppet import PROGRAMS

LOAD = f"SHA3PL_OFFLOAD=always {PROGRAMS}/load"
COUNTERS = "cd /sys/kernel/debug/sha3pl && cat fallbacks errors resets"
MIXED = "8 25 8 13"
# Enough threads with enough pages in flight to fill the bulk ring.
BULK = "16 2 600000 0"


def run_load(board, arguments, **options):
    """Returns the permutations that the hashes needed and the driver's trouble counters."""
    result = board.sh(f"{LOAD} {arguments}\n{COUNTERS}", **options)
    needed, descriptors, *trouble = map(int, result.stdout.split())
    assert descriptors == 1, "the library's own descriptor is the only one left"
    return result.stats, needed, trouble


@pytest.mark.parametrize(
    ("arguments", "options"),
    [
        pytest.param(MIXED, {}, id="one CPU"),
        pytest.param(MIXED, {"append": ["sha3pl.poll_us=0"]}, id="no polling"),
        pytest.param(f"{BULK} signals", {}, id="full ring under signals"),
    ],
)
def test_every_route_at_once_is_right_and_all_in_hardware(board, arguments, options):
    stats, needed, trouble = run_load(board, arguments, **options)
    assert trouble == [0, 0, 0]
    assert stats.permutations == needed


@ultra96_only  # The 32-bit kernel has no bounce buffers, and warns at boot about threadirqs.
@pytest.mark.parametrize(
    ("arguments", "append"),
    [(MIXED, "swiotlb=force"), (f"{MIXED} fifo", "threadirqs")],
    ids=["bounce buffers", "starved interrupt"],
)
def test_every_route_at_once_is_right_on_a_hostile_kernel(board, arguments, append):
    stats, needed, trouble = run_load(board, arguments, append=[append])
    assert trouble == [0, 0, 0]
    assert stats.permutations == needed


def test_all_cpus_at_once_are_right(board):
    # The CPUs take turns, so a spinning shash may run out of time and be done twice.
    stats, needed, (_, errors, resets) = run_load(board, MIXED, cpus=board.model.max_cpus)
    assert (errors, resets) == (0, 0)
    assert stats.permutations >= 0.9 * needed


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
        {LOAD} 6 60 8 11 >/tmp/done &
        outages=0
        while [ ! -s /tmp/done ] && kill -0 $!; do
            usleep 3000; {outage}; outages=$((outages + 1))
        done
        wait $!
        counter() {{ cat /sys/kernel/debug/sha3pl/$1; }}
        jobs=$(counter jobs)
        echo | kcapi-dgst -c sha3-256 >/dev/null
        echo $outages $(($(counter jobs) - jobs)) $(counter errors)
    """)
    outages, jobs_afterwards, errors = map(int, result.stdout.split())
    assert outages >= 3
    assert (jobs_afterwards, errors) == (1, 0)
    assert result.stats.permutations > 2000


def test_the_module_parameters_refuse_values_past_their_limits(board):
    result = board.sh("""
        cd /sys/module/sha3pl/parameters
        for bad in 1001 -1 soon; do echo $bad > poll_us && exit 1; done
        echo 49 > timeout_ms && exit 1
        cat poll_us timeout_ms
    """)
    assert result.stdout.split() == [b"30", b"200"]
