# SPDX-License-Identifier: MIT
"""The interpreter's part for the trees' instructions."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, replace

from hw.microcode import isa
from hw.microcode.isa import Bytes, Instruction, Steps

ADDRESS_BYTES = 32
# FIPS 205's types of address.
WOTS_HASH, WOTS_PK, FORS_ROOTS, WOTS_PRF, FORS_PRF = 0, 1, 4, 5, 6
_LAST_DIGIT = 15


@dataclass(frozen=True)
class _Address:
    """FIPS 205, section 4.2. A chain's number and step stand where a height and an index do."""

    tree: bytes
    kind: int
    key_pair: bytes
    height: int
    index: int

    @classmethod
    def of(cls, data: bytes) -> "_Address":
        kind, index = int.from_bytes(data[16:20]), int.from_bytes(data[29:])
        return cls(data[:16], kind, data[20:24], data[27], index)

    def above(self, level: int, along: int = 0) -> "_Address":
        height, index = self.height + level, (self.index >> level) + along
        return replace(self, height=height % 2**8, index=index % 2**24)

    def __bytes__(self) -> bytes:
        position = self.height.to_bytes(4) + self.index.to_bytes(4)
        return self.tree + self.kind.to_bytes(4) + self.key_pair + position


class Hasher:
    def __init__(self, n: int, read: Callable[[Bytes], bytes]) -> None:
        self._n, self._room, self._read = n, isa.whole_cells(n), read
        (self._seed,) = self._values(Bytes(0, self._room))

    def run(self, instruction: Instruction) -> tuple[Bytes, bytes]:
        """Its target, and what it writes there."""
        target, where = vars(instruction)["target"], vars(instruction)["address"]
        addresses = [_Address.of(self._read(a)) for a in where.parts(where.length // ADDRESS_BYTES)]
        made = [self._value(instruction, addresses, i) for i in range(target.length // self._room)]
        return target, b"".join(value.ljust(self._room, b"\0") for value in made)

    def _value(self, instruction: Instruction, addresses: list[_Address], i: int) -> bytes:
        first = addresses[0]
        match instruction:
            case isa.ChainStarts(source=seed):
                address = replace(first, kind=WOTS_PRF, height=i, index=0)
                return self._hash(address, *self._values(seed))
            case isa.Chains(target, _, steps, source):
                value = self._at(target, i)
                for step in self._steps(steps, source, i):
                    value = self._hash(replace(first, kind=WOTS_HASH, height=i, index=step), value)
                return value
            case isa.Join(_, _, source, kind):
                address = replace(first, kind=kind, height=0, index=0)
                return self._hash(address, *self._values(source))
            case isa.Secrets(source=seed):
                return self._hash(replace(first.above(0, i), kind=FORS_PRF), *self._values(seed))
            case isa.Nodes(_, _, source, level):
                below = (2 * i, 2 * i + 1) if level else (i,)
                return self._hash(first.above(level, i), *(self._at(source, n) for n in below))
            case isa.Climb(target, _, source, level, stride):
                values = [self._at(source, i * stride * isa.CELL_BYTES // self._room)]
                if level:
                    values.insert(addresses[i].index >> level - 1 & 1, self._at(target, i))
                return self._hash(addresses[i].above(level), *values)
        raise TypeError(f"{instruction} is not one of the trees' instructions")

    def _steps(self, steps: Steps, source: Bytes | None, chain: int) -> range:
        if source is None:
            return range(_LAST_DIGIT)
        digits = self._at(source, 0).hex()
        digits += f"{sum(_LAST_DIGIT - int(digit, 16) for digit in digits):03x}"
        digit = int(digits[chain], 16)
        return range(digit) if steps is Steps.BELOW_DIGIT else range(digit, _LAST_DIGIT)

    def _at(self, where: Bytes, i: int) -> bytes:
        return self._read(Bytes(where.start + i * self._room, self._n))

    def _values(self, where: Bytes) -> list[bytes]:
        return [self._at(where, i) for i in range(where.length // self._room)]

    def _hash(self, address: _Address, *values: bytes) -> bytes:
        return hashlib.shake_256(b"".join([self._seed, bytes(address), *values])).digest(self._n)
