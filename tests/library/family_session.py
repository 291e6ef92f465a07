# SPDX-License-Identifier: MIT
"""Scripts hashes of any function, with checks of their outputs and of who did the permutations."""

from contextlib import contextmanager
from copy import copy

from tests.support.family import Piece
from tests.support.library import ALWAYS, HARDWARE_COUNT, NEVER, ROUTES, SOFTWARE_COUNT, library

DATA_SIZE = 1 << 20
USUAL_SIZE = 40


class Session:
    def __init__(self, offload, bits=64, thorough=True):
        self.script, self.bits, self.thorough = library(offload), bits, thorough
        self.address, self.data = self.script.large_buffer(DATA_SIZE)
        self.in_hardware = False
        # Those that the process at hand counts, and those of all ended children's hardware.
        self.permutations = self.in_children = 0

    def cut(self, *lengths, start=0):
        """Pieces that lie end to end."""
        pieces = []
        for length in lengths:
            pieces.append(Piece(self.address + start, self.data[start : start + length]))
            start += length
        return pieces

    def positions(self, last, rate):
        """Every number up to `last`; or, unless thorough, those beside a block's end."""
        return [n for n in range(last + 1) if self.thorough or (n + 1) % rate <= 2]

    def prepare(self, member, pieces, size=USUAL_SIZE):
        """A one-shot call for the caller to make, with the output's address and its right value."""
        size = member.digest_size or size
        expected, count = member.expect([piece.data for piece in pieces], size)
        out = self.script.output(size)
        self.permutations += count
        return member.one_shot(self.script, pieces, out, size), out, expected

    def one_shot(self, member, pieces, size=USUAL_SIZE):
        call, out, expected = self.prepare(member, pieces, size)
        self.script.call(*call, returns=0)
        self.script.expect_output(out, expected)

    def start(self, member):
        stream = Stream(self, member)
        self.script.call(*member.init(stream.ctx), returns=0)
        stream.charge(member.spent([]))
        return stream

    def check_counts(self):
        hardware = self.permutations if self.in_hardware else 0
        self.script.call("sha3pl_count", HARDWARE_COUNT, returns=hardware)
        self.script.call("sha3pl_count", SOFTWARE_COUNT, returns=self.permutations - hardware)

    @contextmanager
    def child(self):
        inherited = self.permutations
        with self.script.child():
            yield
            self.check_counts()
        self.in_children += self.permutations - inherited if self.in_hardware else 0
        self.permutations = inherited


class Stream:
    """An incremental hash."""

    def __init__(self, session, member):
        self.session, self.script, self.member = session, session.script, member
        self.ctx = self.script.reserve(member.ctx_size)
        self.parts, self.outputs, self.charged = [], [], 0

    def charge(self, so_far):
        self.session.permutations += so_far - self.charged
        self.charged = so_far

    def absorb(self, *pieces):
        for piece in pieces:
            self.script.call(*self.member.absorb(self.ctx, piece), returns=0)
            self.parts.append(piece.data)
        self.charge(self.member.spent(self.parts))
        return self

    def inherited(self):
        """The same context, as a child of fork has it."""
        twin = copy(self)
        twin.parts, twin.outputs = list(self.parts), list(self.outputs)
        return twin

    def clone(self):
        twin = self.inherited()
        twin.ctx = self.script.reserve(self.member.ctx_size)
        self.script.call("memcpy", twin.ctx, self.ctx, self.member.ctx_size)
        return twin

    def squeeze(self, size, call="squeeze"):
        out = self.script.output(size)
        self.script.call(f"{self.member.prefix}_{call}", self.ctx, out, size, returns=0)
        self.outputs.append(size)
        expected, count = self.member.expect(self.parts, sum(self.outputs))
        self.script.expect_output(out, expected[len(expected) - size :])
        self.charge(count)

    def final(self, size=USUAL_SIZE):
        self.squeeze(self.member.digest_size or size, "final")
        self.script.expect(self.ctx, bytes(self.member.ctx_size))


def on_host(scenario):
    session = Session(NEVER)
    scenario(session)
    session.check_counts()
    session.script.run_on_host()


def on_every_route(board, scenarios, thorough=False, **options):
    """In one boot. Each scenario has a process to itself, and so makes its own first call."""
    session = Session(ALWAYS, board.model.architecture.bits, thorough)
    for route, (command, number) in ROUTES.items():
        session.script.shell(command)
        session.in_hardware = route != "software"
        for scenario in scenarios:
            with session.child():
                scenario(session)
                session.script.call("sha3pl_route", returns=number)
    assert session.script.run(board, **options).stats.permutations == session.in_children > 0
