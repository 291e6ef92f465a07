# SPDX-License-Identifier: MIT
"""sha3pl_axi with the toy unit of hw/tb/toy_unit attached: its jobs run among the sponge's."""

from dataclasses import replace

import cocotb

from hw.tb.support.axi_memory import BOARD, Timing
from hw.tb.support.descriptors import BULK, SHORT, Error, Flag, Reg
from hw.tb.support.host import Host, Task
from hw.tb.support.jobs import SHA3_256, Job, Segment, hash_job
from hw.tb.support.simulation import Dut, seeded_rng
from hw.tb.support.workloads import random_job

ADD = 31
HASH = hash_job(SHA3_256, b"between")


class AddJob(Job):
    @property
    def permutations(self) -> int:
        return 0


def adding(host: Host, data: bytes, addend: int, ring: int = SHORT, pieces: int = 1) -> Task:
    job = AddJob(segments=(Segment(data),), output=bytes((b + addend) % 256 for b in data))
    task = host.prepare(job.scattered(host.rng, pieces), ring)
    task.descriptors[0].opcode, task.descriptors[0].reserved_0c = ADD, addend
    return task


def failing(task: Task, error: Error, index: int = 0, **fields: int) -> Task:
    task.descriptors[index] = replace(task.descriptors[index], **fields)
    task.error = error
    return task


async def watch_turns(dut: Dut, turns: list[str]) -> None:
    """Note each change of unit, and check that the one at rest holds no data."""
    execute = dut.u_pipeline.u_execute
    sponge, toy = execute.u_sponge, execute.u_toy
    while True:
        await dut.clk_i.falling_edge
        for name, unit, other, others_data in (
            ("sponge", sponge, toy, toy.sums_q),
            ("toy", toy, sponge, sponge.u_core.state),
        ):
            if not unit.idle_o.value:
                assert other.idle_o.value, "both units are at work"
                assert not int(others_data.value), f"the {name} began before the other was wiped"
                if turns[-1:] != [name]:
                    turns.append(name)


@cocotb.test()
async def the_opcodes_register_follows_the_units(dut: Dut) -> None:
    host = await Host.power_on(dut, seeded_rng())
    assert await host.read(Reg.OPCODES) == 0b1110 | 1 << ADD


@cocotb.test()
@cocotb.parametrize(timing=[BOARD, Timing(3, 3, stall=0.3)])
async def the_units_take_turns_and_every_answer_is_right(dut: Dut, timing: Timing) -> None:
    host = await Host.start(dut, seeded_rng(), timing)
    rng, tasks = host.rng, []
    for length in range(65):
        ring = rng.choice([SHORT, BULK])
        data = bytes(rng.randrange(128) for _ in range(length))
        tasks.append(adding(host, data, rng.randrange(128), ring, pieces=rng.randint(1, 4)))
        tasks += [host.prepare(random_job(rng, rng), ring) for _ in range(rng.randrange(3))]
    turns: list[str] = []
    cocotb.start_soon(watch_turns(dut, turns))
    await host.run(tasks)
    assert len(turns) > 40


@cocotb.test()
async def each_unit_has_its_own_rules(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng())
    flaws = {"reserved_0c": 256, "rate": 136, "flags": Flag.FINISH, "reserved_38": 1}
    bad = [
        failing(adding(host, b"abc", 1), Error.BAD_DESCRIPTOR, 0, **{field: value})
        for field, value in flaws.items()
    ]
    bad.append(failing(adding(host, bytes(65), 1), Error.BAD_DESCRIPTOR))
    # The toy's field is no longer reserved, but it is still not the sponge's to use.
    bad.append(failing(host.prepare(HASH), Error.BAD_DESCRIPTOR, reserved_0c=1))
    await host.run([task for each in bad for task in (adding(host, b"good", 2), each)])
    assert not any(task.reads or task.writes for task in bad)


@cocotb.test()
async def a_units_verdict_is_its_jobs_alone(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng())
    bad = [
        failing(adding(host, b"\1\xff", 1), Error.UNIT),
        failing(adding(host, bytes(40), 1), Error.BAD_DESCRIPTOR, in_len=39),
        failing(adding(host, bytes(40), 1), Error.BAD_DESCRIPTOR, out_len=39),
        failing(adding(host, bytes(40), 1, pieces=3), Error.BAD_DESCRIPTOR, 1, reserved_0c=1),
        failing(adding(host, bytes(40), 1), Error.READ),
    ]
    bad[-1].inputs[0].failing_byte = 20
    tasks = []
    for task in bad:
        linked = failing(host.prepare(HASH, flags=Flag.LINK), Error.LINKED)
        tasks += [host.prepare(HASH), task, linked, adding(host, b"after", 3)]
    await host.run(tasks)


@cocotb.test()
async def a_reset_lasts_until_the_toy_is_wiped(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng(), BOARD)
    toy = dut.u_pipeline.u_execute.u_toy
    await host.publish([adding(host, bytes(64), 1)])
    await toy.out_valid_o.rising_edge
    assert int(toy.sums_q.value)
    await host.reset()
    assert not int(toy.sums_q.value)
    await host.set_up_rings(4)
    await host.run([host.prepare(HASH), adding(host, b"again", 1), host.prepare(HASH)])
