# SPDX-License-Identifier: MIT
"""The manual's page on the instruction set."""

from hw.microcode import encoding, isa
from hw.microcode.encoding import Operand, body_fields, instructions_of, mnemonic, operands_of
from hw.microcode.isa import Unit
from hw.microcode.verilog import Image
from hw.regs.common import one_line, table

_KINDS = {
    isa.Bytes: "bytes",
    isa.Bytes | None: "bytes, or none",
    isa.Slot: "either kind of slot",
    isa.Slot | None: "either kind of slot, or none",
    isa.Sampled: "a sampled slot",
    isa.Work: "a work slot",
    isa.Work | None: "a work slot, or none",
}


def page(image: Image) -> list[str]:
    lines = [
        "# Microcode",
        "",
        "The instructions of the [post-quantum engine](../develop/engine.md). They are in its ROM,",
        "and no job can supply or change one. Arithmetic is modulo q, and R is",
        f"2<sup>{isa.COEFFICIENT_BITS}</sup>. Operands in bold are written. Only the `-all`",
        "builds have the instructions marked †, and `unpack`'s fields of 14 bits.",
        "",
        "## State",
        *table(
            ("Name", "Holds"),
            [
                ("Byte memory", f"{isa.MEMORY_BYTES:,} bytes, in cells of {isa.CELL_BYTES}"),
                *((f"{k.__name__} slots", _slots(k)) for k in (isa.Sampled, isa.Work)),
                *((f"Register `{register.name}`", register.value) for register in isa.Register),
                *((f"Flag `{flag.name}`", flag.value) for flag in isa.Flag),
            ],
        ),
    ]
    for unit in Unit:
        lines += ["", f"## {unit.name.title()}", *_instructions(unit)]
    return [*lines, "", "## Encoding", "", *_encoding(image)]


def _slots(kind: type[isa.Slot]) -> str:
    shape = f"{isa.COEFFICIENTS} coefficients of {isa.COEFFICIENT_BITS} bits"
    return f"{isa.SLOTS} of them. {kind.__doc__} It has {shape}"


def _operand(operand: Operand) -> str:
    name = f"**`{operand.name}`**" if operand.written else f"`{operand.name}`"
    kind = ", ".join(map(str, operand.allowed)) or _KINDS.get(operand.type)
    return f"{name} ({kind})" if kind else name


def _instructions(unit: Unit) -> list[str]:
    rows: list[tuple[object, ...]] = [
        (
            op,
            f"`{mnemonic(k)}`{' †' * k.optional}",
            ", ".join(map(_operand, operands_of(k))),
            one_line(k.__doc__),
        )
        for op, k in enumerate(instructions_of(unit))
    ]
    return table(("`op`", "Name", "Operands", "Meaning"), rows)


def _encoding(image: Image) -> list[str]:
    rows: list[tuple[object, ...]] = [
        (u.value, u.name.title(), ", ".join(f"`{n}` {f.bits}" for n, f in body_fields(u).items()))
        for u in Unit
    ]
    return [
        f"A word has {encoding.WORD_BITS} bits. The ROM has {image.standard.length:,} words, or",
        f"{image.length:,} in the `-all` builds. From the top, {encoding.UNIT_BITS} bits name the",
        f"unit. Then come {len(isa.QUEUED_UNITS)} [waits](../develop/engine.md#the-scoreboard)",
        f"of {isa.DISTANCE_BITS} bits, unit 0's",
        f"lowest, and a body of {encoding.BODY_BITS}.",
        *table(("Number", "Unit", "The body's fields and their bits, from the lowest"), rows),
    ]
