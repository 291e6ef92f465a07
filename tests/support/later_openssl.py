# SPDX-License-Identifier: MIT
"""conda-forge's OpenSSL, on the virtual Ultra96."""

from tests.support import manual
from tools.recipes import openssl
from vboard.project.system import OPENSSL_PQ

[SHOW_MODULES] = [
    block for block in manual.blocks("openssl-provider.md", "sh") if "OPENSSL_MODULES" in block
]
LIBRARIES = f"{OPENSSL_PQ}/lib"
STANZA = "/usr/share/sha3pl/openssl.cnf"
# Shell lines that make it the `openssl` command, as on a system that has it beside its own.
ON_THE_PATH = f"""
    PATH="{OPENSSL_PQ}/bin:$PATH"; openssl version | grep -q " {openssl.VERSION} "
    {SHOW_MODULES}
"""
