# SPDX-License-Identifier: MIT
"""SIGNATURE jobs as the programmer's guide gives them."""

import random
from dataclasses import dataclass
from enum import IntEnum

from hw.microcode import catalogue, interpreter, isa
from tests.support import signatures
from tests.support.signatures import Form, KeyGeneration, Signing, Verification

OK, BAD_SIGNATURE, AGAIN = bytes([1]), bytes([30]), bytes([46])
MOST_ATTEMPTS = 8
LONGEST_MESSAGE = 4095


class Operation(IntEnum):
    KEYGEN = 1
    SIGN = 4
    VERIFY = 5
    VERIFY_MU = 6
    WOTS_LEAF = 7
    WOTS_SIGN = 8
    TREE = 9
    FORS_TREE = 10
    FORS_ROOT = 11
    FORS_KEY = 12
    XMSS_ROOT = 13


class Scheme(IntEnum):
    ML_DSA_44 = 7
    ML_DSA_65 = 8
    ML_DSA_87 = 9
    SLH_DSA_128S = 10
    SLH_DSA_128F = 11
    SLH_DSA_192S = 12
    SLH_DSA_192F = 13
    SLH_DSA_256S = 14
    SLH_DSA_256F = 15


SLH_DSA_SETS = [scheme for scheme in Scheme if scheme.name.startswith("SLH_DSA")]
TREE_OPERATIONS = [operation for operation in Operation if operation >= Operation.WOTS_LEAF]


@dataclass(frozen=True)
class Case:
    """A job, and its whole output, with the verdict byte."""

    scheme: Scheme
    operation: Operation
    input: bytes
    output: bytes
    comment: str = ""

    def __str__(self) -> str:
        return f"{self.scheme.name} {self.operation.name} {self.comment}"


def _filled(data: bytes, filling: int = 0) -> bytes:
    return data.ljust(isa.whole_cells(len(data)), bytes([filling]))


def attempts(signing: Signing, first: int, count: int) -> Case:
    """Some attempts, of which one is the first to be accepted."""
    nonce = first * signing.scheme.lattice.l
    control = _filled(nonce.to_bytes(2, "little") + bytes([count]))
    given = signing.sk + signing.mu + signing.random + control
    output = _filled(signing.signature) + OK
    return Case(Scheme[signing.scheme.name], Operation.SIGN, given, output, signing.comment)


def of(case: KeyGeneration | Verification) -> Case:
    """ML-DSA's one job for it. A verification must be well formed."""
    scheme = Scheme[case.scheme.name]
    if isinstance(case, KeyGeneration):
        return Case(scheme, Operation.KEYGEN, case.seed, case.pk + case.sk + OK, case.comment)
    verdict = OK if case.is_valid else BAD_SIGNATURE
    given = case.pk + _filled(case.signature, 0xA5)
    if case.message.form is not Form.MU:
        message = case.message.encoded(case.scheme)
        if len(message) <= LONGEST_MESSAGE:
            return Case(scheme, Operation.VERIFY, given + message, verdict, case.comment)
    return Case(scheme, Operation.VERIFY_MU, given + case.mu, verdict, case.comment)


def interpreted(scheme: Scheme, operation: Operation, given: bytes) -> Case:
    program = catalogue.programs()[scheme.name, operation.name]
    return Case(scheme, operation, given, interpreter.run(program, given))


def round_trip(scheme: signatures.Scheme, rng: random.Random, most: int) -> list[Case]:
    """A key, a signature that takes at most so many attempts, and its verification, both ways."""
    while True:
        key, signing, verification = signatures.round_trip(scheme, rng)
        job = attempts(signing, 0, most)
        if interpreted(job.scheme, job.operation, job.input).output[-1:] == OK:
            break
    hashed = Verification(
        scheme, key.pk, signatures.Message(signing.mu, form=Form.MU), signing.signature, True
    )
    return [of(key), job, of(verification), of(hashed)]


def part_of_a_tree(scheme: Scheme, operation: Operation, rng: random.Random) -> Case:
    """Any input is allowed, so it is random, and the output is the interpreter's."""
    program = catalogue.programs()[scheme.name, operation.name]
    load = next(step for step in program if isinstance(step, isa.Load))
    return interpreted(scheme, operation, rng.randbytes(load.whole.length))
