# SPDX-License-Identifier: MIT
"""OpenSSL's post-quantum operations and TLS handshakes, with the provider and without."""

from sha3pl_bench import table
from sha3pl_bench.rows import Clock, Row, Rows


def cpu_saving(rows: Rows, row: Row) -> float:
    return rows[f"{row.work}/openssl"].cpu_ns / row.cpu_ns


def tables(rows: Rows) -> str:
    clock = rows.clocks[0]

    def us(name: str) -> float:
        return rows[name].ns(clock) / 1e3

    def cpu_us(name: str) -> float:
        return rows[name].cpu_ns / 1e3 if clock is Clock.A53 else us(name)

    operations = [
        [
            " ".join(row.work.split("/")[1:]),
            *(table.cell(us, name) for name in (f"{row.work}/openssl", row.name)),
            table.cell(rows.speed_up, row, clock),
        ]
        for row in rows.matching("pkey/*/provider")
    ]
    handshakes = [
        [
            " with ".join(row.work.split("/")[1:]),
            *(table.cell(cpu_us, name) for name in (f"{row.work}/openssl", row.name)),
            table.cell(cpu_saving, rows, row),
            table.cell(us, row.name),
        ]
        for row in rows.matching("tls/*/provider")
    ]
    contenders = ["OpenSSL alone", "With the provider"]
    server = ["A server's CPU µs for a handshake", *contenders, "Times less", "Elapsed µs with it"]
    parts = (
        table.markdown([f"Through EVP, µs, {clock.value}", *contenders, "Speed-up"], operations),
        table.markdown(server, handshakes),
    )
    return "\n\n".join(filter(None, parts))
