# SPDX-License-Identifier: MIT
"""Adds the toy unit to a copy of the RTL, by the steps of docs/develop/execution-units.md."""

from pathlib import Path

from hw.regs import descriptor
from tools import rtl

_UNIT = Path(__file__).with_name("sha3pl_toy_unit.sv")
_INSTANCE = """
  sha3pl_toy_unit #(.DataWidth(DataWidth)) u_toy (
      .opcodes_o      (opcodes[Toy]),
      .accepted_o     (accepted[Toy]),
      .operands_o     (operands[Toy]),
      .job_valid_i    (job_valid[Toy]),
      .job_ready_o    (job_ready[Toy]),
      .job_i          (job),
      .in_valid_i     (in_valid[Toy]),
      .in_ready_o     (in_ready[Toy]),
      .out_valid_o    (out_valid[Toy]),
      .out_ready_i    (out_ready[Toy]),
      .out_data_o     (out_data[Toy]),
      .verdict_valid_o(verdict_valid[Toy]),
      .verdict_o      (verdict[Toy]),
      .idle_o         (idle[Toy]),
      .*
  );
"""
# The opcode is the highest there can be, to leave the next ones for real units.
_FORMAT_EDITS = {
    "enum opcode_e {": 'enum opcode_e {\n    ADD = 31 { desc = "Add to each byte."; };',
    "reserved1 @ 0x0C;": "addend @ 0x0C;\n        addend->for_unit = true;",
    "reserved1->": "addend->",
}
_EXECUTE_EDITS = {
    "Units = PostQuantum != 0 ? 2 : 1;": "Units = PostQuantum != 0 ? 3 : 2, Toy = Units - 1;",
    "endmodule": _INSTANCE + "endmodule",
}


def _edited(original: Path, edits: dict[str, str], folder: Path) -> Path:
    text = original.read_text()
    for old, new in edits.items():
        assert text.count(old) == 1, f"{original.name} must hold {old!r} once"
        text = text.replace(old, new)
    (folder / original.name).write_text(text)
    return folder / original.name


def sources_with_toy_unit(folder: Path) -> list[Path]:
    """Return the files of sha3pl_axi in order. Those that differ are written to the folder."""
    sources = {path.stem: path for path in rtl.sources("sha3pl_axi")}
    formats = descriptor.read(_edited(descriptor.SOURCE, _FORMAT_EDITS, folder))
    sources[descriptor.PACKAGE] = folder / f"{descriptor.PACKAGE}.sv"
    sources[descriptor.PACKAGE].write_text(descriptor.package(formats))
    sources["sha3pl_execute"] = _edited(sources["sha3pl_execute"], _EXECUTE_EDITS, folder)
    return [*sources.values(), _UNIT]
