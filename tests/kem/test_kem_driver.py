# SPDX-License-Identifier: MIT
"""The batch call's KEM jobs, and the known answers that decide which schemes are on offer."""

import errno
import hashlib
import random
import re
import struct

import pytest

from tests.kem.ways import DECAPS, ENCAPS, KEYGEN, PLUGIN, PROBE_JOBS, Job, by_ioctl
from tests.support import uapi
from tests.support.boards import HARDWARE, ultra96_only
from tests.support.fips202 import FUNCTIONS, SHA3_256
from tests.support.injection import SUSPEND, Faulty
from tests.support.kem import SEED, Scheme, exchange, flipped, from_liboqs, with_coefficient
from tests.support.puppet import Script
from tools.paths import REPO

UNMAPPED = 0x1000
ML_KEM_BITS, KYBER_BITS = 0b1110, 0b1110000
SIGNATURE_BITS = 0b111111111 << 7
ALL_BITS = ML_KEM_BITS | KYBER_BITS | SIGNATURE_BITS


def bad_keys(scheme, rng):
    _, encaps, decaps = exchange(scheme, rng)
    return [
        from_liboqs(scheme, ENCAPS, with_coefficient(encaps.input, 0, 4095)),
        from_liboqs(scheme, DECAPS, flipped(decaps.input, 8 * (len(decaps.input) - SEED) - 1)),
    ]


def expect_schemes(script, fd, offered, built=ALL_BITS):
    info = script.buffer(struct.pack("<I60x", 64))
    script.call("ioctl", fd, uapi.INFO, info, returns=0)
    script.expect(info + 12, struct.pack("<I", 0b110 | 0b11 * bool(offered) << uapi.KEM))
    script.expect(info + 52, struct.pack("<3I", offered, built, 0))


def expect_refusal(script, fd, case, error):
    job = Job(script, case)
    script.call("ioctl", fd, uapi.RUN, uapi.batch(script, [job.packed()]), fails=error)
    job.expect_untouched()


def test_every_operation_is_right_on_each_route_among_hashes_and_bad_keys(board):
    script, rng = Script(), random.Random(1)
    cases = [case for scheme in Scheme for case in exchange(scheme, rng)]
    cases += bad_keys(Scheme.ML_KEM_768, rng)
    rng.shuffle(cases)
    socket, device = (uapi.open_route(script, route) for route in ("xof", "device"))
    expect_schemes(script, socket, ALL_BITS)
    by_ioctl(script, socket, cases, flags=uapi.EAGER)

    jobs, digests, packed = [Job(script, case) for case in cases], [], []
    for length, job in enumerate(jobs):
        digests.append(script.output(32))
        source = (script.buffer(bytes(length)), length)
        packed += [uapi.job(source=source, sink=(digests[-1], 32)), job.packed()]
    submitted = uapi.batch(script, packed)
    script.call("ioctl", device, uapi.SUBMIT, submitted, returns=0)
    # The keys were copied, so this changes nothing.
    for job in jobs:
        for name, data in job.inputs.items():
            script.call("memset", job.at(name), 0, len(data))
        job.expect_untouched()
    script.call("ioctl", device, uapi.COLLECT, uapi.collect(script, submitted), returns=len(packed))
    for length, job in enumerate(jobs):
        job.expect_result()
        script.expect_output(digests[length], SHA3_256.digest(bytes(length), 32))
    assert script.run(board).stats.pq_jobs == 2 * len(cases)


def test_a_wrong_length_or_field_is_refused_and_nothing_is_sent_or_written(board):
    script = Script()
    fd = uapi.open_route(script, "device")
    for case in exchange(Scheme.ML_KEM_512, random.Random(2)):
        job = Job(script, case)
        (source, in_len), (sink, out_len), (key, key_len) = map(
            job.span, (job.source, job.sink, job.key)
        )

        def operands(*fields):
            return {"state": script.buffer(uapi.kem_operands(*fields))}

        invalid = [
            *({"source": (source, in_len + more)} for more in (-1, 1)),
            *({"sink": (sink, (out_len + more) % 2**32)} for more in (-1, 1)),
            *(operands(key, (key_len + more) % 2**32) for more in (-1, 1)),
            operands(key, key_len, 1),
            *({"rate": scheme} for scheme in (0, Scheme.ML_KEM_768, 7, 255)),
            *({"pad": operation} for operation in (0, 4, 255)),
            *({"flags": 1 << bit} for bit in range(5)),
            *({field: 1} for field in ("reserved0", "fd", "repeat")),
        ]
        unmapped = [{"source": (UNMAPPED, in_len)}, {"state": UNMAPPED}]
        unmapped += [operands(UNMAPPED, key_len)] if key_len else []
        for error, variants in ((errno.EINVAL, invalid), (errno.EFAULT, unmapped)):
            for changes in variants:
                batch = uapi.batch(script, [job.packed(), job.packed(**changes)])
                script.call("ioctl", fd, uapi.RUN, batch, fails=error)
        job.expect_untouched()
    assert script.run(board).stats.pq_jobs == 0


