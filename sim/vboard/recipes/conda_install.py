# SPDX-License-Identifier: MIT
"""Usage: conda_install.py PREFIX DOWNLOADS SPEC...

Installs the named conda-forge packages and no others: their dependencies would bring a second C++
compiler, Perl and Python. It is a program of its own because py-rattler exists only in the
project's Python environment, and ./vboard does not run there.
"""

import asyncio
import sys
from pathlib import Path

from rattler import Gateway, VirtualPackage, install, solve


async def _install(prefix: Path, downloads: Path, specs: list[str]) -> None:
    solution = await solve(
        ["conda-forge"],
        specs,
        gateway=Gateway(cache_dir=downloads / "index"),
        virtual_packages=VirtualPackage.detect(),
    )
    names = {spec.split()[0] for spec in specs}
    records = [record for record in solution if record.name.normalized in names]
    await install(records, prefix, cache_dir=downloads / "packages", show_progress=False)


if __name__ == "__main__":
    asyncio.run(_install(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:]))
