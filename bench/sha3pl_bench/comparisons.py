# SPDX-License-Identifier: MIT
"""The report's sections on OpenSSL: the provider against its own SHA-3, and its SHA-256."""

from functools import partial

from sha3pl_bench import table, targets
from sha3pl_bench.rows import Clock, Row, Rows
from vboard.profile.estimate import A53_GHZ

# Published for a Cortex-A53 in OpenSSL's sha512-armv8.pl, with the SHA-2 instructions and without.
SHA256_CYCLES_PER_BYTE = 2.38
_PLAIN_SHA256_CYCLES_PER_BYTE = 15.5

_USES = {
    "sha3-256": "SHA3-256",
    "sha3-512": "SHA3-512",
    "shake128": "SHAKE128",
    "hmac": "HMAC-SHA3-256",
    "by-8192": "SHA3-256, in pieces of 8 KiB",
    "by-64": "SHA3-256, in pieces of 64 B",
}
_SIZES = (4 << 10, 64 << 10, 1 << 20)


def provider(rows: Rows) -> str:
    clock = rows.clocks[0]

    def speed_up(use: str, size: int) -> float:
        return rows.speed_up(rows[f"evp/{use}/{size}/provider"], clock)

    lines = []
    for use, title in _USES.items():
        if sweep := rows.matching(f"evp/{use}/*/provider"):
            worst = max(sweep, key=partial(targets.percent_slower, rows, "openssl", clock))
            at_worst = f"{table.cell(speed_up, use, worst.size)} at {table.size(worst.size)}"
            lines.append([title, at_worst, *(table.cell(speed_up, use, size) for size in _SIZES)])
    heading = [f"Speed-up over OpenSSL's own code, {clock.value}", "Worst"]
    commands = [
        [table.size(row.size), table.cell(rows.speed_up, row, clock)]
        for row in rows.matching("dgst/*/provider")
    ]
    tables = (
        table.markdown([*heading, *map(table.size, _SIZES)], lines),
        table.markdown(["A whole `openssl dgst`, from its start", "Speed-up"], commands),
    )
    return "\n\n".join(filter(None, tables))


def sha3_beside(rows: Rows, sha256: Row) -> Row:
    """Our SHA3-256 of the same input."""
    is_command = sha256.name.startswith("sha256/large/")
    return rows["file/large/sha3sum" if is_command else f"sweep/{sha256.size}/auto"]


def sha256(rows: Rows) -> str:
    clock = rows.clocks[0]

    def ours(row: Row) -> float:
        return sha3_beside(rows, row).mb_per_second(clock)

    lines = [
        [
            f"A command, {table.size(row.size)}" if "/large/" in row.name else table.size(row.size),
            table.figure(row.mb_per_second(clock)),
            table.cell(ours, row),
        ]
        for row in sorted(rows.matching("sha256/*"), key=lambda row: row.size)
    ]
    if lines and clock is Clock.A53:
        for title, cycles in (
            ("Published, with the SHA-2 instructions", SHA256_CYCLES_PER_BYTE),
            ("Published, without them", _PLAIN_SHA256_CYCLES_PER_BYTE),
        ):
            lines.append([title, table.figure(A53_GHZ * 1e3 / cycles), ""])
    return table.markdown([f"MB/s, {clock.value}", "SHA-256, OpenSSL", "SHA3-256, sha3pl"], lines)
