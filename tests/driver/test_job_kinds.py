# SPDX-License-Identifier: MIT
"""The kinds of job on offer follow the bitstream, and what it answers when it is tested."""

import errno
import struct

from hw.tb.support.keccak import permute
from tests.support import uapi
from tests.support.boards import HARDWARE
from tests.support.fips202 import FUNCTIONS
from tests.support.injection import USERS, Faulty
from tests.support.uapi import LOAD, PERMUTE, RUN, SAVE, SPONGE, SUBMIT, job


def expect_offer(script, *opcodes):
    info = script.buffer(struct.pack("<I60x", 64))
    script.call("ioctl", script.device, uapi.INFO, info, returns=0)
    script.expect(
        info + 12, struct.pack("<I", sum(1 << n for n in (*opcodes, uapi.KEM, uapi.SIGNATURE)))
    )
    state, out = script.buffer(uapi.state()), script.output(32)
    jobs = [job(sink=(out, 32)), job(0, 0, LOAD | SAVE, state=state, opcode=PERMUTE)]
    if PERMUTE in opcodes:
        script.call("ioctl", script.device, RUN, uapi.batch(script, jobs), returns=2)
        script.expect(state, uapi.state(permute(bytes(200))))
        return
    for command in (RUN, SUBMIT):
        script.call(
            "ioctl", script.device, command, uapi.batch(script, jobs), fails=errno.EOPNOTSUPP
        )
    script.expect_untouched(out, 32)


def bind_with(board, fault):
    """Checks that only PERMUTE is lost, and only until the next binding. Returns the log."""
    script = Faulty()
    script.shell(f"{uapi.UNBIND}; vboard-fault {fault}; {uapi.BIND}")
    expect_offer(script, SPONGE)
    with script.counting("fallbacks") as fallbacks:
        USERS["ahash"](script)
    needed = script.hash_in_hardware(100_000)
    script.shell(f"{uapi.UNBIND}; {uapi.BIND}")
    expect_offer(script, SPONGE, PERMUTE)
    result = script.run(board)
    assert (result.stats.permutations > needed, fallbacks()) == (True, 0)
    return result.kernel_log


def test_a_kind_that_the_bitstream_lacks_is_refused_and_hashing_goes_on(board):
    # The driver reads VERSION, and then OPCODES.
    assert "wrong answer" not in bind_with(board, "wrong-version 1 1")


def test_a_kind_that_gives_a_wrong_answer_is_turned_off_and_hashing_goes_on(board):
    def beats(*lengths):
        return sum(-(-length // HARDWARE[board.model.name].data_bytes) for length in lengths)

    # `wrong-data` counts written beats. Each function is tested in three jobs, which write two
    # states, the output and three completions. PERMUTE's state comes next.
    outputs = [(f.digest_size,) if f.digest_size else (480, 32) for f in FUNCTIONS]
    before = sum(beats(200, 200, *output) + 3 for output in outputs)
    log = bind_with(board, f"wrong-data {before + 5} 1")
    assert "permute jobs gave a wrong answer, and are turned off" in log
