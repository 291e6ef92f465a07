# SPDX-License-Identifier: MIT
"""The manual's own examples, so that tests run what readers are told to."""

import re

from tools.paths import REPO


def blocks(page: str, language: str) -> list[str]:
    text = (REPO / "docs/use" / page).read_text()
    return re.findall(rf"^```{language}\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)
