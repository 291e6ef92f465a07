# SPDX-License-Identifier: MIT
"""Runs sha3sum and its peers on the host, on files with awkward names."""

import os
import subprocess
from collections.abc import Iterable, Sequence
from pathlib import Path

from tests.support import host_build
from tests.support.batched import Outcome

PERL = ["perl", "/usr/bin/sha3sum"]
BUSYBOX = ["busybox", "sha3sum"]
ALIASES = ["sha3-224sum", "sha3-256sum", "sha3-384sum", "sha3-512sum", "shake128sum", "shake256sum"]
NAMES = [
    *("plain", "two words", " leading", "trailing ", "tab\there", "-dash", "- escape", "#hash"),
    *("*star", "Upper", "^caret", "café", "日本語🙂", "back\\slash", "not\\newline", "a (1) = b"),
    *("new\nline", "two\n\nlines\\", "ends\n", "mid\rreturn", "Icon\r", "$(x); 'y' *", "%s%n"),
    os.fsdecode(b"latin\xe9"),
]


def content(name: str) -> bytes:
    return b"All about\r\n" + os.fsencode(name) * 20


def make_files(folder: Path, names: Iterable[str] = NAMES) -> None:
    for name in names:
        (folder / name).write_bytes(content(name))


def run(argv: Sequence[str | Path], folder: Path, stdin: bytes = b"") -> Outcome:
    result = subprocess.run(
        argv, cwd=folder, input=stdin, capture_output=True, timeout=60, check=False
    )
    return Outcome(result.returncode, result.stdout, os.fsdecode(result.stderr))


def ours(arguments: Sequence[str], folder: Path, stdin: bytes = b"") -> Outcome:
    return run([host_build.sha3sum(), *arguments], folder, stdin)


def all_ok(names: Iterable[str]) -> Outcome:
    return Outcome(0, b"".join(os.fsencode(name) + b": OK\n" for name in names), "")
