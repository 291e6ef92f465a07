# SPDX-License-Identifier: MIT
"""`make demo`: hashes, exchanges keys and signs on the virtual board, and in software."""

import hashlib
import io
import json
import random
import sys
import tarfile
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from sha3pl_bench import board, peers, table, work
from sha3pl_bench.engine import SPHINCS
from sha3pl_bench.rows import KEM_STEPS, SIGNATURE_STEPS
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

# libsha3pl leaves a message's end, and all of a short one, to software.
_MOST_LEFT_TO_SOFTWARE = 16

EXPLANATION = """\
Every digest matches the host's hashlib, and the shared secrets and signatures match stock liboqs's.
The last column is the simulation's own count. It includes any work that warms up and is not timed.

Times are simulated, and estimated for a Cortex-A53: no board has been measured. The files are in
memory. docs/reference/performance.md has more figures, and the method."""


@dataclass(frozen=True)
class Comparison:
    title: str
    peer: str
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


def check_division_of_work(
    software: board.Run, hardware: board.Run, needed: int, pq_jobs: int = 0
) -> None:
    if hardware.permutations < needed or hardware.pq_jobs != pq_jobs:
        raise board.ResultError(
            f"the accelerator did {hardware.permutations:,} of at least {needed:,} permutations, "
            f"and {hardware.pq_jobs:,} of {pq_jobs:,} whole operations"
        )
    if software.permutations != 0:
        raise board.ResultError("the run meant for software used the accelerator")


def _compare_hashing(title: str, files: dict[str, bytes], prepare: str, sent: bytes) -> Comparison:
    def timed(*command: str) -> board.Run:
        # The pause makes the files older than a clock tick, which sha3sum would wait out.
        script = f'{prepare} && usleep 20000 && exec sha3pl-bench-time "$@"'
        run = board.run(["sh", "-c", script, "sh", *command, *files], sent)
        check_digests(run.output.splitlines()[1:], files)
        return run

    software = timed("openssl", "dgst", "-sha3-256", "-r")
    hardware = timed("sha3sum", "-a", "256")
    permutations = (work.sha3_256(len(content)) for content in files.values())
    needed = sum(max(0, count - _MOST_LEFT_TO_SOFTWARE) for count in permutations)
    check_division_of_work(software, hardware, needed)
    return Comparison(title, "OpenSSL", software, hardware)


def compare_project_files() -> Comparison:
    files = project_files()
    title = f"sha3sum, {len(files)} of our source files"
    return _compare_hashing(title, files, _UNPACK, _archive(files))


def compare_large_file() -> Comparison:
    title = f"sha3sum, one {LARGE_FILE_MIB} MiB file"
    return _compare_hashing(
        title, {"large": _SEED * _SEED_COPIES}, _GROW, _archive({"seed": _SEED})
    )


def _race(algorithm: str, *command: str) -> tuple[str, board.Run, board.Run]:
    """The same program, on the same unmodified liboqs, with one library or another preloaded.

    Gives the fastest software's name, its run, and the plugin's.
    """

    def run(preloaded: str = "", cwd: Path | None = None) -> board.Run:
        # The profile knows a file of the host's only if an argument names it.
        script = 'LD_PRELOAD="$0" LD_LIBRARY_PATH=/opt/liboqs-stock/lib exec "$@"'
        return board.run(["sh", "-c", script, preloaded, *command], cwd=cwd)

    def checksums(each: board.Run) -> tuple[str, ...]:
        return tuple(json.loads(line)["checksum"] for line in each.output.splitlines())

    rivals = {"liboqs": run()}
    if algorithm.startswith("ML-"):
        with TemporaryDirectory(prefix="sha3pl-demo-") as folder:
            peers.copy_aws_lc(Path(folder))
            rivals["AWS-LC"] = run(f"./{peers.AWS_LC}", cwd=Path(folder))
    hardware = run("libsha3pl-oqs.so")
    if len(set(map(checksums, (hardware, *rivals.values())))) != 1:
        raise board.ResultError(f"the contenders differ on {algorithm}'s outputs")
    peer = min(rivals, key=lambda name: rivals[name].a53_ns)
    return peer, rivals[peer], hardware


def compare_key_exchange(algorithm: str) -> Comparison:
    peer, software, hardware = _race(algorithm, "sha3pl-bench-kem", algorithm, str(KEYS))
    check_division_of_work(
        software, hardware, work.key_exchanges(KEYS), (KEYS + 1) * len(KEM_STEPS)
    )
    return Comparison(f"{algorithm}, {KEYS} key exchanges", peer, software, hardware)


def compare_signatures(algorithm: str, keys: int) -> Comparison:
    steps = len(SIGNATURE_STEPS)
    command = "sha3pl-bench-pq", "demo", algorithm, str(keys), str(steps)
    peer, software, hardware = _race(algorithm, *command)
    # Signing may take any number of jobs.
    check_division_of_work(software, hardware, keys, max(hardware.pq_jobs, keys * steps))
    title = f"{algorithm.removesuffix('-simple')}, {keys} signature{'s' * (keys > 1)}"
    return Comparison(title, peer, software, hardware)


def _row(comparison: Comparison) -> table.Row:
    software, hardware = comparison.software, comparison.hardware
    return [
        comparison.title,
        f"{comparison.peer}, {software.a53_ns / 1e6:.1f} ms",
        f"{hardware.a53_ns / 1e6:.1f} ms",
        f"{software.a53_ns / hardware.a53_ns:.1f}x",
        f"{hardware.pq_jobs:,} engine jobs"
        if hardware.pq_jobs
        else f"{hardware.permutations:,} permutations",
    ]


def main() -> int:
    print("Running Linux on a virtual Ultra96, with the accelerator's RTL in its fabric.")
    print("Hashing files with SHA3-256, by OpenSSL and by sha3sum...", flush=True)
    comparisons = [compare_project_files(), compare_large_file()]
    print("Exchanging keys with liboqs, in software and with the plugin...", flush=True)
    comparisons += map(compare_key_exchange, ["Kyber768", "ML-KEM-768"])
    print("Making keys, signing and verifying, in the same way...", flush=True)
    comparisons += [compare_signatures("ML-DSA-65", KEYS), compare_signatures(SPHINCS, 1)]

    heading = ["Work", "Fastest software", "sha3pl", "Speed-up", "The hardware did"]
    print(f"\n{EXPLANATION}\n")
    print(table.aligned([heading, *map(_row, comparisons)], text_columns=1))
    return 0


if __name__ == "__main__":
    sys.exit(exit_status_of(main))
