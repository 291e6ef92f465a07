# SPDX-License-Identifier: MIT
"""Drives the three streams of sha3pl_core and checks what comes out."""

import random
from collections import deque
from collections.abc import Iterable, Iterator
from typing import Any

from hw.tb.support.jobs import Job, Segment
from hw.tb.support.simulation import Dut, Pulses, start_in_reset

Beat = tuple[int, ...]
STUCK_CYCLES = 2000


def command_word(job: Job) -> int:
    """Pack a job as command_t."""
    word = ((job.rate // 8 << 8 | job.pad) << 8 | job.position) << 24 | len(job.output)
    for flag in (
        job.loaded is not None,
        job.finish,
        job.squeezing,
        job.bare,
        job.saved is not None,
    ):
        word = word << 1 | flag
    return word


class _Source:
    """The sending side of a valid-ready stream."""

    def __init__(self, valid: Any, ready: Any, fields: list[Any], beats: Iterable[Beat]) -> None:
        self._valid, self._ready, self._fields = valid, ready, fields
        self._beats = deque(beats)
        self._driven: list[int | None] = [None] * len(fields)
        self._offering = False

    @property
    def done(self) -> bool:
        return not self._beats and not self._offering

    def step(self, pause: bool) -> bool:
        """Act on a clock edge, and say whether a beat was taken."""
        taken = self._offering
        if taken and not self._ready.value:
            return False
        self._offering = bool(self._beats) and not pause
        if self._offering != taken:
            self._valid.value = self._offering
        if self._offering or taken:
            beat = self._beats.popleft() if self._offering else (0,) * len(self._fields)
            for index, value in enumerate(beat):
                if value != self._driven[index]:
                    self._fields[index].value = self._driven[index] = value
        return taken


class CoreDriver:
    """Runs jobs back to back."""

    def __init__(self, dut: Dut, rng: random.Random) -> None:
        self._dut = dut
        self._rng = rng
        self._word_bytes = len(dut.in_data_i) // 8
        self._permutations = Pulses(dut.permutation_done_o)

    @classmethod
    async def start(cls, dut: Dut, rng: random.Random) -> "CoreDriver":
        """Reset the core and return its driver."""
        dut.command_valid_i.value = 0
        dut.in_valid_i.value = 0
        dut.out_ready_i.value = 1
        await start_in_reset(dut)
        dut.rst_ni.value = 1
        return cls(dut, rng)

    def _input_beats(self, job: Job) -> Iterator[Beat]:
        size = self._word_bytes
        words = []
        for segment in (Segment(job.loaded), *job.segments) if job.loaded else job.segments:
            offset, rest = segment.alignment % size, segment.data
            while True:
                part, rest = rest[: size - offset], rest[size - offset :]
                # The bytes around the valid ones must be ignored, so make them noise.
                word = bytearray(self._rng.randbytes(size))
                word[offset : offset + len(part)] = part
                words.append((int.from_bytes(word, "little"), offset, len(part)))
                offset = 0
                if not rest:
                    break
        for index, fields in enumerate(words, 1):
            yield (*fields, index == len(words))

    def _output_words(self, job: Job) -> Iterator[tuple[Job, int]]:
        for data in (job.output, job.saved or b""):
            for start in range(0, len(data), self._word_bytes):
                yield job, int.from_bytes(data[start : start + self._word_bytes], "little")

    async def run(self, jobs: list[Job], stall: float = 0.0) -> int:
        """Check every output word and the number of permutations.

        Each stream pauses with probability `stall`. Returns the cycles from the first command
        to the last output word, both included.
        """
        dut, chance = self._dut, self._rng.random
        commands = _Source(
            dut.command_valid_i,
            dut.command_ready_o,
            [dut.command_i],
            ((command_word(job),) for job in jobs),
        )
        inputs = _Source(
            dut.in_valid_i,
            dut.in_ready_o,
            [dut.in_data_i, dut.in_offset_i, dut.in_count_i, dut.in_last_i],
            (beat for job in jobs for beat in self._input_beats(job)),
        )
        expected = deque(word for job in jobs for word in self._output_words(job))
        self._permutations.times.clear()

        edge, out_valid, out_data = dut.clk_i.rising_edge, dut.out_valid_o, dut.out_data_o
        cycle = first_command = last_output = last_progress = 0
        ready = True
        while expected or not inputs.done or not dut.idle_o.value:
            await edge
            cycle += 1
            if commands.step(chance() < stall):
                first_command = first_command or cycle
            if inputs.step(chance() < stall):
                last_progress = cycle
            if ready and out_valid.value:
                assert expected, "a word too many"
                job, word = expected.popleft()
                assert int(out_data.value) == word, f"wrong output from {job}"
                last_output = last_progress = cycle
            if stall:
                dut.out_ready_i.value = ready = chance() >= stall
            assert cycle - last_progress < STUCK_CYCLES, "the core is stuck"
        dut.out_ready_i.value = 1

        assert len(self._permutations.times) == sum(job.permutations for job in jobs)
        return last_output - first_command + 1
