# SPDX-License-Identifier: MIT
"""Random sequences of callbacks, from several threads, give OpenSSL's bytes through the plugin."""

import random
import re

import pytest

from tests.support import callbacks, fuzzing
from tests.support.callbacks import PRELOAD, plugin_counts
from tests.support.library import other_lines
from tests.support.puppet import PROGRAMS

SEQUENCES = "tests/programs/sequences"
WAVE_BYTES = 4 * 64
# Else what malloc keeps for each thread counts as in use.
EXACT_HEAP = "GLIBC_TUNABLES=glibc.malloc.tcache_count=0:glibc.malloc.arena_max=1"
stress = pytest.mark.stress


@stress
def test_under_sanitizers_and_a_failing_driver_any_sequence_is_right():
    runs = 3000
    program = fuzzing.build(
        "callbacks",
        [*callbacks.SOURCES, *(f"{SEQUENCES}/{name}.c" for name in ("checked", "sequence"))],
        link=["-lcrypto", callbacks.WRAP_SYSTEM_CALLS],
        flags=[callbacks.liboqs_headers()],
    )
    rng = random.Random(1)
    examples = [rng.randbytes(129) for _ in range(200)]
    output = fuzzing.run(program, runs, max_length=129, examples=examples)
    trips, failures = map(int, re.search(r"trips (\d+) failures (\d+)", output).groups())
    assert trips > failures > runs // 10


def play(board, waves, offload):
    """Returns the descriptors, areas and bytes of heap that were in use after each wave."""
    result = board.sh(
        f"{EXACT_HEAP} SHA3PL_VERBOSE=1 SHA3PL_OFFLOAD={offload} {PRELOAD} {PROGRAMS}/sequences",
        stdin=random.Random(offload).randbytes(waves * WAVE_BYTES),
        cpus=board.model.max_cpus,
    )
    counts = plugin_counts(result.stderr)
    assert counts.hardware == result.stats.permutations > 200 * waves
    assert (counts.software == 0) == (offload == "always")
    assert len(other_lines(result.stderr)) == 1, "nothing but the counts"
    usage = [tuple(map(int, line.split())) for line in result.stdout.splitlines()]
    assert len(usage) == waves
    return zip(*usage, strict=True)


@pytest.mark.parametrize(
    ("waves", "offload"),
    [
        (6, "auto"),
        pytest.param(100, "auto", marks=stress),
        pytest.param(100, "always", marks=stress),
    ],
)
def test_threads_that_come_go_and_trade_contexts_are_right_and_leak_nothing(board, waves, offload):
    descriptors, areas, heap = play(board, waves, offload)
    assert len(set(descriptors)) == 1
    assert set(areas) == {0}
    assert max(heap[waves // 2 :]) <= max(heap[: waves // 2]) + 256
