# SPDX-License-Identifier: MIT
"""./vboard's command line."""

import argparse
import dataclasses
import json
import math
import os
import sys
import termios
import tty
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import NoReturn

from tools import environment
from tools.messages import TOOL_FAILURE, ToolError, exit_status_of, say
from vboard import image, machine, outside_image
from vboard.boards import BOARDS, DEFAULT_BOARD, DEFAULT_KERNEL, KERNELS
from vboard.profile import output as profile_output
from vboard.protocol import Terminal


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        # Not argparse's 2, which a caller would take for the command's own status.
        self.exit(TOOL_FAILURE, f"{self.prog}: {message}\nTry `{self.prog} --help`.\n")


def _one_of(available: Collection[str]) -> Callable[[str], str]:
    def check(value: str) -> str:
        if value not in available:
            choices = ", ".join(available)
            raise argparse.ArgumentTypeError(f"{value} is not supported; choose from: {choices}")
        return value

    return check


def _seconds(text: str) -> float:
    try:
        if 0 < (seconds := float(text)) < math.inf:
            return seconds
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text} is not a positive number of seconds")


def _parser() -> argparse.ArgumentParser:
    target = _Parser(add_help=False)
    add = target.add_argument
    add("--board", type=_one_of(BOARDS), default=DEFAULT_BOARD, help="default: %(default)s")
    add("--kernel", type=_one_of(KERNELS), default=DEFAULT_KERNEL, help="default: %(default)s")

    boot = _Parser(add_help=False, parents=[target])
    add = boot.add_argument
    add("--images", type=Path, metavar="DIR", help="boot Buildroot's Image and rootfs.cpio")
    add("--stats", type=Path, metavar="FILE", help="write the command's counts, as JSON")
    add("--trace", type=Path, metavar="FILE", help="write the RTL's waveforms, as FST")
    add("--profile", type=Path, metavar="FILE", help="write the A53 estimate and a profile")
    add("--fabric-hz", type=int, metavar="N", help="clock the fabric at another speed")
    add("--latency-factor", type=int, default=1, metavar="N", help="multiply the bus latencies")
    add("--cpus", type=int, default=1, metavar="N", help="default: 1, where latencies are right")
    add("--free-running", action="store_true", help="run the CPUs in parallel, on host time")
    add("--append", action="append", default=[], metavar="ARG", help="add a kernel argument")
    add("--crypto-selftests", action="store_true", help="run the kernel's crypto self-tests")
    add("--timeout", type=_seconds, metavar="SECONDS", help="fail after this much of host time")

    parser = _Parser(prog="vboard", description="Linux on an emulated Zynq, with the real RTL.")
    actions = parser.add_subparsers(dest="action", required=True)
    run = actions.add_parser(
        "run",
        parents=[boot],
        help="run a command on the board, in the current directory",
        usage="vboard run [OPTION...] -- COMMAND [ARGUMENT...]",
    )
    run.add_argument("argv", nargs=argparse.REMAINDER, metavar="COMMAND", help="through no shell")
    actions.add_parser("shell", parents=[boot], help="open a shell on the board")
    actions.add_parser("build", parents=[target], help="build the board without booting it")
    return parser


def _open_closed_streams() -> None:
    """Or the next file that we open would become one of them."""
    while (fd := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(fd, True)
    os.close(fd)


@contextmanager
def _raw_terminal() -> Iterator[Terminal]:
    """Hands every key to the board, Ctrl-C included."""
    saved = termios.tcgetattr(0)
    columns, rows = os.get_terminal_size(0)
    tty.setraw(0, termios.TCSADRAIN)
    try:
        yield Terminal(os.environ.get("TERM") or "vt100", rows, columns)
    finally:
        termios.tcsetattr(0, termios.TCSADRAIN, saved)


def _command_words(arguments: argparse.Namespace) -> list[str]:
    if arguments.action == "shell":
        return ["sh"]
    words: list[str] = arguments.argv[1:] if arguments.argv[:1] == ["--"] else arguments.argv
    if not words:
        raise ToolError("no command given; use `vboard run -- COMMAND...`")
    return words


def _image(arguments: argparse.Namespace) -> image.Image:
    board, traced = BOARDS[arguments.board], arguments.trace is not None
    if arguments.images is None:
        return image.build(board, arguments.kernel, traced=traced)
    if arguments.profile:
        raise ToolError("--profile needs the symbols of our own kernel, so not --images")
    return outside_image.load(board, arguments.images, traced=traced)


def _boot(arguments: argparse.Namespace) -> int:
    argv = _command_words(arguments)
    board = BOARDS[arguments.board]
    options = machine.Options(
        arguments.cpus,
        arguments.append,
        arguments.crypto_selftests,
        arguments.timeout,
        arguments.trace,
        profile=arguments.profile is not None,
        fabric_hz=arguments.fabric_hz,
        latency_factor=arguments.latency_factor,
        free_running=arguments.free_running,
    )
    options.check(board)
    if options.profile:
        environment.enter()
    # A bad path should fail now, and a failed run should not leave an earlier one's figures.
    for output in filter(None, (arguments.stats, arguments.trace, arguments.profile)):
        output.write_bytes(b"")
    built = _image(arguments)

    interactive = arguments.action == "shell" and os.isatty(0)
    if interactive:
        say("booting; `exit` turns the board off")
    with _raw_terminal() if interactive else nullcontext() as terminal:
        outcome = machine.run(
            built, machine.Command(argv, Path.cwd(), (0, 1, 2), terminal), options
        )
    if arguments.stats:
        arguments.stats.write_text(json.dumps(dataclasses.asdict(outcome.stats)) + "\n")
    if outcome.profile:
        profile_output.write(outcome.profile, arguments.profile)
    return outcome.returncode


def _dispatch() -> int:
    _open_closed_streams()
    arguments = _parser().parse_args(sys.argv[1:])
    if arguments.action == "build":
        image.build(BOARDS[arguments.board], arguments.kernel)
        return 0
    return _boot(arguments)


def main() -> int:
    return exit_status_of(_dispatch)
