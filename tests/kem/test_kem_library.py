# SPDX-License-Identifier: MIT
"""libsha3pl's KEM calls: their results, their errors, and what they leave in the outputs."""

import errno
import random
import struct

from tests.kem.ways import (
    DECAPS,
    ENCAPS,
    KEM_COUNT,
    KEYGEN,
    PLUGIN,
    STOCK_LIBOQS,
    Operands,
    Requests,
    by_library,
    library_call,
)
from tests.support import meddler, uapi
from tests.support.boards import SYSTEM_CALLS, ultra96_only
from tests.support.kem import SEED, Scheme, damaged, exchange, from_liboqs
from tests.support.library import AF_ALG, FAILURES, NEVER, library
from tests.support.seccomp import ALLOW, FAIL_WITH, KILL, install_filter

GETRANDOM = {"arm64": 278, "armhf": 384}


def expect_failure(script, bits, cases, status):
    """Singly and in a batch."""
    singly, batched = ([Operands(script, case) for case in cases] for _ in range(2))
    for operands in singly:
        script.call(*library_call(operands), returns=status)
    Requests(script, bits, batched).run([status] * len(cases))
    for operands in singly + batched:
        operands.expect_zeros()


def test_each_call_is_right_for_each_scheme_on_each_route(board):
    script, rng = library(), random.Random(1)
    with script.child():
        for scheme in Scheme:
            for case in exchange(scheme, rng):
                by_library(script, case)
        script.call("sha3pl_count", KEM_COUNT, returns=18)
        script.call("sha3pl_route", returns=AF_ALG)
    script.shell(f"until {uapi.REMOVE_XOF}; do usleep 1000; done")
    for case in exchange(Scheme.ML_KEM_768, rng):
        by_library(script, case)
    result = script.run(
        board, env=["SHA3PL_VERBOSE=1", "SHA3PL_THRESHOLD=1000", "SHA3PL_PQ=hashing"]
    )
    assert result.stats.pq_jobs == 21
    assert b"route device" in result.stderr
    assert b"and 3 whole KEM operations in the engine" in result.stderr


def test_with_no_accelerator_sizes_and_names_are_known_and_each_call_says_so():
    script, rng = library(), random.Random(2)
    for scheme in Scheme:
        sizes = struct.pack("<3Q", scheme.ek_bytes, scheme.dk_bytes, scheme.c_bytes)
        script.call("memcmp", script.call("sha3pl_kem_sizes", scheme), sizes, len(sizes), returns=0)
        script.call("strcmp", script.call("sha3pl_kem_name", scheme), scheme.title, returns=0)
        script.call("sha3pl_kem_probe", scheme, returns=-errno.ENODEV)
        expect_failure(script, 64, exchange(scheme, rng), -errno.ENODEV)
    for unknown in (-1, 0, 7, 15, 23):
        script.call("sha3pl_kem_sizes", unknown, returns=0)
        script.call("sha3pl_kem_name", unknown, returns=0)
        script.call("sha3pl_kem_probe", unknown, returns=-errno.EINVAL)
    script.call("sha3pl_kem_batch", 0, 0, returns=0)
    script.call("sha3pl_kem_batch", 0, 1, returns=-errno.EINVAL)
    script.run_on_host()


def test_a_wrong_length_or_a_null_buffer_is_named_and_changes_nothing():
    script = library()
    for case in exchange(Scheme.ML_KEM_768, random.Random(3)):
        operands = Operands(script, case)
        for derandomised in (True, False):
            name, _, *words = call = library_call(operands, derandomised)
            for scheme in (0, 7):
                script.call(name, scheme, *words, returns=-errno.EINVAL)
            script.call(name, Scheme.ML_KEM_1024, *words, returns=-errno.EMSGSIZE)
            for at in range(2, len(call), 2):
                before, (address, length), after = call[:at], call[at : at + 2], call[at + 2 :]
                for wrong in (0, length - 1, length + 1, length + 2**32):
                    script.call(*before, address, wrong, *after, returns=-errno.EMSGSIZE)
                for given in (0, length):
                    script.call(*before, 0, given, *after, returns=-errno.EINVAL)
        requests = Requests(script, 64, [operands])
        for step in (0, 4):
            script.write(requests.address + 4, struct.pack("<i", step))
            requests.run([-errno.EINVAL])
        operands.expect_untouched()
    script.run_on_host()


def test_a_bad_request_in_a_batch_spoils_no_other(board):
    script, rng = library(), random.Random(4)
    cases = [*damaged(Scheme.ML_KEM_512, rng)[:8], *exchange(Scheme.KYBER_512, rng) * 4]
    all_operands = [Operands(script, case) for case in cases]
    statuses = [operands.status for operands in all_operands]
    assert -errno.EKEYREJECTED in statuses
    too_short = (8, 12, 19)
    for index in too_short:
        spans, name = all_operands[index].spans, next(iter(all_operands[index].inputs))
        spans[name], statuses[index] = (spans[name][0], 1), -errno.EMSGSIZE
    Requests(script, board.model.architecture.bits, all_operands).run(statuses)
    for index, operands in enumerate(all_operands):
        (operands.expect_untouched if index in too_short else operands.expect_result)()
    assert script.run(board).stats.pq_jobs == len(cases) - len(too_short)


