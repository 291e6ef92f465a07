# SPDX-License-Identifier: MIT
"""Turns the benchmark's JSON into the generated parts of the manual and the README.

A section that the results cannot fill, such as an estimate's for a real board, is left out.
"""

from collections.abc import Iterator
from contextlib import suppress

from sha3pl_bench import comparisons, plot, row_table, table, targets, zedboard
from sha3pl_bench.rows import KEM_STEPS, AbsentError, Clock, Results, Row, Rows
from vboard.profile.estimate import A53_GHZ, OPENSSL_CYCLES_PER_BYTE

START = "<!-- make bench: start -->"
END = "<!-- make bench: end -->"
PLOT = "throughput.svg"

HEADLINES = {
    "file/large/sha3sum": "`sha3sum`, one large file",
    "file/many/sha3sum": "`sha3sum`, 1,000 files of 4 KiB",
    "shake/1048576/auto": "SHAKE128, 1 MiB of output",
    "batch/64/batched": "1,000 messages of 64 bytes",
    **{f"pq/ML-KEM-768/{step}/plugin": f"ML-KEM-768 {step}" for step in KEM_STEPS},
}
# The README has these too, but they do not run again on a slower bus.
_OTHER_USES = {
    "evp/sha3-256/1048576/provider": "OpenSSL's SHA3-256 of 1 MiB, with the provider",
    "job/firmware/plugin": "Verifying a large image's ML-DSA-65 signature",
    "job/verity/ahash": "Reading a large dm-verity device",
    "pq/SPHINCS+-SHAKE-128f-simple/sign/plugin": "SPHINCS+-SHAKE-128f signing",
}
PROFILED = {"pq/ML-KEM-768/encaps/stock": "Stock", "pq/ML-KEM-768/encaps/plugin": "Plugin"}

_PEER_TITLES = {
    "openssl": "OpenSSL",
    "busybox": "BusyBox",
    "kernel": "the kernel",
    "stock": "liboqs",
}
_FUNCTIONS_SHOWN = 12
_WOLFSSL_KYBER768_US = (193, 220, 295)
_NULL_CALL_US, _NULL_CALL_GHZ = (0.37 + 0.44) / 2, 1.4


def tables(results: Results, level: str = "##") -> str:
    """The figures of docs/reference/performance.md."""
    rows = Rows(results)
    sections = {
        "Targets": table.markdown(targets.HEADING, targets.lines(rows), text_columns=2),
        "Files": row_table.markdown(rows, "file/*"),
        "Long output, batches and latency": row_table.markdown(
            rows, "shake/*", "batch/*", "latency/*"
        ),
        "Message size": _message_size(rows),
        "The OpenSSL provider": comparisons.provider(rows),
        "Real jobs": row_table.markdown(rows, "job/*"),
        "SHA-256 on the CPU": comparisons.sha256(rows),
        "Post-quantum algorithms": _post_quantum(rows),
        "ML-KEM-768 in full": row_table.markdown(rows, "pq/ML-KEM-768/*"),
        "Where an ML-KEM-768 encapsulation goes": _profiles(results, rows),
        "A slower bus or fabric": _variants(results, rows),
        "The estimate against published figures": table.markdown(
            ["Work", "Source", "Published", "Estimate", "Difference"], list(_published(rows)), 2
        ),
        "The ZedBoard": zedboard.summary(_of_zedboard(results)),
    }
    return "\n\n".join(f"{level} {title}\n\n{body}" for title, body in sections.items() if body)


def remaining_rows(results: Results) -> str:
    """The rows that tables() only sums up."""
    rows = Rows(results)
    others = [row.name for row in rows.matching("pq/*") if "/ML-KEM-768/" not in row.name]
    sections = {
        "Post-quantum algorithms": row_table.markdown(rows, *others),
        "One SHA3-256 message, by its size in bytes": row_table.markdown(rows, "sweep/*"),
        "The OpenSSL provider": row_table.markdown(rows, "evp/*"),
        "SHA-256": row_table.markdown(rows, "sha256/*"),
        "A system call": row_table.markdown(rows, "syscall/*"),
        "The ZedBoard": row_table.markdown(_of_zedboard(results), "*"),
    }
    return "\n\n".join(f"## {title}\n\n{body}" for title, body in sections.items() if body)


def headline(results: Results) -> str:
    """The README's block."""
    rows = Rows(results)
    clock = rows.clocks[0]

    def time(row: Row) -> str:
        ns = row.ns(clock) * (row.operations if row.name.startswith("batch/") else 1)
        return f"{table.figure(ns / 1e6)} ms" if ns >= 1e6 else f"{table.figure(ns / 1e3)} µs"

    def line(title: str, row: Row, peer: Row) -> table.Row:
        software = f"{time(peer)} ({_PEER_TITLES[peer.contender]})"
        return [title, software, time(row), table.figure(peer.ns(clock) / row.ns(clock))]

    lines = [
        line(title, row, rows.fastest_peer(row, clock))
        for row, title in _titled_rows(rows, HEADLINES | _OTHER_USES)
    ]
    for sha256 in rows.matching("sha256/64/*", "sha256/1048576/*"):
        title = f"SHA3-256 of {table.size(sha256.size)}, against SHA-256 on the CPU"
        lines.append(line(title, comparisons.sha3_beside(rows, sha256), sha256))
    heading = [f"Simulated Ultra96, {clock.value}", "Fastest software", "sha3pl", "Speed-up"]
    picture = f"![Simulated SHA3-256 throughput against message size](docs/reference/{PLOT})"
    return f"{table.markdown(heading, lines)}\n\n{picture}"


