# SPDX-License-Identifier: MIT
"""The batch call's SIGNATURE jobs, and the known answers that decide whether they are on offer."""

import errno
import hashlib
import random
import re

from tests.signatures.ways import Job
from tests.support import signature_jobs, signatures, uapi
from tests.support.puppet import Script
from tests.support.signature_jobs import AGAIN, BAD_SIGNATURE, OK, Operation
from tests.support.signatures import Form, Message, Scheme, round_trip
from tools.paths import REPO

UNMAPPED = 0x1000
MOST_ROUNDS = 1000


def run(script, fd, jobs, **expected):
    expected = expected or {"returns": len(jobs)}
    script.call("ioctl", fd, uapi.RUN, uapi.batch(script, jobs), **expected)


def test_only_a_job_whose_verdict_is_ok_writes_its_outputs(board):
    script, rng = Script(), random.Random(1)
    fd = uapi.open_route(script, "xof")
    while True:
        key, signing, good = round_trip(Scheme.ML_DSA_44, rng)
        first = signature_jobs.attempts(signing, 0, signature_jobs.MOST_ATTEMPTS)
        if (
            signature_jobs.interpreted(first.scheme, first.operation, first.input).output[-1:]
            == AGAIN
        ):
            break
    bad = signatures.verify(key.scheme, key.pk, Message(b"other"), good.signature)
    jobs = [Job(script, case) for case in (key, signing, good, bad)]
    run(script, fd, [job.packed() for job in jobs])
    for job, verdict in zip(jobs, (OK, AGAIN, OK, BAD_SIGNATURE), strict=True):
        job.expect_verdict(verdict)
    jobs[0].expect_result()
    jobs[1].expect_untouched()
    assert script.run(board).stats.pq_jobs == len(jobs)


def test_a_wrong_length_or_field_is_refused_and_nothing_is_sent_or_written(board):
    script = Script()
    fd = uapi.open_route(script, "device")
    for case in round_trip(Scheme.ML_DSA_44, random.Random(2)):
        job = Job(script, case)
        verifies = job.operation is Operation.VERIFY

        def longer(span, more):
            return span[0], (span[1] + more) % 2**32

        def operands(job=job, **changes):
            return {"state": job.other_operands(**changes)}

        too_long = signature_jobs.LONGEST_MESSAGE + 1
        invalid = [
            *({"source": longer(job.source, more)} for more in (-1, 1) if not verifies),
            {"source": (job.source[0], too_long - job.prefix[1])},
            *({"sink": longer(job.sink, more)} for more in (-1, 1)),
            *(operands(key=longer(job.key, more)) for more in (-1, 1)),
            *(operands(signature=longer(job.signature, more)) for more in (-1, 1)),
            *(operands(prefix=(job.key[0], n)) for n in (too_long if verifies else 1, 2**32 - 1)),
            operands(round=MOST_ROUNDS if job.operation is Operation.SIGN else 1),
            *({"rate": scheme} for scheme in (0, 6, 8, 10, 16, 255)),
            *({"pad": operation} for operation in (0, 2, 3, 7, 14, 255)),
            *({"flags": 1 << bit} for bit in range(5)),
            *({field: 1} for field in ("reserved0", "fd", "repeat")),
        ]
        unmapped = [{"source": (UNMAPPED, job.source[1])}, {"state": UNMAPPED}]
        if verifies:
            spans = {"key": job.key, "signature": job.signature, "prefix": job.prefix}
            unmapped += [operands(**{name: (UNMAPPED, n)}) for name, (_, n) in spans.items()]
        for error, variants in ((errno.EINVAL, invalid), (errno.EFAULT, unmapped)):
            for changes in variants:
                run(script, fd, [job.packed(), job.packed(**changes)], fails=error)
        job.expect_untouched()
    assert script.run(board).stats.pq_jobs == 0


def test_a_root_takes_the_value_of_the_root_before_it_and_of_no_other_job(board):
    script, rng, scheme = Script(), random.Random(3), signature_jobs.Scheme.SLH_DSA_128F
    fd = uapi.open_route(script, "device")

    def packed(case, length=None):
        sink = script.output(16), 16
        source = script.buffer(case.input), length or len(case.input)
        state = script.buffer(uapi.signature_operands())
        fields = {"source": source, "sink": sink, "state": state, "opcode": uapi.SIGNATURE}
        return uapi.job(case.scheme, case.operation, 0, **fields), sink[0]

    # More than one run holds, and more than are in flight at once.
    cases = [signature_jobs.part_of_a_tree(scheme, Operation.XMSS_ROOT, rng)]
    for _ in range(69):
        given = rng.randbytes(len(cases[0].input) - 16) + cases[-1].output[:16]
        cases.append(signature_jobs.interpreted(scheme, Operation.XMSS_ROOT, given))
    short = len(cases[0].input) - 16
    jobs = [packed(cases[0]), *(packed(case, short) for case in cases[1:])]
    leaf, _ = packed(signature_jobs.part_of_a_tree(scheme, Operation.WOTS_LEAF, rng))
    for before in ([], [leaf], [jobs[0][0], uapi.job()]):
        run(script, fd, [*before, jobs[1][0]], fails=errno.EINVAL)
    batch = uapi.batch(script, [job for job, _ in jobs], flags=uapi.EAGER)
    script.call("ioctl", fd, uapi.RUN, batch, returns=len(jobs))
    for case, (_, output) in zip(cases, jobs, strict=True):
        script.expect_output(output, case.output[:16])
    assert script.run(board).stats.pq_jobs == len(cases)


def test_the_known_answers_of_the_driver_and_the_self_test_are_the_hosts():
    def counting(length):
        return bytes(n % 256 for n in range(length))

    def lattice(scheme, message, random):
        key = signatures.keygen(scheme, counting(32))
        return key.pk + key.sk + signatures.sign(scheme, key.sk, message, random).signature

    def part(operation):
        scheme = signature_jobs.Scheme.SLH_DSA_128F
        length = len(signature_jobs.part_of_a_tree(scheme, operation, random.Random(0)).input)
        return signature_jobs.interpreted(scheme, operation, counting(length)).output[:-1]

    def digests_in(name):
        return re.findall(r'"([0-9a-f]{64})"', (REPO / name).read_text())

    def digests_of(*transcripts):
        return [hashlib.sha3_256(transcript).hexdigest() for transcript in transcripts]

    assert digests_in("driver/signature/answers.c") == digests_of(
        lattice(Scheme.ML_DSA_44, Message(counting(64), form=Form.MU), counting(96)[64:]),
        b"".join(map(part, (Operation.WOTS_SIGN, Operation.FORS_ROOT, Operation.XMSS_ROOT))),
    )
    trees = signatures.keygen(Scheme.SLH_DSA_128F, counting(48))
    assert digests_in("selftest/checks/signatures.c") == digests_of(
        *(lattice(scheme, Message(b""), None) for scheme in signatures.ML_DSA_SETS),
        trees.pk + trees.sk,
    )
