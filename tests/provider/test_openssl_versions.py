# SPDX-License-Identifier: MIT
"""One build of the provider under two OpenSSLs, on the host, where libsha3pl uses software."""

import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.provider import evp
from tests.support import host_build, manual
from tests.support.fips202 import FUNCTIONS, SHA3_256, SHAKE128, SHAKE256
from tools.paths import REPO
from tools.recipes import openssl

[STANZA] = manual.blocks("openssl-provider.md", "ini")
DEBIANS = "3.0"
VERSIONS = (DEBIANS, openssl.VERSION)
# From NIST's register of computer security objects.
OIDS = {function: f"2.16.840.1.101.3.4.2.{arc}" for arc, function in enumerate(FUNCTIONS, 7)}
OUTPUT_BEGUN = "failed: the hash has given output already"


@dataclass(frozen=True)
class OpenSSL:
    release: tuple[int, ...]
    command: Path
    folder: Path

    def run(self, *argv, stdin=b"", **variables):
        [module] = host_build.prefix().rglob("ossl-modules/sha3pl.so")
        environment = {
            "OPENSSL_CONF": "stanza",
            "OPENSSL_MODULES": module.parent,
            "LD_LIBRARY_PATH": host_build.library().parent,
            # The host has no accelerator, and is not asked for one.
            "SHA3PL_OFFLOAD": "never",
        }
        result = subprocess.run(
            argv,
            input=stdin,
            cwd=self.folder,
            env=environment | variables,
            capture_output=True,
            check=False,
        )
        assert result.returncode == 0, result.stderr
        return result

    def puppet(self, script, **variables):
        return self.run("./puppet", "pool", stdin=script.text, **variables)

    def check(self, script):
        script.check(self.puppet(script).stdout)


@pytest.fixture(scope="module", params=VERSIONS)
def each(request, tmp_path_factory):
    version, folder = request.param, tmp_path_factory.mktemp("openssl")
    prefix = Path("/usr") if version == DEBIANS else openssl.for_host()
    subprocess.run(
        ["gcc", "-D_GNU_SOURCE", "-w", "-o", folder / "puppet",
         REPO / "openssl-provider/test/evp_puppet.c",
         f"-I{prefix}/include", f"-L{prefix}/lib", f"-Wl,-rpath,{prefix}/lib", "-lcrypto"],
        check=True,
    )  # fmt: skip
    (folder / "pool").write_bytes(evp.POOL)
    (folder / "stanza").write_text(STANZA)
    found = OpenSSL(tuple(map(int, version.split(".")[:2])), prefix / "bin/openssl", folder)
    assert found.run(found.command, "version").stdout.startswith(f"OpenSSL {version}".encode())
    return found


debians_only = pytest.mark.parametrize("each", [DEBIANS], indirect=True)


def test_the_installed_configuration_is_the_manuals_stanza():
    installed = (host_build.prefix() / "share/sha3pl/openssl.cnf").read_text()
    assert re.sub(r"(?m)^#.*\n", "", installed) == STANZA


def test_every_name_and_oid_leads_to_the_provider(each):
    script = evp.Script()
    names = [*OIDS.items(), *((function, function.name.upper()) for function in FUNCTIONS)]
    for function, name in [*names, (SHAKE128, "SHAKE-128"), (SHAKE256, "SHAKE-256")]:
        script.fetch(0, function, name)
        script.update(0, 0, 3)
        script.finish(0)
    for other in ("SHA256", "KECCAK-KMAC-128"):
        script.call("fetch", 0, other, answer="default")
    each.check(script)


def test_parameters_and_lengths_are_those_of_openssls_own_code(each):
    script = evp.Script()
    for function in FUNCTIONS:
        script.fetch(0, function)
        script.call("describe")
        for change in (
            None,
            ("set", "xoflen", 40, 8),
            ("restart", "unknown", 9, 4),
            ("restart", "xoflen", 200, 4),
            ("set", "size", 33, 8),
            ("set", "xoflen", -1, 4),
            ("set", "xoflen", -1, 8),
        ):
            script.restart(0)
            if change:
                script.call(change[0], 0, *change[1:])
            script.update(0, 0, 5)
            script.copy(1, 0)
            script.call("get", 1, "xoflen")
            script.call("get", 1, "size")
            script.call("final", 1)
        script.call("xof", 0, a=0)
        script.call("xof", 0, a=7)

    ours, theirs = (
        re.sub(r"failed: .*", "failed", each.puppet(script, OPENSSL_CONF=file).stdout.decode())
        for file in ("stanza", "/dev/null")
    )

    assert ours.count("sha3pl\n") == theirs.count("default\n") == len(FUNCTIONS)
    assert ours.replace("sha3pl\n", "default\n").splitlines() == theirs.splitlines()


def test_random_calls_give_hashlibs_answers(each):
    each.check(evp.random_calls(hash(each.release), count=1000, squeezes=each.release >= (3, 3)))


