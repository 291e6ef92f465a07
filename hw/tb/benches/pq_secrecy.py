# SPDX-License-Identifier: MIT
"""The engine: secrets affect neither a job's bus traffic nor what it leaves, however it ends."""

import hashlib
import random
import re

import cocotb

from hw.tb.benches.secrecy import refill
from hw.tb.support.axi_memory import BOARD
from hw.tb.support.descriptors import Control, Error, Reg
from hw.tb.support.engine import engine_job, engine_of
from hw.tb.support.host import Host
from hw.tb.support.jobs import Job
from hw.tb.support.simulation import Dut, cycles, differences, now, seeded_rng, snapshot
from tests.support import signature_jobs, signatures
from tests.support.kem import Case, Operation, Scheme, exchange, flipped, from_liboqs

SCHEME = Scheme.ML_KEM_512
ENDINGS = ["success", "reset", "later_reset"]
# Queued instructions and addresses, and the output's length, are not wiped. None is a job's data.
PROGRESS = re.compile(r"\.(u_queue|u_targets)\.|\.(oldest|out_len_i|out_left_q)$")


def other_secrets(good: Case, rng: random.Random) -> Case:
    """A decapsulation in which only the matrix's public seed is the same."""
    s, ek, _, z = SCHEME.split_key(good.input[SCHEME.c_bytes :])
    ek = rng.randbytes(len(ek) - 32) + ek[-32:]
    dk = rng.randbytes(len(s)) + ek + hashlib.sha3_256(ek).digest() + rng.randbytes(len(z))
    return from_liboqs(SCHEME, Operation.DECAPS, rng.randbytes(SCHEME.c_bytes) + dk)


@cocotb.test()
async def decapsulation_makes_the_same_bursts_at_the_same_cycles(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng(), BOARD)
    good = exchange(SCHEME, host.rng)[2]
    bad = from_liboqs(SCHEME, Operation.DECAPS, flipped(good.input, 0))
    assert bad.output != good.output
    task, traces = host.prepare(engine_job(good)), []
    for case in (good, bad, other_secrets(good, host.rng)):
        refill(host, task, engine_job(case))
        await host.publish([task])
        start = now()
        await host.finish([task])
        bursts = [(b.address, len(b.data), b.issued - start) for b in (*task.reads, *task.writes)]
        traces.append([*bursts, host.completion(task).issued - start, now() - start])
    assert traces[0] == traces[1] == traces[2]


@cocotb.test()
async def each_input_byte_is_read_once_so_a_later_change_has_no_effect(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng(), BOARD)
    task = host.prepare(engine_job(exchange(SCHEME, host.rng)[2]))
    (buffer,) = task.inputs

    async def spoil_what_was_read() -> None:
        while True:
            await cycles(5)
            for read in buffer.reads:
                host.space.write(read.address, bytes(len(read.data)))

    spoiler = cocotb.start_soon(spoil_what_was_read())
    await host.run([task])
    spoiler.cancel()
    assert not any(host.space.read(buffer.address, buffer.size))
    addresses = [read.address + n for read in buffer.reads for n in range(len(read.data))]
    assert addresses == list(range(buffer.address, buffer.address + buffer.size))


def memories_of(dut: Dut) -> list[Dut]:
    machine = engine_of(dut).u_machine
    slots = (machine.u_sampled_slots, machine.u_work_slots)
    memories = [machine.u_bytes, *(each.gen_bank[n].u_bank for each in slots for n in (0, 1))]
    return [copy.words for memory in memories for copy in memory.gen_copy]


def is_blank(dut: Dut) -> bool:
    return not any(int(word) for memory in memories_of(dut) for word in memory.value)


