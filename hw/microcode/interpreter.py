# SPDX-License-Identifier: MIT
"""Runs a program a line at a time. It says what each instruction means, and the RTL is held to it.

It also fails a program that reads what it has not written, or that misuses an instruction in a
way that the hardware would not notice.
"""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, islice

from hw.microcode import isa, rounding, trees
from hw.microcode.encoding import listing
from hw.microcode.isa import COEFFICIENTS, Bytes, Flag, Function, Instruction, Register, Slot

OK, BAD_KEY, BAD_SIGNATURE, AGAIN = 1, 2, 30, 46  # The verdict byte.
_HALF, _QUARTER = COEFFICIENTS // 2, COEFFICIENTS // 4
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
        self._tail_length = 0
        self._message = b""
        self._hash_output: Iterator[int] | None = None
        self._nonce = 0
        self._attempts_left = 0
        self._hints_made = 0
        self._jump = 0

    def follow(self, program: Sequence[Instruction]) -> Iterator[Instruction]:
        """Run a program, and yield each instruction once it has run."""
        position = 0
        while position < len(program):
            self._jump = 0
            self.step(program[position])
            yield program[position]
            position += 1 + self._jump

    def step(self, instruction: Instruction) -> None:
        run_in_unit = {
            isa.Unit.STREAMS: self._streams,
            isa.Unit.ABSORBER: self._absorber,
            isa.Unit.SAMPLER: self._sampler,
            isa.Unit.LANES: self._lanes,
            isa.Unit.PACKER: self._packer,
            isa.Unit.TREES: self._trees,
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
            case isa.Load(whole, output_length, tail):
                self._tail_length = len(self.input) - whole.length + isa.TAIL_BYTES * tail
                fits = self._tail_length in range(isa.TAIL_BYTES if tail else 1)
                _require(fits, f"the input has {len(self.input)} bytes")
                self._write(whole, self.input.ljust(whole.length, b"\0"))
                self._output_length = output_length
            case isa.Compare(flag, first, second):
                self._raise(flag, self.read(first) != self.read(second))
            case isa.Store(first):
                self._store(first)
            case isa.Select(first, second):
                self.read(first), self.read(second)
                self._store(second if Flag.DIFFERS in self.flags else first)
            case isa.Verdict(again) if Flag.REJECTED in self.flags:
                self.output.append(AGAIN if again else BAD_SIGNATURE)
            case isa.Verdict():
                self.output.append(BAD_KEY if Flag.BAD_KEY in self.flags else OK)

    def _raise(self, flag: Flag, condition: bool) -> None:
        _require(flag is Flag.DIFFERS or not self.output, "checks after storing")
        if condition:
            self.flags.add(flag)

    def _store(self, where: Bytes) -> None:
        self.output += bytes(where.length) if self.flags - {Flag.DIFFERS} else self.read(where)

    def _absorber(self, instruction: Instruction) -> None:
        if isinstance(instruction, isa.Control):
            low, high, attempts, *_ = self.read(instruction.source)
            self._nonce, self._attempts_left = low | high << 8, (attempts - 1) % 8
            return
        assert isinstance(instruction, isa.Absorb)
        _require(self._hash_output is None, "nothing has taken the last hash's output")
        data = self.read(instruction.source)
        self._message += data[: self._tail_length] if instruction.tail else data
        if instruction.counted:
            self._message += (self._nonce % 2**16).to_bytes(2, "little")
            self._nonce += 1
        else:
            self._message += instruction.suffix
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
                self._put_binomial(target, self._take_hash(), bits)
            case isa.Unpack(target, source, bits, check):
                self._put(target, _fields(self.read(source), bits))
                if check:
                    self._raise(Flag.BAD_KEY, max(self._get(target)) >= self._q)
            case isa.Decompress(target, source, bits):
                q, half = self._q % (1 << 12), 1 << bits - 1
                self._put(target, (y * q + half >> bits for y in _fields(self.read(source), bits)))
            case isa.Decode(target, source, bits, bound):
                self._put_below(target, bound, _fields(self.read(source), bits))
            case isa.Mask(target, bits, bound):
                self._put_below(target, bound, _fields(self._take_hash(), bits))
            case isa.Small(target, bound, bits):
                values = 2 * bound + 1
                kept = (x for x in _fields(self._take_hash(), bits) if x < 16 // values * values)
                self._put_below(target, bound, (x % values for x in kept))
            case isa.Ball(target, weight):
                self._put(target, (c % self._q for c in _ball(self._take_hash(), weight)))
            case _:
                self._shaper(instruction)

    def _shaper(self, instruction: Instruction) -> None:
        match instruction:
            case isa.UniformQuarter(target, quarter, bound, bits):
                kept = (field for field in _fields(self._take_hash(), bits) if field < bound)
                filled = dict(enumerate(islice(kept, _QUARTER), _QUARTER * quarter))
                self.slots[target] = self.slots.get(target, {}) | filled
            case isa.Noise(target, source, bits):
                self._put_binomial(target, self.read(source), bits)
            case isa.UnpackSigned(target, source, bound, bits):
                below = [(bound - x) % (1 << bits) for x in _fields(self.read(source), bits)]
                self._raise(Flag.BAD_KEY, max(below) > 2 * bound)
                self._put_below(target, bound, below)
            case isa.UnpackDistance(target, source, bound, bits):
                self._put(target, (abs(x - bound) for x in _fields(self.read(source), bits)))
            case isa.UnpackReversed(target, source, quarter, bits):
                fields = list(_fields(self.read(source), bits))
                _require(max(fields) < self._q, "a field is not below q")
                width, first = len(fields).bit_length() - 1, COEFFICIENTS * quarter
                places = (f"{i:0{width}b}"[::-1] for i in range(first, first + COEFFICIENTS))
                self._put(target, (fields[int(place, 2)] for place in places))

    def _put_binomial(self, slot: Slot, data: Iterable[int], bits: int) -> None:
        halves = (divmod(x, 1 << bits // 2) for x in islice(_fields(data, bits), COEFFICIENTS))
        self._put(slot, ((x.bit_count() - y.bit_count()) % self._q for y, x in halves))

    def _put_below(self, slot: Slot, bound: int, fields: Iterable[int]) -> None:
        self._put(slot, ((bound - x) % self._q for x in islice(fields, COEFFICIENTS)))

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
            case isa.Multiply(target, source, factor, addend):
                products = _products(self._get(source), self._get(factor))
                self._put(target, self._added(self._get(addend), products))
            case isa.MultiplyCrossed(target, source, factor, addend):
                products, x = _products(self._get(source), self._get(factor)), self._get(addend)
                self._put(target, self._added(x[_HALF:] + x[:_HALF], products))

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
            case isa.Trim(target, source, bits, limit, bound):
                x = [c - self._q * (c >> isa.COEFFICIENT_BITS - 1) for c in self._get(source)]
                self._write(target, _packed([c + bound >> limit - bits for c in x], bits))
            case isa.PackHints(target, hints, limit):
                listed = rounding.listed(list(_fields(self.read(hints), 1)), limit)
                _require(listed is not None, f"there are over {limit} hints")
                self._write(target, (listed or b"").ljust(target.length, b"\0"))
            case isa.UnpackHints(target, hints, limit):
                ones = rounding.unlisted(self.read(hints), limit, 8 * target.length // COEFFICIENTS)
                self._raise(Flag.REJECTED, ones is None)
                self._write(target, _packed(ones, 1) if ones else bytes(target.length))
            case _:
                self._rounder(instruction)

    def _split(self, source: Slot | None, addend: Slot | None = None) -> list[tuple[int, int]]:
        """Each coefficient's high part, and its r."""
        step, steps, q = self.registers[Register.STEP], self.registers[Register.STEPS], self._q
        reciprocal = rounding.reciprocal_of(step)
        _require(step % 256 == 0 and reciprocal < 1 << 18, "the rounder cannot split by this STEP")
        _require(self.registers[Register.RECIPROCAL] == reciprocal, "RECIPROCAL is wrong")
        parts = (rounding.split(x, step, steps) for x in self._get(source))
        centred = (y - q if y > q // 2 else y for y in self._get(addend))
        return [(high, low + y) for (high, low), y in zip(parts, centred, strict=True)]

    def _rounder(self, instruction: Instruction) -> None:
        match instruction:
            case isa.Encode(target, bits, bound, source, addend):
                fields = [bound - r for _, r in self._split(source, addend)]
                self._write(target, _packed(fields, bits))
            case isa.EncodeHigh(target, bits, source, hints):
                ones = _fields(self.read(hints), 1) if hints else [0] * COEFFICIENTS
                pairs = zip(self._split(source), ones, strict=True)
                moved = (high + (one if low > 0 else -one) for (high, low), one in pairs)
                steps = self.registers[Register.STEPS]
                self._write(target, _packed([high % steps for high in moved], bits))
            case isa.Check(bound, source, addend):
                largest = max(abs(r) for _, r in self._split(source, addend))
                self._raise(Flag.REJECTED, largest > bound)
            case isa.MakeHints(target, bound, source, addend, limit, bits):
                parts = self._split(source, addend)
                made = [abs(r) > bound or (r == -bound and high != 0) for high, r in parts]
                self._hints_made += sum(made)
                self._raise(Flag.REJECTED, self._hints_made > limit)
                self._write(target, _packed(made, bits))

    def _trees(self, instruction: Instruction) -> None:
        hasher = trees.Hasher(self.registers[Register.VALUE_BYTES], self.read)
        self._write(*hasher.run(instruction))

    def _sequencer(self, instruction: Instruction) -> None:
        match instruction:
            case isa.Set(register, value):
                self.registers[register] = value
            case isa.Skip(distance, unconditional) if unconditional or Flag.REJECTED in self.flags:
                self._jump = distance
            case isa.Retry(distance) if Flag.REJECTED in self.flags and self._attempts_left:
                self.flags.remove(Flag.REJECTED)
                self._attempts_left -= 1
                self._jump, self._hints_made = -distance, 0
            case isa.End():
                _require(self._hash_output is None and not self._message, "a hash is unfinished")
                length = len(self.output)
                _require(length == self._output_length, f"the output has {length} bytes")


def run(program: Sequence[Instruction], job_input: bytes) -> bytes:
    """The job's output."""
    machine = Machine(job_input)
    for _ in machine.follow(program):
        pass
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
    taken = 24 if bits == 23 else bits
    held = held_bits = 0
    for byte in data:
        held, held_bits = held | byte << held_bits, held_bits + 8
        while held_bits >= taken:
            yield held % (1 << bits)
            held, held_bits = held >> taken, held_bits - taken


def _ball(data: Iterator[int], weight: int) -> list[int]:
    signs, c = _fields(bytes(islice(data, 8)), 1), [0] * COEFFICIENTS
    for i, sign in zip(range(COEFFICIENTS - weight, COEFFICIENTS), signs, strict=False):
        j = next(byte for byte in data if byte <= i)
        c[i] = c[j]
        c[j] = 1 - 2 * sign
    return c


def _packed(values: Sequence[int], bits: int) -> bytes:
    number = sum(value % (1 << bits) << bits * i for i, value in enumerate(values))
    return number.to_bytes(len(values) * bits // 8, "little")


def _products(first: Sequence[int], second: Sequence[int]) -> list[int]:
    return [a * b for a, b in zip(first, second, strict=True)]
