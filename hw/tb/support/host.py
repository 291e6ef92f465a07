# SPDX-License-Identifier: MIT
"""Plays the driver for sha3pl_axi: lays jobs out in memory, rings the doorbell and checks."""

import logging
import random
import warnings
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field

from cocotb.triggers import ClockCycles, First, Timer
from cocotbext.axi import AxiLiteBus, AxiLiteMaster, AxiResp

from hw.tb.support.address_space import Access, AddressSpace, Buffer
from hw.tb.support.axi_memory import QUICK, AxiMemory, Timing
from hw.tb.support.descriptors import (
    BULK,
    COMPLETION_BYTES,
    DESCRIPTOR_BYTES,
    SHORT,
    Control,
    Descriptor,
    Error,
    Flag,
    Opcode,
    Reg,
    Status,
)
from hw.tb.support.jobs import Job
from hw.tb.support.keccak import STATE_BYTES
from hw.tb.support.simulation import PERIOD_NS, Dut, Pulses, cycles, now, start_in_reset

# The device is stuck if a reset takes this long.
STUCK_CYCLES = 5000
# Or if it is busy this long with no burst.
_SILENT_CYCLES = 10_000
# Two signing attempts take 20,000 on a 64-bit bus.
_SILENT_CYCLES_OF_NARROW_SIGNING = 25_000

# cocotbext-axi still uses calls that cocotb 2 deprecates.
warnings.filterwarnings("ignore", category=DeprecationWarning, module="cocotbext")


@dataclass(eq=False)
class Task:
    """A job in memory. A test may spoil its descriptors or buffers, and then sets `error`."""

    job: Job
    ring: int
    descriptors: list[Descriptor]
    inputs: list[Buffer]
    load: Buffer | None
    output: Buffer | None
    save: Buffer | None
    error: Error = Error.NONE
    last_slot: int = 0
    completion_index: int = 0

    @property
    def reads(self) -> list[Access]:
        """The bursts that read its state and input."""
        return [read for buffer in (self.load, *self.inputs) if buffer for read in buffer.reads]

    @property
    def writes(self) -> list[Access]:
        """The bursts that wrote its output and state."""
        return [write for buffer in (self.output, self.save) if buffer for write in buffer.writes]


@dataclass
class Ring:
    """A ring's memory, and what has been published in it."""

    slots: int
    descriptors: Buffer
    completions: Buffer
    tail: int = 0
    tasks: list[Task] = field(default_factory=list)


def answered(access: Access) -> int:
    """Return the cycle at which a burst ended."""
    assert access.answered is not None, f"the burst at {access.address:#x} is unanswered"
    return access.answered


