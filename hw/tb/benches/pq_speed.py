# SPDX-License-Identifier: MIT
"""The engine: cycle counts from the doorbell to the completion, at the virtual board's latency."""

import cocotb

from hw.tb.benches.speed import timed
from hw.tb.support.axi_memory import BOARD
from hw.tb.support.engine import engine_job
from hw.tb.support.host import Host
from hw.tb.support.jobs import SHA3_256, SHAKE128, hash_job
from hw.tb.support.simulation import Dut, seeded_rng
from tests.support.kem import Scheme, exchange

# The most cycles for each of the three operations, by the bytes in a word. ML-KEM-1024's are two
# thirds of Adams Bridge's, and Kyber's are a fifth of CARiMoL's.
LIMITS = {
    16: {
        Scheme.ML_KEM_768: (3300, 4000, 5400),
        Scheme.ML_KEM_1024: (4426, 5286, 7369),
        Scheme.KYBER_512: (None, 3978, None),
        Scheme.KYBER_1024: (None, 7293, None),
    },
    8: {Scheme.ML_KEM_768: (5600, 7100, 9300)},
}
# One short hash and a batch of nine, on the builds without the engine.
HASH_CYCLES = {16: (239, 893), 8: (263, 1496)}


@cocotb.test()
async def each_operation_is_within_its_limit(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng(), BOARD)
    for scheme, limits in LIMITS[len(dut.m_axi_wstrb)].items():
        for case, limit in zip(exchange(scheme, host.rng), limits, strict=True):
            if limit:
                assert await timed(host, str(case), [host.prepare(engine_job(case))]) <= limit


@cocotb.test()
@cocotb.parametrize(batch=[0, 1])
async def hashing_takes_exactly_as_long_as_without_the_engine(dut: Dut, batch: int) -> None:
    host = await Host.start(dut, seeded_rng(), BOARD)
    jobs = ([hash_job(SHA3_256, bytes(64))], [hash_job(SHAKE128, bytes(34), 504)] * 9)[batch]
    taken = await timed(host, "hashes", [host.prepare(job) for job in jobs])
    assert taken == HASH_CYCLES[len(dut.m_axi_wstrb)][batch]
