# SPDX-License-Identifier: MIT
"""The engine's packer: the compression of every coefficient to every width, and both orders."""

import cocotb

from hw.microcode import isa
from hw.tb.support.engine import RING, begin, packed, run_program
from hw.tb.support.host import Host
from hw.tb.support.simulation import Dut, seeded_rng
from tests.support.kem import Q

ONE = RING.constant("one", 1)


@cocotb.test()
async def every_coefficient_compresses_to_every_width(dut: Dut) -> None:
    """The interpreter divides, where the packer multiplies by a reciprocal."""
    host = await Host.start(dut, seeded_rng())
    count = -(-Q // 256)
    values = [n % Q for n in range(256 * count)]
    host.rng.shuffle(values)
    p, parts = begin(*[384] * count)
    widths = isa.PACKER_WIDTHS[:-1]
    targets = p.reserve(*(32 * bits for bits in widths))
    for part in parts:
        s, w = p.sampled(), p.work()
        p.add(isa.Unpack(s, part, 12), isa.Scale(w, s, ONE))
        p.add(*(isa.Compress(t, w, bits) for t, bits in zip(targets, widths, strict=True)))
    await run_program(host, p, packed(values, 12))


@cocotb.test()
async def pack_undoes_unpack_and_interleaves_a_split_slot(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng())
    values = [host.rng.randrange(Q) for _ in range(256)]
    p, (source,) = begin(384, stored=768)
    plain, split = p.reserve(384, 384)
    s, w = p.sampled(), p.work()
    p.add(isa.Unpack(s, source, 12), isa.Scale(w, s, ONE))
    p.add(isa.Pack(plain, w, 12), isa.Pack(split, w, 12, split=True))
    p.add(isa.Store(plain.through(split)))
    _, output = await run_program(host, p, packed(values, 12))
    interleaved = [values[n // 2 + n % 2 * 128] for n in range(256)]
    assert output[:-1] == packed(values + interleaved, 12)
