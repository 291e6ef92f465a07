# SPDX-License-Identifier: MIT
"""Refuses rows whose counts show that they did not measure what their names say."""

from fnmatch import fnmatchcase

from sha3pl_bench import work
from sha3pl_bench.board import ResultError
from sha3pl_bench.rows import Row, Rows

# QEMU counts a block whole even if a fault or a register access cuts it short.
_UNACCOUNTED_SHARE = 0.01
# Far fewer than any aarch64 code needs, and far more than a sponge alone would show.
_FEWEST_INSTRUCTIONS_A_PERMUTATION = 1000
_HARDWARE_ROUTES = ("kcapi", "always", "ahash", "shash", "xof")
_BULK_PERMUTATIONS_A_PROBE = 100
_MOST_LEFT_TO_SOFTWARE = 6


def check(rows: Rows) -> None:
    for row in rows:
        if row.data["ns"] == 0:
            continue
        if "simulated" not in row.data:
            raise ResultError(f"{row.name}: the simulation saw no marker")
        _check_sum(row)
        if row.is_peer or row.contender == "software":
            _check_software(row)
        elif not _is_enough(jobs := row.simulated("pq_jobs"), row):
            raise ResultError(f"{row.name}: the engine did {jobs:g} jobs an operation")
        elif (done := row.simulated("permutations")) < (needed := _needed_of_hardware(row)):
            raise ResultError(
                f"{row.name}: the accelerator did {done:,.0f} permutations of at least {needed:,}"
            )


def check_total(rows: Rows, permutations: int, pq_jobs: int = 0) -> None:
    """For a board with no profile, where only the whole run is counted."""
    ours = (row for row in rows if not row.is_peer)
    if permutations < (needed := sum(_needed_of_hardware(row) * row.operations for row in ours)):
        raise ResultError(
            f"the accelerator did {permutations:,} permutations of at least {needed:,}"
        )
    if pq_jobs < (needed := sum(row.operations * _engine_jobs(row) for row in rows)):
        raise ResultError(f"the engine did {pq_jobs:,} jobs of at least {needed:,}")


# The first pattern that fits a row gives the fewest jobs that the engine must do for an operation.
_ENGINE_JOBS = {
    "tls/X25519/*": 0,
    "tls/*/ML-DSA-*": 2,
    "tls/*": 1,
    # Importing a private key tests it, with an exchange.
    "pkey/ML-KEM-*/decaps/*": 3,
    "pkey/*": 1,
    "fairness/*": 1,
    "job/firmware/*": 1,
    "*/hashing": 0,
    "*/unpredicted": 0,
    "pq/F*": 0,
    "pq/*": 1,
    "rate/*": 1,
}


def _engine_jobs(row: Row) -> int:
    found = (jobs for pattern, jobs in _ENGINE_JOBS.items() if fnmatchcase(row.name, pattern))
    return 0 if row.is_peer else next(found, 0)


def _is_enough(jobs: float, row: Row) -> bool:
    """Signing, and all of a hash-based scheme's operations, take more jobs than one."""
    varies = any(word in row.name for word in ("sign", "SPHINCS", "SLH-DSA", "/ML-DSA-65/provider"))
    return jobs >= _engine_jobs(row) if varies and _engine_jobs(row) else jobs == _engine_jobs(row)


def _check_sum(row: Row) -> None:
    counts = row.data["simulated"]
    parts = sum(counts["instructions"].values()) + counts["asleep_ns"] + counts["register_ns"]
    if abs(parts - counts["board_ns"]) > _UNACCOUNTED_SHARE * counts["board_ns"]:
        raise ResultError(
            f"{row.name}: the parts add up to {parts:,} ns of {counts['board_ns']:,} ns"
        )


def _check_software(row: Row) -> None:
    if row.simulated("permutations") != 0:
        raise ResultError(f"{row.name} is meant for software, but used the accelerator")
    if row.name.startswith(("sha256/", "tls/X25519/")):
        return
    kind = "openssl-keccak" if row.contender in ("openssl", "aws-lc") else "keccak"
    needed = _FEWEST_INSTRUCTIONS_A_PERMUTATION * max(1, work.at_any_rate(row.size))
    if row.simulated("instructions", kind) < needed:
        raise ResultError(
            f"{row.name}: its Keccak code was not recognised, so the estimate would be unfair; "
            "see sim/vboard/profile/keccak.py"
        )


def _needed_of_hardware(row: Row) -> int:
    """Nothing, where libsha3pl or the plugin is free to choose software."""
    if row.name.startswith("latency/"):
        return _BULK_PERMUTATIONS_A_PROBE
    is_long = fnmatchcase(row.name, "file/[lt]*/sha3sum") or row.name.startswith("job/")
    if row.contender in _HARDWARE_ROUTES or is_long:
        return max(1, work.at_any_rate(row.size))
    if row.contender == "provider":
        return max(0, work.at_any_rate(row.size) - _MOST_LEFT_TO_SOFTWARE)
    if row.name.startswith(("pq/ML-KEM-768/", "pq/Kyber768/")):
        return work.MATRIX_768
    return 0
