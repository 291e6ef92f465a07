# SPDX-License-Identifier: MIT
"""The engine's SIGNATURE jobs, through the C++ harness. Each run starts from random values.

SLH-DSA's jobs are held to the interpreter here. tests/signatures joins them into NIST's answers.
"""

import random
import subprocess
from collections.abc import Sequence
from dataclasses import replace
from itertools import count, product

import pytest

from hw.tb.bulk import harness, programs
from hw.tb.bulk.harness import Ending, Reply
from tests.support import kem, signature_jobs, signatures
from tests.support.oracles import signature_vectors
from tests.support.signature_jobs import AGAIN, MOST_ATTEMPTS, Operation
from tests.support.signatures import ML_DSA_SETS, Message, Scheme, Signing, Verification

each_build = pytest.mark.parametrize("build", ["ultra96", "zedboard"])
# `make test` takes every few cases of a long list, and `make stress` takes them all.
each_stride = pytest.mark.parametrize("stride", [13, pytest.param(1, marks=pytest.mark.stress)])


def sign(build: str, cases: Sequence[Signing], at_once: int = 4) -> list[list[Reply]]:
    """Each case's jobs, up to the one that gives the right signature."""
    replies: list[list[Reply]] = [[] for _ in cases]
    left = list(enumerate(cases))
    for first in count(0, at_once):
        if not left:
            break
        assert first < 300, f"{left[0][1]} is never accepted"
        jobs = [signature_jobs.attempts(case, first, at_once) for _, case in left]
        rejected = []
        for (n, case), job, reply in zip(left, jobs, harness.run(build, jobs), strict=True):
            assert reply.ending is Ending.SUCCEEDED, f"{job}: {reply.ending.name}"
            replies[n].append(reply)
            if not reply.holds(job.output):
                assert reply.holds(bytes(len(job.output) - 1) + AGAIN), str(job)
                rejected.append((n, case))
        left = rejected
    return replies


def check(build: str, cases: Sequence[signatures.Case]) -> None:
    """Those that a length alone decides are left out: they never become a job."""
    assert cases
    sign(build, [case for case in cases if isinstance(case, Signing) and case.signature])
    single = [case for case in cases if not isinstance(case, Signing)]
    jobs = [signature_jobs.of(case) for case in single if getattr(case, "is_well_formed", True)]
    if jobs:
        harness.check(build, jobs, disorder=True)


