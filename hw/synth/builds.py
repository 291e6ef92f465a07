# SPDX-License-Identifier: MIT
"""What each build of hw/builds.toml is mapped to, and its limits."""

from dataclasses import dataclass

from tools import rtl

MAX_LEVELS = 6


@dataclass(frozen=True)
class Build:
    name: str
    top: str
    family: str
    max_luts: int
    max_flip_flops: int | None = None

    @property
    def parameters(self) -> dict[str, int]:
        return rtl.builds()[self.name]

    @property
    def has_bus(self) -> bool:
        return self.top == "sha3pl_axi"


BUILDS = (
    Build("paper", "sha3pl_core", "xc7", max_luts=7_000, max_flip_flops=4_936),
    Build("zedboard", "sha3pl_axi", "xc7", max_luts=28_000),
    Build("ultra96", "sha3pl_axi", "xcup", max_luts=36_000),
    Build("zedboard-hash", "sha3pl_axi", "xc7", max_luts=12_000),
    Build("ultra96-hash", "sha3pl_axi", "xcup", max_luts=16_000),
    Build("zedboard-all", "sha3pl_axi", "xc7", max_luts=28_000),
    Build("ultra96-all", "sha3pl_axi", "xcup", max_luts=36_000),
)
