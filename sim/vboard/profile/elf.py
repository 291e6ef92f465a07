# SPDX-License-Identifier: MIT
"""The functions of an aarch64 ELF file, whether or not it has been stripped."""

import struct
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

_SYMTAB, _DYNSYM = 2, 11
_EXECUTABLE = 4
_UNTYPED, _FUNCTION = 0, 2
_BRANCH_AND_LINK = 0b100101


class Section(NamedTuple):
    name_offset: int
    kind: int
    flags: int
    address: int
    offset: int
    size: int
    link: int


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
        (table,) = struct.unpack_from("<Q", data, 0x28)
        size, count, self._names_index = struct.unpack_from("<3H", data, 0x3A)
        self._sections = [
            Section(*struct.unpack_from("<2I4QI", data, table + size * index))
            for index in range(count)
        ]

    @cached_property
    def code(self) -> list[Section]:
        is_module = self.data[0x10] == 1
        return [
            section
            for section in self._sections
            if section.flags & _EXECUTABLE and (not is_module or self._name(section) == ".text")
        ]

    @property
    def is_stripped(self) -> bool:
        return all(section.kind != _SYMTAB for section in self._sections)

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

    def _code_at(self, address: int) -> Section:
        return next(code for code in self.code if 0 <= address - code.address < code.size)

    def _string(self, table_index: int, offset: int) -> str:
        start = self._sections[table_index].offset + offset
        return self.data[start : self.data.index(0, start)].decode(errors="replace")

    def _name(self, section: Section) -> str:
        return self._string(self._names_index, section.name_offset)

    def _symbols(self) -> Iterator[Span]:
        """Assembly often gives no size, and then reaches to the next symbol."""
        code = {self._sections.index(section): section for section in self.code}
        found: dict[int, tuple[int, str, Section]] = {}
        for table in (section for section in self._sections if section.kind in (_SYMTAB, _DYNSYM)):
            entries = self.data[table.offset : table.offset + table.size]
            for name_offset, info, _, index, start, size in struct.iter_unpack("<IBBHQQ", entries):
                is_global_label = info & 15 == _UNTYPED and info >> 4 != 0
                if index in code and (info & 15 == _FUNCTION or is_global_label):
                    name = self._string(table.link, name_offset)
                    if start not in found or size > found[start][0]:
                        found[start] = size, name, code[index]
        starts = sorted(found)
        for start, following in zip(starts, [*starts[1:], 1 << 64], strict=False):
            size, name, section = found[start]
            end = start + size if size else min(following, section.address + section.size)
            yield Span(start, end, name)

    def _unwind_records(self) -> Iterator[Span]:
        """As GNU tools write them for aarch64: 32 bits, relative to the field."""
        for section in self._sections:
            if self._name(section) != ".eh_frame":
                continue
            position = 0
            while position + 16 <= section.size:
                record = struct.unpack_from("<IIiI", self.data, section.offset + position)
                length, parent, relative_start, size = record
                if length != 0 and parent != 0:
                    start = section.address + position + 8 + relative_start
                    yield Span(start, start + size, "")
                position += 4 + length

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
