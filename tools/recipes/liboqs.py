# SPDX-License-Identifier: MIT
"""liboqs 0.13.0: its source, the stock build, ours, and one for the host to compare with."""

import json
import shlex
from pathlib import Path

from tools.boards import Architecture
from tools.messages import ToolError
from tools.paths import REPO
from tools.recipes import crate
from tools.steps import JOBS, Step, cached, contents

LIBRARY = "liboqs.so.0.13.0"
TEST_PROGRAMS = ("kat_kem", "kat_sig", "vectors_kem", "vectors_sig")

_REVISION = 1
# liboqs's makers ship its source, with its tests and NIST's vectors, inside their Rust crate.
_CRATE, _CRATE_VERSION = "oqs-sys", "0.11.0"
_CRATE_SHA256 = "ac6d66ee528a895ce5cc08851698d109c5d7ee5d7a0b3b40d61550eda91e414f"
TWO_LANE_KECCAK = REPO / "liboqs-plugin/liboqs/fips202x2.c"
_KYBER_SIZES = (512, 768, 1024)

# Turning algorithms off, unlike OQS_MINIMAL_BUILD, keeps the aarch64 code of the others.
_LEFT_OUT = (
    "KEM_BIKE", "KEM_CLASSIC_MCELIECE", "KEM_NTRUPRIME",
    "SIG_CROSS", "SIG_DILITHIUM", "SIG_MAYO", "SIG_UOV",
    *(f"KEM_frodokem_{size}_aes" for size in (640, 976, 1344)),
    *(f"SIG_sphincs_sha2_{size}{kind}_simple" for size in (128, 192, 256) for kind in "fs"),
)  # fmt: skip
_OPTIONS = (
    "-DBUILD_SHARED_LIBS=ON",
    "-DCMAKE_BUILD_TYPE=Release",
    "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON",
    "-DCMAKE_INSTALL_LIBDIR=lib",
    "-DCMAKE_INSTALL_PREFIX=/usr",
    "-DCMAKE_SKIP_RPATH=ON",
    # The test programs link a private copy of the callback setters. Exported, it would shadow
    # the library's, and a preloaded plugin would never be called.
    "-DCMAKE_EXE_LINKER_FLAGS=-Wl,--exclude-libs,ALL",
    "-DOQS_DIST_BUILD=ON",
    "-DOQS_USE_OPENSSL=OFF",
    *(f"-DOQS_ENABLE_{name}=OFF" for name in _LEFT_OUT),
)


def source() -> Path:
    """The top of liboqs's source tree. Its tests/ folder has the KAT hashes and ACVP vectors."""
    return crate.unpacked("liboqs-source", _CRATE, _CRATE_VERSION, _CRATE_SHA256) / "liboqs"


def stock(architecture: Architecture) -> Path:
    """The unmodified library: installed under root/, and with its test programs in build/tests/."""
    tree = source()

    def build(step: Step) -> None:
        objects = step.folder / "build"
        step.run(
            "cmake", "-S", tree, "-B", objects, "-G", "Unix Makefiles", *_OPTIONS,
            "-DCMAKE_SYSTEM_NAME=Linux",
            f"-DCMAKE_SYSTEM_PROCESSOR={architecture.processor}",
            f"-DCMAKE_C_COMPILER={architecture.triplet}-gcc",
        )  # fmt: skip
        if architecture.processor == "aarch64":
            _require_aarch64_code(objects / "include/oqs/oqsconfig.h")
        step.run("make", f"--jobs={JOBS}", *TEST_PROGRAMS, cwd=objects)
        step.run("cmake", "--install", objects, env={"DESTDIR": step.folder / "root"})

    return cached(f"liboqs-stock-{architecture.name}", [_REVISION, tree, _OPTIONS], build)


def stock_objects(architecture: Architecture) -> list[Path]:
    """What the unmodified library was linked from."""
    folder = stock(architecture) / "build/src"
    link = command_words(folder, "CMakeFiles/oqs.dir/link.txt")
    return [folder / word for word in link if word.endswith(".o")]


def for_host() -> Path:
    """A shared library for this machine, with only the portable C of the engine's schemes."""
    tree = source()
    schemes = (
        *(f"KEM_{name}_{size}" for name in ("kyber", "ml_kem") for size in _KYBER_SIZES),
        *(f"SIG_ml_dsa_{size}" for size in (44, 65, 87)),
        *(f"SIG_sphincs_shake_{size}{kind}_simple" for size in (128, 192, 256) for kind in "fs"),
    )
    options = (
        "-DBUILD_SHARED_LIBS=ON", "-DCMAKE_BUILD_TYPE=Release", "-DOQS_BUILD_ONLY_LIB=ON",
        "-DOQS_DIST_BUILD=OFF", "-DOQS_OPT_TARGET=generic", "-DOQS_USE_OPENSSL=OFF",
        f"-DOQS_MINIMAL_BUILD={';'.join(schemes)}",
    )  # fmt: skip

    def build(step: Step) -> None:
        step.run("cmake", "-S", tree, "-B", step.folder, "-G", "Ninja", *options)
        step.run("cmake", "--build", step.folder, "--parallel", str(JOBS))

    return cached("liboqs-host", [_REVISION, tree, options], build) / "lib" / LIBRARY


def ours(architecture: Architecture) -> Path:
    """The library whose aarch64 Kyber hashes through the callbacks: stock's objects, relinked."""
    objects = stock(architecture) / "build"

    def build(step: Step) -> None:
        link_folder = objects / "src"
        link = command_words(link_folder, "CMakeFiles/oqs.dir/link.txt")
        for entry in json.loads((objects / "compile_commands.json").read_text()):
            original = Path(entry["file"])
            if original.name != TWO_LANE_KECCAK.name:
                continue
            command = shlex.split(entry["command"])
            stock_object = Path(entry["directory"], _value_of("-o", command))
            our_object = step.folder / f"{original.parent.name}.o"
            command = _with_value("-c", TWO_LANE_KECCAK, _with_value("-o", our_object, command))
            step.run(*command, cwd=entry["directory"])
            link[link.index(str(stock_object.relative_to(link_folder)))] = str(our_object)
        link = _with_value("-o", step.folder / LIBRARY, link)
        step.run(*link, "-Wl,--no-undefined", cwd=link_folder)

    inputs = [_REVISION, objects, contents([TWO_LANE_KECCAK])]
    return cached(f"liboqs-{architecture.name}", inputs, build) / LIBRARY


def _require_aarch64_code(header: Path) -> None:
    """Without it the software baseline would be too slow, and every speed-up too good."""
    lines = header.read_text().splitlines()
    wanted = [
        f"OQS_ENABLE_KEM_{family}_{size}_aarch64"
        for family in ("kyber", "ml_kem")
        for size in _KYBER_SIZES
    ]
    if absent := [name for name in wanted if f"#define {name} 1" not in lines]:
        raise ToolError(f"liboqs was configured without {', '.join(absent)}")


def command_words(folder: Path, name: str) -> list[str]:
    """A recorded command. Depending on the host's limits, CMake moves part of it to an @file."""
    return [
        expanded
        for word in shlex.split((folder / name).read_text())
        for expanded in (command_words(folder, word[1:]) if word.startswith("@") else [word])
    ]


def _value_of(option: str, command: list[str]) -> str:
    return command[command.index(option) + 1]


def _with_value(option: str, value: Path, command: list[str]) -> list[str]:
    position = command.index(option) + 1
    return [*command[:position], str(value), *command[position + 1 :]]
