# SPDX-License-Identifier: MIT
"""sha3pl_core: right answers, cycle counts and wiping."""

import random
from math import ceil

import cocotb

from hw.tb.support.core_driver import CoreDriver
from hw.tb.support.jobs import FUNCTIONS, SHA3_256, SHAKE128, SHAKE256, Job, hash_job
from hw.tb.support.simulation import Dut, cycles, differences, seeded_rng, snapshot
from hw.tb.support.workloads import SWEEPS, random_job, random_jobs


@cocotb.test()
@cocotb.parametrize(sweep=[cocotb.Param(name, name) for name in SWEEPS])
async def answers_are_right(dut: Dut, sweep: str) -> None:
    rng = seeded_rng()
    core = await CoreDriver.start(dut, rng)
    await core.run(list(SWEEPS[sweep](rng)))


@cocotb.test()
@cocotb.parametrize(stall=[0.0, 0.3, 0.8])
async def any_mix_of_jobs_survives_back_pressure(dut: Dut, stall: float) -> None:
    rng = seeded_rng()
    core = await CoreDriver.start(dut, rng)
    await core.run(random_jobs(rng, 80), stall)


def equation_1(job: Job) -> int:
    """The paper's cycle count, each term rounded up, and 27 for each further squeeze block."""
    blocks, rest = divmod(len(job.message), job.rate)
    absorbing = blocks * (job.rate // 4 + 27) + ceil(rest / 4)
    squeezing = ceil(len(job.output) / 4) + 27 * (ceil(len(job.output) / job.rate) - 1)
    return 1 + absorbing + 29 + squeezing


@cocotb.test()
async def a_hash_takes_no_longer_than_the_papers_equation(dut: Dut) -> None:
    rng = seeded_rng()
    core = await CoreDriver.start(dut, rng)
    jobs = [
        hash_job(function, rng.randbytes(blocks * function.rate + rest))
        for function in FUNCTIONS
        for blocks in range(3)
        for rest in (0, 1, 4, 5, function.rate - 4, function.rate - 1)
    ]
    jobs += [
        hash_job(function, rng.randbytes(length), out_len)
        for function in (SHAKE128, SHAKE256)
        for length in (0, 34)
        for out_len in (1, function.rate, function.rate + 1, 3 * function.rate, 1000)
    ]
    for job in jobs:
        assert await core.run([job]) <= equation_1(job), str(job)

    for length in (32, 1184):
        job = hash_job(SHA3_256, rng.randbytes(length))
        taken = await core.run([job])
        cocotb.log.info("SHA3-256 of %d bytes: %d cycles of %d", length, taken, equation_1(job))
        assert taken <= equation_1(job)


@cocotb.test()
async def the_next_block_loads_while_the_last_permutes(dut: Dut) -> None:
    rng = seeded_rng()
    core = await CoreDriver.start(dut, rng)
    # A block costs its permutation, or its words and one cycle if they take longer.
    words = ceil(8 * SHA3_256.rate / len(dut.in_data_i))
    block_cycles = max(24 // int(dut.RoundsPerCycle.value), words + 1)
    short = await core.run([hash_job(SHA3_256, rng.randbytes(2 * SHA3_256.rate))])
    long = await core.run([hash_job(SHA3_256, rng.randbytes(22 * SHA3_256.rate))])
    assert long - short == 20 * block_cycles


@cocotb.test()
async def data_changes_neither_the_time_nor_what_is_left(dut: Dut) -> None:
    """Run each job twice with other data, and compare every signal of the core afterwards."""
    rng = seeded_rng()
    core = await CoreDriver.start(dut, rng)
    for _ in range(20):
        shape = rng.getrandbits(32)
        times, remains = [], []
        for _ in range(2):
            times.append(await core.run([random_job(random.Random(shape), rng)]))
            await cycles(2)
            remains.append(snapshot(dut))
        assert times[0] == times[1]
        assert differences(*remains) == []
        assert any(path.endswith("u_keccak.state_q") for path in remains[0])
        assert any(path.endswith("block_q") for path in remains[0])
