# SPDX-License-Identifier: MIT
"""Runs the engine's jobs through engine.cpp."""

import io
import struct
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from hw.tb.bulk import programs
from tests.support import kem, signature_jobs

Case = kem.Case | signature_jobs.Case

# As the structures in engine.cpp. The input follows a request, and the output a reply.
_REQUEST, _REPLY = struct.Struct("=5I"), struct.Struct("=6I")


class Ending(IntEnum):
    """The execution unit's verdict."""

    SUCCEEDED = 0
    WRONG_LENGTH = 1
    GAVE_UP = 2


@dataclass(frozen=True)
class Reply:
    ending: Ending
    cycles: int
    wipe_cycles: int
    permutations: int
    timing: int
    words: bytes  # The output, filled out to a whole word.

    def holds(self, output: bytes) -> bool:
        """Whether the words are these bytes and then less than a word of zeros."""
        rest = self.words.removeprefix(output)
        return self.words.startswith(output) and len(rest) < 16 and not any(rest)


def run(build: str, cases: Sequence[Case], *, disorder: bool = False, seed: int = 1) -> list[Reply]:
    """Run jobs one after another, from random initial values. Each asks for as many bytes as its
    case's output has. With `disorder`, input comes in ragged pieces and both streams stall."""
    requests = b"".join(
        _REQUEST.pack(c.scheme, c.operation, len(c.input), len(c.output), disorder * (seed + n))
        + c.input
        for n, c in enumerate(cases)
    )
    command = [programs.engine(build), "+verilator+rand+reset+2", f"+verilator+seed+{seed}"]
    result = subprocess.run(command, input=requests, capture_output=True, check=False)
    assert result.returncode == 0, result.stdout[-300:] + result.stderr
    stream, replies = io.BytesIO(result.stdout), []
    for _ in cases:
        ending, *counts, length = _REPLY.unpack(stream.read(_REPLY.size))
        replies.append(Reply(Ending(ending), *counts, stream.read(length)))
    return replies


def check(build: str, cases: Sequence[Case], **options: int) -> list[Reply]:
    """Run jobs, and require each case's output."""
    assert cases
    replies = run(build, cases, **options)
    for case, reply in zip(cases, replies, strict=True):
        assert reply.ending is Ending.SUCCEEDED, f"{case}: {reply.ending.name}"
        assert reply.holds(case.output), str(case)
    return replies
