# SPDX-License-Identifier: MIT
"""The engine's generated SystemVerilog: the decoder's package, and the two ROMs."""

from dataclasses import dataclass
from enum import Enum
from itertools import accumulate

from hw.microcode import catalogue, encoding, isa, scoreboard
from hw.microcode.encoding import body_fields, instructions_of
from hw.microcode.isa import Instruction, Table, Unit
from hw.regs.common import camel_case

_CLEAR = "forgets the last word, which shows where a job stopped"
_TABLE_ROW = 8  # Constants in a word of their ROM: one for each lane of the widest build.


@dataclass(frozen=True)
class Image:
    """Programs laid end to end, and the tables that they use."""

    programs: dict[tuple[str, str], list[Instruction]]

    @property
    def entries(self) -> dict[tuple[str, str], int]:
        starts = accumulate(map(len, self.programs.values()), initial=0)
        return dict(zip(self.programs, starts, strict=False))

    @property
    def tables(self) -> dict[Table, int]:
        """The block at which each starts."""
        operands = (v for steps in self.programs.values() for s in steps for v in vars(s).values())
        used = dict.fromkeys(value for value in operands if isinstance(value, Table))
        starts = accumulate((len(table.values) // isa.TABLE_BLOCK for table in used), initial=0)
        return dict(zip(used, starts, strict=False))

    @property
    def length(self) -> int:
        return sum(map(len, self.programs.values()))

    @property
    def standard(self) -> "Image":
        """The part that every build of the engine has, with which this image begins."""
        return Image({k: v for k, v in self.programs.items() if not catalogue.is_optional(k[0])})

    def words(self, program: list[Instruction]) -> list[int]:
        tables, waits = self.tables, scoreboard.waits(program)
        return [encoding.encode(*step, tables) for step in zip(program, waits, strict=True)]


def files(image: Image) -> dict[str, list[str]]:
    """Each file's lines, by its name."""
    standard, nothing = image.standard, Image({})
    return {
        "sha3pl_pq_pkg.sv": _package(image),
        "sha3pl_pq_program_rom.sv": _program_rom("", standard, nothing),
        "sha3pl_pq_table_rom.sv": _table_rom("", standard, nothing),
        "sha3pl_pq_optional_program_rom.sv": _program_rom("optional_", image, standard),
        "sha3pl_pq_optional_table_rom.sv": _table_rom("optional_", image, standard),
    }


def _enum(name: str, bits: int, members: list[str]) -> list[str]:
    body = ",\n".join(f"    {member}" for member in members)
    return [f"  typedef enum logic [{bits - 1}:0] {{", body, f"  }} {name};", ""]


def _named_enum(kind: type[Enum]) -> list[str]:
    members = [kind.__name__ + camel_case(member.name) for member in kind]
    return _enum(f"{kind.__name__.lower()}_e", encoding.enum_bits(kind), members)


def _struct(name: str, members: list[str]) -> list[str]:
    return ["  typedef struct packed {", *(f"    {m};" for m in members), f"  }} {name};", ""]


def _body(unit: Unit) -> list[str]:
    name = unit.name.lower()
    opcodes = [f"Do{kind.__name__}" for kind in instructions_of(unit)]
    members = [f"{field.verilog_type} {operand}" for operand, field in body_fields(unit).items()]
    return _enum(f"{name}_op_e", isa.OPCODE_BITS, opcodes) + _struct(f"{name}_t", members[::-1])


def _lookup(heading: str, subject: str, cases: dict[str, str]) -> list[str]:
    rows = [f"      {label}: return {value};" for label, value in cases.items()]
    return [
        f"  function automatic {heading};",
        f"    case ({subject})",
        *rows,
        "      default: return '0;",
        "    endcase",
        "  endfunction",
        "",
    ]


def _schemes(name: str, image: Image, *, optional: bool) -> str:
    chosen = (scheme for scheme, _ in image.programs if catalogue.is_optional(scheme) == optional)
    bits = dict.fromkeys(f"32'd1 << Scheme{camel_case(scheme)}" for scheme in chosen)
    return f"  localparam logic [31:0] {name} =\n      " + "\n      | ".join(bits) + ";"


def _entry_points(name: str, image: Image, *, optional: bool) -> list[str]:
    entries = {
        f"{{Scheme{camel_case(scheme)}, Operation{camel_case(operation)}}}": (
            f"'{{1'b1, 1'b{catalogue.is_signature(scheme):d}, {start}}}"
        )
        for (scheme, operation), start in image.entries.items()
        if catalogue.is_optional(scheme) == optional
    }
    heading = f"entry_point_t {name}(logic [7:0] scheme, logic [7:0] operation)"
    return _lookup(heading, "{scheme, operation}", entries)


def _package(image: Image) -> list[str]:
    numbers = {
        "Coefficients": isa.COEFFICIENTS,
        "CoefficientBits": isa.COEFFICIENT_BITS,
        "FieldBits": max(isa.SMALL_RING_WIDTHS),
        "BoundBits": isa.BOUND_BITS,
        "ReciprocalShift": isa.RECIPROCAL_SHIFT,
        "Slots": isa.SLOTS,
        "MemoryBytes": isa.MEMORY_BYTES,
        "CellBytes": isa.CELL_BYTES,
        "TailBytes": isa.TAIL_BYTES,
        "TableBlock": isa.TABLE_BLOCK,
        "QueuedUnits": len(isa.QUEUED_UNITS),
        "CountBits": isa.COUNT_BITS,
        "ProgramWords": image.length,
        "FirstOptionalWord": image.standard.length,
        "FirstOptionalTableWord": sum(len(table_rows(table)) for table in image.standard.tables),
    }
    masks = {
        "SamplerWidths": isa.SAMPLER_WIDTHS,
        "PackerWidths": isa.PACKER_WIDTHS,
        "RounderWidths": isa.ROUNDER_WIDTHS,
        "OptionalSamplerWidths": isa.OPTIONAL_SAMPLER_WIDTHS,
        "TrimmerWidths": isa.TRIMMER_WIDTHS,
    }
    cell, distance = f"logic [{encoding.CELL_BITS - 1}:0]", f"[{isa.DISTANCE_BITS - 1}:0]"
    slot = ["logic present", "logic sampled", f"logic [{encoding.SLOT_BITS - 1}:0] number"]
    functions = {f"Function{camel_case(f.name)}": f.value for f in isa.Function}
    return [
        "// The post-quantum engine's instructions: docs/reference/microcode.md explains them.",
        "",
        "package sha3pl_pq_pkg;",
        "",
        "  import sha3pl_desc_pkg::*;",
        "",
        *(f"  localparam int {name} = {value};" for name, value in numbers.items()),
        "  // Bit n is set if the unit handles fields of n bits.",
        *(
            f"  localparam logic [31:0] {name} = 'b{sum(1 << w for w in widths):b};"
            for name, widths in masks.items()
        ),
        "  // Bit n is set if there are programs for scheme n.",
        _schemes("Schemes", image, optional=False),
        _schemes("OptionalSchemes", image, optional=True),
        "",
        "  typedef logic [CoefficientBits-1:0] coefficient_t;",
        "  typedef logic [FieldBits-1:0] field_t;",
        "  typedef logic [$clog2(ProgramWords)-1:0] pc_t;",
        "  typedef logic [BoundBits-1:0] bound_t;",
        f"  typedef logic [{encoding.TABLE_BITS - 1}:0] table_t;",
        f"  typedef logic [{encoding.BODY_BITS - 1}:0] body_t;",
        "",
        *_struct("cells_t", [f"{cell} count", f"{cell} start"]),
        *_struct("slot_t", slot),
        *_struct(
            "suffix_t", ["logic [1:0] count", f"logic [{8 * encoding.SUFFIX_BYTES - 1}:0] data"]
        ),
        *(
            line
            for kind in (Unit, isa.Function, isa.Register, isa.Flag, isa.Steps)
            for line in _named_enum(kind)
        ),
        *(line for unit in Unit for line in _body(unit)),
        *_struct(
            "instruction_t",
            ["unit_e unit", f"logic [QueuedUnits-1:0]{distance} distances", "body_t body"],
        ),
        *_struct("entry_point_t", ["logic exists", "logic signature", "pc_t pc"]),
        "  // The rate in lanes of 8 bytes, above the padding's first byte.",
        *_lookup(
            "logic [12:0] rate_and_pad(function_e hash)",
            "hash",
            {name: f"{{5'd{rate // 8}, 8'h{pad:02x}}}" for name, (rate, pad) in functions.items()},
        ),
        *_entry_points("entry_point", image, optional=False),
        *_entry_points("optional_entry_point", image, optional=True),
        "endpackage",
    ]


def _initialised(declaration: str, rows: list[tuple[str, str]]) -> list[str]:
    """An array with its contents. Each row is a literal and a comment."""
    commas = [","] * (len(rows) - 1) + [" "]
    lines = [
        f"      {literal}{comma}  // {comment}" if comment else f"      {literal}{comma}".rstrip()
        for (literal, comment), comma in zip(rows, commas, strict=True)
    ]
    return [f'  (* rom_style = "block" *) {declaration} = \'{{', *lines, "  };"]


def _index(length: int, first: int, address_bits: int) -> str:
    """Into a ROM of so many words, whose first has this address."""
    bits = (length - 1).bit_length()
    if first:
        return f"{bits}'(address_i - {address_bits}'d{first})"
    return "address_i" if bits == address_bits else f"address_i[{bits - 1}:0]"


def _read_port(index: str) -> list[str]:
    return [
        "  always_ff @(posedge clk_i) begin",
        "    if (clear_i) word_o <= '0;",
        f"    else if (read_i) word_o <= words[{index}];",
        "  end",
    ]


def _program_rom(kind: str, image: Image, before: Image) -> list[str]:
    """What `image` has beyond `before`. `_table_rom` is alike."""
    bits, rows = encoding.WORD_BITS, []
    for name, program in list(image.programs.items())[len(before.programs) :]:
        for n, (instruction, word) in enumerate(zip(program, image.words(program), strict=True)):
            heading = "" if n else f"{' '.join(name)}: "
            rows.append(
                (f"{bits}'h{word:0{(bits + 3) // 4}x}", heading + encoding.listing(instruction))
            )
    index = _index(len(rows), before.length, (image.length - 1).bit_length())
    return [
        "// The programs. A word is there one cycle after it is read.",
        "",
        f"module sha3pl_pq_{kind}program_rom",
        "  import sha3pl_pq_pkg::*;",
        "(",
        "    input  logic         clk_i,",
        f"    input  logic         clear_i,  // {_CLEAR}",
        "    input  logic         read_i,",
        "    input  pc_t          address_i,",
        "    output instruction_t word_o",
        ");",
        "",
        *_initialised(f"logic [{bits - 1}:0] words[{len(rows)}]", rows),
        "",
        *_read_port(index),
        "",
        "endmodule",
    ]


def table_rows(table: Table) -> list[int]:
    """Its words in the ROM."""
    rows = (table.values[n : n + _TABLE_ROW] for n in range(0, len(table.values), _TABLE_ROW))
    return [sum(value << isa.COEFFICIENT_BITS * n for n, value in enumerate(row)) for row in rows]


def _table_rom(kind: str, image: Image, before: Image) -> list[str]:
    bits = _TABLE_ROW * isa.COEFFICIENT_BITS
    rows = [
        (f"{bits}'h{word:0{bits // 4}x}", "" if n else table.name)
        for table in list(image.tables)[len(before.tables) :]
        for n, word in enumerate(table_rows(table))
    ]
    address_bits = encoding.TABLE_BITS + (isa.TABLE_BLOCK // _TABLE_ROW - 1).bit_length()
    first = sum(len(table_rows(table)) for table in before.tables)
    return [
        f"// The lanes' constants, {_TABLE_ROW} in a word. It is there one cycle after it is read.",
        "",
        f"module sha3pl_pq_{kind}table_rom (",
        "    input  logic clk_i,",
        f"    input  logic clear_i,  // {_CLEAR}",
        "    input  logic read_i,",
        f"    input  logic [{address_bits - 1}:0] address_i,",
        f"    output logic [{bits - 1}:0] word_o",
        ");",
        "",
        *_initialised(f"logic [{bits - 1}:0] words[{len(rows)}]", rows),
        "",
        *_read_port(_index(len(rows), first, address_bits)),
        "",
        "endmodule",
    ]
