# SPDX-License-Identifier: MIT
"""sha3pl_axi against cocotbext-axi's slave, a reading of AXI that is not this project's."""

import logging
from itertools import count

import cocotb
from cocotbext.axi import AxiBus, AxiSlave

from hw.tb.support.address_space import AddressSpace
from hw.tb.support.axi_memory import QUICK
from hw.tb.support.descriptors import BULK, COMPLETION_BYTES, SHORT
from hw.tb.support.host import Host
from hw.tb.support.simulation import Dut, seeded_rng, start_in_reset
from hw.tb.support.workloads import random_jobs


class Target:
    """An address space, as AxiSlave wants it."""

    def __init__(self, space: AddressSpace) -> None:
        self._space = space

    async def read(self, address: int, length: int) -> bytes:
        """Return bytes."""
        return self._space.read(address, length)

    async def write(self, address: int, data: bytes) -> None:
        """Store bytes."""
        self._space.write(address, data)


@cocotb.test()
async def any_mix_of_jobs_runs_on_an_independent_slave(dut: Dut) -> None:
    rng = seeded_rng()
    host = Host(dut, rng, QUICK)
    logging.getLogger(f"cocotb.{dut._name}.m_axi").setLevel(logging.WARNING)
    bus = AxiBus.from_prefix(dut, "m_axi")
    slave = AxiSlave(bus, dut.clk_i, dut.rst_ni, Target(host.space), reset_active_level=False)
    writer, reader = slave.write_if, slave.read_if
    channels = writer.aw_channel, writer.w_channel, writer.b_channel
    for channel in (*channels, reader.ar_channel, reader.r_channel):
        channel.set_pause_generator(rng.random() < 0.3 for _ in count())
    await start_in_reset(dut)
    dut.rst_ni.value = 1
    await host.set_up_rings(8)

    tasks = [host.prepare(job, rng.choice([SHORT, BULK])) for job in random_jobs(rng, 60)]
    await host.publish(tasks)
    await host.until_idle()
    for task in tasks:
        slot = host.rings[task.ring].completions.address + COMPLETION_BYTES * task.last_slot
        completion = int.from_bytes(host.space.read(slot, COMPLETION_BYTES), "little")
        assert completion == len(task.job.output) << 32 | task.descriptors[0].tag
        host.check_results(task)
