# SPDX-License-Identifier: MIT
"""For the post-quantum engine's benches: its jobs, programs of their own, and a look inside."""

from collections import deque
from dataclasses import dataclass

import cocotb

from hw.microcode import catalogue, interpreter, isa, scoreboard, verilog
from hw.microcode.assembler import Program
from hw.microcode.encoding import listing, operands_of
from hw.microcode.isa import Bytes, Flag, Instruction, Sampled, Slot, Unit
from hw.microcode.tables import Ring
from hw.tb.support.descriptors import Opcode
from hw.tb.support.host import Host, Task
from hw.tb.support.jobs import Job, Segment
from hw.tb.support.simulation import Dut, now
from tests.support import signature_jobs
from tests.support.kem import Case, Operation, Q, Scheme

RING = Ring(Q, zeta=17, layers=7)
# The job whose program is first in the ROM, where a bench puts its own.
_FIRST = Opcode.KEM, Scheme.ML_KEM_512, Operation.KEYGEN


def engine_of(dut: Dut) -> Dut:
    return dut.u_pipeline.u_execute.gen_engine.u_engine


def engine_job(case: Case | signature_jobs.Case) -> Job:
    which = Opcode.KEM if isinstance(case, Case) else Opcode.SIGNATURE, case.scheme, case.operation
    return Job(segments=(Segment(case.input),), output=case.output, engine=which)


def program_of(case: Case | signature_jobs.Case) -> list[Instruction]:
    return catalogue.programs()[case.scheme.name, case.operation.name]


class Inside:
    """The engine's memories and flags, as the interpreter would name them."""

    def __init__(self, dut: Dut) -> None:
        self.machine = engine_of(dut).u_machine
        self._word_bytes = len(dut.m_axi_wstrb)
        self._lanes = self._word_bytes // 2

    def read(self, place: Bytes | Slot | Flag) -> bytes | list[int] | bool:
        if isinstance(place, Flag):
            name = "rejected_o" if place is Flag.REJECTED else f"{place.name.lower()}_q"
            return bool(self.machine.u_storer[name].value)
        return self._bytes(place) if isinstance(place, Bytes) else self._slot(place)

    def _bytes(self, place: Bytes) -> bytes:
        words, size = self.machine.u_bytes.gen_copy[0].words, self._word_bytes
        indices = range(place.start // size, place.end // size)
        return b"".join(int(words[n].value).to_bytes(size, "little") for n in indices)

    def _slot(self, slot: Slot) -> list[int]:
        machine, rows = self.machine, isa.COEFFICIENTS // self._lanes
        slots = machine.u_sampled_slots if isinstance(slot, Sampled) else machine.u_work_slots
        banks = [slots.gen_bank[bank].u_bank.gen_copy[0].words for bank in (0, 1)]
        values = []
        for row in range(rows):
            word = int(banks[row % 2 ^ 2 * row // rows][(slot.number * rows + row) // 2].value)
            values += [word >> 24 * lane & 0xFFFFFF for lane in range(self._lanes)]
        return values


@dataclass
class Expectation:
    """What an instruction must have written by the time that its unit says that it is done."""

    instruction: Instruction
    results: dict[Bytes | Slot | Flag, bytes | dict[int, int] | bool]
    finished: int | None = None  # The cycle.

    def check(self, inside: Inside) -> None:
        for place, expected in self.results.items():
            found = inside.read(place)
            if isinstance(expected, dict):
                found = {index: found[index] for index in expected}
            assert found == expected, f"{listing(self.instruction)} differs from the interpreter"


def expectations(program: list[Instruction], job_input: bytes) -> tuple[list[Expectation], bytes]:
    """One for each instruction that a unit runs, and the job's output."""
    machine, found = interpreter.Machine(job_input), []

    def result(place: Bytes | Slot | Flag) -> bytes | dict[int, int] | bool:
        if isinstance(place, Flag):
            return place in machine.flags
        return machine.read(place) if isinstance(place, Bytes) else machine.slots[place]

    for instruction in machine.follow(program):
        places = [getattr(instruction, o.name) for o in operands_of(type(instruction)) if o.written]
        # The engine leaves these bytes as they fall, as nothing that matters reads them.
        is_void = isinstance(instruction, isa.UnpackHints) and Flag.REJECTED in machine.flags
        if is_void or (isinstance(instruction, isa.Load) and instruction.tail):
            places = []
        places += scoreboard.implied_flags(instruction)
        if instruction.unit is not Unit.SEQUENCER:
            found.append(Expectation(instruction, {place: result(place) for place in places}))
    return found, bytes(machine.output)


async def _follow(dut: Dut, expected: list[Expectation]) -> None:
    inside = Inside(dut)
    queues = [deque(e for e in expected if e.instruction.unit is u) for u in isa.QUEUED_UNITS]
    done = 0
    while True:
        await dut.clk_i.falling_edge
        # An instruction is done in the cycle of its last write, which has now landed.
        for unit, queue in enumerate(queues if done else ()):
            if done >> unit & 1:
                queue[0].finished = now()
                queue.popleft().check(inside)
        done = int(inside.machine.done.value)


async def run_in_step(host: Host, task: Task, program: list[Instruction]) -> list[Expectation]:
    """Run a job, and hold each instruction's results to the interpreter's."""
    expected, output = expectations(program, task.job.message)
    assert output == task.job.output, "the interpreter's output is wrong"
    follower = cocotb.start_soon(_follow(host.dut, expected))
    await host.run([task])
    follower.cancel()
    assert all(each.finished for each in expected), "an instruction never finished"
    return expected


def install(dut: Dut, program: list[Instruction]) -> None:
    """Overwrite the start of both ROMs, for the rest of this simulation."""
    image, machine = verilog.Image({("", ""): program}), engine_of(dut).u_machine
    for address, word in enumerate(image.words(program)):
        machine.u_sequencer.u_rom.words[address].value = word
    rows = (row for table in image.tables for row in verilog.table_rows(table))
    for address, row in enumerate(rows):
        machine.u_lanes.u_tables.words[address].value = row


def installed_job(job_input: bytes, output: bytes) -> Job:
    """A job that runs the installed program."""
    return Job(segments=(Segment(job_input),), output=output, engine=_FIRST)


def begin(*input_lengths: int, stored: int = 0, q: int = Q) -> tuple[Program, list[Bytes]]:
    """A program that has set its modulus and loaded its input, and the input's parts."""
    p = Program()
    p.set_modulus(q)
    return p, p.load(*input_lengths, output_length=stored + 1)


async def run_program(
    host: Host, p: Program, job_input: bytes, pieces: int = 1
) -> tuple[list[Expectation], bytes]:
    """End a program with its verdict, and run it in step with the interpreter."""
    program = [*p.finished()[:-1], isa.Verdict(), isa.End()]
    install(host.dut, program)
    job = installed_job(job_input, interpreter.run(program, job_input))
    task = host.prepare(job.scattered(host.rng, pieces))
    return await run_in_step(host, task, program), job.output


def packed(values: list[int], bits: int) -> bytes:
    number = sum(value << bits * index for index, value in enumerate(values))
    return number.to_bytes(len(values) * bits // 8, "little")
