# SPDX-License-Identifier: MIT
"""The ways for a puppet's script to have a signature case done, and to check what comes back."""

import errno
import struct

from tests.support import signature_jobs, uapi
from tests.support.library import RequestArray
from tests.support.signatures import Form, KeyGeneration, Scheme, Signing, Verification

KEYGEN, SIGN, SIGN_DETERMINISTIC, VERIFY = range(1, 5)
SIGNATURE_COUNT = 5
CTX_SIZE = 896
_BUFFERS = ("seed", "public_key", "secret_key", "signature")
_FORMS = {Form.PURE: 0, Form.INTERNAL: 1, Form.MU: 2}


def number(scheme):
    """In enum sha3pl_sig."""
    return 7 + list(Scheme).index(scheme)


class Operands:
    """A case's buffers on the board, by their names in sha3pl.h. Each has an odd address."""

    def __init__(self, script, case):
        self.script, self.case, self.status, self.outputs = script, case, 0, {}
        if isinstance(case, KeyGeneration):
            self.step, self.inputs = KEYGEN, {"seed": case.seed}
            self.outputs = {"public_key": case.pk, "secret_key": case.sk}
        else:
            self.inputs = {"message": case.message.data, "context": case.message.context}
        if isinstance(case, Signing):
            self.step = SIGN_DETERMINISTIC if case.is_deterministic else SIGN
            self.inputs |= {"seed": case.random, "secret_key": case.sk}
            self.outputs = {"signature": case.signature or bytes(case.scheme.signature_bytes)}
        elif isinstance(case, Verification):
            self.step, self.status = VERIFY, 0 if case.is_valid else -errno.EBADMSG
            self.inputs |= {"public_key": case.pk, "signature": case.signature}
        if self.step != KEYGEN and not case.message.fits(case.scheme):
            self.status = -errno.EMSGSIZE
        self.spans = {name: (script.buffer(b, 1), len(b)) for name, b in self.inputs.items() if b}
        self.spans |= {name: (script.output(len(b), 3), len(b)) for name, b in self.outputs.items()}

    def span(self, name):
        return self.spans.get(name, (0, 0))

    def at(self, name):
        return self.span(name)[0]

    @property
    def message(self):
        """The words of a struct sha3pl_message."""
        form = 0 if self.step == KEYGEN else _FORMS[self.case.message.form]
        return *self.span("message"), *self.span("context"), form

    @property
    def reaches_the_engine(self):
        return self.status != -errno.EMSGSIZE and getattr(self.case, "is_well_formed", True)

    def expect_result(self):
        for name, data in self.outputs.items():
            self.script.expect_output(self.at(name), b"\xa5" * len(data) if self.status else data)

    def expect_zeros(self):
        for name, data in self.outputs.items():
            self.script.expect_output(self.at(name), bytes(len(data)))

    def expect_untouched(self):
        for name in self.outputs:
            self.script.expect_untouched(*self.span(name))


def operations_among(cases):
    """How many the library counts: a length alone decides the others."""
    return sum(
        getattr(case, "is_well_formed", True) and getattr(case, "signature", b"") is not None
        for case in cases
    )


def library_call(operands):
    """The name and the arguments."""
    name, *buffers = {
        KEYGEN: ("keygen_derand", "seed", "public_key", "secret_key"),
        SIGN: ("sign_derand", "seed", "secret_key", "message", "signature"),
        SIGN_DETERMINISTIC: ("sign_deterministic", "secret_key", "message", "signature"),
        VERIFY: ("verify", "public_key", "message", "signature"),
    }[operands.step]
    message = [operands.script.words(*operands.message)]
    words = (w for each in buffers for w in (message if each == "message" else operands.span(each)))
    return f"sha3pl_sig_{name}", number(operands.case.scheme), *words


def by_library(script, case):
    operands = Operands(script, case)
    script.call(*library_call(operands), returns=operands.status)
    operands.expect_result()


class Requests(RequestArray):
    """An array of struct sha3pl_sig_request."""

    def __init__(self, script, board, all_operands):
        rows = [
            (number(o.case.scheme), o.step, *(w for n in _BUFFERS for w in o.span(n)), *o.message)
            for o in all_operands
        ]
        super().__init__(script, board.model.architecture.bits, "sha3pl_sig_batch", 13, rows)


def by_library_batch(script, board, cases):
    all_operands = [Operands(script, case) for case in cases]
    Requests(script, board, all_operands).run([operands.status for operands in all_operands])
    for operands in all_operands:
        operands.expect_result()


