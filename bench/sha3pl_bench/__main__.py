# SPDX-License-Identifier: MIT
"""`make bench`: runs the benchmark on the virtual board, and rewrites the manual's figures."""

import argparse
import json
import sys
from pathlib import Path

from sha3pl_bench import (
    engine,
    headlines,
    kernels,
    measure,
    pages,
    report,
    row_table,
    table,
    targets,
    zedboard,
)
from sha3pl_bench.rows import Results, Rows
from tools.messages import ToolError, exit_status_of, say
from tools.paths import BUILD, REPO
from vboard.board import Board, RunOptions
from vboard.boards import DEFAULT_BOARD, DEFAULT_KERNEL, KERNELS, ULTRA96, ZEDBOARD
from vboard.profile import output

RESULTS = BUILD / "bench.json"
REPORT = BUILD / "bench.md"
VARIANTS: dict[str, RunOptions] = {
    "Bus latencies doubled": {"latency_factor": 2},
    "Fabric at 150 MHz": {"fabric_hz": 150_000_000},
}

GOALS: dict[str, targets.Goals] = {ULTRA96.name: targets.of_ultra96, ZEDBOARD.name: zedboard.goals}


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="sha3pl_bench",
        description="With no argument, runs everything and rewrites the manual. Otherwise prints.",
    )
    add = parser.add_argument
    add("patterns", nargs="*", metavar="PATTERN", help="rows to run, as for sha3pl-bench")
    add("--board", choices=GOALS, default=DEFAULT_BOARD, help="for PATTERN and --show")
    add("--kernel", choices=KERNELS, default=DEFAULT_KERNEL, help="for PATTERN")
    add("--file-mib", metavar="N", help="the large file's size")
    add("--keys", metavar="N", help="keys for ML-KEM-768")
    add("--functions", action="store_true", help="add each row's profile by function")
    add("--show", type=Path, metavar="FILE", help="print saved results, such as a real board's")
    add("--rewrite", type=Path, metavar="FILE", help="rewrite the manual from a saved whole run")
    return parser


def _print_rows(rows: Rows, board: str) -> None:
    if lines := row_table.lines(rows, rows):
        print(table.aligned([row_table.heading(rows), *lines], text_columns=1), end="\n\n")
    _print_targets(rows, board)


def _print_targets(rows: Rows, board: str) -> None:
    if lines := targets.lines(rows, GOALS[board]):
        plain = [[cell.replace("`", "").replace("**no**", "NO") for cell in line] for line in lines]
        print(table.aligned([targets.HEADING, *plain], text_columns=2))


def _run_some(arguments: argparse.Namespace) -> None:
    sizes = {"--file-mib": arguments.file_mib, "--keys": arguments.keys}
    options = [f"{option}={value}" for option, value in sizes.items() if value is not None]
    board = Board(arguments.board, arguments.kernel)
    results, regions = measure.run(board, [*options, *arguments.patterns])
    rows = Rows(results)
    if arguments.functions:
        for name, region in regions.items():
            print(output.text(f"{name}, an operation", region, rows[name].operations))
    print("Simulated. Times and counts are for one operation.\n")
    _print_rows(rows, arguments.board)


def _run_all(board: Board) -> Results:
    say("running every row, which takes some minutes")
    results, regions = measure.run(board, [])
    results["profiles"] = {name: report.profile(regions[name]) for name in report.PROFILED}
    say("counting the engine's cycles, and running it from four cores")
    results["rows"].append(engine.four_core_row(board, Rows(results)))
    results["rows"] += engine.cycle_rows(board, engine.ALGORITHMS)
    results["rows"] += engine.signature_cycle_rows(board)
    results["variants"] = {}
    for title, options in VARIANTS.items():
        say(f"running the headline rows again: {title}")
        results["variants"][title], _ = measure.run(board, list(headlines.HEADLINES), **options)
    for version in kernels.VERSIONS:
        say(f"running some rows again on Linux {version}")
        other, _ = measure.run(Board(ULTRA96.name, version), list(kernels.WORKS))
        kernels.add(results, version, other)
    say("running the ZedBoard's rows")
    smaller = Board(ZEDBOARD.name)
    results["zedboard"], _ = measure.run(smaller, zedboard.ARGUMENTS)
    results["zedboard"]["rows"] += engine.cycle_rows(smaller, ["ML-KEM-768"])
    results["zedboard"]["rows"] += engine.signature_cycle_rows(smaller)
    return results


def _load(path: Path, *needed: str) -> Results:
    try:
        results: Results = json.loads(path.read_text(encoding="utf-8"))
    except ValueError as error:
        raise ToolError(f"{path} is not JSON: {error}") from error
    if absent := [key for key in needed if not isinstance(results, dict) or key not in results]:
        raise ToolError(f"{path} is not the results that are needed: it has no {absent[0]!r}")
    return results


def main() -> int:
    arguments = _parser().parse_args()
    if arguments.show:
        _print_rows(Rows(_load(arguments.show, "rows")), arguments.board)
        return 0
    if arguments.rewrite:
        results = _load(arguments.rewrite, "rows", "variants")
    elif sys.argv[1:]:
        _run_some(arguments)
        return 0
    else:
        with measure.frozen(Board()) as board:
            results = _run_all(board)
        RESULTS.write_text(pages.as_json(results))
    BUILD.mkdir(exist_ok=True)
    REPORT.write_text(report.tables(results) + "\n", encoding="utf-8")
    paths = [*pages.rewrite(results, REPO), REPORT]
    written = ", ".join(str(path.relative_to(REPO)) for path in paths)
    _print_targets(Rows(results), ULTRA96.name)
    if "zedboard" in results:
        print("\nThe ZedBoard:")
        _print_targets(Rows(results["zedboard"]), ZEDBOARD.name)
    print(f"\nThese figures are simulated. From {arguments.rewrite or RESULTS}, wrote {written}.")
    return 0


if __name__ == "__main__":
    sys.exit(exit_status_of(main))
