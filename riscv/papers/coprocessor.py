# SPDX-License-Identifier: MIT
"""Dolmeta et al., table III: whole operations, with and without the Keccak co-processor."""

import hashlib
import struct
from collections.abc import Iterable
from dataclasses import dataclass

from riscv.papers import firmware, system
from riscv.papers.firmware import Keccak
from riscv.papers.rows import Row, Section
from riscv.papers.workloads import STEPS, Workload, spans
from tools.messages import ToolError

_PERMUTATION_CYCLES = 553
_SHAKE128_RATE = 168


@dataclass(frozen=True)
class Published:
    program: str
    scheme: str
    # For each step: the cycles in software, those with the co-processor, and the permutations.
    steps: tuple[tuple[int, int, int], ...]


PUBLISHED = {
    "Kyber512": Published("kem", "kyber512", (
        (997_857, 333_929, 27), (1_067_675, 426_729, 26), (1_206_794, 563_803, 26))),
    "Kyber768": Published("kem", "kyber768", (
        (1_620_943, 560_407, 43), (1_762_873, 677_058, 44), (1_945_499, 862_524, 44))),
    "Kyber1024": Published("kem", "kyber1024", (
        (2_581_589, 858_322, 70), (2_745_261, 997_337, 71), (2_980_456, 1_232_600, 71))),
    "Dilithium2": Published("sign", "dilithium2", (
        (3_792_362, 1_222_174, 105), (5_430_085, 2_733_144, 110), (3_901_011, 1_474_879, 99))),
    "Dilithium3": Published("sign", "dilithium3", (
        (6_608_688, 1_974_106, 188), (11_352_546, 5_981_893, 218), (6_599_528, 2_310_159, 174))),
    "Dilithium5": Published("sign", "dilithium5", (
        (11_330_213, 3_264_290, 327), (28_706_078, 13_280_212, 1317),
        (11_383_618, 3_717_003, 311))),
    "SPHINCS+-128f-simple": Published("verify", "sphincs-shake-128f-simple", (
        (201_941_915, 51_039_362, 6143),)),
    "SPHINCS+-128f-robust": Published("verify", "sphincs-shake256-128f-robust", (
        (411_968_696, 98_856_973, 12_734),)),
    "Falcon-512": Published("verify", "falcon-512", ((614_828, 417_183, 9),)),
    "Falcon-1024": Published("verify", "falcon-1024", ((1_261_835, 887_748, 17),)),
}  # fmt: skip


def workloads(title: str) -> list[Workload]:
    published, places = PUBLISHED[title], (Keccak.SOFTWARE, Keccak.COPROCESSOR)
    return [Workload(published.program, published.scheme, keccak) for keccak in places]


def permutation() -> Section:
    """From memory to memory. The state is SHAKE128's, so hashlib has the answer."""
    padded = (b"\x1f" + bytes(_SHAKE128_RATE - 2) + b"\x80").ljust(200, b"\0")
    outcome = system.run(firmware.check("permutations"), padded + struct.pack("<3I", 1, 0, 0))
    (span,), expected = outcome.spans, hashlib.shake_128().digest(_SHAKE128_RATE)
    if not outcome.output.startswith(expected) or span.coprocessor_permutations != 1:
        raise ToolError("the co-processor's permutation is wrong")
    return Section.of(
        [Row("dolmeta", "One permutation", "cycles", _PERMUTATION_CYCLES, span.cycles)]
    )


def table_iii(titles: Iterable[str] = PUBLISHED) -> Section:
    lines: dict[str, list[Row]] = {}
    for title in titles:
        published, measured = PUBLISHED[title], map(spans, workloads(title))
        steps = zip(STEPS[published.program], published.steps, *measured, strict=True)
        for step, (slow, fast, calls), software, helped in steps:
            name, gain = f"{title} {step}", round(software.cycles / helped.cycles, 2)
            counted = helped.coprocessor_permutations
            lines[name] = [
                Row("dolmeta", f"{name}, software", "cycles", slow, software.cycles),
                Row("dolmeta", f"{name}, co-processor", "cycles", fast, helped.cycles),
                Row("dolmeta", f"{name}, speed-up", "times", round(slow / fast, 2), gain),
                Row("dolmeta", f"{name}, permutations", "calls", calls, counted),
            ]
    headings = "Cycles in software", "With the co-processor", "Speed-up", "Permutations"
    return Section.of_groups(headings, lines)
