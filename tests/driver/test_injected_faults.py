# SPDX-License-Identifier: MIT
"""Whatever the device does, a request soon ends with the right answer, and the device returns."""

import errno
import socket

import pytest

from tests.support import uapi
from tests.support.altered_board import AS_NOBODY
from tests.support.boards import HARDWARE, ultra96_only
from tests.support.fips202 import SHA3_256
from tests.support.injection import FILE, SUSPEND, USERS, Faulty

# vboard-fault's arguments, and whether it takes a reset. What beat 60 holds depends on the user.
FAULTS = {
    "a read error": ("read-error 60 1", None),
    "a read error on a descriptor": ("read-error 0 1", True),
    "read errors for good": ("read-error", True),
    "a write error": ("write-error 0 1", False),
    "write errors for good": ("write-error", True),
    "a short stall": ("stall 60 50000", False),
    "a stall that a reset outlasts": ("stall 60 500000", True),
    "a stall for good": ("stall 60", True),
}
SECONDS_A_REQUEST = 1


@pytest.mark.parametrize("fault", FAULTS)
def test_every_user_soon_gets_the_right_answer_and_then_the_device_again(board, fault):
    arguments, takes_reset = FAULTS[fault]
    script = Faulty()
    for name, request in USERS.items():
        with script.counting("resets") as resets, script.fault(arguments):
            with script.within(SECONDS_A_REQUEST, name):
                request(script)
            # A spinning shash does not stay to see the watchdog act.
            script.call("usleep", 700_000)
        script.check(lambda resets=resets: takes_reset in (None, resets() > 0), f"{name}: resets")
    with script.counting("fallbacks") as fallbacks, script.counting("errors") as errors:
        for request in USERS.values():
            request(script)
        needed = script.hash_in_hardware(1 << 19)
    assert script.run(board).stats.permutations > needed
    assert (fallbacks(), errors()) == (0, 0)


@pytest.mark.parametrize("fault", ["lost-interrupt 0 1", "repeated-interrupt 0 3"])
def test_a_lost_or_repeated_interrupt_costs_time_alone(board, fault):
    script = Faulty()
    with script.counting("fallbacks") as fallbacks, script.counting("errors") as errors:
        for name, request in USERS.items():
            with script.fault(fault), script.within(SECONDS_A_REQUEST, name):
                request(script)
            # Two losses with no interrupt between them would be a dead line.
            script.hash_in_hardware(1000)
    result = script.run(board, append=["sha3pl.poll_us=0"])
    assert (fallbacks(), errors()) == (0, 0)
    assert result.stats.permutations > (len(USERS) - 1) * SHA3_256.permutations(20_000, 32)


def test_a_dead_interrupt_line_leads_to_software_and_is_named(board):
    script = Faulty(message_size=1 << 20)
    with script.fault("lost-interrupt"):
        with script.within(SECONDS_A_REQUEST, "sixteen requests"):
            USERS["ahash"](script)
        script.call("sleep", 1)
        script.expect_no_service()
    needed = script.hash_in_hardware(1 << 20)
    result = script.run(board)
    assert "no interrupts; resetting" in result.kernel_log
    assert "never comes" in result.kernel_log
    assert result.stats.permutations > needed


def test_a_fabric_that_is_reset_under_the_driver_is_set_up_again(board):
    script = Faulty()
    for name, request in USERS.items():
        script.shell("vboard-fault reset")
        with script.within(SECONDS_A_REQUEST, name):
            request(script)
        script.call("usleep", 700_000)
        script.hash_in_hardware(1000)
    assert script.run(board).kernel_log.count("no progress; resetting") >= len(USERS)


def test_failing_each_request_of_a_long_kcapi_dgst_run_in_turn_changes_nothing(board):
    requests, request_bytes = 5, 64 << 10
    script = Faulty(message_size=requests * request_bytes)
    beats = request_bytes // HARDWARE[board.model.name].data_bytes
    for index in range(requests):
        with (
            script.counting("fallbacks") as fallbacks,
            script.fault(f"read-error {index * beats + beats // 2} 1"),
        ):
            script.expect_printed(f"kcapi-dgst -c sha3-256 --hex -i {FILE}", script.digest.hex())
        script.check(lambda fallbacks=fallbacks: fallbacks() == 1, f"request {index} fell back")
    assert script.run(board).stats.permutations > requests * len(script.message) // 136


