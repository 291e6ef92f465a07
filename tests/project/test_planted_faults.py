# SPDX-License-Identifier: MIT
"""The tests can fail: each fault in planted/ is put in a copy of the project, and one must see it.

A fault replaces `old`, which stands once in `file`, with `new`. `test` is the pytest id that must
then fail, saying `says` if that is given, and `options` are for pytest.
"""

import shutil
import subprocess
import sys
import tomllib
from contextlib import contextmanager
from functools import cache
from xml.etree import ElementTree

import pytest

from tools.paths import REPO

FAULTS = [
    pytest.param(fault, id=f"{file.stem}: {fault['name']}")
    for file in sorted((REPO / "tests/planted").glob("*.toml"))
    for fault in tomllib.loads(file.read_text())["fault"]
]
_BUILD_FAILED = "The whole log is"


class Copy:
    def __init__(self, folder):
        self._folder = folder
        shutil.copytree(REPO, folder, ignore=shutil.ignore_patterns("build", ".git", "__pycache__"))
        self.unspoiled_verdict = cache(self.verdict)

    @contextmanager
    def planted(self, fault):
        file = self._folder / fault["file"]
        text = file.read_text()
        file.write_text(text.replace(fault["old"], fault["new"]))
        try:
            yield
        finally:
            file.write_text(text)

    def verdict(self, test, *options):
        """JUnit's word for how the test ended, or "pass"; and what it said."""
        report = self._folder / "report.xml"
        pytest_command = [sys.executable, "-m", "pytest", "-m", "", f"--junitxml={report}"]
        command = [self._folder / "tools/with-tools", *pytest_command, *options, test]
        report.unlink(missing_ok=True)
        subprocess.run(command, cwd=self._folder, capture_output=True, check=False)
        (case,) = ElementTree.parse(report).iter("testcase")
        return (case[0].tag, case[0].text) if len(case) else ("pass", "")


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    return Copy(tmp_path_factory.mktemp("planted") / "sha3pl")


def test_every_fault_still_fits_the_source_and_names_a_test():
    assert len(FAULTS) >= 20
    for (fault,), _, name in FAULTS:
        assert (REPO / fault["file"]).read_text().count(fault["old"]) == 1, name
        file, function = fault["test"].partition("[")[0].split("::")
        assert f"def {function}(" in (REPO / file).read_text(), name


@pytest.mark.stress
@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_fails_its_test(copy, fault):
    arguments = (fault["test"], *fault.get("options", ()))
    assert copy.unspoiled_verdict(*arguments) == ("pass", "")
    with copy.planted(fault):
        verdict, said = copy.verdict(*arguments)
    print(said[-1000:])
    assert verdict == "failure"
    assert _BUILD_FAILED not in said
    assert fault.get("says", "") in said
