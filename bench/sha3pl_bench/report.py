# SPDX-License-Identifier: MIT
"""The whole report, for developers: every target and every row. The manual gets less: see pages.py.

A section that the results cannot fill, such as an estimate's for a real board, is left out.
"""

from sha3pl_bench import comparisons, headlines, published, row_table, table, targets, tls, zedboard
from sha3pl_bench.rows import Clock, Results, Row, Rows
from vboard.profile import output
from vboard.profile.estimate import Region

PROFILED = {"pq/ML-KEM-768/encaps/stock": "Stock", "pq/ML-KEM-768/encaps/plugin": "Plugin"}
_FUNCTIONS_SHOWN = 12


def tables(results: Results) -> str:
    rows, on_zedboard = Rows(results), zedboard.rows_of(results)
    return table.sections(
        {
            "Targets": table.markdown(targets.HEADING, targets.lines(rows), text_columns=2),
            "The OpenSSL provider": comparisons.provider(rows),
            "SHA-256 on the CPU": comparisons.sha256(rows),
            "Post-quantum algorithms": _post_quantum(rows),
            "Post-quantum OpenSSL and TLS": tls.tables(rows),
            "Where an ML-KEM-768 encapsulation goes": _profiles(results, rows),
            "A slower bus or fabric": headlines.on_slower_hardware(results, rows),
            "The estimate against published figures": published.markdown(rows),
            "Every row": row_table.markdown(rows, "*"),
            "The ZedBoard": zedboard.summary(on_zedboard),
        }
    )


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
    legend = f"Speed-ups over the fastest peer. Unless a column says otherwise: {clock.value}."
    return f"{legend}\n\n{table.markdown(heading, lines)}" if lines else ""


def profile(region: Region) -> list[Results]:
    """The dearest functions, and the others as one."""
    functions = output.functions(region)
    rest = functions[_FUNCTIONS_SHOWN:]
    others = {key: sum(each[key] for each in rest) for key in ("instructions", "a53_ns")}
    names = {"name": f"{len(rest)} other functions", "file": "", "kind": ""}
    return [*functions[:_FUNCTIONS_SHOWN], names | others]


def _profiles(results: Results, rows: Rows) -> str:
    parts = []
    for name, functions in results.get("profiles", {}).items():
        row = rows[name]
        lines = [
            [
                *(function[key] for key in ("name", "file", "kind")),
                f"{function['instructions'] / row.operations:,.0f}",
                table.figure(function["a53_ns"] / row.operations / 1e3),
            ]
            for function in functions
        ]
        if stalled := row.simulated("asleep_ns") + row.simulated("register_ns"):
            lines.append(["Register accesses and sleep", "", "", "", table.figure(stalled / 1e3)])
        if memory := row.simulated("a53_parts_ns", "memory"):
            lines.append(["Memory", "", "", "", table.figure(memory / 1e3)])
        heading = [PROFILED[name], "In", "Counted as", "Instructions", "A53 µs"]
        parts.append(table.markdown(heading, lines, text_columns=3))
    return "\n\n".join(parts)
