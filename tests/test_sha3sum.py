# SPDX-License-Identifier: MIT
"""sha3sum prints what Perl's sha3sum and hashlib do, on every route, or says why it cannot."""

import hashlib
import os
import random
import shlex
import subprocess
from pathlib import Path

import pytest

from tests import fips202
from tests.batched import Outcome, run_batched
from vboard.board import Board

ROUTES = ["auto", "kcapi", "batch", "software"]
SELECTORS = dict(
    zip(["224", "256", "384", "512", "128000", "256000"], fips202.FUNCTIONS, strict=True)
)
MIB = 1 << 20
# An odd length, so that no two pages of a file made of its copies are alike.
SEED = random.Random(3).randbytes(65_537)


def line(digest: bytes, name: str) -> bytes:
    return f"{digest.hex()}  {name}\n".encode()


def sha3_line(message: bytes, name: str) -> bytes:
    return line(hashlib.sha3_256(message).digest(), name)


def repeat_seed(copies: int, name: str) -> str:
    return f"cat $(yes seed | head -n {copies}) > {name}"


@pytest.fixture(scope="module")
def faults_library(board: Board, tmp_path_factory: pytest.TempPathFactory) -> bytes:
    library = tmp_path_factory.mktemp("faults") / "faults.so"
    source = Path(__file__).with_name("sha3sum_faults.c")
    flags = ["-D_GNU_SOURCE", "-O2", "-Wall", "-Wextra", "-Werror", "-shared", "-fPIC"]
    compiler = f"{board.model.architecture.triplet}-gcc"
    subprocess.run([compiler, *flags, "-o", library, source], check=True)
    return library.read_bytes()


def test_output_and_status_are_those_of_perls_sha3sum(board: Board, tmp_path: Path) -> None:
    names = ["plain", "two words", "back\\slash", "new\nline", "\\n\n\\", "-dash", "café", "a\rb"]
    names += ["$(x); 'y' *", "%s%n", os.fsdecode(b"latin\xe9")]
    files = {name: os.fsencode(name) * 40 for name in names} | {"empty": b""}
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    (tmp_path / "folder").mkdir()
    everything = shlex.join(["--", *files])
    arguments = [f"-a {selector} {everything}" for selector in SELECTORS]
    arguments += [everything, "< plain", "-a256 - empty - < plain", "plain --algorithm=512"]
    arguments += ["plain absent empty", "folder plain", "'' plain", "-a 255 plain", "-a"]
    cases = [(route, text) for text in arguments for route in ROUTES]

    outcomes, _ = run_batched(
        board, [f"sha3sum --route {route} {text}" for route, text in cases], files, "mkdir folder"
    )

    perl = {
        text: subprocess.run(
            f"perl /usr/bin/sha3sum {text}",
            shell=True,
            cwd=tmp_path,
            capture_output=True,
            check=False,
        )
        for text in arguments
    }
    for (route, text), outcome in zip(cases, outcomes, strict=True):
        expected = perl[text]
        assert (outcome.status, outcome.stdout) == (expected.returncode, expected.stdout), route
        assert bool(outcome.stderr) == bool(expected.stderr), (route, text)


@pytest.mark.parametrize("route", ["kcapi", "batch", "software"])
def test_random_lengths_match_hashlib_and_run_where_the_route_says(
    board: Board, route: str
) -> None:
    generator = random.Random(route)
    files: dict[str, bytes] = {}
    commands, expected, permutations = [], [], 0
    for selector, function in SELECTORS.items():
        rate = function.rate
        sizes = [0, 1, rate - 1, rate, rate + 1, *generator.sample(range(2, 3000), 8)]
        sizes += [generator.choice([65_535, 65_536, 65_537])]
        messages = {f"{selector}.{size}": generator.randbytes(size) for size in sizes}
        files |= messages
        shake_sizes = [1, 32, 33, 64, 65, rate, rate + 1, generator.randrange(1000)]
        for size in [function.digest_size] if function.digest_size else shake_sizes:
            options = f"--route {route} -a {selector} -l {8 * size}"
            commands.append(f"sha3sum {options} {' '.join(messages)}")
            lines = [line(function.digest(data, size), name) for name, data in messages.items()]
            expected.append(Outcome(0, b"".join(lines), ""))
            permutations += sum(function.permutations(len(m), size) for m in messages.values())

    outcomes, stats = run_batched(board, commands, files)

    assert outcomes == expected
    assert stats.permutations == (0 if route == "software" else permutations)


