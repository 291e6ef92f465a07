# SPDX-License-Identifier: MIT
"""CARiMoL's NewHope and Kyber, and Imran et al.'s SABER, as programs of our engine."""

import random
from functools import cache

from hw.tb.bulk import harness
from riscv.papers.rows import Row, Section
from riscv.papers.workloads import KEM_STEPS
from tests.support import kem
from tests.support.oracles import optional_kems
from tests.support.oracles.optional_kems import Scheme

BUILD = "ultra96-all"
_SEEDS = 10
# The engine has 8 lanes. Each makes its one modular product from five plain ones.
_OUR_MULTIPLIERS, _THEIR_MULTIPLIERS = 8 * 5, 768

_CARIMOL_ENCAPSULATION = {
    Scheme.NEWHOPE_512_CCA: 34_500,
    Scheme.NEWHOPE_1024_CCA: 69_000,
    kem.Scheme.KYBER_512: 19_891,
    kem.Scheme.KYBER_1024: 36_465,
}
_IMRAN_SABER = (3_800, 4_500, 4_900)


@cache
def _cycles() -> dict[tuple[int, int], int]:
    """The most that each scheme's operation took. All run in one simulation, in a random order,
    and each must give PQClean's or liboqs's output."""
    rng, cases = random.Random(1), list[kem.Case]()
    for _ in range(_SEEDS):
        cases += (case for scheme in Scheme for case in optional_kems.exchange(scheme, rng))
        cases += kem.exchange(kem.Scheme.KYBER_512, rng) + kem.exchange(kem.Scheme.KYBER_1024, rng)
    rng.shuffle(cases)
    most: dict[tuple[int, int], int] = {}
    for case, reply in zip(cases, harness.check(BUILD, cases), strict=True):
        job = case.scheme, case.operation
        most[job] = max(most.get(job, 0), reply.cycles)
    return most


def _rows(paper: str, scheme: Scheme | kem.Scheme, published: tuple[int | None, ...]) -> list[Row]:
    steps = zip(KEM_STEPS, kem.Operation, published, strict=True)
    return [
        Row(paper, f"{scheme.title} {step}", "cycles", theirs, _cycles()[scheme, operation])
        for step, operation, theirs in steps
    ]


def newhope() -> Section:
    schemes: list[Scheme | kem.Scheme] = [scheme for scheme in Scheme if not scheme.is_saber]
    schemes += [kem.Scheme.KYBER_512, kem.Scheme.KYBER_1024]
    lines = {
        scheme.title: _rows("ishtiaq", scheme, (None, _CARIMOL_ENCAPSULATION.get(scheme), None))
        for scheme in schemes
    }
    return Section.of_groups(("Key generation", "Encapsulation", "Decapsulation"), lines)


def saber() -> Section:
    lines = {
        scheme.title: _rows(
            "imran", scheme, _IMRAN_SABER if scheme.title == "Saber" else (None,) * 3
        )
        for scheme in Scheme
        if scheme.is_saber
    }
    unit = "cycles times multipliers"
    lines["Saber, times multipliers"] = [
        Row("imran", row.what, unit, theirs * _THEIR_MULTIPLIERS, row.ours * _OUR_MULTIPLIERS)
        for row, theirs in zip(lines["Saber"], _IMRAN_SABER, strict=True)
    ]
    return Section.of_groups(("Key generation", "Encapsulation", "Decapsulation"), lines)
