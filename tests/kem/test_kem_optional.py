# SPDX-License-Identifier: MIT
"""NewHope and SABER, through libsha3pl: PQClean's answers with `--bitstream all`, and else none."""

import errno
import hashlib
import json
import random
import re
import struct
from functools import cache

import pytest

from tests.kem.ways import Job, Operands, by_library, by_library_batch, library_call
from tests.support import uapi
from tests.support.kem import flipped
from tests.support.library import library
from tests.support.oracles.optional_kems import Scheme, damaged, exchange
from tools.paths import REPO
from vboard.board import Board

each_scheme = pytest.mark.parametrize("scheme", Scheme, ids=lambda scheme: scheme.title)


@cache
def with_all_schemes(name="ultra96"):
    return Board(name, bitstream="all")


@pytest.mark.parametrize("name", ["ultra96", pytest.param("zedboard", marks=pytest.mark.stress)])
def test_each_call_and_a_mixed_batch_give_pqcleans_answers(name):
    script, rng, board = library(), random.Random(1), with_all_schemes(name)
    single = [case for scheme in Scheme for case in exchange(scheme, rng)]
    for case in single:
        by_library(script, case)
    batch = [
        case for scheme in Scheme for case in exchange(scheme, rng) + damaged(scheme, rng)[::3]
    ]
    rng.shuffle(batch)
    by_library_batch(script, board, batch)
    assert script.run(board).stats.pq_jobs == len(single) + len(batch)


@pytest.mark.stress
@each_scheme
def test_a_hundred_seeded_exchanges_and_bad_ciphertexts_give_pqcleans_answers(scheme):
    script, rng, board = library(), random.Random(scheme), with_all_schemes()
    cases = [case for _ in range(100) for case in exchange(scheme, rng)] + damaged(scheme, rng)
    by_library_batch(script, board, cases)
    assert script.run(board).stats.pq_jobs == len(cases)


def test_drawn_seeds_make_fresh_keys_that_pqclean_can_use():
    script, rng, made = library(), random.Random(2), {}
    for scheme in Scheme:
        for _ in range(2):
            operands = Operands(script, exchange(scheme, rng)[0])
            script.call(*library_call(operands, derandomised=False), returns=0)
            keys = [script.read(*operands.span(name)) for name in ("public_key", "secret_key")]
            made.setdefault(scheme, []).append(keys)
    assert script.run(with_all_schemes()).stats.pq_jobs == 2 * len(Scheme)
    for scheme, ((public, secret), (_, other)) in made.items():
        ciphertext, shared = scheme.pqclean.encaps(public.data, bytes(32))
        assert scheme.pqclean.decaps(secret.data, ciphertext) == shared
        assert secret.data[:32] != other.data[:32]
        assert secret.data[-32:] != other.data[-32:]


def test_a_cpa_key_generation_with_no_room_for_its_public_key_is_refused():
    script = library()
    job = Job(script, exchange(Scheme.NEWHOPE_512_CPA, random.Random(3))[0])
    device, batch = uapi.open_route(script, "device"), uapi.batch(script, [job.packed()])
    script.call("ioctl", device, uapi.RUN, batch, fails=errno.EINVAL)
    job.expect_untouched()
    assert script.run(with_all_schemes()).stats.pq_jobs == 0


def test_the_drivers_known_answers_are_pqcleans():
    def digest(scheme):
        seeds, pqclean = bytes(range(128)), scheme.pqclean
        pk, sk = pqclean.keypair(seeds[: scheme.seed_bytes])
        c, sent = pqclean.encaps(pk, seeds[scheme.seed_bytes :])
        received = pqclean.decaps(sk, c) + pqclean.decaps(sk, flipped(c, 0))
        return hashlib.sha3_256(sk + c + sent + received).hexdigest()

    known = re.findall(r'"([0-9a-f]{64})"', (REPO / "driver/kem/answers.c").read_text())
    assert known[2:] == [digest(Scheme.NEWHOPE_512_CCA), digest(Scheme.SABER_LIGHT)]


def test_the_status_command_names_them():
    status = json.loads(with_all_schemes().run(["sha3pl-status", "--json"]).stdout)
    assert status["device"]["schemes"][-len(Scheme) :] == [scheme.title for scheme in Scheme]


def test_the_default_bitstream_has_none_of_them(ultra96):
    script, rng = library(), random.Random(4)
    for scheme in Scheme:
        sizes = map(scheme.pqclean.size, ("PUBLICKEYBYTES", "SECRETKEYBYTES", "CIPHERTEXTBYTES"))
        packed = struct.pack("<4Q", *sizes, scheme.seed_bytes)
        script.call("memcmp", script.call("sha3pl_kem_sizes", scheme), packed, 32, returns=0)
        script.call("sha3pl_kem_probe", scheme, returns=-errno.ENODEV)
        operands = Operands(script, exchange(scheme, rng)[0])
        script.call(*library_call(operands), returns=-errno.ENODEV)
        operands.expect_zeros()
    assert script.run(ultra96).stats.pq_jobs == 0
