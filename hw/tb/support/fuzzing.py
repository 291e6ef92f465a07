# SPDX-License-Identifier: MIT
"""Holds the decoder, and then the whole peripheral, to the guide's reading of any descriptor."""

import random
from collections import Counter
from collections.abc import Iterable
from functools import cache

from hw.microcode import catalogue
from hw.microcode.verilog import Image
from hw.tb.support.address_space import Access, AddressSpace, Buffer
from hw.tb.support.axi_memory import Timing
from hw.tb.support.descriptor_noise import Noise
from hw.tb.support.descriptor_rules import Reading, can_continue, can_start, jobs_in, span
from hw.tb.support.descriptors import (
    BULK,
    COMPLETION_BYTES,
    DESCRIPTOR_BYTES,
    SHORT,
    Descriptor,
    Error,
    Flag,
    Opcode,
    Reg,
    Status,
)
from hw.tb.support.host import Host, Ring, answered
from hw.tb.support.simulation import Dut
from tests.support import kem, signature_jobs

# Longer jobs take too long to simulate. The decoder alone is given every length.
LONGEST_SIMULATED = 2048


def _packed(*fields: tuple[int, int]) -> int:
    """Join values of the given widths as a packed struct does, the first at the top."""
    result = 0
    for value, bits in fields:
        result = result << bits | value
    return result


def _flag(d: Descriptor, flag: Flag) -> tuple[int, int]:
    return bool(d.flags & flag), 1


@cache
def _entries() -> dict[tuple[str, str], int]:
    return Image(catalogue.programs()).entries


