# SPDX-License-Identifier: MIT
"""Sweeps of jobs that the core's bench and the peripheral's both run."""

import random
from collections.abc import Callable, Iterator
from dataclasses import replace

from hw.tb.support import nist
from hw.tb.support.jobs import (
    FUNCTIONS,
    SHA3_256,
    SHAKE128,
    SHAKE256,
    Job,
    Segment,
    hash_job,
    modelled,
    permute_job,
)
from hw.tb.support.keccak import STATE_BYTES

RATES = range(8, 169, 8)


def every_length(rng: random.Random) -> Iterator[Job]:
    """All six functions at every length from 0 to three rates."""
    for function in FUNCTIONS:
        for length in range(3 * function.rate + 1):
            yield hash_job(function, rng.randbytes(length)).aligned(rng.randrange(16))


def every_output_length(rng: random.Random) -> Iterator[Job]:
    """Both SHAKEs at every output length to past two rates, and at a long one."""
    for function in (SHAKE128, SHAKE256):
        for length in [*range(2 * function.rate + 18), 5003]:
            yield hash_job(function, rng.randbytes(3), length)


def every_alignment(rng: random.Random) -> Iterator[Job]:
    """Every first and last byte in a word, and the lengths around a block's end."""
    for alignment in range(16):
        for length in [*range(18), 135, 136, 137, 272]:
            yield hash_job(SHA3_256, rng.randbytes(length)).aligned(alignment)


def scatter_gather(rng: random.Random) -> Iterator[Job]:
    """Input in many segments, some of them tiny or empty."""
    for _ in range(60):
        message = rng.randbytes(rng.choice([0, 5, 40, rng.randrange(600)]))
        yield hash_job(rng.choice(FUNCTIONS), message).scattered(rng, rng.randint(2, 14))


def absorbing_saved_at_any_byte(rng: random.Random) -> Iterator[Job]:
    """Save after every number of bytes in a block, then restore and reach hashlib's answer."""
    for function in (SHA3_256, SHAKE128):
        for cut in range(function.rate + 1):
            message = rng.randbytes(cut + rng.choice([0, 1, rng.randrange(200)]))
            first = modelled(Job(function.rate, function.pad, (Segment(message[:cut]),)))
            yield first
            yield replace(
                hash_job(function, message),
                segments=(Segment(message[cut:], rng.randrange(16)),),
                loaded=first.saved,
                position=cut % function.rate,
            )


def squeezing_saved_at_any_byte(rng: random.Random) -> Iterator[Job]:
    """Save after every number of output bytes, then restore and continue hashlib's stream."""
    for function in (SHAKE128, SHAKE256):
        for cut in range(function.rate + 1):
            message = rng.randbytes(8)
            stream = function.digest(message, cut + rng.choice([1, 16, rng.randrange(200)]))
            first = modelled(hash_job(function, message), cut)
            yield first
            yield Job(
                function.rate, loaded=first.saved, position=cut, squeezing=True, output=stream[cut:]
            )


def every_rate(rng: random.Random) -> Iterator[Job]:
    """Every rate, with padding of one byte and of more, whose first byte has either top bit."""
    for rate in RATES:
        for length in (rate - 1, rate + 1):
            for pad in (0x01, 0x84):
                job = Job(rate, pad, (Segment(rng.randbytes(length), 3),), finish=True)
                yield modelled(job, rate + 17)


def bare_permutations(rng: random.Random) -> Iterator[Job]:
    """Keccak-f[1600] alone."""
    yield permute_job(bytes(STATE_BYTES))
    yield permute_job(b"\xff" * STATE_BYTES)
    for _ in range(10):
        yield permute_job(rng.randbytes(STATE_BYTES))


def random_job(shape: random.Random, data: random.Random) -> Job:
    """Any valid job. Its lengths and flags come from `shape`, and its bytes from `data`."""
    kind = shape.choices(["absorb", "finish", "squeeze", "permute"], [3, 6, 3, 1])[0]
    if kind == "permute":
        return permute_job(data.randbytes(STATE_BYTES))

    rate = shape.choice(RATES)
    out_len = shape.choice([0, shape.randrange(40), shape.randrange(3 * rate)])
    save = shape.random() < 0.5
    job = Job(rate, shape.randrange(256))
    if kind == "squeeze":
        position = shape.choice([0, rate, shape.randrange(rate)])
        job = replace(job, loaded=data.randbytes(STATE_BYTES), position=position, squeezing=True)
        return modelled(job, out_len, save)

    if shape.random() < 0.5:
        job = replace(job, loaded=data.randbytes(STATE_BYTES), position=shape.randrange(rate))
    length = shape.choice([0, rate - job.position, shape.randrange(3 * rate)])
    job = replace(job, segments=(Segment(data.randbytes(length)),), finish=kind == "finish")
    job = job.scattered(shape, shape.choice([1, 1, 2, 4]))
    return modelled(job, out_len if job.finish else 0, save)


def random_jobs(rng: random.Random, count: int) -> list[Job]:
    """A mix of every kind of job."""
    return [random_job(rng, rng) for _ in range(count)]


SWEEPS: dict[str, Callable[[random.Random], Iterator[Job]]] = {
    "every_length": every_length,
    "every_output_length": every_output_length,
    "every_alignment": every_alignment,
    "scatter_gather": scatter_gather,
    "absorbing_saved_at_any_byte": absorbing_saved_at_any_byte,
    "squeezing_saved_at_any_byte": squeezing_saved_at_any_byte,
    "every_rate": every_rate,
    "bare_permutations": bare_permutations,
    "nist_short_messages": lambda _: nist.short_messages(),
    "nist_variable_outputs": lambda _: nist.variable_outputs(),
}
