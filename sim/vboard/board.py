# SPDX-License-Identifier: MIT
"""The virtual board from Python, for tests, the demo and the benchmark."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TypedDict, Unpack

from tools.messages import ToolError
from vboard import image, machine
from vboard.boards import BITSTREAMS, BOARDS, DEFAULT_BITSTREAM, DEFAULT_BOARD, DEFAULT_KERNEL
from vboard.profile.estimate import Profile
from vboard.protocol import Stats

DEFAULT_TIMEOUT_SECONDS = 300


@dataclass(frozen=True)
class Result:
    returncode: int
    stdout: bytes
    stderr: bytes
    stats: Stats
    kernel_log: str
    profile: Profile | None = None
    left_in_dram: bytes | None = None


class CommandError(ToolError):
    """The command ended with a status other than 0."""

    def __init__(self, argv: Sequence[str | Path], result: Result) -> None:
        output = (result.stdout[-2000:] + result.stderr[-4000:]).decode(errors="replace")
        command = shlex.join(map(str, argv))[:500]
        super().__init__(f"{command} ended with status {result.returncode}\n{output}")
        self.result = result


class RunOptions(TypedDict, total=False):
    stdin: bytes
    cwd: Path | str | None
    cpus: int
    append: Sequence[str]
    crypto_selftests: bool
    timeout: float | None
    check: bool
    profile: bool
    fabric_hz: int | None
    latency_factor: int
    free_running: bool
    check_caches: bool


class Board:
    """Builds what is out of date on first use. Every run is a fresh boot, and threads may share it.

    A run raises machine.BoardError if the kernel warns, oopses or hangs, whatever `check` is.
    """

    def __init__(
        self,
        name: str = DEFAULT_BOARD,
        kernel: str = DEFAULT_KERNEL,
        append: Sequence[str] = (),
        bitstream: str = DEFAULT_BITSTREAM,
        check_caches: bool = False,
    ) -> None:
        """`append` and `check_caches` hold for every boot."""
        if bitstream not in BITSTREAMS:
            raise ValueError(f"bitstream must be one of {', '.join(BITSTREAMS)}, not {bitstream!r}")
        self.model = BOARDS[name]
        self.bitstream = bitstream
        self._kernel_version = kernel
        self._append = append
        self._check_caches = check_caches

    @cached_property
    def image(self) -> image.Image:
        return image.build(self.model, self._kernel_version, bitstream=self.bitstream)

    def run(
        self,
        argv: Sequence[str | Path],
        *,
        stdin: bytes = b"",
        cwd: Path | str | None = None,
        cpus: int = 1,
        append: Sequence[str] = (),
        crypto_selftests: bool = False,
        timeout: float | None = DEFAULT_TIMEOUT_SECONDS,
        check: bool = True,
        profile: bool = False,
        fabric_hz: int | None = None,
        latency_factor: int = 1,
        free_running: bool = False,
        check_caches: bool = False,
    ) -> Result:
        """Run a command in `cwd`, by default the current directory: all of the host it can see."""
        if isinstance(argv, str) or isinstance(append, str):
            raise TypeError("argv and append are sequences of words, not one string")
        with (
            machine.memory_file(stdin) as source,
            machine.memory_file() as stdout,
            machine.memory_file() as stderr,
        ):
            streams = (source.fileno(), stdout.fileno(), stderr.fileno())
            outcome = machine.run(
                self.image,
                machine.Command(argv, Path(cwd or ".").resolve(), streams),
                machine.Options(
                    cpus,
                    [*self._append, *append],
                    crypto_selftests,
                    timeout,
                    profile=profile,
                    fabric_hz=fabric_hz,
                    latency_factor=latency_factor,
                    free_running=free_running,
                    check_caches=check_caches or self._check_caches,
                ),
            )
            output, errors = machine.read_all(stdout), machine.read_all(stderr)
        result = Result(
            outcome.returncode,
            output,
            errors,
            outcome.stats,
            outcome.kernel_log,
            outcome.profile,
            outcome.left_in_dram,
        )
        if check and result.returncode != 0:
            raise CommandError(argv, result)
        return result

    def sh(self, script: str, **options: Unpack[RunOptions]) -> Result:
        """Run a script in BusyBox's `sh -e`, which stops at the first command that fails."""
        return self.run(["sh", "-ec", script], **options)
