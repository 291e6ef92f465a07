# SPDX-License-Identifier: MIT
"""Tables for a terminal and for the manual."""

from collections.abc import Sequence

Row = Sequence[str]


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


def markdown(heading: Row, rows: Sequence[Row]) -> str:
    """The first column is text, and the others are numbers."""
    rule = ["---", *["---:"] * (len(heading) - 1)]
    return "\n".join(f"| {' | '.join(row)} |" for row in [heading, rule, *rows])
