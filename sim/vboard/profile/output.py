# SPDX-License-Identifier: MIT
"""A profile as text, and as JSON."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from vboard.profile.estimate import Profile, Region
from vboard.profile.functions import Kind

_SMALLEST_SHARE_SHOWN = 0.0005


def summary(region: Region) -> dict[str, Any]:
    return {
        **asdict(region.elapsed),
        "system_calls": region.system_calls,
        "memory_events": region.memory._asdict(),
        "overlapped_ns": round(region.overlapped_ns),
        "a53_ns": round(region.a53.total),
        "a53_parts_ns": {part: round(ns) for part, ns in asdict(region.a53).items()},
        "instructions": {kind.value: region.instructions(kind) for kind in Kind},
    }


def functions(region: Region) -> list[dict[str, Any]]:
    return [
        {
            "name": cost.function.name,
            "file": cost.function.file,
            "kind": cost.function.kind.value,
            "instructions": cost.instructions,
            "calls": cost.calls,
            "a53_ns": round(cost.a53_ns),
            "memory_ns": cost.memory.ns,
        }
        for cost in region.costs
    ]


def text(title: str, region: Region, operations: int = 1) -> str:
    """Every figure is divided by `operations`."""

    def us(ns: float) -> str:
        return f"{ns / operations / 1e3:,.2f}"

    def each(count: int) -> str:
        return f"{count / operations:,.1f}".removesuffix(".0")

    a53, elapsed, memory = region.a53, region.elapsed, region.memory
    lines = [
        f"{title} (simulated)",
        f"board time    {us(elapsed.board_ns)} us",
        f"A53 estimate  {us(a53.total)} us = Keccak {us(a53.keccak)} + user {us(a53.user)}"
        f" + kernel {us(a53.kernel)} + memory {us(a53.memory)} + waiting {us(a53.waiting)}",
        f"memory        {each(memory.cache_operations)} cache operations,"
        f" {each(memory.device_lines)} lines from the device,"
        f" {each(memory.uncached_loads)} uncached loads, and the interrupts",
        f"waiting       asleep {us(elapsed.asleep_ns)} + registers {us(elapsed.register_ns)}"
        f" + polling {us(region.instructions(Kind.POLLING))}"
        f" - overlapped {us(region.overlapped_ns)}",
        f"counts        {each(region.system_calls)} system calls, {each(elapsed.interrupts)}"
        f" interrupts, {each(elapsed.permutations)} hardware permutations",
        f"engine        {each(elapsed.pq_jobs)} jobs, {each(elapsed.pq_busy_cycles)} busy cycles",
        "",
        f"{'A53 us':>12} {'share':>6} {'instructions':>15} {'calls':>11} {'memory us':>10}"
        f"  {'kind':<14} function",
    ]
    lines += (
        f"{us(cost.a53_ns):>12} {cost.a53_ns / a53.total:6.1%} {each(cost.instructions):>15}"
        f" {each(cost.calls):>11} {us(cost.memory.ns):>10}  {cost.function.kind.value:<14}"
        f" {cost.function.name} [{cost.function.file}]"
        for cost in region.costs
        if cost.a53_ns + cost.memory.ns >= _SMALLEST_SHARE_SHOWN * a53.total
    )
    return "\n".join(lines) + "\n"


def write(profile: Profile, path: Path) -> None:
    """JSON if the file's name ends in .json, and otherwise text."""

    def described(region: Region) -> dict[str, Any]:
        return summary(region) | {"functions": functions(region)}

    if path.suffix == ".json":
        regions = {label: described(region) for label, region in profile.regions.items()}
        path.write_text(json.dumps(described(profile.whole) | {"regions": regions}) + "\n")
    else:
        titled = [("The whole command", profile.whole), *profile.regions.items()]
        path.write_text("\n".join(text(title, region) for title, region in titled))
