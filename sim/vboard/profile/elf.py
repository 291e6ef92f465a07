# SPDX-License-Identifier: MIT
"""The functions of an aarch64 ELF file, whether or not it has been stripped."""

import io
import struct
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from elftools.dwarf.callframe import FDE
from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection

_BRANCH_AND_LINK = 0b100101


class Code(NamedTuple):
    """A section of instructions."""

    number: int
    address: int
    offset: int
    size: int


class Span(NamedTuple):
    start: int
    end: int
    name: str  # Empty if no symbol says.
    is_assembly: bool = False  # A compiler would have left an unwind record.


class Spans:
    def __init__(self, spans: Iterable[Span]) -> None:
        self.all = sorted(spans)
        self._starts = [span.start for span in self.all]

    def at(self, address: int) -> Span | None:
        index = bisect_right(self._starts, address) - 1
        return self.all[index] if index >= 0 and address < self.all[index].end else None


def is_aarch64(data: bytes) -> bool:
    return data[:6] == b"\x7fELF\x02\x01" and data[18:20] == b"\xb7\0"


def call_target(address: int, word: int) -> int | None:
    if word >> 26 != _BRANCH_AND_LINK:
        return None
    return address + 4 * ((word & 0x1FF_FFFF) - (word & 0x200_0000))


class Elf:
    """Addresses are as linked. In a kernel module, they are offsets in .text."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        self._file = ELFFile(io.BytesIO(data))
        self._sections = list(self._file.iter_sections())

    @cached_property
    def code(self) -> list[Code]:
        is_module = self._file["e_type"] == "ET_REL"
        return [
            Code(number, section["sh_addr"], section["sh_offset"], section["sh_size"])
            for number, section in enumerate(self._sections)
            if section["sh_flags"] & SH_FLAGS.SHF_EXECINSTR
            and (not is_module or section.name == ".text")
        ]

    @property
    def is_stripped(self) -> bool:
        return all(section["sh_type"] != "SHT_SYMTAB" for section in self._sections)

    @cached_property
    def functions(self) -> Spans:
        named = {span.start: span for span in self._symbols()}
        if not self.is_stripped:
            return Spans(named.values())
        compiled = {span.start: span for span in self._unwind_records()} | named
        return Spans([*compiled.values(), *self._assembly(Spans(compiled.values()))])

    def words(self, start: int, end: int) -> Iterator[tuple[int, int]]:
        """Each instruction's address and encoding."""
        section = self._code_at(start)
        offset = start - section.address + section.offset
        count = (end - start) // 4
        encodings = struct.unpack_from(f"<{count}I", self.data, offset)
        return zip(range(start, end, 4), encodings, strict=False)

    def _code_at(self, address: int) -> Code:
        return next(code for code in self.code if 0 <= address - code.address < code.size)

    def _symbols(self) -> Iterator[Span]:
        """Assembly often gives no size, and then reaches to the next symbol."""
        code = {section.number: section for section in self.code}
        tables = (each for each in self._sections if isinstance(each, SymbolTableSection))
        found: dict[int, tuple[int, str, Code]] = {}
        for symbol in (symbol for table in tables for symbol in table.iter_symbols()):
            kind, binding = symbol["st_info"]["type"], symbol["st_info"]["bind"]
            is_function = kind == "STT_FUNC" or (kind == "STT_NOTYPE" and binding != "STB_LOCAL")
            start, size = symbol["st_value"], symbol["st_size"]
            is_longest = start not in found or size > found[start][0]
            if is_function and is_longest and symbol["st_shndx"] in code:
                found[start] = size, symbol.name, code[symbol["st_shndx"]]
        starts = sorted(found)
        for start, following in zip(starts, [*starts[1:], 1 << 64], strict=False):
            size, name, section = found[start]
            end = start + size if size else min(following, section.address + section.size)
            yield Span(start, end, name)

    def _unwind_records(self) -> Iterator[Span]:
        if not self._file.has_section(".eh_frame"):
            return
        for record in self._file.get_dwarf_info(relocate_dwarf_sections=False).EH_CFI_entries():
            if isinstance(record, FDE):
                start = record["initial_location"]
                yield Span(start, start + record["address_range"], "")

    def _assembly(self, compiled: Spans) -> Iterator[Span]:
        """Code with neither symbol nor record is cut into functions wherever a call lands."""
        for section in self.code:
            end = section.address + section.size
            targets = {
                call_target(address, word) or 0
                for address, word in self.words(section.address, end)
                if word >> 26 == _BRANCH_AND_LINK
            }
            starts = {at for at in targets if section.address <= at < end and not compiled.at(at)}
            bounds = sorted({*starts, *(span.start for span in compiled.all), end})
            for start in starts:
                yield Span(start, bounds[bisect_right(bounds, start)], "", is_assembly=True)


@lru_cache(maxsize=256)
def load(data: bytes) -> Elf:
    """Reading a large file's symbols takes seconds, and most files are the same at every boot."""
    return Elf(data)
