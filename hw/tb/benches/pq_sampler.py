# SPDX-License-Identifier: MIT
"""The engine's sampler: every width, every decompression, and rejection at its extremes."""

import cocotb

from hw.microcode import isa
from hw.microcode.isa import Function
from hw.tb.support.engine import begin, packed, run_program
from hw.tb.support.host import Host
from hw.tb.support.simulation import Dut, seeded_rng
from tests.support.kem import BAD_KEY, OK, Q


@cocotb.test()
async def every_value_of_every_width_unpacks_and_decompresses(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng())
    polynomials = []
    for bits in isa.SMALL_RING_WIDTHS:
        values = [n % 2**bits for n in range(max(256, 2**bits))]
        host.rng.shuffle(values)
        polynomials += [(bits, values[n : n + 256]) for n in range(0, len(values), 256)]
    p, parts = begin(*(32 * bits for bits, _ in polynomials))
    for part, (bits, _) in zip(parts, polynomials, strict=True):
        p.add(isa.Decompress(p.sampled(), part, bits))
    for bits, part in {part.length // 32: part for part in parts}.items():
        p.add(isa.Unpack(p.sampled(), part, bits))
    await run_program(host, p, b"".join(packed(values, bits) for bits, values in polynomials))


@cocotb.test()
async def the_check_finds_one_coefficient_of_q_in_any_lane_and_none_below(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng())
    for index in (None, 0, 255, *range(33, 256, 33)):
        values = [Q if n == index else Q - 1 for n in range(256)]
        p, (unchecked, checked) = begin(384, 384)
        slot = p.sampled()
        p.add(isa.Unpack(slot, unchecked, 12), isa.Unpack(slot, checked, 12, check=True))
        _, output = await run_program(host, p, b"\xff" * 384 + packed(values, 12))
        assert output == (OK if index is None else BAD_KEY)


@cocotb.test()
@cocotb.parametrize(q=[257, 2049, Q, 8380417])
async def uniform_squeezes_until_it_is_done_whatever_the_odds(dut: Dut, q: int) -> None:
    """From one field kept in 16, which takes about 37 blocks, to all of them."""
    host = await Host.start(dut, seeded_rng())
    p, (seed,) = begin(32, q=q)
    for n, bits in enumerate((12, 12, 11)):
        p.add(isa.Absorb(Function.SHAKE128, seed, bytes([n])), isa.Uniform(p.sampled(), bits))
    await run_program(host, p, host.rng.randbytes(32))
    assert len(host.permutations.times) > (60 if q == 257 else 8)


@cocotb.test()
@cocotb.parametrize(q=[Q, 8380417])
async def binomial_gives_every_value_of_both_distributions(dut: Dut, q: int) -> None:
    host = await Host.start(dut, seeded_rng())
    p, (seed,) = begin(32, q=q)
    for n, bits in enumerate((4, 6) * 4):
        p.add(isa.Absorb(Function.SHAKE256, seed, bytes([n])), isa.Binomial(p.sampled(), bits))
    steps, _ = await run_program(host, p, host.rng.randbytes(32))
    noise = [s for s in steps if isinstance(s.instruction, isa.Binomial)]
    seen = {value for s in noise for slot in s.results.values() for value in slot.values()}
    assert seen == {n % q for n in range(-3, 4)}
