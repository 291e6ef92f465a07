# SPDX-License-Identifier: MIT
"""Measure the papers' systems, and write build/papers.json and docs/reference/papers.md."""

import argparse
import json
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import asdict
from typing import Any

from hw.synth.report import with_tables
from riscv.papers import area, coprocessor, engine, on_bus, system, workloads
from riscv.papers.rows import Section
from tools.messages import exit_status_of, say
from tools.paths import BUILD, REPO
from tools.steps import JOBS

PAGE, JSON = REPO / "docs/reference/papers.md", BUILD / "papers.json"
# By the names of their tables' markers in the page.
SECTIONS: dict[str, Callable[[], Section]] = {
    "table VII": on_bus.table_vii,
    "permutation": coprocessor.permutation,
    "table III": coprocessor.table_iii,
    "NewHope": engine.newhope,
    "SABER": engine.saber,
    "core": area.paper_core,
    "engine": area.engine_core,
    "LUTs": area.luts,
}


def _run(workload: workloads.Workload) -> None:
    cycles = sum(span.cycles for span in workloads.spans(workload))
    say(f"{workload.scheme}, {workload.keccak.value}: {cycles:,} cycles, and right")


def _main() -> int:
    argparse.ArgumentParser(prog="make papers", description=__doc__).parse_args()
    JSON.unlink(missing_ok=True)
    system.simulator()
    # The longest goes first, so that the rest runs beside it.
    titles = sorted(coprocessor.PUBLISHED, key=lambda t: -coprocessor.PUBLISHED[t].steps[0][0])
    runs = [each for title in titles for each in coprocessor.workloads(title)]
    runs += [each for title in on_bus.PUBLISHED for each in on_bus.workloads(title)]
    with ThreadPoolExecutor(JOBS) as pool:
        # Firmware that does not compile should not wait for the long runs to be noticed.
        list(pool.map(workloads.image, runs))
        say("the longest run takes about ten minutes")
        early: list[Future[Any]] = [pool.submit(_run, workload) for workload in dict.fromkeys(runs)]
        early += [pool.submit(SECTIONS[name]) for name in ("engine", "LUTs")]
        try:
            for future in early:
                future.result()
        finally:
            pool.shutdown(cancel_futures=True)

    sections = {name: measure() for name, measure in SECTIONS.items()}
    tables = {name: "\n".join(section.lines).strip() for name, section in sections.items()}
    PAGE.write_text(with_tables(PAGE.read_text(), tables, "make papers"))
    rows = [asdict(row) for section in sections.values() for row in section.rows]
    JSON.write_text(json.dumps(rows, indent=1, ensure_ascii=False) + "\n")
    print(*tables.values(), "papers: ok, and docs/reference/papers.md is up to date", sep="\n\n")
    return 0


if __name__ == "__main__":
    sys.exit(exit_status_of(_main))
