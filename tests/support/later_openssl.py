# SPDX-License-Identifier: MIT
"""conda-forge's `openssl` command, on the virtual Ultra96."""

import shutil

from tests.support import manual
from tools.recipes import openssl

[SHOW_MODULES] = [
    block for block in manual.blocks("openssl-provider.md", "sh") if "OPENSSL_MODULES" in block
]


def install(folder):
    """Copies it into the shared folder. Returns the command that puts it first on the path."""
    for name in ("bin/openssl", "lib/libcrypto.so.3", "lib/libssl.so.3"):
        (folder / "conda" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(openssl.for_arm64() / name, folder / "conda" / name)
    return f'PATH="$PWD/conda/bin:$PATH"; openssl version | grep -q " {openssl.VERSION} "'
