# SPDX-License-Identifier: MIT
"""The Yocto layer is linted and parsed, and what its recipes unpack is built as they say."""

import hashlib
import json
import re
import subprocess
from fnmatch import fnmatch
from pathlib import Path

import pytest

from tools.paths import REPO, significant_lines
from tools.recipes import liboqs, python

HERE = Path(__file__).with_name("yocto")
LAYER = REPO / "meta-sha3pl"
RECIPES = {path.stem.split("_")[0]: path for path in LAYER.glob("recipes-*/*/*.bb")}
# The project has no home page, and no test may ask whether another's is up.
RULES_OFF = ("oelint.var.mandatoryvar.HOMEPAGE", "oelint.vars.homepageping")


def run(program, *arguments):
    tools = python.environment("yocto-tools", significant_lines(HERE / "tools.txt"))
    result = subprocess.run(
        [tools / "bin" / program, *arguments], capture_output=True, text=True, check=False
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def unpacked(name, folder):
    parsed = json.loads(run("python", HERE / "unpack.py", RECIPES[name], folder))
    return parsed["values"], parsed["options"]


def test_the_layer_passes_its_linter():
    options = ["--release=scarthgap", "--hide=info", *(f"--suppress={rule}" for rule in RULES_OFF)]
    run("oelint-adv", "--quiet", *options, LAYER / "conf/layer.conf", *RECIPES.values())


@pytest.mark.parametrize("name", RECIPES)
def test_a_recipe_has_the_version_and_the_licences_of_its_source(name, tmp_path):
    values, _ = unpacked(name, tmp_path)
    assert any(fnmatch(RECIPES[name], pattern) for pattern in values["BBFILES"].split())
    source = liboqs.source() if name == "liboqs" else Path(values["S"])
    licences = re.findall(r"file://(\S+);md5=(\w+)", values["LIC_FILES_CHKSUM"])
    assert licences
    for file, md5 in licences:
        assert hashlib.md5((source / file).read_bytes()).hexdigest() == md5
    if name == "liboqs":
        assert f"liboqs.so.{values['PV']}" == liboqs.LIBRARY
    else:
        assert f"project(sha3pl VERSION {values['PV']} " in (REPO / "CMakeLists.txt").read_text()


def test_the_drivers_recipe_unpacks_what_it_builds_and_installs(tmp_path):
    values, _ = unpacked("sha3pl-driver", tmp_path)
    source = Path(values["S"])
    assert (source / "Kbuild").is_file()
    group = values["GROUPADD_PARAM:sha3pl-driver"].split()[-1]
    assert f'GROUP="{group}"' in (source / "../packaging/60-sha3pl.rules").read_text()


def test_each_part_that_the_recipe_builds_goes_to_its_own_package(tmp_path):
    values, options = unpacked("sha3pl", tmp_path)
    chosen = [options[name].split(",")[0] for name in values["PACKAGECONFIG"].split()]
    build, root = tmp_path / "build", tmp_path / "root"
    settings = ["-DCMAKE_INSTALL_PREFIX=/usr", "-DCMAKE_INSTALL_LIBDIR=lib"]
    settings += ["-DCMAKE_BUILD_TYPE=None", *chosen, *values["EXTRA_OECMAKE"].split()]
    for command in (
        ["cmake", "-S", values["S"], "-B", build, "-G", "Ninja", *settings],
        ["cmake", "--build", build],
        ["env", f"DESTDIR={root}", "cmake", "--install", build],
    ):
        subprocess.run([REPO / "vboard", "cross", *command], check=True, capture_output=True)

    def names_in(package):
        patterns = values[f"FILES:sha3pl-{package}"].split()
        found = [list(root.glob(pattern.lstrip("/"))) for pattern in patterns]
        assert all(found)
        return {path.name for paths in found for path in paths}

    assert names_in("tools") == {"sha3pl-selftest", "sha3pl-status"}
    assert names_in("sha3sum") > {"sha3sum", "sha3-256sum"}
    assert "libsha3pl-oqs.so" in names_in("oqs")
    assert names_in("openssl") == {"openssl.cnf", "ossl-modules"}
    assert (root / "usr/lib/ossl-modules/sha3pl.so").is_file()
