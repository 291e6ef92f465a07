# SPDX-License-Identifier: MIT
"""Turns sha3pl-bench's JSON into the tables of docs/performance.md."""

from typing import Any

from sha3pl_bench import table

Results = dict[str, Any]

KEM_STEPS = ("keygen", "encaps", "decaps")
_START = "<!-- make bench: start -->"
_END = "<!-- make bench: end -->"


def _file_table(suite: Results) -> str:
    fastest_peer_ns = min(run["ns"] for run in suite["runs"] if not run["accelerated"])
    heading = [f"SHA3-256 of a {suite['bytes'] >> 20} MiB file", "ms", "MB/s", "Speed-up"]
    rows = [
        [
            f"`{run['name']}`" if run["accelerated"] else f"Software: {run['name']}",
            f"{run['ns'] / 1e6:,.1f}",
            f"{suite['bytes'] * 1e3 / run['ns']:,.0f}",
            f"{fastest_peer_ns / run['ns']:.1f}" if run["accelerated"] else "",
        ]
        for run in suite["runs"]
    ]
    return table.markdown(heading, rows)


def _kem_table(suite: Results) -> str:
    title = f"{suite['algorithm']}, mean of {suite['keys']} keys"
    rows = []
    for step in KEM_STEPS:
        plugin, stock = suite["plugin"][f"{step}_ns"], suite["stock"][f"{step}_ns"]
        rows.append([step, f"{plugin / 1e3:.1f}", f"{stock / 1e3:.1f}", f"{stock / plugin:.2f}"])
    return table.markdown([title, "With the plugin, µs", "Stock liboqs, µs", "Speed-up"], rows)


def tables(results: Results) -> str:
    return f"{_file_table(results['file'])}\n\n{_kem_table(results['kem'])}"


def with_tables(page: str, results: Results) -> str:
    """The page, with new tables between its two markers."""
    before, start, rest = page.partition(_START)
    _, end, after = rest.partition(_END)
    if not (start and end):
        raise ValueError(f"the page needs a line {_START} and, after it, {_END}")
    return f"{before}{start}\n\n{tables(results)}\n\n{end}{after}"
