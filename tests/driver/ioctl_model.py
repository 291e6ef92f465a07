# SPDX-License-Identifier: MIT
"""What <linux/sha3pl.h> promises of any batch, however malformed, given the caller's memory."""

import struct
from dataclasses import dataclass, field
from errno import E2BIG, EBADF, EFAULT, EINVAL, EMSGSIZE, ENODATA
from typing import NamedTuple

from hw.tb.support.keccak import Sponge, permute
from tests.support import uapi
from tests.support.kem import OK, SEED, Operation, Scheme, from_liboqs
from tests.support.uapi import AREA_HALF, FILE, FINISH, LOAD, SAVE, STATE_SIZE


class Job(NamedTuple):
    opcode: int = uapi.SPONGE
    rate: int = 0
    pad: int = 0
    reserved0: int = 0
    flags: int = 0
    in_len: int = 0
    out_len: int = 0
    source: int = 0
    sink: int = 0
    state: int = 0
    fd: int = 0
    repeat: int = 0

    LAYOUT = "4B3I3Q2I"


class Batch(NamedTuple):
    size: int = 48
    flags: int = 0
    job_size: int = 48
    job_count: int = 0
    jobs: int = 0
    ticket: int = 0
    area: int = 0
    reserved0: int = 0
    reserved1: int = 0

    LAYOUT = "4I2Q2IQ"


class UndefinedError(Exception):
    """The interface, or this model, does not say what must happen."""


@dataclass
class Outcome:
    """Any of `errors`, which may leave anything in `spoiled`; or, with none, `writes`."""

    errors: set = field(default_factory=set)
    spoiled: list = field(default_factory=list)
    writes: list = field(default_factory=list)
    permutations: int = 0
    kem_jobs: int = 0


