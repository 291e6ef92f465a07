# SPDX-License-Identifier: MIT
"""Archives for the kernel's initramfs. Every file is root's and undated, so that boots repeat."""

import stat
from collections.abc import Callable, Iterator
from pathlib import Path, PurePosixPath


class Archive:
    """Files by their path on the board. Adding one adds the folders above it."""

    def __init__(self) -> None:
        self._entries: dict[PurePosixPath, tuple[int, bytes]] = {}

    def add_folder(self, path: str) -> None:
        self._add(PurePosixPath(path), stat.S_IFDIR | 0o755, b"")

    def add_link(self, path: str, target: str) -> None:
        self._add(PurePosixPath(path), stat.S_IFLNK | 0o777, target.encode())

    def add_data(self, path: str, data: bytes, *, executable: bool = False) -> None:
        self._add(PurePosixPath(path), stat.S_IFREG | (0o755 if executable else 0o644), data)

    def add_file(self, path: str, source: Path) -> None:
        if source.is_symlink():
            self.add_link(path, str(source.readlink()))
        else:
            executable = bool(source.stat().st_mode & stat.S_IXUSR)
            self.add_data(path, source.read_bytes(), executable=executable)

    def add_tree(
        self, path: str, root: Path, keep: Callable[[Path], bool] = lambda _: True
    ) -> None:
        """Add the files under `root` whose path from there `keep` accepts."""
        for source in root.rglob("*"):
            relative = source.relative_to(root)
            if (source.is_symlink() or source.is_file()) and keep(relative):
                self.add_file(str(PurePosixPath(path, relative)), source)

    def write(self, destination: Path) -> None:
        with destination.open("wb") as file:
            for path, (mode, data) in sorted(self._entries.items()):
                file.write(_record(str(path.relative_to("/")), mode, data))
            file.write(_record("TRAILER!!!", 0, b""))

    def _add(self, path: PurePosixPath, mode: int, data: bytes) -> None:
        for parent in path.parents[:-1]:
            self._entries.setdefault(parent, (stat.S_IFDIR | 0o755, b""))
        self._entries[path] = (mode, data)


def read_files(archives: bytes) -> Iterator[tuple[str, bytes]]:
    """The path and contents of each regular file, in one archive or several end to end."""
    position = 0
    while position < len(archives):
        fields = [int(archives[at : at + 8], 16) for at in range(position + 6, position + 110, 8)]
        mode, size, name_size = fields[1], fields[6], fields[11]
        name_end = position + 110 + name_size
        start = name_end + -name_end % 4
        if stat.S_ISREG(mode):
            yield archives[position + 110 : name_end - 1].decode(), archives[start : start + size]
        position = start + size + -size % 4


def _record(name: str, mode: int, data: bytes) -> bytes:
    """One entry in the "newc" format."""
    terminated = name.encode() + b"\0"
    inode, owner, group, links, time, checksum = 0, 0, 0, 1, 0, 0
    devices = (0, 0, 0, 0)
    fields = (
        inode,
        mode,
        owner,
        group,
        links,
        time,
        len(data),
        *devices,
        len(terminated),
        checksum,
    )
    header = b"070701" + b"".join(b"%08x" % field for field in fields)
    return _padded(header + terminated) + _padded(data)


def _padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % 4)
