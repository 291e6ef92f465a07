# SPDX-License-Identifier: MIT
"""The descriptor's SystemVerilog package, C header and page of the manual, from descriptor.rdl."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from systemrdl.node import AddrmapNode, FieldNode, RegfileNode, RegNode

from hw.regs.common import (
    FOLDER,
    Bits,
    c_file,
    camel_case,
    define,
    description,
    elaborate,
    markdown_file,
    notice_of,
    one_line,
    table,
    verilog_file,
)

SOURCE = FOLDER / "descriptor.rdl"
PACKAGE = "sha3pl_desc_pkg"
_REGISTER_BITS = 32  # OPCODES and SCHEMES have a bit for each.


@dataclass(frozen=True)
class Constant:
    """A row of an enumeration, such as an opcode or an error code."""

    name: str
    value: int
    meaning: str


@dataclass(frozen=True)
class Formats:
    opcodes: list[Constant]
    schemes: list[Constant]
    operations: list[Constant]
    verdicts: list[Constant]
    codes: list[Constant]
    descriptor: RegfileNode
    completion: RegfileNode
    alignment: int
    context_bytes: int


@dataclass(frozen=True)
class _Span:
    """Bits of a structure, counted from its first byte. Reserved ones have no name."""

    bits: Bits
    name: str | None = None
    for_unit: bool = False


def read(source: Path = SOURCE) -> Formats:
    top = elaborate(source)
    opcodes = _constants(top, "descriptor.opcode.value")
    schemes = _constants(top, "descriptor.scheme.value")
    operations = _constants(top, "descriptor.operation.value")
    verdicts = _constants(top, "verdict.value")
    codes = _constants(top, "completion.result.ERROR")
    for what, constants in (("opcode", opcodes), ("scheme", schemes)):
        for row in constants:
            if not 0 < row.value < _REGISTER_BITS:
                raise ValueError(f"{what} {row.name} is {row.value}, and must be from 1 to 31")
    descriptor, completion = (n for n in top.children() if isinstance(n, RegfileNode))
    sizes = (top.get_property(name) for name in ("buffer_alignment", "context_bytes"))
    return Formats(opcodes, schemes, operations, verdicts, codes, descriptor, completion, *sizes)


def _constants(top: AddrmapNode, path: str) -> list[Constant]:
    field = top.find_by_path(path)
    assert isinstance(field, FieldNode)
    members = field.get_property("encode") or ()
    return [Constant(member.name, member.value, one_line(member.rdl_desc)) for member in members]


def _named_fields(member: RegNode) -> list[FieldNode]:
    """Return the parts of a member such as `flags`, and nothing for one that is a plain number."""
    return [field for field in member.fields() if field.inst_name != "value"]


def _spans(structure: RegfileNode) -> Iterator[_Span]:
    """Yield every bit of a structure once, from the lowest up."""
    end = 0
    for member in structure.registers():
        if member.inst_name.startswith("reserved"):
            continue
        for field in member.fields():
            low = 8 * member.address_offset + field.low
            if low > end:
                yield _Span(Bits(end, low - end))
            owner = field if _named_fields(member) else member
            for_unit = bool(owner.get_property("for_unit"))
            yield _Span(Bits(low, field.width), owner.inst_name.lower(), for_unit)
            end = low + field.width
    if end < 8 * structure.size:
        yield _Span(Bits(end, 8 * structure.size - end))


def _verilog_constants(prefix: str, constants: list[Constant]) -> list[str]:
    return [
        f"  localparam logic [7:0] {prefix}{camel_case(c.name)} = 8'd{c.value};" for c in constants
    ]


def _verilog_struct(structure: RegfileNode) -> list[str]:
    members = [
        f"    logic {f'[{s.bits.width - 1}:0] ' if s.bits.width > 1 else ''}"
        f"{s.name or f'reserved_{s.bits.low}'};"
        for s in _spans(structure)
    ]
    return [
        f"  // {description(structure)}",
        "  // The last member here is the first in memory.",
        "  typedef struct packed {",
        *reversed(members),
        f"  }} {structure.inst_name}_t;",
    ]


def _verilog_mask(name: str, spans: list[_Span]) -> list[str]:
    terms = (f"(descriptor_t'({{{s.bits.width}{{1'b1}}}}) << {s.bits.low})" for s in spans)
    return [f"  localparam descriptor_t {name} =", "      " + "\n      | ".join(terms) + ";"]


def package(formats: Formats) -> str:
    spans = list(_spans(formats.descriptor))
    (length_bits,) = {span.bits.width for span in spans if span.name in ("in_len", "out_len")}
    lines = [
        "",
        f"package {PACKAGE};",
        "",
        f"  localparam int DescriptorBytes = {formats.descriptor.size};",
        f"  localparam int LengthBits = {length_bits};",
        "  // Of out_addr, load_addr and save_addr.",
        f"  localparam int BufferAlignment = {formats.alignment};",
        "  // The length of the buffers at load_addr and save_addr.",
        f"  localparam int ContextBytes = {formats.context_bytes};",
        "",
        "  typedef logic [LengthBits-1:0] length_t;",
        "",
        *_verilog_constants("Op", formats.opcodes),
        "",
        *_verilog_constants("Scheme", formats.schemes),
        *_verilog_constants("Operation", formats.operations),
        *_verilog_constants("VerdictByte", formats.verdicts),
        "",
        *_verilog_constants("Code", formats.codes),
        "",
        *_verilog_struct(formats.descriptor),
        "",
        "  // The bits that must be zero in every descriptor.",
        *_verilog_mask("ReservedBits", [span for span in spans if not span.name]),
        "  // The bits that only an execution unit reads.",
        *_verilog_mask("UnitBits", [span for span in spans if span.for_unit]),
        "",
        *_verilog_struct(formats.completion),
        "",
        "endpackage",
    ]
    return verilog_file(notice_of(SOURCE), ("UNUSEDPARAM",), lines)


def _c_struct(name: str, structure: RegfileNode) -> list[str]:
    """Return the masks of its members' parts, and then the structure."""
    tag, members = f"struct sha3pl_{name}", list(structure.registers())
    return [
        *(
            define(f"{name.upper()}_{field.inst_name}", Bits.of(field).c_mask)
            for member in members
            for field in _named_fields(member)
        ),
        "",
        f"/* {description(structure)} */",
        f"{tag} {{",
        *(f"\t{'u8' if m.size == 1 else f'__le{8 * m.size}'} {m.inst_name};" for m in members),
        "};",
        "",
        f"static_assert(sizeof({tag}) == {structure.size});",
    ]


