# SPDX-License-Identifier: MIT
"""A job and its right answer, in terms that suit both the core and the peripheral."""

import hashlib
import random
from dataclasses import dataclass, replace
from itertools import pairwise

from hw.tb.support.keccak import STATE_BYTES, Sponge, permute


@dataclass(frozen=True)
class Function:
    """One of the six functions of FIPS 202, under its name in hashlib."""

    name: str
    rate: int
    pad: int
    digest_bytes: int

    def digest(self, message: bytes, length: int) -> bytes:
        """Return hashlib's output, cut to a length."""
        if self.name == "shake_128":
            return hashlib.shake_128(message).digest(length)
        if self.name == "shake_256":
            return hashlib.shake_256(message).digest(length)
        return hashlib.new(self.name, message).digest()[:length]


SHA3_224 = Function("sha3_224", 144, 0x06, 28)
SHA3_256 = Function("sha3_256", 136, 0x06, 32)
SHA3_384 = Function("sha3_384", 104, 0x06, 48)
SHA3_512 = Function("sha3_512", 72, 0x06, 64)
SHAKE128 = Function("shake_128", 168, 0x1F, 32)
SHAKE256 = Function("shake_256", 136, 0x1F, 64)
FUNCTIONS = (SHA3_224, SHA3_256, SHA3_384, SHA3_512, SHAKE128, SHAKE256)


@dataclass(frozen=True)
class Segment:
    """Part of a job's input, and where it starts in a 16-byte word."""

    data: bytes
    alignment: int = 0


@dataclass(frozen=True)
class Job:
    """What the hardware is asked, and in `output` and `saved` what it must answer."""

    rate: int = 0
    pad: int = 0
    segments: tuple[Segment, ...] = (Segment(b""),)
    loaded: bytes | None = None
    position: int = 0
    finish: bool = False
    squeezing: bool = False
    bare: bool = False
    output: bytes = b""
    saved: bytes | None = None
    engine: tuple[int, int, int] | None = None  # The opcode, the scheme and the operation.

    @property
    def message(self) -> bytes:
        """All the input."""
        return b"".join(segment.data for segment in self.segments)

    @property
    def permutations(self) -> int:
        """How many permutations a sponge job takes, from its lengths."""
        if self.bare:
            return 1
        if self.squeezing:
            return (self.position + len(self.output) - 1) // self.rate if self.output else 0
        absorbing = (self.position + len(self.message)) // self.rate
        return absorbing + self.finish + max(0, len(self.output) - 1) // self.rate

    def aligned(self, alignment: int) -> "Job":
        """The same job, with its input in one segment at an alignment."""
        return replace(self, segments=(Segment(self.message, alignment),))

    def scattered(self, rng: random.Random, pieces: int) -> "Job":
        """The same job, with its input cut at random places and randomly aligned."""
        message = self.message
        cuts = sorted(rng.randint(0, len(message)) for _ in range(pieces - 1))
        bounds = pairwise([0, *cuts, len(message)])
        segments = tuple(Segment(message[a:b], rng.randrange(16)) for a, b in bounds)
        return replace(self, segments=segments)

    def __str__(self) -> str:
        segments = [(len(segment.data), segment.alignment) for segment in self.segments]
        return (
            f"job(rate={self.rate}, pad={self.pad:#x}, (length, alignment)={segments}, "
            f"out_len={len(self.output)}, load={self.loaded is not None}, "
            f"position={self.position}, finish={self.finish}, squeezing={self.squeezing}, "
            f"bare={self.bare}, save={self.saved is not None}, engine={self.engine})"
        )


def known_answer(function: Function, message: bytes, output: bytes) -> Job:
    """A whole hash with a given answer."""
    return Job(function.rate, function.pad, (Segment(message),), finish=True, output=output)


def hash_job(function: Function, message: bytes, out_len: int | None = None) -> Job:
    """A whole hash, answered by hashlib."""
    length = function.digest_bytes if out_len is None else out_len
    return known_answer(function, message, function.digest(message, length))


def permute_job(state: bytes) -> Job:
    """A bare permutation, answered by the model."""
    return Job(loaded=state, bare=True, saved=permute(state))


def modelled(job: Job, out_len: int = 0, save: bool = True) -> Job:
    """The given sponge job, answered by the model."""
    sponge = Sponge(job.rate, job.loaded or bytes(STATE_BYTES), job.position)
    sponge.absorb(job.message)
    if job.finish:
        sponge.finish(job.pad)
    output = sponge.squeeze(out_len)
    return replace(job, output=output, saved=bytes(sponge.state) if save else None)
