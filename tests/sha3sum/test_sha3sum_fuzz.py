# SPDX-License-Identifier: MIT
"""No checksum file makes sha3sum's reader overrun, hang, or accept too short a digest."""

import base64

import pytest

from tests.support import fuzzing

SOURCES = [
    *("check/entry", "check/lines", "check/list", "check/wrapper"),
    *("hash/algorithm", "output/encoding"),
]
HEX = bytes(range(32)).hex()
BASE64 = base64.b64encode(bytes(range(100, 132))).decode()
LISTS = [
    f"{HEX}  name",
    f"\\{HEX} Ua\\nb\\\\\r\n# note\n\n{HEX}\t^é🙂\n",
    f"SHA3-256 (a) = {BASE64}",
    f"SHAKE-128(a\nb)= {HEX}\nSHAKE256 (a) = {HEX[:40]}",
    f"{BASE64} *a\nb\0ab  c\nde\0",
    "-----BEGIN PGP SIGNED MESSAGE-----\nHash: x\n\n"
    f"- {HEX} a\n-----BEGIN PGP SIGNATURE-----\n\n-----END PGP SIGNATURE-----\n{HEX} b\n",
    f"{HEX}\nname: {BASE64}\nsha3-256={HEX}\n{HEX} *a\\b\r\n",
    f"ab a\n{'語' * 340}\n{'a' * 1024}\r\n",
]
# As plain -c, and with -a shake128 -l 8, with and without -z.
FIRST_BYTES = [b"\x07", b"\x0c", b"\x1c"]


@pytest.mark.parametrize("runs", [20_000, pytest.param(1_000_000, marks=pytest.mark.stress)])
def test_any_list_is_read_safely(runs):
    program = fuzzing.build("checksum_list", [f"sha3sum/{name}.c" for name in SOURCES])
    texts = [text.encode(charset) for text in LISTS for charset in ("utf-8", "utf-16")]

    fuzzing.run(program, runs, examples=[first + text for first in FIRST_BYTES for text in texts])
