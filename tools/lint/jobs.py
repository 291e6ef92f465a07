# SPDX-License-Identifier: MIT
"""What a linter is: a function that gives commands, each of which must succeed."""

import subprocess
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.paths import REPO
from tools.steps import JOBS

Job = Sequence[str | Path]
Linter = Callable[[], Iterable[Job]]


def complaints(jobs: Iterable[Job]) -> list[str]:
    """The output of the jobs that failed."""
    with ThreadPoolExecutor(JOBS) as pool:
        results = list(pool.map(_run, jobs))
    return [
        result.stdout or f"{result.args[0]} failed with status {result.returncode}\n"
        for result in results
        if result.returncode != 0
    ]


def _run(job: Job) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        job,
        cwd=REPO,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
        check=False,
    )
