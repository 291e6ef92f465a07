# SPDX-License-Identifier: MIT
"""sha3sum on the board agrees with Perl's and hashlib, on every route, or says why it cannot."""

import errno
import hashlib
import os
import random
import re
import shlex
import subprocess
from pathlib import Path

import pytest

from tests.sha3sum.faults import faults_library
from tests.support import fips202
from tests.support.altered_board import AS_NOBODY, without_engine
from tests.support.batched import Outcome, run_batched
from tests.support.boards import ultra96_only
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


def test_output_and_status_are_those_of_perls_sha3sum(board: Board, tmp_path: Path) -> None:
    names = ["plain", "two words", "back\\slash", "new\nline", "\\n\n\\", "-dash", "café", "a\rb"]
    names += ["$(x); 'y' *", "%s%n", os.fsdecode(b"latin\xe9")]
    files = {name: os.fsencode(name) * 40 for name in names} | {"empty": b"", "bits": b"011" * 999}
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    (tmp_path / "folder").mkdir()
    everything = shlex.join(["--", *files])
    arguments = [f"-a {selector} {everything}" for selector in SELECTORS]
    arguments += [everything, "< plain", "-a256 - empty - < plain", "plain --algorithm=512"]
    arguments += [f"-U {everything}", f"-a 256000 --tag {everything}", "-0 bits"]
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


def test_every_length_to_three_rates_is_right_on_each_route(board: Board) -> None:
    longest = 3 * max(function.rate for function in fips202.FUNCTIONS)
    files = {str(size): SEED[size : 2 * size] for size in range(longest + 1)}
    cases, permutations = {}, 0
    for selector, function in SELECTORS.items():
        size, last = function.digest_size or 32, 3 * function.rate
        messages = dict(list(files.items())[: last + 1])
        lines = b"".join(line(function.digest(data, size), name) for name, data in messages.items())
        for route in ROUTES:
            options = f"--route {route} --verbose -a {selector} -l {8 * size}"
            cases[f"sha3sum {options} $(seq 0 {last})"] = lines
        permutations += sum(function.permutations(len(m), size) for m in messages.values())

    outcomes, stats = run_batched(board, list(cases), files)

    assert [(o.status, o.stdout) for o in outcomes] == [(0, lines) for lines in cases.values()]
    said_by_auto = "".join(o.stderr for o in outcomes[ROUTES.index("auto") :: len(ROUTES)])
    by_auto = sum(map(int, re.findall(r"(\d+) permutations in hardware", said_by_auto)))
    assert stats.permutations == 2 * permutations + by_auto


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


def test_large_input_and_output_are_right_and_fit_in_16_mib(board: Board) -> None:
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
    files = {"seed": SEED, "faults.so": faults_library(board)}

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


@ultra96_only
def test_a_block_device_is_hashed_and_checked_in_hardware(board: Board) -> None:
    image = (SEED * 5)[: 600 * 512]
    routes = ["kcapi", "batch"]
    commands = [f"sha3sum -a 256 --route {route} /dev/loop0" for route in routes]
    # Untagged, SHAKE256 is the second guess, so the device is read twice.
    commands.append("sha3sum -c --require-hardware list")
    files = {"image": image, "list": line(hashlib.shake_256(image).digest(32), "/dev/loop0")}

    outcomes, stats = run_batched(board, commands, files, "losetup /dev/loop0 image")

    assert outcomes[:2] == [Outcome(0, sha3_line(image, "/dev/loop0"), "")] * 2
    assert outcomes[2] == Outcome(0, b"/dev/loop0: OK\n", "")
    assert stats.permutations == 4 * fips202.SHA3_256.permutations(len(image), 32)


@pytest.mark.stress
@pytest.mark.parametrize("route", ["auto", "kcapi"])
@pytest.mark.parametrize("way", ["name", "pipe"])
def test_4_gib_and_a_byte_hashes(board: Board, way: str, route: str) -> None:
    # The file is a hole, but for bytes that an offset of 31 or 32 bits would put elsewhere.
    marks = {0: b"a", 2 << 30: b"b", 4 << 30: b"c"}
    setup = [f"printf {m.decode()} | dd of=huge bs=1 seek={at}" for at, m in marks.items()]
    expected = hashlib.sha3_224()
    for offset in range(0, 4 << 30, MIB):
        expected.update(marks.get(offset, b"").ljust(MIB, b"\0"))
    expected.update(b"c")
    sha3sum = f"sha3sum --route {route}"
    command, name = (f"{sha3sum} huge", "huge") if way == "name" else (f"cat huge | {sha3sum}", "-")

    # The engine has no part in this, and even idle it is more than half of the simulation's work.
    hashing = without_engine(board)
    outcomes, stats = run_batched(hashing, [command], setup="\n".join(setup), timeout=7200)

    assert outcomes == [Outcome(0, line(expected.digest(), name), "")]
    # On the auto route, the last block is a short request of its own.
    assert stats.permutations == fips202.SHA3_224.permutations((4 << 30) + 1, 28) - (
        route == "auto"
    )


