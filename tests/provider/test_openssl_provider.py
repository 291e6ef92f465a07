# SPDX-License-Identifier: MIT
"""The OpenSSL provider on the virtual board, turned on by the manual's own stanza."""

import hashlib
import hmac
import re

import pytest

from tests.provider import evp
from tests.support import later_openssl, manual
from tests.support.batched import run_batched
from tests.support.fips202 import FUNCTIONS, SHA3_256, SHAKE128, SHAKE256
from tests.support.library import other_lines

[STANZA] = manual.blocks("openssl-provider.md", "ini")
TRY_IT, WITH_QUERY, *_ = manual.blocks("openssl-provider.md", "sh")
PUPPET = "/usr/libexec/sha3pl/evp-puppet"
MESSAGE = evp.POOL[:100_000]
# A hash's last block, and up to seven that were gathered before it, are not worth a trip.
LEFT_TO_SOFTWARE = 8


def counts(stderr):
    """Permutations in hardware, and trips, by libsha3pl's own report."""
    [found] = re.findall(r"(\d+) permutations in hardware, \d+ in software, in (\d+) trips", stderr)
    return tuple(map(int, found))


@pytest.mark.parametrize(
    "board", ["ultra96", pytest.param("zedboard", marks=pytest.mark.stress)], indirect=True
)
def test_the_manuals_stanza_accelerates_dgst_hmac_and_evp_programs_and_spares_the_rest(board):
    legacy = evp.Script()
    legacy.legacy(0)
    legacy.update(0, 0, len(MESSAGE))
    legacy.finish(0)
    mac = hmac.digest(b"key", MESSAGE, "sha3_256")
    accelerated = {
        f"{PUPPET} pool <legacy": (SHA3_256, SHA3_256.digest(MESSAGE, 32)),
        "openssl dgst -r -sha3-256 -hmac key message": (SHA3_256, mac),
        "openssl mac -digest sha3-256 -macopt key:key -in message HMAC": (SHA3_256, mac),
    }
    for function in FUNCTIONS:
        size = function.digest_size or 100
        option = "" if function.digest_size else f"-xoflen {size}"
        command = f"openssl dgst -r -{function.name} {option} message"
        accelerated[command] = (function, function.digest(MESSAGE, size))
    others = {
        "openssl dgst -r -sha256 message": hashlib.sha256(MESSAGE).hexdigest(),
        "openssl req -x509 -newkey ed448 -noenc -subj /CN=x -keyout key -out certificate 2>log &&"
        "openssl verify -check_ss_sig -CAfile certificate certificate": "certificate: OK",
    }
    files = {"stanza": STANZA.encode(), "pool": evp.POOL, "message": MESSAGE, "legacy": legacy.text}
    setup = "cat stanza >>/etc/ssl/openssl.cnf; export SHA3PL_VERBOSE=1"

    outcomes, stats = run_batched(board, [*accelerated, *others], files, setup)

    assert [outcome.status for outcome in outcomes] == [0] * len(outcomes)
    in_hardware = 0
    for (command, (function, digest)), outcome in zip(accelerated.items(), outcomes, strict=False):
        assert outcome.stdout.decode().split()[0].lower() == digest.hex(), command
        permutations, trips = counts(outcome.stderr)
        whole = function.permutations(len(MESSAGE), 1)
        assert whole - LEFT_TO_SOFTWARE <= permutations <= whole + 1, command
        # The commands feed 8 KiB at a time, which ungathered would be 13 trips.
        assert trips <= 3, command
        in_hardware += permutations
    assert stats.permutations == in_hardware
    for (command, start), outcome in zip(others.items(), outcomes[len(accelerated) :], strict=True):
        assert outcome.stdout.decode().startswith(start), command


@pytest.mark.parametrize("which", ["Debian's", "conda-forge's"])
def test_the_manuals_commands_show_the_provider_at_work(ultra96, tmp_path, which):
    (tmp_path / "README.md").write_bytes(readme := MESSAGE[:5000])
    commands = TRY_IT
    if which == "conda-forge's":
        commands = later_openssl.ON_THE_PATH + TRY_IT

    result = ultra96.sh(commands, cwd=tmp_path)

    assert re.search(r"\n  sha3pl\n.*\n.*\n +status: active\n", result.stdout.decode())
    assert result.stdout.decode().endswith(f"= {hashlib.sha3_256(readme).hexdigest()}\n")
    assert result.stats.permutations == counts(result.stderr.decode())[0] == len(readme) // 136


def test_with_no_configuration_the_manuals_query_is_what_picks_the_provider(ultra96, tmp_path):
    (tmp_path / "README.md").write_bytes(message := MESSAGE[:5000])
    without_query = re.sub(r"-propquery \S+", "", WITH_QUERY)

    result = ultra96.sh(WITH_QUERY + without_query, cwd=tmp_path)

    assert result.stdout.decode().count(f"= {hashlib.sha3_384(message).hexdigest()}\n") == 2
    used, unused = other_lines(result.stderr)
    assert result.stats.permutations == counts(used)[0] == len(message) // 104
    assert "(no hash reached libsha3pl)" in unused


def run_puppet(board, folder, script, variables=""):
    (folder / "pool").write_bytes(evp.POOL)
    (folder / "stanza").write_text(STANZA)
    command = f"SHA3PL_VERBOSE=1 OPENSSL_CONF=stanza {variables} {PUPPET} pool"
    result = board.sh(command, cwd=folder, stdin=script.text)
    script.check(result.stdout)
    assert result.stats.permutations == counts(result.stderr.decode())[0]
    return result.stats.permutations


def test_random_calls_and_copies_give_hashlibs_answers_from_the_accelerator(board, tmp_path):
    script = evp.random_calls(seed=1, count=100, squeezes=False)
    assert run_puppet(board, tmp_path, script) > 3000


def test_a_later_openssl_squeezes_from_the_accelerator_in_any_pieces(ultra96, tmp_path):
    script, expected = evp.Script(), 0
    pieces = (1, 167, 0, 168, 169, 5000, 135, 1, 70_000, 3)
    for function in (SHAKE128, SHAKE256):
        script.fetch(0, function)
        script.update(0, 5, 300)
        for size in pieces:
            script.squeeze(0, size)
        # A copy goes on from the same place, and leaves the original there.
        script.copy(1, 0)
        script.squeeze(1, 1000)
        script.squeeze(0, 1000)
        before, after = (function.permutations(300, sum(pieces) + more) for more in (0, 1000))
        expected += before + 2 * (after - before)
    variables = f"SHA3PL_OFFLOAD=always LD_LIBRARY_PATH={later_openssl.LIBRARIES}"
    variables += " OPENSSL_MODULES=$(echo /usr/lib/*/ossl-*)"

    assert run_puppet(ultra96, tmp_path, script, variables) == expected
