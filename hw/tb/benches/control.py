# SPDX-License-Identifier: MIT
"""sha3pl_axi: registers, interrupts, reset and the idle signal."""

from itertools import count

import cocotb
from cocotb.triggers import gather

from hw.tb.support.axi_memory import BOARD, Timing
from hw.tb.support.descriptors import BULK, SHORT, Control, Error, Flag, Irq, Reg, Status
from hw.tb.support.host import Host, answered
from hw.tb.support.jobs import SHA3_256, SHAKE128, hash_job
from hw.tb.support.simulation import Dut, Pulses, cycles, differences, now, seeded_rng, snapshot
from hw.tb.support.workloads import random_jobs

JOB = hash_job(SHA3_256, b"control")
# The registers that a reset keeps, and their bits.
SETTINGS = {int(Reg.IRQ_ENABLE): 0x1F} | {
    register.of(ring): mask
    for ring in (SHORT, BULK)
    for register, mask in (
        (Reg.DESC_LO, 0xFFFF_F000),
        (Reg.DESC_HI, 0xFFFF_FFFF),
        (Reg.COMP_LO, 0xFFFF_F000),
        (Reg.COMP_HI, 0xFFFF_FFFF),
        (Reg.SIZE, 0xF),
    )
}
TAILS = {Reg.TAIL.of(ring): 0xFFFF for ring in (SHORT, BULK)}


@cocotb.test()
async def the_whole_window_reads_as_documented_and_only_settings_change(dut: Dut) -> None:
    host = await Host.power_on(dut, seeded_rng())
    await host.until_idle()
    caps = len(dut.m_axi_wstrb) | int(dut.RoundsPerCycle.value) << 8
    caps |= len(dut.m_axi_araddr) << 16 | 2 << 24
    expected = dict.fromkeys(range(0, 4096, 4), 0)
    expected |= {Reg.ID: 0x53484133, Reg.VERSION: 0x0001_0000, Reg.CAPS: caps, Reg.OPCODES: 0b1110}
    if int(dut.PostQuantum.value):
        expected |= {Reg.OPCODES: 0b111110, Reg.SCHEMES: 0xFFFE}
    if int(dut.PostQuantum.value) == 2:
        expected |= {Reg.SCHEMES: 0x7FFFFE}
    assert {offset: await host.read(offset) for offset in expected} == expected

    for offset in expected.keys() - {Reg.CONTROL}:
        value = host.rng.getrandbits(32)
        await host.write(offset, value)
        expected[offset] |= value & (SETTINGS | TAILS).get(offset, 0)
    assert {offset: await host.read(offset) for offset in expected} == expected


@cocotb.test()
async def byte_writes_and_reads_interleave_under_back_pressure(dut: Dut) -> None:
    host = await Host.power_on(dut, seeded_rng())
    writer, reader = host.axil.write_if, host.axil.read_if
    channels = writer.aw_channel, writer.w_channel, writer.b_channel
    for channel in (*channels, reader.ar_channel, reader.r_channel):
        channel.set_pause_generator(host.rng.random() < 0.5 for _ in count())

    async def exercise(offset: int) -> None:
        expected = bytearray(4)
        for _ in range(20):
            index, byte = host.rng.randrange(4), host.rng.randbytes(1)
            expected[index] = byte[0]
            await host.axil.write(offset + index, byte)
            assert await host.read(offset) == int.from_bytes(expected, "little")

    await gather(*(exercise(offset) for offset, mask in SETTINGS.items() if mask == 2**32 - 1))


@cocotb.test()
async def the_masters_fixed_signals_suit_a_non_coherent_port(dut: Dut) -> None:
    await Host.power_on(dut, seeded_rng())
    size = len(dut.m_axi_wstrb).bit_length() - 1
    expected = {"id": 0, "size": size, "burst": 1, "lock": 0, "cache": 0b0010, "prot": 0}
    for channel in ("ar", "aw"):
        assert {name: int(dut[f"m_axi_{channel}{name}"].value) for name in expected} == expected


@cocotb.test()
async def each_event_is_recorded_and_interrupts_only_if_enabled(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng())
    cases = (
        (SHORT, 0, Irq.SHORT_ANY),
        (BULK, 0, Irq.BULK_ANY),
        (SHORT, Flag.IRQ, Irq.SHORT_ANY | Irq.SHORT_DONE),
        (BULK, Flag.IRQ, Irq.BULK_ANY | Irq.BULK_DONE),
    )
    for ring, flags, events in cases:
        await host.run([host.prepare(JOB.scattered(host.rng, 2), ring, flags)])
        for enabled in range(32):
            await host.write(Reg.IRQ_ENABLE, enabled)
            await host.until_idle()
            assert dut.irq_o.value == bool(enabled & events)
        assert await host.read(Reg.IRQ_STATUS) == events
        await host.until_idle()
        assert not dut.irq_o.value
        assert await host.read(Reg.IRQ_STATUS) == 0


