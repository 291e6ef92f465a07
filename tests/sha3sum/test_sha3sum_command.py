# SPDX-License-Identifier: MIT
"""sha3sum as a Unix command, on a host with no accelerator: streams, terminal, help, completion."""

import fcntl
import hashlib
import os
import re
import select
import signal
import struct
import subprocess
import termios
import time
from contextlib import contextmanager, suppress

import pytest

from tests.sha3sum.sha3sum_host import ALIASES, ours, run
from tests.support import host_build
from tests.support.batched import Outcome
from tools.paths import REPO

ABC = f"{hashlib.sha3_224(b'abc').hexdigest()}  -\n".encode()
COLUMNS = 60


def shell(script, folder):
    return run(["bash", "-c", script, host_build.sha3sum()], folder)


def test_contradictions_are_refused_with_their_cause(tmp_path):
    cases = {
        "-a 128": "unknown algorithm '128'",
        "-a sha3": "SHA-3 needs -l 224, 256, 384 or 512",
        "-a sha3 -l 128000": "SHA-3 needs -l",
        "-l 128": "SHA-3 needs -l",
        "-u --base64": "--upper-case is for hexadecimal",
        "--require-hardware --route software": "contradicts",
        "--st": "ambiguous",
    }
    for arguments, cause in cases.items():
        outcome = ours(arguments.split(), tmp_path)

        assert (outcome.status, outcome.stdout) == (1, b""), arguments
        assert cause in outcome.stderr, arguments


def test_short_forms_of_route_and_version_keep_their_meaning(tmp_path):
    assert ours(["--r", "software"], tmp_path, b"abc") == Outcome(0, ABC, "")
    for word in ["-v", "--v", "--ve", "--ver", "--version"]:
        version = ours([word], tmp_path)
        assert version.status == 0
        assert re.fullmatch(rb"sha3sum \(sha3pl\) \d+\.\d+\.\d+\n", version.stdout)


def test_software_answers_and_says_why_unless_hardware_is_required(tmp_path):
    (tmp_path / "list").write_bytes(ABC)

    verbose = ours(["--verbose"], tmp_path, b"abc")

    assert (verbose.status, verbose.stdout) == (0, ABC)
    assert re.fullmatch(
        "sha3sum: route software: AF_ALG xof: .*; /dev/sha3pl: No such file or directory\n"
        "sha3sum: 0 permutations in hardware, 1 in software\n",
        verbose.stderr,
    )
    for arguments in (["--require-hardware"], ["--require-hardware", "-c", "list", "list"]):
        refused = ours(arguments, tmp_path, b"abc")
        assert (refused.status, refused.stdout) == (1, b"")
        assert refused.stderr.count("cannot reach the accelerator") == 1


def test_pipes_and_proc_files_are_hashed_whole(tmp_path):
    with open("/proc/version", "rb") as file:
        version = hashlib.sha3_224(file.read()).hexdigest()
    script = 'mkfifo fifo; printf abc > fifo & "$0" /proc/version fifo'

    assert shell(script, tmp_path) == Outcome(
        0, f"{version}  /proc/version\n".encode() + ABC.replace(b"-", b"fifo"), ""
    )


@pytest.mark.parametrize("arguments", ["file", "-c list", "-a shake128 -l 8000000000000 file"])
def test_a_full_or_closed_output_fails(tmp_path, arguments):
    (tmp_path / "file").write_bytes(b"abc")
    (tmp_path / "list").write_bytes(ABC.replace(b"-", b"file"))
    for redirection, cause in [
        ("> /dev/full", "No space left on device"),
        (">&-", "Bad file descriptor"),
    ]:
        assert shell(f'"$0" {arguments} {redirection}', tmp_path) == Outcome(
            1, b"", f"sha3sum: write error: {cause}\n"
        )
    reader, writer = os.pipe()
    os.close(reader)
    command = [host_build.sha3sum(), *arguments.split()]
    for sigpipe_kills, status in [(True, -signal.SIGPIPE), (False, 1)]:
        options = {"cwd": tmp_path, "stdout": writer, "restore_signals": sigpipe_kills}
        assert subprocess.run(command, check=False, **options).returncode == status
    os.close(writer)


def unread_bytes(pipe):
    return struct.unpack("i", fcntl.ioctl(pipe, termios.FIONREAD, bytes(4)))[0]


@pytest.mark.parametrize("work", ["long digest", "verdicts", "messages"])
def test_a_non_blocking_output_waits_for_a_slow_reader(tmp_path, work):
    (tmp_path / "file").write_bytes(b"abc")
    (tmp_path / "list").write_bytes(ABC.replace(b"-", b"file") * 2000)
    shake = hashlib.shake_128(b"abc").hexdigest(100_000)
    arguments, expected, status = {
        "long digest": ("-a shake128 -l 800000 file", f"{shake}  file\n", 0),
        "verdicts": ("-c list", "file: OK\n" * 2000, 0),
        "messages": ("absent " * 500, "sha3sum: absent: No such file or directory\n" * 500, 1),
    }[work]
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    capacity = fcntl.fcntl(writer, fcntl.F_SETPIPE_SZ, 4096)
    command = [host_build.sha3sum(), *arguments.split()]

    with (
        subprocess.Popen(command, cwd=tmp_path, stdout=writer, stderr=writer) as process,
        open(reader, "rb") as pipe,
    ):
        os.close(writer)
        while unread_bytes(reader) < capacity - 100 and process.poll() is None:
            time.sleep(0.01)
        time.sleep(0.05)
        printed = pipe.read().decode()

    assert (process.returncode, printed) == (status, expected)


