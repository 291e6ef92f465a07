# SPDX-License-Identifier: MIT
"""Build steps that run once for each set of inputs, under a lock, and all or nothing."""

import fcntl
import hashlib
import json
import os
import shlex
import shutil
import signal
import subprocess
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from tools.messages import ToolError, say
from tools.paths import cache_root

JOBS = len(os.sched_getaffinity(0))
_PROGRESS_SECONDS = 30
_LOG_TAIL_LINES = 40
# Compiler flags, make's state and the like must not reach a build that is keyed without them.
_BUILD_VARIABLES = frozenset({
    "AR", "ARCH", "CC", "CFLAGS", "CPATH", "CPPFLAGS", "CROSS_COMPILE", "CXX", "CXXFLAGS",
    "DESTDIR", "LD", "LDFLAGS", "MAKEFLAGS", "MAKELEVEL", "MFLAGS", "PKG_CONFIG_PATH",
    "PYTHONHOME", "PYTHONPATH", "VERILATOR_ROOT", "VIRTUAL_ENV",
})  # fmt: skip
_DEBIAN_PATH = "/usr/sbin:/usr/bin:/sbin:/bin"

_held_locks: list[int] = []


@contextmanager
def locked(path: Path, what: str) -> Iterator[None]:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            say(f"{what}: waiting for another process")
            fcntl.flock(file, fcntl.LOCK_EX)
        _held_locks.append(file.fileno())
        try:
            yield
        finally:
            _held_locks.remove(file.fileno())


def build_environment() -> dict[str, str]:
    kept = {name: value for name, value in os.environ.items() if name not in _BUILD_VARIABLES}
    return kept | {"PATH": _DEBIAN_PATH, "LC_ALL": "C.UTF-8"}


@dataclass(frozen=True)
class Step:
    """A step under way: the folder it fills, and the log of its commands."""

    title: str
    folder: Path
    log: Path
    started: float

    def run(
        self,
        *argv: str | Path,
        cwd: Path | None = None,
        env: Mapping[str, str | Path] | None = None,
    ) -> None:
        command = [str(word) for word in argv]
        with self.log.open("a") as log:
            print("$", shlex.join(command), file=log, flush=True)
            # The child inherits our locks: if we are killed, nobody builds here while it lives.
            process = subprocess.Popen(
                command,
                cwd=cwd or self.folder,
                env=build_environment() | {name: str(value) for name, value in (env or {}).items()},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                pass_fds=_held_locks,
                process_group=0,
            )
        try:
            status = self._wait(process)
        except BaseException:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)
            process.wait()
            raise
        if status != 0:
            tail = "\n".join(self._log_lines()[-_LOG_TAIL_LINES:])
            raise ToolError(
                f"{self.title}: {Path(command[0]).name} failed with status {status}\n"
                f"{tail}\nThe whole log is {self.log}"
            )

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        """A folder for files that the result does not need."""
        path = self.folder / "scratch"
        path.mkdir()
        try:
            yield path
        finally:
            shutil.rmtree(path, ignore_errors=True)

    @contextmanager
    def publishing(self, name: str) -> Iterator[Path]:
        """A path to write, which then replaces `name` at once: a board may be booting from it."""
        draft = self.folder / f"{name}.new"
        yield draft
        draft.replace(self.folder / name)

    def _wait(self, process: subprocess.Popen[bytes]) -> int:
        while True:
            with suppress(subprocess.TimeoutExpired):
                return process.wait(_PROGRESS_SECONDS)
            latest = self._log_lines()[-1].strip()[:70]
            say(f"{self.title}: {time.monotonic() - self.started:.0f} s, {latest}")

    def _log_lines(self) -> list[str]:
        return self.log.read_text(errors="replace").splitlines()


def digest(inputs: object) -> str:
    """A short key for any JSON-like value. A path stands for its name, not its contents."""
    return hashlib.sha256(json.dumps(inputs, sort_keys=True, default=str).encode()).hexdigest()[:16]


def contents(files: Iterable[Path]) -> list[tuple[str, str]]:
    """Files as a step's input: their names and contents, wherever the checkout is."""
    return [(file.name, hashlib.sha256(file.read_bytes()).hexdigest()) for file in files]


def timestamps(files: Iterable[Path]) -> list[tuple[Path, int, int]]:
    """Files as the input of a step that runs make or ninja, which go by time."""
    return [(file, file.stat().st_mtime_ns, file.stat().st_size) for file in files]


def cached(
    name: str, inputs: object, build: Callable[[Step], None], *, resumes: bool = False
) -> Path:
    """The cache's folder for these inputs, which `build` fills from empty on first use.

    The key does not cover `build` itself. Recipes put a revision among their inputs, to be raised
    when the same inputs are made to give a different result.

    With `resumes`, `build` finds what an interrupted attempt left, and must be able to finish it.
    """
    folder = cache_root() / f"{name}-{digest(inputs)}"

    def build_from_empty(step: Step) -> None:
        _empty(folder)
        build(step)

    return refreshed(name, folder, inputs, build if resumes else build_from_empty)


def refreshed(
    title: str, folder: Path, inputs: object, build: Callable[[Step], None], *, setup: object = None
) -> Path:
    """`folder`, after `build` has updated it in place if its inputs changed.

    `setup` is what an incremental build would not notice, such as options: a change to it empties
    the folder first. Virtual environments and kernel trees cannot be moved, so what makes a step
    atomic is not a rename but a stamp, removed first and written last.
    """
    stamp, key = folder / ".inputs", digest([inputs, setup] if setup else inputs)
    if _reads(stamp, key):
        return folder
    with locked(folder.with_name(f"{folder.name}.lock"), title):
        if _reads(stamp, key):
            return folder
        stamp.unlink(missing_ok=True)
        # A build folder also holds its own path, so a moved checkout starts afresh.
        setup_stamp, setup_key = folder / ".setup", digest([folder, setup])
        if not _reads(setup_stamp, setup_key):
            _empty(folder)
            setup_stamp.write_text(setup_key)
        step = Step(title, folder, folder.with_name(f"{folder.name}.log"), time.monotonic())
        step.log.write_text("")
        say(f"{title}: building")
        build(step)
        stamp.write_text(key)
        say(f"{title}: done in {time.monotonic() - step.started:.0f} s")
    return folder


def _reads(stamp: Path, key: str) -> bool:
    with suppress(FileNotFoundError):
        return stamp.read_text() == key
    return False


def _empty(folder: Path) -> None:
    with suppress(FileNotFoundError):
        shutil.rmtree(folder)
    folder.mkdir()
