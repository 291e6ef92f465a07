# SPDX-License-Identifier: MIT
"""Runs a program a line at a time. It says what each instruction means, and the RTL is held to it.

It also fails a program that reads what it has not written, or that misuses an instruction in a
way that the hardware would not notice.
"""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, islice

from hw.microcode import isa
from hw.microcode.encoding import listing
from hw.microcode.isa import COEFFICIENTS, Bytes, Flag, Function, Instruction, Register, Slot

OK, BAD_KEY = 1, 2  # The verdict byte.
_HALF = COEFFICIENTS // 2
_SHAKES = {Function.SHAKE128: hashlib.shake_128, Function.SHAKE256: hashlib.shake_256}


class ProgramError(Exception):
    pass


class Machine:
    """The engine's state during one job."""

    def __init__(self, job_input: bytes) -> None:
        self.input = job_input
        self.output = bytearray()
        self.memory: dict[int, int] = {}
        self.slots: dict[Slot, dict[int, int]] = {}
        self.registers: dict[Register, int] = {}
        self.flags: set[Flag] = set()
        self._output_length = 0
        self._message = b""
        self._hash_output: Iterator[int] | None = None

    def step(self, instruction: Instruction) -> None:
        run_in_unit = {
            isa.Unit.STREAMS: self._streams,
            isa.Unit.ABSORBER: self._absorber,
            isa.Unit.SAMPLER: self._sampler,
            isa.Unit.LANES: self._lanes,
            isa.Unit.PACKER: self._packer,
            isa.Unit.SEQUENCER: self._sequencer,
        }[instruction.unit]
        try:
            run_in_unit(instruction)
        except KeyError as error:
            raise ProgramError(f"{listing(instruction)}: reads what was not written") from error
        except ProgramError as error:
            raise ProgramError(f"{listing(instruction)}: {error}") from None

    def read(self, where: Bytes) -> bytes:
        return bytes(self.memory[address] for address in range(where.start, where.end))

    def _write(self, where: Bytes, data: Iterable[int]) -> None:
        self.memory.update(zip(range(where.start, where.end), data, strict=True))

    def _get(self, slot: Slot | None, first: int = 0) -> list[int]:
        return [self.slots[slot][i] if slot else 0 for i in range(first, COEFFICIENTS)]

    def _put(self, slot: Slot, values: Iterable[int], first: int = 0) -> None:
        self.slots[slot] = dict(zip(range(first, COEFFICIENTS), values, strict=True))

    @property
    def _q(self) -> int:
        return self.registers[Register.MODULUS]

    def _small_q(self) -> int:
        _require(self._q < 1 << 12, "q must be below 2^12")
        return self._q

    def _streams(self, instruction: Instruction) -> None:
        match instruction:
            case isa.Load(whole, output_length):
                _require(len(self.input) == whole.length, f"the input has {len(self.input)} bytes")
                self._write(whole, self.input)
                self._output_length = output_length
            case isa.Compare(flag, first, second):
                self._raise(flag, self.read(first) != self.read(second))
            case isa.Store(first):
                self._store(self.read(first))
            case isa.Select(first, second):
                choices = self.read(first), self.read(second)
                self._store(choices[Flag.DIFFERS in self.flags])
            case isa.Verdict():
                self.output.append(BAD_KEY if Flag.BAD_KEY in self.flags else OK)

    def _raise(self, flag: Flag, condition: bool) -> None:
        _require(flag is not Flag.BAD_KEY or not self.output, "checks a key after storing")
        if condition:
            self.flags.add(flag)

    def _store(self, data: bytes) -> None:
        self.output += bytes(len(data)) if Flag.BAD_KEY in self.flags else data

    def _absorber(self, instruction: Instruction) -> None:
        assert isinstance(instruction, isa.Absorb)
        _require(self._hash_output is None, "nothing has taken the last hash's output")
        self._message += self.read(instruction.source) + instruction.suffix
        if not instruction.more:
            self._hash_output = _hashed(instruction.hash, self._message)
            self._message = b""

    def _take_hash(self) -> Iterator[int]:
        output, self._hash_output = self._hash_output, None
        if output is None:
            raise ProgramError("no message has been absorbed")
        return output

    def _sampler(self, instruction: Instruction) -> None:
        match instruction:
            case isa.Squeeze(digest):
                self._write(digest, islice(self._take_hash(), digest.length))
            case isa.Uniform(target, bits):
                kept = (field for field in _fields(self._take_hash(), bits) if field < self._q)
                self._put(target, islice(kept, COEFFICIENTS))
            case isa.Binomial(target, bits):
                fields = islice(_fields(self._take_hash(), bits), COEFFICIENTS)
                halves = (divmod(field, 1 << bits // 2) for field in fields)
                self._put(target, ((x.bit_count() - y.bit_count()) % self._q for y, x in halves))
            case isa.Unpack(target, source, bits, check):
                self._put(target, _fields(self.read(source), bits))
                if check:
                    self._raise(Flag.BAD_KEY, max(self._get(target)) >= self._q)
            case isa.Decompress(target, source, bits):
                q, half = self._small_q(), 1 << bits - 1
                self._put(target, (y * q + half >> bits for y in _fields(self.read(source), bits)))

    def _added(self, addends: Sequence[int], products: Iterable[int]) -> list[int]:
        """What the lanes compute: each addend plus its product divided by R."""
        q = self._q
        _require(max(addends) < q, "an addend is not below q")
        _require(self.registers[Register.INVERSE] * q % isa.MONTGOMERY_R == 1, "INVERSE is wrong")
        r_inverse = pow(isa.MONTGOMERY_R, -1, q)
        return [(a + p * r_inverse) % q for a, p in zip(addends, products, strict=True)]

    def _butterflies(
        self, a: list[int], b: list[int], table: isa.Table, layer: int
    ) -> tuple[list[int], list[int]]:
        products = _products(b, table.values[_HALF * layer : _HALF * (layer + 1)])
        return self._added(a, products), self._added(a, (-p for p in products))

    def _lanes(self, instruction: Instruction) -> None:
        match instruction:
            case isa.Ntt(target, source, table, layers):
                x = self._get(source)
                for layer in range(layers):
                    x[0::2], x[1::2] = self._butterflies(x[:_HALF], x[_HALF:], table, layer)
                self._put(target, x)
            case isa.InverseNtt(target, source, table, layers):
                x = self._get(source)
                for layer in range(layers):
                    x[:_HALF], x[_HALF:] = self._butterflies(x[0::2], x[1::2], table, layer)
                self._put(target, x)
            case isa.Scale(target, source, table, addend):
                products = _products(self._get(source), table.values)
                self._put(target, self._added(self._get(addend), products))
            case isa.ScaleOdd(target, source, table):
                products = _products(self._get(source, _HALF), table.values)
                self._put(target, self._added([0] * _HALF, products), _HALF)
            case isa.BaseMultiply(target, source, factor, twisted, addend):
                self._small_q()
                a, b, turned = self._get(source), self._get(factor), self._get(twisted, _HALF)
                even = [a[2 * i] * b[i] + a[2 * i + 1] * turned[i] for i in range(_HALF)]
                odd = [a[2 * i] * b[_HALF + i] + a[2 * i + 1] * b[i] for i in range(_HALF)]
                self._put(target, self._added(self._get(addend), even + odd))

    def _packer(self, instruction: Instruction) -> None:
        match instruction:
            case isa.Pack(target, source, bits, split):
                x = self._get(source)
                if split:
                    x[0::2], x[1::2] = x[:_HALF], x[_HALF:]
                self._write(target, _packed(x, bits))
            case isa.Compress(target, source, bits):
                q = self._small_q()
                reciprocal = (1 << isa.RECIPROCAL_SHIFT) // q
                _require(self.registers[Register.RECIPROCAL] == reciprocal, "RECIPROCAL is wrong")
                rounded = [((x << bits + 1) + q) // (2 * q) for x in self._get(source)]
                self._write(target, _packed(rounded, bits))

    def _sequencer(self, instruction: Instruction) -> None:
        match instruction:
            case isa.Set(register, value):
                self.registers[register] = value
            case isa.End():
                _require(self._hash_output is None and not self._message, "a hash is unfinished")
                length = len(self.output)
                _require(length == self._output_length, f"the output has {length} bytes")


def run(program: Iterable[Instruction], job_input: bytes) -> bytes:
    """The job's output."""
    machine = Machine(job_input)
    for instruction in program:
        machine.step(instruction)
    return bytes(machine.output)


def _require(condition: bool, problem: str) -> None:
    if not condition:
        raise ProgramError(problem)


def _hashed(function: Function, message: bytes) -> Iterator[int]:
    """The output's bytes. A SHAKE's never end."""
    if function not in _SHAKES:
        yield from hashlib.new(function.name.lower(), message).digest()
        return
    rate, _ = function.value
    for start in count(0, rate):
        yield from _SHAKES[function](message).digest(start + rate)[start:]


def _fields(data: Iterable[int], bits: int) -> Iterator[int]:
    held = held_bits = 0
    for byte in data:
        held, held_bits = held | byte << held_bits, held_bits + 8
        while held_bits >= bits:
            yield held % (1 << bits)
            held, held_bits = held >> bits, held_bits - bits


def _packed(values: Sequence[int], bits: int) -> bytes:
    number = sum(value % (1 << bits) << bits * i for i, value in enumerate(values))
    return number.to_bytes(len(values) * bits // 8, "little")


def _products(first: Sequence[int], second: Sequence[int]) -> list[int]:
    return [a * b for a, b in zip(first, second, strict=True)]