class Host:
    """The device's driver, and the judge of its work."""

    def __init__(
        self, dut: Dut, rng: random.Random, timing: Timing, space: AddressSpace | None = None
    ) -> None:
        self.dut, self.rng = dut, rng
        self.space = space or AddressSpace(len(dut.m_axi_araddr), rng)
        self.memory = AxiMemory(dut, self.space, timing, random.Random(rng.random()))
        self.permutations = Pulses(dut.permutation_done)
        self.rings: list[Ring] = []
        self._progress, self._patience = (0, now()), _SILENT_CYCLES
        logging.getLogger(f"cocotb.{dut._name}.s_axil").setLevel(logging.WARNING)
        self.axil = AxiLiteMaster(
            AxiLiteBus.from_prefix(dut, "s_axil"), dut.clk_i, dut.rst_ni, reset_active_level=False
        )

    @classmethod
    async def power_on(
        cls, dut: Dut, rng: random.Random, timing: Timing = QUICK, space: AddressSpace | None = None
    ) -> "Host":
        """Reset the device and leave its registers alone."""
        dut.rst_ni.value = 0
        host = cls(dut, rng, timing, space)
        await start_in_reset(dut)
        dut.rst_ni.value = 1
        host.memory.start()
        return host

    @classmethod
    async def start(
        cls,
        dut: Dut,
        rng: random.Random,
        timing: Timing = QUICK,
        size: int = 12,
        space: AddressSpace | None = None,
    ) -> "Host":
        """Reset the device, give it two rings of 2**size slots, and enable it."""
        host = await cls.power_on(dut, rng, timing, space)
        await host.set_up_rings(size)
        await host.until_idle()
        return host

    async def read(self, offset: int) -> int:
        """Read a register."""
        response = await self.axil.read(offset, 4)
        assert response.resp == AxiResp.OKAY
        return int.from_bytes(response.data, "little")

    async def write(self, offset: int, value: int) -> None:
        """Write a register."""
        response = await self.axil.write(offset, value.to_bytes(4, "little"))
        assert response.resp == AxiResp.OKAY

    async def set_up_rings(self, size: int) -> None:
        """Give the device two new rings, and enable it."""
        self.rings = [
            Ring(
                2**size,
                self.space.allocate(DESCRIPTOR_BYTES << size, writable=False, boundary=4096),
                self.space.allocate(COMPLETION_BYTES << size, writable=True, boundary=4096),
            )
            for _ in (SHORT, BULK)
        ]
        await self._enable_rings()

    async def _enable_rings(self) -> None:
        for index, ring in enumerate(self.rings):
            await self.write(Reg.DESC_LO.of(index), ring.descriptors.address % 2**32)
            await self.write(Reg.DESC_HI.of(index), ring.descriptors.address >> 32)
            await self.write(Reg.COMP_LO.of(index), ring.completions.address % 2**32)
            await self.write(Reg.COMP_HI.of(index), ring.completions.address >> 32)
            await self.write(Reg.SIZE.of(index), ring.slots.bit_length() - 1)
        await self.write(Reg.CONTROL, Control.ENABLE)

    async def reset(self) -> None:
        """Reset the device through CONTROL, and start again on the same rings, disabled."""
        await self.write(Reg.CONTROL, Control.RESET)
        await self.until_reset_ends()

    async def until_reset_ends(self) -> None:
        """Wait for STATUS.RESETTING to fall, and forget what was published."""
        deadline = now() + STUCK_CYCLES
        while await self.read(Reg.STATUS) & Status.RESETTING:
            assert now() < deadline, "the reset does not end"
        assert self.memory.quiet, "the reset ended before the bus had drained"
        self._forget_published()

    async def pull_reset_pin(self) -> None:
        """Reset the device and the bus at once, and enable the device again on the same rings."""
        await self.dut.clk_i.falling_edge
        self.dut.rst_ni.value = 0
        await self.dut.clk_i.falling_edge
        self.memory.reset()
        await ClockCycles(self.dut.clk_i, 3)
        self.dut.rst_ni.value = 1
        self._forget_published()
        await self._enable_rings()

    def _forget_published(self) -> None:
        for ring in self.rings:
            ring.tail = 0
            ring.tasks.clear()
            ring.completions.writes.clear()

    def _readable(self, data: bytes, offset: int = 0) -> Buffer:
        buffer = self.space.allocate(len(data), writable=False, offset=offset)
        self.space.write(buffer.address, data)
        return buffer

    def prepare(self, job: Job, ring: int = SHORT, flags: int = 0) -> Task:
        """Put a job's buffers in memory and make its descriptors."""
        inputs = [self._readable(segment.data, segment.alignment) for segment in job.segments]
        load = self._readable(job.loaded) if job.loaded else None
        output = self.space.allocate(len(job.output), writable=True) if job.output else None
        save = self.space.allocate(STATE_BYTES, writable=True) if job.saved else None

        descriptors = [
            Descriptor(
                Opcode.CONTINUE,
                flags=0 if buffer is inputs[-1] else Flag.MORE,
                in_addr=buffer.address,
                in_len=buffer.size,
            )
            for buffer in inputs
        ]
        first = descriptors[0]
        first.opcode = Opcode.PERMUTE if job.bare else Opcode.SPONGE
        if job.engine:
            first.opcode, first.scheme, first.operation = job.engine
            if first.opcode == Opcode.SIGNATURE and len(self.dut.m_axi_wdata) == 64:
                self._patience = _SILENT_CYCLES_OF_NARROW_SIGNING
        first.rate, first.pad, first.position = job.rate, job.pad, job.position
        first.tag = self.rng.getrandbits(32)
        first.flags |= flags | Flag.FINISH * job.finish | Flag.SQUEEZING * job.squeezing
        if load:
            first.flags |= Flag.LOAD
            first.load_addr = load.address
        if output:
            first.out_addr, first.out_len = output.address, output.size
        if save:
            first.flags |= Flag.SAVE
            first.save_addr = save.address
        return Task(job, ring, descriptors, inputs, load, output, save)

    def prepare_after(self, earlier: Task, job: Job, flags: int = Flag.FENCE | Flag.LINK) -> Task:
        """Prepare a job that loads the state that an earlier one saves."""
        assert earlier.save
        task = self.prepare(job, earlier.ring, flags)
        task.load = earlier.save
        task.descriptors[0].load_addr = earlier.save.address
        return task

    async def publish(self, tasks: list[Task]) -> None:
        """Put tasks in their rings, and ring each doorbell once."""
        for task in tasks:
            ring = self.rings[task.ring]
            for descriptor in task.descriptors:
                task.last_slot = ring.tail % ring.slots
                address = ring.descriptors.address + DESCRIPTOR_BYTES * task.last_slot
                self.space.write(address, descriptor.pack())
                ring.tail += 1
            task.completion_index = len(ring.tasks)
            ring.tasks.append(task)
        for index in sorted({task.ring for task in tasks}):
            await self.write(Reg.TAIL.of(index), self.rings[index].tail % 2**16)

    def _check_progress(self) -> None:
        bursts, since = self._progress
        if self.memory.bursts != bursts:
            self._progress = self.memory.bursts, now()
        else:
            assert now() - since < self._patience, "the device is stuck"

    async def until_idle(self) -> None:
        """Wait for `idle`, as the virtual board does."""
        self._progress = self.memory.bursts, now()
        await self.dut.clk_i.falling_edge
        while not self.dut.idle.value:
            await First(self.dut.idle.rising_edge, Timer(STUCK_CYCLES * PERIOD_NS, "ns"))
            await self.dut.clk_i.falling_edge
            self._check_progress()
        assert self.memory.quiet, "idle with a transaction in flight"

    async def run(self, tasks: list[Task]) -> None:
        """Publish tasks as slots come free, wait for them, and check them."""
        permutations_before = len(self.permutations.times)
        queues = [deque(task for task in tasks if task.ring == index) for index in (SHORT, BULK)]
        self._progress = self.memory.bursts, now()
        while True:
            for index, (ring, queue) in enumerate(zip(self.rings, queues, strict=True)):
                free = ring.slots - (ring.tail - await self.read(Reg.HEAD.of(index))) % 2**16
                batch = []
                while queue and len(queue[0].descriptors) <= free:
                    free -= len(queue[0].descriptors)
                    batch.append(queue.popleft())
                await self.publish(batch)
            if not any(queues):
                break
            await cycles(min(ring.slots for ring in self.rings) * 8)
            self._check_progress()
        await self.finish(tasks)
        if all(task.error == Error.NONE and not task.job.engine for task in tasks):
            taken = len(self.permutations.times) - permutations_before
            assert taken == sum(task.job.permutations for task in tasks)

    async def finish(self, tasks: Iterable[Task]) -> None:
        """Wait until the device is idle, then check the tasks and the rings."""
        await self.until_idle()
        assert await self.read(Reg.STATUS) == 0
        for index, ring in enumerate(self.rings):
            assert await self.read(Reg.HEAD.of(index)) == ring.tail % 2**16
            assert len(ring.completions.writes) == len(ring.tasks)
        for task in tasks:
            self.check(task)

    def completion(self, task: Task) -> Access:
        """Return the write of a task's completion."""
        return self.rings[task.ring].completions.writes[task.completion_index]

    def check(self, task: Task) -> None:
        """Check a task's completion, its place after the task's own bursts, and the results."""
        job, completion = task.job, self.completion(task)
        slot = self.rings[task.ring].completions.address + COMPLETION_BYTES * task.last_slot
        assert (completion.address, len(completion.data)) == (slot, COMPLETION_BYTES), str(job)
        assert completion.data[7] == task.error, f"error {completion.data[7]} from {job}"
        produced = len(job.output) if task.error == Error.NONE else 0
        assert int.from_bytes(completion.data[4:7], "little") == produced, str(job)
        assert int.from_bytes(completion.data[:4], "little") == task.descriptors[0].tag, str(job)
        for access in (*task.reads, *task.writes):
            assert answered(access) < completion.issued, f"early completion of {job}"
        self.check_results(task)

    def check_results(self, task: Task) -> None:
        """Check a task's output and state, and the guard bytes around them."""
        job = task.job
        for buffer, expected in ((task.output, job.output), (task.save, job.saved)):
            if buffer:
                assert self.space.guards_are_intact(buffer), str(job)
            if buffer and task.error == Error.NONE:
                assert self.space.read(buffer.address, buffer.size) == expected, str(job)
