# SPDX-License-Identifier: MIT
"""Which descriptors are good, and what their jobs may touch, by the programmer's guide."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product

from hw.tb.support.descriptors import Descriptor, Flag, Opcode
from hw.tb.support.keccak import STATE_BYTES


def span(address: int, length: int) -> range:
    """Return a buffer's addresses."""
    return range(address, address + length)


def _state(d: Descriptor, flag: Flag, address: int) -> range:
    return span(address, STATE_BYTES if d.flags & flag else 0)


def _is_well_formed(d: Descriptor, address_bits: int) -> bool:
    top = 2**address_bits
    load, save = _state(d, Flag.LOAD, d.load_addr), _state(d, Flag.SAVE, d.save_addr)
    output = span(d.out_addr, d.out_len)
    buffers = (span(d.in_addr, d.in_len), output, load, save)
    return (
        not (d.flags >> 8 or d.reserved_0c or d.reserved_38)
        and max(d.in_len, d.out_len) < 2**24
        and all(buffer.start < top and buffer.stop <= top for buffer in buffers)
        and all(buffer.start % 16 == 0 for buffer in (output, load, save))
        and all(state or state.start == 0 for state in (load, save))
    )


def _is_sponge(d: Descriptor) -> bool:
    if d.rate not in range(8, 169, 8) or d.scheme or d.operation:
        return False
    if d.position and not d.flags & Flag.LOAD:
        return False
    if d.flags & Flag.SQUEEZING:
        needed_and_forbidden = Flag.LOAD | Flag.FINISH | Flag.MORE
        return d.flags & needed_and_forbidden == Flag.LOAD and not d.in_len and d.position <= d.rate
    return d.position < d.rate and (not d.out_len or bool(d.flags & Flag.FINISH))


def _is_permute(d: Descriptor) -> bool:
    allowed = Flag.FENCE | Flag.LINK | Flag.IRQ
    zeros = (d.rate, d.pad, d.position, d.scheme, d.operation, d.in_len, d.out_len)
    return d.flags | allowed == Flag.LOAD | Flag.SAVE | allowed and not any(zeros)


# Each of the engine's jobs: its opcode, its scheme and its operation.
ENGINE_JOBS = [
    *product([Opcode.KEM], range(1, 7), (1, 2, 3)),
    *product([Opcode.SIGNATURE], range(7, 10), (1, 4, 5, 6)),
    *product([Opcode.SIGNATURE], range(10, 16), range(7, 14)),
]


def _is_for_the_engine(d: Descriptor) -> bool:
    """Its lengths are judged only when it runs."""
    allowed = Flag.MORE | Flag.FENCE | Flag.LINK | Flag.IRQ
    known = (d.opcode, d.scheme, d.operation) in ENGINE_JOBS
    return known and d.flags | allowed == allowed and not any((d.rate, d.pad, d.position))


def can_start(d: Descriptor, address_bits: int, engine: bool = False) -> bool:
    """Say whether it is good as a job's first descriptor."""
    rules = {int(Opcode.SPONGE): _is_sponge, int(Opcode.PERMUTE): _is_permute}
    if engine:
        rules[Opcode.KEM] = rules[Opcode.SIGNATURE] = _is_for_the_engine
    return d.opcode in rules and rules[d.opcode](d) and _is_well_formed(d, address_bits)


def can_continue(d: Descriptor, address_bits: int) -> bool:
    """Say whether it is good in the slot after one with MORE."""
    rest = replace(d, in_addr=0, in_len=0, flags=d.flags & ~int(Flag.MORE))
    return rest == Descriptor(Opcode.CONTINUE) and _is_well_formed(d, address_bits)


@dataclass(frozen=True)
class Reading:
    """A job as the guide reads it. A bad one names only what it may still touch."""

    descriptors: list[Descriptor]
    good: bool
    readable: list[range]
    writable: list[range]


def jobs_in(descriptors: list[Descriptor], address_bits: int) -> Iterator[Reading]:
    """Yield the whole jobs that a ring's descriptors make."""
    job: list[Descriptor] = []
    for descriptor in descriptors:
        job.append(descriptor)
        if not descriptor.flags & Flag.MORE:
            yield _read_job(job, address_bits)
            job = []


def _read_job(job: list[Descriptor], address_bits: int) -> Reading:
    first = job[0]
    if not can_start(first, address_bits):
        return Reading(job, False, [], [])
    writable = [span(first.out_addr, first.out_len), _state(first, Flag.SAVE, first.save_addr)]
    readable = [_state(first, Flag.LOAD, first.load_addr), span(first.in_addr, first.in_len)]
    good = True
    for later in job[1:]:
        if not (good := can_continue(later, address_bits)):
            break
        readable.append(span(later.in_addr, later.in_len))
    return Reading(job, good, [*filter(None, readable)], [*filter(None, writable)])
