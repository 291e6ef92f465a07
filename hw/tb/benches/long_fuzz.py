# SPDX-License-Identifier: MIT
"""sha3pl_axi: the fuzz bench, at length."""

import cocotb

from hw.tb.support.fuzzing import fuzz_decoder, fuzz_peripheral
from hw.tb.support.simulation import Dut, seeded_rng


@cocotb.test()
async def the_decoder_agrees_with_the_guide(dut: Dut) -> None:
    await fuzz_decoder(dut, seeded_rng(), 100_000)


@cocotb.test()
@cocotb.parametrize(run=range(16))
async def garbage_completes_or_faults_and_stays_in_its_buffers(dut: Dut, run: int) -> None:
    await fuzz_peripheral(dut, seeded_rng(), 400, fault=run % 2 == 1)
