# SPDX-License-Identifier: MIT
"""However a hash ends, nothing of it stays in the kernel, or reaches the next caller."""

import errno
import random
import re
import struct
from functools import partial
from pathlib import Path

import pytest

from hw.tb.support.keccak import Sponge
from tests.support import uapi
from tests.support.areas import Area
from tests.support.fips202 import SHA3_256, SHAKE256
from tests.support.puppet import Script
from tests.support.sockets import KINDS, Hash
from tests.support.uapi import AREA_HALF, COLLECT, FINISH, LOAD, RUN, SAVE, STATE_SIZE, SUBMIT, job
from vboard.project import driver

UNMAPPED = 0x1000
COPIED, PINNED = 240, 3000
TRACE_BYTES = 16


class Secret:
    """A message, which is unveiled only on the board, and room for its output and state."""

    def __init__(self, script, fd, name, length):
        self.script, self.fd, self.length = script, fd, length
        self.message = random.Random(name).randbytes(length)
        # memfrob XORs each byte with 42.
        self.veiled = bytes(byte ^ 42 for byte in self.message)
        self.address, self.out = script.buffer(self.veiled), script.reserve(64 + STATE_SIZE)
        script.call("memfrob", self.address, length)

    def job(self, **changes):
        buffers = {"source": (self.address, self.length), "sink": (self.out, 32)}
        return job(state=self.out + 64, **({"flags": FINISH | SAVE} | buffers | changes))

    def call(self, command, jobs, **expected):
        batch = uapi.batch(self.script, jobs)
        self.script.call("ioctl", self.fd, command, batch, **expected)
        return batch

    def forget(self):
        self.script.call("memset", self.address, 0, self.length)
        self.script.call("memset", self.out, 0, 64 + STATE_SIZE)

    def traces(self, pad):
        """Of the message, the state after its first block, the output, and the last state."""
        sponge = Sponge(SHA3_256.rate)
        sponge.absorb(self.message[: SHA3_256.rate])
        first_state = bytes(sponge.state)
        sponge.absorb(self.message[SHA3_256.rate :])
        sponge.finish(pad)
        parts = (self.message[32:], self.message[-16:], first_state[176:], sponge.state[16:])
        return [bytes(part[:TRACE_BYTES]) for part in (*parts, sponge.state[176:])]


def by_socket(kind, secret):
    """The socket stays open."""
    one = Hash(secret.script, kind, SHA3_256)
    one.send(secret.address, SHA3_256.rate)
    one.send(secret.address + SHA3_256.rate, secret.length - SHA3_256.rate)
    one.receive(secret.out)


def by_closed_shake_socket(secret):
    one = Hash(secret.script, "xof", SHAKE256)
    one.send(secret.address, secret.length)
    clone = one.clone()
    secret.script.call("recv", clone.fd, UNMAPPED, 32, 0, fails=errno.EFAULT)
    one.receive(secret.out)
    one.close()
    clone.close()


def by_batch(secret):
    rate, state = SHA3_256.rate, secret.out + 64
    secret.call(RUN, [job(flags=SAVE, source=(secret.address, rate), state=state)], returns=1)
    rest = (secret.address + rate, secret.length - rate)
    last = job(flags=LOAD | FINISH | SAVE, source=rest, sink=(secret.out, 32), state=state)
    secret.call(RUN, [last], returns=1)


def by_ticket(flags, secret):
    request = uapi.collect(secret.script, secret.call(SUBMIT, [secret.job()], returns=0), flags)
    secret.script.call("ioctl", secret.fd, COLLECT, request, returns=1)


def by_abandoned_ticket(secret):
    secret.fd = uapi.open_route(secret.script, "xof")
    secret.call(SUBMIT, [secret.job()], returns=0)
    secret.script.call("close", secret.fd, returns=0)


def by_long_eager_batch(secret):
    """Its runs are used again without a wipe between, and the secret lies late in the first."""
    script, size = secret.script, 200_000
    filler = job(source=(script.reserve(2000), 2000), sink=(script.reserve(size), 2000))
    jobs = [filler, secret.job(flags=FINISH), job(sink=(script.reserve(size), size))]
    script.call("ioctl", secret.fd, RUN, uapi.batch(script, jobs, flags=uapi.EAGER), returns=3)


def by_refused_batch(secret):
    bad_state = job(flags=LOAD, state=secret.script.buffer(uapi.state(squeezing=2)))
    # The first of these fills a run, which is hashed before the refusal.
    secret.call(RUN, [*[secret.job()] * 130, bad_state], fails=errno.EINVAL)
    secret.call(RUN, [secret.job(), job(source=(UNMAPPED, 1))], fails=errno.EFAULT)


def by_batch_with_a_bad_output(secret):
    secret.call(RUN, [secret.job(sink=(UNMAPPED, 32))], fails=errno.EFAULT)


def by_area(secret, then="true"):
    """The caller wipes nothing."""
    area = Area(secret.script, secret.fd)
    secret.script.call("memcpy", area.address, secret.veiled, secret.length)
    secret.script.call("memfrob", area.address, secret.length)
    area.run([job(source=(0, secret.length), sink=(AREA_HALF - 32, 32))])
    secret.script.shell(then)
    area.unmap()


