# SPDX-License-Identifier: MIT
"""The engine's absorber and the shared core: messages and digests around each block's end."""

import cocotb

from hw.microcode import isa
from hw.microcode.isa import Bytes, Function
from hw.tb.support.axi_memory import Timing
from hw.tb.support.engine import begin, run_program
from hw.tb.support.host import Host
from hw.tb.support.simulation import Dut, seeded_rng

DIGEST_BYTES = {Function.SHA3_256: 32, Function.SHA3_512: 64}


@cocotb.test()
async def every_length_to_two_blocks_hashes_with_each_function(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng())
    rng = host.rng
    p, _ = begin(352)
    (scratch,) = p.reserve(352)
    for function in Function:
        rate, _ = function.value
        for length in range(16, 2 * rate + 17, 16):
            p.add(isa.Absorb(function, Bytes(0, length), rng.randbytes(rng.randrange(3))))
            p.add(isa.Squeeze(Bytes(scratch.start, DIGEST_BYTES.get(function, length))))
    await run_program(host, p, rng.randbytes(352))


@cocotb.test()
async def a_message_may_have_many_parts_and_follow_a_slow_input(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng(), Timing(3, 3, stall=0.8))
    rng = host.rng
    p, parts = begin(*[48] * 20)
    (digest,) = p.reserve(32)
    for part in parts:
        p.add(isa.Absorb(Function.SHA3_256, part, rng.randbytes(rng.randrange(3)), more=True))
    p.add(isa.Absorb(Function.SHA3_256, parts[0]), isa.Squeeze(digest))
    steps, _ = await run_program(host, p, rng.randbytes(960))
    load, first_part = steps[:2]
    assert first_part.finished < load.finished, "the absorber waited for the whole input"
