# SPDX-License-Identifier: MIT
"""Other projects use the library by find_package, FetchContent and pkg-config."""

import hashlib
import json
import os
import re
import shlex
import shutil
import subprocess

import pytest

from tests.support import manual, snapshot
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


def optimisation_levels(objects):
    """The last -O that each file was compiled with: the library's, and then the program's."""
    levels = {True: set(), False: set()}
    for entry in json.loads((objects / "compile_commands.json").read_text()):
        found = re.findall(r" (-O\w*)", entry["command"])
        levels["sha3pl-src" in entry["file"]].add(found[-1] if found else None)
    return levels[True], levels[False]


def test_the_manuals_fetch_content_builds_the_library_alone_and_optimised(tmp_path):
    blocks = manual.blocks("packages.md", "sh")
    [commands] = [block for block in blocks if "fetch-content" in block]
    fetching = commands[commands.index("cmake -S examples/fetch-content") :]
    clone = tmp_path / "clone"
    run("git", "clone", "--quiet", snapshot.repository(), clone)
    variables = os.environ | {"CMAKE_EXPORT_COMPILE_COMMANDS": "ON", "PKG_CONFIG": "/bin/false"}

    subprocess.run(["sh", "-ec", fetching], cwd=clone, env=variables, check=True)

    objects = clone / "build/fetched"
    assert run(objects / "digest", "abc").split() == [DIGEST, "software"]
    assert optimisation_levels(objects) == ({"-O3"}, {None})
    for option, expected in (
        ("-DCMAKE_BUILD_TYPE=Debug", ({"-O3"}, {None})),
        ("-DCMAKE_BUILD_TYPE=MinSizeRel", ({"-Os"}, {"-Os"})),
        ("-DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS=-O0", ({"-O0"}, {"-O0"})),
    ):
        run("cmake", objects, NOTHING_ELSE, *option.split())
        assert optimisation_levels(objects) == expected, option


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
        assert board.run([program], cwd=objects).stats.pq_jobs == 120
