# SPDX-License-Identifier: MIT
"""sha3pl_axi: the limits that take long to reach."""

import cocotb

from hw.tb.support.descriptors import BULK
from hw.tb.support.host import Host
from hw.tb.support.jobs import SHA3_256, SHAKE128, hash_job
from hw.tb.support.simulation import Dut, seeded_rng

LONGEST = 2**24 - 1


@cocotb.test()
async def the_counts_wrap_at_65536(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng())
    job = hash_job(SHA3_256, host.rng.randbytes(100)).scattered(host.rng, 1000)
    for _ in range(17):
        await host.run([host.prepare(job) for _ in range(4)])
    assert host.rings[0].tail > 2**16


@cocotb.test()
async def the_longest_input_is_right(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng())
    job = hash_job(SHAKE128, host.rng.randbytes(LONGEST)).aligned(15)
    await host.run([host.prepare(job, BULK)])


@cocotb.test()
async def the_longest_output_is_right(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng())
    await host.run([host.prepare(hash_job(SHAKE128, b"", LONGEST), BULK)])