def test_a_mixed_list_is_checked_in_hardware_with_no_file_hashed_twice(board: Board) -> None:
    files = {"short": b"abc", "café": SEED[:1000], "large": SEED}
    text, verdicts, permutations = "", "", 0
    for function in fips202.FUNCTIONS:
        size = function.digest_size or function.rate
        for name, data in files.items():
            digest = function.digest(data, size).hex()
            tagged = f"{function.name.upper()} ({name}) = {digest}"
            text += (tagged if name == "short" else f"{digest}  {name}") + "\r\n"
            verdicts += f"{name}: OK\n"
            permutations += function.permutations(len(data), size)
    # Of these, only the first is taken for SHA3-256 before it turns out to be SHAKE256.
    text += 3 * f"{hashlib.shake_256(b'abc').hexdigest(32)}  short\r\n"
    text += f"{hashlib.sha3_224(b'abd').hexdigest()}  short\r\n"
    verdicts += 3 * "short: OK\n" + "short: FAILED\n"
    files["list"] = text.encode("utf-16")
    commands = ["sha3sum -c --require-hardware list", "sha3sum -c --route kcapi list"]

    outcomes, stats = run_batched(board, commands, files)

    warning = "sha3sum: WARNING: 1 computed checksum did NOT match\n"
    assert outcomes == 2 * [Outcome(1, verdicts.encode(), warning)]
    assert stats.permutations == 2 * (permutations + 4 + 1)


@ultra96_only
def test_verbose_names_the_route_and_why_and_the_device_stands_in_for_af_alg(board: Board) -> None:
    in_hardware = "481 permutations in hardware, 1 in software, which is faster for short pieces"
    cases = {
        "sha3-256sum": ["route batch, through AF_ALG: the accelerator answers", in_hardware],
        "sha3-256sum --route kcapi": ["route kcapi, through sha3-256-sha3pl: --route asks"],
        "sha3-256sum --route software": ["route software: --route asks", "0 permutations in"],
        "SHA3PL_OFFLOAD=never sha3-256sum": ["route software: offload is set to never", "0 perm"],
        "rmmod algif_xof; rm -r /lib/modules; sha3-256sum": [
            "route batch, through /dev/sha3pl: AF_ALG xof: No such file or directory (AF_ALG or",
            in_hardware,
        ],
    }

    outcomes, stats = run_batched(board, [f"{c} --verbose seed" for c in cases], {"seed": SEED})

    for starts, outcome in zip(cases.values(), outcomes, strict=True):
        assert (outcome.status, outcome.stdout) == (0, sha3_line(SEED, "seed"))
        for start, said in zip(starts, outcome.stderr.splitlines(), strict=True):
            assert said.startswith(f"sha3-256sum: {start}")
    assert stats.permutations == 481 + 482 + 481


@ultra96_only
def test_require_hardware_fails_if_the_device_goes_in_mid_run(board: Board) -> None:
    driver = "/sys/bus/platform/drivers/sha3pl"
    # The writer's open waits for sha3sum's, which comes after the first file.
    unbind = f"(echo $device > {driver}/unbind; printf abc) > fifo"
    commands = [
        f"{unbind} & sha3sum -a 256 {options} seed fifo; status=$?\n"
        f"echo $device > {driver}/bind; exit $status"
        for options in ["", "--require-hardware", "--require-hardware --route kcapi"]
    ]
    setup = f"mkfifo fifo; device=$(basename {driver}/*.*)"

    outcomes, _ = run_batched(board, commands, {"seed": SEED}, setup)

    printed = sha3_line(SEED, "seed") + sha3_line(b"abc", "fifo")
    reason = "sha3sum: --require-hardware: the accelerator failed, and software finished the work\n"
    assert outcomes == [Outcome(0, printed, ""), *2 * [Outcome(1, printed, reason)]]


