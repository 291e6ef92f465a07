# SPDX-License-Identifier: MIT
"""Tables for a terminal and for the manual."""

from collections.abc import Callable, Mapping, Sequence

from sha3pl_bench.rows import AbsentError

Row = Sequence[str]


def figure(value: float) -> str:
    """Three significant digits, or all the whole ones."""
    decimals = 0 if abs(value) >= 100 or value == 0 else 1 if abs(value) >= 10 else 2
    return f"{value:,.{decimals}f}"


def size(count: int) -> str:
    for unit, shift in (("MiB", 20), ("KiB", 10)):
        if count and count % (1 << shift) == 0:
            return f"{count >> shift} {unit}"
    return f"{count:,} B"


def cell(compute: Callable[..., float], *arguments: object) -> str:
    """Empty if the results do not have what the figure needs."""
    try:
        return figure(compute(*arguments))
    except AbsentError:
        return ""


def aligned(rows: Sequence[Row], text_columns: int) -> str:
    """Pads the cells into columns. The first `text_columns` go left, and the numbers right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join(
            cell.ljust(width) if index < text_columns else cell.rjust(width)
            for index, (cell, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in rows
    )


def markdown(heading: Row, rows: Sequence[Row], text_columns: int = 1) -> str:
    """Empty if there are no rows."""
    if not rows:
        return ""
    rule = ["---"] * text_columns + ["---:"] * (len(heading) - text_columns)
    return "\n".join(f"| {' | '.join(row)} |" for row in [heading, rule, *rows])


def sections(bodies: Mapping[str, str]) -> str:
    """Each under its title, but for the empty ones."""
    return "\n\n".join(f"## {title}\n\n{body}" for title, body in bodies.items() if body)