def by_ticket_whose_device_goes(secret):
    secret.call(SUBMIT, [secret.job()], returns=0)
    secret.script.shell(f"{uapi.UNBIND} && {uapi.BIND}")


def by_software(kind, secret):
    secret.script.shell(uapi.UNBIND)
    by_socket(kind, secret)
    secret.script.shell(uapi.BIND)


WAYS = {
    **{kind: partial(by_socket, kind) for kind in KINDS},
    "shake": by_closed_shake_socket,
    "batch": by_batch,
    "eager": by_long_eager_batch,
    "ticket": partial(by_ticket, 0),
    "discarded": partial(by_ticket, uapi.DISCARD),
    "abandoned": by_abandoned_ticket,
    "refused": by_refused_batch,
    "bad output": by_batch_with_a_bad_output,
    "area": by_area,
}
ALL_WAYS = {
    "orphaned area": partial(by_area, then=f"{uapi.UNBIND} && {uapi.BIND}"),
    "revoked ticket": by_ticket_whose_device_goes,
    **{f"software {kind}": partial(by_software, kind) for kind in KINDS},
    **WAYS,
}


def test_the_next_caller_gets_zeroed_buffers_and_a_fresh_sponge(board):
    script = Script()
    fd, zeros = uapi.open_route(script, "device"), script.reserve(2 * AREA_HALF)
    for name, way in WAYS.items():
        for length in (COPIED, 1000, PINNED)[: 1 if name == "refused" else 3]:
            way(Secret(script, fd, name, length))
            state = script.output(STATE_SIZE)
            # An area is made of the buffers that were used last.
            for area in [Area(script, fd) for _ in range(3)]:
                script.call("memcmp", area.address, zeros, 2 * AREA_HALF, returns=0)
                area.unmap()
            script.call("ioctl", fd, RUN, uapi.batch(script, [job(flags=SAVE, state=state)]))
            script.expect_output(state, uapi.state())
    assert script.run(board).stats.permutations > 200


@pytest.mark.stress
def test_an_areas_pages_are_wiped_when_it_is_unmapped_even_if_its_device_has_gone(board):
    script, size = Script(), 2 * AREA_HALF
    fd, pipe, out = uapi.open_route(script, "device"), script.reserve(8), script.output(size)
    script.call("pipe", pipe, returns=0)
    script.expect(pipe, struct.pack("<2i", 4, 5))
    for outage in ("true", uapi.UNBIND):
        area, vector = Area(script, fd), script.words(0, size)
        area.fill(b"x" * AREA_HALF)
        script.call("memcpy", vector, area.map + 8, board.model.architecture.bits // 8)
        # The pipe holds the very pages, so nothing else can be given them.
        script.call("vmsplice", 5, vector, 1, 0, returns=size)
        script.shell(outage)
        area.unmap()
        script.call("read", 4, out, size, returns=size)
        script.expect_output(out, bytes(size))
    script.run(board)


# Bounce buffers keep a copy of pinned input, and of an area whose device has gone.
BOUNCED_WAYS = {name: way for name, way in ALL_WAYS.items() if name != "orphaned area"}


@pytest.mark.parametrize(
    ("append", "ways", "lengths"),
    [
        pytest.param([], ALL_WAYS, (PINNED, COPIED), id="direct"),
        pytest.param(
            ["swiotlb=1024,force"],
            BOUNCED_WAYS,
            (COPIED,),
            id="bounce buffers",
            marks=pytest.mark.stress,
        ),
    ],
)
def test_a_hash_leaves_no_input_output_or_state_in_kernel_memory(ultra96, append, ways, lengths):
    script, traces = Script(), []
    fd = uapi.open_route(script, "device")
    for name, way in ways.items():
        for length in lengths[-1:] if name == "refused" else lengths:
            secret = Secret(script, fd, f"{name} of {length}", length)
            way(secret)
            secret.forget()
            pad = 0x1F if name == "shake" else 0x06
            traces += [((name, length, n), trace) for n, trace in enumerate(secret.traces(pad))]
    # One that is still the caller's shows that the scan can find them.
    kept = Secret(script, fd, "kept", COPIED)
    kept.call(SUBMIT, [kept.job()], returns=0)
    kept.forget()
    traces.append(("kept", kept.traces(0x06)[-1]))
    inverted = ",".join(bytes(byte ^ 0xFF for byte in trace).hex() for _, trace in traces)
    script.shell(f"insmod memory_scan.ko inverted={inverted}")

    folder = driver.extra_modules(ultra96.image.kernel, Path(__file__).parent / "kernel_caller")
    result = script.run(ultra96, cwd=folder, append=["mem=320M", *append])
    found = re.findall(r"scan: found (\d+) (\d+) times", result.kernel_log)
    assert [(traces[int(n)][0], int(times)) for n, times in found] == [("kept", 1)]
    assert result.stats.permutations > 130
