# SPDX-License-Identifier: MIT
"""The Debian packages that the host needs."""

import os
import shutil
import subprocess
import sys

from tools.boards import DESCRIPTIONS, Architecture
from tools.messages import ToolError, say
from tools.paths import TOOLS, cache_root, significant_lines
from tools.steps import locked

PACKAGE_LIST = TOOLS / "debian-packages.txt"
DEVELOPMENT_LIST = TOOLS / "debian-packages-develop.txt"


def ensure_for_board(architecture: Architecture) -> None:
    _ensure([*significant_lines(PACKAGE_LIST), *_cross_compiler(architecture)])


def ensure_all() -> None:
    architectures = {board.architecture for board in DESCRIPTIONS.values()}
    compilers = sorted(name for each in architectures for name in _cross_compiler(each))
    _ensure([*significant_lines(PACKAGE_LIST), *compilers, *significant_lines(DEVELOPMENT_LIST)])


def _cross_compiler(architecture: Architecture) -> list[str]:
    triplet = architecture.triplet
    return [f"g++-{triplet}", f"gcc-{triplet}", f"libc6-dev-{architecture.name}-cross"]


def _missing(wanted: list[str]) -> list[str]:
    if not shutil.which("dpkg-query"):
        raise ToolError(
            "this host is not Debian; use the Containerfile (docs/use/virtual-board.md)"
        )
    listing = subprocess.run(
        ["dpkg-query", "--show", "--showformat=${Package} ${db:Status-Status}\n", *wanted],
        capture_output=True,
        text=True,
        check=False,  # It fails when a name is unknown, and still lists the others.
    ).stdout.splitlines()
    return [name for name in wanted if f"{name} installed" not in listing]


def _ensure(wanted: list[str]) -> None:
    """Install whatever is missing, or name all of it at once if we may not."""
    if not _missing(wanted):
        return
    with locked(cache_root() / "host-packages.lock", "Debian packages"):
        if packages := _missing(wanted):
            _install(packages)


def _install(packages: list[str]) -> None:
    install = ["install", "--no-install-recommends", *packages]
    advice = f"As root, run:\n  apt-get update && apt-get {' '.join(install)}"
    say(f"missing Debian packages: {' '.join(packages)}")
    if os.geteuid() != 0 and not _sudo_works():
        raise ToolError(f"installing them needs root. {advice}")
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "--yes", "--quiet"]
    # An unrelated source may fail to update. The installation says whether that mattered.
    subprocess.run([*apt, "update"], stdin=subprocess.DEVNULL, stdout=sys.stderr, check=False)
    result = subprocess.run(
        [*apt, "--no-remove", *install], stdin=subprocess.DEVNULL, stdout=sys.stderr, check=False
    )
    if result.returncode != 0:
        raise ToolError(f"apt-get could not install them (the tested host is Debian 12). {advice}")


def _sudo_works() -> bool:
    if not shutil.which("sudo"):
        return False
    ask = [] if os.isatty(0) else ["--non-interactive"]
    return subprocess.run(["sudo", *ask, "true"], check=False).returncode == 0
