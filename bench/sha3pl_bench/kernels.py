# SPDX-License-Identifier: MIT
"""Rows that run again on the kernels where AF_ALG cannot reach the accelerator."""

from sha3pl_bench.board import ResultError
from sha3pl_bench.rows import Results, Rows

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
