# SPDX-License-Identifier: MIT
"""The plugin's callbacks, called directly: whatever it predicts, the bytes are hashlib's."""

import errno
import random

import pytest

from tests.plugin.operations import (
    DSA_KINDS,
    DSA_SIZES,
    any_operation,
    dsa_operation,
    frodo_matrix,
    kem_operation,
    perform,
)
from tests.support import meddler, uapi
from tests.support.callbacks import PRELOAD, SHAPES, Callbacks, Context, plugin_counts
from tests.support.fips202 import SHA3_256, SHA3_384, SHA3_512, SHAKE128, SHAKE256
from tests.support.library import other_lines

VERBOSE = [PRELOAD, "SHA3PL_VERBOSE=1"]


def random_calls(script, rng, count):
    contexts = [Context(script, *shape) for shape in SHAPES]
    lengths = [0, 1, 2, 8, 32, 33, 34, 64, 71, 72, 128, 135, 136, 168, 192, 504, 800, 1184, 3000]
    for _ in range(count):
        context, action, length = rng.choice(contexts), rng.random(), rng.choice(lengths)
        pieces = [rng.randbytes(length) for _ in range(context.lanes)]
        if action < 0.25:
            script.check_hash(context.function, pieces, rng.choice(lengths))
        elif action < 0.32:
            contexts.append(context.clone())
        elif action < 0.42 or (context.function.digest_size and context.read):
            context.reset()
        elif action < 0.7 and context.read is None:
            context.absorb(pieces)
        else:
            context.squeeze(length)
    for context in contexts:
        context.release()


@pytest.mark.parametrize("offload", ["auto", "always"])
def test_random_calls_give_the_standards_bytes(board, offload):
    script = Callbacks()
    random_calls(script, random.Random(offload), 700)
    result = script.run(board, env=[*VERBOSE, f"SHA3PL_OFFLOAD={offload}"])
    hardware, software, _ = plugin_counts(result.stderr)
    assert hardware == result.stats.permutations > 2000
    assert (software == 0) == (offload == "always")


def test_near_misses_of_a_prediction_cost_time_and_never_correctness(board):
    script, rng = Callbacks(), random.Random(1)
    for _ in range(120):
        calls = any_operation(rng)
        at = rng.randrange(len(calls))
        function, messages, size = calls[at]
        bit = 1 << rng.randrange(8 * len(messages[-1]))
        flipped = (int.from_bytes(messages[-1]) ^ bit).to_bytes(len(messages[-1]))
        other = {SHAKE128: SHAKE256, SHAKE256: SHAKE128}.get(function, SHA3_384)
        calls[at : at + 1] = rng.choice(
            [
                [],
                [calls[at]] * 2,
                [(function, [*messages[:-1], flipped], size)],
                [(function, [message + b"\0" for message in messages], size)],
                [(function, messages, rng.choice([1, 128, 136, 192, 504, 505, 680]))],
                [(other, messages, size)],
            ]
        )
        perform(script, calls, rng)
    result = script.run(board, env=VERBOSE)
    assert plugin_counts(result.stderr)[0] == result.stats.permutations > 4000


@pytest.mark.parametrize("lanes", [1, 4])
def test_an_operation_takes_three_trips_or_two_and_wastes_no_permutation(board, lanes):
    script, rng = Callbacks(), random.Random(2)
    # The first size is the one assumed at first; a public key announces each of the others.
    plan = [(3, True), (3, False), (2, False), (2, True), (4, False), (4, True)]
    calls = []
    for rank, keygen in plan:
        calls += [*kem_operation(rng, rank, keygen, lanes), (SHA3_384, [b"between"], 48)]
    perform(script, calls)
    result = script.run(board, env=VERBOSE)
    needed = sum(len(ms) * f.permutations(len(ms[0]), size) for f, ms, size in calls)
    in_software = 2 * len(plan)
    assert plugin_counts(result.stderr) == (needed - in_software, in_software, 3 * 3 + 3 * 2)
    assert result.stats.permutations == needed - in_software


