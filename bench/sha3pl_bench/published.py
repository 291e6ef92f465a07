# SPDX-License-Identifier: MIT
"""The A53 estimate beside figures that others measured on real boards."""

from collections.abc import Iterator
from contextlib import suppress

from sha3pl_bench import comparisons, table
from sha3pl_bench.rows import KEM_STEPS, AbsentError, Clock, Rows
from vboard.profile.estimate import A53_GHZ, OPENSSL_CYCLES_PER_BYTE

_WOLFSSL_KYBER768_US = (193, 220, 295)
_NULL_CALL_US, _NULL_CALL_GHZ = (0.37 + 0.44) / 2, 1.4


def markdown(rows: Rows) -> str:
    heading = ["Work", "Source", "Published", "Estimate", "Difference"]
    return table.markdown(heading, list(_lines(rows)), text_columns=2)


def _lines(rows: Rows) -> Iterator[table.Row]:
    def line(title: str, source: str, published: float, estimate: float) -> table.Row:
        difference = f"{estimate / published - 1:+.0%}".replace("-0%", "+0%")
        return [title, source, table.figure(published), table.figure(estimate), difference]

    with suppress(AbsentError):
        cycles = rows["sweep/16777216/openssl"].ns(Clock.A53) * A53_GHZ / (16 << 20)
        source = "OpenSSL, `keccak1600-armv8.pl`"
        yield line("OpenSSL's SHA3-256, cycles a byte", source, OPENSSL_CYCLES_PER_BYTE, cycles)
    with suppress(AbsentError):
        cycles = rows["sha256/1048576/openssl"].ns(Clock.A53) * A53_GHZ / (1 << 20)
        source, published = "OpenSSL, `sha512-armv8.pl`", comparisons.SHA256_CYCLES_PER_BYTE
        yield line("OpenSSL's SHA-256, cycles a byte", source, published, cycles)
    with suppress(AbsentError):
        estimate = rows["syscall/null/getppid"].ns(Clock.A53) / 1e3
        published = _NULL_CALL_US * _NULL_CALL_GHZ / A53_GHZ
        yield line(
            "Null system call, µs", "TI's AM62x Linux performance guide", published, estimate
        )
    for algorithm in ("Kyber768", "ML-KEM-768"):
        for step, published in zip(KEM_STEPS, _WOLFSSL_KYBER768_US, strict=True):
            with suppress(AbsentError):
                estimate = rows[f"pq/{algorithm}/{step}/stock"].ns(Clock.A53) / 1e3
                source = "wolfSSL's Kyber768, pull request 7998"
                yield line(f"Stock {algorithm} {step}, µs", source, published, estimate)
