# SPDX-License-Identifier: MIT
"""`make demo`: hashes files and exchanges keys on the virtual board, with and without hardware."""

import hashlib
import io
import json
import random
import sys
import tarfile
from dataclasses import dataclass

from sha3pl_bench import board, table, work
from sha3pl_bench.rows import KEM_STEPS
from tools.messages import exit_status_of
from tools.paths import REPO

SOURCE_FOLDERS = ("hw/rtl", "driver", "lib", "liboqs-plugin", "sha3sum")
SOURCE_SUFFIXES = {".sv", ".c", ".h"}
LARGE_FILE_MIB = 16
KEYS = 20

# Only a seed of the large file travels, because the link to the board is slow.
_SEED = random.Random(202).randbytes(64 << 10)
_SEED_COPIES = (LARGE_FILE_MIB << 20) // len(_SEED)
_UNPACK = "mkdir /tmp/demo && cd /tmp/demo && tar x"
_GROW = f"{_UNPACK} && cat $(yes seed | head -n {_SEED_COPIES}) > large"

EXPLANATION = """\
Every digest matches the host's hashlib, and the shared secrets match stock liboqs's.

Times are board time, the simulated clock: 1 ns a CPU instruction, the RTL cycle by cycle at
187.5 MHz, and fixed bus delays. The A53 estimate is the speed-up with each instruction weighted
for a real Cortex-A53. Neither is a measurement of a board. The simulation itself counts
permutations and interrupts; those of the key exchanges include one that warms up and is not timed.
Here every job ends in an interrupt.
The default is faster: see docs/reference/performance.md."""


@dataclass(frozen=True)
class Comparison:
    title: str
    software_ns: int
    hardware_ns: int
    software: board.Run
    hardware: board.Run


def project_files() -> dict[str, bytes]:
    paths = (path for folder in SOURCE_FOLDERS for path in (REPO / folder).rglob("*"))
    return {
        str(path.relative_to(REPO)): path.read_bytes()
        for path in sorted(paths)
        if path.suffix in SOURCE_SUFFIXES and path.is_file()
    }


def _archive(files: dict[str, bytes]) -> bytes:
    stream = io.BytesIO()
    with tarfile.open(fileobj=stream, mode="w") as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return stream.getvalue()


def check_digests(lines: list[str], files: dict[str, bytes]) -> None:
    if len(lines) != len(files):
        raise board.ResultError(f"sha3sum printed {len(lines)} digests for {len(files)} files")
    for line, (name, content) in zip(lines, files.items(), strict=True):
        if line.partition(" ")[0].removeprefix("\\") != hashlib.sha3_256(content).hexdigest():
            raise board.ResultError(f"the board's digest of {name} is not the host's")


def check_division_of_work(software: board.Run, hardware: board.Run, needed: int) -> None:
    if hardware.permutations < needed or hardware.interrupts == 0:
        raise board.ResultError(
            f"the accelerator did {hardware.permutations:,} of at least {needed:,} permutations, "
            f"and interrupted {hardware.interrupts:,} times"
        )
    if software.permutations != 0:
        raise board.ResultError("the run meant for software used the accelerator")


def _compare_hashing(title: str, files: dict[str, bytes], prepare: str, sent: bytes) -> Comparison:
    def timed(route: str) -> tuple[int, board.Run]:
        command = ["sha3pl-bench-time", "sha3sum", "--route", route, "-a", "256", "--", *files]
        run = board.run(["sh", "-c", f'{prepare} && exec "$@"', "sh", *command], sent)
        nanoseconds, *lines = run.output.splitlines()
        check_digests(lines, files)
        return int(nanoseconds), run

    software_ns, software = timed("software")
    hardware_ns, hardware = timed("kcapi")
    needed = sum(work.sha3_256(len(content)) for content in files.values())
    check_division_of_work(software, hardware, needed)
    return Comparison(title, software_ns, hardware_ns, software, hardware)


def compare_project_files() -> Comparison:
    files = project_files()
    title = f"sha3sum, {len(files)} of our source files"
    return _compare_hashing(title, files, _UNPACK, _archive(files))


def compare_large_file() -> Comparison:
    title = f"sha3sum, one {LARGE_FILE_MIB} MiB file"
    return _compare_hashing(
        title, {"large": _SEED * _SEED_COPIES}, _GROW, _archive({"seed": _SEED})
    )


def compare_key_exchange(algorithm: str) -> Comparison:
    command = ["sha3pl-bench-kem", algorithm, str(KEYS)]
    software = board.run(["env", "LD_LIBRARY_PATH=/opt/liboqs-stock/lib", *command])
    hardware = board.run(["env", "LD_PRELOAD=libsha3pl-oqs.so", *command])
    stock, plugin = json.loads(software.output), json.loads(hardware.output)
    if stock["checksum"] != plugin["checksum"]:
        raise board.ResultError(f"the plugin changes {algorithm}'s shared secrets")
    check_division_of_work(software, hardware, work.key_exchanges(KEYS))
    return Comparison(
        f"{algorithm}, {KEYS} key exchanges",
        KEYS * sum(stock[f"{step}_ns"] for step in KEM_STEPS),
        KEYS * sum(plugin[f"{step}_ns"] for step in KEM_STEPS),
        software,
        hardware,
    )


def _row(comparison: Comparison) -> table.Row:
    return [
        comparison.title,
        f"{comparison.software_ns / 1e6:.1f} ms",
        f"{comparison.hardware_ns / 1e6:.1f} ms",
        f"{comparison.software_ns / comparison.hardware_ns:.1f}x",
        f"{comparison.software.a53_ns / comparison.hardware.a53_ns:.1f}x",
        f"{comparison.hardware.permutations:,}",
        f"{comparison.hardware.interrupts:,}",
    ]


def main() -> int:
    print("Running Linux on a virtual Ultra96, with the accelerator's RTL in its fabric.")
    print("Hashing files with SHA3-256, in software and through libkcapi...", flush=True)
    comparisons = [compare_project_files(), compare_large_file()]
    print("Exchanging keys with liboqs, stock and with the plugin...", flush=True)
    comparisons += map(compare_key_exchange, ["Kyber768", "ML-KEM-768"])

    heading = [
        "Work",
        "Software",
        "Accelerator",
        "Speed-up",
        "A53 estimate",
        "Permutations",
        "Interrupts",
    ]
    print(f"\n{table.aligned([heading, *map(_row, comparisons)], text_columns=1)}\n")
    print(EXPLANATION)
    return 0


if __name__ == "__main__":
    sys.exit(exit_status_of(main))
