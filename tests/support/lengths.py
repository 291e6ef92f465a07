# SPDX-License-Identifier: MIT
"""Sweeps of every length, of which `make test` takes those next to the end of a block."""

import pytest

edges_or_all = pytest.mark.parametrize(
    "reach", [pytest.param(1, id="edges"), pytest.param(168, id="all", marks=pytest.mark.stress)]
)


def lengths_to(blocks, rate, reach):
    return [n for n in range(blocks * rate + 2) if min(n % rate, -n % rate) <= reach]
