# SPDX-License-Identifier: MIT
"""sha3pl-status and the files in sysfs tell any user what the accelerator is doing."""

import json

import pytest

from tests.kem.ways import PLUGIN
from tests.support import uapi
from tests.support.altered_board import AS_NOBODY
from tests.support.boards import HARDWARE
from tests.support.signatures import ML_DSA_SETS, SLH_DSA_SETS

NOW = f"{AS_NOBODY} sha3pl-status --json --interval 0"


def statuses(result):
    return [json.loads(line) for line in result.stdout.splitlines() if line.startswith(b"{")]


def test_totals_and_busy_time_follow_the_simulations_own_counts(board):
    work = f"""
        export {PLUGIN}
        /usr/libexec/liboqs/kat_kem Kyber512; /usr/libexec/liboqs/kat_sig ML-DSA-44
        head -c 2000000 /dev/zero >/tmp/file; sha3sum /tmp/file
    """
    result = board.sh(f"{NOW}; ({work}); {NOW}; cat /sys/kernel/debug/sha3pl/jobs")

    before, after = statuses(result)
    grown = {name: total - before["totals"][name] for name, total in after["totals"].items()}
    assert (grown["kem_jobs"], grown["signature_jobs"]) == (3, result.stats.pq_jobs - 3)
    jobs = sum(total for name, total in after["totals"].items() if name.endswith("_jobs"))
    assert jobs == int(result.stdout.split()[-1])
    clock_hz = HARDWARE[board.model.name].clock_hz
    # The engine's wipe outlasts its job.
    assert 0.95 < grown["busy_us"] / (1e6 * result.stats.pl_cycles / clock_hz) < 1.3
    device = after["device"]
    assert (device["clock_hz"], device["version"], device["in_service"]) == (clock_hz, "1.0", True)
    assert device["schemes"][6:] == [*ML_DSA_SETS, *SLH_DSA_SETS]
    assert (after["route"], device["turned_off"]) == ("af_alg", [])


def test_rates_and_load_show_work_in_progress_and_errors_stay_counted(ultra96):
    script = f"""
        {PLUGIN} sha3pl-bench-pq plugin rate 4000 >/dev/null &
        until [ $(cat /sys/bus/platform/drivers/sha3pl/kem_jobs) -gt 40 ]; do usleep 1000; done
        sha3pl-status --json --interval 0.005; kill $!; wait
        vboard-fault write-error 0 1; head -c 9000 /dev/zero | sha3sum >/dev/null
        sha3pl-status --json --interval 0.005
    """
    result = ultra96.sh(script)
    busy, idle = statuses(result)
    assert busy["load"] > 0.5
    assert 30_000 < busy["per_second"]["kem_jobs"] < 120_000
    assert (idle["load"], idle["per_second"]["kem_jobs"], idle["totals"]["errors"]) == (0, 0, 1)
    assert result.stats.pq_jobs > 150


@pytest.mark.parametrize(
    ("change", "text"),
    [
        (uapi.REMOVE_XOF, "/dev/sha3pl: Permission denied"),
        (uapi.UNBIND, "device      none: the driver is not bound"),
        (
            f"{uapi.REMOVE_XOF} /lib/modules/*/sha3pl.ko; rmmod sha3pl",
            "none: the module sha3pl is not",
        ),
    ],
    ids=["no permission", "unbound", "no module"],
)
def test_a_user_whose_work_would_stay_in_software_is_told_why(ultra96, change, text):
    result = ultra96.sh(f"{change}; {NOW} || echo $?; {AS_NOBODY} sha3pl-status || echo $?")
    [status] = statuses(result)
    assert (status["route"], status["device"] is None) == ("software", "none" in text)
    assert text in result.stdout.decode()
    assert result.stdout.splitlines().count(b"1") == 2


def test_a_bitstream_without_the_engine_has_no_schemes_and_a_bad_argument_is_named(hash_board):
    bad = ("--interval -1", "--interval 1,5", "--interval nan", "--interval 3601", "--jsn", "now")
    lines = (f"sha3pl-status {arguments} || echo $?" for arguments in bad)
    result = hash_board.sh("\n".join(["sha3pl-status --interval 0", *lines]))
    assert b"schemes     none: it only hashes\n" in result.stdout
    assert result.stdout.split()[-len(bad) :] == [b"2"] * len(bad)
    assert all(arguments.split()[-1].encode() in result.stderr for arguments in bad)
