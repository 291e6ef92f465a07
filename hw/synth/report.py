# SPDX-License-Identifier: MIT
"""The tables of docs/develop/synthesis.md."""

import re
from collections.abc import Iterable, Sequence

from hw.synth.area import KECCAK, OTHER, UNITS, Area
from hw.synth.builds import MAX_LEVELS
from hw.synth.latency import Latency
from hw.synth.results import Result
from tools.messages import ToolError

# Crescenzo et al., table IV: each unit's percentage of the area.
_PAPER_SHARES = {
    "Control unit": 1.8,
    "Input register file and padding unit": 22.8 + 0.4,
    KECCAK: 72.1,
    "Output selection unit": 2.8,
    "Output masking unit": 0.1,
}
# Their table V.
_PAPER_AREA = Area(luts=7_795, flip_flops=4_936)
_PAPER_MHZ = 210
_PAPER_MICROSECONDS = {32: 0.21, 1184: 2.53}


def tables(results: Sequence[Result], latencies: Sequence[Latency]) -> dict[str, str]:
    paper = next(result for result in results if result.build.name == "paper")
    return {
        "totals": _totals(results),
        "units": _units(results),
        "table V": _beside_table_v(paper, latencies),
        "table IV": _beside_table_iv(paper),
    }


def with_tables(page: str, named_tables: dict[str, str], maker: str = "make synth") -> str:
    """The page, with each table between the markers that bear its name."""
    for name, table in named_tables.items():
        start, end = f"<!-- {maker}: {name} -->", f"<!-- {maker}: end -->"
        block = re.search(rf"{re.escape(start)}(?:(?!<!--).)*{end}", page, re.DOTALL)
        if block is None:
            raise ToolError(f"the page needs {start}, then {end}")
        page = page.replace(block[0], f"{start}\n\n{table}\n\n{end}")
    return page


def _totals(results: Sequence[Result]) -> str:
    columns = [_totals_column(result) for result in results]
    rows = ([title, *(column[title] for column in columns)] for title in columns[0])
    return _table(["", *_headings(results)], rows)


def _totals_column(result: Result) -> dict[str, str]:
    build, total = result.build, result.total
    return {
        "Family": f"`{build.family}`",
        "LUTs (limit)": _limited(total.luts, build.max_luts),
        "Of those, as RAM": f"{total.memory_luts:,}",
        "Flip-flops (limit)": _limited(total.flip_flops, build.max_flip_flops),
        "Block RAMs of 36 Kb": f"{total.block_rams:g}",
        "DSP blocks": str(total.dsps),
        "LUT levels outside the rounds (limit)": _limited(result.paths[0].levels, MAX_LEVELS),
        "LUT levels in one round": str(result.round_levels),
        "Outputs that are not registered": (
            str(len(result.unregistered)) if build.has_bus else "not checked"
        ),
    }


def _units(results: Sequence[Result]) -> str:
    def figures(area: Area | None) -> str:
        return f"{area.luts:,} / {area.flip_flops:,}" if area else ""

    rows = [[unit, *(figures(r.units.get(unit)) for r in results)] for unit in (*UNITS, OTHER)]
    return _table(["LUTs / flip-flops", *_headings(results)], (r for r in rows if any(r[1:])))


def _beside_table_v(result: Result, latencies: Sequence[Latency]) -> str:
    rows = [
        ["LUTs", f"{result.total.luts:,}", f"{_PAPER_AREA.luts:,}", ""],
        ["Flip-flops", f"{result.total.flip_flops:,}", f"{_PAPER_AREA.flip_flops:,}", ""],
    ]
    for latency in latencies:
        time = _PAPER_MICROSECONDS[latency.length]
        theirs = f"about {time * _PAPER_MHZ:.0f} ({time} µs at {_PAPER_MHZ} MHz)"
        title = f"Cycles for SHA3-256 of {latency.length:,} bytes"
        rows.append([title, str(latency.cycles), theirs, str(latency.bound)])
    return _table(["", "`paper` build", "Table V", "Equation 1"], rows)


def _beside_table_iv(result: Result) -> str:
    rows = (
        [
            unit,
            f"{result.units[unit].luts / result.total.luts:.1%}",
            f"{result.units[unit].flip_flops / result.total.flip_flops:.1%}",
            f"{share:.1f}%",
        ]
        for unit, share in _PAPER_SHARES.items()
    )
    return _table(["Share of", "`paper` build's LUTs", "Its flip-flops", "Table IV's area"], rows)


def _headings(results: Sequence[Result]) -> list[str]:
    return [f"`{result.build.name}`" for result in results]


def _limited(value: int, limit: int | None) -> str:
    return f"{value:,}" if limit is None else f"{value:,} ({limit:,})"


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    first, *rest = (f"| {' | '.join(row)} |" for row in (headings, *rows))
    return "\n".join([first, "|---" * len(headings) + "|", *rest])
