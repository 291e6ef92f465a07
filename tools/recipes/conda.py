# SPDX-License-Identifier: MIT
"""Programs from conda-forge."""

import re
import shutil
from pathlib import Path

from tools.paths import REPO, cache_root
from tools.recipes import python
from tools.steps import Step, cached

_VERILATOR = ("verilator ==5.052", "libgcc", "libstdcxx", "libzlib")
_YOSYS = ("yosys ==0.69", "libffi", "libgcc", "libstdcxx", "libzlib", "ncurses", "readline", "tk")


def install(step: Step, prefix: Path, *specs: str) -> None:
    """Install exactly these packages. The caller names the libraries that they need."""
    interpreter = python.board_environment() / "bin/python"
    installer = Path(__file__).with_name("conda_install.py")
    downloads = step.folder / "conda-downloads"
    step.run(interpreter, "-I", installer, prefix, downloads, *specs)
    shutil.rmtree(downloads)


def verilator() -> Path:
    """A prefix whose bin/ holds Verilator, set to compile its models with the host's g++."""

    def build(step: Step) -> None:
        install(step, step.folder, *_VERILATOR)
        rules = step.folder / "share/verilator/include/verilated.mk"
        rules.write_text(re.sub(r"\w+-conda-linux-gnu-", "", rules.read_text()))
        step.run(step.folder / "bin/verilator", "--version")

    return cached("verilator", _VERILATOR, build)


def verilator_variables() -> dict[str, str]:
    """Has its makefiles use ccache, as each model would compile the same run-time library again."""
    return {
        "OBJCACHE": "ccache",
        "CCACHE_DIR": str(cache_root() / "ccache"),
        "CCACHE_BASEDIR": str(REPO),
        "CCACHE_MAXSIZE": "200M",
    }


def yosys() -> Path:
    """A prefix whose bin/ holds Yosys, with its slang front end and ABC."""

    def build(step: Step) -> None:
        install(step, step.folder, *_YOSYS)
        step.run(step.folder / "bin/yosys", "--version")

    return cached("yosys", _YOSYS, build)
