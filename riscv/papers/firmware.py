# SPDX-License-Identifier: MIT
"""Compiles firmware for the RISC-V system."""

import struct
from collections.abc import Callable, Sequence
from enum import Enum
from pathlib import Path

from riscv.papers.system import FOLDER
from tools.messages import ToolError
from tools.paths import BUILD
from tools.recipes import pqclean
from tools.steps import Step, contents, refreshed

SOURCES, DRIVER = FOLDER / "firmware", FOLDER / "driver"
OPTIMISATION = ("-O3", "-flto")
_TOOLS = "riscv64-unknown-elf-"
# The older version of the specification counts the CSR instructions as part of rv32im.
_TARGET = ("-march=rv32im", "-misa-spec=2.2", "-mabi=ilp32", "-std=gnu11")
_C_LIBRARY = ("--specs=picolibc.specs", "--picolibc-buildtype=release", "--crt0=hosted")
_MEMORY = {"__flash": 0, "__flash_size": 2**19, "__ram": 2**19, "__ram_size": 2**19}
_STACK_BYTES = 2**18

_PERMUTATION = "static void KeccakF1600_StatePermute(uint64_t *state) {"
_PERMUTATION_REPLACED = """
#include "sha3pl_coprocessor.h"
__attribute__((noinline)) static void KeccakF1600_StatePermute(uint64_t *state) {
    sha3pl_keccak_permute(state);
}
static void unused_permutation(uint64_t *state) {
"""


class Keccak(Enum):
    """Where PQClean's hashing runs."""

    SOFTWARE = "software"
    BUS = "bus"  # Every call of FIPS 202 goes to the accelerator.
    COPROCESSOR = "coprocessor"  # Only the permutation is replaced.


def check(name: str) -> Path:
    """A program of firmware/checks."""
    files = [SOURCES / f"checks/{name}.c", DRIVER / "sha3pl_obi.c"]
    return _image(name, [], lambda _: files)


def with_scheme(program: str, scheme: str, keccak: Keccak) -> Path:
    """`program` is kem, sign or verify, and `scheme` is PQClean's name for one."""

    def files(step: Step) -> list[Path]:
        hashing = pqclean.common(scheme) / "fips202.c"
        if keccak is Keccak.BUS:
            hashing = DRIVER / "sha3pl_obi.c"
        if keccak is Keccak.COPROCESSOR:
            text, hashing = hashing.read_text(), step.folder / "fips202.c"
            if text.count(_PERMUTATION) != 1:
                raise ToolError(f"{scheme}'s fips202.c has no permutation to replace")
            hashing.write_text(text.replace(_PERMUTATION, _PERMUTATION_REPLACED))
        return [SOURCES / f"{program}.c", hashing, *sorted(pqclean.source(scheme).glob("*.c"))]

    flags = [f"-I{SOURCES / 'on_bus'}"] * (keccak is Keccak.BUS) + _scheme_flags(scheme)
    return _image(f"{program}-{scheme}-{keccak.value}", flags, files)


def flags_for_clang(source: Path) -> list[str]:
    """For the linter."""
    scheme = "kyber512" if source.stem == "kem" else "dilithium2"
    theirs = [flag.replace("-I", "-isystem") for flag in _scheme_flags(scheme)]
    library = "-isystem/usr/lib/picolibc/riscv64-unknown-elf/include"
    return ["--target=riscv32", "-std=gnu11", library, f"-I{SOURCES}", f"-I{DRIVER}", *theirs]


def _scheme_flags(scheme: str) -> list[str]:
    folders = pqclean.source(scheme), pqclean.common(scheme)
    return [f"-DSCHEME_PREFIX={pqclean.prefix(scheme)}", *(f"-I{folder}" for folder in folders)]


def _image(name: str, flags: Sequence[str], files: Callable[[Step], list[Path]]) -> Path:
    """The RAM's contents, as $readmemh takes them."""

    def build(step: Step) -> None:
        places = _MEMORY | {"__stack_size": _STACK_BYTES}
        step.run(
            f"{_TOOLS}gcc", *_TARGET, *_C_LIBRARY, *OPTIMISATION, *flags,
            f"-I{SOURCES}", f"-I{DRIVER}", *(f"-Wl,--defsym={n}={v}" for n, v in places.items()),
            "-o", "firmware.elf", SOURCES / "host.c", *files(step),
        )  # fmt: skip
        step.run(f"{_TOOLS}objcopy", "-O", "binary", "firmware.elf", "firmware.bin")
        code = (step.folder / "firmware.bin").read_bytes()
        words = struct.iter_unpack("<I", code + bytes(-len(code) % 4))
        (step.folder / "firmware.hex").write_text("".join(f"{word:08x}\n" for (word,) in words))

    ours = [*sorted(SOURCES.rglob("*.[ch]")), *sorted(DRIVER.iterdir()), Path(__file__)]
    return refreshed(name, BUILD / "riscv" / name, [contents(ours), flags], build) / "firmware.hex"
