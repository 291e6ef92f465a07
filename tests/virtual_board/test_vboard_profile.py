# SPDX-License-Identifier: MIT
"""--profile counts the right instructions, knows Keccak, and accounts for all of board time."""

import json
import subprocess

import pytest

from tools.boards import ARM64
from tools.messages import ToolError
from tools.paths import REPO
from tools.recipes import liboqs, sysroot
from vboard.profile import keccak
from vboard.profile.elf import Elf
from vboard.profile.functions import UNKNOWN, Kind

SIZE = 65536
BLOCKS = SIZE // 136 + 1
FORCED = "sweep/4096/always"
ROWS = [f"sweep/{SIZE}", FORCED, "pq/Kyber768/keygen", "file/large/busybox"]


@pytest.fixture(scope="module")
def known_counts(tmp_path_factory):
    folder = tmp_path_factory.mktemp("known-counts")
    sources = [REPO / "tests/virtual_board/probes/known_counts.S", REPO / "bench/common/marker.c"]
    compiler = f"{ARM64.triplet}-gcc"
    subprocess.run([compiler, "-nostdlib", "-static", *sources], cwd=folder, check=True)
    command = [REPO / "vboard", "run", "--profile", "profile.json", "--", "./a.out"]
    subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, check=True)
    return json.loads((folder / "profile.json").read_text())["regions"]


@pytest.fixture(scope="module")
def bench(ultra96):
    return ultra96.run(["sha3pl-bench", "--file-mib=1", "--keys=4", *ROWS], profile=True)


def region(result, name):
    [label] = [row["region"] for row in json.loads(result.stdout)["rows"] if row["name"] == name]
    return result.profile.regions[label]


def test_a_known_loop_is_counted_exactly_and_weighted_by_its_kind(known_counts):
    loops = known_counts["loops"]
    functions = {function["name"]: function for function in loops["functions"]}
    assert functions["count_down"]["instructions"] == 2001
    assert functions["KeccakF1600_stand_in"]["instructions"] == 10001
    # Six instructions of _start's, and the closing marker's two.
    assert loops["instructions"]["user"] == 2001 + 6 + 2
    assert loops["a53_parts_ns"] == {
        "keccak": round(10001 * 0.58),
        "user": round(2009 * 1.33),
        "kernel": 2 * loops["instructions"]["kernel"],
        "memory": 0,
        "waiting": 0,
    }


def test_system_calls_and_sleep_are_counted(known_counts):
    calls, sleep = known_counts["system calls"], known_counts["sleep"]
    assert (calls["system_calls"], sleep["system_calls"]) == (100, 1)
    assert calls["asleep_ns"] == 0
    [getppid] = [each for each in calls["functions"] if each["name"] == "__arm64_sys_getppid"]
    assert (getppid["calls"], getppid["kind"]) == (100, "kernel")
    assert sleep["a53_parts_ns"]["waiting"] == pytest.approx(5e6, rel=0.02)


def test_the_unweighted_parts_add_up_to_board_time(bench):
    assert bench.profile.whole.unweighted.total == pytest.approx(bench.stats.board_ns, rel=0.005)
    assert bench.profile.whole.elapsed.permutations == bench.stats.permutations
    for row in json.loads(bench.stdout)["rows"]:
        # The program's time is from the guest's clock, and includes reading it.
        parts = bench.profile.regions[row["region"]].unweighted
        assert parts.total == pytest.approx(row["ns"], rel=0.01), row["name"]


@pytest.mark.parametrize(
    "name",
    [
        *(f"sweep/{SIZE}/{contender}" for contender in ("openssl", "kernel", "software")),
        "file/large/busybox",
        "pq/Kyber768/keygen/stock",
    ],
)
def test_software_spends_its_time_in_code_that_is_known_as_keccak(bench, name):
    parts = region(bench, name).unweighted
    assert parts.keccak > 0.8 * parts.total
    assert parts.waiting == 0


def test_openssl_is_weighted_to_13_cycles_a_byte(bench):
    cycles = region(bench, f"sweep/{SIZE}/openssl").a53.keccak * 1.2
    assert cycles / (BLOCKS * 136) == pytest.approx(13, rel=0.005)


def test_polling_and_its_clock_reads_count_as_waiting(bench):
    shash = region(bench, f"sweep/{SIZE}/shash")
    polling = {cost.function.name for cost in shash.costs if cost.function.kind is Kind.POLLING}
    assert {"sha3pl_poll", "ktime_get_mono_fast_ns", "arch_counter_read"} <= polling
    # A shash never sleeps, and the device needs 12 cycles at 187.5 MHz for each block.
    assert shash.elapsed.asleep_ns == 0
    assert shash.a53.waiting > 0.8 * BLOCKS * 12 / 0.1875
    assert shash.a53.keccak == 0


def test_nearly_all_code_is_traced_to_a_function(bench):
    whole = bench.profile.whole
    lost = sum(cost.instructions for cost in whole.costs if cost.function.name == UNKNOWN)
    assert lost < 0.01 * whole.instructions(*Kind)


def permutations_in(path):
    elf = Elf(path.read_bytes())
    return [span for span in elf.functions.all if keccak.is_permutation(elf, span)]


def test_the_fingerprint_for_stripped_files_agrees_with_liboqs_names():
    found = permutations_in(liboqs.stock(ARM64) / "root/usr/lib" / liboqs.LIBRARY)
    assert "KeccakP1600_Permute_24rounds" in [span.name for span in found]
    assert all(span.name.startswith("Keccak") for span in found)


@pytest.mark.parametrize(("name", "count"), [("libcrypto.so.3", 1), ("libc.so.6", 0)])
def test_the_fingerprint_matches_no_other_hash(name, count):
    assert len(permutations_in(sysroot.sysroot(ARM64) / "usr/lib" / ARM64.triplet / name)) == count


def test_a_profile_does_not_change_board_time(ultra96):
    command = ["sha3pl-bench-hash", FORCED]
    assert ultra96.run(command).stats == ultra96.run(command, profile=True).stats


@pytest.mark.parametrize(
    ("options", "register_ns", "cycle_ns"),
    [({"latency_factor": 2}, 600, 1 / 0.1875), ({"fabric_hz": 150_000_000}, 300, 1 / 0.15)],
)
def test_the_bus_and_the_fabric_can_be_slowed(ultra96, bench, options, register_ns, cycle_ns):
    result = ultra96.run(["sha3pl-bench", f"sweep/{SIZE}/always"], profile=True, **options)
    slowed, usual = (region(run, f"sweep/{SIZE}/always") for run in (result, bench))
    assert slowed.elapsed.register_ns / usual.elapsed.register_ns == pytest.approx(
        register_ns / 300, rel=0.05
    )
    assert slowed.elapsed.board_ns > usual.elapsed.board_ns
    assert slowed.elapsed.board_ns > BLOCKS * 12 * cycle_ns


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"profile": True, "cpus": 2}, "one CPU"),
        ({"fabric_hz": 150}, "from 1 to 1000 MHz"),
        ({"latency_factor": 0}, "from 1 to 100"),
    ],
)
def test_bad_options_are_refused(ultra96, options, cause):
    with pytest.raises(ToolError, match=cause):
        ultra96.run(["true"], **options)
