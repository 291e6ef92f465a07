# SPDX-License-Identifier: MIT
"""Which work libsha3pl sends to the driver, and what it says when that goes wrong."""

import errno
import re

from tests.support import meddler, uapi
from tests.support.boards import THRESHOLDS, ultra96_only
from tests.support.callbacks import PRELOAD
from tests.support.fips202 import SHA3_256, SHA3_512, SHAKE128
from tests.support.library import (
    ALWAYS,
    CTX_SIZE,
    FAILURES,
    HARDWARE_COUNT,
    NEVER,
    check_hash,
    library,
    number,
    route_reason,
)
from tests.support.meddler import meddle

PATIENCE = 2**15


def hash_blocks(script, permutations):
    check_hash(script, SHA3_256, bytes(permutations * SHA3_256.rate - 1))


def test_the_threshold_is_the_callers_or_the_environments_or_the_boards(board):
    default, with_state = THRESHOLDS[board.model.name]
    bad = ["0", "-3", "+3", " 3", "3x", "three", str(2**32), "9" * 30]
    cases = [(None, default), ("", default), ("2", 2), ("012", 12), *((t, default) for t in bad)]
    script = library()
    for text, threshold in cases:
        with script.child():
            if text is not None:
                script.call("setenv", "SHA3PL_THRESHOLD", text, 1, returns=0)
            hash_blocks(script, threshold - 1)
            hash_blocks(script, threshold)
            script.call("sha3pl_count", HARDWARE_COUNT, returns=threshold)
            script.call("sha3pl_threshold", returns=threshold)
    ctx = script.reserve(CTX_SIZE)
    script.call("sha3pl_init", ctx, number(SHA3_256), returns=0)
    for blocks in (with_state - 1, with_state):
        script.call("sha3pl_absorb", ctx, script.reserve(blocks * 136), blocks * 136, returns=0)
    script.call("sha3pl_count", HARDWARE_COUNT, returns=with_state)
    script.call("sha3pl_set_threshold", 0, returns=-errno.EINVAL)
    script.call("sha3pl_set_threshold", 20, returns=0)
    hash_blocks(script, 19)
    hash_blocks(script, 20)

    result = script.run(board)

    assert result.stats.permutations == sum(n for _, n in cases) + with_state + 20
    warning = f"sha3pl: SHA3PL_THRESHOLD is not a number of permutations from 1 to {2**32 - 1}"
    assert result.stderr.decode() == f"{warning}; using {default}\n" * len(bad)


@ultra96_only
def test_the_provider_the_plugin_and_sha3sum_obey_the_threshold(board):
    commands = (
        "sha3sum /tmp/file",
        "OPENSSL_CONF=/usr/share/sha3pl/openssl.cnf openssl dgst -sha3-256 /tmp/file",
        f"{PRELOAD} /usr/libexec/liboqs/kat_kem ML-KEM-768",
    )
    script = "head -c 5000 /dev/zero >/tmp/file; export SHA3PL_VERBOSE=1\n"
    for index, command in enumerate(commands):
        script += f"SHA3PL_THRESHOLD=30 {command} >/tmp/{index}\n"
        script += f"SHA3PL_THRESHOLD=100 {command} | cmp - /tmp/{index}\n"

    result = board.sh(script)

    counts = list(map(int, re.findall(rb"(\d+) permutations in hardware", result.stderr)))
    assert [count >= 30 for count in counts[::2]] == [True] * len(commands)
    assert counts[1::2] == [0] * len(commands)
    assert result.stats.permutations == sum(counts)


@ultra96_only
def test_a_kind_that_the_driver_lacks_is_done_in_software_and_is_no_failure(board):
    script = library(ALWAYS)

    def permute():
        state = script.buffer(b"\x1f" + bytes(166) + b"\x80" + bytes(32))
        script.call("sha3pl_permute", state, 1, returns=0)
        script.expect(state, SHAKE128.digest(b"", SHAKE128.rate))

    # It is missing from the start: no such job is sent, and other kinds still are.
    with script.child():
        meddle(script, hidden_opcodes=1 << uapi.PERMUTE)
        permute()
        hash_blocks(script, 2)
        meddler.expect_count(script, "hidden_batches", 0)
        script.call("sha3pl_count", FAILURES, returns=0)
    # It goes, as when another bitstream is loaded: one refusal shows that.
    permute()
    meddle(script, hidden_opcodes=1 << uapi.PERMUTE | 1 << uapi.SPONGE)
    permute()
    permute()
    meddler.expect_count(script, "hidden_batches", 1)
    script.call("sha3pl_count", FAILURES, returns=0)
    # It comes back, which is noticed once software has done enough in its place.
    meddle(script, hidden_opcodes=0)
    address, data = script.large_buffer(PATIENCE * SHA3_512.rate)
    check_hash(script, SHA3_512, data, address=address)
    permute()
    assert script.run(board, env=[meddler.PRELOAD]).stats.permutations == 2 + 1 + 1


def text_of(reason):
    return reason.data.partition(b"\0")[0].decode()


def test_the_reason_gives_the_present_state_and_the_failures(board):
    script = library(ALWAYS)
    hash_blocks(script, 1)
    script.call("sha3pl_last_failure", returns=0)
    reasons = [route_reason(script)]
    script.shell("vboard-fault read-error 0 1")
    hash_blocks(script, 3)
    script.call("sha3pl_last_failure", returns=errno.EIO)
    script.call("sleep", 2)
    reasons.append(route_reason(script))
    script.shell(uapi.UNBIND)
    reasons.append(route_reason(script))
    hash_blocks(script, 1)
    script.call("sha3pl_last_failure", returns=errno.ENODEV)
    # A short buffer gets what fits, and the whole length is returned.
    short = script.output(5)
    length = script.call("sha3pl_route_reason", short, 5)
    script.expect_output(short, b"the \0")

    result = script.run(board, env=["SHA3PL_VERBOSE=1"])

    gone = "the accelerator has been unbound, or has stopped answering"
    because = "went to software, the last because the accelerator failed"
    assert list(map(text_of, reasons)) == [
        "the accelerator answers on an xof socket",
        f"the accelerator is bound; 1 failed batch {because}: Input/output error",
        f"{gone}; 1 failed batch {because}: Input/output error",
    ]
    at_exit = f"{gone}; 2 failed batches {because}: No such device"
    assert length.int == len(at_exit)
    assert f"\nsha3pl: route af_alg ({at_exit}): 1 permutations" in result.stderr.decode()


@ultra96_only
def test_a_refusal_for_quota_is_not_called_a_failure_of_the_accelerator(board):
    script = library(ALWAYS)
    meddle(script, batch_error=errno.EDQUOT)
    hash_blocks(script, 1)
    script.call("sha3pl_last_failure", returns=errno.EDQUOT)
    reasons = [route_reason(script)]
    meddle(script, batch_error=0)
    hash_blocks(script, 2)
    script.call("sha3pl_set_offload", NEVER, returns=0)
    reasons.append(route_reason(script))
    assert script.run(board, env=[meddler.PRELOAD]).stats.permutations == 2
    for reason in map(text_of, reasons):
        assert "because this user's quota in the driver was used up" in reason
        assert "accelerator failed" not in reason
