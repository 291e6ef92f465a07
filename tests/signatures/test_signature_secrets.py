# SPDX-License-Identifier: MIT
"""Signing leaves no secret in memory, even if it is killed."""

import errno
import random
import re
from dataclasses import replace

import pytest

from tests.kem.ways import PLUGIN, open_liboqs
from tests.signatures.ways import (
    CTX_SIZE,
    Operands,
    Requests,
    begin_stream,
    liboqs_call,
    library_call,
)
from tests.support.injection import Faulty
from tests.support.library import library
from tests.support.signatures import KeyGeneration, Scheme, round_trip
from tools.paths import REPO
from vboard.project import driver

TRACE_BYTES = 16


class Secret:
    """A case whose secrets are unveiled only on the board, so that the script holds none."""

    def __init__(self, script, case):
        self.script, field = script, "seed" if isinstance(case, KeyGeneration) else "sk"
        # memfrob XORs each byte with 42.
        veiled = bytes(byte ^ 42 for byte in getattr(case, field))
        self.operands = Operands(script, replace(case, **{field: veiled}))
        script.call("memfrob", *self.operands.span("seed" if field == "seed" else "secret_key"))
        # ML-DSA's K and s1, or SLH-DSA's SK.seed and SK.prf.
        starts = (32, 128) if case.scheme.is_ml_dsa else (0, 16)
        self.traces = [case.sk[start : start + TRACE_BYTES] for start in starts]
        self.traces += [case.seed[:TRACE_BYTES]] if field == "seed" else []

    def forget(self):
        for address, length in self.operands.spans.values():
            self.script.call("memset", address, 0, length)


def by_library_call(script, _, operands):
    script.call(*library_call(operands), returns=0)


def by_failed_call(script, _, operands):
    script.shell("vboard-fault write-error 2 1")
    script.call(*library_call(operands), returns=-errno.EIO)


def by_batch(script, board, operands):
    Requests(script, board, [operands]).run([0])


def by_plugin(script, _, operands):
    script.call("puppet_supply", operands.at("seed"))
    script.call(*liboqs_call(operands), returns=0)


def by_abandoned_stream(script, board, operands):
    ctx = begin_stream(script, board, operands, first=1)
    script.call("sha3pl_sig_wipe", ctx)
    script.expect(ctx, bytes(CTX_SIZE))


def test_no_key_is_left_anywhere_in_the_boards_memory(ultra96):
    script, rng, traces = Faulty(message_size=1), random.Random(1), []
    script.call("unsetenv", "LD_PRELOAD")
    open_liboqs(script)
    uses = [
        *((Scheme.ML_DSA_44, step, by) for step in (0, 1) for by in (by_library_call, by_batch)),
        *((Scheme.ML_DSA_44, step, by) for step in (0, 1) for by in (by_failed_call, by_plugin)),
        (Scheme.SPHINCS_128F, 0, by_plugin),
        *((Scheme.SLH_DSA_128F, 1, by) for by in (by_failed_call, by_abandoned_stream)),
        (Scheme.SLH_DSA_128F, 1, by_library_call),
    ]
    for scheme, step, way in uses:
        secret = Secret(script, round_trip(scheme, rng)[step])
        way(script, ultra96, secret.operands)
        secret.forget()
        traces += [((scheme, step, way.__name__), trace) for trace in secret.traces]
    assert found_in_memory(script, ultra96, traces, env=[PLUGIN]).stats.pq_jobs > 253


def found_in_memory(script, board, traces, append=(), **options):
    """Checks that of these, and one more that is still in a buffer, the scan finds only that."""
    kept = random.Random(0).randbytes(TRACE_BYTES)
    script.call("memfrob", script.buffer(bytes(byte ^ 42 for byte in kept)), len(kept))
    traces = [*traces, ("kept", kept)]
    inverted = ",".join(bytes(byte ^ 0xFF for byte in trace).hex() for _, trace in traces)
    script.shell(f"insmod memory_scan.ko inverted={inverted}")
    folder = driver.extra_modules(board.image.kernel, REPO / "tests/driver/kernel_caller")
    before = "cp memory_scan.ko /tmp"
    result = script.run(board, before=before, cwd=folder, append=["mem=320M", *append], **options)
    found = re.findall(r"scan: found (\d+) \d+ times", result.kernel_log)
    assert [traces[int(n)][0] for n in found] == ["kept"]
    return result


def test_a_signer_that_is_killed_ends_at_once_and_leaves_nothing_in_the_driver(ultra96):
    """The driver's buffers come from its pool and are never freed, so init_on_free clears only the
    pages of the process itself."""
    script, rng, traces, waits = Faulty(message_size=1), random.Random(2), [], []
    for scheme, after_us in (
        (Scheme.ML_DSA_87, 100),
        (Scheme.ML_DSA_87, 700),
        (Scheme.SLH_DSA_128S, 300),
        (Scheme.SLH_DSA_128S, 3000),
    ):
        secret = Secret(script, round_trip(scheme, rng)[1])
        calls = script.stored_calls([library_call(secret.operands)])
        waits.append(script.call("puppet_kill_during", *calls, after_us))
        secret.forget()
        traces += [((scheme, after_us), trace) for trace in secret.traces]
    script.hash_in_hardware(10_000)
    result = found_in_memory(script, ultra96, traces, append=["init_on_free=1"])
    # Four runs may be in flight, of half a millisecond each. A whole signature takes 150.
    assert all(0 < wait.int < 6000 for wait in waits), waits
    assert result.stats.pq_jobs > len(waits)


@pytest.mark.parametrize("scheme", [Scheme.ML_DSA_44, Scheme.SPHINCS_128F])
def test_making_a_key_leaves_no_secret_on_the_stack(ultra96, scheme):
    script, residues = library(), []
    script.open_library("liboqs.so")
    operands = Operands(script, round_trip(scheme, random.Random(3))[0])
    batch = "sha3pl_sig_batch", Requests(script, ultra96, [operands]).address, 1
    for call in (library_call(operands), liboqs_call(operands), batch):
        calls = script.stored_calls([call])
        residues.append(script.call("puppet_stack_residue", *calls, *operands.span("seed")))
    assert script.run(ultra96, env=[PLUGIN]).stats.pq_jobs >= 4 * len(residues)
    # The last byte of a ticket's number, or of a count, changes each time. A secret has 16.
    assert max(residue.int for residue in residues) <= 2
