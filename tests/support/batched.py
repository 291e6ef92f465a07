# SPDX-License-Identifier: MIT
"""Runs many shell commands in one boot, in the board's own memory, and keeps each one's outcome."""

import io
import tarfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from vboard.board import DEFAULT_TIMEOUT_SECONDS, Board
from vboard.protocol import Stats


@dataclass(frozen=True)
class Outcome:
    status: int
    stdout: bytes
    stderr: str


def _pack(files: Mapping[str, bytes]) -> bytes:
    stream = io.BytesIO()
    with tarfile.open(fileobj=stream, mode="w", format=tarfile.GNU_FORMAT) as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return stream.getvalue()


def _unpack(packed: bytes, count: int) -> list[Outcome]:
    with tarfile.open(fileobj=io.BytesIO(packed)) as archive:

        def read(name: str) -> bytes:
            member = archive.extractfile(f"outcomes/{name}")
            assert member is not None
            return member.read()

        return [
            Outcome(
                int(read(f"{index}.status")),
                read(f"{index}.stdout"),
                read(f"{index}.stderr").decode(errors="surrogateescape"),
            )
            for index in range(count)
        ]


def run_batched(
    board: Board,
    commands: Sequence[str],
    files: Mapping[str, bytes] | None = None,
    setup: str = "",
    timeout: float = DEFAULT_TIMEOUT_SECONDS,
) -> tuple[list[Outcome], Stats]:
    """Runs `setup`, which must succeed, and then each command, in a folder that holds `files`."""
    lines = ["set -e", "mkdir -p work outcomes", "cd work", setup, "set +e"]
    for index, command in enumerate(commands):
        stem = f"/tmp/outcomes/{index}"
        lines.append(f"( {command}\n) </dev/null >{stem}.stdout 2>{stem}.stderr")
        lines.append(f"echo $? >{stem}.status")
    script = "\n".join(lines).encode(errors="surrogateescape")
    sent = {"script": script} | {f"work/{name}": data for name, data in (files or {}).items()}

    result = board.sh(
        "cd /tmp; tar x; sh script >&2; tar c outcomes", stdin=_pack(sent), timeout=timeout
    )
    return _unpack(result.stdout, len(commands)), result.stats
