# SPDX-License-Identifier: MIT
"""The cycles that the `paper` build takes for SHA3-256, from the core's bench."""

import re
import subprocess
import sys
from dataclasses import dataclass

from tools.messages import ToolError, say
from tools.paths import REPO

_TEST = "a_hash_takes_no_longer_than_the_papers_equation"
_LINE = re.compile(r"SHA3-256 of (\d+) bytes: (\d+) cycles of (\d+)")


@dataclass(frozen=True)
class Latency:
    length: int
    cycles: int
    bound: int


def simulate() -> list[Latency]:
    say("latency: simulating")
    bench = subprocess.run(
        [sys.executable, "-m", "hw.tb.run", "core", "--build", "paper", "--tests", _TEST],
        cwd=REPO,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
    )
    latencies = [Latency(*map(int, figures)) for figures in _LINE.findall(bench.stdout)]
    if bench.returncode != 0 or not latencies:
        raise ToolError(f"{bench.stdout}\n{_TEST} failed, or gave no cycle counts")
    return latencies
