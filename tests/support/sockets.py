# SPDX-License-Identifier: MIT
"""A hash on each of the three kinds of socket, in a script."""

import copy
import socket

from tests.support import uapi

KINDS = {"ahash": ("hash", "-sha3pl"), "shash": ("hash", "-sha3pl-sync"), "xof": ("xof", "")}


def digest_size(function):
    """What the crypto API gives."""
    return function.digest_size or {"shake128": 32, "shake256": 64}[function.name]


class Hash:
    def __init__(self, script, kind, function):
        family, suffix = KINDS[kind]
        self.script, self.function, self.size = script, function, digest_size(function)
        self.fd = uapi.open_alg(script, family, function.name + suffix)

    def send(self, source, length):
        self.script.call("send", self.fd, source, length, socket.MSG_MORE, returns=length)

    def receive(self, out):
        self.script.call("recv", self.fd, out, self.size, 0, returns=self.size)

    def expect(self, message):
        out = self.script.output(self.size)
        self.receive(out)
        self.script.expect_output(out, self.function.digest(message, self.size))

    def clone(self):
        other = copy.copy(self)
        other.fd = self.script.call("accept", self.fd, 0, 0)
        return other

    def close(self):
        self.script.call("close", self.fd, returns=0)
