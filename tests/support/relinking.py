# SPDX-License-Identifier: MIT
"""Stock liboqs's objects, linked in the ways that a preloaded name alone would miss."""

import json
import os
import shlex
import subprocess

from tools.recipes import liboqs
from vboard.project import userspace

RELEASED_LINK_FLAGS = ["-Wl,-u,sha3pl_oqs_static", "-l:libsha3pl-oqs.a"]


def single_kat(kind, title):
    return json.loads((liboqs.source() / f"tests/KATs/{kind}/kats.json").read_text())[title][
        "single"
    ]


def relink(board, folder, program):
    """Makes a liboqs.so.7 with -Bsymbolic-functions, and one of liboqs's test programs as `static`
    and `static-as-released`."""
    architecture = board.model.architecture
    build, installed = liboqs.stock(architecture) / "build", userspace.archive(board.model).parent
    compiler = f"{architecture.triplet}-gcc"
    objects = liboqs.stock_objects(architecture)
    shared = ["-shared", "-Wl,-Bsymbolic-functions", "-o", "liboqs.so.7"]
    subprocess.run([compiler, *shared, *objects], cwd=folder, check=True)
    subprocess.run(
        [f"{architecture.triplet}-ar", "qcs", "liboqs.a", *objects], cwd=folder, check=True
    )

    variables = {"PKG_CONFIG_LIBDIR": str(installed / "root/usr/lib/pkgconfig")}
    pkg_config = ["pkg-config", "--libs", "sha3pl-oqs-static"]
    flags = shlex.split(subprocess.check_output(pkg_config, env=os.environ | variables, text=True))
    kat = [*(build / f"tests/CMakeFiles/{program}.dir").glob("*.o"), f"-L{installed}/root/usr/lib"]
    for name, plugin in (("static", flags), ("static-as-released", RELEASED_LINK_FLAGS)):
        archives = ["liboqs.a", build / "lib/liboqs-internal.a", "-lm"]
        subprocess.run([compiler, "-o", name, *kat, *plugin, *archives], cwd=folder, check=True)
