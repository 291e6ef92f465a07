# SPDX-License-Identifier: MIT
"""sha3pl-selftest passes on a sound board, and names each fault that it is there to find."""

import re
import shutil
import subprocess

import pytest

from tests.support.altered_board import AS_NOBODY, altered, without_engine
from tests.support.boards import HARDWARE, ultra96_only

SOCKET_ROUTES = ["ahash", "shash", "xof socket", "socket batch"]
HARDWARE_ROUTES = [*SOCKET_ROUTES, "device batch", "library"]
NO_AF_ALG = "initcall_blacklist=af_alg_init"
DRIVER = "/sys/bus/platform/drivers/sha3pl"
SHA3_RATES, SHAKE_RATES = (144, 136, 104, 72), (168, 136)
# Each function hashes 0 and 200 bytes. Off the crypto API, SHAKE also gives 512 bytes.
DIGESTS = sum(2 + 200 // rate for rate in SHA3_RATES + SHAKE_RATES)
DIGESTS_AND_STREAMS = DIGESTS + sum(200 // rate + -(-512 // rate) for rate in SHAKE_RATES)
LONG_HASHES = 2 * ((1 << 20) // 136 + 1)
# Five tries of each length.
SHORT_HASHES = 5 * sum([*range(1, 13), 14, 16, 24, 32, 64, 128])
TIMED = LONG_HASHES + SHORT_HASHES


class Report:
    def __init__(self, text):
        *lines, self.verdict = text.strip().splitlines()
        rows = [re.split(" {2,}", line, maxsplit=2) for line in lines]
        self.outcomes = {subject: outcome for outcome, subject, _ in rows}
        self.texts = {subject: text for _, subject, text in rows}

    def subjects(self, outcome):
        return [subject for subject, found in self.outcomes.items() if found == outcome]


def run(board, *commands, **options):
    """Each command ends in a self-test, whose verdict and status must agree with its lines."""
    script = "\n".join(f"{command} && echo =0 || echo =$?" for command in commands)
    result = board.sh(script, **options)
    reports = []
    for text, status in re.findall(r"(.*?)^=(\d+)\n", result.stdout.decode(), re.S | re.M):
        reports.append(report := Report(text))
        expected = ("FAILED", "1") if report.subjects("FAIL") else ("PASSED", "0")
        assert (report.verdict.split(":")[0], status) == expected
    return *reports, result.stats


def device(board):
    return f"{board.model.accelerator.address:x}.crypto"


def test_the_engine_is_reported_and_checked(board):
    report, stats = run(board, "SHA3PL_OFFLOAD=never sha3pl-selftest")
    assert (report.subjects("FAIL"), report.subjects("skip")) == ([], [])
    assert "with the post-quantum engine" in report.texts["hardware"]
    assert report.texts["engine"].startswith("6 schemes")
    assert "signatures" in report.subjects("ok")
    # A narrower engine makes fewer signing attempts in a job.
    assert stats.pq_jobs == 24 + {"ultra96": 22, "zedboard": 27}[board.model.name]


@ultra96_only
def test_a_report_is_one_file_that_describes_the_board_and_does_not_identify_it(board, tmp_path):
    tree = shutil.copy(board.image.device_tree, tmp_path)
    subprocess.run(["fdtput", "--type=s", tree, "/", "serial-number", "secret-1234"], check=True)
    script = "hostname secret-host; sha3pl-selftest --report"

    result = altered(board, device_tree=tree).sh(script, cwd=tmp_path)

    text = (tmp_path / "sha3pl-report.txt").read_text()
    report = Report(text)
    assert (text, "secret" in text) == (result.stdout.decode(), False)
    assert report.verdict == f"PASSED: {len(report.subjects('ok'))} ok, 0 skipped, 0 failed"
    assert report.texts["board"] == "sha3pl virtual Ultra96"
    assert "187.5 MHz" in report.texts["hardware"]
    assert len(re.findall(r"[1-9]\d*\.\d us", report.texts["ML-KEM-768"])) == 3
    assert result.stats.pq_jobs == 24 + 22 + 3 * 20


@ultra96_only
def test_a_report_records_a_failure_and_says_when_it_cannot_be_written(board, tmp_path):
    commands = [f"sha3pl-selftest --report {file}" for file in ("'a b'", "no/such", "/dev/full")]
    script = "; ".join(["rmmod algif_xof sha3pl", *(f"{each} || echo =$?" for each in commands)])

    result = board.sh(script, cwd=tmp_path)

    assert Report((tmp_path / "a b").read_text()).subjects("FAIL") == ["module"]
    assert result.stdout.count(b"=1\n") == 3
    assert b"cannot write no/such: No such file" in result.stderr
    assert b"cannot write /dev/full" in result.stderr


def test_a_sound_board_passes_with_every_answer_from_the_hardware(board):
    board = without_engine(board)
    report, stats = run(board, "SHA3PL_OFFLOAD=never sha3pl-selftest")
    inventory = ["system", "node", "module", "driver", "hardware"]
    timed = ["interrupt", "speed", "threshold"]
    assert report.subjects("ok") == [*inventory, *HARDWARE_ROUTES, "software", *timed]
    assert stats.permutations == 2 * DIGESTS + 4 * DIGESTS_AND_STREAMS + TIMED
    hardware = HARDWARE[board.model.name]
    assert f"{hardware.data_bytes * 8} bits" in report.texts["hardware"]
    assert f"{hardware.clock_hz / 1e6:.1f} MHz" in report.texts["hardware"]
    assert "no post-quantum engine" in report.texts["hardware"]
    assert device(board) in report.texts["driver"]
    assert 2 <= int(report.texts["interrupt"].split()[0]) <= stats.interrupts
    fast, slow = map(int, re.findall(r"(\d+) MB/s", report.texts["speed"]))
    assert 0 < slow < fast <= hardware.data_bytes * hardware.clock_hz / 1e6


@ultra96_only
def test_the_threshold_that_it_prints_follows_the_cost_of_a_trip(board):
    def threshold(**options):
        report, _ = run(board, "SHA3PL_THRESHOLD=77 sha3pl-selftest", **options)
        pattern = r"SHA3PL_THRESHOLD=(\d+) suits this board; 77 is in use"
        return int(re.fullmatch(pattern, report.texts["threshold"])[1])

    assert 1 < threshold() < threshold(latency_factor=10) <= 16


@ultra96_only
def test_another_user_passes_on_the_evidence_of_interrupts(board):
    report, stats = run(without_engine(board), f"{AS_NOBODY} sha3pl-selftest")
    assert (report.subjects("FAIL"), report.subjects("skip")) == ([], ["device batch"])
    assert "group sha3pl" in report.texts["device batch"]
    assert "interrupt's count" in report.texts["shash"]
    assert stats.permutations == 2 * DIGESTS + 3 * DIGESTS_AND_STREAMS + TIMED


@ultra96_only
def test_without_af_alg_it_passes_only_for_a_user_who_may_open_the_device(board):
    root, other, stats = run(
        without_engine(board), "sha3pl-selftest", f"{AS_NOBODY} sha3pl-selftest", append=[NO_AF_ALG]
    )
    assert (root.subjects("FAIL"), root.subjects("skip")) == ([], SOCKET_ROUTES)
    assert root.texts["ahash"] == "the kernel has no AF_ALG"
    assert stats.permutations == 2 * DIGESTS_AND_STREAMS + TIMED
    assert other.subjects("FAIL") == ["hardware", "library", "speed"]
    assert "/dev/sha3pl: Permission denied" in other.texts["hardware"]


@ultra96_only
def test_a_missing_device_file_module_or_binding_is_named(board):
    no_file, no_xof, unbound, no_module, _ = run(
        board,
        "mv /dev/sha3pl /dev/away; sha3pl-selftest",
        "mv /dev/away /dev/sha3pl; rmmod algif_xof; rm /lib/modules/*/*xof.ko; sha3pl-selftest",
        f"echo {device(board)} > {DRIVER}/unbind; sha3pl-selftest",
        "rmmod sha3pl; sha3pl-selftest",
    )
    assert no_file.subjects("FAIL") == ["device batch"]
    assert "/dev/sha3pl is missing" in no_file.texts["device batch"]
    assert no_xof.subjects("FAIL") == ["xof socket", "socket batch"]
    assert "algif_xof is not loaded" in no_xof.texts["xof socket"]
    assert unbound.subjects("FAIL") == ["driver"]
    assert "was it unbound" in unbound.texts["driver"]
    assert no_module.subjects("FAIL") == ["module"]
    assert "sha3pl is not loaded" in no_module.texts["module"]


def with_tree_edited(board, folder, option, *arguments):
    tree = shutil.copy(board.image.device_tree, folder)
    [bus] = {"axi", "amba"} & set(
        subprocess.check_output(["fdtget", "--list", tree, "/"], text=True).split()
    )
    node = f"/{bus}/crypto@{board.model.accelerator.address:x}"
    subprocess.run(["fdtput", option, tree, node, *map(str, arguments)], check=True)
    return altered(board, device_tree=tree)


@ultra96_only
@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        pytest.param(["--remove"], 'has no "sha3pl,axi-1.0" node', id="no node"),
        pytest.param(["--type=s", "status", "disabled"], "is disabled", id="disabled"),
        pytest.param(["--delete", "interrupts"], "has no interrupt", id="no interrupt"),
    ],
)
def test_a_fault_in_the_device_tree_is_named(board, tmp_path, edit, cause):
    faulty = with_tree_edited(board, tmp_path, *edit)
    report, _ = run(faulty, "sha3pl-selftest", append=["VBOARD_UNBOUND=1"])
    assert report.subjects("FAIL") == ["node"]
    assert cause in report.texts["node"]


def test_an_interrupt_that_is_wired_elsewhere_is_named(board, tmp_path):
    wrong = board.model.accelerator.interrupt + 1
    faulty = with_tree_edited(board, tmp_path, "--type=u", "interrupts", 0, wrong, 4)
    root, other, _ = run(
        faulty,
        "sha3pl-selftest",
        f"chmod 600 /dev/kmsg; {AS_NOBODY} sha3pl-selftest",
        append=["VBOARD_UNBOUND=1"],
    )
    assert root.subjects("FAIL") == other.subjects("FAIL") == ["driver"]
    assert re.search(r"interrupt \d+ never comes", root.texts["driver"])
    assert "run as root" in other.texts["driver"]


@ultra96_only
def test_an_interrupt_count_that_stands_still_fails(board):
    freeze = "cp /proc/interrupts /tmp/counts; mount --bind /tmp/counts /proc/interrupts"
    report, _ = run(board, f"{freeze}; sha3pl-selftest")
    assert report.subjects("FAIL") == ["interrupt"]
    assert report.texts["interrupt"].startswith("0 came")


@ultra96_only
def test_right_answers_from_a_silent_fallback_fail(board):
    # The device is gone, but sysfs and /proc still show it, as when it has stopped answering.
    lose_device = f"""
        cp /proc/interrupts /tmp/counts; mount --bind /tmp/counts /proc/interrupts
        echo {device(board)} > {DRIVER}/unbind
        mkdir -p /tmp/bound/{device(board)}/driver; mount --bind /tmp/bound {DRIVER}"""
    root, other, stats = run(
        board, f"{lose_device}; sha3pl-selftest", f"{AS_NOBODY} sha3pl-selftest"
    )
    assert stats.permutations == 0
    assert root.subjects("FAIL") == ["hardware", *HARDWARE_ROUTES, "speed"]
    assert "is right, but the library fell back" in root.texts["library"]
    for route in ("ahash", "shash", "xof socket"):
        assert "is right, but the driver fell back" in root.texts[route]
        assert "is right, but no interrupt came" in other.texts[route]


@ultra96_only
def test_a_wrong_digest_fails(board, tmp_path):
    (tmp_path / "wrong.c").write_text("int sha3pl_hash() { return 0; }")
    compiler = f"{board.model.architecture.triplet}-gcc"
    subprocess.run([compiler, "-shared", "-o", "wrong.so", "wrong.c"], cwd=tmp_path, check=True)
    report, _ = run(board, "LD_PRELOAD=./wrong.so sha3pl-selftest", cwd=tmp_path)
    for route in ("library", "software"):
        assert (report.outcomes[route], report.texts[route]) == (
            "FAIL",
            "sha3-224 of 0 bytes is wrong",
        )
    assert report.texts["engine"] == "ML-KEM-512: its known answer is wrong"


@ultra96_only
def test_an_unknown_argument_is_refused(board):
    result = board.run(["sha3pl-selftest", "--quick"], check=False)
    assert (result.returncode, result.stdout) == (2, b"")
    assert b"unknown argument '--quick'" in result.stderr
