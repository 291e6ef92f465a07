# SPDX-License-Identifier: MIT
"""./vboard behaves like ssh: arguments, streams, status and directory pass through."""

import os
import pty
import random
import select
import signal
import subprocess
import termios
from contextlib import contextmanager
from pathlib import Path

import pytest

from tools.paths import REPO

pytestmark = pytest.mark.usefixtures("ultra96")

VBOARD = REPO / "vboard"
PATIENCE = 120


def vboard(*words, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
    if "input" not in options:
        options.setdefault("stdin", subprocess.DEVNULL)
    return subprocess.run([VBOARD, *words], check=False, timeout=PATIENCE, **options)


@contextmanager
def started(*words, **options):
    options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, **options}
    with subprocess.Popen([VBOARD, *words], **options) as process:
        try:
            yield process
        finally:
            process.kill()


def read_until(fd, marker):
    seen = b""
    while marker not in seen:
        assert select.select([fd], [], [], PATIENCE)[0], seen
        more = os.read(fd, 4096)
        assert more, seen
        seen += more
    return seen


def test_arguments_arrive_exactly_and_through_no_shell():
    words = [b"", b"two words", b"$HOME;*", b"'\"\\", b"a\nb", b"\xff", b"--", b"--stats", b"a,b"]
    words.append(b"x" * 100_000)
    result = vboard("run", "--", "printf", r"%s\0", *words)
    assert result.stdout.split(b"\0")[:-1] == words


def test_streams_and_exit_status_pass_byte_for_byte():
    data = random.Random(1).randbytes(3_000_001)
    result = vboard("run", "--", "sh", "-c", "tee /dev/stderr; exit 42", input=data)
    assert (result.returncode, result.stdout == data, result.stderr == data) == (42, True, True)


def test_closed_input_reads_as_empty():
    result = subprocess.run(
        ["sh", "-c", 'exec "$0" run -- wc -c <&-', VBOARD], capture_output=True, check=True
    )
    assert result.stdout == b"0\n"


def test_endless_input_does_not_keep_the_run_alive():
    with open("/dev/zero", "rb") as zeros:
        assert vboard("run", "--", "head", "-c", "5", stdin=zeros).stdout == bytes(5)


def test_input_is_answered_as_it_comes_and_need_not_end():
    with started("run", "--", "sh", "-c", "for i in 1 2 3; do read -r x; echo $x; done") as process:
        for line in (b"one\n", b"two\n", b"three\n"):
            os.write(process.stdin.fileno(), line)
            read_until(process.stdout.fileno(), line)
        assert process.wait(PATIENCE) == 0


def test_a_process_left_behind_does_not_keep_the_run_alive():
    result = vboard("run", "--", "sh", "-c", "yes >&2 & echo done", stderr=subprocess.DEVNULL)
    assert (result.returncode, result.stdout) == (0, b"done\n")


def test_a_reader_that_leaves_gives_the_command_sigpipe():
    with started("run", "--", "cat", "/dev/zero") as process:
        process.stdout.read(1)
        process.stdout.close()
        assert process.wait(PATIENCE) == 128 + signal.SIGPIPE


def test_output_that_cannot_be_written_fails_the_run():
    with open("/dev/full", "wb") as full:
        result = vboard("run", "--", "echo", "lost", stdout=full)
    assert result.returncode == 255
    assert b"cannot write the output: No space left on device" in result.stderr


def test_a_missing_command_is_named_and_gives_127():
    result = vboard("run", "--", "no such command")
    assert (result.returncode, result.stdout) == (127, b"")
    assert result.stderr == b"vboard: no such command: command not found\n"


def test_the_current_directory_is_shared_whatever_its_name(tmp_path):
    folder = tmp_path / os.fsdecode(b"a,b c=d \xff")
    folder.mkdir()
    (folder / "json.py").write_text("from the host\n")
    script = 'cat json.py >copy; echo from the board >>copy; cat "$PWD/copy"; pwd; id -u'
    result = vboard("run", "--", "sh", "-ec", script, cwd=folder)
    assert (folder / "copy").read_bytes() == b"from the host\nfrom the board\n"
    assert result.stdout == b"from the host\nfrom the board\n%s\n0\n" % bytes(folder)


def test_a_directory_that_the_board_has_too_hides_nothing():
    result = vboard("run", "--", "sh", "-ec", "pwd; cat ./etc/passwd; uname -m", cwd="/")
    assert result.stdout == b"/host\n" + Path("/etc/passwd").read_bytes() + b"aarch64\n"


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["--board", "kria", "true"], "kria is not supported; choose from: ultra96, zedboard"),
        (["--board", "zedboard", "--cpus", "3", "true"], "zedboard has 1 to 2 CPUs, not 3"),
        (["--bitstream", "none", "true"], "none is not supported; choose from: full, hash"),
        (["--kernel", "2.6", "--", "true"], "2.6 is not supported; choose from: 6.1, 6.12"),
        (["--cpus", "5", "--", "true"], "ultra96 has 1 to 4 CPUs, not 5"),
        (["--timeout", "0", "--", "true"], "0 is not a positive number of seconds"),
        (["--date", "soon", "--", "true"], "soon is neither `now` nor a date such as"),
        (["--date", "2038-06-01", "--", "true"], "is not in the years 1971 to 2037"),
        (["--stats", "/no/folder/x", "--", "true"], "No such file or directory: '/no/folder/x'"),
        (["--"], "no command given"),
    ],
)
def test_a_bad_command_line_is_refused_with_its_cause(words, complaint):
    result = vboard("run", *words, text=True)
    assert (result.returncode, result.stdout) == (255, "")
    assert complaint in result.stderr


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL], ids=lambda number: number.name)
def test_an_interrupted_run_leaves_no_process_and_no_file(number, tmp_path):
    script = "echo ready; cat"
    environment = {**os.environ, "TMPDIR": str(tmp_path)}

    def allow_sigint():  # A shell's background job starts with it ignored.
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with started(
        "run", "--", "sh", "-c", script, cwd=tmp_path, env=environment, preexec_fn=allow_sigint
    ) as process:
        read_until(process.stdout.fileno(), b"ready\n")
        process.send_signal(number)
        assert process.wait(PATIENCE) == -number
        # QEMU holds this pipe too, so it ends only when QEMU is gone.
        assert select.select([process.stdout], [], [], PATIENCE)[0]
        assert process.stdout.read() == b""
    assert list(tmp_path.iterdir()) == []


def test_the_shell_has_a_terminal_with_job_control():
    keyboard, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (31, 97))
    settings = termios.tcgetattr(terminal)
    with started("shell", stdin=terminal, stdout=terminal, stderr=terminal) as process:
        for keys, answer in [
            (b"", b"# "),
            (b"stty size\r", b"31 97"),
            (b"sh -c 'echo $((6 * 7)); exec cat'\r", b"42"),
            (b"\x1a", b"Stopped"),
            (b"kill -9 %1; wait; jobs; echo $((7 * 8))\r", b"56"),
        ]:
            os.write(keyboard, keys)
            read_until(keyboard, answer)
        os.write(keyboard, b"exit 3\r")
        assert process.wait(PATIENCE) == 3
    assert termios.tcgetattr(terminal) == settings
    os.close(keyboard)
    os.close(terminal)
