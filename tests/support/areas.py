# SPDX-License-Identifier: MIT
"""One of the driver's areas, in a script."""

import struct

from tests.support import uapi
from tests.support.uapi import AREA_HALF, MAP, MAP_REQUEST, RUN


class Area:
    """The script cannot add to an address that it has yet to learn, so it copies whole areas."""

    def __init__(self, script, fd):
        self.script, self.fd, self.map = script, fd, script.buffer(MAP_REQUEST)
        script.call("ioctl", fd, MAP, self.map, returns=0)
        script.expect(self.map + 16, struct.pack("<I12x", AREA_HALF))
        self.address = script.load(self.map + 8, 0)

    def fill(self, inputs):
        image = inputs.ljust(AREA_HALF, b"\0") + b"\xa5" * AREA_HALF
        self.script.call("memcpy", self.address, image, len(image))

    def batch(self, jobs):
        address = uapi.batch(self.script, jobs)
        self.script.call("memcpy", address + 32, self.map + 4, 4)
        return address

    def run(self, jobs, fails=None):
        returns = None if fails else len(jobs)
        self.script.call("ioctl", self.fd, RUN, self.batch(jobs), returns=returns, fails=fails)

    def expect(self, outputs):
        copy = self.script.reserve(2 * AREA_HALF)
        self.script.call("memcpy", copy, self.address, 2 * AREA_HALF)
        self.script.expect(copy + AREA_HALF, outputs.ljust(AREA_HALF, b"\xa5"))

    def unmap(self):
        self.script.call("munmap", self.address, 2 * AREA_HALF, returns=0)