@dataclass
class Caller:
    """All its memory is at `base`, and ends with its one area. It has one file open."""

    bits: int
    base: int
    memory: bytearray
    area: int
    fd: int
    file: bytes

    def has(self, address, size):
        """Whether these bytes are mapped."""
        if size == 0 or self.base <= address <= self.base + len(self.memory) - size:
            return True
        # The program's own memory is elsewhere, and arm64 may ignore an address's top byte.
        untagged = address % 2**56
        is_near = 0x3000_0000 <= address < 0xA000_0000
        if not (is_near or untagged < 0x8000 or untagged >= 2**39):
            raise UndefinedError
        return False

    def read(self, address, size):
        return bytes(self.memory[address - self.base :][:size])

    def _growth_errors(self, address, size):
        """Of a batch or a job, both of which had 48 bytes in the first release."""
        if size > uapi.MAX_STRUCT:
            return {E2BIG}
        if not self.has(address, size):
            return {EFAULT, E2BIG} if size > 48 else {EFAULT}
        return {E2BIG} if any(self.read(address, size)[48:]) else set()

    def outcome(self, batch, submitted):
        """The batch lies at `base`."""
        errors = self._growth_errors(self.base, batch.size)
        flags = (0,) if submitted else (0, uapi.EAGER)
        if (
            min(batch.size, batch.job_size) < 48
            or batch.flags not in flags
            or any((batch.ticket, batch.reserved0, batch.reserved1, batch.jobs >> self.bits))
            or batch.job_count == 0
        ):
            errors.add(EINVAL)
        if batch.job_count > (8 if batch.area else uapi.MAX_JOBS):
            errors.add(EMSGSIZE)
        if batch.job_size > uapi.MAX_STRUCT:
            errors.add(E2BIG)
        # The area is looked up only once the jobs have been read.
        unknown_area = set() if batch.area in (0, self.area) else {EINVAL}
        if errors:
            return Outcome(errors | unknown_area)
        places = [batch.jobs + n * batch.job_size for n in range(batch.job_count)]
        errors = unknown_area.union(*(self._growth_errors(at, batch.job_size) for at in places))
        if errors:
            return Outcome(errors)
        array = b"".join(self.read(at, 48) for at in places)
        jobs = [Job(*values) for values in struct.iter_unpack(f"<{Job.LAYOUT}", array)]
        return self._in_area(jobs) if batch.area else self._in_memory(jobs, batch.flags)

    def _in_area(self, jobs):
        errors, hashes = set(), []
        inputs = self.base + len(self.memory) - 2 * AREA_HALF
        for job in jobs:
            stride, count = -(-job.out_len // 16) * 16, job.repeat + 1
            if (
                not _is_sponge(job)
                or job.flags != FINISH
                or any((job.state, job.fd, job.sink % 16))
                or not all((job.in_len, job.out_len))
            ):
                errors.add(EINVAL)
            if (
                max(job.source + count * job.in_len, job.sink + count * stride) > AREA_HALF
                or job.in_len + job.out_len > 510 * job.rate
                or len(hashes) + count > 128
            ):
                errors.add(EMSGSIZE)
            hashes += [
                job._replace(
                    source=inputs + job.source + n * job.in_len,
                    sink=inputs + AREA_HALF + job.sink + n * stride,
                )
                for n in range(min(count, 129))
            ]
        return Outcome(errors) if errors else self._perform(hashes)

    def _in_memory(self, jobs, eager):
        errors = {EINVAL for job in jobs if not self._is_valid(job)}
        if (
            sum(job.in_len for job in jobs) > uapi.MAX_IN
            or sum(job.out_len for job in jobs) > uapi.MAX_OUT
        ):
            errors.add(EMSGSIZE)
        if errors:
            return Outcome(errors)
        written = [(job.sink, job.out_len) for job in jobs]
        written += [(job.state, STATE_SIZE) for job in jobs if job.flags & SAVE]
        written += [_result_span(job) for job in jobs if job.opcode == uapi.KEM]
        errors = set().union(*map(self._input_errors, jobs))
        unmapped = [span for span in written if not self.has(*span)]
        reads = [span for job in jobs for span in self._reads(job)]
        if eager and any(_overlap(a, b) for a in written for b in reads):
            raise UndefinedError
        # Whether a bad address is noticed there depends on the verdict.
        if any(job.opcode == uapi.KEM and not self.has(job.sink, job.out_len) for job in jobs):
            raise UndefinedError
        if errors and not eager:
            return Outcome(errors)
        errors |= {EFAULT} if unmapped else set()
        return Outcome(errors, written) if errors else self._perform(jobs)

    def _is_valid(self, job):
        from_file = job.flags & FILE
        addresses = (0 if from_file else job.source) | job.sink | job.state
        if job.repeat or (job.fd and not from_file) or addresses >> self.bits:
            return False
        if job.opcode == uapi.KEM:
            is_known = job.rate in list(Scheme) and job.pad in list(Operation)
            if job.flags or job.reserved0 or not is_known:
                return False
            return (job.in_len, job.out_len) == kem_lengths(job)[1:]
        if job.opcode == uapi.PERMUTE:
            others = (job.rate, job.pad, job.reserved0, job.in_len, job.out_len)
            return job.flags == LOAD | SAVE and not any(others)
        can_squeeze = job.flags & (FINISH | LOAD)
        return _is_sponge(job) and job.flags < 16 and (can_squeeze or not job.out_len)

    def _operands(self, job):
        """The key's address and length, and the reserved field."""
        return struct.unpack("<Q2I", self.read(job.state, uapi.SHARED_SECRET_OFFSET))

    def _reads(self, job):
        reads = [(job.source, job.in_len), (job.state, STATE_SIZE if job.flags & LOAD else 0)]
        if job.opcode == uapi.KEM and self.has(job.state, uapi.SHARED_SECRET_OFFSET):
            reads += [(job.state, uapi.SHARED_SECRET_OFFSET), self._operands(job)[:2]]
        return reads

    def _operand_errors(self, job):
        if not self.has(job.state, uapi.SHARED_SECRET_OFFSET):
            return {EFAULT}
        key, key_len, reserved = self._operands(job)
        if key_len != kem_lengths(job)[0] or reserved or key >> self.bits:
            return {EINVAL}
        return set() if self.has(key, key_len) else {EFAULT}

    def _kem_writes(self, job):
        key, data = self.read(*self._operands(job)[:2]), self.read(job.source, job.in_len)
        given = key + data if job.pad == Operation.ENCAPS else data + key
        output = from_liboqs(Scheme(job.rate), Operation(job.pad), given).output
        writes = [(job.sink, output[: job.out_len])] if job.out_len and output.endswith(OK) else []
        return [*writes, (_result_span(job)[0], output[job.out_len :])]

    def _input_errors(self, job):
        errors = self._operand_errors(job) if job.opcode == uapi.KEM else set()
        if not job.flags & FILE:
            errors |= set() if self.has(job.source, job.in_len) else {EFAULT}
        elif job.fd != self.fd:
            errors |= {EBADF, EINVAL}
        elif job.source + job.in_len >= 2**63:
            errors.add(EINVAL)
        elif job.in_len and job.source + job.in_len > len(self.file):
            errors.add(ENODATA)
        if job.flags & LOAD and not self.has(job.state, STATE_SIZE):
            errors.add(EFAULT)
        elif job.flags & LOAD and not _fits(job, self.read(job.state, STATE_SIZE)):
            errors.add(EINVAL)
        return errors

    def _perform(self, jobs):
        outcome = Outcome()
        for job in jobs:
            if job.opcode == uapi.KEM:
                outcome.writes += self._kem_writes(job)
                outcome.kem_jobs += 1
                continue
            state = self.read(job.state, STATE_SIZE) if job.flags & LOAD else uapi.state()
            if job.opcode == uapi.PERMUTE:
                outcome.writes.append((job.state, uapi.state(permute(state[:200]))))
                outcome.permutations += 1
                continue
            sponge, finish = Sponge(job.rate, state[:200], state[200]), bool(job.flags & FINISH)
            if job.flags & FILE:
                sponge.absorb(self.file[job.source :][: job.in_len])
            else:
                sponge.absorb(self.read(job.source, job.in_len))
            if finish:
                sponge.finish(job.pad)
            if job.out_len:
                outcome.writes.append((job.sink, sponge.squeeze(job.out_len)))
            if job.flags & SAVE:
                saved = uapi.state(bytes(sponge.state), sponge.position, state[201] or finish)
                outcome.writes.append((job.state, saved))
            outcome.permutations += job.in_len // job.rate + finish
        return outcome


def _is_sponge(job):
    return (
        (job.opcode, job.reserved0) == (uapi.SPONGE, 0)
        and job.rate in range(8, 169, 8)
        and 1 <= job.pad <= 0x7F
    )


def _fits(job, state):
    position, squeezing, finish = state[200], state[201], job.flags & FINISH
    if squeezing > 1 or any(state[202:]):
        return False
    if job.opcode == uapi.PERMUTE:
        return not position and not squeezing
    if squeezing:
        return position <= job.rate and not job.in_len and not finish
    return position < job.rate and (finish or not job.out_len)


def kem_lengths(job):
    """Of the key, the input and the output. The scheme is in `rate`, and the operation in `pad`."""
    scheme = Scheme(job.rate)
    return (
        (0, 2 * SEED, scheme.dk_bytes),
        (scheme.ek_bytes, SEED, scheme.c_bytes),
        (scheme.dk_bytes, scheme.c_bytes, 0),
    )[job.pad - 1]


def _result_span(job):
    """Of a KEM job's shared secret, if it has one, and its verdict."""
    shared = 0 if job.pad == Operation.KEYGEN else SEED
    return job.state + uapi.VERDICT_OFFSET - shared, shared + 1


def _overlap(one, other):
    return max(one[0], other[0]) < min(sum(one), sum(other))
