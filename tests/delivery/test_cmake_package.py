# SPDX-License-Identifier: MIT
"""Other projects use the library by find_package, FetchContent and pkg-config."""

import hashlib
import os
import shlex
import shutil
import subprocess

import pytest

from tests.support import snapshot
from tests.support.boards import ultra96_only
from tools.paths import REPO
from tools.recipes import sdk

DIGEST = hashlib.sha3_256(b"abc").hexdigest()
# Without pkg-config, neither libkcapi nor liboqs can be found.
NOTHING_ELSE = "-DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON"


def run(*argv, **variables):
    return subprocess.check_output(argv, env=os.environ | variables, text=True)


def build(source, objects, *options):
    run("cmake", "-S", source, "-B", objects, "-G", "Ninja", *options)
    run("cmake", "--build", objects, "--parallel", "1")
    return objects


@pytest.fixture
def examples(tmp_path):
    return shutil.copytree(REPO / "examples", tmp_path / "examples")


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    """The library alone, built for the host."""
    folder = tmp_path_factory.mktemp("host")
    options = (f"-DSHA3PL_BUILD_{part}=OFF" for part in ("SELFTEST", "SHA3SUM", "PLUGIN"))
    objects = build(REPO, folder / "objects", NOTHING_ELSE, "-DCMAKE_INSTALL_LIBDIR=lib", *options)
    run("cmake", "--install", objects, "--prefix", folder / "my prefix")
    shutil.rmtree(objects)
    return folder / "my prefix"


def test_find_package_finds_an_installation_that_was_moved(prefix, examples, tmp_path):
    moved = shutil.copytree(prefix, tmp_path / "moved", symlinks=True)
    objects = build(examples / "find-package", tmp_path / "objects", f"-DCMAKE_PREFIX_PATH={moved}")
    assert run(objects / "digest", "abc").split() == [DIGEST, "software"]
    assert f"libsha3pl.so.0 => {moved}/lib/libsha3pl.so.0 " in run("ldd", objects / "digest")


@pytest.mark.parametrize("wish", ["1.0", "0.1 COMPONENTS oqs"])
def test_find_package_refuses_a_version_or_component_that_is_not_there(prefix, tmp_path, wish):
    (tmp_path / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.18)\nproject(user NONE)\n"
        f'find_package(sha3pl {wish} QUIET)\nmessage(STATUS "wish: ${{sha3pl_FOUND}}")\n'
        'find_package(sha3pl 0.1 QUIET)\nmessage(STATUS "plain: ${sha3pl_FOUND}")\n'
    )
    output = run("cmake", "-S", tmp_path, "-B", tmp_path / "out", f"-DCMAKE_PREFIX_PATH={prefix}")
    assert "wish: 0\n-- plain: 1\n" in output


def test_pkg_config_gives_the_flags_of_the_prefix_installed_to(prefix, examples):
    folder = str(prefix / "lib/pkgconfig")
    flags = run("pkg-config", "--cflags", "--libs", "sha3pl", PKG_CONFIG_LIBDIR=folder)
    run("gcc", "-o", examples / "digest", examples / "digest.c", *shlex.split(flags))
    output = run(examples / "digest", "abc", LD_LIBRARY_PATH=str(prefix / "lib"))
    assert output.split() == [DIGEST, "software"]


def test_fetch_content_builds_the_library_alone_from_a_git_url(examples, tmp_path):
    url = f"-DSHA3PL_URL={snapshot.repository().as_uri()}"
    objects = build(examples / "fetch-content", tmp_path / "objects", url, NOTHING_ELSE)
    assert run(objects / "digest", "abc").split() == [DIGEST, "software"]


@ultra96_only
def test_programs_built_against_the_debian_packages_use_the_accelerator(board, examples, tmp_path):
    architecture = board.model.architecture
    root, sysroot = tmp_path / "root", sdk.sdk(architecture)
    for name in ("libsha3pl0", "libsha3pl-dev", "sha3pl-oqs"):
        [package] = snapshot.dist().glob(f"{name}_*_{architecture.name}.deb")
        run("dpkg-deb", "--extract", package, root)
    exchange = REPO / "tests/programs/exchange.c"
    with (examples / "find-package/CMakeLists.txt").open("a") as project:
        project.write(f"""
            find_package(sha3pl REQUIRED COMPONENTS oqs)
            find_package(liboqs REQUIRED)
            add_executable(exchange {exchange})
            target_link_libraries(exchange PRIVATE sha3pl::oqs-static OQS::oqs)
        """)
    compiler = f"{architecture.triplet}-gcc"
    objects = build(
        examples / "find-package",
        tmp_path / "objects",
        "-DCMAKE_SYSTEM_NAME=Linux",
        f"-DCMAKE_C_COMPILER={compiler}",
        f"-DCMAKE_PREFIX_PATH={root}/usr;{sysroot}/usr",
    )
    flags = run(
        "pkg-config", "--libs", "sha3pl-oqs-static",
        PKG_CONFIG_LIBDIR=str(root / "usr/lib" / architecture.triplet / "pkgconfig"),
        PKG_CONFIG_SYSROOT_DIR=str(root),
    )  # fmt: skip
    link = [*shlex.split(flags), "-loqs"]
    run(compiler, f"--sysroot={sysroot}", "-o", objects / "by-pkg-config", exchange, *link)

    result = board.run(["objects/digest", "abc"], cwd=tmp_path)
    assert (result.stdout.decode().split(), result.stats.permutations) == ([DIGEST, "af_alg"], 1)
    for program in ("./exchange", "./by-pkg-config"):
        assert board.run([program], cwd=objects).stats.permutations > 0