@pytest.mark.parametrize("size", DSA_SIZES, ids=str)
def test_ml_dsa_takes_few_trips_and_leaves_no_secret(board, size):
    script, rng, traces = Callbacks(), random.Random(6), []
    for kind in DSA_KINDS:
        calls = dsa_operation(rng, kind, *size)
        perform(script, calls)
        secret = [messages[0] for _, messages, _ in calls if len(messages[0]) == 66]
        outputs = [SHAKE256.digest(message, 272) for message in secret]
        parts = [message[:32] for message in secret] + [
            out[at:][:32] for out in outputs for at in (0, 240)
        ]
        traces.append((parts, script.dump()))
    result = script.run(board, env=VERBOSE)
    counts = plugin_counts(result.stderr)
    assert counts.hardware == result.stats.permutations
    # A window holds 19 entries. Unless a key announces the matrix, its first four come at once.
    entries = size[0] * size[1]
    announced, unannounced = -(-entries // 19), 1 + -(-(entries - 4) // 19)
    assert counts.trips == (1 + announced) + (unannounced + 2) + (unannounced + 2)
    assert counts.software == 2 + 1 + 4
    for parts, dump in traces:
        assert not [part for part in parts if part in dump.data]


def test_a_change_of_size_is_followed_in_hardware(board):
    script, rng = Callbacks(), random.Random(9)
    for dsa_size, rank in zip(
        [*DSA_SIZES, *DSA_SIZES[::-1], DSA_SIZES[2]], [2, 3, 4, 4, 3, 2, 4], strict=True
    ):
        perform(script, dsa_operation(rng, "sign", *dsa_size) + kem_operation(rng, rank, True, 4))
    result = script.run(board, env=VERBOSE)
    counts = plugin_counts(result.stderr)
    assert counts.hardware == result.stats.permutations
    assert counts.software == 7 * (4 + 1)
    # At most six for signing and three for a key, and three more to find the new sizes.
    assert counts.trips <= 7 * 12


def test_a_matrix_in_flight_survives_a_fork_and_a_closed_descriptor(board):
    script, calls = Callbacks(), frodo_matrix(random.Random(7), 640)
    perform(script, calls[:3])
    with script.child():
        perform(script, calls[3:30])
    perform(script, calls[3:15])
    script.call("closefrom", 3)
    perform(script, calls[15:40])
    result = script.run(board, env=[PRELOAD])
    assert result.stats.permutations >= (27 + 40) * 4 * 8
    assert result.stderr == b""


def test_small_reads_are_served_from_a_read_ahead_that_clones_with_its_context(board):
    script, rng = Callbacks(), random.Random(8)
    context = Context(script, SHAKE256, 1)
    context.absorb([b"seed"])
    for step in range(1500):
        context.squeeze(rng.choice([0, 2, 8, 16, 16, 16]) if step % 400 else 300)
        if step % 250 == 249:
            context, old = context.clone(), context
            old.release()
    result = script.run(board, env=VERBOSE)
    counts = plugin_counts(result.stderr)
    assert counts.hardware == result.stats.permutations >= context.read // 136 - 3
    assert counts.trips <= 4


def test_contexts_beyond_the_allowance_for_read_aheads_read_and_clone_without_one(ultra96):
    script, rng = Callbacks(), random.Random(10)

    def reading_ahead(seed):
        context = Context(script, SHAKE256, 1)
        context.absorb([seed])
        for size in (SHAKE256.rate, 2, 16):
            context.squeeze(size)
        return context

    first = reading_ahead(b"first")
    # ML-DSA's first secret vector gets two blocks, of which it has asked for one.
    perform(script, dsa_operation(rng, "keygen", 4, 4)[: 1 + 4 * 4])
    vector = Context(script, SHAKE256, 1)
    vector.absorb([bytes(66)])
    vector.squeeze(SHAKE256.rate)
    # The first kind leaves little of the allowance, and the second takes that.
    crowd = [reading_ahead(bytes([index])) for index in range(200)]
    crowd += [vector.clone() for _ in range(5)]
    for context in (first.clone(), first, *crowd[-7:], vector):
        for size in (3, 16, 500):
            context.squeeze(size)

    result = script.run(ultra96, env=VERBOSE)

    counts = plugin_counts(result.stderr)
    assert counts.hardware == result.stats.permutations
    # 240,000 bytes hold about 150 read-aheads of ten blocks, each of which is a trip.
    assert 140 < counts.trips < 170


def test_a_refusal_for_quota_says_so_and_does_not_hide_a_later_failure(ultra96):
    script, rng = Callbacks(), random.Random(11)
    for error in (errno.EDQUOT, errno.EIO):
        meddler.meddle(script, batch_error=error)
        perform(script, kem_operation(rng, 3, False, 4))

    result = script.run(ultra96, env=[f"{PRELOAD}:{meddler.LIBRARY}", "SHA3PL_VERBOSE=1"])

    quota = "this user's quota in the driver was used up"
    refused, failed, report = other_lines(result.stderr)
    assert refused.startswith(f"sha3pl-oqs: {quota} (")
    assert failed.startswith("sha3pl-oqs: the accelerator failed (Input/output error)")
    assert f"a thread went without predictions because {quota}" in report
    assert result.stats.permutations == 0


def test_a_lanes_output_may_overlap_another_lanes_input(board):
    script, data = Callbacks(), random.Random(3).randbytes(400)
    area = script.buffer(data)
    slots = [area + 100 * lane for lane in range(4)]
    script.callback(SHAKE256, 4, "hash", *slots[::-1], 100, *slots, 100)
    digests = [SHAKE256.digest(data[at : at + 100], 100) for at in (300, 200, 100, 0)]
    script.expect(area, b"".join(digests))
    assert script.run(board, env=[PRELOAD, "SHA3PL_THRESHOLD=2"]).stats.permutations == 4


def test_predicted_noise_reaches_no_child_and_does_not_outlive_the_next_g(board):
    script, rng = Callbacks(), random.Random(4)
    calls = kem_operation(rng, 3, False, 4)
    last_noise = calls[-1][1][-1]
    secrets = (last_noise[:32], SHAKE256.digest(last_noise, 128))
    perform(script, calls[:-1])
    pending = script.dump()
    with script.child():
        in_child = script.dump()
        perform(script, calls[-1:])
    script.check_hash(SHA3_512, [bytes(64)])
    after_g = script.dump()
    script.run(board, env=[PRELOAD])
    for secret in secrets:
        assert [secret in dump.data for dump in (pending, in_child, after_g)] == [
            True,
            False,
            False,
        ]


def test_if_the_accelerator_goes_software_finishes_and_warns_once(board):
    script, rng = Callbacks(), random.Random(5)
    calls = kem_operation(rng, 3, False, 4)
    perform(script, calls[:3])
    script.call("unsetenv", "LD_PRELOAD")
    script.shell(uapi.UNBIND)
    perform(script, calls[3:] + kem_operation(rng, 3, True, 4))
    result = script.run(board, env=[PRELOAD])
    assert result.stderr.count(b"sha3pl-oqs: the accelerator failed (No such device)") == 1
    assert result.stats.permutations == 9 + 27


def test_a_liboqs_that_is_closed_and_opened_again_is_hooked_again(board):
    script = Callbacks()
    script.check_hash(SHA3_256, [bytes(1000)])
    script.call("dlclose", script.library, returns=0)
    rtld_now_noload = 6
    script.call("dlopen", "libfake-oqs.so", rtld_now_noload, returns=0)
    script.load_fake_liboqs()
    script.check_hash(SHA3_256, [bytes(1000)])
    assert script.run(board, env=[PRELOAD]).stats.permutations == 16