@pytest.mark.parametrize(
    ("offload", "short_in_hardware", "long_in_hardware"),
    [("auto", False, True), ("always", True, True), ("never", False, False)],
)
def test_the_auto_route_obeys_the_environment(
    board: Board, offload: str, short_in_hardware: bool, long_in_hardware: bool
) -> None:
    files = {"short": b"abc", "long": SEED[: 136 * 400 - 1]}

    [outcome], stats = run_batched(
        board, [f"SHA3PL_OFFLOAD={offload} sha3sum -a 256 short long"], files
    )

    assert outcome == Outcome(0, b"".join(sha3_line(files[name], name) for name in files), "")
    # The last block of the long file is a short request of its own.
    assert stats.permutations == 399 * long_in_hardware + 2 * short_in_hardware


def test_large_input_and_output_are_right_and_fit_in_16_mib(
    board: Board, faults_library: bytes
) -> None:
    copies, output_size = 272, 17 * MIB
    shake = hashlib.shake_128(b"").digest(output_size)
    measured = "REPORT_PEAK=1 LD_PRELOAD=./faults.so sha3sum"
    cases = {
        f"{measured} -a 256 large": sha3_line(SEED * copies, "large"),
        f"cat large | {measured} -a 256 --route kcapi": sha3_line(SEED * copies, "-"),
        f"{measured} -a 128000 -l {8 * output_size} | md5sum": line(
            hashlib.md5(line(shake, "-")).digest(), "-"
        ),
    }
    files = {"seed": SEED, "faults.so": faults_library}

    outcomes, _ = run_batched(board, list(cases), files, repeat_seed(copies, "large"))

    for expected, outcome in zip(cases.values(), outcomes, strict=True):
        assert (outcome.status, outcome.stdout) == (0, expected)
        label, peak, unit = outcome.stderr.split()
        assert (label, unit) == ("VmHWM:", "kB")
        assert int(peak) < 16 * 1024


def test_every_kind_of_input_is_hashed_whole(board: Board) -> None:
    message = SEED * 5
    cases = {
        "{sha3sum} < file": sha3_line(message, "-"),
        "{sha3sum} - - < file": sha3_line(message, "-") + sha3_line(b"", "-"),
        "(dd bs=5 count=1 of=/dev/null 2>&-; {sha3sum}) < file": sha3_line(message[5:], "-"),
        "dd if=file bs=1021 2>&- | {sha3sum}": sha3_line(message, "-"),
        "{sha3sum} sparse": sha3_line(bytes(200_000), "sparse"),
        "{sha3sum} /dev/null": sha3_line(b"", "/dev/null"),
        "{sha3sum} < /proc/sys/kernel/ostype": sha3_line(b"Linux\n", "-"),
        "{sha3sum} < /sys/class/mem/null/dev": sha3_line(b"1:3\n", "-"),
    }
    commands = [c.format(sha3sum=f"sha3sum -a 256 --route {r}") for r in ROUTES for c in cases]
    setup = f"{repeat_seed(5, 'file')}; truncate -s 200000 sparse"

    outcomes, _ = run_batched(board, commands, {"seed": SEED}, setup)

    assert outcomes == [Outcome(0, output, "") for _ in ROUTES for output in cases.values()]


