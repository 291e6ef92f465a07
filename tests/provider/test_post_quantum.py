# SPDX-License-Identifier: MIT
"""OpenSSL's commands and its own tests, with ML-KEM, ML-DSA and SLH-DSA in the engine."""

import re
import shutil

import pytest

from tests.support import later_openssl
from tests.support.altered_board import with_web_server
from tests.support.later_openssl import STANZA
from tools.recipes import openssl

stress = pytest.mark.stress
DATA = "test/recipes/30-test_evp_data"
TEST_LINE = re.compile(r"^(KeyGen|KeyFromData|Kem|Sign|Verify)", re.MULTILINE)
# Under 3.6, and then under 3.5.
PRELUDE = f"""
    ours() {{ OPENSSL_CONF={STANZA} $openssl "$@"; }}
    stock() {{ OPENSSL_CONF=/dev/null $openssl "$@"; }}
    cd /tmp; echo a message >message
"""


@pytest.fixture(scope="module", params=["3.6", "3.5"])
def run(request, ultra96):
    board, command = (ultra96, "openssl-pq")
    if request.param == "3.5":
        board, command = with_web_server(ultra96), "openssl"
    check = f'openssl={command}; $openssl version | grep -q "^OpenSSL {request.param}"'
    return lambda script, **options: board.sh(f"{check}\n{PRELUDE}\n{script}", **options)


def is_wanted(stanza):
    """The SHA-2 sets are not ours. The slow sets' extended cases would take hours to simulate."""
    is_slow = re.search(r"^Sign.*SHAKE-\d+s", stanza, re.MULTILINE)
    return "SHA2" not in stanza and not (is_slow and "Extended-Test" in stanza)


def stanzas_of(name, stride):
    """Every few tests of a file, each with its key."""
    kept, keys, count = [], [], 0
    for stanza in (openssl.source() / DATA / name).read_text().split("\n\n"):
        if not TEST_LINE.search(stanza):
            if re.search(r"^(Private|Public)Key", stanza, re.MULTILINE):
                keys.append(stanza)
        elif is_wanted(stanza):
            is_quick = not re.search(r"^(KeyGen|Sign).*SHAKE.(128s|192|256)", stanza, re.M | re.I)
            if stride == 1 or (is_quick and (count := count + 1) % stride == 1):
                used = [key for key in keys if re.search(r"= ([^:\s]+)", key)[1] in stanza]
                keys = [key for key in keys if key not in used]
                kept += [*used, stanza]
    return "\n\n".join(kept) + "\n"


def evp_files():
    kinds = [
        f"ml_kem_{size}_{step}"
        for size in (512, 768, 1024)
        for step in ("keygen", "encap", "decap")
    ]
    kinds += ["ml_kem_keygen", "ml_kem_encap_decap"]
    kinds += [f"ml_dsa_{n}_wycheproof_{step}" for n in (44, 65, 87) for step in ("sign", "verify")]
    kinds += [
        f"{name}_{step}"
        for name in ("ml_dsa", "slh_dsa")
        for step in ("keygen", "siggen", "sigver")
    ]
    return [f"evppkey_{kind}.txt" for kind in kinds]


@pytest.mark.parametrize(
    ("names", "stride"),
    [
        pytest.param(evp_files(), 29, id="some of each"),
        *(pytest.param([name], 1, marks=stress, id=name) for name in evp_files()),
    ],
)
def test_openssls_own_evp_test_files_pass_in_the_engine(ultra96, tmp_path, names, stride):
    shutil.copy(openssl.evp_test(), tmp_path)
    counts = []
    for name in names:
        whole = stride == 1 and "slh_dsa" not in name
        text = (openssl.source() / DATA / name).read_text() if whole else stanzas_of(name, stride)
        (tmp_path / name).write_text(text)
        counts.append(len(TEST_LINE.findall(text)))
    # With hardware required, a test that passes cannot have fallen back.
    command = f"""
        {later_openssl.ON_THE_PATH}
        export LD_LIBRARY_PATH={later_openssl.LIBRARIES} SHA3PL_REQUIRE_HARDWARE=1
        EVP_TEST_EXTENDED=1 ./evp_test -config {STANZA} {" ".join(names)}
    """

    result = ultra96.sh(command, cwd=tmp_path, timeout=6 * 3600)

    report = (result.stdout + result.stderr).decode()
    totals = re.findall(r"Completed (\d+) tests with (\d+) errors and (\d+) skipped", report)
    assert totals == [(str(count), "0", "0") for count in counts]
    assert min(counts) > 0
    # Some of them are malformed keys and lengths, which never become a job.
    assert result.stats.pq_jobs > sum(counts) / 4


