# SPDX-License-Identifier: MIT
"""The register block, the driver's header and the manual's page, from sha3pl.rdl."""

import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from peakrdl_regblock.cpuif.passthrough import PassthroughCpuif
from peakrdl_regblock.exporter import RegblockExporter
from systemrdl.node import AddrmapNode, FieldNode, RegfileNode, RegNode

from hw.regs.common import (
    FOLDER,
    Bits,
    c_file,
    define,
    description,
    markdown_file,
    notice_of,
    table,
    verilog_file,
)
from hw.regs.descriptor import Formats

SOURCE = FOLDER / "sha3pl.rdl"
# PeakRDL's style of code sets off these warnings.
_WAIVERS = ("GENUNNAMED", "MULTIDRIVEN", "UNUSEDPARAM", "UNUSEDSIGNAL", "WIDTHEXPAND")


@dataclass(frozen=True)
class Field:
    name: str
    bits: Bits
    access: str
    reset: int | None  # None if the hardware drives it.
    meaning: str


@dataclass(frozen=True)
class Register:
    """A register, or with a stride one register of every ring."""

    name: str
    offset: int
    stride: int | None
    meaning: str
    fields: list[Field]


def _field(node: FieldNode) -> Field:
    if node.get_property("singlepulse"):
        access = "write 1"
    elif node.get_property("rclr"):
        access = "read clears"
    else:
        access = "read, write" if node.is_sw_writable else "read"
    value = node.get_property("reset")
    reset = value if isinstance(value, int) else None
    return Field(node.inst_name, Bits.of(node), access, reset, description(node))


def read(top: AddrmapNode, formats: Formats) -> Iterator[Register]:
    """Yield the registers in address order, as software sees them."""
    # These have a bit for each row of an enumeration.
    masks = {"OPCODES": formats.opcodes, "SCHEMES": formats.schemes}
    for child in top.children():
        if isinstance(child, RegNode):
            if rows := masks.get(child.inst_name):
                fields = [Field(r.name, Bits(r.value, 1), "read", None, r.meaning) for r in rows]
            else:
                fields = [*map(_field, child.fields())]
            yield Register(child.inst_name, child.address_offset, None, description(child), fields)
        elif isinstance(child, RegfileNode):
            for member in child.registers():
                yield Register(
                    f"{child.inst_name}_{member.inst_name}",
                    child.raw_address_offset + member.address_offset,
                    child.array_stride,
                    description(member),
                    [*map(_field, member.fields())],
                )


def c_header(registers: list[Register]) -> str:
    lines = ["#include <linux/bits.h>"]
    for register in registers:
        name, offset = register.name, f"{register.offset:#04x}"
        lines.append("")
        if register.stride is None:
            lines.append(define(f"REG_{name}", offset))
        else:
            lines.append(define(f"REG_{name}(n)", f"({offset} + {register.stride:#x} * (n))"))
        for field in register.fields:
            lines.append(define(f"{name}_{field.name}", field.bits.c_mask))
            if name == "ID":
                lines.append(define("ID_VALUE", f"{field.reset:#010x}"))
    return c_file(notice_of(SOURCE), "SHA3PL_REGS_H", lines)


def manual_page(registers: list[Register]) -> str:
    summary: list[tuple[object, ...]] = []
    details = []
    for register in registers:
        offset = f"0x{register.offset:02X}"
        if register.stride is not None:
            offset += f" + 0x{register.stride:02X} * n"
        summary.append((f"`{offset}`", f"[{register.name}](#{register.name.lower()})"))
        details += ["", f"## {register.name}", "", f"At `{offset}`. {register.meaning}"]
        details += table(
            ("Bits", "Field", "Access", "Reset", "Meaning"),
            [
                (f.bits, f.name, f.access, "" if f.reset is None else f"0x{f.reset:X}", f.meaning)
                for f in register.fields
            ],
        )
    introduction = [
        "# Registers",
        "",
        "The registers are 32 bits wide, in a 4 KiB window. Other offsets and bits read as zero",
        "and ignore writes. Ring `n` is 0 for short jobs and 1 for bulk jobs. The",
        "[programmer's guide](programmers-guide.md) says how to use them.",
    ]
    return markdown_file(
        notice_of(SOURCE), [*introduction, *table(("Offset", "Register"), summary), *details]
    )


def register_block(top: AddrmapNode) -> dict[str, str]:
    """Return PeakRDL's SystemVerilog by file name."""
    with tempfile.TemporaryDirectory() as folder:
        RegblockExporter().export(top, folder, cpuif_cls=PassthroughCpuif)
        return {
            path.name: verilog_file(notice_of(SOURCE), _WAIVERS, [path.read_text().strip()])
            for path in Path(folder).iterdir()
        }
