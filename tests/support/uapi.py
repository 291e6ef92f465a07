# SPDX-License-Identifier: MIT
"""The driver's interface as a program sees it. Written out again, so that it pins the layout."""

import os
import socket
import struct

INFO, RUN, SUBMIT, COLLECT, MAP = range(0xB930, 0xB935)
SPONGE, PERMUTE, KEM, SIGNATURE = 1, 2, 4, 5
LOAD, SAVE, FINISH, FILE = 1, 2, 4, 8
EAGER = 1
DISCARD = 1
STATE_SIZE = 208
MAX_STRUCT = 4096
TICKET_OFFSET = 24
SHARED_SECRET_OFFSET, VERDICT_OFFSET = 16, 48
SIGNATURE_VERDICT_OFFSET = 40
MAX_JOBS, MAX_IN, MAX_OUT, MAX_COPIED = 256, 64 << 20, 256 << 10, 2048
RUNS_A_USER, AREAS_A_USER = 256, 256
AREA_HALF = 16384
MAP_REQUEST = struct.pack("<I28x", 32)

# Named after its address on the board.
DEVICE = "$(basename /sys/bus/platform/devices/*.crypto)"
UNBIND = f"echo {DEVICE} > /sys/bus/platform/drivers/sha3pl/unbind"
BIND = f"echo {DEVICE} > /sys/bus/platform/drivers/sha3pl/bind"
# It would load again on demand.
REMOVE_XOF = "rmmod algif_xof && rm /lib/modules/*/algif_xof.ko"


def pad_of(function):
    return 0x06 if function.digest_size else 0x1F


def job(rate=136, pad=6, flags=FINISH, source=(0, 0), sink=(0, 0), state=0, **others):
    """`source` and `sink` are an address and a length."""
    fields = {"opcode": SPONGE, "reserved0": 0, "fd": 0, "repeat": 0} | others
    return struct.pack(
        "<4B3I3QiI",
        *(fields["opcode"], rate, pad, fields["reserved0"], flags, source[1], sink[1]),
        *(source[0], sink[0], state, fields["fd"], fields["repeat"]),
    )


def state(data=bytes(200), position=0, squeezing=0, reserved=bytes(6)):
    return data + bytes([position, squeezing]) + reserved


def kem_operands(key, key_len, reserved=0):
    return struct.pack("<Q2I", key, key_len, reserved) + b"\xa5" * 40


def signature_operands(key=(0, 0), signature=(0, 0), prefix=(0, 0), **others):
    """Each of the three is an address and a length. The other field is `round`."""
    addresses, lengths = zip(key, signature, prefix, strict=True)
    return struct.pack("<3Q4I", *addresses, *lengths, others.get("round", 0)) + b"\xa5" * 8


def batch(script, jobs, **others):
    fields = {
        "size": 48,
        "flags": 0,
        "job_size": 48,
        "job_count": len(jobs),
        "jobs": script.buffer(b"".join(jobs)),
        "ticket": 0,
        "area": 0,
        "reserved0": 0,
        "reserved1": 0,
    }
    if "address" in others:
        fields["jobs"] = others.pop("address")
    return script.buffer(struct.pack("<4I2Q2IQ", *(fields | others).values()))


def collect(script, submitted, flags=0, reserved=0):
    """A request for the ticket that SUBMIT wrote into the batch at `submitted`."""
    address = script.buffer(struct.pack("<2I3Q", 32, flags, 0, reserved, 0))
    script.call("memcpy", address + 8, submitted + TICKET_OFFSET, 8)
    return address


def alg_address(kind, name):
    return struct.pack("<H14s8x64s", socket.AF_ALG, kind.encode(), name.encode())


def open_alg(script, kind, name):
    bound = script.call("socket", socket.AF_ALG, socket.SOCK_SEQPACKET, 0)
    script.call("bind", bound, alg_address(kind, name), 88, returns=0)
    fd = script.call("accept", bound, 0, 0)
    script.call("close", bound, returns=0)
    return fd


def open_route(script, route):
    if route == "device":
        return script.call("open", "/dev/sha3pl", os.O_RDWR)
    return open_alg(script, "xof", "shake128")


def open_as(script, uid):
    """A quota is that of the real user who opened the file."""
    script.call("setresuid", uid, -1, -1, returns=0)
    fd = open_route(script, "device")
    script.call("setresuid", 0, -1, -1, returns=0)
    return fd