@cocotb.test()
@cocotb.parametrize(ending=["success", "wrong_length", "reset", "reset_pin"])
async def two_jobs_with_other_secrets_leave_every_signal_the_same(dut: Dut, ending: str) -> None:
    """A reset comes at a random cycle. Before it, the memories must be seen to hold something."""
    host = await Host.start(dut, seeded_rng())
    good = exchange(SCHEME, host.rng)[2]
    task, remains = host.prepare(engine_job(good)), []
    delay = host.rng.randrange(100, 1700 * 16 // len(dut.m_axi_wstrb) * 9 // 10)
    if ending == "wrong_length":
        task.descriptors[0].in_len -= 1
        task.error = Error.BAD_DESCRIPTOR
    # The first run only brings the control queues to the state in which the others find them.
    for case in (good, good, other_secrets(good, host.rng)):
        await host.reset()
        await host.write(Reg.CONTROL, Control.ENABLE)
        refill(host, task, engine_job(case))
        await host.publish([task])
        await cycles(100 if ending == "wrong_length" else delay)
        assert int(memories_of(dut)[0][0].value)
        if ending == "reset":
            await host.reset()
        if ending == "reset_pin":
            await host.pull_reset_pin()
        await host.until_idle()
        if ending in ("success", "wrong_length"):
            await host.finish([task])
        remains.append(snapshot(dut.u_pipeline.u_execute, skip="words") if remains else {})
    assert is_blank(dut)
    assert differences(remains[1], remains[2]) == []
    for name in ("gen_lane[3].u_butterfly.t_q", "u_slicer.held_q", "u_keccak.state_q"):
        assert any(path.endswith(name) for path in remains[1]), f"the snapshot misses {name}"


async def check_both_leave_the_same(
    host: Host, first: Job, second: Job, ending: str, window: range, units: list[str]
) -> None:
    """`window` has the cycles at which a reset may come.

    With `later_reset`, the second job gets further than the first, as a secret may let it.
    """
    task, remains, delay = host.prepare(first), [], host.rng.choice(window)
    delays = (600, 600, delay + 400) if ending == "later_reset" else (delay,) * 3
    # The first run only brings the control queues to the state in which the others find them.
    for job, wait in zip((first, first, second), delays, strict=True):
        await host.reset()
        await host.write(Reg.CONTROL, Control.ENABLE)
        refill(host, task, job)
        await host.publish([task])
        await cycles(wait)
        assert not is_blank(host.dut)
        await (host.finish([task]) if ending == "success" else host.reset())
        await host.until_idle()
        remains.append(snapshot(engine_of(host.dut), skip="words") if remains else {})
    assert is_blank(host.dut)
    found = differences(remains[1], remains[2])
    if ending == "later_reset":
        found = [path for path in found if not PROGRESS.search(path)]
    assert found == []
    for unit in units:
        assert any(unit in path for path in remains[1]), f"the snapshot misses {unit}"


@cocotb.test()
@cocotb.parametrize(family=["ML-DSA", "SLH-DSA"], ending=ENDINGS)
async def two_signers_with_other_keys_leave_every_signal_the_same(
    dut: Dut, family: str, ending: str
) -> None:
    host = await Host.start(dut, seeded_rng())

    def case() -> signature_jobs.Case:
        if family == "ML-DSA":
            return signature_jobs.round_trip(signatures.Scheme.ML_DSA_44, host.rng, most=1)[1]
        scheme, operation = signature_jobs.Scheme.SLH_DSA_128F, signature_jobs.Operation.FORS_TREE
        return signature_jobs.part_of_a_tree(scheme, operation, host.rng)

    units = ["u_trees", "u_ball", "u_rounder", "u_hint_coder"]
    first, second = engine_job(case()), engine_job(case())
    await check_both_leave_the_same(host, first, second, ending, range(500, 2300), units)


@cocotb.test()
async def a_rejected_attempt_puts_only_zeros_and_its_verdict_on_the_bus(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng())
    while True:
        signing = signatures.round_trip(signatures.Scheme.ML_DSA_44, host.rng)[1]
        job = signature_jobs.attempts(signing, 0, 1)
        case = signature_jobs.interpreted(job.scheme, job.operation, job.input)
        if case.output.endswith(signature_jobs.AGAIN):
            break
    task = host.prepare(engine_job(case))
    await host.run([task])
    assert b"".join(write.data for write in task.writes).strip(b"\0") == signature_jobs.AGAIN


@cocotb.test()
async def a_reset_wipes_every_word_even_those_that_no_job_wrote(dut: Dut) -> None:
    host = await Host.start(dut, seeded_rng())
    for memory in memories_of(dut):
        memory[0].value = memory[len(memory) - 1].value = 1
    await cycles(2)
    assert not is_blank(dut)
    await host.reset()
    assert is_blank(dut)
