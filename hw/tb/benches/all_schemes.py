# SPDX-License-Identifier: MIT
"""NewHope and SABER on the whole peripheral: each instruction, and what a job leaves behind."""

import cocotb

from hw.tb.benches.pq_secrecy import is_blank
from hw.tb.benches.secrecy import refill
from hw.tb.support.descriptors import Control, Reg
from hw.tb.support.engine import engine_job, engine_of, program_of, run_in_step
from hw.tb.support.host import Host
from hw.tb.support.simulation import Dut, cycles, differences, seeded_rng, snapshot
from tests.support.oracles.optional_kems import Scheme, exchange

SMALLEST = ["NEWHOPE_512_CCA", "SABER_LIGHT"]


@cocotb.test()
@cocotb.parametrize(scheme=SMALLEST)
async def each_instruction_gives_the_interpreters_result(dut: Dut, scheme: str) -> None:
    host = await Host.start(dut, seeded_rng())
    for case in exchange(Scheme[scheme], host.rng)[:3]:
        await run_in_step(host, host.prepare(engine_job(case)), program_of(case))


@cocotb.test()
@cocotb.parametrize(scheme=SMALLEST, ending=["success", "reset"])
async def two_decapsulations_with_other_keys_leave_every_signal_the_same(
    dut: Dut, scheme: str, ending: str
) -> None:
    host = await Host.start(dut, seeded_rng())
    first, second = (exchange(Scheme[scheme], host.rng)[2] for _ in range(2))
    task, remains, delay = host.prepare(engine_job(first)), [], host.rng.randrange(300, 2500)
    # The first run only brings the control queues to the state in which the others find them.
    for case in (first, first, second):
        await host.reset()
        await host.write(Reg.CONTROL, Control.ENABLE)
        refill(host, task, engine_job(case))
        await host.publish([task])
        await cycles(delay)
        assert not is_blank(dut)
        await (host.reset() if ending == "reset" else host.finish([task]))
        await host.until_idle()
        remains.append(snapshot(engine_of(dut), skip="words") if remains else {})
    assert is_blank(dut)
    assert differences(remains[1], remains[2]) == []
    for unit in ("u_shaper", "u_trimmer"):
        assert any(unit in path for path in remains[1]), f"the snapshot misses {unit}"
