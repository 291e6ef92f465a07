# SPDX-License-Identifier: MIT
"""Usage: conda_install.py PREFIX DOWNLOADS [--platform=NAME] SPEC...

Installs the named conda-forge packages and no others: their dependencies would bring a second C++
compiler, Perl and Python. It is a program of its own because py-rattler exists only in our
Python environments, and ./vboard does not run there.
"""

import argparse
import asyncio
import os
from pathlib import Path

from rattler import Gateway, Platform, VirtualPackage, install, solve


async def _install(prefix: Path, downloads: Path, platform: Platform, specs: list[str]) -> None:
    solution = await solve(
        ["conda-forge"],
        specs,
        gateway=Gateway(cache_dir=downloads / "index"),
        platforms=[platform, Platform("noarch")],
        virtual_packages=VirtualPackage.detect(),
    )
    names = {spec.split()[0] for spec in specs}
    records = [record for record in solution if record.name.normalized in names]
    await install(
        records, prefix, cache_dir=downloads / "packages", platform=platform, show_progress=False
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("prefix", type=Path)
    parser.add_argument("downloads", type=Path)
    parser.add_argument("--platform", type=Platform, default=Platform.current())
    parser.add_argument("specs", nargs="+")
    asyncio.run(_install(**vars(parser.parse_args())))
    # Python's own shutdown can crash while py-rattler's threads are still ending.
    os._exit(0)
