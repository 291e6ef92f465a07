# SPDX-License-Identifier: MIT
"""Area and critical paths: in standard cells, and in LUTs."""

from hw.synth import asic, yosys
from hw.synth.builds import BUILDS
from hw.synth.results import analyse
from riscv.papers import engine
from riscv.papers.rows import Row, Section
from tools import rtl

# Crescenzo et al., table IV: each unit's instance, and its thousands of gate equivalents.
_TABLE_IV = {
    "Input register file": ("u_input_register_file", 18.23),
    "Keccak core": ("u_keccak", 57.60),
    "Output masking unit": ("u_output_masking", 0.08),
    "Output selection unit": ("u_output_selection", 2.26),
    "Padding unit": ("u_padding", 0.29),
    "Control unit": ("u_control", 1.47),
}
_ENGINE_UNITS = {
    "u_sponge": "Sponge unit, with its Keccak core",
    **dict.fromkeys(("u_sequencer", "u_scoreboard"), "Sequencer and scoreboard"),
    **dict.fromkeys(("u_loader", "u_storer"), "Streams"),
    **dict.fromkeys(("u_absorber", "u_feeder"), "Absorber"),
    **{f"u_{unit.lower()}": unit for unit in ("Trees", "Sampler", "Lanes", "Packer")},
}


def paper_core() -> Section:
    units = {instance: title for title, (instance, _) in _TABLE_IV.items()}
    design = asic.Design("paper", "sha3pl_core", "sha3pl_core", rtl.builds()["paper"], units)
    mapped = asic.mapped(design)
    published = {title: kge for title, (_, kge) in _TABLE_IV.items()}
    rows = [
        Row("crescenzo", unit, "kGE", kge, _thousands(mapped.gate_equivalents[unit]))
        for unit, kge in published.items()
    ]
    total, path = _thousands(sum(mapped.gate_equivalents.values())), round(mapped.critical_ns, 2)
    rows.append(Row("crescenzo", "The whole core", "kGE", 79.94, total))
    rows.append(Row("crescenzo", "Critical path", "ns", 1.14, path))
    return Section.of(rows)


def engine_core() -> Section:
    wanted = ("DataWidth", "RoundsPerCycle", "PostQuantum")
    parameters = {name: rtl.builds()[engine.BUILD][name] for name in wanted}
    design = asic.Design("engine", "sha3pl_execute", "sha3pl_axi", parameters, _ENGINE_UNITS)
    mapped = asic.mapped(design)
    gates = {unit: mapped.gate_equivalents[unit] for unit in (*_ENGINE_UNITS.values(), asic.REST)}
    gates["All the logic"] = sum(gates.values())
    return Section.of([
        *(Row("imran", unit, "kGE", None, _thousands(count)) for unit, count in gates.items()),
        Row("imran", "Area", "mm²", 0.255, round(mapped.square_microns / 1e6, 2)),
        Row("imran", "RAM and ROM", "Kbit", 64, mapped.memory_bits // 1024),
        Row("imran", "Critical path", "ns", 0.4,
            round(mapped.critical_ns, 2)),
    ])  # fmt: skip


def luts() -> Section:
    def count(name: str) -> int:
        build = next(build for build in BUILDS if build.name == name)
        keccak_round = yosys.round_netlist(build.family)
        return analyse(build, yosys.netlist_around_rounds(build), keccak_round).total.luts

    return Section.of([
        Row("crescenzo", "The `paper` core, beside Crescenzo's", "LUTs", 7_795, count("paper")),
        Row("ishtiaq", f"`{engine.BUILD}`, beside CARiMoL", "LUTs", 39_130, count(engine.BUILD)),
    ])  # fmt: skip


def _thousands(count: float) -> float:
    return round(count / 1000, 2)
