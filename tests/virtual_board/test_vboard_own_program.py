# SPDX-License-Identifier: MIT
"""A user's own program builds by the manual's commands, and finds a loopback and a date."""

import hashlib
import json
import re
import subprocess

import pytest

from tests.support import manual
from tests.support.fips202 import SHA3_256
from tools.paths import REPO

PAGE = "virtual-board.md"
[PROGRAM] = manual.blocks(PAGE, "c")
[WITH_CC] = [block for block in manual.blocks(PAGE, "sh") if "vboard cc" in block]
[WITH_CROSS] = [block for block in manual.blocks(PAGE, "sh") if "vboard cross" in block]
PRINTED = f"{hashlib.sha3_256(bytes(100_000)).hexdigest()} by af_alg\n"
EVERY_LIBRARY = r"""
#include <kcapi.h>
#include <linux/sha3pl.h>
#include <openssl/ssl.h>
#include <oqs/oqs.h>
#include <sha3pl.h>
#include <stdio.h>

int main(void)
{
    printf("%zu %s %d %d %u\n", sha3pl_digest_size(SHA3PL_SHA3_384), OQS_version(),
           SSL_CTX_new(TLS_method()) != NULL, EVP_MD_get_size(EVP_sha256()), kcapi_version() > 0);
}
"""


@pytest.fixture
def folder(tmp_path):
    """Stands for the checkout, where the manual's commands run."""
    for name in ("vboard", "examples"):
        (tmp_path / name).symlink_to(REPO / name)
    (tmp_path / "prog.c").write_text(PROGRAM)
    return tmp_path


def shell(script, folder, board=None):
    if board:
        script = re.sub(r"\./vboard \w+", rf"\g<0> --board {board.model.name}", script)
    command = ["sh", "-ec", script]
    return subprocess.check_output(command, cwd=folder, stdin=subprocess.DEVNULL, text=True)


def test_the_manuals_program_builds_in_one_command_and_runs_on_the_accelerator(board, folder):
    printed = shell(WITH_CC.replace(" -- ", " --stats stats -- "), folder, board)

    assert printed == PRINTED
    stats = json.loads((folder / "stats").read_text())
    assert stats["permutations"] == SHA3_256.permutations(100_000, 32)
    assert re.findall(r"\[(lib\w+)", shell("readelf -d prog", folder)) == ["libsha3pl", "libc"]


def test_cc_finds_every_library_and_takes_gccs_own_options(board, folder):
    (folder / "my prog.c").write_text(EVERY_LIBRARY)
    script = """
        ./vboard cc -Wall -Werror -c 'my prog.c' -o prog.o
        ./vboard cc prog.o -o prog
        echo 'int main(void) { return 0; }' | ./vboard cc -static -xc - -o static
        ./vboard run -- sh -c './static && ./prog'
    """

    assert shell(script, folder, board) == "48 0.13.0 1 32 1\n"


def test_pkg_config_and_cmake_build_for_the_board(ultra96, folder):
    shell(WITH_CROSS, folder)
    shell("./vboard cross -- pkg-config --exists liboqs libkcapi openssl", folder)

    printed = ultra96.sh("./prog; build/example/digest abc", cwd=folder).stdout.decode()

    assert printed.startswith(PRINTED + hashlib.sha3_256(b"abc").hexdigest())


@pytest.mark.parametrize(
    ("words", "status", "complaint"),
    [
        ("cc", 255, "nothing to compile"),
        ("cc --board kria prog.c", 255, "kria is not supported"),
        ("cc absent.c", 1, "absent.c: No such file"),
        ("cross", 255, "no command given; use `vboard cross"),
        ("cross -- absent", 255, "absent: No such file"),
    ],
)
def test_a_bad_build_command_is_refused_with_its_cause(folder, words, status, complaint):
    command = ["./vboard", *words.split()]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)

    assert (result.returncode, complaint in result.stderr) == (status, True)


def test_the_board_serves_itself_on_the_loopback_at_the_manuals_date(board):
    script = """
        date -u '+%F, %R UTC'
        cd /tmp; echo served >page; httpd -p 127.0.0.1:8080; wget -qO- http://localhost:8080/page
    """

    date, page = board.sh(script).stdout.decode().splitlines()

    assert f"The clock starts at {date}," in " ".join(
        (REPO / "docs/use" / PAGE).read_text().split()
    )
    assert page == "served"


@pytest.mark.usefixtures("ultra96")
def test_a_certificate_from_the_host_is_valid_now_and_not_at_another_date(folder):
    script = """
        openssl req -x509 -newkey ed25519 -nodes -keyout key -out cert -subj /CN=me -days 1 2>&-
        ./vboard run --date now -- openssl verify -CAfile cert cert
        ./vboard run --date 2001-02-03T04:05 -- sh -c \\
            'date -u +%FT%R$VBOARD_DATE; openssl verify -CAfile cert cert 2>&1 | grep -o "not yet"'
    """

    assert shell(script, folder).splitlines() == ["cert: OK", "2001-02-03T04:05", "not yet"]
