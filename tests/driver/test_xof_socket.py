# SPDX-License-Identifier: MIT
"""send, recv and accept on AF_ALG sockets of type xof."""

import errno
import os
import random
import socket

import pytest

from tests.support import uapi
from tests.support.fips202 import FUNCTIONS, SHA3_256, SHAKE128, SHAKE256
from tests.support.puppet import Script


def send(script, fd, data):
    script.call("send", fd, data, len(data), 0, returns=len(data))


def expect_recv(script, fd, expected, asking=None):
    out = script.output(len(expected))
    script.call("recv", fd, out, asking or len(expected), 0, returns=len(expected))
    script.expect_output(out, expected)


@pytest.mark.parametrize("bound", [True, False], ids=["hardware", "device gone"])
def test_any_split_of_input_and_output_gives_the_same_stream(board, bound):
    script, rng, permutations = Script(), random.Random(1), 0
    for function in (SHAKE128, SHAKE256):
        fd = uapi.open_alg(script, "xof", function.name)
        lengths = [0, 1, 7, function.rate - 1, function.rate, function.rate + 1, 8192, 20_000]
        for _ in range(12):
            pieces = [rng.randbytes(length) for length in rng.choices(lengths, k=4)]
            reads = [1, *rng.choices(lengths, k=5)]
            message = b"".join(pieces)
            stream = function.digest(message, sum(reads))
            for piece in pieces:
                send(script, fd, piece)
            for length in reads:
                expect_recv(script, fd, stream[:length])
                stream = stream[length:]
            permutations += function.permutations(len(message), sum(reads))
    result = script.run(board, before="" if bound else uapi.UNBIND)
    assert result.stats.permutations == (permutations if bound else 0)


def test_a_sha3_function_gives_its_digest_and_then_ends(board):
    script = Script()
    for function in FUNCTIONS[:4]:
        fd = uapi.open_alg(script, "xof", f"{function.name}-sha3pl")
        digest = function.digest(b"", function.digest_size)
        expect_recv(script, fd, digest[:5])
        expect_recv(script, fd, digest[5:], asking=1000)
        expect_recv(script, fd, b"", asking=1)
        send(script, fd, b"again")
        expect_recv(script, fd, function.digest(b"again", function.digest_size))
    assert script.run(board).stats.permutations == 8


def test_accept_clones_a_hash_while_it_absorbs_or_squeezes(board):
    script = Script()
    fd = uapi.open_alg(script, "xof", "shake128")
    send(script, fd, b"a" * 200)
    absorbing = script.call("accept", fd, 0, 0)
    stream = SHAKE128.digest(b"a" * 200, 300)
    expect_recv(script, fd, stream[:100])
    squeezing = script.call("accept", fd, 0, 0)
    expect_recv(script, fd, stream[100:])
    script.call("close", fd, returns=0)
    expect_recv(script, squeezing, stream[100:])
    send(script, absorbing, b"b")
    expect_recv(script, absorbing, SHAKE128.digest(b"a" * 200 + b"b", 10))
    assert script.run(board).stats.permutations == 5


def test_a_refused_call_loses_nothing(board):
    script, unmapped = Script(), 0x1000
    bound = script.call("socket", socket.AF_ALG, socket.SOCK_SEQPACKET, 0)
    for name in ("sha256", "shake", "shake1280", "shake128-sha3pl-", ""):
        script.call("bind", bound, uapi.alg_address("xof", name), 88, fails=errno.ENOENT)
    fd = uapi.open_alg(script, "xof", "sha3-256")
    send(script, fd, b"ab")
    script.call("send", fd, unmapped, 500, 0, fails=errno.EFAULT)
    script.call("send", fd, b"x", 1, socket.MSG_OOB, fails=errno.EINVAL)
    script.call("recv", fd, unmapped, 32, 0, fails=errno.EFAULT)
    script.call("recv", fd, script.reserve(32), 32, socket.MSG_PEEK, fails=errno.EINVAL)
    script.call("mmap", 0, 4096, 1, 1, fd, 0, fails=errno.ENODEV)
    send(script, fd, b"c")
    expect_recv(script, fd, SHA3_256.digest(b"abc", 32))
    script.run(board)


def test_an_empty_send_begins_a_message_even_if_sendfile_then_brings_no_bytes(board):
    script = Script()
    sockets = {function: uapi.open_alg(script, "xof", function.name) for function in FUNCTIONS}
    messages = [b"abc", b"", b"", b"de"]
    for message in messages:
        file = script.call("open", "/tmp/file", os.O_RDWR | os.O_CREAT | os.O_TRUNC, 0o600)
        script.call("write", file, message, len(message), returns=len(message))
        for function, fd in sockets.items():
            send(script, fd, b"")
            script.call("sendfile", fd, file, script.reserve(8), 100, returns=len(message))
            expect_recv(script, fd, function.digest(message, function.digest_size or 32))
    assert script.run(board).stats.permutations == len(messages) * len(FUNCTIONS)
