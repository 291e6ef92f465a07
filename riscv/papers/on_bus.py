# SPDX-License-Identifier: MIT
"""Crescenzo et al., table VII: Kyber, with and without the accelerator on the bus."""

from collections.abc import Iterable

from riscv.papers.firmware import Keccak
from riscv.papers.rows import Row, Section
from riscv.papers.workloads import KEM_STEPS, Workload, spans

# For each step, the cycles in software and with the accelerator.
PUBLISHED = {
    "Kyber512": ((1_021_378, 318_249), (1_123_585, 444_621), (1_328_326, 639_279)),
    "Kyber768": ((1_674_092, 551_230), (1_855_996, 705_999), (2_127_134, 962_907)),
    "Kyber1024": ((2_638_658, 836_199), (2_850_912, 1_021_317), (3_192_647, 1_342_597)),
}


def workloads(title: str) -> list[Workload]:
    return [Workload("kem", title.lower(), keccak) for keccak in (Keccak.SOFTWARE, Keccak.BUS)]


def table_vii(titles: Iterable[str] = PUBLISHED) -> Section:
    lines: dict[str, list[Row]] = {}
    for title in titles:
        steps = zip(KEM_STEPS, PUBLISHED[title], *map(spans, workloads(title)), strict=True)
        for step, (slow, fast), software, bus in steps:
            name, gain = f"{title} {step}", round(software.cycles / bus.cycles, 2)
            lines[name] = [
                Row("crescenzo", f"{name}, software", "cycles", slow, software.cycles),
                Row("crescenzo", f"{name}, accelerated", "cycles", fast, bus.cycles),
                Row("crescenzo", f"{name}, speed-up", "times", round(slow / fast, 2), gain),
            ]
    return Section.of_groups(("Cycles in software", "With the accelerator", "Speed-up"), lines)
