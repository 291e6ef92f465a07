# SPDX-License-Identifier: MIT
"""A later OpenSSL than Debian 12's, from conda-forge: it has EVP_DigestSqueeze and ML-DSA."""

from pathlib import Path

from tools.boards import ARM64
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


def evp_test() -> Path:
    """OpenSSL's own runner of the files in test/recipes/30-test_evp_data, for arm64."""
    tree, prefix = source(), for_arm64()
    utilities = (
        "apps_shims", "basic_output", "cb", "driver", "fake_random", "format_output", "helper",
        "load", "main", "options", "output", "provider", "random", "stanza",
        "tests", "testutil_init",
    )  # fmt: skip

    def build(step: Step) -> None:
        step.run(
            f"{ARM64.triplet}-gcc", "-O1", "-w", "-o", "evp_test", f"-I{prefix}/include",
            *(f"-I{tree / folder}" for folder in ("include", "apps/include", ".")),
            tree / "test/evp_test.c", tree / "apps/lib/opt.c",
            *(tree / f"test/testutil/{name}.c" for name in utilities),
            prefix / "lib/libcrypto.so.3",
        )  # fmt: skip

    return cached("openssl-evp-test", [tree, prefix, utilities], build) / "evp_test"


def _prefix(*options: str) -> Path:
    def build(step: Step) -> None:
        conda.install(step, step.folder, *options, f"openssl =={VERSION}")

    return cached(f"openssl-{VERSION}", options, build)
