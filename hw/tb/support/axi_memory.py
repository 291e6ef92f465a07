# SPDX-License-Identifier: MIT
"""An AXI4 slave with latency, back-pressure and errors, which checks its master.

It is as unkind as AXI allows: a read sees memory as it was when the address was taken, and a
write changes memory only when its response is taken.
"""

import random
from collections import deque
from dataclasses import dataclass
from typing import Any

import cocotb

from hw.tb.support.address_space import Access, AddressSpace, Buffer
from hw.tb.support.simulation import Dut, now

OKAY, SLVERR, DECERR = 0, 2, 3


@dataclass(frozen=True)
class Timing:
    """Cycles to a read's first beat and a write's response, and each channel's chance to pause."""

    read_latency: int
    write_latency: int
    outstanding: int = 8
    stall: float = 0.0


# The virtual board's 250 ns, at 187.5 MHz.
BOARD = Timing(47, 47)
QUICK = Timing(1, 1)


@dataclass
class _Burst:
    buffer: Buffer
    access: Access
    beats: int
    due: int = 0
    sent: int = 0
    failed: bool = False


class _Input:
    """One of the design's inputs, written only when it changes, since writes are slow."""

    def __init__(self, signal: Any) -> None:
        self._signal = signal
        self._signal.value = self.value = 0

    def set(self, value: int) -> None:
        if value != self.value:
            self._signal.value = self.value = value


class _Receiver:
    """A channel from the master, whose offer must stand unchanged until it is taken."""

    def __init__(self, dut: Dut, channel: str, fields: tuple[str, ...]) -> None:
        self._channel = channel
        self._valid = dut[f"m_axi_{channel}valid"]
        self._fields = [dut[f"m_axi_{channel}{name}"] for name in fields]
        self._waiting: tuple[int, ...] | None = None
        self.ready = _Input(dut[f"m_axi_{channel}ready"])

    @property
    def waiting(self) -> bool:
        return self._waiting is not None

    def reset(self) -> None:
        self._waiting = None

    def take(self) -> tuple[int, ...] | None:
        offer = tuple(int(field.value) for field in self._fields) if self._valid.value else None
        assert self._waiting in (None, offer), f"{self._channel} changed before it was taken"
        self._waiting = None if self.ready.value else offer
        return offer if self.ready.value else None


