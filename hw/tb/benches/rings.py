# SPDX-License-Identifier: MIT
"""sha3pl_axi: ring wrap, fences, and the choice between the rings."""

from dataclasses import replace

import cocotb

from hw.tb.support.axi_memory import BOARD, Timing
from hw.tb.support.descriptors import BULK, SHORT, Control, Flag, Reg
from hw.tb.support.host import Host, Task, answered
from hw.tb.support.jobs import SHA3_256, SHAKE256, Job, Segment, hash_job, modelled
from hw.tb.support.simulation import Dut, cycles, now, seeded_rng
from hw.tb.support.workloads import random_jobs

SLOW_WRITES = Timing(read_latency=3, write_latency=400)


def hashes(host: Host, count: int, length: int, ring: int) -> list[Task]:
    """Prepare hashes of random messages."""
    jobs = [hash_job(SHA3_256, host.rng.randbytes(length)) for _ in range(count)]
    return [host.prepare(job, ring) for job in jobs]


def finishing_order(host: Host, tasks: list[Task]) -> list[Task]:
    """Sort tasks by the time of their completions."""
    return sorted(tasks, key=lambda task: host.completion(task).issued)


@cocotb.test()
@cocotb.parametrize(size=[0, 1, 2, 4])
async def small_rings_wrap_even_within_a_job(dut: Dut, size: int) -> None:
    host = await Host.start(dut, seeded_rng(), size=size)
    jobs = [job for job in random_jobs(host.rng, 70) if len(job.segments) <= 2**size]
    await host.run([host.prepare(job, index % 2) for index, job in enumerate(jobs)])
    assert all(ring.tail > 2 * ring.slots for ring in host.rings)


@cocotb.test()
async def every_slot_of_the_largest_ring_can_be_in_use(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng(), size=12)
    await host.write(Reg.SIZE.of(SHORT), 15)
    await host.run(hashes(host, 3, 1, SHORT))
    jobs = [hash_job(SHA3_256, host.rng.randbytes(300)).scattered(host.rng, 256) for _ in range(16)]
    tasks = [host.prepare(job) for job in jobs]
    await host.publish(tasks)
    assert host.rings[SHORT].tail == 3 + 4096
    await host.finish(tasks)


@cocotb.test()
async def nothing_is_fetched_until_enable_is_set(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng())
    await host.write(Reg.CONTROL, 0)
    tasks = hashes(host, 2, 10, SHORT) + hashes(host, 2, 10, BULK)
    await host.publish(tasks)
    await cycles(100)
    assert (host.memory.bursts, await host.read(Reg.STATUS)) == (0, 0)
    await host.write(Reg.CONTROL, Control.ENABLE)
    await host.finish(tasks)


@cocotb.test()
async def head_moves_only_when_a_completion_has_landed(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng(), SLOW_WRITES)
    task = host.prepare(hash_job(SHA3_256, bytes(50)).scattered(host.rng, 3))
    await host.publish([task])
    deadline = now() + 2000
    while (head := await host.read(Reg.HEAD)) == 0:
        assert now() < deadline
    assert head == 3
    assert 0 < now() - answered(host.completion(task)) < 20


@cocotb.test()
@cocotb.parametrize(ring=[SHORT, BULK])
async def a_fenced_job_loads_the_state_that_the_last_one_saved(dut: Dut, ring: int) -> None:
    host = await Host.start(dut, seeded_rng(), SLOW_WRITES)
    rate, pad = SHAKE256.rate, SHAKE256.pad
    message = host.rng.randbytes(300)
    stream = SHAKE256.digest(message, 400)

    job = modelled(Job(rate, pad, (Segment(message[:100]),)))
    tasks = [host.prepare(job, ring)]
    job = modelled(Job(rate, pad, (Segment(message[100:]),), job.saved, 100, finish=True), 150)
    tasks.append(host.prepare_after(tasks[-1], replace(job, output=stream[:150])))
    job = Job(rate, loaded=job.saved, position=150 - rate, squeezing=True, output=stream[150:])
    tasks.append(host.prepare_after(tasks[-1], job))
    await host.run(tasks)


@cocotb.test()
async def a_fence_waits_for_every_earlier_output(dut: Dut) -> None:
    """The job just before the fence writes nothing, and the one before that is the input."""
    host = await Host.start(dut, seeded_rng(), SLOW_WRITES)
    producer = host.prepare(hash_job(SHAKE256, b"seed", 700))
    silent = host.prepare(hash_job(SHA3_256, b"", 0))
    consumer = host.prepare(hash_job(SHA3_256, producer.job.output), flags=Flag.FENCE)
    assert producer.output
    consumer.descriptors[0].in_addr = producer.output.address
    await host.run([producer, silent, consumer])


@cocotb.test()
@cocotb.parametrize(ring=[SHORT, BULK])
async def a_waiting_fence_does_not_block_the_other_ring(dut: Dut, ring: int) -> None:
    host = await Host.start(dut, seeded_rng(), SLOW_WRITES)
    first, fenced = hashes(host, 2, 20, ring)
    fenced.descriptors[0].flags |= Flag.FENCE
    await host.publish([first, fenced])
    await cycles(60)
    (other,) = hashes(host, 1, 20, 1 - ring)
    await host.publish([other])
    await host.finish([first, fenced, other])
    assert other.writes[0].issued < answered(first.writes[0]) < fenced.reads[0].issued


@cocotb.test()
async def short_jobs_go_first_and_bulk_gets_a_turn_after_256(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng(), BOARD)
    await host.write(Reg.CONTROL, 0)
    tasks = hashes(host, 3, 8, BULK) + hashes(host, 600, 8, SHORT)
    await host.publish(tasks)
    await host.write(Reg.CONTROL, Control.ENABLE)
    await host.finish(tasks)
    order = finishing_order(host, tasks)
    turns = [index for index, task in enumerate(order) if task.ring == BULK]
    # The count starts when the first bulk descriptor has arrived, perhaps after a short one.
    assert turns[0] in (256, 257)
    assert turns[1:] == [turns[0] + 257, 602]


@cocotb.test()
@cocotb.parametrize(blocks=[0, 3, 20])
async def a_short_job_waits_for_at_most_two_bulk_jobs(dut: Dut, blocks: int) -> None:
    host = await Host.start(dut, seeded_rng(), BOARD)
    for delay in range(20, 420, 37):
        bulk = hashes(host, 10, blocks * SHA3_256.rate + 1, BULK)
        (short,) = hashes(host, 1, 34, SHORT)
        await host.publish(bulk)
        await cycles(delay)
        await host.publish([short])
        arrival = now()
        await host.finish([*bulk, short])

        order = finishing_order(host, [*bulk, short])
        ahead = [task for task in order[: order.index(short)] if task.writes[0].issued > arrival]
        assert len(ahead) <= 2
        assert order[-1] is not short, "the bulk ring ran dry, so this shows nothing"
