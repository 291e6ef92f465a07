# SPDX-License-Identifier: MIT
"""Runs the linters, or those that are named. Start it through tools/with-tools."""

import argparse
import sys
import time

from tools.lint import clang, hardware, kernel, scripts
from tools.lint.jobs import Linter, complaints
from tools.messages import exit_status_of
from tools.paths import BUILD
from tools.steps import locked

LINTERS: dict[str, Linter] = {
    "ruff": scripts.ruff,
    "mypy": scripts.mypy,
    "shellcheck": scripts.shellcheck,
    "clang-format": clang.clang_format,
    "verilator": hardware.verilator,
    "verible": hardware.verible,
    "checkpatch": kernel.checkpatch,
    "sparse": kernel.sparse,
    "clang-tidy": clang.clang_tidy,
}
FORMATTERS: dict[str, Linter] = {
    "ruff": scripts.fix_ruff,
    "clang-format": clang.fix_clang_format,
    "verible": hardware.fix_verible,
}


def _passes(name: str, linter: Linter, *, in_order: bool) -> bool:
    started = time.monotonic()
    with locked(BUILD / "lint" / f"{name}.lock", name):
        batches = [[job] for job in linter()] if in_order else [list(linter())]
        found = [text for batch in batches for text in complaints(batch)]
    verdict = "FAILED" if found else "ok"
    print(f"{''.join(found)}{name}: {verdict} ({time.monotonic() - started:.0f} s)", flush=True)
    return not found


def _lint() -> int:
    parser = argparse.ArgumentParser(prog="tools.lint", description=__doc__)
    parser.add_argument("--fix", action="store_true", help="rewrite files with the formatters")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(LINTERS))
    arguments = parser.parse_args()
    known = FORMATTERS if arguments.fix else LINTERS
    if unknown := [name for name in arguments.names if name not in known]:
        parser.error(f"unknown: {', '.join(unknown)}; choose from: {', '.join(known)}")

    names = arguments.names or known
    failed = [name for name in names if not _passes(name, known[name], in_order=arguments.fix)]
    if failed:
        print(f"lint failed: {', '.join(failed)}")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(exit_status_of(_lint))
