# SPDX-License-Identifier: MIT
"""Generate the register block, the driver's header and the manual's table from sha3pl.rdl."""

import argparse
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from peakrdl_regblock.cpuif.passthrough import PassthroughCpuif
from peakrdl_regblock.exporter import RegblockExporter
from peakrdl_regblock.udps import ALL_UDPS
from systemrdl.compiler import RDLCompiler
from systemrdl.node import AddrmapNode, FieldNode, RegfileNode, RegNode

SOURCE = Path(__file__).resolve().with_name("sha3pl.rdl")
REPOSITORY = SOURCE.parents[2]
NOTICE = "Generated from hw/regs/sha3pl.rdl by hw/regs/generate.py. Do not edit."
HEADER_VALUE_COLUMN = 40
# PeakRDL's style sets these off; the waivers end with its files.
VERILATOR_WAIVERS = ("GENUNNAMED", "MULTIDRIVEN", "UNUSEDPARAM", "UNUSEDSIGNAL", "WIDTHEXPAND")


@dataclass(frozen=True)
class Register:
    """A register, or with a stride one register of every ring."""

    name: str
    offset: int
    stride: int | None
    node: RegNode


def registers(top: AddrmapNode) -> Iterator[Register]:
    """Yield the registers in address order."""
    for child in top.children():
        if isinstance(child, RegNode):
            yield Register(child.inst_name, child.address_offset, None, child)
        elif isinstance(child, RegfileNode):
            for member in child.registers():
                name = f"{child.inst_name}_{member.inst_name}"
                offset = child.raw_address_offset + member.address_offset
                yield Register(name, offset, child.array_stride, member)


def description(node: RegNode | FieldNode) -> str:
    """Return the node's description on one line."""
    return " ".join(str(node.get_property("desc")).split())


def reset_value(field: FieldNode) -> int | None:
    """Return the field's value after reset, or None if the hardware drives it."""
    value = field.get_property("reset")
    return value if isinstance(value, int) else None


def define(name: str, value: str) -> str:
    """Return a #define whose value is aligned with tabs, as the kernel's are."""
    start = f"#define SHA3PL_{name}"
    return start + "\t" * max(1, (HEADER_VALUE_COLUMN - len(start) + 7) // 8) + value


def c_header(top: AddrmapNode) -> str:
    """Return the kernel header."""
    lines = [
        "/* SPDX-License-Identifier: GPL-2.0-only OR MIT */",
        f"/* {NOTICE} */",
        "",
        "#ifndef SHA3PL_REGS_H",
        "#define SHA3PL_REGS_H",
        "",
        "#include <linux/bits.h>",
    ]
    for register in registers(top):
        name, offset = register.name, f"{register.offset:#04x}"
        lines.append("")
        if register.stride is None:
            lines.append(define(f"REG_{name}", offset))
        else:
            lines.append(define(f"REG_{name}(n)", f"({offset} + {register.stride:#x} * (n))"))
        for field in register.node.fields():
            mask = (
                f"BIT({field.low})" if field.width == 1 else f"GENMASK({field.high}, {field.low})"
            )
            lines.append(define(f"{name}_{field.inst_name}", mask))
            if name == "ID":
                lines.append(define("ID_VALUE", f"{reset_value(field):#010x}"))
    return "\n".join([*lines, "", "#endif /* SHA3PL_REGS_H */", ""])


def access(field: FieldNode) -> str:
    """Say what software can do with the field."""
    if field.get_property("singlepulse"):
        return "write 1"
    if field.get_property("rclr"):
        return "read clears"
    return "read, write" if field.is_sw_writable else "read"


def manual_page(top: AddrmapNode) -> str:
    """Return the register map in Markdown."""
    summary = ["| Offset | Register |", "|---|---|"]
    details = []
    for register in registers(top):
        offset = f"0x{register.offset:02X}"
        if register.stride is not None:
            offset += f" + 0x{register.stride:02X} * n"
        summary.append(f"| `{offset}` | [{register.name}](#{register.name.lower()}) |")
        details += ["", f"## {register.name}", "", f"At `{offset}`. {description(register.node)}"]
        details += ["", "| Bits | Field | Access | Reset | Meaning |", "|---|---|---|---|---|"]
        for field in register.node.fields():
            bits = str(field.low) if field.width == 1 else f"{field.high}:{field.low}"
            value = reset_value(field)
            reset = "" if value is None else f"0x{value:X}"
            cells = (bits, field.inst_name, access(field), reset, description(field))
            details.append(f"| {' | '.join(cells)} |")
    introduction = [
        "<!-- SPDX-License-Identifier: MIT -->",
        f"<!-- {NOTICE} -->",
        "",
        "# Registers",
        "",
        "The registers are 32 bits wide, in a 4 KiB window. Other offsets and bits read as zero",
        "and ignore writes. Ring `n` is 0 for short jobs and 1 for bulk jobs. The",
        "[programmer's guide](programmers-guide.md) says how to use them.",
        "",
    ]
    return "\n".join([*introduction, *summary, *details, ""])


def register_block(top: AddrmapNode) -> dict[str, str]:
    """Return PeakRDL's SystemVerilog by file name."""
    opening = ["// SPDX-License-Identifier: MIT", f"// {NOTICE}", "// verilator lint_save"]
    opening += [f"// verilator lint_off {warning}" for warning in VERILATOR_WAIVERS]
    with tempfile.TemporaryDirectory() as folder:
        RegblockExporter().export(top, folder, cpuif_cls=PassthroughCpuif)
        return {
            path.name: "\n".join(
                [*opening, path.read_text().strip(), "// verilator lint_restore\n"]
            )
            for path in Path(folder).iterdir()
        }


def main() -> None:
    """Write every generated file."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--root", type=Path, default=REPOSITORY, help="write here instead of in the repository"
    )
    root = parser.parse_args().root

    compiler = RDLCompiler()
    for user_property in ALL_UDPS:
        compiler.register_udp(user_property)
    compiler.compile_file(str(SOURCE))
    top = compiler.elaborate().top
    files = {f"hw/rtl/generated/{name}": text for name, text in register_block(top).items()}
    files["driver/generated/sha3pl_regs.h"] = c_header(top)
    files["docs/reference/registers.md"] = manual_page(top)
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)


if __name__ == "__main__":
    main()