@contextmanager
def on_terminal(arguments, folder, **streams):
    """The process, and a function that gives what it has shown since the last call."""
    master, slave = os.openpty()
    fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", 24, COLUMNS, 0, 0))

    def shown(seconds):
        text = b""
        with suppress(OSError):
            while select.select([master], [], [], 0 if text else seconds)[0]:
                text += os.read(master, 4096)
        return text.decode()

    command = [host_build.sha3sum(), *arguments]
    process = subprocess.Popen(command, cwd=folder, **{"stdout": slave, "stderr": slave} | streams)
    os.close(slave)
    try:
        yield process, shown
    finally:
        process.kill()
        process.wait()
        os.close(master)


def test_progress_shows_the_share_done_and_makes_way_for_a_message(tmp_path):
    name = "big\x1b[2J"
    with (tmp_path / name).open("wb") as file:
        file.truncate(1 << 40)

    with on_terminal([name], tmp_path) as (process, shown):
        first = shown(60).split("\r")[1]
        os.truncate(tmp_path / name, 0)
        status, rest = process.wait(60), shown(60)

    assert re.fullmatch(r"  0%  [\d.]+ MB  [\d.]+ MB/s  file 1: big\?\[2J *", first)
    assert len(first) == COLUMNS - 1
    assert rest.endswith(
        f"\r{' ' * len(first)}\rsha3sum: {name}: File shrank while it was read\r\n"
    )
    assert status == 1


def test_progress_is_for_long_work_on_a_terminal_alone(tmp_path):
    piped = {"stdin": subprocess.PIPE}
    line = ABC.decode().replace("\n", "\r\n")
    with (
        (tmp_path / "log").open("wb") as log,
        on_terminal(["--no-progress"], tmp_path, **piped) as (unwanted, shown_unwanted),
        on_terminal([], tmp_path, stderr=log, **piped) as (logged, shown_logged),
        on_terminal([], tmp_path, **piped) as (slow, shown_slow),
    ):
        time.sleep(2)
        for process in (unwanted, logged, slow):
            process.communicate(b"abc")

        assert shown_unwanted(60) == shown_logged(60) == line
        assert re.fullmatch(rf"\r0.0 MB  0.0 MB/s  file 1: - +\r +\r{line}", shown_slow(60))
    assert (tmp_path / "log").read_bytes() == b""
    with on_terminal(["/dev/null"], tmp_path) as (quick, shown_quick):
        quick.wait()
        assert "MB" not in shown_quick(60)


def complete(words, folder):
    script = """source "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
        _sha3sum "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[@]}" """
    source = host_build.prefix() / "share/bash-completion/completions" / words[0]
    outcome = run(["bash", "-c", script, "bash", source, *words], folder)
    assert outcome.stderr == ""
    return outcome.stdout.decode().split()


def test_bash_completes_options_and_their_values(tmp_path):
    assert complete(["shake128sum", "--ver"], tmp_path) == ["--verbose", "--version"]
    assert complete(["sha3sum", "-ca", "shake"], tmp_path) == ["shake128", "shake256"]
    assert complete(["sha3sum", "--route", "=", "k"], tmp_path) == ["kcapi"]
    assert complete(["sha3sum", "-c", "li"], tmp_path) == []
    assert complete(["sha3sum", "--", "--ver"], tmp_path) == []
    for option in ["-a", "--route"]:
        for value in complete(["sha3sum", option, ""], tmp_path):
            assert "unknown" not in ours([option, value], tmp_path).stderr


def test_the_help_manuals_and_completions_list_the_same_options(tmp_path):
    def options_in(text):
        return set(re.findall(r"(?<![\w-])--\w[\w-]*", text)) - {"--verify"}

    share = host_build.prefix() / "share"
    table = re.findall(
        r'\{"([\w-]{4,}|01|tag)", \w+_argument', (REPO / "sha3sum/options/arguments.c").read_text()
    )
    expected = {f"--{name}".replace("universal", "UNIVERSAL") for name in table}
    usage = ours(["--help"], tmp_path)
    values = ["auto", "kcapi", "batch", "software", "224", "256", "384", "512", "128000", "256000"]

    assert (usage.status, options_in(usage.stdout.decode())) == (0, expected)
    assert all(value.encode() in usage.stdout for value in values)
    assert set(complete(["sha3sum", "-"], tmp_path)) == expected
    assert options_in((share / "zsh/site-functions/_sha3sum").read_text()) == expected
    assert options_in((REPO / "docs/use/sha3sum.md").read_text()) >= expected
    for command in ["sha3sum", *ALIASES]:
        page = (share / f"man/man1/{command}.1").read_text().replace("\\-", "-")
        assert options_in(page) == expected
        assert command in page