def test_a_misbehaving_file_never_gets_a_wrong_digest(board: Board, faults_library: bytes) -> None:
    copies = 5
    victim = SEED * copies
    good = sha3_line(SEED, "seed")

    def refused(reason: str) -> Outcome:
        return Outcome(1, good, f"sha3sum: victim: {reason}\n")

    shrank = refused("File shrank while it was read")
    faults = {
        "FAULT=short": Outcome(0, sha3_line(victim, "victim") + good, ""),
        "FAULT=eio": refused("Input/output error"),
        "FAULT=cut CUT_TO=1000": shrank,
        "FAULT=cutmap CUT_TO=0": shrank,
        "FAULT=cutmap CUT_TO=100000": shrank,
        # Within the last page, where a mapping shows zeros and raises no fault.
        f"FAULT=cutmap CUT_TO={len(victim) - 1}": shrank,
    }
    # Read afresh, the file is whole again, with zeros where it was cut.
    regrown = sha3_line(victim[:100000].ljust(len(victim), b"\0"), "victim")
    by_route = {
        "kcapi": faults | {"FAULT=regrow CUT_TO=100000": refused("Input/output error")},
        "auto": faults | {"FAULT=regrow CUT_TO=100000": Outcome(0, regrown + good, "")},
        # This route only ever reads.
        "software": {fault: faults[fault] for fault in faults if "cutmap" not in fault},
    }
    by_route["batch"] = by_route["auto"]
    preloaded = "LD_PRELOAD=./faults.so sha3sum -a 256"
    cases = {
        f"{repeat_seed(copies, 'victim')}; {fault} {preloaded} --route {route} victim seed": outcome
        for route in ROUTES
        for fault, outcome in by_route[route].items()
    }
    kcapi = f"{preloaded} --route kcapi victim seed"
    cases |= {
        # libkcapi hides a send that fails part-way, if the rest can be sent a moment later.
        f"{repeat_seed(copies, 'victim')}; FAULT=flicker CUT_TO=100000 {kcapi}": refused(
            "Input/output error"
        ),
        f"{repeat_seed(130, 'victim')}; FAULT=remap {kcapi}": Outcome(
            0, sha3_line(SEED * 130, "victim") + good, ""
        ),
    }

    outcomes, _ = run_batched(board, list(cases), {"seed": SEED, "faults.so": faults_library})

    assert dict(zip(cases, outcomes, strict=True)) == cases


def test_bad_arguments_and_streams_are_refused_with_their_cause(board: Board) -> None:
    cases = {
        "-a sha256": "unknown algorithm 'sha256'",
        "-a ''": "unknown algorithm ''",
        "--route fast": "unknown route 'fast'",
        "--colour": "unrecognized option",
        "-a 128000 -l": "requires an argument",
        "-a 128000 -l 0": "positive multiple of 8",
        "-a 128000 -l 12": "positive multiple of 8",
        "-a 128000 -l -8": "not a number",
        "-a 128000 -l 8x": "not a number",
        "-a 128000 -l ''": "not a number",
        "-a 128000 -l 18446744073709551624": "too large",
        "-l 128 -a 256": "SHA3-256 always gives 256 bits",
        "--help > /dev/full": "write error: No space left",
        # This would run for years if a failed write did not end it.
        "-a 128000 -l 8000000000000000000 > /dev/full": "write error: No space left",
    }
    for route in ROUTES:
        cases |= {
            f"--route {route} absent": "absent: No such file or directory",
            f"--route {route} /tmp": "/tmp: Is a directory",
            f"--route {route} > /dev/full": "write error: No space left",
            f"--route {route} >&-": "write error: Bad file descriptor",
            f"--route {route} <&-": "-: Bad file descriptor",
        }

    outcomes, _ = run_batched(board, [f"sha3sum {arguments}" for arguments in cases])

    for (arguments, cause), outcome in zip(cases.items(), outcomes, strict=True):
        assert (outcome.status, outcome.stdout) == (1, b""), arguments
        assert cause in outcome.stderr, arguments


def test_help_and_version_are_printed(board: Board) -> None:
    [usage, version], _ = run_batched(board, ["sha3sum --help", "sha3sum --version"])

    assert (usage.status, version.status) == (0, 0)
    assert all(word.encode() in usage.stdout for word in [*ROUTES, *SELECTORS])
    assert version.stdout.startswith(b"sha3sum (sha3pl) ")
    assert version.stdout.split()[-1].replace(b".", b"").isdigit()


@pytest.mark.parametrize(
    "removal",
    [
        "rmmod algif_xof sha3pl; rm -r /lib/modules",
        "cd /sys/bus/platform/drivers/sha3pl; echo *.* > unbind; cd -",
    ],
    ids=["no driver", "no device"],
)
def test_without_the_accelerator_only_the_hardware_routes_fail(board: Board, removal: str) -> None:
    working = ["sha3sum", "SHA3PL_OFFLOAD=always sha3sum", "sha3sum --route software"]
    failing = ["--route kcapi -a 256", "--route kcapi -a 128000", "--route batch -a 256"]
    commands = [f"{command} -a 256 seed" for command in working]
    commands += [f"sha3sum {options} seed" for options in failing]

    outcomes, stats = run_batched(board, commands, {"seed": SEED}, removal)

    for outcome in outcomes[: len(working)]:
        assert outcome == Outcome(0, sha3_line(SEED, "seed"), "")
    for outcome in outcomes[len(working) :]:
        assert (outcome.status, outcome.stdout) == (1, b"")
        assert "cannot reach the accelerator: " in outcome.stderr
    assert stats.permutations == 0
