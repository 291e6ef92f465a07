# SPDX-License-Identifier: MIT
"""sha3pl_axi: cycle counts, with the virtual board's memory latency."""

from dataclasses import replace

import cocotb

from hw.tb.support.axi_memory import BOARD, Timing
from hw.tb.support.descriptors import BULK, Flag
from hw.tb.support.host import Host, Task, answered
from hw.tb.support.jobs import SHA3_256, SHAKE128, Job, Segment, hash_job, modelled
from hw.tb.support.simulation import Dut, now, seeded_rng

# Descriptor, input, output and completion each wait for memory once, one after the other.
ROUND_TRIP = 4 * BOARD.read_latency
# What the pipeline's own stages may add to that.
PIPELINE = 50


def permutation_cycles(dut: Dut) -> int:
    """The cycles of one Keccak-f."""
    return 24 // int(dut.RoundsPerCycle.value)


def core_cycles(dut: Dut, job: Job) -> int:
    """The cycles for which a short job holds the state: it permutes, sends words and is wiped."""
    words = -(-len(job.output) // len(dut.m_axi_wstrb))
    return job.permutations * (permutation_cycles(dut) + 2) + words


async def timed(host: Host, name: str, tasks: list[Task]) -> int:
    """Return the cycles from the doorbell until the last completion has landed."""
    await host.publish(tasks)
    start = now()
    await host.finish(tasks)
    taken = answered(host.completion(tasks[-1])) - start
    cocotb.log.info("%s: %d cycles", name, taken)
    return taken


@cocotb.test()
@cocotb.parametrize(layout=["whole", "pages", "odd_pages"], latency=[47, 94])
async def a_long_message_takes_a_permutation_a_block(dut: Dut, layout: str, latency: int) -> None:
    """Within 5%, start and end included: 12 cycles a block with two rounds a cycle."""
    host = await Host.start(dut, seeded_rng(), Timing(latency, latency))
    message = host.rng.randbytes(128 << 10)
    size, alignment = {"whole": (len(message), 0), "pages": (4096, 0), "odd_pages": (4095, 7)}[
        layout
    ]
    segments = [Segment(message[i : i + size], alignment) for i in range(0, len(message), size)]
    job = replace(hash_job(SHA3_256, message), segments=tuple(segments))
    name = f"{job.permutations} blocks, {layout}, latency {latency}"
    taken = await timed(host, name, [host.prepare(job, BULK)])
    assert taken <= 1.05 * job.permutations * permutation_cycles(dut)


@cocotb.test()
async def fenced_slices_stay_within_five_percent(dut: Dut) -> None:
    """Three slices of 512 permutations, each loading the state that the one before saves."""
    host = await Host.start(dut, seeded_rng(), BOARD)
    rate, pad = SHA3_256.rate, SHA3_256.pad
    parts = [host.rng.randbytes(length) for length in (512 * rate, 512 * rate, 511 * rate)]
    first = modelled(Job(rate, pad, (Segment(parts[0]),)))
    second = modelled(Job(rate, pad, (Segment(parts[1]),), loaded=first.saved))
    whole = hash_job(SHA3_256, b"".join(parts))
    third = replace(whole, segments=(Segment(parts[2]),), loaded=second.saved)

    tasks = [host.prepare(first, BULK)]
    for job in (second, third):
        tasks.append(host.prepare_after(tasks[-1], job))
    taken = await timed(host, "3 slices of 512 blocks", tasks)
    assert taken <= 1.05 * 3 * 512 * permutation_cycles(dut)


@cocotb.test()
@cocotb.parametrize(
    (
        ("name", "count", "in_len", "out_len"),
        [("one_hash", 1, 64, 32), ("matrix", 9, 34, 504), ("hashes", 1000, 64, 32)],
    )
)
async def a_batch_pays_the_latency_once(
    dut: Dut, name: str, count: int, in_len: int, out_len: int
) -> None:
    host = await Host.start(dut, seeded_rng(), BOARD)
    function = SHAKE128 if name == "matrix" else SHA3_256
    jobs = [hash_job(function, host.rng.randbytes(in_len), out_len) for _ in range(count)]
    taken = await timed(host, name, [host.prepare(job) for job in jobs])
    assert taken <= ROUND_TRIP + PIPELINE + count * core_cycles(dut, jobs[0])


@cocotb.test()
async def a_link_without_a_fence_costs_no_time(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng(), BOARD)
    tasks = [host.prepare(hash_job(SHA3_256, host.rng.randbytes(64))) for _ in range(40)]
    unlinked = await timed(host, "40 hashes", tasks)
    for task in tasks:
        task.descriptors[0].flags |= Flag.LINK
    assert await timed(host, "40 linked hashes", tasks) == unlinked
