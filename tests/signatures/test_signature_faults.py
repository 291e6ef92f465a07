# SPDX-License-Identifier: MIT
"""If the device fails, libsha3pl gives an error and zeros, and the plugin liboqs's answer."""

import errno
import random
from dataclasses import replace

import pytest

from tests.kem.ways import PLUGIN, open_liboqs
from tests.signatures.ways import Operands, Requests, by_liboqs, by_library, library_call
from tests.support import uapi
from tests.support.boards import ultra96_only
from tests.support.injection import Faulty
from tests.support.kem import flipped
from tests.support.signatures import Scheme, round_trip

stress = pytest.mark.stress


def with_liboqs():
    script = Faulty(message_size=1)
    script.call("unsetenv", "LD_PRELOAD")
    open_liboqs(script)
    return script


def with_a_forgery(scheme, rng):
    *cases, good = round_trip(scheme, rng)
    return [*cases, good, replace(good, signature=flipped(good.signature, 400), is_valid=False)]


def expect_error(script, case, *errors):
    operands = Operands(script, case)
    status = script.call(*library_call(operands))
    script.check(lambda: -status.int in (errors or [errno.EIO]), case)
    operands.expect_zeros()


@pytest.mark.parametrize("scheme", [Scheme.ML_DSA_44, Scheme.SPHINCS_128F])
@pytest.mark.parametrize(
    "fault", ["read-error 5 1", "write-error 0 1", pytest.param("stall 5", marks=stress)]
)
def test_a_fault_gives_an_error_or_liboqss_answer_and_then_the_engine_again(board, scheme, fault):
    script, cases = with_liboqs(), with_a_forgery(scheme, random.Random(1))
    for case in cases:
        if "error" in fault:
            # A fault on a descriptor resets the device, which is then out of service for a while.
            with script.fault(fault):
                expect_error(script, case, errno.EIO, errno.ENODEV)
        with script.fault(fault):
            by_liboqs(script, case, with_context=True)
    by_library(script, cases[2])
    by_liboqs(script, cases[3])

    result = script.run(board, env=[PLUGIN, "SHA3PL_VERBOSE=1"], timeout=900)

    assert b"sha3pl-oqs: and 1 whole signature operations in the engine" in result.stderr
    assert b"sha3pl-oqs: and 4 whole signature operations in software" in result.stderr
    assert result.stats.pq_jobs >= 2


@ultra96_only
def test_no_flipped_bit_of_a_verdict_accepts_a_forgery(board):
    script = with_liboqs()
    for case in with_a_forgery(Scheme.ML_DSA_44, random.Random(2))[2:]:
        with script.fault("wrong-data 0 1"):
            expect_error(script, case)
        with script.fault("wrong-data 0 1"):
            by_liboqs(script, case)
    assert script.run(board, env=[PLUGIN]).stats.pq_jobs == 4


@pytest.mark.parametrize("stride", [11, pytest.param(1, marks=stress)])
def test_a_fault_in_each_job_of_a_hash_based_verification_gives_no_verdict(ultra96, stride):
    script, scheme = with_liboqs(), Scheme.SLH_DSA_128F
    # Each job writes a value, a verdict and a completion.
    faults = [f"write-error {3 * job} 1" for job in range(0, 1 + scheme.trees.d, stride)]
    for case in with_a_forgery(scheme, random.Random(3))[2:]:
        for fault in faults:
            with script.fault(fault):
                expect_error(script, case)
    assert script.run(ultra96, timeout=900).stats.pq_jobs >= 2 * len(faults)


# A signature's jobs write about 5,800 beats. The last 800 are those of its WOTS signatures.
@pytest.mark.parametrize(
    "beats", [[4000], pytest.param(range(0, 5601, 400), marks=stress)], ids=len
)
def test_no_part_of_a_hash_based_signature_that_fails_reaches_the_caller(ultra96, beats):
    script, (_, signing, _) = with_liboqs(), round_trip(Scheme.SLH_DSA_128F, random.Random(4))
    for beat in beats:
        with script.fault(f"write-error {beat} 1"):
            expect_error(script, signing)
    heap = script.dump()
    assert script.run(ultra96, timeout=1800).stats.pq_jobs > 20
    first_secret = signing.signature[16:32]
    assert first_secret not in heap.data


def test_each_request_of_a_batch_that_a_fault_strikes_is_whole_or_zero(board):
    script, (key, *_) = Faulty(message_size=1), round_trip(Scheme.ML_DSA_44, random.Random(5))
    all_operands = [Operands(script, key) for _ in range(9)]
    requests = Requests(script, board, all_operands)
    # Requests go to the driver in parts of four.
    with script.fault("write-error 3 1"):
        requests.run([-errno.EIO] * 4 + [0] * 5)
    for index, operands in enumerate(all_operands):
        (operands.expect_zeros if index < 4 else operands.expect_result)()
    assert script.run(board).stats.pq_jobs >= 5


@ultra96_only
def test_an_unbound_device_gives_an_error_or_liboqss_answer(board):
    script, cases = with_liboqs(), with_a_forgery(Scheme.ML_DSA_65, random.Random(6))
    by_library(script, cases[0])
    script.shell(uapi.UNBIND)
    for case in cases:
        expect_error(script, case, errno.ENODEV)
        by_liboqs(script, case)
    assert script.run(board, env=[PLUGIN]).stats.pq_jobs == 1
