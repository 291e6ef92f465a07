# SPDX-License-Identifier: MIT
"""Folders can be read at a glance, and dependencies point one way."""

import re
from collections import defaultdict

from tools.lint import files
from tools.paths import REPO

MOST_ENTRIES = 27


def test_no_folder_below_the_top_has_many_more_than_25_entries():
    entries = defaultdict(set)
    for file in files.everything():
        for path in [file.relative_to(REPO), *file.relative_to(REPO).parents[:-1]][:-1]:
            entries[str(path.parent)].add(path.name)
    assert "driver" in entries
    assert {name: len(names) for name, names in entries.items() if len(names) > MOST_ENTRIES} == {}


def test_the_tooling_the_hardware_and_the_packaging_do_not_import_the_simulator():
    importers = {
        file.relative_to(REPO).parts[0]
        for file in files.python()
        # The linters check the simulator too, and ask it how its files are compiled.
        if not file.is_relative_to(REPO / "tools/lint")
        and re.search(r"^\s*(from|import) vboard\b", file.read_text(), re.MULTILINE)
    }
    assert importers == {"bench", "sim", "tests", "vboard"}
