# SPDX-License-Identifier: MIT
"""The device may come and go, lose its clock or misbehave, while every kind of user is at work."""

import subprocess
from pathlib import Path

import pytest

from tests.support import load, uapi
from tests.support.callbacks import PRELOAD
from tests.support.injection import SUSPEND
from tests.support.puppet import PROGRAMS
from vboard.machine import BoardError
from vboard.project import driver

LOAD = load.start("processes=2 threads=3 doublings=10 faults", plugin=True) + load.AWAIT_WORK
OVERLAY_CONTROL = "/sys/kernel/debug/overlay"
# The raw batch call never falls back to software.
HARDWARE_WORKS = "sha3sum --route batch --require-hardware /usr/bin/busybox >/dev/null"
MICROSECONDS_A_REQUEST = 1_000_000


def check_load(result):
    report = load.Report(result.stdout)
    assert report.total.refusals > 0, "no request met an outage"
    assert report.total.longest_us < MICROSECONDS_A_REQUEST
    assert all(way.results for way in report.ways.values())
    assert result.stats.permutations > 10_000
    return report


@pytest.mark.stress
def test_unbind_and_bind_work_again_and_again_under_load(board):
    times = 200
    result = board.sh(
        f"""cd /tmp
        {LOAD}
        device={uapi.DEVICE}; cd /sys/bus/platform/drivers/sha3pl
        for i in $(seq {times}); do echo $device >unbind; echo $device >bind; usleep 2000; done
        {HARDWARE_WORKS}
        {load.STOP}""",
        cpus=2,
        timeout=1200,
    )
    assert result.kernel_log.count("rounds a clock") == 1 + times
    assert check_load(result).driver["resets"] == 0


@pytest.mark.stress
def test_passing_faults_under_load_change_no_result(board):
    rounds = 4
    faults = '"read-error $n 1" "write-error $n 1" "repeated-interrupt 0 9" "stall $n 2000"'
    result = board.sh(
        f"""cd /tmp
        {LOAD}
        for round in $(seq {rounds}); do for n in $round $((round * 37)) $((round * 301)); do
            for fault in {faults}; do
                struck=$(vboard-fault count); vboard-fault $fault
                while [ $(vboard-fault count) = $struck ]; do usleep 1000; done
                until sha3sum --route batch --require-hardware /dev/null; do usleep 1000; done
            done
        done; done >/dev/null
        vboard-fault clear
        {HARDWARE_WORKS}
        {load.STOP}""",
        timeout=1200,
    )
    bus_errors = 2 * 3 * rounds
    assert check_load(result).driver["errors"] >= bus_errors


@pytest.fixture(scope="module")
def overlay(board):
    """The folder of the test module, and an overlay that gives the accelerator its gated clock."""
    place = board.model.accelerator
    high = "0" if board.model.architecture.bits == 64 else ""
    source = f"""/dts-v1/; /plugin/;
        &{{/axi}} {{
            gate: test-gate {{ compatible = "sha3pl,test-gate"; #clock-cells = <0>; }};
            gated@{place.address:x} {{
                compatible = "sha3pl,axi-1.0";
                reg = <{high} {place.address} {high} 0x1000>;
                interrupts = <0 {place.interrupt} 4>;
                clocks = <&gate>;
            }};
        }};"""
    blob = subprocess.run(["dtc", "-q"], input=source.encode(), capture_output=True, check=True)
    folder = driver.extra_modules(board.image.kernel, Path(__file__).parent / "kernel_overlay")
    return {"cwd": folder, "stdin": blob.stdout}


APPLY = f"cat /tmp/overlay >{OVERLAY_CONTROL}"
REMOVE = f"echo >{OVERLAY_CONTROL}"
MOVE_TO_OVERLAY = f"insmod gated_overlay.ko; cd /tmp; cat >overlay; {uapi.UNBIND}; {APPLY}"


def test_an_overlay_can_go_under_load_and_no_register_is_touched_without_its_clock(board, overlay):
    times = 2
    result = board.sh(
        f"""{MOVE_TO_OVERLAY}
        {LOAD}
        for i in $(seq {times}); do
            {REMOVE}; usleep 3000; {APPLY}; usleep 3000
            {SUSPEND}; usleep 3000
        done
        {HARDWARE_WORKS}
        {load.STOP}
        {REMOVE}
        # Long enough for any timer of the driver's.
        sleep 40""",
        **overlay,
    )
    check_load(result)
    assert result.kernel_log.count("gate: open") == 1 + 2 * times
    assert "OF: ERROR" not in result.kernel_log


def test_a_device_that_awaits_recovery_is_left_alone_once_its_clock_is_off(board, overlay):
    result = board.sh(
        f"""{MOVE_TO_OVERLAY}
        vboard-fault read-error; sha3sum /usr/bin/busybox; usleep 100000
        {REMOVE}; sleep 40""",
        **overlay,
    )
    before, _, after = result.kernel_log.rpartition("gate: shut")
    assert "the known answer" in before
    assert "sha3pl" not in after


def test_the_board_does_catch_a_register_access_without_the_clock(board):
    with pytest.raises(BoardError, match="while the fabric's clock was off"):
        board.sh("vboard-fault clock-off; sha3sum /usr/bin/busybox")


def test_the_modules_cannot_be_removed_until_a_past_user_has_ended(board):
    result = board.sh(f"""
        test "$({PRELOAD} {PROGRAMS}/idle-threads 1 &)" = ready
        if rmmod algif_xof || rmmod sha3pl; then exit 1; fi
        {uapi.UNBIND}
        killall idle-threads; usleep 100000
        rmmod algif_xof; rmmod sha3pl""")
    assert result.stats.permutations > 27
