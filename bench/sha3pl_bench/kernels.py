# SPDX-License-Identifier: MIT
"""Rows that run again on the kernels where AF_ALG cannot reach the accelerator."""

from sha3pl_bench import table
from sha3pl_bench.board import ResultError
from sha3pl_bench.rows import Clock, Results, Rows

VERSIONS = ("6.1", "7.3")
WORKS = {
    "file/large/sha3sum": "`sha3sum`, one large file",
    "file/many/sha3sum": "`sha3sum`, 1,000 files",
    "pq/ML-KEM-768/*/plugin": "ML-KEM-768",
}


def suffix(version: str) -> str:
    return f"-on-{version}"


def add(results: Results, version: str, other: Results) -> None:
    """Each of the other kernel's rows becomes one more contender for the same work."""
    default = Rows(results)
    for row in other["rows"]:
        if row["checksum"] != default[row["name"]].data["checksum"]:
            raise ResultError(f"{row['name']} gives other outputs on Linux {version}")
        results["rows"].append(row | {"name": row["name"] + suffix(version)})


def summary(rows: Rows) -> str:
    """The worst row of each work."""

    def percent_more(pattern: str, version: str) -> str:
        ratios = [
            row.ns(Clock.A53) / rows[row.name.removesuffix(suffix(version))].ns(Clock.A53)
            for row in rows.matching(pattern + suffix(version))
        ]
        return f"{max(ratios) - 1:+.1%}" if ratios else ""

    lines = [
        [title, *cells]
        for pattern, title in WORKS.items()
        if any(cells := [percent_more(pattern, version) for version in VERSIONS])
    ]
    return table.markdown(["Time beyond Linux 6.12's, A53 estimate", *VERSIONS], lines)
