# SPDX-License-Identifier: MIT
"""A KEM operation shows nothing of its secrets in what it does, and leaves none in memory."""

import errno
import mmap
import random
import re
import resource
from dataclasses import replace
from functools import partial

from tests.kem.ways import (
    DECAPS,
    ENCAPS,
    PLUGIN,
    Job,
    Operands,
    Requests,
    by_liboqs,
    by_library,
    liboqs_call,
    library_call,
    open_liboqs,
)
from tests.support import uapi
from tests.support.boards import ultra96_only
from tests.support.injection import Faulty
from tests.support.kem import SEED, Scheme, exchange, flipped, from_liboqs
from tests.support.library import library
from tests.support.puppet import ARENA, ARENA_SIZE
from tools.paths import REPO
from vboard.project import driver

UNMAPPED = 0x1000
TRACE_BYTES = 16
PR_SET_TIMERSLACK = 29


def test_valid_flipped_and_random_ciphertexts_take_the_same_calls_jobs_and_time(board):
    """Board time counts each instruction, so a different system call or branch would show in it."""
    rng, measures = random.Random(1), []
    valid = [exchange(scheme, rng)[2] for scheme in (Scheme.ML_KEM_768, Scheme.KYBER_512)]
    for change in (bytes, partial(flipped, bit=77), lambda c: rng.randbytes(len(c))):
        script = library()
        open_liboqs(script)
        for case in valid:
            c, dk = case.input[: case.scheme.c_bytes], case.input[case.scheme.c_bytes :]
            changed = from_liboqs(case.scheme, DECAPS, change(c) + dk)
            by_library(script, changed)
            by_liboqs(script, changed)
        measures.append(script.run(board, env=[PLUGIN]).stats)
    assert measures[0].pq_jobs == 2 * len(valid)
    assert measures == [measures[0]] * 3


def test_a_key_that_a_thread_keeps_changing_is_used_as_it_was_at_one_moment(board):
    script, scheme = library(), Scheme.ML_KEM_768
    case = exchange(scheme, random.Random(2))[1]
    # This byte of the matrix's seed also goes into the key's hash.
    byte = scheme.ek_bytes - 1
    either = {case.output, from_liboqs(scheme, ENCAPS, flipped(case.input, 8 * byte)).output}
    all_operands = [Operands(script, case) for _ in range(64)]
    for operands in all_operands:
        operands.spans["public_key"] = all_operands[0].spans["public_key"]
    requests = Requests(script, board.model.architecture.bits, all_operands)
    script.call("prctl", PR_SET_TIMERSLACK, 1, returns=0)
    script.call("sha3pl_kem_probe", scheme, returns=0)
    flipping = ("puppet_flip", all_operands[0].at("public_key") + byte, 300)
    batch = ("sha3pl_kem_batch", requests.address, requests.count)
    script.call("puppet_race", *script.stored_calls([flipping, batch]))
    results = [[script.read(*each.span(name)) for name in each.outputs] for each in all_operands]
    assert script.run(board).stats.pq_jobs == len(all_operands)
    assert {c.data + key.data + b"\1" for c, key in results} == either


class Secret:
    """A case whose secrets are unveiled only on the board, so that the script holds none."""

    def __init__(self, script, case):
        self.script = script
        # memfrob XORs each byte with 42.
        self.job = Job(script, replace(case, input=bytes(byte ^ 42 for byte in case.input)))
        for name, data in self.job.inputs.items():
            script.call("memfrob", self.job.at(name), len(data))
        given, made = case.input, case.output[:-1]
        key = given[case.scheme.c_bytes :]
        parts = ([given, given[SEED:], made], [given[-SEED:]], [key, key[-SEED:]])[
            case.operation - 1
        ]
        self.traces = [part[:TRACE_BYTES] for part in (*parts, made[-SEED:])]

    def forget(self):
        for span in (*self.job.spans.values(), (self.job.operands, 56)):
            self.script.call("memset", span[0], 0, span[1])


def by_batch(script, job, command=uapi.RUN, **changes):
    batch = uapi.batch(script, [job.packed(**changes)])
    script.call("ioctl", script.device, command, batch, returns=int(command == uapi.RUN))
    return batch


def by_discarded_ticket(script, job):
    request = uapi.collect(script, by_batch(script, job, uapi.SUBMIT), uapi.DISCARD)
    script.call("ioctl", script.device, uapi.COLLECT, request, returns=1)


