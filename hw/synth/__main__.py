# SPDX-License-Identifier: MIT
"""Synthesise every build, check their limits, and rewrite docs/develop/synthesis.md."""

import argparse
import sys
from concurrent.futures import ThreadPoolExecutor

from hw.synth import latency, report, yosys
from hw.synth.builds import BUILDS, Build
from hw.synth.results import Result, analyse, failures
from tools.messages import exit_status_of
from tools.paths import REPO
from tools.steps import JOBS

_PAGE = REPO / "docs/develop/synthesis.md"


def _main() -> int:
    argparse.ArgumentParser(prog="make synth", description=__doc__).parse_args()
    families = dict.fromkeys(build.family for build in BUILDS)
    rounds = {family: yosys.round_netlist(family) for family in families}

    def synthesise(build: Build) -> Result:
        return analyse(build, yosys.netlist_around_rounds(build), rounds[build.family])

    with ThreadPoolExecutor(JOBS) as pool:
        results = list(pool.map(synthesise, BUILDS))
    tables = report.tables(results, latency.simulate())
    print(*tables.values(), sep="\n\n", end="\n\n")
    for result in results:
        path = result.paths[0]
        print(f"{result.build.name}: a deepest path runs from {path.start} to {path.end}")

    if found := [failure for result in results for failure in failures(result)]:
        print(
            *found,
            "synth failed: docs/develop/synthesis.md is unchanged",
            sep="\n",
            file=sys.stderr,
        )
        return 1
    _PAGE.write_text(report.with_tables(_PAGE.read_text(), tables))
    print("synth: ok, and docs/develop/synthesis.md is up to date")
    return 0


if __name__ == "__main__":
    sys.exit(exit_status_of(_main))
