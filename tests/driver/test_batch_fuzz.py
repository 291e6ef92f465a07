# SPDX-License-Identifier: MIT
"""Random and mutated batches, against the real driver: each is refused whole, or is right."""

import errno
import mmap
import os
import random
import re
import struct
from collections import Counter

import pytest

from tests.driver.ioctl_model import Batch, Caller, Job, UndefinedError, kem_lengths
from tests.support import uapi
from tests.support.puppet import PAGE, Script
from tests.support.uapi import AREA_HALF, FILE, FINISH, LOAD, SAVE, STATE_SIZE

# The caller's memory, far from all else: the structures, data, and then its area.
BASE = 0x6C00_0000
JOBS, STATES, DATA, AREA = BASE + 64, BASE + 1024, BASE + PAGE, BASE + 4 * PAGE
SIZE = AREA - BASE + 2 * AREA_HALF
FILE_FD, FILE_SIZE = 3, 6000
MAP_FIXED_NOREPLACE, MREMAP_TO_ADDRESS = 0x100000, 3


def length(rng, rate):
    return rng.choice([0, 1, rate - 1, rate, rng.randrange(3 * rate), rng.randrange(3 * rate)])


def good_job(rng, state_address):
    """Returns it, and a state that suits it."""
    if rng.random() < 0.08:
        job = Job(uapi.KEM, rng.randint(1, 6), rng.randint(1, 3), state=state_address)
        key_len, in_len, out_len = kem_lengths(job)
        key, source, sink = (rng.randint(DATA, AREA) for _ in range(3))
        job = job._replace(in_len=in_len, out_len=out_len, source=source, sink=sink)
        return job, uapi.kem_operands(key, key_len)
    if rng.random() < 0.1:
        job = Job(uapi.PERMUTE, flags=LOAD | SAVE, state=state_address)
        return job, uapi.state(rng.randbytes(200))
    rate, flags = rng.randrange(8, 169, 8), rng.choice([FINISH, rng.randrange(16)])
    squeezing = flags & (LOAD | FINISH) == LOAD and rng.random() < 0.5
    in_len = uapi.MAX_COPIED + rng.randrange(2000) if rng.random() < 0.1 else length(rng, rate)
    in_len = 0 if squeezing else min(in_len, 40 * rate)
    out_len = length(rng, rate) if squeezing or flags & FINISH else 0
    job = Job(rate=rate, pad=rng.randrange(1, 0x80), flags=flags, state=state_address)._replace(
        in_len=in_len,
        out_len=out_len,
        source=rng.randint(0, FILE_SIZE - in_len) if flags & FILE else rng.randint(DATA, AREA),
        sink=rng.randint(DATA, AREA),
        fd=FILE_FD if flags & FILE else 0,
    )
    return job, uapi.state(rng.randbytes(200), rng.randrange(rate + squeezing), squeezing)


def good_area_job(rng):
    rate, count = rng.randrange(8, 169, 8), rng.choice([1, 1, 2, 5])
    in_len, out_len = 1 + length(rng, rate), 1 + length(rng, rate)
    in_room, out_slots = AREA_HALF - count * in_len, AREA_HALF // 16 - count * -(-out_len // 16)
    job = Job(rate=rate, pad=rng.randrange(1, 0x80), flags=FINISH, repeat=count - 1)._replace(
        in_len=in_len,
        out_len=out_len,
        source=rng.choice([in_room, rng.randint(0, in_room)]),
        sink=16 * rng.choice([out_slots, rng.randint(0, out_slots)]),
    )
    return job, b""


def mutated(rng, structure):
    codes = "".join(c * int(n or 1) for n, c in re.findall(r"(\d*)(\D)", structure.LAYOUT))
    index = rng.randrange(len(codes))
    bits, old = 8 * struct.calcsize(f"<{codes[index]}"), structure[index]
    edges = [0, -1, 2 ** (bits - 1), uapi.MAX_IN + 1, uapi.MAX_OUT + 1, BASE - 1, BASE + SIZE - 1]
    choices = [old - 1, old + 1, old ^ 1 << rng.randrange(bits), rng.getrandbits(bits)]
    new = rng.choice([*choices, rng.choice(edges), rng.choice(edges)]) % 2**bits
    return structure._replace(**{structure._fields[index]: new})


def random_batch(rng, area):
    """Returns it, and the bytes that belong at BASE."""
    in_area, count = rng.random() < 0.3, rng.randint(1, 4)
    made = [
        good_area_job(rng) if in_area else good_job(rng, STATES + 256 * n + rng.randrange(16))
        for n in range(count)
    ]
    jobs, image = [job for job, _ in made], bytearray(STATES - BASE + 256 * count)
    batch = Batch(flags=rng.random() < 0.2, job_count=count, jobs=JOBS, area=area * in_area)
    for job, state in [] if in_area else made:
        image[job.state - BASE : job.state - BASE + len(state)] = state
    for _ in range(rng.choice([0, 1, 1, 1, 2, 6])):
        which, target = rng.random(), rng.randrange(count)
        if which < 0.15:
            batch = mutated(rng, batch)
        elif which < 0.3 and not in_area:
            job = made[target][0]
            checked = range(16) if job.opcode == uapi.KEM else [200, 201, STATE_SIZE - 1]
            image[job.state - BASE + rng.choice(checked)] ^= 1 << rng.randrange(8)
        else:
            jobs[target] = mutated(rng, jobs[target])
    struct.pack_into(f"<{Batch.LAYOUT}", image, 0, *batch)
    array = b"".join(struct.pack(f"<{Job.LAYOUT}", *job) for job in jobs)
    array = rng.randbytes(len(array)) if rng.random() < 0.03 else array
    image[JOBS - BASE : JOBS - BASE + len(array)] = array
    return batch, bytes(image)


