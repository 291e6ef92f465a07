# SPDX-License-Identifier: MIT
"""A later OpenSSL than Debian 12's, from conda-forge: it has EVP_DigestSqueeze and ML-DSA."""

from pathlib import Path

from tools.recipes import conda, debian
from tools.steps import Step, cached

VERSION = "3.6.5"
_SOURCE_SUITE, _SOURCE_SERIES = "trixie-security", "3.5"


def source() -> Path:
    """The top of Debian 13's source tree. Its test/ folder has evp_test, and NIST's vectors."""

    def fetch(step: Step) -> None:
        tree = step.folder / "openssl"
        debian.unpack_upstream_source(step, _SOURCE_SUITE, "openssl", _SOURCE_SERIES, tree)

    return cached("openssl-source", _SOURCE_SERIES, fetch) / "openssl"


def for_host() -> Path:
    """A prefix, with bin/, include/ and lib/."""
    return _prefix()


def for_arm64() -> Path:
    return _prefix("--platform=linux-aarch64")


def _prefix(*options: str) -> Path:
    def build(step: Step) -> None:
        conda.install(step, step.folder, *options, f"openssl =={VERSION}")

    return cached(f"openssl-{VERSION}", options, build)
