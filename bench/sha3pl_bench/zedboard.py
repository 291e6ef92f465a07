# SPDX-License-Identifier: MIT
"""The ZedBoard's rows and targets. They are in board time: there is no estimate for its CPU."""

from functools import partial

from sha3pl_bench import engine, headlines, row_table, table, targets
from sha3pl_bench.rows import Clock, Results, Row, Rows
from sha3pl_bench.targets import Target

BOARD = Clock.BOARD
# Less work than the Ultra96 gets, as 32-bit software takes long to simulate.
ARGUMENTS = (
    "--file-mib=16",
    "--keys=30",
    *(f"file/large/{contender}" for contender in ("sha3sum", "kcapi", "openssl")),
    "sha256/large",
    *(f"pq/{name}/*/{each}" for name in ("[FKM]*", engine.SPHINCS) for each in ("stock", "plugin")),
)


def rows_of(results: Results) -> Rows:
    return Rows(results.get("zedboard", {"rows": []}))


def speed_ups(rows: Rows) -> str:
    lines = [
        [title, table.cell(rows.speed_up, row, BOARD)]
        for row, title in headlines.titled_rows(rows, headlines.HEADLINES)
    ]
    return table.markdown(["ZedBoard", f"Speed-up, {BOARD.value}"], lines)


def goals(rows: Rows) -> list[Target]:
    return [
        targets.throughput(rows, "`sha3sum`, one large file", "file/large/sha3sum", 400),
        targets.faster(rows, "ML-KEM", "pq/ML-KEM-*/plugin", BOARD, 1),
        Target(
            "Every algorithm",
            rows.matching("pq/*/plugin"),
            BOARD,
            partial(targets.percent_slower, rows, "stock", BOARD),
            3,
            "% slower",
            is_ceiling=True,
        ),
        *targets.cycles(rows, "ML-KEM-768", (5600, 7100, 9300)),
        # A fifth more than a model of the engine with four lanes takes.
        *targets.cycles(rows, "ML-DSA-65", (13432, 84454, 14853)),
        *targets.cycles(rows, engine.SPHINCS, (None, 3_662_040, 225_340)),
    ]


def summary(rows: Rows) -> str:
    def line(row: Row) -> table.Row:
        speed_up = "" if row.is_peer else table.cell(rows.speed_up, row, BOARD)
        return [f"`{row.name}`", table.figure(row.mb_per_second(BOARD)), speed_up]

    files = [line(row) for row in rows.matching("file/*", "sha256/*")]
    tables = (
        table.markdown(targets.HEADING, targets.lines(rows, goals), text_columns=2),
        table.markdown(["Row", "MB/s", "Speed-up"], files),
        row_table.markdown(rows, "*"),
    )
    return "\n\n".join(filter(None, tables))
