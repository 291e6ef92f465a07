# SPDX-License-Identifier: MIT
"""./vboard's command line."""

import argparse
import dataclasses
import json
import math
import os
import sys
import termios
import time
import tty
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, nullcontext
from datetime import UTC, datetime
from pathlib import Path
from typing import NoReturn

from tools import environment, host_packages
from tools.messages import TOOL_FAILURE, ToolError, exit_status_of, say
from tools.paths import require_plain_paths
from vboard import image, machine, outside_image
from vboard.boards import (
    BITSTREAMS,
    BOARDS,
    DEFAULT_BITSTREAM,
    DEFAULT_BOARD,
    DEFAULT_KERNEL,
    KERNELS,
)
from vboard.profile import output as profile_output
from vboard.project import cross
from vboard.protocol import Terminal
from vboard.recipes import web_server

# Linux refuses a time before its own boot, and the ZedBoard's programs count seconds in 31 bits.
_YEARS = range(1971, 2038)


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


def _date(text: str) -> Callable[[], float]:
    """Gives a function, so that "now" is read at the boot, after a build that may be long."""
    if text == "now":
        return time.time
    try:
        date = datetime.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"{text} is neither `now` nor a date such as 2030-01-31 or 2030-01-31T12:00"
        ) from None
    if date.year not in _YEARS:
        raise argparse.ArgumentTypeError(f"{text} is not in the years {_YEARS[0]} to {_YEARS[-1]}")
    return date.replace(tzinfo=date.tzinfo or UTC).timestamp


def _board_parser(prog: str | None = None) -> _Parser:
    parser = _Parser(prog, add_help=False, allow_abbrev=False)
    add = parser.add_argument
    add("--board", type=_one_of(BOARDS), default=DEFAULT_BOARD, help="default: %(default)s")
    return parser


def _parser() -> argparse.ArgumentParser:
    target = _Parser(add_help=False, parents=[_board_parser()])
    add = target.add_argument
    add("--kernel", type=_one_of(KERNELS), default=DEFAULT_KERNEL, help="default: %(default)s")
    add(
        "--bitstream",
        type=_one_of(BITSTREAMS),
        default=DEFAULT_BITSTREAM,
        help="hash has no post-quantum engine; all adds NewHope and SABER; default: %(default)s",
    )

    boot = _Parser(add_help=False, parents=[target])
    add = boot.add_argument
    add("--images", type=Path, metavar="DIR", help="boot Buildroot's Image and rootfs.cpio")
    add("--web-server", action="store_true", help="add Debian 13's nginx, curl and OpenSSL")
    add("--stats", type=Path, metavar="FILE", help="write the command's counts, as JSON")
    add("--trace", type=Path, metavar="FILE", help="write the RTL's waveforms, as FST")
    add("--profile", type=Path, metavar="FILE", help="write the A53 estimate and a profile")
    add("--fabric-hz", type=int, metavar="N", help="clock the fabric at another speed")
    add("--latency-factor", type=int, default=1, metavar="N", help="multiply the bus latencies")
    add("--cpus", type=int, default=1, metavar="N", help="default: 1, where latencies are right")
    add("--free-running", action="store_true", help="run the CPUs in parallel, on host time")
    add("--check-caches", action="store_true", help="fail if cache maintenance is missing")
    add("--append", action="append", default=[], metavar="ARG", help="add a kernel argument")
    add("--crypto-selftests", action="store_true", help="run the kernel's crypto self-tests")
    add("--date", type=_date, metavar="DATE", help="start the clock at DATE in UTC, or at `now`")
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
    actions.add_parser(
        "cc",
        parents=[_board_parser()],
        help="compile and link C for the board, with libsha3pl, liboqs, libkcapi and OpenSSL",
        usage="vboard cc [--board BOARD] GCC-ARGUMENT...",
    )
    cross_build = actions.add_parser(
        "cross",
        parents=[_board_parser()],
        help="run make, cmake or pkg-config on the host, set up to build for the board",
        usage="vboard cross [--board BOARD] -- COMMAND [ARGUMENT...]",
    )
    cross_build.add_argument("argv", nargs=argparse.REMAINDER, metavar="COMMAND")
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
        raise ToolError(f"no command given; use `vboard {arguments.action} -- COMMAND...`")
    return words


def _image(arguments: argparse.Namespace) -> image.Image:
    board, traced = BOARDS[arguments.board], arguments.trace is not None
    if arguments.images is None:
        built = image.build(board, arguments.kernel, traced=traced, bitstream=arguments.bitstream)
        return web_server.added_to(built) if arguments.web_server else built
    if arguments.web_server:
        raise ToolError("--web-server needs our own root file system, so not --images")
    if arguments.profile:
        raise ToolError("--profile needs the symbols of our own kernel, so not --images")
    return outside_image.load(board, arguments.images, traced=traced, bitstream=arguments.bitstream)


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
        check_caches=arguments.check_caches,
    )
    options.check(board)
    if options.profile:
        environment.enter()
    # A bad path should fail now, and a failed run should not leave an earlier one's figures.
    for output in filter(None, (arguments.stats, arguments.trace, arguments.profile)):
        output.write_bytes(b"")
    built = _image(arguments)
    if arguments.date:
        # Linux passes an argument that it does not know to init, as a variable.
        date = f"VBOARD_DATE={math.ceil(arguments.date())}"
        options = dataclasses.replace(options, append=[*options.append, date])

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


def _prepare_host(board_name: str) -> None:
    require_plain_paths()
    host_packages.ensure_for_board(BOARDS[board_name].architecture)


def _compile(words: list[str]) -> NoReturn:
    """Every word but --board is gcc's, so the main parser must not see them."""
    arguments, for_gcc = _board_parser("vboard cc").parse_known_args(words)
    if not for_gcc:
        raise ToolError("nothing to compile; use `vboard cc prog.c -o prog`")
    _prepare_host(arguments.board)
    environment.become(cross.compiler_command(BOARDS[arguments.board], for_gcc), os.environ)


def _dispatch() -> int:
    _open_closed_streams()
    words = sys.argv[1:]
    if words[:1] == ["cc"] and words[1:] not in (["-h"], ["--help"]):
        _compile(words[1:])
    arguments = _parser().parse_args(words)
    if arguments.action == "cross":
        argv = _command_words(arguments)
        _prepare_host(arguments.board)
        environment.become(argv, os.environ | cross.environment(BOARDS[arguments.board]))
    if arguments.action == "build":
        image.build(BOARDS[arguments.board], arguments.kernel, bitstream=arguments.bitstream)
        return 0
    return _boot(arguments)


def main() -> int:
    return exit_status_of(_dispatch)
