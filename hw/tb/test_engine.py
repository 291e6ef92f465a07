# SPDX-License-Identifier: MIT
"""The engine's RTL on many jobs, through the C++ harnesses. Each run starts from random values."""

import hashlib
import random
import subprocess
from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from hw.tb.bulk import harness, programs
from hw.tb.bulk.harness import Ending
from tests.support import kem
from tests.support.kem import BAD_KEY, Operation, Q, Scheme
from tests.support.oracles import kem_vectors

BUILDS = ["ultra96", "zedboard"]
each_build = pytest.mark.parametrize("build", BUILDS)
# `make test` takes every few cases of a long list, and `make stress` takes them all.
each_stride = pytest.mark.parametrize("stride", [16, pytest.param(1, marks=pytest.mark.stress)])


def test_a_lane_reduces_every_sum_of_products_and_adds_it_to_every_addend() -> None:
    result = subprocess.run([programs.butterfly()], capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout
    assert int(result.stdout) > 2 * 4095 * (Q - 1)


@each_build
def test_nists_vectors_pass(build: str) -> None:
    cases = [case for scheme in kem_vectors.ML_KEM for case in kem_vectors.acvp(scheme)]
    assert len(cases) == 180
    harness.check(build, cases)


@each_build
@each_stride
def test_wycheproofs_vectors_pass(build: str, stride: int) -> None:
    for scheme in kem_vectors.ML_KEM:
        harness.check(build, kem_vectors.wycheproof_cases(scheme)[::stride], disorder=True)


@each_build
def test_wycheproofs_unlucky_seeds_get_the_further_blocks_that_they_need(build: str) -> None:
    for scheme in kem_vectors.ML_KEM:
        cases = kem_vectors.wycheproof_cases(scheme)
        unlucky = [case for case in cases if kem_vectors.UNLUCKY in case.comment][::3]
        harness.check(build, unlucky)
        rho = unlucky[0].input[scheme.ek_bytes - 32 : scheme.ek_bytes]
        entries = product(range(scheme.size // 256), repeat=2)
        assert min(kept_from_three_blocks(rho + bytes(entry)) for entry in entries) < 256


def kept_from_three_blocks(seed: bytes) -> int:
    number = int.from_bytes(hashlib.shake_128(seed).digest(504), "little")
    return sum(number >> bit & 0xFFF < Q for bit in range(0, 8 * 504, 12))


@each_build
@each_stride
def test_liboqss_known_answers_pass(build: str, stride: int) -> None:
    for scheme in Scheme:
        harness.check(build, kem_vectors.known_answers(scheme)[::stride])


@each_build
@pytest.mark.parametrize("rounds", [1, pytest.param(30, marks=pytest.mark.stress)])
def test_damaged_keys_and_ciphertexts_get_liboqss_results(build: str, rounds: int) -> None:
    rng = random.Random(build)
    cases = [case for s in Scheme for _ in range(rounds) for case in kem.damaged(s, rng)]
    harness.check(build, cases, disorder=True)
    refusals = Counter((c.scheme.is_ml_kem, c.operation) for c in cases if c.output[-1:] == BAD_KEY)
    assert set(refusals) == {(True, Operation.ENCAPS), (True, Operation.DECAPS)}


@each_build
def test_a_decapsulations_timing_depends_on_the_matrixs_seed_alone(build: str) -> None:
    """Valid, flipped and random ciphertexts, other secrets, and even a key that is refused."""
    rng = random.Random(build)
    for scheme in Scheme:
        good, other_seed = (kem.exchange(scheme, rng)[2] for _ in range(2))
        c, dk = good.input[: scheme.c_bytes], good.input[scheme.c_bytes :]
        s, ek, h, z = scheme.split_key(dk)
        inputs = [
            kem.flipped(c, 0) + dk,
            kem.flipped(c, 8 * len(c) - 1) + dk,
            rng.randbytes(len(c)) + dk,
            c + rng.randbytes(len(s)) + ek + h + rng.randbytes(len(z)),
            bytes(len(c + s)) + ek + h + bytes(len(z)),
            c + s + ek + bytes(len(h)) + z,
        ]
        cases = [good, *(kem.from_liboqs(scheme, Operation.DECAPS, data) for data in inputs)]
        # The first job also waits for the switch to turn to the engine.
        _, other, *replies = harness.check(build, [good, other_seed, *cases])
        assert len({(r.cycles, r.wipe_cycles, r.timing) for r in replies}) == 1
        assert other.timing != replies[0].timing, "the harness's hash notices nothing"


@each_build
def test_the_other_operations_timing_depends_on_no_secret(build: str) -> None:
    """Key generation's matrix seed comes from d, so only z can be changed alone."""
    rng = random.Random(build)
    for scheme in Scheme:
        for case in kem.exchange(scheme, rng)[:2]:
            other = kem.from_liboqs(scheme, case.operation, case.input[:-32] + rng.randbytes(32))
            _, first, second = harness.check(build, [case, case, other])
            assert replace(first, words=b"") == replace(second, words=b"")


@each_build
@pytest.mark.parametrize(
    "schemes",
    [
        pytest.param([Scheme.ML_KEM_1024, Scheme.KYBER_512], id="some"),
        pytest.param(list(Scheme), id="all", marks=pytest.mark.stress),
    ],
)
def test_each_kind_of_job_is_the_same_after_each_other(build: str, schemes: list[Scheme]) -> None:
    rng = random.Random(build)
    kinds = [case for scheme in schemes for case in kem.exchange(scheme, rng)]
    cases = [case for pair in product(kinds, repeat=2) for case in pair]
    replies = harness.check(build, cases, seed=2)
    assert len(set(zip(cases[1:], replies[1:], strict=True))) == len(kinds)


@each_build
def test_any_other_length_is_refused_with_exactly_out_len_zeros(build: str) -> None:
    rng, wrong = random.Random(build), []
    good = [case for scheme in Scheme for case in kem.exchange(scheme, rng)]
    for case in good:
        longer = (case.input + bytes(1), case.input + rng.randbytes(rng.choice([16, 2**14, 2**15])))
        inputs = (b"", case.input[:-1], case.input[:-16], *longer)
        wrong += [replace(case, input=data) for data in inputs]
        lengths = (0, len(case.output) - 1, len(case.output) + 1)
        wrong += [replace(case, output=bytes(length)) for length in lengths]
    wrong.append(replace(good[0], output=bytes(len(good[0].output) + 2**16)))

    *replies, last = harness.run(build, [*wrong, good[-1]], disorder=True)
    for case, reply in zip(wrong, replies, strict=True):
        assert reply.ending is Ending.WRONG_LENGTH, str(case)
        assert reply.holds(bytes(len(case.output))), str(case)
    assert last.holds(good[-1].output)


@pytest.mark.stress
@pytest.mark.parametrize("part", range(10))
def test_a_hundred_thousand_seeded_operations_are_liboqss(part: int) -> None:
    """In ten parts, which can run side by side. One is on the slower build."""
    rng = random.Random(part)
    cases = [case for _ in range(556) for scheme in Scheme for case in kem.exchange(scheme, rng)]
    replies = harness.check(BUILDS[part == 0], cases, seed=part + 1)
    assert len(replies) >= 10_000
    assert max(reply.cycles for reply in replies) < 8000
