# SPDX-License-Identifier: MIT
"""The Debian packages, cross-built from the source archive by dpkg-buildpackage."""

import re
import shutil
from email.utils import formatdate
from pathlib import Path

from sha3pl_dist.source import Release
from tools.boards import Architecture
from tools.paths import BUILD
from tools.recipes import debian, sdk
from tools.steps import JOBS, Step, cached, refreshed

# The packages whose libraries ours link against.
_DEPENDENCIES = ("libc6", "libgcc-s1", "libkcapi1")


def for_architecture(release: Release, architecture: Architecture) -> list[Path]:
    environment = {
        **sdk.pkg_config_environment(architecture),
        "SHA3PL_SYSROOT": str(sdk.sdk(architecture)),
        "SHA3PL_DEPENDENCIES": str(_dependencies(architecture.name)),
    }
    options = ["--build=any", f"--host-arch={architecture.name}"]
    return _build(release, architecture.name, options, environment)


def for_all_architectures(release: Release) -> list[Path]:
    return _build(release, "all", ["--build=all"], {})


def _build(release: Release, name: str, options: list[str], env: dict[str, str]) -> list[Path]:
    def build(step: Step) -> None:
        archive, tree = step.folder / "source.tar.gz", step.folder / release.name
        archive.write_bytes(release.archive)
        shutil.rmtree(tree, ignore_errors=True)
        debian.unpack_tar(step, archive, tree)
        shutil.copytree(tree / "packaging/debian", tree / "debian")
        _write_changelog(release, tree / "debian")
        # The libraries to build against are in the sysroot, where dpkg would not look for them.
        step.run(
            "dpkg-buildpackage", *options, f"--jobs={JOBS}",
            "--no-check-builddeps", "--no-pre-clean", "--no-sign",
            cwd=tree,
            env=env | {"SOURCE_DATE_EPOCH": str(release.time)},
        )  # fmt: skip

    folder = BUILD / "debian" / name
    refreshed(f"packages for {name}", folder, [], build, setup=[release.commit, options, env])
    return sorted(folder.glob("*.deb"))


def _write_changelog(release: Release, folder: Path) -> None:
    [maintainer] = re.findall(r"^Maintainer: (.*)", (folder / "control").read_text(), re.MULTILINE)
    (folder / "changelog").write_text(
        f"sha3pl ({release.version}) unstable; urgency=medium\n\n"
        f"  * Built from commit {release.commit}.\n\n"
        f" -- {maintainer}  {formatdate(release.time).replace('-0000', '+0000')}\n"
    )


def _dependencies(architecture: str) -> Path:
    """A folder a package, with its control files. The sysroot keeps none of those."""

    def build(step: Step) -> None:
        with debian.downloaded(step, architecture, _DEPENDENCIES) as packages:
            for package in packages:
                step.run("dpkg-deb", "--raw-extract", package, package.name.split("_")[0])

    return cached(f"debian-dependencies-{architecture}", _DEPENDENCIES, build)
