# SPDX-License-Identifier: MIT
"""The plugin under the real liboqs: how it gets in, and what it does with secrets."""

import hashlib
import random
from itertools import pairwise

import pytest

from tests.support import uapi
from tests.support.callbacks import HASHING, PRELOAD, RTLD_NOW_LOCAL
from tests.support.library import other_lines
from tests.support.puppet import PROGRAMS, Script

BUILDS = {"ours": "/usr/lib/liboqs.so", "stock": "/opt/liboqs-stock/lib/liboqs.so"}
KEMS = {
    f"{family}_{size}": rank
    for family in ("kyber", "ml_kem")
    for rank, size in {2: 512, 3: 768, 4: 1024}.items()
}
CIPHERTEXT_SIZES = {2: 768, 3: 1088, 4: 1568}
# What programs/exchange.c needs at least: 40 times the permutations of the three operations.
EXCHANGE_PERMUTATIONS = 40 * (43 + 43 + 52)


class Kem:
    def __init__(self, script, name):
        self.script, self.name, self.key_size = script, name, 384 * KEMS[name] + 32
        self.public, self.secret, self.ciphertext = (script.reserve(4096) for _ in range(3))
        self.sent, self.received = script.reserve(32), script.reserve(32)

    def _call(self, operation, *arguments):
        self.script.call(f"OQS_KEM_{self.name}_{operation}", *arguments, returns=0)

    def keypair(self):
        self._call("keypair", self.public, self.secret)

    def encaps(self):
        self._call("encaps", self.ciphertext, self.sent, self.public)

    def decaps(self):
        self._call("decaps", self.received, self.ciphertext, self.secret)


def with_liboqs(path=BUILDS["ours"]):
    script = Script()
    script.open_library(path)
    script.call("OQS_randombytes_custom_algorithm", script.call("dlsym", 0, "puppet_count"))
    return script


@pytest.mark.parametrize(
    "command",
    [
        pytest.param(f"{PRELOAD} {PROGRAMS}/exchange", id="preloaded"),
        pytest.param(f"{HASHING} {PROGRAMS}/exchange-with-archive", id="archive"),
        pytest.param(f"{uapi.REMOVE_XOF}; {PRELOAD} {PROGRAMS}/exchange", id="without AF_ALG"),
    ],
)
def test_threads_that_all_start_at_once_agree_on_their_secrets(board, command):
    result = board.sh(command, cpus=board.model.max_cpus)
    assert result.stats.permutations >= EXCHANGE_PERMUTATIONS
    assert result.stderr == b""


@pytest.mark.parametrize(
    ("command", "why"),
    [
        (f"{uapi.UNBIND}; {{}} {PROGRAMS}/exchange", "/dev/sha3pl: No such device"),
        (f"SHA3PL_OFFLOAD=never {{}} {PROGRAMS}/exchange", "offload is set to never"),
        (f"{{}} {PROGRAMS}/puppet", "no shared liboqs was loaded"),
    ],
    ids=["no accelerator", "never", "no liboqs"],
)
def test_verbose_says_why_liboqs_never_called(board, command, why):
    result = board.sh(command.format(f"SHA3PL_VERBOSE=1 {PRELOAD}"))
    report = other_lines(result.stderr)[0]
    assert report.startswith("sha3pl-oqs: liboqs never called the plugin (")
    assert why in report
    assert result.stats.permutations == 0


def test_a_liboqs_opened_later_and_locally_is_hooked(board):
    script = Script()
    library = script.call("dlopen", "liboqs.so", RTLD_NOW_LOCAL)
    keypair = script.call("dlsym", library, "OQS_KEM_ml_kem_768_keypair")
    script.call(keypair, script.reserve(4096), script.reserve(4096), returns=0)
    assert script.run(board, env=[PRELOAD]).stats.permutations >= 44


def test_a_plugin_opened_late_leaves_a_liboqs_in_use_alone(board):
    script = with_liboqs()
    script.open_library("libsha3pl-oqs.so")
    Kem(script, "ml_kem_768").keypair()
    result = script.run(board, env=["SHA3PL_VERBOSE=1"])
    assert result.stats.permutations == 0
    assert b"use LD_PRELOAD" in result.stderr


def counted(start, size):
    """What puppet_count gives."""
    return bytes(n % 251 for n in range(start, start + size))


