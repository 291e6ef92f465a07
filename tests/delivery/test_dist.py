# SPDX-License-Identifier: MIT
"""The source archive of `make dist`, and `make demo` from a fresh copy of the sources."""

import subprocess
import tarfile

import pytest

from sha3pl_dist import source
from tests.support import snapshot
from tools.messages import ToolError


def git(checkout, *arguments):
    return subprocess.check_output(["git", *arguments], cwd=checkout, text=True)


@pytest.fixture
def clone(tmp_path):
    git(tmp_path, "clone", "--quiet", snapshot.repository().as_uri(), "clone")
    return tmp_path / "clone"


@pytest.fixture
def archive():
    [path] = snapshot.dist().glob("sha3pl-*.tar.gz")
    return path


def test_the_archive_holds_exactly_the_committed_files(clone, archive):
    def entry(path):
        if path.is_symlink():
            return str(path.readlink())
        return path.read_bytes(), 0o755 if path.stat().st_mode & 0o100 else 0o644

    top = archive.name.removesuffix(".tar.gz")
    names = git(clone, "ls-files", "-z").split("\0")[:-1]
    with tarfile.open(archive) as tar:
        packed = {
            file.name: file.linkname or (tar.extractfile(file).read(), file.mode)
            for file in tar
            if not file.isdir()
        }
    assert "Makefile" in names
    assert packed == {f"{top}/{name}": entry(clone / name) for name in names}


def test_the_archive_is_the_same_from_an_untidy_clone_with_other_settings(clone, archive):
    git(clone, "config", "tar.umask", "077")
    git(clone, "config", "core.autocrlf", "true")
    (clone / "README.md").write_text("an edit")
    (clone / "notes.txt").write_text("a new file")
    git(clone, "add", "notes.txt")
    assert source.has_uncommitted_changes(clone)
    assert source.release(clone).archive == archive.read_bytes()


def test_the_sums_cover_every_file():
    folder = snapshot.dist()
    checked = subprocess.check_output(["sha256sum", "-c", "SHA256SUMS"], cwd=folder, text=True)
    files = [*folder.glob("*.deb"), *folder.glob("*.tar.gz")]
    assert sorted(checked.splitlines()) == sorted(f"{file.name}: OK" for file in files)


def unpack(archive, folder):
    with tarfile.open(archive) as tar:
        tar.extractall(folder)
    return folder / archive.name.removesuffix(".tar.gz")


def test_an_unpacked_archive_is_not_taken_for_the_checkout_around_it(clone, archive):
    with pytest.raises(ToolError, match="is not a git checkout"):
        source.release(unpack(archive, clone))


@pytest.mark.stress
@pytest.mark.parametrize("origin", ["archive", "clone"])
def test_make_demo_runs_from_a_fresh_copy(request, tmp_path, origin):
    found = request.getfixturevalue(origin)
    tree = unpack(found, tmp_path) if origin == "archive" else found
    # Python must find that copy's modules by itself.
    command = ["env", "--unset=PYTHONPATH", "make", "demo"]
    output = subprocess.check_output(command, cwd=tree, text=True)
    assert "Every digest matches the host's hashlib" in output
    assert "ML-KEM" in output
    assert (tree / "build/ultra96/rtl/model.so").exists()
