# SPDX-License-Identifier: MIT
"""The engine's sequencer and scoreboard: units overlap, and give the result of running in order."""

import random

import cocotb

from hw.microcode import isa
from hw.microcode.assembler import Program
from hw.microcode.isa import Bytes, Function
from hw.tb.support.engine import RING, begin, run_program
from hw.tb.support.host import Host
from hw.tb.support.simulation import Dut, seeded_rng

FORWARD, UNTWIST = RING.forward(), RING.untwist()
MEMORY = 1024


def add_random_steps(p: Program, rng: random.Random, count: int) -> None:
    """They use so few slots and bytes that most depend on a recent one, in every way."""
    sampled, work = [p.sampled() for _ in range(3)], [p.work() for _ in range(3)]

    def somewhere(length: int) -> Bytes:
        return Bytes(rng.randrange(0, MEMORY - length + 1, 16), length)

    for s, w in zip(sampled, work, strict=True):
        p.add(isa.Decompress(s, somewhere(320), 10), isa.Scale(w, s, UNTWIST))
    for _ in range(count):
        s, (w, other) = rng.choice(sampled), rng.sample(work, 2)
        absorb = isa.Absorb(Function.SHAKE128, somewhere(16 * rng.randint(1, 20)))
        choices = [
            [absorb, isa.Squeeze(somewhere(64))],
            [absorb, isa.Uniform(s, 12)],
            [absorb, isa.Binomial(s, 4)],
            [isa.Decompress(s, somewhere(160), 5)],
            [isa.Ntt(w, s, FORWARD, 7)],
            [isa.Scale(w, other, UNTWIST, s)],
            [isa.BaseMultiply(w, s, other, other, w)],
            [isa.Pack(somewhere(384), w, 12)],
            [isa.Compress(somewhere(128), w, 4)],
            [isa.Store(somewhere(32))],
        ]
        p.add(*rng.choice(choices))


@cocotb.test()
async def a_random_program_gives_the_interpreters_results(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng())
    seed, draft = host.rng.random(), Program()
    add_random_steps(draft, random.Random(seed), 150)
    stores = sum(isinstance(step, isa.Store) for step in draft.finished())
    p, _ = begin(MEMORY, stored=32 * stores)
    add_random_steps(p, random.Random(seed), 150)
    steps, _ = await run_program(host, p, host.rng.randbytes(MEMORY))
    times = [step.finished for step in steps]
    assert times != sorted(times), "no instruction overtook another"


@cocotb.test()
async def a_full_queue_holds_the_program_back_and_set_waits_for_every_unit(dut: Dut) -> None:
    """The last instruction depends on one that is further back than a wait can name."""
    host = await Host.start(dut, seeded_rng())
    p, (source,) = begin(384)
    s, first, w = p.sampled(), p.work(), p.work()
    p.add(isa.Decompress(s, source, 12), isa.Ntt(first, s, FORWARD, 7))
    p.add(*[isa.ScaleOdd(w, s, RING.pair_roots())] * 50, isa.Pack(source, first, 12))
    p.set_modulus(7681)
    p.add(isa.Scale(w, first, UNTWIST))
    await run_program(host, p, host.rng.randbytes(384))
