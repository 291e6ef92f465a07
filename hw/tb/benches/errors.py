# SPDX-License-Identifier: MIT
"""sha3pl_axi: bad descriptors, bus errors, links and faults."""

from collections.abc import Iterator
from dataclasses import replace

import cocotb

from hw.tb.support.address_space import Buffer
from hw.tb.support.axi_memory import BOARD, Timing
from hw.tb.support.descriptors import (
    BULK,
    COMPLETION_BYTES,
    DESCRIPTOR_BYTES,
    SHORT,
    Control,
    Descriptor,
    Error,
    Flag,
    Irq,
    Opcode,
    Reg,
    Status,
)
from hw.tb.support.host import Host, Task
from hw.tb.support.jobs import SHA3_256, SHAKE128, Job, Segment, hash_job, modelled, permute_job
from hw.tb.support.keccak import STATE_BYTES
from hw.tb.support.simulation import Dut, cycles, seeded_rng
from hw.tb.support.workloads import random_jobs

STATE = bytes(range(STATE_BYTES))
PLAIN = hash_job(SHA3_256, b"plain")
RESUMED = modelled(Job(136, 0x06, (Segment(bytes(40), 5),), STATE, 9, finish=True), 40)
SQUEEZING = modelled(Job(136, loaded=STATE, position=9, squeezing=True), 40)
PERMUTE = permute_job(STATE)
SCATTERED = replace(PLAIN, segments=(Segment(b"pl"), Segment(b"a"), Segment(b"in")))

# A good job, a field of one of its descriptors, and bits whose inversion makes it bad.
Flaw = tuple[Job, str, int]


def bits(low: int, high: int) -> Iterator[int]:
    """Yield each single bit from `low` up to, but not including, `high`."""
    return (1 << bit for bit in range(low, high))


def flaws_of_any_descriptor(job: Job, address_bits: int) -> Iterator[Flaw]:
    """Reserved bits, and the bits beyond a length or an address."""
    fields = {
        "flags": (8, 16),
        "scheme": (0, 8),
        "operation": (0, 8),
        "reserved_0c": (0, 32),
        "reserved_38": (0, 64),
        "in_len": (24, 32),
        "out_len": (24, 32),
    }
    fields |= {f"{name}_addr": (address_bits, 64) for name in ("in", "out", "load", "save")}
    for name, span in fields.items():
        yield from ((job, name, bit) for bit in bits(*span))


def flaws_of_first_descriptors(address_bits: int) -> Iterator[Flaw]:
    """Every way to break a rule of SPONGE or PERMUTE."""
    yield from flaws_of_any_descriptor(RESUMED, address_bits)
    for job, opcode in ((PLAIN, Opcode.SPONGE), (PERMUTE, Opcode.PERMUTE)):
        yield from ((job, "opcode", opcode ^ other) for other in range(256) if other != opcode)
    yield from ((PLAIN, "rate", 136 ^ r) for r in range(256) if r % 8 or not 8 <= r <= 168)
    for name in ("out_addr", "load_addr", "save_addr"):
        yield from ((RESUMED, name, bit) for bit in bits(0, 4))
    yield from ((PLAIN, "position", bit) for bit in bits(0, 8))
    yield from ((RESUMED, "position", 9 ^ position) for position in (136, 137, 255))
    yield from ((SQUEEZING, "position", 9 ^ position) for position in (137, 255))
    yield from ((PLAIN, name, 0x1000) for name in ("load_addr", "save_addr"))
    yield PLAIN, "flags", Flag.FINISH
    yield replace(SQUEEZING, loaded=None, position=0), "flags", 0
    yield SQUEEZING, "flags", Flag.FINISH
    yield SQUEEZING, "in_len", 1
    yield replace(SQUEEZING, segments=(Segment(b""), Segment(b""))), "flags", 0
    yield from ((PERMUTE, name, 8) for name in ("rate", "pad", "position", "in_len", "out_len"))
    yield from ((PERMUTE, "flags", flag) for flag in (Flag.FINISH, Flag.SQUEEZING))
    yield replace(PERMUTE, loaded=None), "flags", 0
    yield replace(PERMUTE, saved=None), "flags", 0
    yield replace(PERMUTE, segments=(Segment(b""), Segment(b""))), "flags", 0
    yield SCATTERED, "opcode", Opcode.SPONGE ^ Opcode.CONTINUE
    yield SCATTERED, "rate", 1


def flaws_of_continuations(address_bits: int) -> Iterator[Flaw]:
    """Every way to break a rule of CONTINUE."""
    yield from flaws_of_any_descriptor(SCATTERED, address_bits)
    yield from ((SCATTERED, "opcode", bit) for bit in bits(0, 8))
    yield from ((SCATTERED, "flags", bit) for bit in bits(1, 8))
    for name in ("rate", "pad", "position", "tag", "out_len", "out_addr", "load_addr", "save_addr"):
        yield SCATTERED, name, 16


