# SPDX-License-Identifier: MIT
"""sha3pl_axi: a job's data affects neither its timing, nor what it leaves, nor any other job."""

import random
from dataclasses import replace

import cocotb

from hw.tb.support.axi_memory import BOARD, Timing
from hw.tb.support.descriptors import BULK, COMPLETION_BYTES, SHORT, Control, Error, Reg
from hw.tb.support.host import Host, Task
from hw.tb.support.jobs import SHAKE128, Job, Segment, hash_job, modelled
from hw.tb.support.keccak import STATE_BYTES
from hw.tb.support.simulation import Dut, cycles, differences, now, seeded_rng, snapshot
from hw.tb.support.workloads import random_job


class Zeros(random.Random):
    """Data at its extreme, which a shortcut in the logic would be the likeliest to notice."""

    def randbytes(self, n: int) -> bytes:
        return bytes(n)


def same_shapes(data: random.Random, seed: int) -> list[Job]:
    """Jobs whose lengths and flags depend on the seed alone. One laps both data FIFOs."""
    shape = random.Random(seed)
    jobs = [random_job(shape, data) for _ in range(12)]
    jobs.insert(6, hash_job(SHAKE128, data.randbytes(3000), 3000))
    return jobs


def refill(host: Host, task: Task, job: Job) -> None:
    """Give a task other data in the same buffers."""
    task.job = job
    for buffer, segment in zip(task.inputs, job.segments, strict=True):
        host.space.write(buffer.address, segment.data)
    if task.load and job.loaded:
        host.space.write(task.load.address, job.loaded)
    for buffer in filter(None, (*task.inputs, task.load, task.output, task.save)):
        buffer.reads.clear()
        buffer.writes.clear()


@cocotb.test()
@cocotb.parametrize(ending=["success", "errors", "reset", "reset_pin", "fault"])
async def two_runs_with_other_data_look_the_same(dut: Dut, ending: str) -> None:
    """Compare the time of every burst, and afterwards every signal and memory word."""
    host = await Host.start(dut, seeded_rng(), BOARD)
    seed = host.rng.getrandbits(32)
    tasks = [host.prepare(job) for job in same_shapes(host.rng, seed)]
    if ending == "errors":
        tasks[6].inputs[0].failing_byte, tasks[6].error = 1000, Error.READ
        tasks[9].descriptors[0].reserved_38, tasks[9].error = 1, Error.BAD_DESCRIPTOR
    if ending == "fault":
        slot = sum(len(task.descriptors) for task in tasks[:6]) - 1
        host.rings[SHORT].completions.failing_byte = COMPLETION_BYTES * slot

    schedules, remains = [], []
    # The first run only brings the control queues to the state in which the others find them.
    for data in (host.rng, Zeros(), host.rng):
        for task, job in zip(tasks, same_shapes(data, seed), strict=True):
            refill(host, task, job)
        await host.publish(tasks)
        start = now()
        if ending == "reset":
            await cycles(700)
            await host.write(Reg.CONTROL, Control.RESET)
        if ending == "reset_pin":
            await cycles(700)
            await host.pull_reset_pin()
        await host.until_idle()
        remains.append(snapshot(dut))
        bursts = [burst for task in tasks for burst in (*task.reads, *task.writes)]
        schedules.append([now() - start, *(burst.issued - start for burst in bursts)])
        if ending in ("success", "errors"):
            await host.finish(tasks)
        await host.reset()
        await host.write(Reg.CONTROL, Control.ENABLE)

    assert schedules[1] == schedules[2]
    assert differences(remains[1], remains[2]) == []
    for name in ("u_keccak.state_q", "input_dma.u_beats.memory[9]", "output_dma.u_beats.memory[9]"):
        assert any(path.endswith(name) for path in remains[1]), f"the snapshot misses {name}"


@cocotb.test()
async def a_finished_job_is_gone_while_the_next_still_runs(dut: Dut) -> None:
    """The next job keeps the input FIFO busy, and nothing is left there even so."""
    host = await Host.start(dut, seeded_rng(), BOARD)
    secret = host.prepare(hash_job(SHAKE128, bytes(300), 300))
    public = host.prepare(hash_job(SHAKE128, host.rng.randbytes(8000)))
    at_once = []
    for _ in range(3):
        refill(host, secret, hash_job(SHAKE128, host.rng.randbytes(300), 300))
        refill(host, public, public.job)
        await host.publish([secret, public])
        while not await host.read(Reg.HEAD):
            pass
        at_once.append(snapshot(dut))
        assert not public.writes, "the second job has ended, so this shows nothing"
        await host.finish([secret, public])
        await host.reset()
        await host.write(Reg.CONTROL, Control.ENABLE)
    assert differences(at_once[1], at_once[2]) == []


def prying(host: Host, ring: int, way: str) -> Task:
    """Prepare a job that saves the whole state after doing as little as it can to it."""
    job = modelled(Job(168))
    if way == "partial_block":
        job = modelled(Job(8, segments=(Segment(b"\1", 7),)))
    if way == "failed_input":
        job = modelled(Job(168, segments=(Segment(bytes(8)),)))
    if way == "failed_load":
        job = modelled(Job(168, loaded=bytes(STATE_BYTES), position=160, squeezing=True), 3)
    if way == "bad_continuation":
        job = replace(job, segments=(Segment(b""), Segment(bytes(100))))
    task = host.prepare(job, ring)
    if way in ("failed_input", "failed_load"):
        (task.load or task.inputs[0]).failing_byte, task.error = 0, Error.READ
    if way == "bad_continuation":
        task.descriptors[1].reserved_38, task.error = 1, Error.BAD_DESCRIPTOR
    return task


@cocotb.test()
@cocotb.parametrize(ending=["success", "read", "write", "descriptor", "reset", "reset_pin"])
async def no_job_finds_the_state_of_the_one_before(dut: Dut, ending: str) -> None:
    """The second job follows as closely as it can. Its results are checked even if it fails."""
    host = await Host.start(dut, seeded_rng(), Timing(4, 4))
    rng = host.rng
    segments = (Segment(rng.randbytes(333), 5), Segment(rng.randbytes(50), 9))
    job = modelled(Job(168, 0x1F, segments, rng.randbytes(STATE_BYTES), 3, finish=True), 203)
    for way in ("nothing", "partial_block", "failed_input", "failed_load", "bad_continuation"):
        victim, spy = host.prepare(job, BULK), prying(host, BULK, way)
        if ending == "read":
            victim.inputs[1].failing_byte, victim.error = 49, Error.READ
        if ending == "write" and victim.output:
            victim.output.failing_byte, victim.error = 0, Error.WRITE
        if ending == "descriptor":
            victim.descriptors[1].opcode, victim.error = 0, Error.BAD_DESCRIPTOR

        if ending.startswith("reset"):
            await host.publish([victim])
            await cycles(rng.randrange(70, 110))
            core = dut.u_pipeline.u_execute.u_sponge.u_core
            assert int(core.state.value), "the victim's state is not in the core"
            await (host.reset() if ending == "reset" else host.pull_reset_pin())
            await host.write(Reg.CONTROL, Control.ENABLE)
            await host.run([spy])
        else:
            await host.run([victim, spy])
        host.check_results(replace(spy, error=Error.NONE))
