# SPDX-License-Identifier: MIT
"""`make dist`: fills build/dist with the source archive, the Debian packages and their sums."""

import hashlib
import shutil
import sys

from sha3pl_dist import debs, source
from tools.boards import DESCRIPTIONS
from tools.messages import exit_status_of, say
from tools.paths import BUILD, REPO, require_plain_paths

OUTPUT = BUILD / "dist"


def main() -> int:
    release = source.release(REPO)
    require_plain_paths()
    if source.has_uncommitted_changes(REPO):
        say("uncommitted changes are left out: make dist packs the last commit")
    packages = debs.for_all_architectures(release)
    for architecture in dict.fromkeys(board.architecture for board in DESCRIPTIONS.values()):
        packages += debs.for_architecture(release, architecture)

    files = {f"{release.name}.tar.gz": release.archive}
    files |= {package.name: package.read_bytes() for package in packages}
    sums = (f"{hashlib.sha256(data).hexdigest()}  {name}\n" for name, data in files.items())
    files["SHA256SUMS"] = "".join(sums).encode()
    shutil.rmtree(OUTPUT, ignore_errors=True)
    OUTPUT.mkdir()
    for name, data in files.items():
        (OUTPUT / name).write_bytes(data)
        print((OUTPUT / name).relative_to(REPO))
    return 0


if __name__ == "__main__":
    sys.exit(exit_status_of(main))
