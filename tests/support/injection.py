# SPDX-License-Identifier: MIT
"""Steps of a puppet's script that inject faults, and one request from each kind of user."""

import errno
import json
import socket
import struct
from collections.abc import Callable
from contextlib import contextmanager

from tests.support import uapi
from tests.support.callbacks import PRELOAD
from tests.support.fips202 import SHA3_256, SHAKE128
from tests.support.puppet import Script
from tools.recipes import liboqs

# Longer than the longest pause between two checks of a failed device.
_RECOVERY_SECONDS = 40
_TICKS_A_SECOND = 100
_SHA3PL_SHA3_256 = 2
FILE = "/tmp/message"
# Suspends the devices, and resumes them at once.
SUSPEND = (
    "echo devices >/sys/power/pm_test; echo 0 >/sys/module/suspend/parameters/pm_test_delay;"
    "echo freeze >/sys/power/state"
)


class Faulty(Script):
    """A script with a message in memory and in FILE, and with libsha3pl loaded."""

    def __init__(self, message_size=20_000):
        super().__init__()
        self._checks = []
        # The host's folder does not survive a suspend.
        self.call("chdir", "/tmp", returns=0)
        self.call("unsetenv", "PWD", returns=0)
        self.address, self.message = self.large_buffer(message_size)
        self.digest = SHA3_256.digest(self.message, 32)
        fd = self.call("creat", FILE, 0o644)
        self.call("write", fd, self.address, message_size, returns=message_size)
        self.call("close", fd, returns=0)
        self.open_library("libsha3pl.so.0")
        self.device = uapi.open_route(self, "device")

    def check(self, holds: Callable[[], bool], what):
        """`holds` is called once the script has run."""
        self._checks.append((holds, what))

    def run(self, board, **options):
        result = super().run(board, **options)
        assert [what for holds, what in self._checks if not holds()] == []
        return result

    @contextmanager
    def within(self, seconds, what):
        start = self.call("times", 0)
        yield
        end = self.call("times", 0)
        self.check(
            lambda: (end.raw - start.raw) % 2**32 < seconds * _TICKS_A_SECOND,
            f"{what} ends within {seconds} s",
        )

    @contextmanager
    def counting(self, name):
        """Gives a function for how much the driver's counter grew."""
        readings = [self.driver_counter(name)]
        yield lambda: readings[1]() - readings[0]()
        readings.append(self.driver_counter(name))

    @contextmanager
    def fault(self, arguments):
        """The fault must strike inside. Afterwards it has passed, and the device is back."""
        self.shell(f"vboard-fault count >/tmp/struck && vboard-fault {arguments}")
        yield
        self.shell(
            "read was </tmp/struck; test $(vboard-fault count) != $was && vboard-fault clear"
        )
        self.await_service()

    def await_service(self):
        self.shell(
            f"tries={_RECOVERY_SECONDS * 4}; until sha3sum --route batch /dev/null >/dev/null 2>&1;"
            "do test $((tries -= 1)) != 0 || exit 1; usleep 250000; done"
        )

    def expect_no_service(self):
        info = self.buffer(struct.pack("<I60x", 64))
        self.call("ioctl", self.device, uapi.INFO, info, fails=errno.ENODEV)

    def expect_printed(self, command, word):
        self.shell(f'said=$({command}) && test "${{said%% *}}" = {word}')

    def hash_in_hardware(self, size):
        """Returns the permutations. The raw batch call never falls back to software."""
        address, data = self.large_buffer(size)
        out = self.output(32)
        batch = uapi.batch(self, [uapi.job(source=(address, size), sink=(out, 32))])
        self.call("ioctl", self.device, uapi.RUN, batch, returns=1)
        self.expect_output(out, SHA3_256.digest(data, 32))
        return SHA3_256.permutations(size, 32)


def _through_socket(kind, name, function, size):
    def request(script):
        fd, out, length = (
            uapi.open_alg(script, kind, name),
            script.output(size),
            len(script.message),
        )
        script.call("send", fd, script.address, length, socket.MSG_MORE, returns=length)
        script.call("recv", fd, out, size, 0, returns=size)
        script.call("close", fd, returns=0)
        script.expect_output(out, function.digest(script.message, size))

    return request


def _library(script):
    out = script.output(32)
    arguments = (_SHA3PL_SHA3_256, script.address, len(script.message), out, 32)
    script.call("sha3pl_hash", *arguments, returns=0)
    script.expect_output(out, script.digest)


def _raw_batch(script):
    """It may fail, but then writes nothing."""
    out = script.output(32)
    job = uapi.job(source=(script.address, len(script.message)), sink=(out, 32))
    result = script.call("ioctl", script.device, uapi.RUN, uapi.batch(script, [job]))
    written = script.read(out, 32)

    def is_right_or_refused():
        if result.int == 1:
            return written.data == script.digest
        return result.errno in (errno.EIO, errno.ENODEV) and written.data == b"\xa5" * 32

    script.check(is_right_or_refused, "a batch is right, or fails whole")


def _command(words):
    return lambda script: script.expect_printed(f"{words} {FILE}", script.digest.hex())


def _plugin(script):
    kats = json.loads((liboqs.source() / "tests/KATs/kem/kats.json").read_text())
    kat = f"{PRELOAD} /usr/libexec/liboqs/kat_kem ML-KEM-768"
    script.expect_printed(f"{kat} | sha256sum", kats["ML-KEM-768"]["single"])


USERS = {
    "ahash": _through_socket("hash", "sha3-256-sha3pl", SHA3_256, 32),
    "shash": _through_socket("hash", "sha3-256-sha3pl-sync", SHA3_256, 32),
    "xof": _through_socket("xof", "shake128", SHAKE128, 1000),
    "batch": _raw_batch,
    "library": _library,
    "sha3sum": _command("sha3sum -a 256"),
    "sha3sum through libkcapi": _command("sha3sum -a 256 --route kcapi"),
    "plugin": _plugin,
}
