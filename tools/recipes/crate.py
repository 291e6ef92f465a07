# SPDX-License-Identifier: MIT
"""Rust crates, which are used only for the sources and test vectors that they carry."""

import hashlib
from pathlib import Path

from tools.messages import ToolError
from tools.recipes import conda, debian
from tools.steps import Step, cached


def unpacked(title: str, name: str, version: str, sha256: str) -> Path:
    """The top folder of a crate, whose archive must have this hash."""

    def fetch(step: Step) -> None:
        with step.scratch() as scratch:
            conda.install(step, scratch / "rust", "rust", "libgcc", "libzlib")
            step.run(
                "cargo", "info", f"{name}@{version}",
                cwd=scratch,
                env={"PATH": scratch / "rust/bin", "CARGO_HOME": scratch / "cargo"},
            )  # fmt: skip
            crate = next(scratch.glob(f"cargo/registry/cache/*/{name}-*.crate"))
            found = hashlib.sha256(crate.read_bytes()).hexdigest()
            if found != sha256:
                raise ToolError(f"{crate.name} has SHA-256 {found}, not {sha256}")
            debian.unpack_tar(step, crate, step.folder / "crate")

    return cached(title, sha256, fetch) / "crate"
