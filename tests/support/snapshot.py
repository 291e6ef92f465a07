# SPDX-License-Identifier: MIT
"""The work tree as a git repository of its own, so that releases are tested before any commit."""

import shutil
from functools import cache
from pathlib import Path

from tools.lint import files
from tools.paths import BUILD, REPO
from tools.steps import Step, contents, refreshed

_GIT_ENVIRONMENT = {
    "GIT_CONFIG_GLOBAL": "/dev/null",
    "GIT_CONFIG_NOSYSTEM": "1",
    **{f"GIT_{role}_NAME": "test" for role in ("AUTHOR", "COMMITTER")},
    **{f"GIT_{role}_EMAIL": "test@example.org" for role in ("AUTHOR", "COMMITTER")},
}


def _commit_all(step: Step, checkout: Path, work_tree: Path) -> None:
    git = ["git", f"--git-dir={checkout}/.git"]
    step.run("git", "init", "--quiet", checkout, env=_GIT_ENVIRONMENT)
    for command in (["add", "--all"], ["commit", "--quiet", "--message=Snapshot"]):
        step.run(*git, f"--work-tree={work_tree}", *command, cwd=work_tree, env=_GIT_ENVIRONMENT)
    step.run(*git, f"--work-tree={checkout}", "checkout-index", "--all", "-u", cwd=checkout)


@cache
def _key() -> object:
    paths = [path for path in files.everything() if path.is_file()]
    return [paths, contents(paths)]


@cache
def repository() -> Path:
    def build(step: Step) -> None:
        _commit_all(step, step.folder / "sha3pl", REPO)

    return refreshed("snapshot", BUILD / "snapshot", [], build, setup=_key()) / "sha3pl"


@cache
def dist() -> Path:
    """What `make dist` gives there."""
    checkout = repository()

    def build(step: Step) -> None:
        step.run("make", "dist", cwd=checkout)
        shutil.copytree(checkout / "build/dist", step.folder, dirs_exist_ok=True)

    return refreshed("make dist", BUILD / "snapshot-dist", [], build, setup=_key())