class AxiMemory:
    """Serves m_axi from an address space. `timing` may be changed at any time."""

    def __init__(self, dut: Dut, space: AddressSpace, timing: Timing, rng: random.Random) -> None:
        self.timing = timing
        self._dut, self._space, self._rng = dut, space, rng
        self._word_bytes = len(dut.m_axi_wstrb)
        self._max_beats = int(dut.MaxBurstBeats.value)
        self._ar = _Receiver(dut, "ar", ("addr", "len"))
        self._aw = _Receiver(dut, "aw", ("addr", "len"))
        self._w = _Receiver(dut, "w", ("data", "strb", "last"))
        self._rvalid, self._rdata = _Input(dut.m_axi_rvalid), _Input(dut.m_axi_rdata)
        self._rresp, self._rlast = _Input(dut.m_axi_rresp), _Input(dut.m_axi_rlast)
        self._bvalid, self._bresp = _Input(dut.m_axi_bvalid), _Input(dut.m_axi_bresp)
        dut.m_axi_rid.value = dut.m_axi_bid.value = 0
        self._reads: deque[_Burst] = deque()
        self._addressed: deque[_Burst] = deque()
        self._beats: deque[tuple[int, ...]] = deque()
        self._posted: deque[_Burst] = deque()
        self.bursts = 0

    def start(self) -> None:
        """Begin to serve, once the design is out of reset."""
        cocotb.start_soon(self._serve())

    def reset(self) -> None:
        """Drop every transaction, as a reset of the bus does."""
        for receiver in (self._ar, self._aw, self._w):
            receiver.reset()
        for queue in (self._reads, self._addressed, self._beats, self._posted):
            queue.clear()
        for signal in (self._rvalid, self._rdata, self._rresp, self._rlast):
            signal.set(0)
        self._bvalid.set(0)

    @property
    def quiet(self) -> bool:
        """No transaction is offered or unanswered."""
        offered = self._ar.waiting or self._aw.waiting or self._w.waiting
        return not (offered or self._reads or self._addressed or self._beats or self._posted)

    async def _serve(self) -> None:
        edge, cycle = self._dut.clk_i.rising_edge, now()
        while True:
            await edge
            cycle += 1
            self._serve_reads(cycle)
            self._serve_writes(cycle)

    def _goes(self) -> bool:
        return not self.timing.stall or self._rng.random() >= self.timing.stall

    def _accept(self, address: int, length: int, cycle: int) -> _Burst:
        beats = length + 1
        assert address % self._word_bytes == 0, f"unaligned burst at {address:#x}"
        assert beats <= self._max_beats, f"burst of {beats} beats"
        assert address % 4096 + beats * self._word_bytes <= 4096, "burst crosses 4 KiB"
        self.bursts += 1
        buffer = self._space.buffer_at(address, self._word_bytes, beats)
        return _Burst(buffer, Access(address, cycle), beats)

    def _serve_reads(self, cycle: int) -> None:
        size, reads = self._word_bytes, self._reads
        if request := self._ar.take():
            burst = self._accept(request[0], request[1], cycle)
            burst.access.data = self._space.read(request[0], burst.beats * size)
            burst.due = cycle + self.timing.read_latency - 1
            burst.buffer.reads.append(burst.access)
            reads.append(burst)

        if self._rlast.value:
            reads.popleft().access.answered = cycle
        if reads and reads[0].due <= cycle and self._goes():
            assert self._dut.m_axi_rready.value, "the master stalled a read that it asked for"
            burst = reads[0]
            start = burst.sent * size
            burst.sent += 1
            failed = burst.buffer.fails(burst.access.address + start, size)
            self._rvalid.set(1)
            self._rdata.set(int.from_bytes(burst.access.data[start : start + size], "little"))
            self._rresp.set(self._rng.choice([SLVERR, DECERR]) if failed else OKAY)
            self._rlast.set(burst.sent == burst.beats)
        elif self._rvalid.value:
            for signal in (self._rvalid, self._rdata, self._rresp, self._rlast):
                signal.set(0)
        self._ar.ready.set(len(reads) < self.timing.outstanding and self._goes())

    def _serve_writes(self, cycle: int) -> None:
        posted = self._posted
        if request := self._aw.take():
            self._addressed.append(self._accept(request[0], request[1], cycle))
        if beat := self._w.take():
            self._beats.append(beat)
        if self._addressed and len(self._beats) >= self._addressed[0].beats:
            posted.append(self._gather(self._addressed.popleft()))
            posted[-1].due = cycle + self.timing.write_latency - 1

        if self._bvalid.value:
            burst = posted.popleft()
            burst.access.answered = cycle
            if not burst.failed:
                self._space.write(burst.access.address, burst.access.data)
        if posted and posted[0].due <= cycle and self._goes():
            assert self._dut.m_axi_bready.value, "the master stalled a write's response"
            self._bvalid.set(1)
            self._bresp.set(self._rng.choice([SLVERR, DECERR]) if posted[0].failed else OKAY)
        elif self._bvalid.value:
            self._bvalid.set(0)
            self._bresp.set(OKAY)
        room = len(posted) + len(self._addressed) < self.timing.outstanding
        self._aw.ready.set(room and self._goes())
        self._w.ready.set(self._goes())

    def _gather(self, burst: _Burst) -> _Burst:
        """Reduce a write's beats to the run of bytes that its strobes select, and check it."""
        size, buffer, access = self._word_bytes, burst.buffer, burst.access
        data, strobes = b"", 0
        for index in range(burst.beats):
            word, strobe, last = self._beats.popleft()
            assert last == (index == burst.beats - 1), "wlast is misplaced"
            data += word.to_bytes(size, "little")
            strobes |= strobe << (index * size)
        start, end = (strobes & -strobes).bit_length() - 1, strobes.bit_length()
        assert strobes.bit_count() == end - start, "the strobes have a gap"
        access.address += start
        access.data = data[start:end]
        # A completion is repeated across a wide bus. No other lane may carry anything.
        spare = data[:start] + data[end:]
        assert spare == access.data or not any(spare), "a byte without a strobe is not zero"

        offset = access.address - buffer.address
        inside = buffer.writable and 0 <= offset <= buffer.size - len(access.data)
        assert inside, f"{len(access.data)} bytes written at {access.address:#x}"
        burst.failed = buffer.fails(access.address, len(access.data))
        buffer.writes.append(access)
        return burst
