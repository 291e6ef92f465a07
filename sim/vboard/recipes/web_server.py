# SPDX-License-Identifier: MIT
"""Debian 13's nginx, curl and OpenSSL 3.5, as an archive to lay over the board's own files."""

from dataclasses import replace
from pathlib import Path

from tools.boards import ARM64
from tools.messages import ToolError
from tools.recipes import debian
from tools.steps import Step, cached
from vboard.cpio import Archive
from vboard.image import Image

_REVISION = 1
_SUITE = "trixie-security"
_PACKAGES = (
    "curl", "nginx", "openssl",
    # These replace Debian 12's, whose programs run on them too.
    "libc6", "libssl3t64",
    "libbrotli1", "libcom-err2", "libcrypt1", "libcurl4t64", "libffi8", "libgmp10",
    "libgnutls30t64", "libgssapi-krb5-2", "libhogweed6t64", "libidn2-0", "libk5crypto3",
    "libkeyutils1", "libkrb5-3", "libkrb5support0", "libldap2", "libnettle8t64", "libnghttp2-14",
    "libnghttp3-9", "libp11-kit0", "libpcre2-8-0", "libpsl5t64", "librtmp1", "libsasl2-2",
    "libssh2-1t64", "libtasn1-6", "libunistring5", "libzstd1", "zlib1g",
)  # fmt: skip
# What installing nginx would make.
_FOLDERS = ("/etc/nginx", "/run", "/var/lib/nginx", "/var/log/nginx")


def added_to(image: Image) -> Image:
    if image.board.architecture != ARM64:
        raise ToolError(f"--web-server needs a 64-bit board, not {image.board.name}")
    return replace(image, archives=(*image.archives, _archive()))


def _archive() -> Path:
    def build(step: Step) -> None:
        unpacked = step.folder / "unpacked"
        debian.unpack_packages(step, ARM64.name, _PACKAGES, unpacked, _SUITE)
        files = Archive()
        files.add_tree("/", unpacked, lambda path: not {"share", "gconv"} & set(path.parts))
        for folder in _FOLDERS:
            files.add_folder(folder)
        files.write(step.folder / "web-server.cpio")
        step.run("rm", "-r", unpacked)

    return cached("web-server", [_REVISION, _PACKAGES, _FOLDERS], build) / "web-server.cpio"