@cocotb.test()
@cocotb.parametrize(bad=[False, True])
async def a_batch_interrupts_once_when_its_completion_has_landed(dut: Dut, bad: bool) -> None:
    host = await Host.start(dut, seeded_rng(), BOARD)
    await host.write(Reg.IRQ_ENABLE, Irq.SHORT_DONE)
    interrupts = Pulses(dut.irq_o)
    tasks = [host.prepare(JOB) for _ in range(8)] + [host.prepare(JOB, flags=Flag.IRQ)]
    if bad:
        tasks[-1].descriptors[0].opcode, tasks[-1].error = 0, Error.BAD_DESCRIPTOR
    await host.run(tasks)
    (time,) = interrupts.times
    assert 0 < time - answered(host.completion(tasks[-1])) <= 4


@cocotb.test()
async def an_event_in_the_cycle_of_a_read_is_not_lost(dut: Dut) -> None:
    """Poll without a break, and slide the completion across the poll a cycle at a time."""
    host = await Host.start(dut, seeded_rng())
    for latency in range(1, 25):
        host.memory.timing = Timing(1, latency)
        # With no output, the completion is the only write.
        await host.publish([host.prepare(hash_job(SHA3_256, b"", 0))])
        polls = [await host.read(Reg.IRQ_STATUS) for _ in range(30)]
        assert [events for events in polls if events] == [Irq.SHORT_ANY]


@cocotb.test()
async def a_reset_at_any_moment_drains_clears_and_leaves_a_working_device(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng(), Timing(20, 30, stall=0.3), size=7)
    rng = host.rng
    await host.write(Reg.IRQ_ENABLE, 0x1F)
    settings = {offset: await host.read(offset) for offset in SETTINGS}
    jobs = [*random_jobs(rng, 12), hash_job(SHAKE128, rng.randbytes(2000), 2000)]
    cleared = [Reg.CONTROL, Reg.STATUS, Reg.IRQ_STATUS, *TAILS, Reg.HEAD, Reg.HEAD.of(BULK)]

    for delay in [*range(1, 12), *range(12, 900, 29)]:
        rng.shuffle(jobs)
        await host.publish([host.prepare(job, rng.randrange(2), Flag.IRQ) for job in jobs])
        await cycles(delay)
        await host.write(Reg.CONTROL, Control.RESET | Control.ENABLE)
        bursts = host.memory.bursts
        assert await host.read(Reg.STATUS) == Status.RESETTING | Status.BUSY
        await host.until_reset_ends()
        # A read and a write may already have been on offer, and AXI cannot take them back.
        assert host.memory.bursts <= bursts + 2

        await host.until_idle()
        assert not dut.irq_o.value
        assert [await host.read(offset) for offset in cleared] == [0] * len(cleared)
        assert {offset: await host.read(offset) for offset in SETTINGS} == settings
        await host.write(Reg.CONTROL, Control.ENABLE)
        await host.run([host.prepare(JOB, ring, Flag.LINK) for ring in (SHORT, BULK)])


@cocotb.test()
async def a_reset_lasts_as_long_as_the_bus_is_stalled(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng(), BOARD)
    await host.publish([host.prepare(hash_job(SHAKE128, bytes(100), 900)) for _ in range(20)])
    await cycles(250)
    host.memory.timing = Timing(47, 47, stall=1.0)
    await cycles(100)
    await host.write(Reg.CONTROL, Control.RESET)
    await cycles(1000)
    assert await host.read(Reg.STATUS) == Status.RESETTING | Status.BUSY
    host.memory.timing = BOARD
    await host.reset()
    await host.write(Reg.CONTROL, Control.ENABLE)
    await host.run([host.prepare(JOB)])


@cocotb.test()
async def a_reset_frees_a_job_that_was_published_in_part(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng())
    task = host.prepare(JOB.scattered(host.rng, 2))
    del task.descriptors[1]
    await host.publish([task])
    await cycles(300)
    assert await host.read(Reg.STATUS) == Status.BUSY
    await host.reset()
    await host.write(Reg.CONTROL, Control.ENABLE)
    await host.run([host.prepare(JOB)])


@cocotb.test()
@cocotb.parametrize(ending=["jobs", "reset", "fault"])
async def nothing_changes_once_idle_is_high(dut: Dut, ending: str) -> None:
    host = await Host.start(dut, seeded_rng())
    await host.write(Reg.IRQ_ENABLE, 0x1F)
    for job in random_jobs(host.rng, 1 if ending == "fault" else 8):
        if ending == "fault":
            host.rings[SHORT].completions.failing_byte = 0
        await host.publish([host.prepare(job.aligned(0))])
        if ending == "reset":
            await host.write(Reg.CONTROL, Control.RESET)
        started = now()
        await host.until_idle()
        assert now() - started > 5, "idle rose with work to do"
        settled = snapshot(dut)
        await cycles(150)
        assert differences(settled, snapshot(dut)) == []
        if ending == "reset":
            await host.until_reset_ends()
            await host.write(Reg.CONTROL, Control.ENABLE)
