# SPDX-License-Identifier: MIT
"""Trouble in the kernel fails the run and shows the log, whatever the command's status."""

import dataclasses
import shutil
import subprocess
from pathlib import Path

import pytest

from tools.messages import ToolError
from tools.paths import REPO
from vboard import machine
from vboard.board import Board, CommandError
from vboard.boards import BOARDS
from vboard.machine import BoardError
from vboard.project import driver


@pytest.fixture(scope="module")
def probe_folder(board):
    return driver.extra_modules(board.image.kernel, Path(__file__).parent / "probes/module")


def test_a_warning_fails_the_run_even_if_the_kernel_goes_on(board, probe_folder):
    command = ["insmod", "vboard_probe.ko", "action=warn"]
    options = ["--board", board.model.name, "--append", "panic_on_warn=0"]
    result = subprocess.run(
        [REPO / "vboard", "run", *options, "--", *command],
        cwd=probe_folder,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        check=False,
    )
    assert (result.returncode, result.stdout) == (255, "")
    assert "vboard_probe_init" in result.stderr
    assert result.stderr.splitlines()[-1].startswith("vboard: the kernel failed: WARNING:")


@pytest.mark.parametrize(
    ("action", "reason"), [("oops", "NULL pointer dereference"), ("hang", "blocked for more than")]
)
def test_an_oops_or_a_hung_task_fails_the_run(board, probe_folder, action, reason):
    with pytest.raises(BoardError) as failure:
        board.run(["insmod", "vboard_probe.ko", f"action={action}"], cwd=probe_folder, check=False)
    assert reason in failure.value.reason
    assert "vboard_probe_init" in failure.value.kernel_log


def test_a_kernel_that_stops_without_a_word_fails_the_run(board):
    with pytest.raises(BoardError, match="the kernel hangs"):
        board.sh("echo freeze >/sys/power/state")


def test_a_command_that_never_ends_times_out(board):
    with pytest.raises(BoardError, match=r"timed out after 0\.5 s"):
        board.sh("while true; do true; done", timeout=0.5)


def test_a_command_killed_by_a_signal_has_the_status_that_a_shell_gives(board):
    with pytest.raises(CommandError, match="status 139\nlast words"):
        board.sh("echo last words >&2; kill -SEGV $$")


def test_a_driver_that_does_not_bind_is_reported_with_the_log(board, tmp_path):
    tree = shutil.copy(board.image.device_tree, tmp_path)
    subprocess.run(["fdtput", "-ts", tree, "/axi/crypto", "status", "disabled"], check=True)
    without_node = Board(board.model.name)
    without_node.image = dataclasses.replace(board.image, device_tree=tree)
    with pytest.raises(BoardError) as failure:
        without_node.run(["true"])
    assert failure.value.reason == "the driver did not bind to the accelerator"
    assert "Linux version 6.12" in failure.value.kernel_log


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("zedboard", {}, "only on a 64-bit board"),
        ("ultra96", {"free_running": True}, "free-running"),
    ],
)
def test_a_check_of_caches_that_could_not_work_is_refused(name, options, cause):
    with pytest.raises(ToolError, match=cause):
        machine.Options(check_caches=True, **options).check(BOARDS[name])
