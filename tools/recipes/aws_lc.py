# SPDX-License-Identifier: MIT
"""AWS-LC, whose ML-KEM and ML-DSA are the benchmark's other peer beside liboqs's."""

from pathlib import Path

from tools.boards import Architecture
from tools.recipes import crate
from tools.steps import JOBS, Step, cached

# Its makers ship its source inside their Rust crate. This one holds AWS-LC 5.16.0.
_CRATE_VERSION = "0.48.0"
_CRATE_SHA256 = "82ec955e13eec806cd038e664fd67b891ed5df90d973b525ce6b61464f0e2563"
_OPTIONS = (
    "-DCMAKE_BUILD_TYPE=Release",
    "-DCMAKE_POSITION_INDEPENDENT_CODE=ON",
    "-DBUILD_LIBSSL=OFF",
    "-DBUILD_TESTING=OFF",
    "-DBUILD_TOOL=OFF",
    "-DDISABLE_CPU_JITTER_ENTROPY=ON",
    # Without these two it takes the assembly that it ships ready-made.
    "-DDISABLE_GO=ON",
    "-DDISABLE_PERL=ON",
)


def source() -> Path:
    return crate.unpacked("aws-lc-source", "aws-lc-sys", _CRATE_VERSION, _CRATE_SHA256) / "aws-lc"


def compiler_flags() -> list[str]:
    return [f"-isystem{source() / folder}" for folder in ("include", "crypto/fipsmodule")]


def archive(architecture: Architecture) -> Path:
    """libcrypto.a."""
    tree = source()

    def build(step: Step) -> None:
        with step.scratch() as objects:
            step.run(
                "cmake", "-S", tree, "-B", objects, "-G", "Ninja", *_OPTIONS,
                "-DCMAKE_SYSTEM_NAME=Linux",
                f"-DCMAKE_SYSTEM_PROCESSOR={architecture.processor}",
                f"-DCMAKE_C_COMPILER={architecture.triplet}-gcc",
            )  # fmt: skip
            step.run("ninja", f"-j{JOBS}", "crypto", cwd=objects)
            step.run("cp", objects / "crypto/libcrypto.a", step.folder)

    return cached(f"aws-lc-{architecture.name}", [tree, _OPTIONS], build) / "libcrypto.a"
