# SPDX-License-Identifier: MIT
"""A published figure beside ours, and the tables that they make."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from hw.regs.common import table

Figure = int | float


@dataclass(frozen=True)
class Row:
    paper: str
    what: str
    unit: str
    published: Figure | None  # None if the paper has no such figure.
    ours: Figure


def text(figure: Figure | None) -> str:
    if figure is None:
        return ""
    return f"{figure:,}" if isinstance(figure, int) else f"{figure:,.3f}".removesuffix("0")


def listed(rows: Sequence[Row]) -> list[str]:
    """A line for each row."""
    lines = [(row.what, row.unit, text(row.ours), text(row.published)) for row in rows]
    return table(("", "Unit", "Ours", "Published"), list(lines))


def _beside(row: Row) -> str:
    return text(row.ours) + ("" if row.published is None else f" ({text(row.published)})")


def grouped(headings: Sequence[str], lines: Mapping[str, Sequence[Row]]) -> list[str]:
    """A line for each group of rows, with each published figure in brackets after ours."""
    cells = [(title, *(_beside(row) for row in rows)) for title, rows in lines.items()]
    return table(("Ours (published)", *headings), list(cells))


@dataclass(frozen=True)
class Section:
    """The rows of one table of the page, and that table."""

    rows: list[Row]
    lines: list[str]

    @staticmethod
    def of(rows: Sequence[Row]) -> "Section":
        return Section(list(rows), listed(rows))

    @staticmethod
    def of_groups(headings: Sequence[str], lines: Mapping[str, Sequence[Row]]) -> "Section":
        return Section([row for rows in lines.values() for row in rows], grouped(headings, lines))
