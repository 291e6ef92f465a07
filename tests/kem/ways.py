# SPDX-License-Identifier: MIT
"""The ways for a puppet's script to have a KEM case done, and to check what comes back."""

import errno

from tests.support import uapi
from tests.support.kem import BAD_KEY, OK, SEED, Operation
from tests.support.library import RequestArray

KEYGEN, ENCAPS, DECAPS = Operation
PLUGIN = "LD_PRELOAD=libsha3pl-oqs.so"
STOCK_LIBOQS = "/opt/liboqs-stock/lib/liboqs.so"
KEM_COUNT = 4
# The driver's known answers, at each bind, resume or reset.
PROBE_JOBS = 15
_BUFFERS = ("seed", "public_key", "secret_key", "ciphertext", "shared_secret")


class Operands:
    """A case's buffers on the board, by their names in sha3pl.h. Each has an odd address."""

    def __init__(self, script, case):
        self.script, self.case = script, case
        scheme, given, made = case.scheme, case.input, case.output[:-1]
        self.is_good = case.output.endswith(OK)
        if case.operation is KEYGEN:
            self.inputs = {"seed": given}
            self.outputs = dict(
                zip(("public_key", "secret_key"), scheme.keys_in(made), strict=True)
            )
        elif case.operation is ENCAPS:
            self.inputs = {"seed": given[-SEED:], "public_key": given[:-SEED]}
            self.outputs = {"ciphertext": made[:-SEED], "shared_secret": made[-SEED:]}
        else:
            split = scheme.c_bytes
            self.inputs = {"secret_key": given[split:], "ciphertext": given[:split]}
            self.outputs = {"shared_secret": made}
        self.spans = {name: (script.buffer(b, 1), len(b)) for name, b in self.inputs.items()}
        self.spans |= {name: (script.output(len(b), 3), len(b)) for name, b in self.outputs.items()}

    def at(self, name):
        return self.spans[name][0]

    def span(self, name):
        return self.spans.get(name, (0, 0))

    @property
    def status(self):
        """What libsha3pl gives if the device works."""
        return 0 if self.is_good else -errno.EKEYREJECTED

    def expect_result(self):
        """For a bad key, that is zeros."""
        for name, data in self.outputs.items():
            self.script.expect_output(self.at(name), data)

    def expect_zeros(self):
        for name, data in self.outputs.items():
            self.script.expect_output(self.at(name), bytes(len(data)))

    def expect_untouched(self):
        for name in self.outputs:
            self.script.expect_untouched(*self.span(name))


class Job(Operands):
    """For the batch call."""

    def __init__(self, script, case):
        super().__init__(script, case)
        self.key, self.source, self.sink = {
            KEYGEN: (None, "seed", "secret_key"),
            ENCAPS: ("public_key", "seed", "ciphertext"),
            DECAPS: ("secret_key", "ciphertext", None),
        }[case.operation]
        self.operands = script.buffer(uapi.kem_operands(*self.span(self.key)))

    def packed(self, **changes):
        fields = {"rate": self.case.scheme, "pad": self.case.operation, "flags": 0}
        fields |= {"source": self.span(self.source), "sink": self.span(self.sink)}
        return uapi.job(**fields | {"state": self.operands, "opcode": uapi.KEM} | changes)

    def expect_result(self):
        written = self.outputs.get("shared_secret", b"\xa5" * SEED)
        written += OK if self.is_good else BAD_KEY
        self.script.expect(self.operands + uapi.SHARED_SECRET_OFFSET, written + b"\xa5" * 7)
        if self.sink and self.is_good:
            self.script.expect_output(self.at(self.sink), self.outputs[self.sink])
        elif self.sink:
            self.script.expect_untouched(*self.span(self.sink))

    def expect_untouched(self):
        super().expect_untouched()
        self.script.expect(self.operands + uapi.SHARED_SECRET_OFFSET, b"\xa5" * 40)


def by_ioctl(script, fd, cases, **batch):
    jobs = [Job(script, case) for case in cases]
    request = uapi.batch(script, [job.packed() for job in jobs], **batch)
    script.call("ioctl", fd, uapi.RUN, request, returns=len(jobs))
    for job in jobs:
        job.expect_result()


def library_call(operands, derandomised=True):
    """The name and the arguments."""
    operation = operands.case.operation
    names = [
        name for name in _BUFFERS if name in operands.spans and (derandomised or name != "seed")
    ]
    suffix = "_derand" if "seed" in names else ""
    words = (word for name in names for word in operands.span(name))
    return f"sha3pl_kem_{operation.name.lower()}{suffix}", operands.case.scheme, *words


def by_library(script, case):
    operands = Operands(script, case)
    script.call(*library_call(operands), returns=operands.status)
    operands.expect_result()


class Requests(RequestArray):
    """An array of struct sha3pl_kem_request."""

    def __init__(self, script, bits, all_operands):
        rows = [
            (o.case.scheme, o.case.operation, *(w for name in _BUFFERS for w in o.span(name)))
            for o in all_operands
        ]
        super().__init__(script, bits, "sha3pl_kem_batch", 10, rows)


def by_library_batch(script, board, cases):
    all_operands = [Operands(script, case) for case in cases]
    Requests(script, board.model.architecture.bits, all_operands).run(
        [operands.status for operands in all_operands]
    )
    for operands in all_operands:
        operands.expect_result()


def open_liboqs(script, path=STOCK_LIBOQS):
    """From then on liboqs draws what by_liboqs supplies. Returns its handle."""
    handle = script.open_library(path)
    script.call("OQS_randombytes_custom_algorithm", script.call("dlsym", 0, "puppet_draw"))
    return handle


def liboqs_call(operands):
    """The name and the arguments."""
    call, *names = {
        KEYGEN: ("keypair", "public_key", "secret_key"),
        ENCAPS: ("encaps", "ciphertext", "shared_secret", "public_key"),
        DECAPS: ("decaps", "shared_secret", "ciphertext", "secret_key"),
    }[operands.case.operation]
    return f"OQS_KEM_{operands.case.scheme.name.lower()}_{call}", *map(operands.at, names)


def by_liboqs(script, case, *instead):
    """Checks that the seed is drawn once. `instead` is a function, and its first arguments."""
    operands = Operands(script, case)
    name, *arguments = liboqs_call(operands)
    script.call("puppet_supply", operands.span("seed")[0])
    script.call(*(instead or [name]), *arguments, returns=0 if operands.is_good else -1)
    script.call("puppet_supply", 0, returns=sum(operands.span("seed")))
    if operands.is_good:
        operands.expect_result()
    else:
        operands.expect_untouched()