def with_block(page: str, block: str) -> str:
    """The page, with a new block between its two markers."""
    before, start, rest = page.partition(START)
    _, end, after = rest.partition(END)
    if not (start and end):
        raise ValueError(f"the page needs a line {START} and, after it, {END}")
    return f"{before}{start}\n\n{block}\n\n{end}{after}"


def _of_zedboard(results: Results) -> Rows:
    return Rows(results.get("zedboard", {"rows": []}))


def _titled_rows(rows: Rows, titles: dict[str, str]) -> Iterator[tuple[Row, str]]:
    for name, title in titles.items():
        if name in rows:
            yield rows[name], title.replace("large", table.size(rows[name].size))


def _message_size(rows: Rows) -> str:
    lines = []
    for route, (title, *_) in plot.ROUTES.items():
        if points := rows.matching(f"sweep/*/{route}"):
            largest = max(points, key=lambda row: row.size)
            cells = [title]
            for clock in rows.clocks:
                size = None
                with suppress(AbsentError):
                    size = None if route == "software" else rows.crossover(route, clock)
                cells.append(table.size(size) if size else "")
                cells.append(table.figure(largest.mb_per_second(clock)))
            lines.append(cells)
    if not lines:
        return ""
    heading = ["Route"]
    for clock in rows.clocks:
        heading += [f"Beats the peers from, {clock.value}", f"MB/s at {table.size(largest.size)}"]
    picture = f"![SHA3-256 throughput against message size, for each route]({PLOT})"
    return f"{picture}\n\n{table.markdown(heading, lines)}"


def _post_quantum(rows: Rows) -> str:
    clock = rows.clocks[0]

    def speed_up(work: str, contender: str, clock: Clock) -> float:
        return rows.speed_up(rows[f"{work}/{contender}"], clock)

    def limit(stock: Row) -> float:
        return stock.ns(clock) / rows.limit_ns(stock, clock)

    def removed(work: str) -> float:
        return 100 * rows.hashing_removed(rows[f"{work}/plugin"])

    columns = {"Plugin": "plugin", "`poll_us=0`": "no-poll", "A call a hash": "unpredicted"}
    heading = ["Operation", "Keys", "Stock, µs", *columns]
    if clock is Clock.A53:
        heading += ["Limit", "Hashing removed, %", "Plugin, board time"]
    lines = []
    for stock in rows.matching("pq/*/stock"):
        work = stock.work
        line = [" ".join(work.split("/")[1:]), str(stock.operations)]
        line.append(table.figure(stock.ns(clock) / 1e3))
        line += (table.cell(speed_up, work, contender, clock) for contender in columns.values())
        if clock is Clock.A53:
            line += [table.cell(limit, stock), table.cell(removed, work)]
            line.append(table.cell(speed_up, work, "plugin", Clock.BOARD))
        lines.append(line)
    legend = f"Speed-ups over stock liboqs. Unless a column says otherwise: {clock.value}."
    return f"{legend}\n\n{table.markdown(heading, lines)}" if lines else ""


def _profiles(results: Results, rows: Rows) -> str:
    parts = []
    for name, functions in results.get("profiles", {}).items():
        row = rows[name]
        rest = functions[_FUNCTIONS_SHOWN:]
        entries = [
            (f"`{function['name']}`", function["file"], function["kind"], [function])
            for function in functions[:_FUNCTIONS_SHOWN]
        ]
        entries.append((f"{len(rest)} other functions", "", "", rest))
        lines = []
        for *words, members in entries:
            instructions = sum(member["instructions"] for member in members) / row.operations
            ns = sum(member["a53_ns"] for member in members) / row.operations
            lines.append([*words, f"{instructions:,.0f}", table.figure(ns / 1e3)])
        if stalled := row.simulated("asleep_ns") + row.simulated("register_ns"):
            lines.append(["Register accesses and sleep", "", "", "", table.figure(stalled / 1e3)])
        heading = [PROFILED[name], "In", "Counted as", "Instructions", "A53 µs"]
        parts.append(table.markdown(heading, lines, text_columns=3))
    return "\n\n".join(parts)


def _variants(results: Results, rows: Rows) -> str:
    variants = {title: Rows(variant) for title, variant in results.get("variants", {}).items()}
    if not variants:
        return ""
    clock = rows.clocks[0]
    lines = []
    for row, title in _titled_rows(rows, HEADLINES):
        peer_ns = rows.fastest_peer(row, clock).ns(clock)
        speed_ups = (peer_ns / each[row.name].ns(clock) for each in (rows, *variants.values()))
        lines.append([title, *map(table.figure, speed_ups)])
    return table.markdown([f"Speed-up, {clock.value}", "As modelled", *variants], lines)


def _published(rows: Rows) -> Iterator[table.Row]:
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
