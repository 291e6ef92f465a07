# SPDX-License-Identifier: MIT
"""Throughput against the size of the message, as an SVG that is the same for the same rows."""

import io

import matplotlib as mpl
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from sha3pl_bench import table
from sha3pl_bench.rows import Clock, Rows

# Title, colour and dashes.
ROUTES = {
    "auto": ("libsha3pl, auto", "#0072b2", "-"),
    "always": ("libsha3pl, always", "#56b4e9", "--"),
    "software": ("libsha3pl, software", "#009e73", ":"),
    "ahash": ("libkcapi, ahash", "#d55e00", "-"),
    "shash": ("libkcapi, shash", "#e69f00", "--"),
    "xof": ("xof socket", "#cc79a7", "-."),
    "openssl": ("OpenSSL", "#000000", "-"),
    "kernel": ("Kernel's generic driver", "#888888", "--"),
}
_SIZE_TICKS = [16 << shift for shift in range(0, 21, 4)]


def figure(rows: Rows) -> Figure:
    drawing = Figure(figsize=(10, 4.6), layout="constrained")
    panels = drawing.subplots(1, len(rows.clocks), sharey=True, squeeze=False)[0]
    for panel, clock in zip(panels, rows.clocks, strict=True):
        _draw(panel, rows, clock)
    panels[0].set_ylabel("MB/s")
    handles, labels = panels[0].get_legend_handles_labels()
    drawing.legend(handles, labels, loc="outside lower center", ncols=4, frameon=False)
    return drawing


def svg(rows: Rows) -> str:
    text = io.StringIO()
    with mpl.rc_context({"svg.hashsalt": "sha3pl", "svg.fonttype": "none"}):
        figure(rows).savefig(text, format="svg", metadata={"Date": None, "Creator": None})
    return text.getvalue()


def _draw(panel: Axes, rows: Rows, clock: Clock) -> None:
    for route, (title, colour, dashes) in ROUTES.items():
        points = rows.matching(f"sweep/*/{route}")
        panel.plot(
            [row.size for row in points],
            [row.mb_per_second(clock) for row in points],
            label=title,
            color=colour,
            linestyle=dashes,
            linewidth=2.4 if route == "auto" else 1.3,
        )
    panel.set(xscale="log", yscale="log", xlabel="Message size")
    panel.set_title(f"SHA3-256, {clock.value} (simulated)")
    panel.set_xticks(_SIZE_TICKS, [table.size(size) for size in _SIZE_TICKS])
    panel.tick_params(axis="x", which="minor", bottom=False)
    panel.yaxis.set_major_formatter("{x:,g}")
    panel.grid(color="#e4e4e4")
    if size := rows.crossover("always", clock):
        panel.axvline(size, color="#444444", linewidth=0.8)
        panel.annotate(
            f"hardware wins from {table.size(size)}",
            (size, 0.03),
            xycoords=("data", "axes fraction"),
            xytext=(5, 0),
            textcoords="offset points",
        )