@ultra96_only
def test_a_fallback_in_the_driver_fails_require_hardware_on_the_kcapi_route(board: Board) -> None:
    sha3sum = f"{AS_NOBODY} sha3sum -a 256 --route kcapi"
    fault = "vboard-fault read-error 60 1;"
    commands = [
        f"{fault} {sha3sum} {option} seed" for option in ("--require-hardware", "--verbose")
    ]
    # Those earlier fallbacks are not held against a later command.
    commands.append(f"{sha3sum} --require-hardware seed")

    (required, verbose, later), _ = run_batched(board, commands, {"seed": SEED})

    printed, said = sha3_line(SEED, "seed"), "the driver fell back to software"
    assert (required.status, required.stdout) == (1, printed)
    assert required.stderr.startswith(f"sha3sum: --require-hardware: {said}")
    assert (verbose.status, verbose.stdout, said in verbose.stderr) == (0, printed, True)
    assert later == Outcome(0, printed, "")


@ultra96_only
def test_a_refusal_by_the_driver_is_put_down_to_its_cause(board: Board) -> None:
    causes = {
        errno.EDQUOT: "this user's quota in the driver was used up",
        errno.ENOMEM: "the kernel was short of memory",
        errno.EIO: "the accelerator failed",
    }
    sha3sum = "LD_PRELOAD=./faults.so sha3sum -a 256 --require-hardware --verbose seed"
    files = {"seed": SEED, "faults.so": faults_library(board)}

    outcomes, stats = run_batched(board, [f"REFUSE={error} {sha3sum}" for error in causes], files)

    for cause, outcome in zip(causes.values(), outcomes, strict=True):
        assert (outcome.status, outcome.stdout) == (1, sha3_line(SEED, "seed"))
        assert outcome.stderr.splitlines()[1:] == [
            f"sha3sum: 0 permutations in hardware, 482 in software, as {cause}",
            f"sha3sum: --require-hardware: {cause}, and software finished the work",
        ]
    assert stats.permutations == 0


@ultra96_only
def test_a_lack_of_descriptors_is_named_on_every_route(board: Board) -> None:
    files = {"seed": SEED, "list": sha3_line(SEED, "seed")}
    options = [f"--route {route}" for route in ROUTES] + ["--route kcapi --require-hardware"]
    cases = [(limit, option) for option in options for limit in range(4, 11)]
    commands = [f"ulimit -n {limit}; sha3sum {option} -c list" for limit, option in cases]

    outcomes, _ = run_batched(board, commands, files)

    for (limit, option), outcome in zip(cases, outcomes, strict=True):
        if outcome != Outcome(0, b"seed: OK\n", ""):
            assert limit < 10, option
            assert (outcome.status, b"OK" in outcome.stdout) == (1, False)
            assert "Too many open files" in outcome.stderr, (limit, option)


def test_a_misbehaving_file_never_gets_a_wrong_digest(board: Board) -> None:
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
    changed = refused("File changed while it was read")
    by_route = {
        "kcapi": faults | {"FAULT=regrow CUT_TO=100000": refused("Input/output error")},
        "auto": faults | {"FAULT=regrow CUT_TO=100000": changed},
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
    small = "head -c 5000 seed >victim; FAULT=cut CUT_TO=1000 READ_BYTES=2000"
    cases |= {
        f"{small} {preloaded} victim seed": shrank,
        # libkcapi hides a send that fails part-way, if the rest can be sent a moment later.
        f"{repeat_seed(copies, 'victim')}; FAULT=flicker CUT_TO=100000 {kcapi}": refused(
            "Input/output error"
        ),
        f"{repeat_seed(130, 'victim')}; FAULT=remap {kcapi}": Outcome(
            0, sha3_line(SEED * 130, "victim") + good, ""
        ),
    }
    cases |= {
        f"head -c 1000 seed > victim; FAULT=short READ_BYTES={size} {preloaded} --route {route} "
        "victim": Outcome(0, sha3_line(SEED[:1000], "victim"), "")
        for route in ROUTES
        for size in (1, 135, 136, 137, 999)
    }

    outcomes, _ = run_batched(
        board, list(cases), {"seed": SEED, "faults.so": faults_library(board)}
    )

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
    failing.append("--require-hardware")
    commands = [f"{command} -a 256 seed" for command in working]
    commands += [f"sha3sum {options} seed" for options in failing]

    outcomes, stats = run_batched(board, commands, {"seed": SEED}, removal)

    for outcome in outcomes[: len(working)]:
        assert outcome == Outcome(0, sha3_line(SEED, "seed"), "")
    for outcome in outcomes[len(working) :]:
        assert (outcome.status, outcome.stdout) == (1, b"")
        assert "cannot reach the accelerator: " in outcome.stderr
    assert stats.permutations == 0
