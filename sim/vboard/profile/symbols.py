# SPDX-License-Identifier: MIT
"""Finds the function that a block of code belongs to."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path, PurePosixPath

from vboard import cpio
from vboard.profile import keccak
from vboard.profile.elf import Elf, Span, is_aarch64, load
from vboard.profile.functions import KERNEL, UNKNOWN, Function, Kind, Place
from vboard.profile.recording import PAGE_BYTES, Block, page_key
from vboard.recipes.linux import Kernel

_OPENSSL = "libcrypto.so"
_POLLING_LOOP = "sha3pl_poll"


@cache
def _kernel(path: Path) -> Elf:
    return Elf(path.read_bytes())


class Symbols:
    """`files` are paths and contents. `modules` gives where each loaded module's .text is."""

    def __init__(
        self, vmlinux: Path, files: Iterable[tuple[str, bytes]], modules: Mapping[str, int]
    ) -> None:
        self._kernel_parts = [(KERNEL, _kernel(vmlinux), 0)]
        self._pages: dict[int, tuple[str, Elf, int]] = {}
        self._functions: dict[tuple[Elf, Span], Function] = {}
        self._places: dict[Block, Place] = {}
        for path, data in files:
            name = PurePosixPath(path).name
            if not is_aarch64(data):
                continue
            if not name.endswith(".ko"):
                self._add_pages(name, load(data))
            elif base := modules.get(name.removesuffix(".ko").replace("-", "_")):
                self._kernel_parts.append((name, load(data), base))

    def place(self, block: Block) -> Place:
        if block not in self._places:
            self._places[block] = self._find(block)
        return self._places[block]

    def _add_pages(self, name: str, elf: Elf) -> None:
        for code in elf.code:
            first = code.offset - code.offset % PAGE_BYTES
            for offset in range(first, code.offset + code.size, PAGE_BYTES):
                key = page_key(elf.data[offset : offset + PAGE_BYTES])
                self._pages[key] = name, elf, offset - code.offset + code.address

    def _find(self, block: Block) -> Place:
        if block.page == 0:
            for file, elf, base in self._kernel_parts:
                if span := elf.functions.at(block.address - base):
                    function = self._function(file, elf, span, Kind.KERNEL)
                    return Place(function, block.address - base == span.start)
            return Place(Function(UNKNOWN, KERNEL, Kind.KERNEL), False)
        if block.page not in self._pages:
            return Place(Function(UNKNOWN, UNKNOWN, Kind.USER), False)
        file, elf, page_address = self._pages[block.page]
        address = page_address + block.address
        if span := elf.functions.at(address):
            return Place(self._function(file, elf, span, Kind.USER), address == span.start)
        return Place(Function(UNKNOWN, file, Kind.USER), False)

    def _function(self, file: str, elf: Elf, span: Span, ordinary: Kind) -> Function:
        if (elf, span) not in self._functions:
            name, kind = span.name or f"(at {span.start:#x})", ordinary
            if span.name.partition(".")[0] == _POLLING_LOOP and ordinary is Kind.KERNEL:
                kind = Kind.POLLING
            elif keccak.has_openssl_name(span.name):
                kind = Kind.OPENSSL_KECCAK
            elif keccak.has_keccak_name(span.name) and not file.endswith(".ko"):
                kind = Kind.KECCAK
            elif not span.name and keccak.is_unnamed_keccak(elf, span):
                name = f"(Keccak at {span.start:#x})"
                kind = Kind.OPENSSL_KECCAK if file.startswith(_OPENSSL) else Kind.KECCAK
            self._functions[elf, span] = Function(name, file, kind)
        return self._functions[elf, span]


def of_boot(
    kernel: Kernel, initramfs: bytes, named: Iterable[Path], modules: Mapping[str, int]
) -> Symbols:
    """Knows the board's own files, and those of the host's that the command `named`."""
    vdso = kernel.objects / "arch/arm64/kernel/vdso/vdso.so"
    readable = (path for path in (vdso, *named) if _is_program(path))
    files = [*((str(path), path.read_bytes()) for path in readable), *cpio.read_files(initramfs)]
    return Symbols(kernel.objects / KERNEL, files, modules)


def _is_program(path: Path) -> bool:
    # An argument can be anything, such as a script that is too long to be a name.
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return is_aarch64(file.read(20))
    return False