def _decoded(d: Descriptor) -> int:
    """Return entry_t below its two verdicts, for a good descriptor. The sponge is unit 0, and the
    engine is unit 1, whose operand is where its program starts."""
    claim = _packed(
        *((d.rate // 8, 5), (d.pad, 8), (d.position, 8)),
        *(_flag(d, Flag.FINISH), _flag(d, Flag.SQUEEZING), (d.opcode == Opcode.PERMUTE, 1)),
    )
    if family := {int(Opcode.KEM): kem, int(Opcode.SIGNATURE): signature_jobs}.get(d.opcode):
        name = family.Scheme(d.scheme).name, family.Operation(d.operation).name
        claim = _packed((1, 2), (_entries()[name], 24))
    return _packed(
        (claim, 26),
        *((d.out_len, 24), _flag(d, Flag.LOAD), _flag(d, Flag.SAVE)),
        *((d.in_len != 0, 1), (d.out_len != 0, 1), (d.in_len, 24), (d.tag, 32)),
        *(_flag(d, flag) for flag in (Flag.MORE, Flag.FENCE, Flag.LINK, Flag.IRQ)),
    )


async def fuzz_decoder(dut: Dut, rng: random.Random, count: int) -> None:
    """Put descriptors straight into the idle fetcher's register, one in each cycle."""
    await Host.power_on(dut, rng)
    fetcher, bits = dut.u_pipeline.u_rings.u_fetcher, len(dut.m_axi_araddr)
    noise, verdict_shift = Noise(rng, bits, 24), len(fetcher.entry) - 2
    verdicts: Counter[tuple[bool, bool]] = Counter()
    await dut.clk_i.falling_edge
    for _ in range(count):
        d = noise.for_the_engine() if rng.random() < 0.2 else rng.choice(noise.job())
        if rng.random() < 0.9:
            d = noise.damaged(d)
        fetcher.descriptor_q.value = int.from_bytes(d.pack(), "little")
        await dut.clk_i.falling_edge
        verdict, fields = divmod(int(fetcher.entry.value), 1 << verdict_shift)
        expected = can_start(d, bits, bool(int(dut.PostQuantum.value))), can_continue(d, bits)
        assert divmod(verdict, 2) == expected, d
        assert bool(fields & 0b1000) == bool(d.flags & Flag.MORE), d
        if any(expected):
            addresses = (d.save_addr, d.load_addr, d.out_addr, d.in_addr)
            assert fields == _decoded(d), d
            assert int(fetcher.addresses.value) == _packed(*((a, bits) for a in addresses)), d
        verdicts[expected] += 1
    assert sum(seen > count // 50 for seen in verdicts.values()) == 3, verdicts


class _Elsewhere(Buffer):
    """All memory but the rings. It reads as zeros, and one page in eight gives bus errors."""

    def fails(self, address: int, size: int) -> bool:
        return any(page % 8 == 5 for page in range(address >> 12, (address + size + 4095) >> 12))


class _OpenSpace(AddressSpace):
    """An address space that answers everywhere, so that its accesses can be judged afterwards."""

    def __init__(self, address_bits: int, rng: random.Random) -> None:
        super().__init__(address_bits, rng)
        self.elsewhere = _Elsewhere(0, 2**address_bits, writable=True)

    def has_rings_in(self, addresses: range) -> bool:
        return addresses.start < self._free and self.base < addresses.stop

    def buffer_at(self, address: int, word_bytes: int, beats: int) -> Buffer:
        if self.has_rings_in(span(address, word_bytes * beats)):
            return super().buffer_at(address, word_bytes, beats)
        return self.elsewhere

    def read(self, address: int, size: int) -> bytes:
        return super().read(address, size) if self.has_rings_in(span(address, 1)) else bytes(size)

    def write(self, address: int, data: bytes) -> None:
        if self.has_rings_in(span(address, 1)):
            super().write(address, data)


def _garbage(noise: Noise, space: _OpenSpace, count: int) -> list[Reading]:
    """Damage to MORE joins and splits jobs, so they are read back from a stream."""
    jobs: list[Reading] = []
    while len(jobs) < count:
        stream = [d for _ in range(8) for d in noise.job()]
        stream = [noise.damaged(d) if noise.rng.random() < 0.6 else d for d in stream]
        for job in jobs_in(stream, noise.address_bits):
            buffers = job.readable + job.writable
            if not any(len(b) > LONGEST_SIMULATED or space.has_rings_in(b) for b in buffers):
                jobs.append(job)
    return jobs


def _error(job: Reading, after_failure: bool, memory: Buffer) -> Error:
    if not job.good:
        return Error.BAD_DESCRIPTOR
    if after_failure and job.descriptors[0].flags & Flag.LINK:
        return Error.LINKED
    for error, buffers in ((Error.READ, job.readable), (Error.WRITE, job.writable)):
        if any(memory.fails(buffer.start, len(buffer)) for buffer in buffers):
            return error
    return Error.NONE


def _check_completions(ring: Ring, jobs: list[Reading], memory: Buffer) -> list[Error]:
    errors, slot = [Error.NONE], -1
    for job, write in zip(jobs, ring.completions.writes, strict=False):
        errors.append(_error(job, errors[-1] != Error.NONE, memory))
        first, slot = job.descriptors[0], slot + len(job.descriptors)
        produced = first.out_len if errors[-1] == Error.NONE else 0
        expected = _packed((errors[-1], 8), (produced, 24), (first.tag, 32))
        assert write.address == ring.completions.address + COMPLETION_BYTES * slot, job
        assert write.data == expected.to_bytes(COMPLETION_BYTES, "little"), job
    return errors[1:]


def _check_bounds(
    accesses: Iterable[Access], buffers: list[tuple[range, float]], word: int
) -> None:
    """Each access is in a buffer, widened to whole words, before that buffer's job completed."""
    for access in accesses:
        assert any(
            buffer.start & -word <= access.address
            and access.address + len(access.data) <= -(-buffer.stop & -word)
            and answered(access) < completed
            for buffer, completed in buffers
        ), f"no job names {len(access.data)} bytes at {access.address:#x} in cycle {access.issued}"


async def fuzz_peripheral(dut: Dut, rng: random.Random, count: int, fault: bool) -> None:
    """Fill both rings with garbage. With `fault`, one descriptor's fetch meets a bus error."""
    bits = len(dut.m_axi_araddr)
    space = _OpenSpace(bits, rng)
    timing = Timing(rng.randint(1, 12), rng.randint(1, 12), stall=rng.choice([0, 0.2]))
    host = await Host.start(dut, rng, timing, space=space)
    jobs = [_garbage(Noise(rng, bits, 8), space, count // 2) for _ in host.rings]
    for ring, readings in zip(host.rings, jobs, strict=True):
        descriptors = [d.pack() for job in readings for d in job.descriptors]
        space.write(ring.descriptors.address, b"".join(descriptors))
        ring.tail = len(descriptors)
    if fault:
        ring = rng.choice(host.rings)
        ring.descriptors.failing_byte = rng.randrange(DESCRIPTOR_BYTES * ring.tail)
    for index in (SHORT, BULK):
        await host.write(Reg.TAIL.of(index), host.rings[index].tail)
    await host.until_idle()
    assert await host.read(Reg.STATUS) == (Status.FAULT if fault else 0)

    errors: list[Error] = []
    readable: list[tuple[range, float]] = []
    writable: list[tuple[range, float]] = []
    for index, (ring, readings) in enumerate(zip(host.rings, jobs, strict=True)):
        errors += _check_completions(ring, readings, space.elsewhere)
        times = [write.issued for write in ring.completions.writes]
        assert len(times) <= len(readings) if fault else len(times) == len(readings)
        assert fault or await host.read(Reg.HEAD.of(index)) == ring.tail
        for number, job in enumerate(readings):
            completed = times[number] if number < len(times) else float("inf")
            readable += [(buffer, completed) for buffer in job.readable]
            writable += [(buffer, completed) for buffer in job.writable]
    _check_bounds(space.elsewhere.reads, readable, word=len(dut.m_axi_wstrb))
    _check_bounds(space.elsewhere.writes, writable, word=1)
    assert fault or (space.elsewhere.writes and {Error.NONE, Error.BAD_DESCRIPTOR} < set(errors))
