# SPDX-License-Identifier: MIT
"""If the device fails, libsha3pl gives an error and zeros, and the plugin liboqs's answer."""

import errno
import random

import pytest

from tests.kem.ways import (
    KEM_COUNT,
    PLUGIN,
    PROBE_JOBS,
    Operands,
    Requests,
    by_liboqs,
    by_library,
    library_call,
    open_liboqs,
)
from tests.support import uapi
from tests.support.boards import HARDWARE, ultra96_only
from tests.support.injection import Faulty
from tests.support.kem import Scheme, exchange

stress = pytest.mark.stress
# vboard-fault's arguments, and the errors that libsha3pl may give. The numbers are of beats: those
# of the descriptor, the last that a job reads, and the last of its output.
FAULTS = {
    "a read error on the descriptor": ("read-error 0 1", {errno.EIO}),
    "a read error on the first input": ("read-error {descriptor} 1", {errno.EIO}),
    "a read error on the last input": ("read-error {last_read} 1", {errno.EIO}),
    "a write error on the first output": ("write-error 0 1", {errno.EIO}),
    "a write error on the verdict": ("write-error {verdict} 1", {errno.EIO}),
    "a write error on the completion": ("write-error {completion} 1", {errno.EIO}),
    "a wrong verdict": ("wrong-data {verdict} 1", {errno.EIO}),
    "a short stall": ("stall {last_read} 50000", {0}),
    "a stall that a reset outlasts": ("stall {last_read} 500000", {errno.EIO, errno.ENODEV}),
    "a stall for good": ("stall {last_read}", {errno.EIO, errno.ENODEV}),
    "read errors for good": ("read-error {descriptor}", {errno.EIO}),
}
# The others are for `make stress`.
QUICK = ("a read error on the last input", "a write error on the verdict", "a wrong verdict")


def beats_of(board, case):
    width = HARDWARE[board.model.name].data_bytes
    descriptor, verdict = 64 // width, (len(case.output) - 1) // width
    last_read = descriptor + len(case.input) // width - 1
    return {
        "descriptor": descriptor,
        "last_read": last_read,
        "verdict": verdict,
        "completion": verdict + 1,
    }


def with_liboqs():
    script = Faulty(message_size=1)
    script.call("unsetenv", "LD_PRELOAD")
    open_liboqs(script)
    return script


def try_in_the_library(script, case, errors):
    operands = Operands(script, case)
    status = script.call(*library_call(operands))

    def check():
        assert -status.int in errors, case

    script.then(check)
    (operands.expect_result if errors == {0} else operands.expect_zeros)()


@pytest.mark.parametrize(
    "fault",
    [pytest.param(name, marks=() if name in QUICK else stress) for name in FAULTS],
)
def test_a_fault_in_any_step_gives_an_error_or_liboqss_answer_and_then_the_engine_again(
    board, fault
):
    script, rng, (arguments, errors) = with_liboqs(), random.Random(1), FAULTS[fault]
    ml_kem, kyber = exchange(Scheme.ML_KEM_512, rng), exchange(Scheme.KYBER_512, rng)
    for case in ml_kem:
        with script.fault(arguments.format(**beats_of(board, case))):
            try_in_the_library(script, case, errors)
    for case in ml_kem + kyber:
        with script.fault(arguments.format(**beats_of(board, case))):
            by_liboqs(script, case)
    by_library(script, ml_kem[2])
    by_liboqs(script, kyber[2])
    script.call("sha3pl_count", KEM_COUNT, returns=4 if errors == {0} else 1)

    result = script.run(board, env=[PLUGIN, "SHA3PL_VERBOSE=1"])

    by_plugin = 7 if errors == {0} else 1
    assert f"sha3pl-oqs: and {by_plugin} whole KEM".encode() in result.stderr
    assert result.stats.pq_jobs >= by_plugin + 1


def test_a_device_that_is_reset_or_unbound_gives_an_error_or_liboqss_answer(board):
    script, cases = with_liboqs(), exchange(Scheme.KYBER_512, random.Random(2))
    by_library(script, cases[0])
    script.shell(uapi.UNBIND)
    script.call("sha3pl_kem_probe", Scheme.KYBER_512, returns=-errno.ENODEV)
    for case in cases:
        try_in_the_library(script, case, {errno.ENODEV})
        by_liboqs(script, case)
    script.shell(f"{uapi.BIND}; vboard-fault reset")
    by_liboqs(script, cases[1])
    script.await_service()
    script.shell("vboard-fault reset")
    try_in_the_library(script, cases[2], {errno.EIO})
    script.await_service()
    by_library(script, cases[1])
    by_liboqs(script, cases[2])
    result = script.run(board, env=[PLUGIN])
    assert result.stats.pq_jobs == 3 + 3 * PROBE_JOBS
    assert result.stderr.count(b"\n") == 1, "the plugin warns once"


@ultra96_only
@pytest.mark.parametrize("fault", ["lost-interrupt 0 1", "repeated-interrupt 0 3"])
def test_a_lost_or_repeated_interrupt_costs_time_alone(board, fault):
    script, cases = with_liboqs(), exchange(Scheme.ML_KEM_512, random.Random(3))
    for case in cases:
        with script.fault(fault):
            by_library(script, case)
        by_liboqs(script, case)
    assert script.run(board, env=[PLUGIN], append=["sha3pl.poll_us=0"]).stats.pq_jobs == 6


def test_each_request_of_a_batch_that_a_fault_strikes_is_whole_or_zero(board):
    script, case = Faulty(message_size=1), exchange(Scheme.ML_KEM_512, random.Random(4))[1]
    all_operands = [Operands(script, case) for _ in range(20)]
    requests = Requests(script, board.model.architecture.bits, all_operands)
    # In the tenth job. Requests go to the driver in parts of eight.
    with script.fault(f"write-error {9 * (beats_of(board, case)['completion'] + 1) + 3} 1"):
        requests.run([0] * 8 + [-errno.EIO] * 8 + [0] * 4)
    for index, operands in enumerate(all_operands):
        (operands.expect_zeros if 8 <= index < 16 else operands.expect_result)()
    assert script.run(board).stats.pq_jobs >= 13


@stress
def test_failing_each_beat_of_each_step_in_turn_changes_no_answer_of_the_plugin(ultra96):
    script, struck = with_liboqs(), 0
    for case in exchange(Scheme.ML_KEM_512, random.Random(5)):
        beats = beats_of(ultra96, case)
        reads, writes = (
            range(beats["descriptor"], beats["last_read"] + 1),
            range(beats["completion"]),
        )
        for fault in [*(f"read-error {n}" for n in reads), *(f"write-error {n}" for n in writes)]:
            script.shell(f"vboard-fault {fault} 1")
            by_liboqs(script, case)
            struck += 1
        by_liboqs(script, case)
    script.expect_printed("vboard-fault count", struck)
    result = script.run(ultra96, env=[PLUGIN, "SHA3PL_VERBOSE=1"], timeout=1800)
    assert b"sha3pl-oqs: and 3 whole KEM" in result.stderr
    assert result.stats.pq_jobs >= 3
