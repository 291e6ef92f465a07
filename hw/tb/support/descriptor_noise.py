# SPDX-License-Identifier: MIT
"""Descriptors for fuzzing: good ones, damaged ones and noise."""

import random
from dataclasses import dataclass

from hw.tb.support.descriptor_rules import ENGINE_JOBS
from hw.tb.support.descriptors import DESCRIPTOR_BYTES, Descriptor, Flag, Opcode
from hw.tb.support.keccak import STATE_BYTES
from hw.tb.support.workloads import RATES


@dataclass(frozen=True)
class Noise:
    """A source of descriptors. Its good ones have lengths below 2**length_bits."""

    rng: random.Random
    address_bits: int
    length_bits: int

    def job(self) -> list[Descriptor]:
        """Return a good job's descriptors."""
        job = [self._permute() if self.rng.random() < 0.15 else self._sponge()]
        job[0].tag = self.rng.getrandbits(32)
        job[0].flags |= self._some_of(Flag.FENCE, Flag.LINK, Flag.IRQ)
        while job[-1].flags & Flag.MORE:
            job.append(Descriptor(Opcode.CONTINUE, flags=self._some_of(Flag.MORE)))
            job[-1].in_addr, job[-1].in_len = self._buffer(self._length(), 1)
        return job

    def for_the_engine(self) -> Descriptor:
        """Return a first descriptor that the engine accepts. Its lengths are most likely wrong."""
        opcode, scheme, operation = self.rng.choice(ENGINE_JOBS)
        d = Descriptor(opcode, scheme=scheme, operation=operation)
        d.flags = self._some_of(Flag.MORE, Flag.FENCE, Flag.LINK, Flag.IRQ)
        d.in_addr, d.in_len = self._buffer(self._length(), 1)
        d.out_addr, d.out_len = self._buffer(self._length(), 16)
        return d

    def damaged(self, descriptor: Descriptor) -> Descriptor:
        """Return it with a bit flipped, with a field at a limit, with both, or as noise."""
        kind = self.rng.choices(["bit", "limit", "both", "noise"], [8, 8, 3, 1])[0]
        if kind == "noise":
            return Descriptor.unpack(self.rng.randbytes(DESCRIPTOR_BYTES))
        bits = int.from_bytes(descriptor.pack(), "little")
        if kind != "limit":
            # Half the flips go to the first five bytes, which most of the rules are about.
            bits ^= 1 << self.rng.randrange(self.rng.choice([40, 8 * DESCRIPTOR_BYTES]))
        result = Descriptor.unpack(bits.to_bytes(DESCRIPTOR_BYTES, "little"))
        if kind != "bit":
            self._move_to_a_limit(result)
        return result

    def _move_to_a_limit(self, d: Descriptor) -> None:
        top = 2**self.address_bits
        # Each field's size in bits, its limits, and the step to either side of them.
        fields = {
            "opcode": (8, [0, 2, 3], 1),
            "rate": (8, [0, 8, 168, d.position], self.rng.choice([1, 8])),
            "pad": (8, [0], 1),
            "position": (8, [0, d.rate], 1),
            "scheme": (8, [0, 6], 1),
            "operation": (8, [0, 3], 1),
            "tag": (32, [0], 1),
            "in_len": (32, [0, 2**24, top - d.in_addr], 1),
            "out_len": (32, [0, 2**24, top - d.out_addr], 1),
            "in_addr": (64, [0, top, top - d.in_len], 1),
            "out_addr": (64, [0, top, (top - d.out_len) & -16], 16),
            "load_addr": (64, [0, top, (top - STATE_BYTES) & -16], 16),
            "save_addr": (64, [0, top, (top - STATE_BYTES) & -16], 16),
        }
        name = self.rng.choice(list(fields))
        bits, limits, step = fields[name]
        setattr(d, name, (self.rng.choice(limits) + self.rng.choice([-step, 0, step])) % 2**bits)

    def _some_of(self, *flags: Flag) -> int:
        return sum(flag for flag in flags if self.rng.random() < 0.4)

    def _length(self) -> int:
        return self.rng.getrandbits(self.rng.randint(0, self.length_bits))

    def _buffer(self, length: int, alignment: int) -> tuple[int, int]:
        """It lies anywhere, at the top of memory, or across a multiple of a power of two."""
        highest = 2**self.address_bits - max(length, 1)
        boundary = 2**self.address_bits - 2 ** self.rng.randrange(8, self.address_bits)
        address = self.rng.choice([self.rng.randint(0, highest), highest, boundary - length // 2])
        return max(0, min(address, highest)) & -alignment, length

    def _with_states(self, d: Descriptor) -> Descriptor:
        if d.flags & Flag.LOAD:
            d.load_addr, _ = self._buffer(STATE_BYTES, 16)
        if d.flags & Flag.SAVE:
            d.save_addr, _ = self._buffer(STATE_BYTES, 16)
        return d

    def _permute(self) -> Descriptor:
        return self._with_states(Descriptor(Opcode.PERMUTE, flags=int(Flag.LOAD | Flag.SAVE)))

    def _sponge(self) -> Descriptor:
        d = Descriptor(Opcode.SPONGE, self.rng.choice(RATES), self.rng.getrandbits(8))
        if self.rng.random() < 0.25:
            d.flags = int(Flag.LOAD | Flag.SQUEEZING) | self._some_of(Flag.SAVE)
            d.position = self.rng.randint(0, d.rate)
        else:
            d.flags = self._some_of(Flag.MORE, Flag.LOAD, Flag.SAVE, Flag.FINISH)
            d.position = self.rng.randrange(d.rate) if d.flags & Flag.LOAD else 0
            d.in_addr, d.in_len = self._buffer(self._length(), 1)
        if d.flags & (Flag.FINISH | Flag.SQUEEZING):
            d.out_addr, d.out_len = self._buffer(self._length(), 16)
        return self._with_states(d)
