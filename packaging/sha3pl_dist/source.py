# SPDX-License-Identifier: MIT
"""The source archive: the files of the last commit, and the same bytes whoever makes it."""

import gzip
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

from tools.messages import ToolError

# The user's own settings must not reach the archive.
_NEUTRAL = ("tar.umask=022", "core.autocrlf=false", "core.eol=lf", "core.attributesFile=/dev/null")


@dataclass(frozen=True)
class Release:
    version: str
    commit: str
    time: int  # The commit's, in seconds since 1970.
    archive: bytes

    @property
    def name(self) -> str:
        return f"sha3pl-{self.version}"


def release(checkout: Path) -> Release:
    if not (checkout / ".git").exists():
        raise ToolError(f"make dist packs the last commit, and {checkout} is not a git checkout")
    commit, time = _git(checkout, "log", "-1", "--no-show-signature", "--format=%H %ct").split()
    project = _git(checkout, "show", f"{commit.decode()}:CMakeLists.txt").decode()
    found = re.search(r"^project\(sha3pl VERSION ([\d.]+)\s", project, re.MULTILINE)
    if not found:
        raise ToolError("CMakeLists.txt has no line `project(sha3pl VERSION ...)`")
    version = found[1]
    tar = _git(checkout, "archive", "--format=tar", f"--prefix=sha3pl-{version}/", commit.decode())
    return Release(version, commit.decode(), int(time), gzip.compress(tar, mtime=0))


def has_uncommitted_changes(checkout: Path) -> bool:
    return bool(_git(checkout, "--no-optional-locks", "status", "--porcelain"))


def _git(checkout: Path, *arguments: str) -> bytes:
    settings = (word for setting in _NEUTRAL for word in ("-c", setting))
    result = subprocess.run(
        ["git", *settings, *arguments], cwd=checkout, capture_output=True, check=False
    )
    if result.returncode != 0:
        raise ToolError(f"git failed: {result.stderr.decode(errors='replace').strip()}")
    return result.stdout