@pytest.mark.parametrize("build", BUILDS)
def test_no_noise_or_seed_is_left_in_memory_after_an_operation(board, build):
    script, records = with_liboqs(BUILDS[build]), {}
    for name in KEMS:
        kem, dumps = Kem(script, name), []
        for operation in (kem.keypair, kem.encaps, kem.decaps):
            operation()
            dumps.append(script.dump())
        reads = (script.read(kem.public, kem.key_size), script.read(kem.sent, 32))
        records[name] = (dumps, *reads)
    assert script.run(board, env=[PRELOAD]).stats.permutations > 300

    # Key generation draws 64 bytes and encapsulation 32.
    for index, (name, (dumps, public, sent)) in enumerate(records.items()):
        standard = name.startswith("ml_kem")
        d, m = counted(96 * index, 32), counted(96 * index + 64, 32)
        key_g = hashlib.sha3_512(d + bytes([KEMS[name]] if standard else [])).digest()
        m = m if standard else hashlib.sha3_256(m).digest()
        encaps_g = hashlib.sha3_512(m + hashlib.sha3_256(public.data).digest()).digest()
        assert public.data[-32:] == key_g[:32], "the test looks for the right seeds"
        assert not standard or sent.data == encaps_g[:32]
        secrets = [key_g[32:], encaps_g[:32], encaps_g[32:]]
        for seed in (key_g[32:], encaps_g[32:]):
            secrets += [hashlib.shake_256(seed + bytes([n])).digest(32) for n in (*range(9), 255)]
        for dump in dumps:
            assert len(dump.data) > 100_000
            assert not [secret for secret in secrets if secret in dump.data], name


@pytest.mark.stress
@pytest.mark.parametrize("build", BUILDS)
def test_no_ml_dsa_seed_vector_or_mask_is_left_in_memory_after_an_operation(board, build):
    script, message = with_liboqs(BUILDS[build]), b"message"
    public, secret, signature = (script.reserve(8192) for _ in range(3))
    script.call("OQS_SIG_ml_dsa_65_keypair", public, secret, returns=0)
    after_keygen = script.dump()
    arguments = (signature, script.reserve(8), message, len(message), secret)
    script.call("OQS_SIG_ml_dsa_65_sign", *arguments, returns=0)
    after_signing, key = script.dump(), script.read(secret, 128)
    mask_bytes = script.read(signature + 48, 3)
    assert script.run(board, env=[PRELOAD]).stats.permutations > 300

    seeds = hashlib.shake_256(counted(0, 32) + bytes([6, 5])).digest(128)
    assert key.data[:64] == seeds[:32] + seeds[96:], "the test looks for the right seeds"
    mu = hashlib.shake_256(key.data[64:] + bytes(2) + message).digest(64)
    mask_seed = hashlib.shake_256(seeds[96:] + counted(32, 32) + mu).digest(64)
    # The signature's first coefficient is that of one of the masks, give or take 196.
    starts = [hashlib.shake_256(mask_seed + bytes([n, 0])).digest(3) for n in range(0, 100, 5)]
    z, *masks = (int.from_bytes(start, "little") % 2**20 for start in (mask_bytes.data, *starts))
    assert min(abs(z - mask) for mask in masks) <= 196, "the test looks for the right masks"
    for seed, dump in ((seeds[32:96], after_keygen), (mask_seed, after_signing)):
        outputs = [hashlib.shake_256(seed + bytes([n, 0])).digest(48)[16:] for n in range(256)]
        assert not [trace for trace in (seed[32:], *outputs) if trace in dump.data]


def test_repeated_flipped_and_random_ciphertexts_cause_the_same_trips_and_jobs(board):
    script, rng, readings = with_liboqs(), random.Random(1), {}
    for name, rank in KEMS.items():
        kem, readings[name] = Kem(script, name), []
        kem.keypair()
        kem.encaps()
        size = CIPHERTEXT_SIZES[rank]
        for change in (b"", b"", b"", b"\x55", b"", rng.randbytes(size), b"", rng.randbytes(size)):
            script.write(kem.ciphertext, change)
            kem.decaps()
            readings[name].append(list(map(script.driver_counter, ("interrupts", "jobs", "bytes"))))
    # Without polling, each system call is one interrupt.
    script.run(board, env=[PRELOAD], append=["sha3pl.poll_us=0"])
    for name, series in readings.items():
        steps = {
            tuple(after() - before() for before, after in zip(*pair, strict=True))
            for pair in pairwise(series)
        }
        assert len(steps) == 1, name
        assert steps.pop()[0] >= 3
