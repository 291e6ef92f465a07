# SPDX-License-Identifier: MIT
"""Later releases of OpenSSL than Debian 12's, from conda-forge."""

from pathlib import Path

from vboard.recipes import conda
from vboard.steps import Step, cached


def for_host(version: str) -> Path:
    """A prefix, with bin/, include/ and lib/."""
    return _prefix(version)


def for_arm64(version: str) -> Path:
    return _prefix(version, "--platform=linux-aarch64")


def _prefix(version: str, *options: str) -> Path:
    def build(step: Step) -> None:
        conda.install(step, step.folder, *options, f"openssl =={version}")

    return cached(f"openssl-{version}", options, build)
