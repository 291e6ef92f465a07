# SPDX-License-Identifier: MIT
"""The published vectors, as they are read, agree with the libraries that judge all other cases."""

import pytest

from tests.support import signatures
from tests.support.oracles import signature_vectors
from tests.support.signatures import KeyGeneration, Scheme, Signing


def again(case):
    if isinstance(case, KeyGeneration):
        return signatures.keygen(case.scheme, case.seed, case.comment)
    if isinstance(case, Signing):
        return signatures.sign(case.scheme, case.sk, case.message, case.random, case.comment)
    return signatures.verify(case.scheme, case.pk, case.message, case.signature, case.comment)


@pytest.mark.stress
@pytest.mark.parametrize("scheme", [*signatures.ML_DSA_SETS, Scheme.SLH_DSA_128F])
def test_the_oracles_give_the_published_answers(scheme):
    cases = signature_vectors.acvp(scheme)
    assert len(cases) == {Scheme.ML_DSA_44: 204, Scheme.SLH_DSA_128F: 66}.get(scheme, 205)
    if scheme.is_ml_dsa:
        cases = [*cases, *signature_vectors.wycheproof_cases(scheme)]
    assert [case for case in cases if again(case) != case] == []


def test_the_one_published_case_that_is_left_out_contradicts_liboqs():
    scheme, comment = signature_vectors.SELF_CONTRADICTORY
    (case,) = (each for each in signature_vectors.acvp_ml_dsa(scheme) if each.comment == comment)
    assert again(case).signature != case.signature
