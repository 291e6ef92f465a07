# SPDX-License-Identifier: MIT
"""What the generators share: reading SystemRDL, file styles, and the command line."""

import argparse
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from peakrdl_regblock.udps import ALL_UDPS
from systemrdl.compiler import RDLCompiler
from systemrdl.node import AddrmapNode, FieldNode, Node

from tools.paths import REPO

FOLDER = Path(__file__).resolve().parent
_HEADER_VALUE_COLUMN = 40


@dataclass(frozen=True)
class Bits:
    """A range of bits in a register, or in a member of a structure."""

    low: int
    width: int

    @classmethod
    def of(cls, field: FieldNode) -> Self:
        return cls(field.low, field.width)

    @property
    def high(self) -> int:
        return self.low + self.width - 1

    @property
    def c_mask(self) -> str:
        return f"BIT({self.low})" if self.width == 1 else f"GENMASK({self.high}, {self.low})"

    def __str__(self) -> str:
        return str(self.low) if self.width == 1 else f"{self.high}:{self.low}"


def elaborate(source: Path) -> AddrmapNode:
    compiler = RDLCompiler()
    for user_property in ALL_UDPS:
        compiler.register_udp(user_property)
    compiler.compile_file(str(source))
    return compiler.elaborate().top


def one_line(text: object) -> str:
    return " ".join(str(text).split())


def camel_case(name: str) -> str:
    """Return a name such as READ_ERROR as SystemVerilog's constants are written here."""
    return name.title().replace("_", "")


def description(node: Node) -> str:
    return one_line(node.get_property("desc"))


def notice_of(source: Path) -> str:
    return f"Generated from hw/regs/{source.name} by hw/regs/generate.py. Do not edit."


def define(name: str, value: object) -> str:
    """Return a #define whose value is aligned with tabs, as the kernel's are."""
    start = f"#define SHA3PL_{name}"
    return start + "\t" * max(1, (_HEADER_VALUE_COLUMN - len(start) + 7) // 8) + str(value)


def c_file(notice: str, guard: str, lines: list[str]) -> str:
    opening = ["/* SPDX-License-Identifier: GPL-2.0-only OR MIT */", f"/* {notice} */"]
    opening += ["", f"#ifndef {guard}", f"#define {guard}", ""]
    return "\n".join([*opening, *lines, "", f"#endif /* {guard} */", ""])


def verilog_file(notice: str, waivers: tuple[str, ...], lines: list[str]) -> str:
    """The waivers are Verilator's warnings to turn off, in this file only."""
    opening = ["// SPDX-License-Identifier: MIT", f"// {notice}", "// verilator lint_save"]
    opening += [f"// verilator lint_off {warning}" for warning in waivers]
    return "\n".join([*opening, *lines, "// verilator lint_restore", ""])


def markdown_file(notice: str, lines: list[str]) -> str:
    opening = ["<!-- SPDX-License-Identifier: MIT -->", f"<!-- {notice} -->", ""]
    return "\n".join([*opening, *lines, ""])


def table(titles: tuple[str, ...], rows: list[tuple[object, ...]]) -> list[str]:
    """Return a Markdown table, after an empty line."""
    heading, *body = (f"| {' | '.join(map(str, cells))} |" for cells in (titles, *rows))
    return ["", heading, "|" + "---|" * len(titles), *body]


def write_generated(purpose: str | None, files: Callable[[], dict[str, str]]) -> None:
    """A generator's main function. `files` gives each file's text, by its path in the project."""
    parser = argparse.ArgumentParser(description=purpose)
    parser.add_argument(
        "--root", type=Path, default=REPO, help="write here instead of in the repository"
    )
    root = parser.parse_args().root
    for name, text in files().items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
