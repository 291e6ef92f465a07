# SPDX-License-Identifier: MIT
"""The engine: every program in its ROM gives liboqs's answer, by the interpreter's steps."""

import cocotb

from hw.tb.support.axi_memory import Timing
from hw.tb.support.descriptors import BULK, SHORT
from hw.tb.support.engine import engine_job, program_of, run_in_step
from hw.tb.support.host import Host
from hw.tb.support.jobs import SHA3_256, hash_job
from hw.tb.support.simulation import Dut, now, seeded_rng
from hw.tb.support.workloads import random_job
from tests.support import signature_jobs, signatures
from tests.support.kem import Scheme, exchange


@cocotb.test()
@cocotb.parametrize(scheme=[scheme.name for scheme in Scheme])
async def each_instruction_gives_the_interpreters_result(dut: Dut, scheme: str) -> None:
    host = await Host.start(dut, seeded_rng())
    for case in exchange(Scheme[scheme], host.rng):
        await run_in_step(host, host.prepare(engine_job(case)), program_of(case))


@cocotb.test()
async def each_instruction_of_ml_dsa_gives_the_interpreters_result(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng())
    for case in signature_jobs.round_trip(signatures.Scheme.ML_DSA_44, host.rng, most=2)[:3]:
        await run_in_step(host, host.prepare(engine_job(case)), program_of(case))


@cocotb.test()
async def each_instruction_of_the_trees_gives_the_interpreters_result(dut: Dut) -> None:
    host, scheme = await Host.start(dut, seeded_rng()), signature_jobs.Scheme.SLH_DSA_128F
    for name in ("WOTS_SIGN", "TREE", "FORS_TREE", "XMSS_ROOT"):
        case = signature_jobs.part_of_a_tree(scheme, signature_jobs.Operation[name], host.rng)
        await run_in_step(host, host.prepare(engine_job(case)), program_of(case))


@cocotb.test()
async def long_jobs_in_the_short_ring_do_not_starve_the_bulk_ring(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng())
    job = engine_job(exchange(Scheme.ML_KEM_1024, host.rng)[2])
    shorts = [host.prepare(job, SHORT) for _ in range(11)]
    bulk = host.prepare(hash_job(SHA3_256, b"patient"), BULK)
    await host.publish(shorts)
    await host.publish([bulk])
    published = now()
    await host.finish([*shorts, bulk])
    assert published + 2**14 < host.completion(bulk).issued < host.completion(shorts[-1]).issued


@cocotb.test()
async def kem_jobs_and_hashes_share_the_core_and_both_rings(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng(), Timing(9, 9, stall=0.3))
    rng, tasks = host.rng, []
    for case in exchange(Scheme.KYBER_512, rng):
        ring = rng.choice([SHORT, BULK])
        tasks += [host.prepare(random_job(rng, rng), ring) for _ in range(3)]
        tasks.append(host.prepare(engine_job(case).scattered(rng, 5), ring))
        tasks.append(host.prepare(random_job(rng, rng), ring))
    await host.run(tasks)
