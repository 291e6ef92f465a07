# SPDX-License-Identifier: MIT
"""The committed files that come from hw/regs and hw/microcode are what those give today."""

import subprocess
import sys
from pathlib import Path

import pytest

from hw.regs import descriptor
from tools.paths import REPO
from tools.rtl import sources

PAGES = {Path(f"docs/reference/{name}.md") for name in ("registers", "descriptors", "microcode")}


def test_generated_files_are_current(tmp_path: Path) -> None:
    for generator in ("hw.regs.generate", "hw.microcode"):
        subprocess.run([sys.executable, "-m", generator, "--root", tmp_path], check=True, cwd=REPO)
    fresh = {path.relative_to(tmp_path) for path in tmp_path.rglob("*") if path.is_file()}
    folders = (REPO / "hw/rtl/generated", REPO / "driver/generated")
    committed = {path.relative_to(REPO) for folder in folders for path in folder.iterdir()}
    assert fresh == committed | PAGES
    stale = [p for p in fresh if (tmp_path / p).read_text() != (REPO / p).read_text()]
    assert not stale, "run: tools/with-tools python hw/regs/generate.py, and python -m hw.microcode"


@pytest.mark.parametrize("opcode", [0, 32])
def test_an_opcode_without_a_bit_in_the_register_is_refused(tmp_path: Path, opcode: int) -> None:
    source = tmp_path / descriptor.SOURCE.name
    source.write_text(descriptor.SOURCE.read_text().replace("PERMUTE = 2", f"PERMUTE = {opcode}"))
    with pytest.raises(ValueError, match=f"opcode PERMUTE is {opcode}"):
        descriptor.read(source)


def test_the_source_list_names_every_file_once() -> None:
    assert sorted(sources("sha3pl_axi")) == sorted((REPO / "hw/rtl").rglob("*.sv"))
