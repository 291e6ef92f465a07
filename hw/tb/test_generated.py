# SPDX-License-Identifier: MIT
"""The committed files that come from hw/regs/sha3pl.rdl are what it gives today."""

import subprocess
import sys
from pathlib import Path

from hw.tb.run import HW, sources


def test_generated_files_are_current(tmp_path: Path) -> None:
    subprocess.run([sys.executable, HW / "regs" / "generate.py", "--root", tmp_path], check=True)
    fresh = {path.relative_to(tmp_path) for path in tmp_path.rglob("*") if path.is_file()}
    committed = {path.relative_to(HW.parent) for path in (HW / "rtl" / "generated").iterdir()}
    others = {Path("driver/generated/sha3pl_regs.h"), Path("docs/reference/registers.md")}
    assert fresh == committed | others
    stale = [p for p in fresh if (tmp_path / p).read_text() != (HW.parent / p).read_text()]
    assert not stale, "run: tools/with-tools python hw/regs/generate.py"


def test_the_source_list_names_every_file_once() -> None:
    assert sorted(sources("sha3pl_axi")) == sorted((HW / "rtl").rglob("*.sv"))
