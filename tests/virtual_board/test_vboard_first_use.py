# SPDX-License-Identifier: MIT
"""First use: missing packages, and build steps that are shared, interrupted or out of date."""

import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tools import host_packages, steps
from tools.messages import ToolError
from tools.paths import REPO, significant_lines
from tools.recipes import liboqs
from vboard import image
from vboard.boards import ULTRA96


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("SHA3PL_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_without_root_all_missing_packages_are_named_before_any_build(cache, tmp_path, monkeypatch):
    listing = tmp_path / "packages.txt"
    listing.write_text("# Comment\nsha3pl-absent-one\ndpkg\nsha3pl-absent-two\n")
    monkeypatch.setattr(host_packages, "PACKAGE_LIST", listing)
    monkeypatch.setattr(host_packages, "_sudo_works", lambda: False)
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    with pytest.raises(ToolError) as failure:
        image.build(ULTRA96, "6.12")
    assert str(failure.value).endswith(
        "--no-install-recommends sha3pl-absent-one sha3pl-absent-two"
    )
    assert [path for path in cache.iterdir() if path.is_dir()] == []


def test_the_demo_asks_for_no_linter_test_tool_or_second_compiler(monkeypatch):
    asked = []
    monkeypatch.setattr(host_packages, "_ensure", lambda wanted: asked.append(set(wanted)))
    host_packages.ensure_for_board(ULTRA96.architecture)
    host_packages.ensure_all()
    board, everything = asked
    assert {"gcc-aarch64-linux-gnu", "cmake"} <= board < everything
    assert {"gcc-arm-linux-gnueabihf", "clang", "valgrind", "dkms"} <= everything - board


def test_a_cache_path_that_make_cannot_take_is_refused_at_once(tmp_path, monkeypatch):
    monkeypatch.setenv("SHA3PL_CACHE", str(tmp_path / "my cache"))
    with pytest.raises(ToolError, match="which has ' ': set SHA3PL_CACHE"):
        image.build(ULTRA96, "6.12")
    assert list(tmp_path.iterdir()) == []


def test_a_step_runs_once_for_each_set_of_inputs_however_many_ask():
    runs = []

    def build(step):
        runs.append(step.folder)
        step.run("sh", "-c", "sleep 0.2; echo whole >result")

    def ask(inputs):
        return (steps.cached("step", inputs, build) / "result").read_text()

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(ask, "aaab")) == ["whole\n"] * 4
    assert len(runs) == len(set(runs)) == 2


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL], ids=lambda number: number.name)
def test_after_an_interruption_finished_steps_stay_and_the_broken_one_starts_afresh(number):
    program = f"""
from tools import steps
steps.cached("finished", 1, lambda step: step.run("touch", "result"))
steps.cached("broken", 1, lambda step: step.run("sh", "-c", "touch half; kill -{number} $PPID"))
"""
    first_use = subprocess.run(
        [sys.executable, "-c", program],
        cwd=REPO,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
        capture_output=True,
        check=False,
    )
    assert first_use.returncode == -number

    finished = steps.cached("finished", 1, lambda step: pytest.fail("built twice"))
    resumed = steps.cached("broken", 1, lambda step: step.run("touch", "whole"))
    assert (finished / "result").exists()
    assert [path.name for path in resumed.glob("[!.]*")] == ["whole"]


def test_a_step_that_resumes_finds_what_an_interrupted_attempt_left():
    def interrupted(step):
        step.run("touch", "half")
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        steps.cached("long", 1, interrupted, resumes=True)
    folder = steps.cached("long", 1, lambda step: step.run("touch", "rest"), resumes=True)
    assert sorted(path.name for path in folder.glob("[!.]*")) == ["half", "rest"]


def test_a_failed_step_shows_its_output_and_is_tried_again():
    def build(step):
        step.run("sh", "-c", "echo the $((6 * 7))nd line is wrong >&2; exit 3")

    for _ in range(2):
        with pytest.raises(ToolError, match=r"(?s)status 3.*the 42nd line is wrong"):
            steps.cached("step", 1, build)


def test_new_inputs_keep_a_build_folder_but_a_new_setup_empties_it(tmp_path):
    def runs(inputs, setup):
        def build(step):
            step.run("sh", "-c", "echo >>runs")

        folder = steps.refreshed("step", tmp_path / "step", inputs, build, setup=setup)
        return len((folder / "runs").read_text())

    assert [runs(1, "a"), runs(1, "a"), runs(2, "a"), runs(2, "b")] == [1, 1, 2, 1]


def test_a_comment_in_a_list_is_no_input(tmp_path):
    (tmp_path / "list").write_text("# Why\nCONFIG_SMP=y\n\n  # More\n")
    assert significant_lines(tmp_path / "list") == ["CONFIG_SMP=y"]


def test_a_link_command_reads_the_same_with_its_objects_in_a_response_file(tmp_path):
    (tmp_path / "objects").write_text('a.o "b c.o"\n')
    (tmp_path / "link.txt").write_text("cc -o lib.so @objects -lm\n")
    words = liboqs.command_words(tmp_path, "link.txt")
    assert words == ["cc", "-o", "lib.so", "a.o", "b c.o", "-lm"]
