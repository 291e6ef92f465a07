# SPDX-License-Identifier: MIT
"""The engine's lanes: each instruction after each other, and moduli of up to 24 bits."""

from itertools import product

import cocotb

from hw.microcode import isa
from hw.microcode.assembler import Program
from hw.microcode.isa import Sampled, Table, Work
from hw.microcode.tables import Ring
from hw.tb.support.engine import RING, begin, packed, run_program
from hw.tb.support.host import Host
from hw.tb.support.simulation import Dut, seeded_rng
from tests.support.kem import Q

FORWARD, INVERSE, ONE = RING.forward(), RING.inverse(), RING.constant("one", 1)
FIRST_LAYER = Table("first_layer", FORWARD.values[-128:])


def unpacked(p: Program, source: isa.Bytes) -> Sampled:
    slot = p.sampled()
    p.add(isa.Unpack(slot, source, bits=12))
    return slot


def every_kind(w: Work, s: Sampled, other: Work) -> list[isa.Instruction]:
    """Instructions that both read and write w, through each port that can read it."""
    return [
        isa.Ntt(w, w, FORWARD, 2),
        isa.InverseNtt(w, w, INVERSE, 2),
        isa.Scale(w, w, RING.untwist(), s),
        isa.Scale(w, s, RING.untwist(), w),
        isa.BaseMultiply(w, s, other, other, w),
        isa.BaseMultiply(w, s, w, other),
        isa.BaseMultiply(w, s, other, w),
    ]


@cocotb.test()
async def each_instruction_sees_the_result_of_the_one_just_before(dut: Dut) -> None:
    """Nothing checks for hazards among the lanes' own instructions, so this tries every pair."""
    host = await Host.start(dut, seeded_rng())
    p, (source,) = begin(384)
    s, w, other, odd = unpacked(p, source), p.work(), p.work(), p.work()
    p.add(isa.Ntt(w, s, FORWARD, 7), isa.InverseNtt(other, s, INVERSE, 7))
    kinds = every_kind(w, s, other)
    for first, second in product(kinds, repeat=2):
        p.add(first, second)
    for each in kinds:
        p.add(each, isa.ScaleOdd(odd, w, FIRST_LAYER), isa.BaseMultiply(w, s, other, odd))
    await run_program(host, p, packed([host.rng.randrange(Q) for _ in range(256)], 12))


@cocotb.test()
async def base_multiplication_reduces_the_largest_fields(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng())
    p, parts = begin(384, 384)
    largest, minus_one = (unpacked(p, part) for part in parts)
    factor, total = p.work(), p.work()
    p.add(isa.Scale(factor, minus_one, ONE))
    p.add(isa.BaseMultiply(total, largest, factor, factor, factor))
    await run_program(host, p, packed([4095] * 256 + [Q - 1] * 256, 12))


@cocotb.test()
async def eight_layers_multiply_polynomials_modulo_ml_dsas_prime(dut: Dut) -> None:
    """The expected product is the schoolbook one, so this also checks the tables for that ring."""
    host = await Host.start(dut, seeded_rng())
    ring, rng = Ring(8380417, zeta=1753, layers=8), host.rng
    q, f = ring.q, [rng.randrange(4096) for _ in range(256)]
    # The second factor is 5 X^3 + 1, transformed here: FIPS 204 gives the points' order.
    points = (pow(ring.zeta, 2 * int(f"{i:08b}"[::-1], 2) + 1, q) for i in range(256))
    g_hat = Table("g_hat", tuple((5 * x**3 + 1) % q for x in points))

    p, (source,) = begin(384, q=q)
    w = p.work()
    p.add(isa.Ntt(w, unpacked(p, source), ring.forward(), 8), isa.Scale(w, w, g_hat))
    p.add(isa.InverseNtt(w, w, ring.inverse(), 8), isa.Scale(w, w, ring.untwist()))
    steps, _ = await run_program(host, p, packed(f, 12))

    (result,) = steps[-2].results.values()
    shifted = [-c for c in f[-3:]] + f[:-3]
    assert list(result.values()) == [(a + 5 * b) % q for a, b in zip(f, shifted, strict=True)]


@cocotb.test()
async def every_bit_of_a_lane_works_with_the_largest_modulus(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng())
    q, rng = 2**24 - 255, host.rng
    noise = Table("noise", tuple(rng.randrange(q) for _ in range(256)))
    p, (source,) = begin(384, q=q)
    w, other = p.work(), p.work()
    p.add(isa.Scale(w, unpacked(p, source), noise), isa.Ntt(other, w, noise, 2))
    p.add(isa.InverseNtt(w, other, noise, 1), isa.Scale(w, w, noise, other))
    await run_program(host, p, rng.randbytes(384))
