# SPDX-License-Identifier: MIT
"""`make bench`: runs the benchmark on the virtual board, and rewrites the manual's figures."""

import json
import sys

from sha3pl_bench import board, report, work
from vboard.messages import exit_status_of
from vboard.paths import REPO

RESULTS = REPO / "build/bench.json"
PAGE = REPO / "docs/performance.md"


def _check_hardware_worked(results: report.Results, permutations: int) -> None:
    suite = results["file"]
    accelerated_runs = sum(run["accelerated"] for run in suite["runs"])
    needed = accelerated_runs * work.sha3_256(suite["bytes"])
    needed += work.key_exchanges(results["kem"]["keys"])
    if permutations < needed:
        raise board.ResultError(
            f"the accelerator did {permutations:,} permutations; the work needs {needed:,}"
        )


def main() -> int:
    run = board.run(["sha3pl-bench"])
    results = json.loads(run.output)
    _check_hardware_worked(results, run.permutations)
    RESULTS.parent.mkdir(exist_ok=True)
    RESULTS.write_text(run.output)
    PAGE.write_text(report.with_tables(PAGE.read_text(encoding="utf-8"), results), encoding="utf-8")
    print(report.tables(results))
    print(f"\nWrote {RESULTS.relative_to(REPO)} and {PAGE.relative_to(REPO)}.")
    return 0


if __name__ == "__main__":
    sys.exit(exit_status_of(main))
