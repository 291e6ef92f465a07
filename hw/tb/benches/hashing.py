# SPDX-License-Identifier: MIT
"""sha3pl_axi: right answers from memory, in both rings, however memory behaves."""

from itertools import cycle

import cocotb

from hw.tb.support.axi_memory import BOARD, QUICK, Timing
from hw.tb.support.descriptors import BULK, SHORT
from hw.tb.support.host import Host
from hw.tb.support.jobs import SHA3_256, SHAKE128, hash_job
from hw.tb.support.simulation import Dut, seeded_rng
from hw.tb.support.workloads import SWEEPS, random_jobs

TIMINGS = {
    "quick": QUICK,
    "board": BOARD,
    "some_stalls": Timing(5, 9, stall=0.3),
    "many_stalls": Timing(1, 1, stall=0.8),
    "one_at_a_time": Timing(6, 6, outstanding=1),
    "deep_and_slow": Timing(250, 600, outstanding=64),
}


@cocotb.test()
async def one_digest_goes_from_memory_to_memory(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng(), BOARD)
    await host.run([host.prepare(hash_job(SHA3_256, b"abc"))])


@cocotb.test()
@cocotb.parametrize(sweep=[cocotb.Param(name, name) for name in SWEEPS])
async def answers_are_right(dut: Dut, sweep: str) -> None:
    host = await Host.start(dut, seeded_rng())
    rings = cycle([SHORT] * 6 + [BULK])
    await host.run([host.prepare(job, next(rings)) for job in SWEEPS[sweep](host.rng)])


@cocotb.test()
@cocotb.parametrize(timing=[cocotb.Param(timing, name) for name, timing in TIMINGS.items()])
async def any_mix_of_jobs_survives_any_memory(dut: Dut, timing: Timing) -> None:
    host = await Host.start(dut, seeded_rng(), timing)
    jobs = random_jobs(host.rng, 50)
    # These overfill both data FIFOs, and cross pages.
    jobs.insert(10, hash_job(SHA3_256, host.rng.randbytes(4500)).scattered(host.rng, 2))
    jobs.insert(30, hash_job(SHAKE128, b"", 4500))
    await host.run([host.prepare(job, host.rng.choice([SHORT, SHORT, BULK])) for job in jobs])
