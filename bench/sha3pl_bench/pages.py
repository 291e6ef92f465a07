# SPDX-License-Identifier: MIT
"""What `make bench` writes into the manual and the README: the figures that a user decides by."""

import json
from contextlib import suppress
from pathlib import Path

from sha3pl_bench import (
    comparisons,
    engine,
    headlines,
    kernels,
    plot,
    published,
    table,
    tls,
    zedboard,
)
from sha3pl_bench.rows import AbsentError, Clock, Results, Rows
from tools.messages import ToolError

START = "<!-- make bench: start -->"
END = "<!-- make bench: end -->"
_FOLDER = "docs/reference"
_PLOT = "throughput.svg"
_PLOT_TITLE = "Simulated SHA3-256 throughput against message size"
# One size of each family. The others gain about as much.
_ALGORITHMS = (
    "ML-KEM-768",
    "Kyber768",
    "FrodoKEM-640-SHAKE",
    "ML-DSA-65",
    "Falcon-512",
    "SPHINCS+-SHAKE-128f-simple",
)


def rewrite(results: Results, repo: Path) -> list[Path]:
    """Gives the files that it wrote. The README is one only if it has the markers."""
    folder, readme = repo / _FOLDER, repo / "README.md"
    blocks = {folder / "performance.md": performance(results)}
    if readme.exists() and START in readme.read_text(encoding="utf-8"):
        blocks[readme] = headline(results)
    texts = {folder / _PLOT: plot.svg(Rows(results)), folder / "performance.json": as_json(results)}
    for page, block in blocks.items():
        try:
            texts[page] = with_block(page.read_text(encoding="utf-8"), block)
        except ValueError as error:
            raise ToolError(f"{page}: {error}") from error
    for path, text in texts.items():
        path.write_text(text, encoding="utf-8")
    return list(texts)


def with_block(page: str, block: str) -> str:
    """The page, with a new block between its two markers."""
    before, start, rest = page.partition(START)
    _, end, after = rest.partition(END)
    if not (start and end):
        raise ValueError(f"the page needs a line {START} and, after it, {END}")
    return f"{before}{start}\n\n{block}\n\n{end}{after}"


def as_json(results: Results) -> str:
    """A row to a line, so that grep and diff work on it."""
    return json.dumps(results).replace(', {"name": ', ',\n{"name": ') + "\n"


def headline(results: Results) -> str:
    """The README's block."""
    return f"{headlines.speed_ups(Rows(results))}\n\n![{_PLOT_TITLE}]({_FOLDER}/{_PLOT})"


def performance(results: Results) -> str:
    rows, on_zedboard = Rows(results), zedboard.rows_of(results)
    engine_tables = (
        engine.rate_table(rows),
        engine.cycles_table({"Ultra96": rows, "ZedBoard": on_zedboard}),
    )
    return table.sections(
        {
            "Headlines": headlines.speed_ups(rows, with_doubled_charges=True),
            "Message size": _message_size(rows),
            "The OpenSSL provider": comparisons.provider(rows),
            "Post-quantum algorithms": _post_quantum(rows),
            "Post-quantum OpenSSL and TLS": tls.tables(rows),
            "The post-quantum engine": "\n\n".join(filter(None, engine_tables)),
            "A slower bus or fabric": headlines.on_slower_hardware(results, rows),
            "Other kernels": kernels.summary(rows),
            "The ZedBoard": zedboard.speed_ups(on_zedboard),
            "The estimate against published figures": published.markdown(rows),
        }
    )


def _message_size(rows: Rows) -> str:
    clock = rows.clocks[0]
    lines = []
    for route, (title, *_) in plot.ROUTES.items():
        if points := rows.matching(f"sweep/*/{route}"):
            largest = max(points, key=lambda row: row.size)
            size = None
            with suppress(AbsentError):
                size = None if route == "software" else rows.crossover(route, clock)
            speed = table.figure(largest.mb_per_second(clock))
            lines.append([title, table.size(size) if size else "", speed])
    if not lines:
        return ""
    heading = [f"SHA3-256, {clock.value}", "Wins from", f"MB/s at {table.size(largest.size)}"]
    return f"![{_PLOT_TITLE}]({_PLOT})\n\n{table.markdown(heading, lines)}"


def _post_quantum(rows: Rows) -> str:
    clock: Clock = rows.clocks[0]
    lines = [
        [algorithm, *(table.cell(rows.speed_up, step, clock) for step in steps)]
        for algorithm in _ALGORITHMS
        if len(steps := rows.matching(f"pq/{algorithm}/*/plugin")) == 3
    ]
    heading = [f"Speed-up, {clock.value}", "Keygen", "Encaps or sign", "Decaps or verify"]
    return table.markdown(heading, lines)