def test_keys_from_a_seed_are_the_same_files_in_each_form_and_pass_both_ways(run):
    script = """
        for each in ML-KEM-512:128:ml-kem ML-DSA-44:64:ml-dsa SLH-DSA-SHAKE-128f:96:; do
            IFS=: read name digits family <<END
$each
END
            seed="-pkeyopt hexseed:$(seq 1000 1100 | tr -d '\\n' | head -c $digits)"
            for form in seed-priv ${family:+seed-only priv-only}; do
                format=${family:+-provparam $family.output_formats=$form}
                ours genpkey -algorithm $name $seed $format -out ours.pem
                stock genpkey -algorithm $name $seed $format -out stock.pem
                cmp ours.pem stock.pem
            done
            ours pkey -in stock.pem -text -check >text
            stock pkey -in ours.pem -text -check | cmp - text
            echo $name
        done
    """
    result = run(script)
    assert len(result.stdout.split()) == 3
    assert result.stats.pq_jobs == 3 + 3 + 9


def test_pkeyutl_and_dgst_agree_with_the_default_provider_in_both_directions(run):
    script = """
        stock genpkey -algorithm ML-KEM-768 -provparam ml-kem.output_formats=priv-only -out kem.pem
        stock genpkey -algorithm ML-DSA-65 -provparam ml-dsa.output_formats=priv-only -out dsa.pem
        stock pkey -in dsa.pem -pubout -out public.pem
        for pair in "ours stock" "stock ours"; do
            set -- $pair
            $1 pkeyutl -encap -inkey kem.pem -secret sent -out ciphertext
            $2 pkeyutl -decap -inkey kem.pem -secret received -in ciphertext
            cmp sent received
            context="-pkeyopt context-string:app"
            $1 pkeyutl -sign -inkey dsa.pem -in message $context -out $1.sig \\
                -pkeyopt deterministic:1
            $2 pkeyutl -verify -inkey dsa.pem -in message $context -sigfile $1.sig
            $2 pkeyutl -verify -inkey dsa.pem -in message -sigfile $1.sig || echo refused
            $1 dgst -sign dsa.pem -out signature message
            $2 dgst -verify public.pem -signature signature message
        done
        cmp ours.sig stock.sig
    """
    result = run(script)
    said = (
        "Signature Verified Successfully",
        "Signature Verification Failure",
        "refused",
        "Verified OK",
    )
    assert result.stdout.decode().splitlines() == [*said, *said]
    assert result.stats.pq_jobs >= 2 + 5


def test_a_chain_of_certificates_and_cms_pass_between_the_providers(run):
    script = """
        for pair in "ours stock" "stock ours"; do
            set -- $pair
            $1 req -x509 -newkey SLH-DSA-SHAKE-128f -noenc -subj /CN=root -keyout root.key \\
                -addext basicConstraints=CA:true -out root.pem
            $1 req -new -newkey ML-DSA-44 -noenc -subj /CN=leaf -keyout leaf.key -out leaf.csr
            $2 x509 -req -in leaf.csr -CA root.pem -CAkey root.key -out leaf.pem
            $1 verify -CAfile root.pem leaf.pem
            $1 cms -sign -md sha512 -binary -nodetach -signer leaf.pem -inkey leaf.key \\
                -in message -out signed
            $2 cms -verify -CAfile root.pem -in signed
        done
    """
    result = run(script)
    assert result.stdout.decode().splitlines() == ["leaf.pem: OK", "a message"] * 2
    assert result.stats.pq_jobs > 2 * 253


@stress
def test_speed_runs_in_the_engine(run):
    # On the host's clock, as each second of a busy engine takes minutes to simulate.
    command = "ours speed -elapsed -seconds 1 ML-KEM-512 ML-DSA-44"
    result = run(command, free_running=True, timeout=600)
    assert len(re.findall(rb"^ *ML-(KEM-512|DSA-44) +[\d.]+s", result.stdout, re.MULTILINE)) == 2
    assert result.stats.pq_jobs > 30


@pytest.mark.parametrize("which", ["Debian 12's 3.0", "SHA3PL_PQ=hashing"])
def test_only_digests_are_offered(ultra96, which):
    command = "openssl" if "3.0" in which else f"{which} openssl-pq"
    lists = "-digest-algorithms", "-key-managers -kem-algorithms -signature-algorithms"
    script = (
        f"OPENSSL_CONF={STANZA} {command} list {each} | grep -c '@ sha3pl' || :" for each in lists
    )
    assert ultra96.sh("\n".join(script)).stdout.split() == [b"6", b"0"]


def test_every_name_is_the_default_providers(ultra96):
    script = f"""{later_openssl.ON_THE_PATH}
        OPENSSL_CONF={STANZA} openssl list -key-managers -kem-algorithms -signature-algorithms
    """
    names = re.findall(r"\{ (.*) \} @ (\w+)", ultra96.sh(script).stdout.decode())
    stock = ultra96.sh("openssl-pq list -key-managers").stdout.decode()
    ours = [aliases for aliases, provider in names if provider == "sha3pl"]
    assert len(ours) == 2 * 12
    assert all(f"{{ {aliases} }} @ default" in stock for aliases in ours)
