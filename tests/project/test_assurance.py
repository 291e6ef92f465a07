# SPDX-License-Identifier: MIT
"""The page of promises names checks that exist."""

import re

from tools.paths import REPO


def test_each_check_on_the_page_is_a_function_of_the_tests():
    page = (REPO / "docs/reference/assurance.md").read_text()
    rows = "\n".join(line for line in page.splitlines() if line.startswith("|"))
    checks = re.findall(r"`(rtl/)?(\w+): (\w+)`", rows)
    assert len(checks) > 90
    for rtl, name, words in checks:
        (file,) = REPO.glob(f"hw/tb/benches/{name}.py" if rtl else f"tests/*/test_{name}.py")
        assert re.search(rf"def \w*{words}", file.read_text()), f"{name}: {words}"
