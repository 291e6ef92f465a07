# SPDX-License-Identifier: MIT
"""The rest of what boots: the device tree, init, and the third-party userspace."""

from pathlib import Path

from tools.boards import ARM64
from tools.paths import BUILD, SIM
from tools.recipes import liboqs, openssl, sysroot
from tools.steps import Step, contents, refreshed
from vboard.boards import BoardModel
from vboard.cpio import Archive
from vboard.project import trees

GUEST = SIM / "guest"
GUEST_FLAGS = ("-std=c11", "-D_GNU_SOURCE", "-O2", "-Wall", "-Wextra")
OPENSSL_PQ = "/opt/openssl-pq"

# It would look for its configuration and its modules where the host unpacked it.
_OPENSSL_PQ_COMMAND = f"""#!/bin/sh
export OPENSSL_CONF="${{OPENSSL_CONF-/etc/ssl/openssl.cnf}}"
export OPENSSL_MODULES="${{OPENSSL_MODULES-/usr/lib/{ARM64.triplet}/ossl-modules}}"
exec {OPENSSL_PQ}/bin/openssl "$@"
"""
_NAME_FILES = {
    "/etc/passwd": b"root:x:0:0::/root:/bin/sh\nnobody:x:65534:65534::/:/bin/sh\n",
    "/etc/group": b"root:x:0:\nnogroup:x:65534:\n",
    "/etc/hosts": b"127.0.0.1 localhost vboard\n",
}


def device_tree(board: BoardModel) -> Path:
    def build(step: Step) -> None:
        with step.publishing("board.dtb") as draft:
            for command in trees.commands(trees.TREES / f"virtual-{board.name}.dts", draft):
                step.run(*command)

    inputs = contents(sorted(trees.TREES.glob("*.dts*")))
    return refreshed("device tree", BUILD / board.name / "dts", inputs, build) / "board.dtb"


def archive(board: BoardModel) -> Path:
    architecture = board.architecture
    debian = sysroot.sysroot(architecture)
    stock_liboqs = liboqs.stock(architecture)
    our_liboqs = liboqs.ours(architecture)
    later_openssl = openssl.for_arm64() if architecture == ARM64 else None

    def build(step: Step) -> None:
        init = step.folder / "init"
        step.run(f"{architecture.triplet}-gcc", *GUEST_FLAGS, "-o", init, *GUEST.glob("*.c"))
        files = Archive()
        files.add_file("/init", init)
        _add_debian(files, debian)
        _add_liboqs(files, stock_liboqs, our_liboqs)
        if later_openssl:
            _add_openssl_pq(files, later_openssl)
        with step.publishing("system.cpio") as draft:
            files.write(draft)

    inputs = [
        debian,
        stock_liboqs,
        our_liboqs,
        later_openssl,
        contents([*sorted(GUEST.iterdir()), Path(__file__)]),
    ]
    return refreshed("system", BUILD / board.name / "system", inputs, build) / "system.cpio"


def _add_debian(files: Archive, root: Path) -> None:
    files.add_tree("/", root, _is_needed_to_run)
    files.add_folder("/usr/sbin")
    files.add_folder("/root")
    for path, text in _NAME_FILES.items():
        files.add_data(path, text)


def _is_needed_to_run(path: Path) -> bool:
    unused = {"include", "share", "gconv", "pkgconfig"}
    return not (path.name.startswith(".") or path.suffix == ".a" or unused & set(path.parts))


def _add_openssl_pq(files: Archive, prefix: Path) -> None:
    for name in ("bin/openssl", "lib/libcrypto.so.3", "lib/libssl.so.3"):
        files.add_file(f"{OPENSSL_PQ}/{name}", prefix / name)
    files.add_data("/usr/bin/openssl-pq", _OPENSSL_PQ_COMMAND.encode(), executable=True)


def _add_liboqs(files: Archive, stock: Path, our_library: Path) -> None:
    for folder in ("/opt/liboqs-stock/lib", "/usr/lib"):
        for library in (stock / "root/usr/lib").glob("liboqs.so*"):
            files.add_file(f"{folder}/{library.name}", library)
    files.add_file(f"/usr/lib/{our_library.name}", our_library)
    for name in liboqs.TEST_PROGRAMS:
        files.add_file(f"/usr/libexec/liboqs/{name}", stock / "build/tests" / name)