def test_a_decomposer_splits_every_coefficient_and_uses_its_hint() -> None:
    result = subprocess.run([programs.decomposer()], capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout
    assert int(result.stdout) >= 3 * 8380417


@each_build
@each_stride
def test_nists_vectors_pass(build: str, stride: int) -> None:
    check(build, [case for s in ML_DSA_SETS for case in signature_vectors.acvp(s)][::stride])


@each_build
@each_stride
def test_wycheproofs_vectors_pass(build: str, stride: int) -> None:
    for scheme in ML_DSA_SETS:
        check(build, signature_vectors.wycheproof_cases(scheme)[::stride])


@each_build
def test_damaged_and_forged_signatures_get_liboqss_verdicts(build: str) -> None:
    rng = random.Random(build)
    check(build, [case for scheme in ML_DSA_SETS for case in signatures.damaged(scheme, rng)])


@each_build
def test_a_malformed_secret_key_signs_as_in_liboqs(build: str) -> None:
    rng = random.Random(build)
    check(build, signatures.malformed_keys(rng.choice(ML_DSA_SETS), rng))


@each_build
def test_a_signature_is_the_same_however_its_attempts_are_grouped(build: str) -> None:
    rng = random.Random(build)
    cases = [signatures.round_trip(Scheme.ML_DSA_44, rng)[1] for _ in range(10)]
    needed = [len(jobs) for jobs in sign(build, cases, 1)]
    assert max(needed) > 3
    for at_once in (3, MOST_ATTEMPTS):
        jobs = [len(replies) for replies in sign(build, cases, at_once)]
        assert jobs == [-(-attempts // at_once) for attempts in needed]


@each_build
def test_a_message_of_any_length_up_to_the_limit_is_hashed_whole(build: str) -> None:
    rng, scheme = random.Random(build), Scheme.ML_DSA_44
    key = signatures.keygen(scheme, rng.randbytes(32))
    jobs = []
    for length in (*range(18), 71, 72, 73, 4079, 4080, 4088, 4095):
        message = Message(rng.randbytes(length), form=signatures.Form.INTERNAL)
        signature = signatures.sign(scheme, key.sk, message).signature
        jobs.append(signature_jobs.of(Verification(scheme, key.pk, message, signature, True)))
    assert {job.operation for job in jobs} == {Operation.VERIFY}
    harness.check(build, jobs, disorder=True)

    too_short = replace(jobs[0], input=jobs[0].input[:-1])
    too_long = replace(jobs[-1], input=jobs[-1].input + b"\0")
    for reply in harness.run(build, [too_short, too_long]):
        assert reply.ending is Ending.WRONG_LENGTH
        assert reply.holds(b"\0")


@each_build
def test_an_accepted_attempts_timing_depends_on_no_secret(build: str) -> None:
    """With K, rho and the message the same, so are the masks and the challenge. Another s1
    then changes z alone, so the published hints stay as they are."""
    rng, scheme = random.Random(build), Scheme.ML_DSA_65
    _, signing, _ = signatures.round_trip(scheme, rng)
    last = len(sign(build, [signing], 1)[0]) - 1
    first = signature_jobs.attempts(signing, last, 1)
    s1 = slice(128, 128 + 5 * 128)
    others = []
    for _ in range(6):
        other_key = signatures.keygen(scheme, rng.randbytes(32)).sk
        given = first.input[: s1.start] + other_key[s1] + first.input[s1.stop :]
        others.append(replace(first, input=given))
    _, *replies = harness.run(build, [first, first, *others])
    accepted = [r for r in replies if r.words[len(first.output) - 1 :][:1] != AGAIN]
    assert len({reply.words for reply in accepted}) >= 3
    assert len({(r.cycles, r.wipe_cycles, r.timing) for r in accepted}) == 1


@each_build
@pytest.mark.parametrize("scheme", signature_jobs.SLH_DSA_SETS, ids=lambda scheme: scheme.name)
def test_each_part_of_a_tree_is_the_interpreters(build: str, scheme: signature_jobs.Scheme) -> None:
    rng = random.Random(scheme)
    jobs = [signature_jobs.part_of_a_tree(scheme, op, rng) for op in signature_jobs.TREE_OPERATIONS]
    harness.check(build, jobs, disorder=True)


@each_build
def test_chains_wait_for_their_own_last_step_when_few_are_moving(build: str) -> None:
    """Nearly every digit is at one end, so a round has only one to four hashes."""
    rng, scheme, jobs = random.Random(build), signature_jobs.Scheme.SLH_DSA_128F, []
    for operation, rest in ((Operation.WOTS_SIGN, "0"), (Operation.XMSS_ROOT, "f")):
        start = signature_jobs.part_of_a_tree(scheme, operation, rng).input[:-16]
        for moving in ("", "7", "78", "789"):
            value = bytes.fromhex(moving.rjust(32, rest))
            jobs.append(signature_jobs.interpreted(scheme, operation, start + value))
    harness.check(build, jobs)


@each_build
def test_a_trees_timing_depends_on_no_secret(build: str) -> None:
    """The seeds change, and the published value that is signed does not."""
    rng, scheme = random.Random(build), signature_jobs.Scheme.SLH_DSA_128F
    for operation in (Operation.WOTS_LEAF, Operation.WOTS_SIGN, Operation.FORS_TREE):
        job = signature_jobs.part_of_a_tree(scheme, operation, rng)
        other = signature_jobs.interpreted(scheme, operation, rng.randbytes(64) + job.input[64:])
        _, first, second = harness.check(build, [job, job, other])
        assert replace(first, words=b"") == replace(second, words=b"")


@each_build
def test_each_kind_of_job_is_the_same_after_each_other(build: str) -> None:
    rng, trees = random.Random(build), signature_jobs.Scheme.SLH_DSA_192F
    kinds = [
        *signature_jobs.round_trip(Scheme.ML_DSA_44, rng, 2)[:3],
        signature_jobs.part_of_a_tree(trees, Operation.FORS_TREE, rng),
        signature_jobs.part_of_a_tree(trees, Operation.WOTS_SIGN, rng),
        kem.exchange(kem.Scheme.ML_KEM_512, rng)[2],
    ]
    cases = [case for pair in product(kinds, repeat=2) for case in pair]
    replies = harness.check(build, cases, seed=2)
    assert len(set(zip(cases[1:], replies[1:], strict=True))) == len(kinds)


# The most cycles for key generation, the mean of signing, and verification.
@pytest.mark.parametrize(
    ("build", "limits"), [("ultra96", (7500, 45000, 7500)), ("zedboard", (13432, 84454, 14853))]
)
@pytest.mark.parametrize("rounds", [pytest.param(200, marks=pytest.mark.stress), 10])
def test_ml_dsa_65_keeps_to_its_cycles(build: str, limits: tuple[int, ...], rounds: int) -> None:
    """The waits for memory are not in the harness, so they are added."""
    rng, bus = random.Random(1), 250
    keys, signings, verifications = zip(
        *(signatures.round_trip(Scheme.ML_DSA_65, rng) for _ in range(rounds)), strict=True
    )
    signing = sum(r.cycles + bus for jobs in sign(build, signings) for r in jobs) // rounds
    making, verifying = (
        max(r.cycles + bus for r in harness.check(build, [signature_jobs.of(c) for c in cases]))
        for cases in (keys, verifications)
    )
    print(f"{build}: {making:,} / {signing:,} / {verifying:,} cycles")
    assert all(n <= limit for n, limit in zip((making, signing, verifying), limits, strict=True))