def begin_stream(script, board, operands, first=0, returns=0):
    """Gives a context that has absorbed the message's `first` bytes."""
    ctx, whole = script.reserve(CTX_SIZE), operands.span("message")
    operands.spans["message"] = whole[0], first
    request = Requests(script, board, [operands]).address
    operands.spans["message"] = whole
    script.call("sha3pl_sig_init", ctx, request, returns=returns)
    return ctx


def by_stream(script, board, case, rng):
    operands = Operands(script, case)
    address, length = operands.span("message")
    first, second = sorted(rng.randint(0, length) for _ in range(2))
    if not operands.reaches_the_engine:
        ctx = begin_stream(script, board, operands, first, operands.status)
        script.call("sha3pl_sig_final", ctx, returns=-errno.EINVAL)
        return
    ctx = begin_stream(script, board, operands, first)
    for start, end in ((first, second), (second, length)):
        script.call("sha3pl_sig_absorb", ctx, address + start, end - start, returns=0)
    if operands.step != VERIFY and not case.scheme.is_ml_dsa:
        script.call("sha3pl_sig_final", ctx, returns=-errno.EAGAIN)
        operands.expect_untouched()
        script.call("sha3pl_sig_absorb", ctx, address, length, returns=0)
    script.call("sha3pl_sig_final", ctx, returns=operands.status)
    operands.expect_result()
    script.expect(ctx, bytes(CTX_SIZE))


def liboqs_call(operands, with_context=None):
    """The name and the arguments. It takes a context only if there is one, or it is asked to."""
    scheme, symbol = operands.case.scheme, operands.case.scheme.symbol
    if scheme.is_slh_dsa:
        symbol = f"OQS_SIG_slh_dsa_pure_shake_{scheme[-4:]}"
    if operands.step == KEYGEN:
        return f"{symbol}_keypair", operands.at("public_key"), operands.at("secret_key")
    assert operands.case.message.form is Form.PURE
    context = operands.span("context") if with_context or "context" in operands.spans else ()
    suffix, message = "_with_ctx_str" if context else "", operands.span("message")
    if operands.step == VERIFY:
        words = *message, *operands.span("signature"), *context, operands.at("public_key")
        return f"{symbol}_verify{suffix}", *words
    operands.spans.setdefault("length", (operands.script.reserve(8), 8))
    words = operands.at("signature"), operands.at("length"), *message, *context
    return f"{symbol}_sign{suffix}", *words, operands.at("secret_key")


def by_liboqs(script, case, *instead, with_context=None):
    """Checks that the seed is drawn once. `instead` is a function, and its first arguments."""
    operands = Operands(script, case)
    name, *arguments = liboqs_call(operands, with_context)
    seed, length = operands.span("seed")
    script.call("puppet_supply", seed)
    script.call(*(instead or [name]), *arguments, returns=-1 if operands.status else 0)
    script.call("puppet_supply", 0, returns=seed if operands.status else seed + length)
    operands.expect_result()
    if "length" in operands.spans and not operands.status:
        script.expect(operands.at("length"), struct.pack("<Q", len(case.signature)))


class Job(Operands):
    """One of ML-DSA's jobs, for the batch call."""

    def __init__(self, script, case):
        super().__init__(script, case)
        key, self.signature, self.prefix = "public_key", (0, 0), (0, 0)
        self.source, self.sink = self.span("seed"), self.span("secret_key")
        self.operation = signature_jobs.Operation.KEYGEN
        if isinstance(case, Signing):
            self.operation, key = signature_jobs.Operation.SIGN, "secret_key"
            self.source = script.buffer(case.mu + case.random, 5), 96
            self.sink = self.span("signature")
        elif isinstance(case, Verification):
            self.operation, self.signature = signature_jobs.Operation.VERIFY, self.span("signature")
            prefix = case.message.encoded(case.scheme)[: 2 + len(case.message.context)]
            self.source, self.prefix = self.span("message"), (script.buffer(prefix), len(prefix))
        self.key = self.span(key)
        self.operands = self.other_operands()

    def other_operands(self, **changes):
        fields = {"key": self.key, "signature": self.signature, "prefix": self.prefix} | changes
        return self.script.buffer(uapi.signature_operands(**fields))

    def packed(self, **changes):
        fields = {"rate": number(self.case.scheme), "pad": self.operation, "flags": 0}
        fields |= {"source": self.source, "sink": self.sink, "state": self.operands}
        return uapi.job(**fields | {"opcode": uapi.SIGNATURE} | changes)

    def expect_verdict(self, verdict):
        self.script.expect(self.operands + uapi.SIGNATURE_VERDICT_OFFSET, verdict + b"\xa5" * 7)
