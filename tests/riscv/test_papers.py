# SPDX-License-Identifier: MIT
"""A short case of each system of `make papers`. Each figure is a count of cycles or of gates."""

import pytest

from riscv.papers import __main__ as papers
from riscv.papers import area, coprocessor, engine, on_bus, workloads
from tools.messages import ToolError


def test_kyber_on_the_bus_reaches_the_speed_ups_from_a_baseline_that_is_no_slower():
    rows = on_bus.table_vii(["Kyber512"]).rows
    assert [row.unit for row in rows] == ["cycles", "cycles", "times"] * 3
    for row in rows:
        assert row.ours >= row.published if row.unit == "times" else row.ours <= row.published


def test_the_coprocessor_makes_the_papers_calls_in_no_more_cycles():
    rows = coprocessor.permutation().rows + coprocessor.table_iii(["Kyber512"]).rows
    assert len(rows) == 13
    assert all(row.ours <= row.published for row in rows if row.unit == "cycles")
    assert [row.ours for row in rows if row.unit == "calls"] == [27, 26, 26]


def test_a_run_whose_output_is_not_pqcleans_gives_no_figure(monkeypatch):
    workload = coprocessor.workloads("Falcon-512")[1]
    given, holds = workloads.transcript(workload.program, workload.scheme)
    other_message = bytes([given[0] ^ 1]) + given[1:]
    monkeypatch.setattr(workloads, "transcript", lambda *_: (other_message, holds))
    with pytest.raises(ToolError, match="does not give what PQClean gives"):
        workloads.spans.__wrapped__(workload)


def test_newhope_takes_half_of_carimols_cycles_and_saber_no_more_than_imrans():
    newhope, saber = ([r for r in s().rows if r.published] for s in (engine.newhope, engine.saber))
    assert (len(newhope), len(saber)) == (4, 6)
    assert all(2 * row.ours <= row.published for row in newhope)
    assert all(row.ours <= row.published for row in saber)


def test_the_cores_units_add_up_and_hold_at_least_their_flip_flops():
    *units, total, path = area.paper_core().rows
    assert sum(row.ours for row in units) == pytest.approx(total.ours, abs=0.05)
    # The library's flip-flop is four gate equivalents, and its XOR over two.
    assert {row.what: row.ours for row in units}["Keccak core"] > 1.6 * (4 + 3 * 2)
    assert 1 < path.ours < 5


def test_the_page_has_a_filled_table_for_each_section():
    page = papers.PAGE.read_text()
    assert [name for name in papers.SECTIONS if f"make papers: {name} -->\n\n|" not in page] == []
