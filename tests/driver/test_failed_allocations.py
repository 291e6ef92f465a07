# SPDX-License-Identifier: MIT
"""Each allocation that a request makes may fail. Only the debug kernel can make them."""

import errno
import os
import socket
import struct
from contextlib import contextmanager

import pytest

from tests.support import uapi
from tests.support.boards import QUICK_BOOT
from tests.support.fips202 import SHA3_256
from tests.support.injection import FILE, USERS, Faulty
from vboard.board import Board

pytestmark = pytest.mark.stress
# Failed copies from and to the caller take their turns among the allocations.
REFUSALS = (errno.ENOMEM, errno.EFAULT)


@pytest.fixture(scope="module")
def debug():
    return Board("ultra96", "6.12-debug", QUICK_BOOT)


class Failing(Faulty):
    def __init__(self):
        self._nth, self._struck = None, []
        super().__init__(message_size=8000)
        self.shell(
            "cd /sys/kernel/debug; for file in fail*/verbose fail*/ignore-gfp-* fail*/min-order;"
            "do echo 0 >$file; done"
        )

    def empty_the_pool(self):
        """So that the next request must allocate. An area's run never goes back."""
        for _ in range(5):
            request = self.buffer(struct.pack("<I28x", 32))
            self.call("ioctl", self.device, uapi.MAP, request, returns=0)
            self.call("munmap", self.load(request + 8, 0), 2 * uapi.AREA_HALF, returns=0)

    @contextmanager
    def nth_fails(self, nth):
        """For the one call inside."""
        self._nth = self.buffer(struct.pack("<i", nth))
        yield
        self._struck.append(self.read(self._nth, 1))
        self._nth = None

    def call(self, *words, **expected):
        return super().call(
            *(("puppet_fail_nth", self._nth) if self._nth else ()), *words, **expected
        )

    def run(self, board, **options):
        result = super().run(board, **options)
        struck = [flag.data == b"\1" for flag in self._struck]
        assert struck[0], "no failure was injected"
        assert not struck[-1], "the last allocation was never reached"
        print(sum(struck), "failures were injected")
        return result


@pytest.mark.parametrize("name", ["sha3-256-sha3pl", "sha3-256-sha3pl-sync"])
def test_the_crypto_api_never_notices(debug, name):
    script = Failing()
    length = 4000
    expected = SHA3_256.digest(script.message[:length], 32)
    for nth in range(1, 25):
        fd, out = uapi.open_alg(script, "hash", name), script.reserve(32)
        script.empty_the_pool()
        with script.nth_fails(nth):
            sent = script.call("send", fd, script.address, length, socket.MSG_MORE)
        script.call("recv", fd, out, 32, 0, returns=32)
        digest = script.read(out, 32)

        # The socket's own allocations may fail too, before the driver is called.
        def holds(sent=sent, digest=digest):
            return sent.errno in REFUSALS if sent.int < 0 else digest.data == expected

        script.check(holds, f"failure {nth}")
    fallbacks = script.driver_counter("fallbacks")
    assert script.run(debug).stats.permutations > length // 136
    # A run is three allocations.
    assert fallbacks() == 3


def test_an_xof_socket_takes_the_input_or_says_that_it_did_not(debug):
    script = Failing()
    for nth in range(1, 25):
        fd, out = uapi.open_alg(script, "xof", "sha3-256"), script.reserve(32)
        script.empty_the_pool()
        with script.nth_fails(nth):
            sent = script.call("send", fd, script.address, len(script.message), 0)
        script.call("recv", fd, out, 32, 0, returns=32)
        digest = script.read(out, 32)

        def holds(sent=sent, digest=digest):
            if sent.int < 0:
                return sent.errno in REFUSALS and digest.data == SHA3_256.digest(b"", 32)
            return digest.data == script.digest

        script.check(holds, f"failure {nth}")
    assert script.run(debug).stats.permutations > 8000 // 136


def test_the_library_never_notices(debug):
    script = Failing()
    USERS["library"](script)
    for nth in range(1, 30):
        script.empty_the_pool()
        with script.nth_fails(nth):
            USERS["library"](script)
    assert script.run(debug).stats.permutations > 2 * 8000 // 136


def batch_of_every_kind(script):
    """Too many jobs for the stack, pinned and copied input, and a file."""
    outs = [script.reserve(32) for _ in range(16)]
    lengths = [8000, *range(100, 114)]
    jobs = [
        uapi.job(source=(script.address, length), sink=(out, 32))
        for length, out in zip(lengths, outs, strict=False)
    ]
    script.call("dup2", script.call("open", FILE, os.O_RDONLY), 100, returns=100)
    jobs.append(
        uapi.job(flags=uapi.FINISH | uapi.FILE, source=(0, 8000), sink=(outs[-1], 32), fd=100)
    )
    script.call("memset", outs[0], 0, 16 * 32)
    digests = b"".join(SHA3_256.digest(script.message[:length], 32) for length in [*lengths, 8000])
    return uapi.batch(script, jobs), outs[0], digests


@pytest.mark.parametrize("call", ["RUN", "SUBMIT", "MAP"])
def test_the_batch_call_succeeds_or_says_why_and_keeps_nothing(debug, call):
    script = Failing()
    for nth in range(1, 60):
        batch, out, digests = batch_of_every_kind(script)
        argument = script.buffer(struct.pack("<I28x", 32)) if call == "MAP" else batch
        script.empty_the_pool()
        with script.nth_fails(nth):
            result = script.call("ioctl", script.device, getattr(uapi, call), argument)
        if call == "SUBMIT":
            script.call("ioctl", script.device, uapi.COLLECT, uapi.collect(script, batch))
        written = script.read(out, len(digests))

        def holds(result=result, written=written, digests=digests):
            if result.int < 0:
                return result.errno in REFUSALS
            return call == "MAP" or written.data == digests

        script.check(holds, f"failure {nth}")
    # Unbinding would wait a quarter of a second for a run that was not given back.
    with script.within(0.2, "unbinding"):
        script.shell(uapi.UNBIND)
    assert (script.run(debug).stats.permutations > 0) == (call != "MAP")


def test_binding_fails_cleanly_or_works(debug):
    script = Failing()
    folder, name = "/sys/bus/platform/drivers/sha3pl", "a0000000.crypto"
    bind, unbind = (script.call("open", f"{folder}/{f}", os.O_WRONLY) for f in ("bind", "unbind"))
    results = []
    for nth in range(1, 200):
        script.call("pwrite", unbind, name, len(name), 0)
        with script.nth_fails(nth):
            results.append(script.call("pwrite", bind, name, len(name), 0))
    needed = script.hash_in_hardware(100_000)
    assert script.run(debug).stats.permutations > needed
    assert sum(result.int < 0 for result in results) > 12