def spoiled(host: Host, flaw: Flaw, index: int) -> Task:
    """Prepare a job with a flaw in one of its descriptors."""
    job, name, mask = flaw
    task = host.prepare(job)
    descriptor = task.descriptors[index]
    setattr(descriptor, name, getattr(descriptor, name) ^ int(mask))
    task.error = Error.BAD_DESCRIPTOR
    return task


def among_good_jobs(host: Host, tasks: list[Task]) -> list[Task]:
    """Put a good job after every fourth task, and after the last."""
    groups = [tasks[start : start + 4] for start in range(0, len(tasks), 4)]
    return [task for group in groups for task in (*group, host.prepare(PLAIN))]


@cocotb.test()
async def the_jobs_that_the_other_tests_spoil_are_good(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng())
    await host.run([host.prepare(job) for job in (PLAIN, RESUMED, SQUEEZING, PERMUTE, SCATTERED)])


@cocotb.test()
async def a_bad_first_descriptor_fails_with_no_data_transfer(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng())
    bad = [spoiled(host, flaw, 0) for flaw in flaws_of_first_descriptors(len(dut.m_axi_araddr))]
    stray = host.prepare(Job())
    stray.descriptors[0] = Descriptor(Opcode.CONTINUE)
    stray.error = Error.BAD_DESCRIPTOR
    tasks = among_good_jobs(host, [*bad, stray])
    await host.run(tasks)
    assert not any(task.reads or task.writes for task in bad)
    assert len(host.permutations.times) == sum(task.error == Error.NONE for task in tasks)


@cocotb.test()
@cocotb.parametrize(index=[1, 2])
async def a_bad_continuation_fails_its_job_and_ends_its_reads(dut: Dut, index: int) -> None:
    host = await Host.start(dut, seeded_rng())
    bad = [spoiled(host, flaw, index) for flaw in flaws_of_continuations(len(dut.m_axi_araddr))]
    await host.run(among_good_jobs(host, bad))
    assert not any(buffer.reads for task in bad for buffer in task.inputs[index:])


@cocotb.test()
async def a_buffer_may_reach_the_top_of_memory_but_not_wrap(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng())
    top = 2 ** len(dut.m_axi_araddr)
    tasks = []
    for name, short_by in (("in", 39), ("out", 32), ("load", 192), ("save", 192)):
        tasks.append(host.prepare(RESUMED))
        setattr(tasks[-1].descriptors[0], f"{name}_addr", top - short_by)
        tasks[-1].error = Error.BAD_DESCRIPTOR

    message = host.rng.randbytes(40)
    tasks.append(host.prepare(hash_job(SHA3_256, message)))
    tasks[-1].descriptors[0].in_addr = host.space.allocate_at_top(message).address
    await host.run(tasks)


def failing(task: Task, buffer: Buffer | None, byte: int) -> Task:
    """Make one byte of one of a task's buffers give a bus error."""
    assert buffer
    buffer.failing_byte = byte
    task.error = Error.WRITE if buffer.writable else Error.READ
    return task


@cocotb.test()
async def an_error_on_any_beat_fails_that_job_alone(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng(), Timing(4, 30, stall=0.1))
    segments = (Segment(host.rng.randbytes(150), 9), Segment(host.rng.randbytes(150), 3))
    job = modelled(Job(168, 0x1F, segments, STATE, 17, finish=True), 300)
    tasks = []
    for which, size in enumerate((STATE_BYTES, 150, 150, 300, STATE_BYTES)):
        for byte in [*range(0, size, len(dut.m_axi_wstrb)), size - 1]:
            task = host.prepare(job, host.rng.choice([SHORT, BULK]))
            buffer = [task.load, *task.inputs, task.output, task.save][which]
            tasks += [failing(task, buffer, byte), host.prepare(PLAIN, task.ring)]
    await host.run(tasks)


@cocotb.test()
async def a_retry_after_any_failed_write_beat_is_right_for_both_users(dut: Dut) -> None:
    """Each user has a state in memory, and saves out of place. One's writes fail in turn."""
    host = await Host.start(dut, seeded_rng(), Timing(3, 20))
    firsts, lasts = [], []
    for ring in (SHORT, BULK):
        message = host.rng.randbytes(60)
        first = modelled(Job(SHAKE128.rate, SHAKE128.pad, (Segment(message[:50]),)))
        last = replace(first, segments=(Segment(message[50:]),), loaded=first.saved, position=50)
        last = modelled(replace(last, finish=True), 40)
        firsts.append(host.prepare(first, ring))
        lasts.append(replace(last, output=SHAKE128.digest(message, 40)))
    await host.run(firsts)

    for name, size in (("output", 40), ("save", STATE_BYTES)):
        for byte in range(0, size, len(dut.m_axi_wstrb)):
            tasks = [host.prepare_after(firsts[user], lasts[user], 0) for user in (0, 1, 0)]
            for task in tasks:
                task.load = None  # Its record of reads is not this task's alone.
            failing(tasks[0], getattr(tasks[0], name), byte)
            await host.run(tasks)


