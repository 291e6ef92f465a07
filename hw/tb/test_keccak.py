# SPDX-License-Identifier: MIT
"""The benches' model of the sponge agrees with hashlib."""

from hypothesis import given, settings
from hypothesis import strategies as st

from hw.tb.support.jobs import FUNCTIONS, SHAKE128, SHAKE256, Function
from hw.tb.support.keccak import Sponge


@settings(derandomize=True, deadline=None, database=None)
@given(st.sampled_from(FUNCTIONS), st.integers(0, 500), st.integers(0, 500), st.integers(0, 500))
def test_any_split_of_input_and_output_gives_hashlibs_answer(
    function: Function, in_len: int, out_len: int, cut: int
) -> None:
    message = bytes(index * 7 % 256 for index in range(in_len))
    if function not in (SHAKE128, SHAKE256):
        out_len = function.digest_bytes
    sponge = Sponge(function.rate)
    sponge.absorb(message[:cut])
    sponge.absorb(message[cut:])
    sponge.finish(function.pad)
    output = sponge.squeeze(min(cut, out_len)) + sponge.squeeze(max(0, out_len - cut))
    assert output == function.digest(message, out_len)
