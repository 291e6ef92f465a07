# SPDX-License-Identifier: MIT
"""One build's figures, and the limits that they pass."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from hw.synth.area import Area, area_of, cells_by_unit
from hw.synth.builds import MAX_LEVELS, Build
from hw.synth.netlist import Netlist
from hw.synth.paths import LogicPath, deepest_paths, unregistered_outputs


@dataclass(frozen=True)
class Result:
    build: Build
    total: Area
    units: dict[str, Area]
    paths: list[LogicPath]  # Outside the rounds, deepest first.
    round_levels: int
    unregistered: list[str]


def analyse(build: Build, netlist: Netlist, keccak_round: Netlist) -> Result:
    units = cells_by_unit(netlist, keccak_round)
    return Result(
        build,
        total=area_of(chain(*units.values())),
        units={unit: area_of(cells) for unit, cells in units.items()},
        paths=deepest_paths(netlist),
        round_levels=deepest_paths(keccak_round)[0].levels,
        unregistered=unregistered_outputs(netlist) if build.has_bus else [],
    )


def failures(result: Result) -> Iterator[str]:
    build = result.build
    for what, used, limit in (
        ("LUTs", result.total.luts, build.max_luts),
        ("flip-flops", result.total.flip_flops, build.max_flip_flops),
    ):
        if limit is not None and used > limit:
            yield f"{build.name}: {used:,} {what}, over the limit of {limit:,}"
    for path in result.paths:
        if path.levels > MAX_LEVELS:
            yield (
                f"{build.name}: {path.levels} LUT levels from {path.start} to {path.end}, "
                f"over the limit of {MAX_LEVELS}"
            )
    for output in result.unregistered:
        yield f"{build.name}: the output {output} is not registered"
