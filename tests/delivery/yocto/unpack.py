# SPDX-License-Identifier: MIT
"""Usage: unpack.py RECIPE WORKDIR. Runs among BitBake's packages, and prints the recipe's values.

OpenEmbedded's classes and settings are in no registry, so the few that the recipes read stand here.
"""

import json
import sys
from pathlib import Path
from unittest.mock import Mock

# The wheel leaves out the client of the hash server, which parsing never calls.
sys.modules["hashserv"] = sys.modules["hashserv.client"] = Mock()

import bb.data  # noqa: E402
import bb.fetch2  # noqa: E402
import bb.parse  # noqa: E402

CLASSES = ("cmake", "module", "pkgconfig", "useradd")
SETTINGS = {
    "__bbclasstype": "recipe",
    "BP": "${PN}-${PV}",
    "S": "${WORKDIR}/${BP}",
    "FILESPATH": "${FILESEXTRAPATHS}",
    "baselib": "lib",
    "bindir": "/usr/bin",
    "datadir": "/usr/share",
    "libdir": "/usr/lib",
}

recipe, work = map(Path, sys.argv[1:])
(work / "classes").mkdir()
for name in CLASSES:
    (work / f"classes/{name}.bbclass").touch()

data = bb.data.init()
package, version = recipe.stem.split("_")
places = dict.fromkeys(("BBPATH", "DL_DIR", "PERSISTENT_DIR", "WORKDIR"), work)
places |= {"LAYERDIR": recipe.parents[2], "THISDIR": recipe.parent}
for name, value in (SETTINGS | places | {"PN": package, "PV": version}).items():
    data.setVar(name, str(value))
data.setVar("BB_NO_NETWORK", "1")
bb.parse.init_parser(data)
bb.parse.handle(str(recipe.parents[2] / "conf/layer.conf"), data, include=True)
bb.parse.handle(str(recipe), data, include=True)
bb.data.expandKeys(data)

local = [url for url in data.getVar("SRC_URI").split() if url.startswith("file://")]
if local:
    bb.fetch2.Fetch(local, data).unpack(str(work))
values = {name: data.getVar(name) for name in data if name[0].isupper()}
options = data.getVarFlags("PACKAGECONFIG") or {}
json.dump({"values": values, "options": options}, sys.stdout, default=str)