def test_seeds_that_are_left_out_are_fresh_and_a_failure_to_draw_them_is_an_error(board):
    script, scheme, architecture = library(), Scheme.ML_KEM_512, board.model.architecture
    keygen, encaps, _ = exchange(scheme, random.Random(5))

    def unseeded():
        all_operands = [Operands(script, case) for case in (keygen, encaps) * 6]
        for operands in all_operands:
            del operands.spans["seed"]
        return all_operands

    made = unseeded()
    Requests(script, architecture.bits, made[2:]).run([0] * 10)
    for operands in made[:2]:
        script.call(*library_call(operands), returns=0)
    keys = [script.read(*operands.span("secret_key")) for operands in made[::2]]
    sent = [[script.read(*each.span(name)) for name in each.outputs] for each in made[1::2]]

    install_filter(script, {GETRANDOM[architecture.name]: FAIL_WITH | errno.ENOSYS}, ALLOW)
    failed = unseeded()
    Requests(script, architecture.bits, failed[2:]).run([-errno.ENOSYS] * 10)
    for operands in failed[:2]:
        script.call(*library_call(operands), returns=-errno.ENOSYS)
    for operands in failed:
        operands.expect_zeros()
    assert script.run(board).stats.pq_jobs == len(made)

    # Each has its own d, which shows in the key's hash, and its own z.
    assert len({part for key in keys for part in scheme.split_key(key.data)[2:]}) == 2 * len(keys)
    assert len({secret.data for _, secret in sent}) == len(sent)
    for ciphertext, secret in sent:
        received = from_liboqs(scheme, DECAPS, ciphertext.data + keygen.output[:-1])
        assert received.output[:-1] == secret.data


def test_keys_and_ciphertexts_interoperate_with_stock_liboqs_in_both_directions(board):
    script = library()
    handle = script.open_library(STOCK_LIBOQS)
    for scheme in Scheme:
        public, secret, ciphertext = (script.reserve(4096) for _ in range(3))
        sent, received = script.reserve(SEED), script.reserve(SEED)
        ek, dk = (public, scheme.ek_bytes), (secret, scheme.dk_bytes)
        c = (ciphertext, scheme.c_bytes)
        in_liboqs = {
            KEYGEN: ("keypair", public, secret),
            ENCAPS: ("encaps", ciphertext, sent, public),
            DECAPS: ("decaps", received, ciphertext, secret),
        }
        library_calls = {
            KEYGEN: ("sha3pl_kem_keygen", scheme, *ek, *dk),
            ENCAPS: ("sha3pl_kem_encaps", scheme, *ek, *c, sent, SEED),
            DECAPS: ("sha3pl_kem_decaps", scheme, *dk, *c, received, SEED),
        }
        # A name that is looked up in liboqs's own handle goes round the plugin.
        stock_calls, plugin_calls = (
            {
                step: (script.call("dlsym", scope, f"OQS_KEM_{scheme.name.lower()}_{name}"), *words)
                for step, (name, *words) in in_liboqs.items()
            }
            for scope in (handle, 0)
        )
        for ours in (library_calls, plugin_calls):
            for receiver, sender in ((ours, stock_calls), (stock_calls, ours)):
                for call in (receiver[KEYGEN], sender[ENCAPS], receiver[DECAPS]):
                    script.call(*call, returns=0)
                script.call("memcmp", sent, received, SEED, returns=0)
    assert script.run(board, env=[PLUGIN]).stats.pq_jobs == 2 * 3 * len(Scheme)


def test_a_bitstream_without_the_engine_gives_enodev_and_no_failure(hash_board):
    script = library()
    script.call("sha3pl_kem_probe", Scheme.ML_KEM_768, returns=-errno.ENODEV)
    expect_failure(script, 64, exchange(Scheme.ML_KEM_768, random.Random(6)), -errno.ENODEV)
    script.call("sha3pl_count", FAILURES, returns=0)
    assert script.run(hash_board).stats.permutations == 0


@ultra96_only
def test_a_refusal_keeps_its_cause_and_never_makes_no_system_call(board):
    script, cases = library(), exchange(Scheme.KYBER_512, random.Random(7))
    for error in (errno.EDQUOT, errno.ENOMEM):
        meddler.meddle(script, batch_error=error)
        expect_failure(script, 64, cases, -error)
    meddler.meddle(script, batch_error=0)
    by_library(script, cases[0])
    script.call("sha3pl_set_offload", NEVER, returns=0)
    calls = SYSTEM_CALLS["arm64"]
    install_filter(script, {calls.write: ALLOW, calls.exit_group: ALLOW}, KILL)
    script.call("sha3pl_kem_probe", Scheme.KYBER_512, returns=-errno.ENODEV)
    expect_failure(script, 64, cases, -errno.ENODEV)
    assert script.run(board, env=[meddler.PRELOAD]).stats.pq_jobs == 1
