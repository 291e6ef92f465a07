# SPDX-License-Identifier: MIT
"""TLS 1.3 on the board, with the provider at one end and stock OpenSSL at the other."""

import json
import subprocess

import pytest

from tests.support import manual, uapi
from tests.support.altered_board import AS_NOBODY, with_web_server
from tests.support.later_openssl import STANZA
from tools.recipes import openssl

SET_UP, RUN = manual.blocks("tls.md", "sh")
[CONFIGURATION] = manual.blocks("tls.md", "nginx")
GROUPS = ("X25519MLKEM768", "SecP256r1MLKEM768", "SecP384r1MLKEM1024", "MLKEM512", "MLKEM768")
# Each of the server's certificates is signed by an ML-DSA root, through an ML-DSA intermediate.
KEYS = {"ML-DSA-44": "", "ML-DSA-65": "", "ML-DSA-87": "", "rsa": "", "EC": "-pkeyopt group:P-256"}
# `serve CONFIGURATION KEY` starts a server for one connection, and `connect` makes it.
FUNCTIONS = """
    port=4000
    serve() {
        port=$((port + 1))
        OPENSSL_CONF=$1 $as openssl-pq s_server -accept 127.0.0.1:$port -naccept 1 -www \\
            -groups $3 -key $2.key -cert $2.pem -cert_chain middle.pem >/dev/null &
        until grep -qi ":$(printf %04x $port) 00000000:0000 0A" /proc/net/tcp; do usleep 20000; done
    }
    connect() {
        printf 'GET / HTTP/1.0\\r\\n\\r\\n' | OPENSSL_CONF=$1 openssl-pq s_client -quiet \\
            -groups $2 -connect 127.0.0.1:$port -CAfile root.pem -verify_return_error \\
            -no_check_time | head -n 1
        wait
    }
"""
ANSWER = "HTTP/1.0 200 ok"


@pytest.fixture(scope="module")
def chain(tmp_path_factory):
    folder = tmp_path_factory.mktemp("chain")

    def issue(name, kind, *options):
        command = [openssl.for_host() / "bin/openssl", "req", "-x509", "-noenc", "-newkey", kind]
        command += ["-subj", f"/CN={name}", "-keyout", f"{name}.key", "-out", f"{name}.pem"]
        subprocess.run([*command, *options], cwd=folder, check=True, capture_output=True)
        (folder / f"{name}.key").chmod(0o644)

    issue("root", "ML-DSA-87")
    issue("middle", "ML-DSA-65", "-CA", "root.pem", "-CAkey", "root.key")
    for kind, options in KEYS.items():
        issue(kind, kind, "-CA", "middle.pem", "-CAkey", "middle.key", *options.split())
    return folder


def handshakes(board, chain, lines, before=""):
    script = f"cp * /tmp; cd /tmp\n{FUNCTIONS}\n{before}\n" + "\n".join(lines)
    return board.sh(script, cwd=chain)


@pytest.mark.parametrize("ours", ["server", "client"])
def test_the_provider_at_either_end_works_with_each_group_and_certificate(ultra96, chain, ours):
    server, client = (STANZA, "/dev/null") if ours == "server" else ("/dev/null", STANZA)
    lines = [
        f"serve {server} {key} {group}; connect {client} {group}"
        for group, key in zip(GROUPS, KEYS, strict=True)
    ]

    result = handshakes(ultra96, chain, lines, "export SHA3PL_REQUIRE_HARDWARE=1")

    assert result.stdout.decode().splitlines() == [ANSWER] * len(lines)
    # A server encapsulates and may sign. A client makes a key, decapsulates, and verifies 2 or 3.
    assert result.stats.pq_jobs >= (5 + 3 if ours == "server" else 5 * 4 + 3)


def both_ends(key="ML-DSA-65", between=":"):
    return f"serve {STANZA} {key} {GROUPS[0]}; {between}; connect {STANZA} {GROUPS[0]}"


@pytest.mark.parametrize("cause", ["no engine", "no device", "no permission"])
def test_a_connection_succeeds_in_software(ultra96, hash_board, chain, cause):
    board, before, lines = ultra96, uapi.UNBIND, [both_ends()]
    if cause == "no engine":
        board, before = hash_board, ""
    elif cause == "no permission":
        before = f"{uapi.REMOVE_XOF}; as='{AS_NOBODY}'"
        lines = [f"serve {STANZA} ML-DSA-65 {GROUPS[0]}; connect /dev/null {GROUPS[0]}"]

    result = handshakes(board, chain, lines, f"export SHA3PL_VERBOSE=1; {before}")

    assert (result.stdout.decode().splitlines(), result.stats.pq_jobs) == ([ANSWER], 0)
    for work in (b"KEM", b"signature"):
        assert work + b" operations go to software, because" in result.stderr


def test_a_device_that_fails_in_mid_handshake_leaves_the_rest_in_software(ultra96, chain):
    # In beats written: the client's key, the server's ciphertext, key and signature, and on.
    faults = [f"vboard-fault write-error {after}" for after in (0, 160, 300, 700)]
    lines = [f"{both_ends(between=fault)}; vboard-fault clear; sleep 2" for fault in faults]

    result = handshakes(ultra96, chain, lines, "export SHA3PL_VERBOSE=1")

    assert result.stdout.decode().splitlines() == [ANSWER] * len(lines)
    assert result.stderr.count(b"signature operations go to software") >= len(lines)
    assert result.stats.pq_jobs >= len(lines)


def test_the_manuals_nginx_serves_curl_from_the_engine_until_hardware_that_it_requires_goes(
    ultra96,
):
    start, fetch, _ = RUN.splitlines()
    stock = f"OPENSSL_CONF=/dev/null {fetch}"
    script = f"""
        cat >/etc/nginx/post-quantum.conf
        {SET_UP}
        {RUN}
        ps -o user,comm | grep -c 'nobody.*nginx'
        sha3pl-status --interval 0 --json; {stock}; sha3pl-status --interval 0 --json
        {uapi.UNBIND}; {stock}
        kill $(cat /run/nginx.pid); sleep 1; {uapi.BIND}
        sed -i '/^.sha3pl_sect.$/a require_hardware = yes' /etc/ssl/openssl.cnf
        {start}; {stock}
        {uapi.UNBIND}; {stock} || echo refused
    """

    result = with_web_server(ultra96).sh(script, stdin=CONFIGURATION.encode())

    page, *_, workers, before, second, after, in_software, required, last = (
        result.stdout.decode().splitlines()
    )
    assert {page, second, in_software, required} <= {"TLSv1.3 0x11ec", "TLSv1.3 X25519MLKEM768"}
    assert (workers, last) == ("2", "refused")
    before, after = (json.loads(line)["totals"] for line in (before, after))
    assert after["kem_jobs"] - before["kem_jobs"] == 1
    assert after["signature_jobs"] > before["signature_jobs"]
    assert before["kem_jobs"] == 8 + 3
    assert result.stats.pq_jobs > 10
