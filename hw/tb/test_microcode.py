# SPDX-License-Identifier: MIT
"""The assembler, and the programs as the interpreter runs them. No RTL is simulated here."""

import random

import pytest
from kyber_py.polynomials.polynomials import PolynomialRing

from hw.microcode import encoding, interpreter, isa, scoreboard
from hw.microcode.assembler import Program
from hw.microcode.interpreter import Machine, ProgramError
from hw.microcode.isa import Bytes, Function, Sampled, Unit, Work
from hw.tb.support.engine import RING, begin, packed, program_of
from tests.support import kem
from tests.support.kem import Q, Scheme
from tests.support.oracles import kem_vectors

POLYNOMIALS = PolynomialRing()
NO_WAIT = scoreboard.LONGEST_DISTANCE


def assert_right(cases: list[kem.Case]) -> None:
    assert cases
    for case in cases:
        assert interpreter.run(program_of(case), case.input) == case.output, str(case)


@pytest.mark.parametrize("scheme", Scheme, ids=lambda scheme: scheme.title)
def test_the_programs_give_liboqss_answers(scheme: Scheme) -> None:
    rng = random.Random(scheme)
    assert_right([*kem.exchange(scheme, rng), *kem.damaged(scheme, rng)[::4]])


@pytest.mark.stress
@pytest.mark.parametrize("scheme", kem_vectors.ML_KEM, ids=lambda scheme: scheme.title)
def test_the_programs_give_nists_and_wycheproofs_answers(scheme: Scheme) -> None:
    assert_right(kem_vectors.acvp(scheme) + kem_vectors.wycheproof_cases(scheme))


def interpreted(data: bytes, *instructions: isa.Instruction) -> Machine:
    machine = Machine(data)
    for instruction in (*begin(len(data))[0].finished()[:-1], *instructions):
        machine.step(instruction)
    return machine


def test_the_transforms_and_the_product_are_kyber_pys() -> None:
    rng = random.Random(1)
    f, g_hat, e = ([rng.randrange(Q) for _ in range(256)] for _ in range(3))
    s, w = [Sampled(n) for n in range(3)], [Work(n) for n in range(3)]
    machine = interpreted(
        packed(f + g_hat + e, 12),
        *(isa.Unpack(s[n], Bytes(384 * n, 384), 12) for n in range(3)),
        isa.Ntt(w[0], s[0], RING.forward(), 7),
        isa.ScaleOdd(w[1], w[0], RING.pair_roots()),
        isa.BaseMultiply(w[2], s[1], w[0], w[1]),
        isa.InverseNtt(w[2], w[2], RING.inverse(), 7),
        isa.Scale(w[2], w[2], RING.untwist(), s[2]),
    )
    f_hat = POLYNOMIALS(f[:]).to_ntt()
    assert list(machine.slots[w[0]].values()) == f_hat.coeffs[0::2] + f_hat.coeffs[1::2]
    expected = (f_hat * POLYNOMIALS(g_hat, is_ntt=True)).from_ntt() + POLYNOMIALS(e)
    assert list(machine.slots[w[2]].values()) == expected.coeffs


@pytest.mark.parametrize("bits", [1, 4, 5, 10, 11])
def test_every_compression_and_decompression_is_kyber_pys(bits: int) -> None:
    s, w, fields = Sampled(0), Work(0), Bytes(384, 32 * bits)
    for start in range(0, Q, 256):
        values = [(start + n) % Q for n in range(256)]
        machine = interpreted(
            packed(values, 12),
            isa.Unpack(s, Bytes(0, 384), 12),
            isa.Scale(w, s, RING.constant("one", 1)),
            isa.Compress(fields, w, bits),
            isa.Decompress(s, fields, bits),
        )
        compressed = POLYNOMIALS(values).compress(bits)
        assert machine.read(fields) == compressed.encode(bits)
        assert list(machine.slots[s].values()) == compressed.decompress(bits).coeffs


HASH = isa.Absorb(Function.SHA3_256, Bytes(0, 32))


