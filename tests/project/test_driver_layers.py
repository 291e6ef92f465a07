# SPDX-License-Identifier: MIT
"""The driver's files depend on one another in one direction."""

import re
from graphlib import TopologicalSorter
from pathlib import Path

from tools.paths import REPO

DRIVER = REPO / "driver"
_BASE = {"uapi", "generated", "compat.h", "core"}
# Besides its own.
MAY_INCLUDE = {
    "uapi": set(),
    "generated": set(),
    "compat.h": set(),
    "core": _BASE,
    "sponge": _BASE,
    "engine": _BASE | {"sponge"},
    "kem": _BASE | {"engine"},
    "signature": _BASE | {"engine"},
    "batch": _BASE,
    "kinds": _BASE | {"sponge", "engine", "kem", "signature", "batch"},
    "crypto": _BASE | {"sponge", "batch"},
    "status": _BASE,
    "module.c": _BASE | {"batch", "crypto", "status"},
}
INCLUDES = {
    path.relative_to(DRIVER): [*map(Path, re.findall(r'#include "(.*)"', path.read_text()))]
    for path in DRIVER.rglob("*.[ch]")
    if not path.name.endswith(".mod.c")
}


def test_a_folder_includes_only_from_those_below_it():
    upward = [
        (file, header)
        for file, headers in INCLUDES.items()
        for header in headers
        if header.parts[0] not in {file.parts[0], *MAY_INCLUDE[file.parts[0]]}
    ]
    assert upward == []


def test_no_files_include_one_another_in_a_circle():
    """A source file and its header count as one."""
    needs = {}
    for file, headers in INCLUDES.items():
        unit = file.with_suffix("")
        needs.setdefault(unit, set()).update({h.with_suffix("") for h in headers} - {unit})
    assert len(list(TopologicalSorter(needs).static_order())) > 20


def test_only_the_kinds_name_an_opcode_of_the_batch_call():
    naming = {file.parts[0] for file in INCLUDES if "SHA3PL_OP_" in (DRIVER / file).read_text()}
    assert naming == {"uapi", "kinds"}