def test_calls_out_of_order_fail_and_spoil_nothing(each):
    script = evp.Script()
    script.fetch(0, SHA3_256)
    script.finish(0)
    script.call("update", 0, b=1, answer="failed")
    script.call("final", 0, answer="failed")
    if each.release >= (3, 3):
        script.fetch(0, SHAKE128)
        script.finish(0)
        script.call("squeeze", 0, a=1, answer="failed")
        script.fetch(0, SHAKE128)
        script.squeeze(0, 5)
        script.call("update", 0, b=1, answer="failed")
        script.squeeze(0, 500)
        script.call("xof", 0, a=1, answer="failed")

    output = each.puppet(script).stdout

    assert OUTPUT_BEGUN.encode() in output
    # Later releases refuse some of these themselves, in words of their own.
    script.check(re.sub(rb"failed: .+", b"failed", output))


def test_without_the_module_the_stanza_leaves_openssl_working(each):
    result = each.run(each.command, "dgst", "-r", "-sha3-256", OPENSSL_MODULES="absent")
    assert result.stdout.decode().split()[0] == SHA3_256.digest(b"", 32).hex()


@pytest.mark.parametrize("each", [openssl.VERSION], indirect=True)
def test_openssls_own_post_quantum_algorithms_work_through_the_provider(each):
    seeds = {"ML-KEM-768": 64, "ML-DSA-65": 32}
    for algorithm, size in seeds.items():
        command = [each.command, "genpkey", "-algorithm", algorithm]
        command += ["-pkeyopt", f"hexseed:{evp.POOL[:size].hex()}"]
        ours = each.run(*command, SHA3PL_VERBOSE="1")
        assert ours.stdout == each.run(*command, OPENSSL_CONF="/dev/null").stdout
        assert int(re.search(rb"(\d+) in software", ours.stderr)[1]) >= 40


@debians_only
def test_every_length_and_split_around_the_buffer_is_right(each):
    script = evp.Script()
    for size in [*range(600), *range(1900, 2200)]:
        function = FUNCTIONS[size % len(FUNCTIONS)]
        script.fetch(0, function)
        script.update(0, 1, size)
        script.update(0, 2, size * 37 % 2100)
        script.finish(0)
        if function.digest_size:
            script.hmac(function, size % 200, size)
    each.check(script)


@debians_only
def test_threads_may_copy_one_context_at_once_and_its_input_is_hashed_once(each):
    script, rounds, pieces = evp.Script(), 40, 20
    for _ in range(rounds):
        script.fetch(0, SHA3_256)
        for piece in range(pieces):
            script.update(0, piece, 8192)
        script.race(0)
        script.finish(0)

    result = each.puppet(script, SHA3PL_VERBOSE="1")

    script.check(result.stdout)
    assert f" {script.permutations + 4 * rounds} in software".encode() in result.stderr


@debians_only
@pytest.mark.parametrize("sizes", [[100], [2000, 100], [8192] * 6, [8192] * 21 + [1]], ids=sum)
@pytest.mark.parametrize("ending", ["finish", "restart", "copy", "free"])
def test_no_input_is_left_in_freed_memory(each, sizes, ending):
    script = evp.Script()
    script.call("watch", a=50)
    script.fetch(0, SHA3_256)
    for size in sizes:
        script.update(0, 0, size)
    if ending == "copy":
        script.copy(1, 0)
    elif ending != "free":
        getattr(script, ending)(0)
    each.check(script)


@debians_only
@pytest.mark.parametrize(
    ("configuration", "name"), [("/dev/null", "default"), ("stanza", "sha3pl")]
)
def test_a_thousand_live_hashes_fit_in_the_memory_that_openssls_own_need(each, configuration, name):
    script, size = evp.Script(), 12_000
    script.call("fetch", 0, SHA3_256.name, answer=name)
    script.call(
        "crowd", a=2 << 20, b=size, answer=SHA3_256.digest(evp.POOL[:size], 32).hex() * 1000
    )
    script.check(each.puppet(script, OPENSSL_CONF=configuration).stdout)


@debians_only
@pytest.mark.skipif(not shutil.which("node"), reason="the host has no Node.js")
def test_node_uses_the_provider_by_the_manuals_command_and_not_without_its_option(each):
    command = manual.blocks("openssl-provider.md", "sh")[-1]
    (each.folder / "README.md").write_bytes(message := evp.POOL[:5000])

    used, unused = (
        each.run("/bin/sh", "-c", text, PATH=Path(shutil.which("node")).parent)
        for text in (command, command.replace("--openssl-shared-config", ""))
    )

    assert used.stdout == unused.stdout == f"{SHA3_256.digest(message, 32).hex()}\n".encode()
    assert f" {SHA3_256.permutations(len(message), 32)} in software".encode() in used.stderr
    assert unused.stderr == b""


def test_a_cross_build_that_sees_only_the_hosts_openssl_leaves_the_provider_out(tmp_path):
    options = [f"-DSHA3PL_BUILD_{part}=OFF" for part in ("PLUGIN", "SHA3SUM")]
    options += ["-DCMAKE_SYSTEM_NAME=Linux", "-DCMAKE_C_COMPILER=arm-linux-gnueabihf-gcc"]
    subprocess.run(["cmake", "-S", REPO, "-B", tmp_path, "-G", "Ninja", *options], check=True)
    settings = (tmp_path / "CMakeCache.txt").read_text().splitlines()
    assert {"CRYPTO_FOUND:INTERNAL=1", "SHA3PL_BUILD_PROVIDER:BOOL=OFF"} <= set(settings)
