# SPDX-License-Identifier: MIT
"""PQClean's schemes on the RISC-V system. Each run must give what PQClean gives on the host."""

import random
import struct
import threading
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from riscv.papers import firmware, system
from riscv.papers.firmware import Keccak
from riscv.papers.system import Span
from tools.messages import ToolError
from tools.recipes.pqclean import OnHost

KEM_STEPS = ("key generation", "encapsulation", "decapsulation")
# Each program's spans.
STEPS = {
    "kem": KEM_STEPS,
    "sign": ("key generation", "signing", "verification"),
    "verify": ("verification",),
}

_host_lock = threading.Lock()


@dataclass(frozen=True)
class Workload:
    program: str
    scheme: str
    keccak: Keccak


@cache
def transcript(program: str, scheme: str) -> tuple[bytes, bytes]:
    """The firmware's input, and its output."""
    rng, host = random.Random(scheme), OnHost(scheme)
    message, for_key, for_use = rng.randbytes(32), rng.randbytes(64), rng.randbytes(96)
    public_key, secret_key = host.keypair(for_key)
    if program == "kem":
        ciphertext, shared = host.encaps(public_key, for_use)
        return for_key + for_use, public_key + secret_key + ciphertext + 2 * shared
    signature = host.sign(secret_key, message, for_use)
    if program == "sign":
        return message + for_key, public_key + secret_key + signature
    return message + public_key + struct.pack("<I", len(signature)) + signature, b"\1"


def image(workload: Workload) -> Path:
    return firmware.with_scheme(workload.program, workload.scheme, workload.keccak)


@cache
def spans(workload: Workload) -> list[Span]:
    """One for each step. The simulation must have counted permutations where they are meant to
    run, and nowhere else."""
    with _host_lock:
        given, expected = transcript(workload.program, workload.scheme)
    outcome = system.run(image(workload), given)
    if outcome.output != expected:
        raise ToolError(f"{workload} does not give what PQClean gives on the host")
    wanted = workload.keccak is Keccak.BUS, workload.keccak is Keccak.COPROCESSOR
    for span in outcome.spans:
        if (span.bus_permutations > 0, span.coprocessor_permutations > 0) != wanted:
            raise ToolError(f"{workload} hashed in the wrong place: {span}")
    return outcome.spans
