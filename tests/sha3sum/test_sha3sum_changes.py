# SPDX-License-Identifier: MIT
"""A file that changes while it is read gets a message, and one that does not gets its digest."""

import hashlib
import random

import pytest

from tests.sha3sum.faults import faults_library
from tests.sha3sum.sha3sum_host import run
from tests.support import host_build
from tests.support.batched import Outcome, run_batched
from tests.support.boards import ultra96_only
from tests.support.fips202 import SHA3_224

ROUTES = ["auto", "kcapi", "batch", "software"]
# The large one is mapped or handed to the driver. Neither has a byte that -U would alter.
FILES = {
    "small": b"some text " * 300,
    "large": random.Random(2).randbytes(70_000).replace(b"\r", b"r"),
}
MESSAGE = "sha3sum: {}: File changed while it was read\n"
PRELOADED = "FAULT=change READ_BYTES=2000 LD_PRELOAD=./faults.so"


def line(data, name="victim"):
    return f"{hashlib.sha3_224(data).hexdigest()}  {name}\n".encode()


def rewritten(data):
    return b"<" + data[1:-1] + b">"


def run_changing(board, cases):
    """Each case is the file that the victim starts as, more variables, and sha3sum's arguments."""
    files = FILES | {f"{name}.list": line(data) for name, data in FILES.items()}
    commands = [
        f"cp {source} victim; echo new >replacement; {variables} {PRELOADED} sha3sum {arguments}"
        for source, variables, arguments in cases
    ]
    outcomes, _ = run_batched(board, commands, files | {"faults.so": faults_library(board)})
    return dict(zip(cases, outcomes, strict=True))


@pytest.mark.parametrize(
    "variables",
    ["CHANGE=rewrite", "CHANGE=append", "CHANGE=rewrite FRESH=1"],
    ids=["rewritten", "grown", "written twice in one tick"],
)
def test_a_change_is_reported_on_every_route_and_way_of_reading(board, variables):
    refused = Outcome(1, b"", MESSAGE.format("victim"))
    failed = Outcome(
        1,
        b"victim: FAILED open or read\n",
        f"{refused.stderr}sha3sum: WARNING: 1 listed file could not be read\n",
    )
    expected = {
        (source, variables, f"--route {route} {arguments}"): outcome
        for source in FILES
        for route in ROUTES
        for arguments, outcome in {
            "victim": refused,
            "-U victim": refused,
            "< victim": Outcome(1, b"", MESSAGE.format("-")),
            f"-c {source}.list": failed,
        }.items()
    }

    assert run_changing(board, list(expected)) == expected


def test_a_second_pass_tells_a_backdated_write_from_a_change_of_name_or_mode(board):
    cases = [
        (source, f"CHANGE={change}", f"--route {route} victim")
        for source in FILES
        for route in ROUTES
        for change in ("backdate", "chmod", "replace")
    ]

    for (source, change, route), outcome in run_changing(board, cases).items():
        allowed = [Outcome(0, line(FILES[source]), "")]
        if change == "CHANGE=backdate":
            new = Outcome(0, line(rewritten(FILES[source])), "")
            allowed = [new, Outcome(1, b"", MESSAGE.format("victim"))]
        assert outcome in allowed, (source, change, route)


@ultra96_only
def test_a_second_pass_over_standard_input_starts_where_the_first_did(board):
    command = f"(read -r _; CHANGE=chmod {PRELOADED} sha3sum) <victim"
    files = {"victim": b"skipped\nabc", "faults.so": faults_library(board)}

    assert run_batched(board, [command], files)[0] == [Outcome(0, line(b"abc", "-"), "")]


@pytest.mark.parametrize("source", FILES)
def test_timestamps_in_whole_seconds_hide_no_change(tmp_path, source):
    data = FILES[source]
    (tmp_path / "victim").write_bytes(data)
    (tmp_path / "faults.so").write_bytes(faults_library())

    def sha3sum(variables):
        script = f'FAT=1 {variables} {PRELOADED} "$0" victim'
        return run(["sh", "-c", script, host_build.sha3sum()], tmp_path)

    assert sha3sum("") == Outcome(0, line(data), "")
    assert sha3sum("CHANGE=rewrite") == Outcome(1, b"", MESSAGE.format("victim"))


@ultra96_only
def test_a_copy_over_the_file_at_any_moment_never_gives_a_mixed_digest(board):
    old, new = (random.Random(seed).randbytes(1 << 20) for seed in "ab")
    writers = ["cp new victim", "dd if=new of=victim bs=64k conv=notrunc status=none"]
    commands = [
        f"cp old victim; sha3sum --route {route} victim & usleep {delay}; {writer}; wait $!"
        for route in ("auto", "kcapi", "software")
        for writer in writers
        for delay in (1000, 3000, 10_000)
    ]

    outcomes, _ = run_batched(board, commands, {"old": old, "new": new})

    refusals = [outcome for outcome in outcomes if outcome.status]
    assert {o.stdout for o in outcomes if not o.status} <= {line(old), line(new)}
    assert refusals
    assert all(not o.stdout and "while it was read" in o.stderr for o in refusals)


@ultra96_only
def test_one_long_write_that_began_earlier_is_waited_for(board):
    size = 8 << 20
    # Once the write's first byte shows, a busy loop starves it, so that a reader can overtake it.
    command = f"""
        dd if=/dev/zero of=victim bs={size} count=1 status=none; printf x | 1<>victim cat
        printf y | dd of=victim bs=1 seek={size - 1} conv=notrunc status=none
        dd if=/dev/zero of=victim bs={size} count=1 conv=notrunc status=none &
        renice -n 19 -p $!
        while [ "$(head -c 1 victim)" = x ] && kill -0 $!; do usleep 100; done
        while :; do :; done & busy=$!
        tail -c 1 victim
        sha3sum --route kcapi victim & usleep 30000; kill $busy; wait $!
    """

    [outcome], _ = run_batched(board, [command])

    assert outcome == Outcome(0, b"y" + line(bytes(size)), "")


@ultra96_only
def test_a_list_that_changes_while_it_is_checked_fails(board):
    command = f"cp list victim; CHANGE=append {PRELOADED} sha3sum -c victim"
    files = {"list": line(b"", "/dev/null") + b"#", "faults.so": faults_library(board)}

    [outcome], _ = run_batched(board, [command], files)

    assert outcome == Outcome(1, b"/dev/null: OK\n", MESSAGE.format("victim"))


@ultra96_only
def test_files_that_only_seem_to_change_are_hashed_once(board):
    moving = ["/proc/uptime", "/proc/self/stat", "/sys/kernel/debug/sha3pl/jobs"]
    steady = ["/sys/class/mem/null/dev", "fifo", "/dev/null", "future"]
    setup = "mkfifo fifo; printf abc >future; date -s 2001-01-01"
    writer = "(printf a; usleep 20000; printf bc) >fifo &"
    commands = [f"sha3sum --route software {' '.join(moving)}"]
    commands.append(f"{writer} sha3sum --route batch {' '.join(steady)}")

    outcomes, stats = run_batched(board, commands, setup=setup)

    assert (outcomes[0].status, outcomes[0].stdout.count(b"\n")) == (0, len(moving))
    contents = [b"1:3\n", b"abc", b"", b"abc"]
    assert outcomes[1] == Outcome(0, b"".join(map(line, contents, steady)), "")
    assert stats.permutations == sum(SHA3_224.permutations(len(data), 28) for data in contents)
