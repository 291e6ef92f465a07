# SPDX-License-Identifier: MIT
"""A later OpenSSL than Debian 12's, from conda-forge: it has EVP_DigestSqueeze and ML-DSA."""

from pathlib import Path

from tools.recipes import conda
from tools.steps import Step, cached

VERSION = "3.6.5"


def for_host() -> Path:
    """A prefix, with bin/, include/ and lib/."""
    return _prefix()


def for_arm64() -> Path:
    return _prefix("--platform=linux-aarch64")


def _prefix(*options: str) -> Path:
    def build(step: Step) -> None:
        conda.install(step, step.folder, *options, f"openssl =={VERSION}")

    return cached(f"openssl-{VERSION}", options, build)
