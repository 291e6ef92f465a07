# SPDX-License-Identifier: MIT
"""The engine's loader and storer: ragged input, a stalled output, comparing and selecting."""

import cocotb

from hw.microcode import isa
from hw.microcode.isa import Flag
from hw.tb.support.axi_memory import Timing
from hw.tb.support.engine import begin, run_program
from hw.tb.support.host import Host
from hw.tb.support.simulation import Dut, seeded_rng
from tests.support.kem import BAD_KEY, OK, flipped


@cocotb.test()
async def input_in_any_pieces_comes_out_whole_through_a_stalled_bus(dut: Dut) -> None:
    """The longest fills the output DMA's FIFO, and so stalls the storer."""
    host = await Host.start(dut, seeded_rng(), Timing(2, 60, outstanding=1, stall=0.3))
    for length, pieces in ((16, 1), (16, 20), (160, 30), (2400, 3)):
        data = host.rng.randbytes(length)
        p, (whole,) = begin(length, stored=2 * length)
        p.add(isa.Store(whole), isa.Select(whole, whole))
        _, output = await run_program(host, p, data, pieces)
        assert output == 2 * data + OK


@cocotb.test()
async def compare_sees_one_bit_anywhere_and_its_flag_stays_set(dut: Dut) -> None:
    """The bits step through the words and their bytes together."""
    host = await Host.start(dut, seeded_rng())
    data, durations = host.rng.randbytes(48), set()
    for bit in (None, 383, *range(0, 384, 25)):
        other = data if bit is None else flipped(data, bit)
        p, (first, second) = begin(48, 48, stored=48)
        p.add(isa.Compare(Flag.DIFFERS, first, second), isa.Compare(Flag.DIFFERS, first, first))
        p.add(isa.Select(first, second))
        steps, output = await run_program(host, p, data + other)
        assert output == other + OK
        durations.add(steps[-1].finished - steps[0].finished)
    assert len(durations) == 1


@cocotb.test()
async def a_bad_key_turns_all_output_into_zeros(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng())
    p, (first, second) = begin(32, 32, stored=64)
    p.add(isa.Compare(Flag.BAD_KEY, first, second), isa.Compare(Flag.DIFFERS, first, second))
    p.add(isa.Store(first), isa.Select(first, second))
    _, output = await run_program(host, p, host.rng.randbytes(64))
    assert output == bytes(64) + BAD_KEY
