# SPDX-License-Identifier: MIT
"""The engine: bad descriptors, wrong lengths, bus errors, and programs that go wrong."""

from dataclasses import replace

import cocotb

from hw.microcode import isa
from hw.tb.support.axi_memory import Timing
from hw.tb.support.descriptors import Error, Flag, Reg
from hw.tb.support.engine import begin, engine_job, engine_of, install, installed_job
from hw.tb.support.host import Host, Task
from hw.tb.support.jobs import SHA3_256, Job, Segment, hash_job
from hw.tb.support.simulation import Dut, Pulses, now, seeded_rng
from tests.support.kem import OK, Scheme, exchange

HASH = hash_job(SHA3_256, b"between")
CYCLE_LIMIT = 131072


def failing(host: Host, job: Job, error: Error, **fields: int) -> Task:
    task = host.prepare(job)
    task.descriptors[0], task.error = replace(task.descriptors[0], **fields), error
    return task


def written(host: Host, task: Task) -> bytes:
    """All of a failed job's output, each byte of which must have been written once."""
    assert sum(len(write.data) for write in task.writes) == len(task.job.output)
    return host.space.read(task.output.address, task.output.size) if task.output else b""


@cocotb.test()
async def the_registers_name_the_opcodes_and_the_fifteen_schemes(dut: Dut) -> None:
    host = await Host.power_on(dut, seeded_rng())
    assert [await host.read(r) for r in (Reg.OPCODES, Reg.SCHEMES)] == [0b111110, 0xFFFE]


@cocotb.test()
async def a_descriptor_that_breaks_a_rule_reads_and_writes_nothing(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng())
    job = engine_job(exchange(Scheme.ML_KEM_512, host.rng)[0])
    flaws = [{"scheme": n} for n in (0, 7, 9, 17, 33, 65, 129)]
    flaws += [{"operation": n} for n in (0, 4, 5, 9, 17, 33, 65, 129)]
    flaws += [{name: 8} for name in ("rate", "pad", "position")]
    flaws += [{"flags": flag} for flag in (Flag.FINISH, Flag.SQUEEZING, Flag.LOAD, Flag.SAVE)]
    bad = [failing(host, job, Error.BAD_DESCRIPTOR, **flaw) for flaw in flaws]
    bad.append(failing(host, HASH, Error.BAD_DESCRIPTOR, scheme=1, operation=1))
    await host.run([*bad, host.prepare(job, flags=Flag.FENCE | Flag.IRQ)])
    assert not any(task.reads or task.writes for task in bad)


@cocotb.test()
async def a_wrong_length_gives_zeros_and_is_not_counted(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng())
    counted = Pulses(dut.u_pipeline.u_execute.pq_job_done)
    job = engine_job(exchange(Scheme.ML_KEM_512, host.rng)[1])
    inputs = [job.message[:length] for length in (0, 816, 831)] + [job.message + b"\0"]
    jobs = [replace(job, segments=(Segment(data, 3),)).scattered(host.rng, 2) for data in inputs]
    jobs += [replace(job, output=bytes(length)) for length in (0, 800, 802)]
    bad = [failing(host, each, Error.BAD_DESCRIPTOR) for each in jobs]
    await host.run([*bad, host.prepare(HASH), host.prepare(job)])
    assert not any(any(written(host, task)) for task in bad)
    assert len(counted.times) == 1


@cocotb.test()
async def a_bus_error_fails_its_job_alone(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng())
    job = engine_job(exchange(Scheme.KYBER_512, host.rng)[1])
    unread, unwritten = failing(host, job, Error.READ), failing(host, job, Error.WRITE)
    unread.inputs[0].failing_byte, unwritten.output.failing_byte = 500, 800
    linked = failing(host, HASH, Error.LINKED, flags=Flag.FINISH | Flag.LINK)
    await host.run([unread, linked, unwritten, host.prepare(HASH)])


def copying(dut: Dut, *steps: isa.Instruction) -> None:
    """Install a program that claims to give 33 bytes for 32, and does these steps."""
    p, _ = begin(32, stored=32)
    p.add(*steps)
    install(dut, p.finished())


DATA = bytes(range(1, 33))
COPY, STORE = installed_job(DATA, DATA + OK), isa.Store(isa.Bytes(0, 32))


async def skip_cycles(dut: Dut, leaving: int) -> int:
    """Move the running job's count of cycles to near its limit, and say when that was."""
    engine = engine_of(dut)
    await engine.running_q.rising_edge
    await dut.clk_i.falling_edge
    assert int(engine.cycles_q.value) == 0
    engine.cycles_q.value = CYCLE_LIMIT - leaving
    return now()


@cocotb.test()
async def a_job_that_hangs_in_the_core_ends_at_the_limit_and_the_core_still_works(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng())
    never_ends = isa.Absorb(isa.Function.SHAKE256, isa.Bytes(0, 32), more=True)
    copying(dut, never_ends, isa.Squeeze(isa.Bytes(0, 32)), STORE, isa.Verdict())
    task = failing(host, COPY, Error.UNIT)
    skipping = cocotb.start_soon(skip_cycles(dut, 500))
    await host.run([task, host.prepare(HASH)])
    assert 500 <= host.completion(task).issued - skipping.result() <= 550
    assert written(host, task) == bytes(33)


@cocotb.test()
async def a_program_that_stores_too_little_or_too_much_writes_out_len_and_fails(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng())
    for stores, output in ((0, bytes(33)), (1, DATA + b"\0")):
        copying(dut, *[STORE] * stores)
        task = failing(host, COPY, Error.UNIT)
        await host.run([task])
        assert written(host, task) == output

    # The surplus is never taken, so the program waits until the limit.
    zeros = installed_job(bytes(32), bytes(33))
    copying(dut, STORE, STORE, STORE)
    task = failing(host, zeros, Error.UNIT)
    cocotb.start_soon(skip_cycles(dut, 200))
    await host.run([task, host.prepare(HASH)])
    assert written(host, task) == bytes(33)


@cocotb.test()
async def waiting_for_a_slow_bus_does_not_count_towards_the_limit(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng(), Timing(300, 300, outstanding=1))
    p, (whole,) = begin(1600, stored=1600)
    p.add(isa.Store(whole), isa.Verdict())
    install(dut, p.finished())
    data = host.rng.randbytes(1600)
    task = host.prepare(installed_job(data, data + OK))
    skipping = cocotb.start_soon(skip_cycles(dut, 450))
    await host.run([task])
    assert host.completion(task).issued - skipping.result() > 3000
