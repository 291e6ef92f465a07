# SPDX-License-Identifier: MIT
"""The few rows that the README and the performance page lead with."""

from collections.abc import Iterator
from typing import NamedTuple

from sha3pl_bench import comparisons, table
from sha3pl_bench.rows import KEM_STEPS, Clock, Results, Row, Rows

HEADLINES = {
    "file/large/sha3sum": "`sha3sum`, one large file",
    "file/many/sha3sum": "`sha3sum`, 1,000 files of 4 KiB",
    "shake/1048576/auto": "SHAKE128, 1 MiB of output",
    "batch/64/batched": "1,000 messages of 64 bytes",
    **{f"pq/ML-KEM-768/{step}/plugin": f"ML-KEM-768 {step}" for step in KEM_STEPS},
}
# The README has these too, but they do not run again on a slower bus.
_OTHER_USES = {
    "pq/ML-DSA-65/sign/plugin": "ML-DSA-65 signing",
    "pq/ML-DSA-65/verify/plugin": "ML-DSA-65 verification",
    "pq/SPHINCS+-SHAKE-128f-simple/sign/plugin": "SPHINCS+-SHAKE-128f signing",
    "tls/X25519MLKEM768/ML-DSA-65/provider": "A server's half of a post-quantum TLS handshake",
    "evp/sha3-256/1048576/provider": "OpenSSL's SHA3-256 of 1 MiB, with the provider",
    "job/firmware/plugin": "Verifying a large image's ML-DSA-65 signature",
    "job/verity/ahash": "Reading a large dm-verity device",
    "pq/ML-KEM-768/encaps/hashing": "ML-KEM-768 encaps, on a bitstream without the engine",
}


class Headline(NamedTuple):
    title: str
    ours: Row
    peer: Row


def titled_rows(rows: Rows, titles: dict[str, str]) -> Iterator[tuple[Row, str]]:
    for name, title in titles.items():
        if name in rows:
            yield rows[name], title.replace("large", table.size(rows[name].size))


def _headlines(rows: Rows) -> Iterator[Headline]:
    for row, title in titled_rows(rows, HEADLINES | _OTHER_USES):
        yield Headline(title, row, rows.fastest_peer(row, rows.clocks[0]))
    for sha256 in rows.matching("sha256/64/*", "sha256/1048576/*"):
        title = f"SHA3-256 of {table.size(sha256.size)}, against SHA-256 on the CPU"
        yield Headline(title, comparisons.sha3_beside(rows, sha256), sha256)


def speed_ups(rows: Rows, with_doubled_charges: bool = False) -> str:
    clock = rows.clocks[0]
    with_doubled_charges &= clock is Clock.A53

    def time(row: Row) -> str:
        ns = row.ns(clock) * (row.operations if row.name.startswith("batch/") else 1)
        return f"{table.figure(ns / 1e6)} ms" if ns >= 1e6 else f"{table.figure(ns / 1e3)} µs"

    def line(title: str, ours: Row, peer: Row) -> table.Row:
        ratios = [peer.ns(clock) / ours.ns(clock)]
        if with_doubled_charges:
            ratios.append(peer.ns_with_charges_doubled / ours.ns_with_charges_doubled)
        software = f"{time(peer)} ({peer.peer_title})"
        return [title, software, time(ours), *map(table.figure, ratios)]

    heading = [f"Simulated Ultra96, {clock.value}", "Fastest software", "sha3pl", "Speed-up"]
    if with_doubled_charges:
        heading.append("Memory charges doubled")
    return table.markdown(heading, [line(*headline) for headline in _headlines(rows)])


def on_slower_hardware(results: Results, rows: Rows) -> str:
    variants = {title: Rows(variant) for title, variant in results.get("variants", {}).items()}
    if not variants:
        return ""
    clock = rows.clocks[0]
    lines = []
    for row, title in titled_rows(rows, HEADLINES):
        peer_ns = rows.fastest_peer(row, clock).ns(clock)
        speed_ups = (peer_ns / each[row.name].ns(clock) for each in (rows, *variants.values()))
        lines.append([title, *map(table.figure, speed_ups)])
    return table.markdown([f"Speed-up, {clock.value}", "As modelled", *variants], lines)
