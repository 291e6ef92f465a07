# SPDX-License-Identifier: MIT
"""NewHope and SABER on the whole peripheral: each instruction, and what a job leaves behind."""

import cocotb

from hw.tb.benches.pq_secrecy import ENDINGS, check_both_leave_the_same
from hw.tb.support.engine import engine_job, program_of, run_in_step
from hw.tb.support.host import Host
from hw.tb.support.simulation import Dut, seeded_rng
from tests.support.oracles.optional_kems import Scheme, exchange

SMALLEST = ["NEWHOPE_512_CCA", "SABER_LIGHT"]


@cocotb.test()
@cocotb.parametrize(scheme=SMALLEST)
async def each_instruction_gives_the_interpreters_result(dut: Dut, scheme: str) -> None:
    host = await Host.start(dut, seeded_rng())
    for case in exchange(Scheme[scheme], host.rng)[:3]:
        await run_in_step(host, host.prepare(engine_job(case)), program_of(case))


@cocotb.test()
@cocotb.parametrize(scheme=SMALLEST, ending=ENDINGS)
async def two_decapsulations_with_other_keys_leave_every_signal_the_same(
    dut: Dut, scheme: str, ending: str
) -> None:
    host = await Host.start(dut, seeded_rng())
    first, second = (engine_job(exchange(Scheme[scheme], host.rng)[2]) for _ in range(2))
    units = ["u_shaper", "u_trimmer"]
    await check_both_leave_the_same(host, first, second, ending, range(300, 2500), units)
