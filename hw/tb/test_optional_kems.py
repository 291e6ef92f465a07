# SPDX-License-Identifier: MIT
"""NewHope and SABER give PQClean's answers: in the interpreter, and in the `-all` builds' RTL."""

import math
import random

import pytest

from hw.microcode import interpreter
from hw.microcode.programs import saber
from hw.tb.bulk import harness
from hw.tb.support.engine import program_of
from tests.support import kem, signature_jobs, signatures
from tests.support.oracles.optional_kems import Scheme, damaged, exchange

each_scheme = pytest.mark.parametrize("scheme", Scheme, ids=lambda scheme: scheme.title)
each_build = pytest.mark.parametrize(
    "build", ["ultra96-all", pytest.param("zedboard-all", marks=pytest.mark.stress)]
)


@each_scheme
def test_the_programs_give_pqcleans_answers(scheme):
    rng = random.Random(scheme)
    for case in exchange(scheme, rng) + damaged(scheme, rng):
        assert interpreter.run(program_of(case), case.input) == case.output, str(case)


@each_build
@each_scheme
def test_the_rtl_gives_pqcleans_answers_and_decapsulates_in_one_time(build, scheme):
    rng = random.Random(scheme)
    cases = [case for _ in range(3) for case in exchange(scheme, rng)] + damaged(scheme, rng)
    harness.check(build, cases, disorder=True)
    # The first job after a reset starts a cycle later, whatever it is.
    _, *replies = harness.check(build, 2 * cases[2:4])
    assert len({(reply.cycles, reply.timing) for reply in replies}) == 1


@each_build
def test_the_standard_schemes_run_between_them(build):
    rng = random.Random(1)
    cases = [case for scheme in kem.Scheme for case in kem.exchange(scheme, rng)]
    cases += kem.damaged(kem.Scheme.ML_KEM_512, rng)
    cases += signature_jobs.round_trip(signatures.Scheme.ML_DSA_44, rng, most=8)
    cases += [case for scheme in Scheme for case in exchange(scheme, rng)]
    rng.shuffle(cases)
    harness.check(build, cases)


@pytest.mark.parametrize("size", saber.SETS.values(), ids=saber.SETS)
def test_a_product_of_sabers_overflows_the_prime_with_a_chance_below_2_to_the_minus_256(size):
    """Chernoff's bound on the sum of a secret's positive terms, for any of a job's coefficients."""
    largest_sum = (saber.Q - 2**23) // (2**13 - 1)
    noise = {k - size.mu // 2: math.comb(size.mu, k) / 2**size.mu for k in range(size.mu + 1)}

    def log_chance(t):
        moment = sum(chance * 2 ** (t * max(value, 0)) for value, chance in noise.items())
        return 256 * size.rank * math.log2(moment) - t * (largest_sum + 1)

    assert min(log_chance(t / 20) for t in range(1, 60)) + math.log2(2 * 256 * size.rank) < -256
    assert 256 * size.rank * (size.mu // 2) * 2**10 + 2**10 < saber.Q - 2**23
