# SPDX-License-Identifier: MIT
"""A parameter outside its range stops elaboration, with a message that names it."""

import subprocess

import pytest

from tools.rtl import sources


@pytest.mark.parametrize(
    ("top", "name", "value"),
    [
        ("sha3pl_core", "DataWidth", 16),
        ("sha3pl_core", "DataWidth", 256),
        ("sha3pl_core", "RoundsPerCycle", 3),
        ("sha3pl_axi", "DataWidth", 32),
        ("sha3pl_axi", "DataWidth", 96),
        ("sha3pl_axi", "RoundsPerCycle", 4),
        ("sha3pl_axi", "AddrWidth", 31),
        ("sha3pl_axi", "AddrWidth", 65),
        ("sha3pl_axi", "MaxBurstBeats", 4),
        ("sha3pl_axi", "MaxBurstBeats", 24),
        ("sha3pl_axi", "MaxBurstBeats", 512),
        ("sha3pl_axi", "PostQuantum", 3),
    ],
)
def test_a_bad_parameter_fails_at_elaboration(top: str, name: str, value: int) -> None:
    command = ["verilator", "--lint-only", "--top-module", top, f"-G{name}={value}"]
    result = subprocess.run([*command, *sources(top)], capture_output=True, text=True, check=False)
    assert result.returncode != 0
    assert f"{name} must be" in result.stderr