@cocotb.test()
async def the_data_of_a_failed_read_reaches_no_output(dut: Dut) -> None:
    """The bench's memory returns the real bytes with its error, as a leaky bus might."""
    host = await Host.start(dut, seeded_rng())
    task = host.prepare(modelled(Job(136, 0x06, (Segment(b"a secret"),))))
    await host.run([failing(task, task.inputs[0], 0)])
    assert task.save
    assert host.space.read(task.save.address, STATE_BYTES) == bytes(STATE_BYTES)


@cocotb.test()
@cocotb.parametrize(cause=["descriptor", "read", "write"], fence=[False, True])
async def a_failure_runs_down_the_links_of_its_own_ring(dut: Dut, cause: str, fence: bool) -> None:
    host = await Host.start(dut, seeded_rng(), Timing(3, 200))
    link = Flag.LINK | Flag.FENCE * fence
    culprit = host.prepare(PLAIN, flags=link)
    if cause == "descriptor":
        culprit.descriptors[0].rate, culprit.error = 0, Error.BAD_DESCRIPTOR
    else:
        failing(culprit, culprit.inputs[0] if cause == "read" else culprit.output, 0)
    victims = [host.prepare(job, flags=link) for job in (PLAIN, SCATTERED, PERMUTE)]
    # LINKED outranks a job's own bus error.
    failing(victims[1], victims[1].output, 0)
    for task in victims:
        task.error = Error.LINKED

    first = host.prepare(PLAIN, flags=link)
    afterwards = [host.prepare(PLAIN), host.prepare(PLAIN, flags=link)]
    bystanders = [host.prepare(PLAIN, BULK, link) for _ in range(6)]
    await host.run([first, culprit, *victims, *afterwards, *bystanders])


@cocotb.test()
async def a_link_holds_across_an_idle_spell_but_not_a_reset(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng())
    await host.run([spoiled(host, (PLAIN, "rate", 1), 0)])
    linked = host.prepare(PLAIN, flags=Flag.LINK)
    linked.error = Error.LINKED
    await host.run([linked])
    await host.reset()
    await host.write(Reg.CONTROL, Control.ENABLE)
    await host.run([host.prepare(PLAIN, flags=Flag.LINK)])


@cocotb.test()
async def random_errors_and_links_under_back_pressure(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng(), Timing(7, 40, stall=0.3))
    rng, tasks, last_failed = host.rng, [], [False, False]
    for job in random_jobs(rng, 150):
        ring, linked = rng.choice([SHORT, BULK]), rng.random() < 0.4
        task = host.prepare(job, ring, Flag.LINK * linked | Flag.FENCE * (rng.random() < 0.1))
        buffer = rng.choice([task.load, *task.inputs, task.output, task.save])
        if buffer and buffer.size and rng.random() < 0.4:
            failing(task, buffer, rng.randrange(buffer.size))
        if linked and last_failed[ring]:
            task.error = Error.LINKED
        last_failed[ring] = task.error != Error.NONE
        tasks.append(task)
    assert {task.error for task in tasks} == {Error.NONE, Error.READ, Error.WRITE, Error.LINKED}
    await host.run(tasks)


@cocotb.test()
@cocotb.parametrize(where=["first_beat", "last_beat", "completion"], ring=[SHORT, BULK])
async def an_error_in_a_ring_halts_the_device_until_reset(dut: Dut, where: str, ring: int) -> None:
    host = await Host.start(dut, seeded_rng(), BOARD)
    await host.write(Reg.IRQ_ENABLE, Irq.FAULT)
    slot = 20
    if where == "completion":
        buffer, byte = host.rings[ring].completions, slot * COMPLETION_BYTES
    else:
        buffer = host.rings[ring].descriptors
        byte = slot * DESCRIPTOR_BYTES + (DESCRIPTOR_BYTES - 1 if where == "last_beat" else 0)
    buffer.failing_byte = byte
    tasks = [host.prepare(hash_job(SHAKE128, bytes([n]), 40), ring) for n in range(60)]
    await host.publish(tasks)
    await host.until_idle()

    assert dut.irq_o.value
    assert await host.read(Reg.STATUS) == Status.FAULT
    assert await host.read(Reg.IRQ_STATUS) & Irq.FAULT
    head = await host.read(Reg.HEAD.of(ring))
    assert head == slot if where == "completion" else head <= slot
    for task in tasks[:head]:
        host.check(task)
    untouched = tasks[-1:] if where == "completion" else tasks[slot:]
    assert not any(task.reads or task.writes for task in untouched)

    bursts = host.memory.bursts
    await host.publish([host.prepare(PLAIN, 1 - ring)])
    await host.write(Reg.CONTROL, Control.ENABLE)
    await cycles(100)
    assert host.memory.bursts == bursts
    assert await host.read(Reg.STATUS) == Status.FAULT

    buffer.failing_byte = None
    await host.reset()
    await host.write(Reg.CONTROL, Control.ENABLE)
    await host.run(tasks[:25])
    assert not dut.irq_o.value