def test_failing_each_write_beat_in_turn_spoils_neither_of_two_users(board):
    script = Faulty(message_size=1000)
    # A saved state and a completion for the update, and a digest and a completion for the final.
    width = HARDWARE[board.model.name].data_bytes
    beats = 2 * (-(-200 // width) + 1 + 32 // width + 1)
    for beat in range(beats):
        users = [uapi.open_alg(script, "hash", f"sha3-256-sha3pl{s}") for s in ("", "-sync")]
        with script.fault(f"write-error {beat} 1"):
            for start, fd in enumerate(users):
                length = len(script.message) - start
                script.call("send", fd, script.address + start, length, socket.MSG_MORE)
            for start, fd in enumerate(users):
                out = script.output(32)
                script.call("recv", fd, out, 32, 0, returns=32)
                script.expect_output(out, SHA3_256.digest(script.message[start:], 32))
                script.call("close", fd, returns=0)
    errors = script.driver_counter("errors")
    assert script.run(board).stats.permutations > beats * 7
    assert errors() == beats


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [
        # The reset that comes first reads it too.
        ("wrong-identity 1", "is the right bitstream loaded?"),
        ("wrong-version", "hardware version 0x00020000 needs another driver"),
        ("wrong-data 0 1000", "the known answer for sha3-224 failed"),
    ],
    ids=["identity", "version", "known answer"],
)
def test_wrong_hardware_is_refused_at_bind_at_resume_and_after_a_fault(board, fault, complaint):
    script = Faulty()
    ways_in = (
        f"{uapi.UNBIND}; ! {uapi.BIND}",
        f"{SUSPEND}; true",
        "vboard-fault reset; sha3sum --route batch /dev/null >/dev/null; sleep 1",
    )
    for way_in in ways_in:
        script.shell(f"vboard-fault {fault}; {way_in}")
        script.expect_no_service()
        for name in ("ahash", "shash", "xof", "library", "sha3sum", "plugin"):
            USERS[name](script)
        script.shell(f"dmesg -c | grep -qF '{complaint}'")
        script.shell(f"vboard-fault clear; {uapi.UNBIND}; {uapi.BIND}")
    needed = script.hash_in_hardware(1 << 18)
    assert script.run(board).stats.permutations > needed


def test_a_device_that_finishes_with_a_wrong_answer_is_not_bound(board):
    in_the_first_message = 64 // HARDWARE[board.model.name].data_bytes + 1
    fault = f"vboard-fault wrong-data {in_the_first_message} 1"
    log = board.sh(f"{uapi.UNBIND}; {fault}; ! {uapi.BIND}").kernel_log
    assert "the known answer for sha3-224" in log
    assert "resetting" not in log


def test_a_process_that_is_killed_in_mid_batch_leaves_nothing_behind(board):
    script = Faulty(message_size=1 << 20)
    for user in ("--route batch", "--route kcapi"):
        with script.fault("stall 5000 100000"), script.within(SECONDS_A_REQUEST, user):
            script.shell(
                f"sha3sum {user} {FILE} >/tmp/said & usleep 50000; kill -9 $!; wait $!;"
                "test $? = 137 -a ! -s /tmp/said"
            )
    # Unbinding would wait a quarter of a second for a run that was not given back.
    with script.within(0.1, "unbinding"):
        script.shell(uapi.UNBIND)
    script.shell(uapi.BIND)
    needed = script.hash_in_hardware(1 << 20)
    errors = script.driver_counter("errors")
    assert script.run(board).stats.permutations > needed
    assert errors() == 0


def test_input_that_is_unmapped_and_reused_while_the_device_reads_it_is_hashed_whole(board):
    script = Faulty()
    address, data = script.large_buffer(100_000)
    out = script.output(32)
    batch = uapi.batch(script, [uapi.job(source=(address, len(data)), sink=(out, 32))])
    with script.fault("stall 100 100000"):
        script.call("ioctl", script.device, uapi.SUBMIT, batch, returns=0)
        script.call("munmap", address, len(data) // 4096 * 4096, returns=0)
        script.call("memset", script.reserve(1 << 20), 0xEE, 1 << 20)
        script.call("ioctl", script.device, uapi.COLLECT, uapi.collect(script, batch), returns=1)
    script.expect_output(out, SHA3_256.digest(data, 32))
    assert script.run(board).stats.permutations >= SHA3_256.permutations(len(data), 32)


def stall_with_writes_in_flight(script):
    """Leaves the device given up, and owing memory several bursts of a job's output."""
    job = uapi.job(
        rate=168, pad=0x1F, source=(script.address, 16), sink=(script.reserve(8192), 8192)
    )
    script.shell("vboard-fault stall 100")
    batch = uapi.batch(script, [job])
    script.call("ioctl", script.device, uapi.RUN, batch, fails=errno.ENODEV)


@pytest.mark.parametrize("then", ["true", uapi.UNBIND], ids=["bound", "unbound"])
def test_memory_that_a_stalled_device_may_write_is_not_freed(board, then):
    script = Faulty()
    stall_with_writes_in_flight(script)
    script.shell(then)
    # Freed pages are the first to be handed out again, so these would be among them.
    size = 24 << 20
    zeros = script.reserve(size)
    script.call("memset", zeros, 0, size)
    script.shell("vboard-fault clear")
    script.call("usleep", 1000)
    script.call("memcmp", zeros, zeros + 1, size - 1, returns=0)
    script.shell(f"{uapi.UNBIND}; {uapi.BIND}")
    needed = script.hash_in_hardware(1 << 16)
    result = script.run(board)
    assert "memory that the device may write is set aside" in result.kernel_log
    assert result.stats.permutations > needed


@ultra96_only
def test_memory_that_was_set_aside_comes_back_with_the_device(board):
    script = Faulty()
    tickets, rounds = 100, 3
    job = uapi.job(source=(script.address, 16), sink=(script.reserve(32), 32))
    free = []
    for _ in range(1 + rounds):
        with script.fault("stall"):
            batches = [uapi.batch(script, [job]) for _ in range(tickets)]
            for batch in batches:
                script.call("ioctl", script.device, uapi.SUBMIT, batch, returns=0)
            for batch in batches:
                collect = uapi.collect(script, batch)
                script.call("ioctl", script.device, uapi.COLLECT, collect, fails=errno.ENODEV)
        free.append(script.free_kib())
    script.run(board)
    leaked_if_kept = rounds * tickets * 16
    assert free[0]() - free[-1]() < leaked_if_kept / 2


@pytest.mark.parametrize(
    ("fault", "cause"), [("read-error 60", "read"), ("write-error 0", "write")]
)
def test_the_first_failed_job_is_logged_and_any_user_can_count_fallbacks(board, fault, cause):
    script = Faulty()
    count = f"{AS_NOBODY} cat /sys/bus/platform/drivers/sha3pl/fallbacks"
    USERS["ahash"](script)
    script.expect_printed(count, "0")
    with script.fault(f"{fault} 1"):
        USERS["ahash"](script)
    script.expect_printed(count, "1")
    # Several linked jobs, of which the last says only that an earlier one failed.
    with script.fault(f"{fault} 1"):
        jobs = [uapi.job(source=(script.address, 2000), sink=(script.reserve(32), 32))] * 3
        script.call("ioctl", script.device, uapi.RUN, uapi.batch(script, jobs), fails=errno.EIO)
    result = script.run(board)
    assert result.kernel_log.count(f"a job failed: a bus error on a {cause}") == 2
    assert result.stats.permutations > SHA3_256.permutations(len(script.message), 32)