@pytest.mark.parametrize(
    ("instructions", "problem"),
    [
        ([isa.Store(Bytes(384, 16))], "reads what was not written"),
        ([isa.Pack(Bytes(0, 384), Work(2), 12)], "reads what was not written"),
        ([isa.Squeeze(Bytes(0, 32))], "no message has been absorbed"),
        ([HASH, HASH], "nothing has taken the last hash's output"),
        ([HASH, isa.End()], "a hash is unfinished"),
        ([isa.End()], "the output has 0 bytes"),
        (
            [isa.Store(Bytes(0, 16)), isa.Unpack(Sampled(0), Bytes(0, 384), 12, check=True)],
            "checks after storing",
        ),
        (
            [
                isa.Unpack(Sampled(0), Bytes(0, 384), 12),
                isa.Ntt(Work(2), Sampled(0), RING.forward(), 7),
            ],
            "an addend is not below q",
        ),
    ],
)
def test_the_interpreter_names_a_programs_mistake(instructions: list, problem: str) -> None:
    with pytest.raises(ProgramError, match=problem):
        interpreted(b"\xff" * 384, *instructions)


@pytest.mark.parametrize(
    ("instruction", "problem"),
    [
        (isa.Store(Bytes(8, 16)), "whole cells"),
        (isa.Store(Bytes(0, 0)), "whole cells"),
        (isa.Store(Bytes(16368, 32)), "beyond the memory"),
        (isa.Load(Bytes(16, 16), 1), "start at byte 0"),
        (isa.Select(Bytes(0, 16), Bytes(0, 32)), "one length"),
        (isa.Uniform(Work(2), 12), "target cannot be Work"),
        (isa.Binomial(Sampled(0), 5), r"bits must be one of \(4, 6\)"),
        (isa.Compress(Bytes(0, 384), Work(2), 10), "10-bit fields is not 384 bytes"),
        (isa.Scale(Work(2), Sampled(0), RING.untwist(), Sampled(1)), "one read port"),
        (isa.Ntt(Work(2), Work(2), RING.forward(), 8), "forward has 896 constants, not 1024"),
        (isa.Absorb(Function.SHAKE128, Bytes(0, 32), b"abc"), "at most 2 bytes"),
    ],
)
def test_the_assembler_refuses_what_the_hardware_cannot_run(instruction, problem: str) -> None:
    with pytest.raises(ValueError, match=problem):
        Program().add(instruction)


def test_a_program_may_keep_every_slot_but_no_more() -> None:
    def keeping(count: int) -> list[isa.Instruction]:
        p = Program()
        slots = [p.sampled() for _ in range(count)]
        p.add(*2 * [isa.Uniform(slot, 12) for slot in slots])
        return p.finished()

    assert {step.target.number for step in keeping(64)[:-1]} == set(range(64))
    with pytest.raises(ValueError, match="more than 64 Sampled slots"):
        keeping(65)


def test_an_instruction_waits_for_exactly_what_it_depends_on() -> None:
    s, other, w, table = Sampled(0), Sampled(1), Work(2), RING.forward()
    program = [
        isa.Load(Bytes(0, 384), 1),
        isa.Unpack(s, Bytes(0, 384), 12),
        isa.Unpack(other, Bytes(0, 384), 12),
        isa.Ntt(w, s, table, 7),
        isa.Unpack(s, Bytes(0, 384), 12),
        isa.Pack(Bytes(384, 384), w, 12),
    ]
    waits = [
        {Unit(unit): distance for unit, distance in enumerate(each) if distance != NO_WAIT}
        for each in scoreboard.waits(program)
    ]
    assert waits == [
        {},
        {},
        {},
        {Unit.SAMPLER: 1},
        {Unit.LANES: 0},
        {Unit.LANES: 0, Unit.STREAMS: 0},
    ]


def test_each_unit_has_opcodes_to_spare() -> None:
    assert all(len(encoding.instructions_of(unit)) < 2**isa.OPCODE_BITS for unit in Unit)
