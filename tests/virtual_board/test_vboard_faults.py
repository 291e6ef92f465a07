# SPDX-License-Identifier: MIT
"""The manual's table of faults says what the bridge does."""

import re

from tests.support.batched import run_batched
from tools.paths import REPO

PAGE = (REPO / "docs/use/virtual-board.md").read_text()
SECTION = PAGE.partition("## Injecting faults")[2].partition("\n## ")[0]
CHANCES = dict(re.findall(r"^\| `([a-z-]+)` \| (.*?) \|", SECTION, re.MULTILINE))
# The first two move thousands of beats one way, and far fewer than a thousand the other way.
WORK = {
    "device reads": ("1000", "sha3sum --route batch zeros"),
    "writes": ("1000", "sha3sum --route batch -a shake128 -l 400000 /dev/null"),
    "An interrupt": ("0", "kcapi-dgst -c sha3-256-sha3pl -i zeros"),
}


def test_the_table_has_every_fault(ultra96):
    usage = ultra96.run(["vboard-fault"], check=False).stderr.decode()

    assert set(usage.partition("one of:")[2].split()) == set(CHANCES)


def test_each_fault_strikes_the_events_that_the_table_names(ultra96):
    cases = [
        (fault, words)
        for fault, chance in CHANCES.items()
        for words in WORK
        if (chance == words if words == "An interrupt" else chance.startswith("A beat"))
    ]
    commands = [
        f"before=$(vboard-fault count); vboard-fault {fault} {WORK[words][0]} 1\n"
        f"{WORK[words][1]} >/dev/null; vboard-fault clear; echo $(($(vboard-fault count) - before))"
        for fault, words in cases
    ]

    outcomes, _ = run_batched(ultra96, commands, {"zeros": bytes(50_000)})

    struck = {case: int(outcome.stdout) for case, outcome in zip(cases, outcomes, strict=True)}
    assert struck == {(fault, words): int(words in CHANCES[fault]) for fault, words in cases}
    assert len(struck) == 10
