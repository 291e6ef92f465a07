# SPDX-License-Identifier: MIT
"""./vboard --images boots another build's kernel and root file system, through that one's init."""

import json
import subprocess

import pytest

from tests.support.fips202 import SHA3_256
from tools.paths import REPO
from vboard.cpio import Archive

EXTERNAL = REPO / "buildroot-external"
START_UP_SCRIPTS = (
    EXTERNAL / "board/common/overlay/etc/init.d/S14debugfs",
    EXTERNAL / "package/sha3pl-driver/S15sha3pl",
)
# Buildroot's way up, in short.
INIT = b"""#!/usr/bin/busybox sh
/usr/bin/busybox --install -s
mkdir -p /dev /proc /sys
mount -t devtmpfs devtmpfs /dev
mount -t proc proc /proc
mount -t sysfs sysfs /sys
/etc/init.d/rcS
"""
RCS = b"""#!/bin/sh
for script in /etc/init.d/S??*; do "$script" start; done
"""
LATE_SCRIPT = b"#!/bin/sh\necho from the image >/late\n"


def write_images(folder, board, scripts):
    files = Archive()
    files.add_data("/init", INIT, executable=True)
    files.add_data("/etc/init.d/rcS", RCS, executable=True)
    files.add_data("/etc/init.d/S99late", LATE_SCRIPT, executable=True)
    for script in scripts:
        files.add_data(f"/etc/init.d/{script.name}", script.read_bytes(), executable=True)
    folder.mkdir()
    root = folder / "rootfs.cpio"
    files.write(root)
    root.write_bytes(b"".join(part.read_bytes() for part in (*board.image.archives, root)))
    (folder / "Image").symlink_to(board.image.kernel.image)


def vboard_run(*words, cwd, stdin=b""):
    command = [REPO / "vboard", "run", "--timeout", "300", *words]
    return subprocess.run(command, cwd=cwd, input=stdin, capture_output=True, check=False)


def test_the_command_runs_on_the_accelerator_after_the_images_own_scripts(ultra96, tmp_path):
    write_images(tmp_path / "my images, 1", ultra96, START_UP_SCRIPTS)
    message = bytes(range(256)) * 400
    script = "cat /late; sha3sum -a 256 --route kcapi; test -d /sys/kernel/debug/sha3pl && exit 7"
    options = ["--images", "my images, 1", "--stats", "stats.json"]
    result = vboard_run(*options, "--", "sh", "-c", script, cwd=tmp_path, stdin=message)
    assert result.returncode == 7, result.stderr
    assert result.stdout.decode() == f"from the image\n{SHA3_256.digest(message, 32).hex()}  -\n"
    stats = json.loads((tmp_path / "stats.json").read_text())
    assert stats["permutations"] == SHA3_256.permutations(len(message), 32)


def test_an_image_that_does_not_load_the_driver_fails(ultra96, tmp_path):
    write_images(tmp_path / "images", ultra96, scripts=())
    result = vboard_run("--images", "images", "--", "true", cwd=tmp_path)
    assert result.returncode == 255
    assert result.stderr.endswith(b"the driver did not bind to the accelerator\n")


KERNEL = bytes(0x38) + b"ARM\x64"
ROOT = b"070701etc/init.d/rcS\0"


@pytest.mark.parametrize(
    ("files", "options", "complaint"),
    [
        ({}, [], "has no Image and no rootfs.cpio: build sha3pl_vboard_defconfig"),
        ({"Image": KERNEL}, [], "has no rootfs.cpio"),
        ({"Image": b"\x1f\x8b", "rootfs.cpio": ROOT}, [], "not an uncompressed arm64 kernel"),
        ({"Image": KERNEL, "rootfs.cpio": b"\x1f\x8b"}, [], "not an uncompressed cpio archive"),
        ({"Image": KERNEL, "rootfs.cpio": b"070701"}, [], "has no /etc/init.d/rcS"),
        ({"Image": KERNEL, "rootfs.cpio": ROOT}, ["--board", "zedboard"], "needs a 64-bit board"),
        ({"Image": KERNEL, "rootfs.cpio": ROOT}, ["--profile", "out"], "so not --images"),
    ],
)
def test_images_that_cannot_work_are_refused_with_the_cause(tmp_path, files, options, complaint):
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    result = vboard_run("--images", ".", *options, "--", "true", cwd=tmp_path)
    assert result.returncode == 255
    assert complaint in result.stderr.decode()
