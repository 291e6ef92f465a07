# SPDX-License-Identifier: MIT
"""The engine: every program in its ROM gives liboqs's answer, by the interpreter's steps."""

import cocotb

from hw.tb.support.axi_memory import Timing
from hw.tb.support.descriptors import BULK, SHORT
from hw.tb.support.engine import kem_job, program_of, run_in_step
from hw.tb.support.host import Host
from hw.tb.support.simulation import Dut, seeded_rng
from hw.tb.support.workloads import random_job
from tests.support.kem import Scheme, exchange


@cocotb.test()
@cocotb.parametrize(scheme=[scheme.name for scheme in Scheme])
async def each_instruction_gives_the_interpreters_result(dut: Dut, scheme: str) -> None:
    host = await Host.start(dut, seeded_rng())
    for case in exchange(Scheme[scheme], host.rng):
        await run_in_step(host, host.prepare(kem_job(case)), program_of(case))


@cocotb.test()
async def kem_jobs_and_hashes_share_the_core_and_both_rings(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng(), Timing(9, 9, stall=0.3))
    rng, tasks = host.rng, []
    for case in exchange(Scheme.KYBER_512, rng):
        ring = rng.choice([SHORT, BULK])
        tasks += [host.prepare(random_job(rng, rng), ring) for _ in range(3)]
        tasks.append(host.prepare(kem_job(case).scattered(rng, 5), ring))
        tasks.append(host.prepare(random_job(rng, rng), ring))
    await host.run(tasks)