class Fuzzer:
    """Each call starts from the same memory. A shadow of it gets the writes that are due."""

    def __init__(self, rng, bits):
        self.rng, self.script = rng, Script()
        script, self.pristine = self.script, rng.randbytes(SIZE)
        self.caller = Caller(bits, BASE, bytearray(), 1, FILE_FD, rng.randbytes(FILE_SIZE))
        self.pristine_address, self.shadow = script.buffer(self.pristine), script.reserve(SIZE)
        self.verdicts, self.permutations, self.kem_jobs = [], 0, 0

        script.call("open", "/tmp/file", os.O_RDWR | os.O_CREAT, 0o600, returns=FILE_FD)
        script.call("write", FILE_FD, self.caller.file, FILE_SIZE, returns=FILE_SIZE)
        self.routes = [uapi.open_route(script, route) for route in ("device", "xof")]
        flags = mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS | MAP_FIXED_NOREPLACE
        script.call(
            "mmap", BASE, SIZE, mmap.PROT_READ | mmap.PROT_WRITE, flags, -1, 0, returns=BASE
        )
        area = script.buffer(uapi.MAP_REQUEST)
        script.call("ioctl", self.routes[0], uapi.MAP, area, returns=0)
        script.expect(area + 4, struct.pack("<I", self.caller.area))
        sizes = (2 * AREA_HALF, 2 * AREA_HALF)
        script.call(
            "mremap", script.load(area + 8, 0), *sizes, MREMAP_TO_ADDRESS, AREA, returns=AREA
        )

    def try_one(self):
        batch, image = random_batch(self.rng, self.caller.area)
        submitted = self.rng.random() < 0.3
        self.caller.memory = bytearray(image + self.pristine[len(image) :])
        try:
            outcome = self.caller.outcome(batch, submitted)
        except UndefinedError:
            return
        self.script.call("memcpy", BASE, self.pristine_address, SIZE)
        self.script.write(BASE, image)
        self.script.call("memcpy", self.shadow, BASE, SIZE)
        results = self._call(submitted, outcome)
        for address, data in outcome.writes:
            self.script.write(self.shadow + address - BASE, data)
        for address, size in outcome.spoiled:
            self._allow(address, size)
        difference = self.script.call("memcmp", self.shadow, BASE, SIZE)
        self.verdicts.append((batch, image, outcome, results, difference))
        self.permutations += outcome.permutations
        self.kem_jobs += outcome.kem_jobs

    def _call(self, submitted, outcome):
        script, fd = self.script, self.rng.choice(self.routes)
        if not submitted:
            return [script.call("ioctl", fd, uapi.RUN, BASE)]
        results = [script.call("ioctl", fd, uapi.SUBMIT, BASE)]
        # Only collect finds a bad output.
        if not outcome.errors or outcome.spoiled:
            request = uapi.collect(script, BASE)
            script.write(BASE + uapi.TICKET_OFFSET, bytes(8))
            results.append(script.call("ioctl", fd, uapi.COLLECT, request))
        return results

    def _allow(self, address, size):
        start, end = max(address, BASE), min(address + size, BASE + SIZE)
        if start < end:
            self.script.call("memcpy", self.shadow + start - BASE, start, end - start)

    def check(self):
        """Returns how often each errno was given, or 0."""
        seen = Counter()
        for number, (batch, image, outcome, results, difference) in enumerate(self.verdicts):
            error = next((result.errno for result in results if result.int < 0), 0)
            jobs = struct.iter_unpack(f"<{Job.LAYOUT}", image[JOBS - BASE :][: 4 * 48])
            case = f"case {number}: {batch}, {[Job(*job) for job in jobs]}"
            assert error in (outcome.errors or {0}), case
            assert error or results[-1].int == batch.job_count, case
            assert difference.int == 0, f"wrong bytes were written, in {case}"
            seen[error] += 1
        return seen


@pytest.mark.parametrize("calls", [500, pytest.param(10_000, marks=pytest.mark.stress)])
def test_any_batch_is_refused_whole_or_is_right_and_writes_nothing_else(board, calls):
    fuzzer = Fuzzer(random.Random(calls), board.model.architecture.bits)
    for _ in range(calls):
        fuzzer.try_one()
    trouble = [fuzzer.script.driver_counter(name) for name in ("errors", "resets")]
    result = fuzzer.script.run(board)
    seen = fuzzer.check()
    assert set(seen) >= {0, errno.EINVAL, errno.EMSGSIZE, errno.EFAULT}
    assert calls / 4 < seen[0] < calls * 3 / 4
    assert [count() for count in trouble] == [0, 0]
    assert result.stats.permutations >= fuzzer.permutations
    assert result.stats.pq_jobs >= fuzzer.kem_jobs > calls / 50
