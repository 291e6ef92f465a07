# SPDX-License-Identifier: MIT
"""Downloads from Debian, with private package lists: no root, no change to the host."""

import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from tools.messages import ToolError
from tools.steps import Step

_RELEASE = "bookworm"
_KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"


@contextmanager
def downloaded(
    step: Step, architecture: str, names: Sequence[str], suite: str = _RELEASE
) -> Iterator[list[Path]]:
    """A suite's packages, but not their dependencies."""
    with step.scratch() as scratch:
        apt = _private_apt(step, scratch, architecture, _sources("deb", suite))
        step.run(*apt, "download", *names, cwd=scratch)
        yield sorted(scratch.glob("*.deb"))


def unpack_packages(
    step: Step, architecture: str, names: Sequence[str], into: Path, suite: str = _RELEASE
) -> None:
    with downloaded(step, architecture, names, suite) as packages:
        for package in packages:
            archive = package.with_suffix(".tar")
            step.run("sh", "-c", 'dpkg-deb --fsys-tarfile "$0" >"$1"', package, archive)
            into.mkdir(exist_ok=True)
            # Unlike dpkg-deb's own unpacking, this keeps a /lib that is a link to /usr/lib.
            step.run("tar", "-xf", archive, "--keep-directory-symlink", "--no-same-owner", cwd=into)


def unpack_upstream_source(step: Step, suite: str, name: str, series: str, into: Path) -> None:
    """Unpack a package's upstream source. Debian replaces point releases within a series."""
    with step.scratch() as scratch:
        apt = _private_apt(step, scratch, "all", _sources("deb-src", suite))
        step.run(*apt, "source", "--download-only", "--tar-only", name, cwd=scratch)
        archive = next(scratch.glob(f"{name}_{series}.*.orig.tar.*"), None)
        if archive is None:
            raise ToolError(f"Debian {suite} no longer has {name} {series}")
        unpack_tar(step, archive, into)


def unpack_tar(step: Step, archive: Path, into: Path) -> None:
    """Unpack an archive's one top folder as `into`."""
    into.mkdir(exist_ok=True)
    step.run("tar", "-xf", archive, "--strip-components=1", "--no-same-owner", cwd=into)


def _sources(kind: str, suite: str) -> list[tuple[str, str, str]]:
    """NAME-security stands for NAME with its security updates, which Debian 12 always has."""
    mirrors, release = _host_mirrors(), suite.removesuffix("-security")
    sources = [(kind, mirrors[_RELEASE], release)]
    if suite != release or release == _RELEASE:
        sources.append((kind, mirrors[f"{_RELEASE}-security"], f"{release}-security"))
    return sources


def _host_mirrors() -> dict[str, str]:
    """The host's own mirror of the release, and of its security updates, by suite."""
    targets = subprocess.run(
        ["apt-get", "indextargets", "--no-release-info", "--format",
         "$(RELEASE) $(COMPONENT) $(REPO_URI)"],
        capture_output=True, text=True, check=False,
    ).stdout  # fmt: skip
    # Other vendors name their suites after Debian's, so a path with /debian in it goes first.
    rows = sorted(map(str.split, targets.splitlines()), key=lambda row: "/debian" not in row[-1])
    mirrors: dict[str, str] = {}
    for suite in (_RELEASE, f"{_RELEASE}-security"):
        if uris := [row[-1] for row in rows if row[:2] == [suite, "main"]]:
            mirrors[suite] = uris[0]
    if len(mirrors) < 2:
        raise ToolError(
            f"apt's sources must include {_RELEASE} and {_RELEASE}-security; "
            "on a host other than Debian 12, use the Containerfile (docs/use/virtual-board.md)"
        )
    return mirrors


def _private_apt(
    step: Step, folder: Path, architecture: str, sources: Sequence[tuple[str, str, str]]
) -> list[str | Path]:
    """The apt-get command for these sources alone, with fresh lists."""
    for name in ("lists/partial", "cache/archives/partial", "none"):
        (folder / name).mkdir(parents=True)
    (folder / "status").touch()
    (folder / "sources.list").write_text(
        "".join(
            f"{kind} [signed-by={_KEYRING} target=Packages,Sources] {uri} {suite} main\n"
            for kind, uri, suite in sources
        )
    )
    (folder / "apt.conf").write_text(f"""
        Dir::Etc::SourceList "{folder}/sources.list";
        Dir::Etc::SourceParts "{folder}/none";
        Dir::Etc::Preferences "{folder}/none/preferences";
        Dir::Etc::PreferencesParts "{folder}/none";
        Dir::State::Lists "{folder}/lists";
        Dir::State::Status "{folder}/status";
        Dir::Cache "{folder}/cache";
        #clear APT::Architectures;
        #clear APT::Default-Release;
        #clear APT::Update;
        APT::Architecture "{architecture}";
        APT::Architectures {{ "{architecture}"; }};
        Acquire::Retries "3";
    """)
    apt: list[str | Path] = ["apt-get", "--quiet", "--config-file", folder / "apt.conf"]
    step.run(*apt, "update", "--error-on=any")
    return apt
