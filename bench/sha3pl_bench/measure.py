# SPDX-License-Identifier: MIT
"""Runs sha3pl-bench on the virtual board, and joins the simulation's figures to its rows."""

import json
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Unpack

from sha3pl_bench import audit, peers
from sha3pl_bench.rows import KEM_STEPS, SIGNATURE_STEPS, Results, Rows
from tools.boards import ARM64
from vboard.board import Board, Result, RunOptions
from vboard.profile import output
from vboard.profile.estimate import Region
from vboard.profile.functions import UNKNOWN, Kind
from vboard.recipes import verity

# The software peers take minutes to simulate on a slow host.
_TIMEOUT_SECONDS = 3600
_AWS_LC_ROWS = (
    "rate/ML-KEM-768/aws-lc",
    *(f"pq/ML-KEM-{size}/{step}/aws-lc" for size in (512, 768, 1024) for step in KEM_STEPS),
    *(f"pq/ML-DSA-{size}/{step}/aws-lc" for size in (44, 65, 87) for step in SIGNATURE_STEPS),
)


@contextmanager
def frozen(board: Board) -> Iterator[Board]:
    """Keeps the board on one build, so that boots compare even if the sources change meanwhile."""
    live = board.image
    with TemporaryDirectory(prefix="sha3pl-bench-") as folder:

        def copy(path: Path) -> Path:
            return Path(shutil.copy(path, folder))

        board.image = replace(
            live,
            device_tree=copy(live.device_tree),
            model=copy(live.model),
            archives=tuple(map(copy, live.archives)),
        )
        try:
            yield board
        finally:
            board.image = live


def run(
    board: Board, arguments: Sequence[str], **options: Unpack[RunOptions]
) -> tuple[Results, dict[str, Region]]:
    """One boot. Gives the results, and each row's profile if the board has an estimate."""
    options["timeout"] = _TIMEOUT_SECONDS
    options["profile"] = board.model.architecture.name == "arm64"
    result = _run_with_tools(board, arguments, options)
    results: Results = json.loads(result.stdout)
    if result.profile is None:
        audit.check_total(Rows(results), result.stats.permutations, result.stats.pq_jobs)
        return results, {}

    regions, fabric_hz = {}, options.get("fabric_hz") or board.model.fabric_hz
    for row in results["rows"]:
        if region := result.profile.regions.get(row["region"]):
            regions[row["name"]] = region
            row["simulated"] = output.summary(region)
            if busy_cycles := region.elapsed.pq_busy_cycles:
                row["busy_ns"] = round(busy_cycles * 1e9 / fabric_hz)
            if row["name"].endswith("/stock"):
                row["simulated"]["limit_ns"] = _without_hashing(region)
    audit.check(Rows(results))
    return results, regions


def _run_with_tools(board: Board, arguments: Sequence[str], options: RunOptions) -> Result:
    """Brings along what the board lacks, if a chosen row needs it."""
    patterns = [word.split("/") for word in arguments if not word.startswith("-")] or [["*"]]

    def may_choose(name: str) -> bool:
        return any(all(map(fnmatchcase, name.split("/"), pattern)) for pattern in patterns)

    command = ["sha3pl-bench", *arguments]
    with TemporaryDirectory(prefix="sha3pl-bench-") as folder:
        if board.model.architecture == ARM64 and any(map(may_choose, _AWS_LC_ROWS)):
            peers.copy_aws_lc(Path(folder))
            command += ["--aws-lc", f"./{peers.AWS_LC}"]
        if may_choose("job"):
            verity.copy_tools(board.model.architecture, Path(folder))
            command = ["sh", "-ec", 'cp -a sbin lib /usr; exec "$@"', "sh", *command]
        return board.run(command, **options | {"cwd": folder})


def _without_hashing(stock: Region) -> dict[str, int]:
    """liboqs's own functions, less its Keccak.

    The C library is left out, with the stubs that lead to it, because the sponge makes most of the
    calls to it. That errs towards a limit that is harder to reach.
    """
    costs = [
        cost
        for cost in stock.costs
        if cost.function.kind is Kind.USER
        and cost.function.file.startswith("liboqs")
        and cost.function.name != UNKNOWN
    ]
    return {
        "a53": round(sum(cost.a53_ns for cost in costs)),
        "board": sum(cost.instructions for cost in costs),
    }
