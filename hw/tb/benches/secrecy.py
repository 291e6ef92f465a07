# SPDX-License-Identifier: MIT
"""sha3pl_axi: a job's data affects neither its timing nor anything that it leaves behind."""

import random

import cocotb

from hw.tb.support.axi_memory import BOARD
from hw.tb.support.descriptors import COMPLETION_BYTES, SHORT, Control, Error, Reg
from hw.tb.support.host import Host, Task
from hw.tb.support.jobs import SHAKE128, Job, hash_job
from hw.tb.support.simulation import Dut, cycles, differences, now, seeded_rng, snapshot
from hw.tb.support.workloads import random_job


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
@cocotb.parametrize(ending=["success", "errors", "reset", "fault"])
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
    for _ in range(3):
        for task, job in zip(tasks, same_shapes(host.rng, seed), strict=True):
            refill(host, task, job)
        await host.publish(tasks)
        start = now()
        if ending == "reset":
            await cycles(700)
            await host.write(Reg.CONTROL, Control.RESET)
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