def c_header(formats: Formats) -> str:
    lines = [
        *(f"#include <linux/{name}.h>" for name in ("bits", "build_bug", "types")),
        "",
        *(define(f"DESC_{opcode.name}", opcode.value) for opcode in formats.opcodes),
        "",
        *(define(f"DESC_SCHEME_{row.name}", row.value) for row in formats.schemes),
        "",
        *(define(f"DESC_OPERATION_{row.name}", row.value) for row in formats.operations),
        "",
        "/* The last byte of a KEM or SIGNATURE job's output. */",
        *(define(f"DESC_VERDICT_{row.name}", row.value) for row in formats.verdicts),
        "",
        "/* Of out_addr, load_addr and save_addr. */",
        define("DESC_ALIGN", formats.alignment),
        "",
        *_c_struct("desc", formats.descriptor),
        "",
        *(define(f"CODE_{code.name}", code.value) for code in formats.codes),
        "",
        *_c_struct("completion", formats.completion),
    ]
    return c_file(notice_of(SOURCE), "SHA3PL_DESC_H", lines)


def _meaning(member: RegNode) -> str:
    bits = sum(field.width for field in member.fields())
    limited = bits < 8 * member.size and not _named_fields(member)
    return description(member) + (f" Below 2<sup>{bits}</sup>." if limited else "")


def _structure_section(structure: RegfileNode) -> list[str]:
    members = list(structure.registers())
    lines = ["", f"## {structure.inst_name.title()}", ""]
    lines += [f"{description(structure)} It has {structure.size} bytes."]
    lines += table(
        ("Offset", "Size", "Field", "Meaning"),
        [(f"0x{m.address_offset:02X}", m.size, f"`{m.inst_name}`", _meaning(m)) for m in members],
    )
    for member in filter(_named_fields, members):
        lines += table(
            (f"Bits of `{member.inst_name}`", "Name", "Meaning"),
            [(Bits.of(f), f"`{f.inst_name}`", description(f)) for f in member.fields()],
        )
    return lines


def _constants_section(title: str, constants: list[Constant]) -> list[str]:
    rows: list[tuple[object, ...]] = [(c.value, f"`{c.name}`", c.meaning) for c in constants]
    return ["", f"## {title}", *table(("Value", "Name", "Meaning"), rows)]


def manual_page(formats: Formats) -> str:
    lines = [
        "# Descriptors and completions",
        "",
        "Every number is little-endian. Reserved fields, and bits that are not listed, must be",
        f"zero. An aligned address is a multiple of {formats.alignment}, and a state has"
        f" {formats.context_bytes} bytes. The",
        "[programmer's guide](programmers-guide.md#descriptors) gives each opcode's rules.",
        *_structure_section(formats.descriptor),
        *_constants_section("Opcodes", formats.opcodes),
        *_constants_section("Schemes", formats.schemes),
        *_constants_section("Operations", formats.operations),
        *_constants_section("Verdict bytes", formats.verdicts),
        *_structure_section(formats.completion),
        *_constants_section("Error codes", formats.codes),
    ]
    return markdown_file(notice_of(SOURCE), lines)