def test_without_an_engine_no_scheme_is_offered_and_a_kem_job_is_refused(hash_board):
    script = Faulty()
    expect_schemes(script, script.device, 0, built=0)
    case = exchange(Scheme.ML_KEM_512, random.Random(3))[0]
    expect_refusal(script, script.device, case, errno.EOPNOTSUPP)
    needed = script.hash_in_hardware(10_000)
    result = script.run(hash_board)
    assert (result.stats.pq_jobs, result.stats.permutations) == (0, needed)
    assert "turned off" not in result.kernel_log


def test_the_known_answers_of_the_driver_and_the_self_test_are_liboqss():
    def digest(scheme):
        seeds = bytes(range(3 * SEED))
        dk = from_liboqs(scheme, KEYGEN, seeds[:-SEED]).output[:-1]
        sent = from_liboqs(scheme, ENCAPS, scheme.split_key(dk)[1] + seeds[-SEED:]).output[:-1]
        ciphertexts = sent[:-SEED], flipped(sent[:-SEED], 0)
        received = (from_liboqs(scheme, DECAPS, c + dk).output[:-1] for c in ciphertexts)
        return hashlib.sha3_256(b"".join([dk, sent, *received])).hexdigest()

    def digests_in(name):
        return re.findall(r'"([0-9a-f]{64})"', (REPO / name).read_text())

    smallest = Scheme.ML_KEM_512, Scheme.KYBER_512
    assert digests_in("driver/kem/answers.c")[:2] == list(map(digest, smallest))
    assert digests_in("selftest/checks/engine.c") == list(map(digest, Scheme))


def spoil_known_answer(board, jobs_before):
    """The command that makes the last word of a KEM job's result wrong, when it is next tested."""

    def beats(*lengths):
        return sum(-(-length // HARDWARE[board.model.name].data_bytes) for length in lengths)

    # `wrong-data` counts written beats, and each job ends with one for its completion. A hash
    # function is tested in three jobs, which save two states. PERMUTE's one job comes next.
    outputs = [(f.digest_size,) if f.digest_size else (480, 32) for f in FUNCTIONS]
    before = sum(beats(200, 200, *output) + 3 for output in outputs) + beats(200) + 1
    results = 2 * [
        Scheme.ML_KEM_512.output_bytes(each) for each in (KEYGEN, ENCAPS, DECAPS, DECAPS)
    ]
    before += sum(beats(length) + 1 for length in results[: jobs_before + 1])
    return f"vboard-fault wrong-data {before - 3} 1"


@pytest.mark.parametrize(
    ("family", "jobs_before", "test_again"),
    [
        pytest.param("ML-KEM", 3, f"{uapi.UNBIND}; {uapi.BIND}", id="a wrong rejection at probe"),
        pytest.param("Kyber", 4, SUSPEND, id="a wrong key at resume"),
    ],
)
def test_a_family_that_gives_a_wrong_answer_is_turned_off_and_the_rest_goes_on(
    board, family, jobs_before, test_again
):
    script, rng = Faulty(), random.Random(4)
    cases = [exchange(scheme, rng)[1] for scheme in (Scheme.ML_KEM_1024, Scheme.KYBER_768)]
    (lost, kept), offered = (
        (cases, KYBER_BITS) if family == "ML-KEM" else (cases[::-1], ML_KEM_BITS)
    )
    script.shell(f"{spoil_known_answer(board, jobs_before)}; {test_again}")
    expect_schemes(script, script.device, offered | SIGNATURE_BITS)
    expect_refusal(script, script.device, lost, errno.EOPNOTSUPP)
    script.call("sha3pl_kem_probe", lost.scheme, returns=-errno.ENODEV)
    script.call("sha3pl_kem_probe", kept.scheme, returns=0)
    by_ioctl(script, script.device, [kept])
    script.hash_in_hardware(10_000)
    script.shell("sha3pl-selftest | grep -q '^FAIL  engine .* turned it off'")
    script.shell(test_again)
    script.call("sha3pl_kem_probe", lost.scheme, returns=0)
    by_ioctl(script, script.device, [lost])

    result = script.run(board)

    assert re.findall(r"(\S+) gave a wrong answer", result.kernel_log) == [family]
    # The self-test stops at its first missing KEM, and goes on to the signatures.
    by_self_test = 0 if family == "ML-KEM" else 12
    by_self_test += {"ultra96": 22, "zedboard": 27}[board.model.name]
    assert result.stats.pq_jobs == 2 * PROBE_JOBS + 2 + by_self_test


@ultra96_only
@pytest.mark.parametrize("poll_us", [1, 0])
def test_one_job_is_polled_however_long_it_is_and_a_batch_sleeps(board, poll_us):
    script, (_, _, longest) = Faulty(), exchange(Scheme.ML_KEM_1024, random.Random(5))
    with script.counting("interrupts") as singly:
        # The puppet's own reports would give this CPU another task to run.
        script.shell(f"usleep 1000; {PLUGIN} /usr/libexec/liboqs/kat_kem ML-KEM-1024 >/dev/null")
    # A run has room for three of these.
    with script.counting("interrupts") as batched:
        by_ioctl(script, script.device, [longest] * 9)
    result = script.run(board, append=[f"sha3pl.poll_us={poll_us}"])
    # Just after a program starts, the scheduler may still count the task that started it.
    assert singly() <= 1 if poll_us else singly() == 3
    assert (batched(), result.stats.pq_jobs) == (3, 12)
