# SPDX-License-Identifier: MIT
"""The released version, taken from git's history and built by the checkout's own builders."""

import subprocess
from pathlib import Path

import pytest

from tools.paths import REPO
from tools.steps import Step, cached
from vboard.board import Board
from vboard.project import userspace

COMMIT = "23d648bc41cefd58f3f895117ff016a9b501b9a8"


def source(checkout: Path = REPO) -> Path:
    """A folder with the release's files. Skips the test if the checkout lacks that commit."""
    # Without --git-dir, git would use any repository that an unpacked archive happens to be in.
    git = ["git", f"--git-dir={checkout / '.git'}"]
    lookup = [*git, "cat-file", "-e", f"{COMMIT}^{{commit}}"]
    if subprocess.run(lookup, capture_output=True, check=False).returncode != 0:
        pytest.skip(
            f"the released commit {COMMIT[:7]} is not in this copy's history, so nothing is "
            "tested against it; use a full clone, or run `git fetch --unshallow`"
        )

    def unpack(step: Step) -> None:
        with step.scratch() as scratch:
            step.run(*git, "archive", "--output", scratch / "source.tar", COMMIT)
            step.run("tar", "--extract", "--file", scratch / "source.tar")

    return cached("released-source", COMMIT, unpack)


def installed(board: Board, version: Path) -> Path:
    """What the userspace of `version`, the release's source or the checkout, puts in /usr."""
    return userspace.archive(board.model, version).parent / "root/usr"