def by_refused_batch(script, job):
    batch = uapi.batch(script, [job.packed(), job.packed(state=UNMAPPED)])
    script.call("ioctl", script.device, uapi.RUN, batch, fails=errno.EFAULT)


def by_failed_call(script, job):
    script.shell("vboard-fault write-error 2 1")
    script.call(*library_call(job), returns=-errno.EIO)


def by_library_call(script, job):
    script.call(*library_call(job), returns=0)


def by_library_batch(script, job):
    Requests(script, 64, [job]).run([0])


def by_plugin(script, job):
    script.call("puppet_supply", job.span("seed")[0])
    script.call(*liboqs_call(job), returns=0)


IN_THE_PROCESS = [by_failed_call, by_library_call, by_library_batch, by_plugin]


def use_secrets(ways):
    """Returns the script, and traces of the secrets, which it wipes from its own buffers."""
    script, rng, traces = Faulty(message_size=1), random.Random(3), []
    script.call("unsetenv", "LD_PRELOAD")
    open_liboqs(script)
    for way in ways:
        for step in range(3):
            secret = Secret(script, exchange(Scheme.ML_KEM_512, rng)[step])
            way(script, secret.job)
            secret.forget()
            traces += [((way.__name__, step), trace) for trace in secret.traces]
    return script, traces


def test_no_key_seed_or_shared_secret_is_left_anywhere_in_the_boards_memory(ultra96):
    ways = [*IN_THE_PROCESS, by_discarded_ticket, by_refused_batch, by_batch]
    script, traces = use_secrets(ways)
    # One that is still the caller's shows that the scan can find them.
    kept = Secret(script, exchange(Scheme.ML_KEM_512, random.Random(4))[1])
    by_batch(script, kept.job, uapi.SUBMIT)
    kept.forget()
    traces.append(("kept", kept.traces[-1]))
    inverted = ",".join(bytes(byte ^ 0xFF for byte in trace).hex() for _, trace in traces)
    script.shell(f"insmod memory_scan.ko inverted={inverted}")

    folder = driver.extra_modules(ultra96.image.kernel, REPO / "tests/driver/kernel_caller")
    before = "cp memory_scan.ko /tmp"
    result = script.run(ultra96, env=[PLUGIN], before=before, cwd=folder, append=["mem=320M"])
    found = re.findall(r"scan: found (\d+) (\d+) times", result.kernel_log)
    assert [(traces[int(n)][0], int(times)) for n, times in found] == [("kept", 1)]
    assert result.stats.pq_jobs == 3 * (len(ways) - 1) + 1


@ultra96_only
def test_neither_a_child_nor_a_core_dump_holds_any(board, tmp_path):
    script, traces = use_secrets(IN_THE_PROCESS)
    kept = random.Random(5).randbytes(TRACE_BYTES)
    script.call("memcpy", script.call("malloc", 64), kept, len(kept))
    with script.child():
        in_child = script.dump()
    script.call("madvise", ARENA, ARENA_SIZE, mmap.MADV_DONTDUMP, returns=0)
    script.call("setrlimit", resource.RLIMIT_CORE, script.words(-1 % 2**64, -1 % 2**64), returns=0)
    script.call("puppet_dump_core", returns=0)
    script.shell('cp core "$OUT"')
    result = script.run(board, env=[PLUGIN, 'OUT="$PWD"'], cwd=tmp_path)
    assert result.stats.pq_jobs == 3 * len(IN_THE_PROCESS)
    for memory in (in_child.data, (tmp_path / "core").read_bytes()):
        assert [name for name, trace in [*traces, ("kept", kept)] if trace in memory] == ["kept"]


def test_a_call_leaves_no_secret_on_the_stack(board):
    script, bits, residues = library(), board.model.architecture.bits, []
    script.open_library("liboqs.so")
    # Kyber takes any bytes as a key.
    for case in exchange(Scheme.KYBER_512, random.Random(6)):
        operands = Operands(script, case)
        secret = operands.span("secret_key" if case.operation is DECAPS else "seed")
        calls = {library_call(operands), library_call(operands, False), liboqs_call(operands)}
        operands.spans.pop("seed", None)
        calls.add(("sha3pl_kem_batch", Requests(script, bits, [operands]).address, 1))
        residues += [
            script.call("puppet_stack_residue", *script.stored_calls([call]), *secret)
            for call in calls
        ]
    assert script.run(board, env=[PLUGIN]).stats.pq_jobs == 4 * len(residues)
    # The last byte of a ticket's number, or of a count, changes each time. A secret has 32.
    assert max(residue.int for residue in residues) <= 2
