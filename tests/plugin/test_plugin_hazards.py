# SPDX-License-Identifier: MIT
"""The plugin at the edges of its blocks, and in processes that are hostile to a library."""

import errno
import os
import random
import re
import socket
import struct

import pytest

from tests.plugin.operations import frodo_matrix, kem_operation, perform
from tests.support import uapi
from tests.support.boards import SYSTEM_CALLS, ultra96_only
from tests.support.callbacks import PRELOAD, SHAPES, Callbacks, Context, plugin_counts
from tests.support.fips202 import SHA3_256, SHAKE256
from tests.support.lengths import edges_or_all, lengths_to
from tests.support.puppet import PAGE, PROGRAMS, Script
from tests.support.seccomp import ALLOW, FAIL_WITH, KILL, install_filter

ALWAYS = [PRELOAD, "SHA3PL_VERBOSE=1", "SHA3PL_OFFLOAD=always"]


@edges_or_all
def test_every_length_is_right_whole_split_and_cloned(board, reach):
    script, rng = Callbacks(), random.Random(1)
    for function, lanes in SHAPES:
        for length in lengths_to(3, function.rate, reach):
            messages = [rng.randbytes(length) for _ in range(lanes)]
            script.check_hash(function, messages, length)
            context, at = Context(script, function, lanes), rng.randint(0, length)
            for start, end in ((0, 0), (0, at), (at, length), (0, 0)):
                context.absorb([message[start:end] for message in messages])
            clone = context.clone()
            context.release()
            for size in (32,) if function.digest_size else (length, 0, 2):
                clone.squeeze(size)
            clone.release()
    result = script.run(board, env=ALWAYS)
    assert plugin_counts(result.stderr)[:2] == (result.stats.permutations, 0)


@pytest.mark.stress
def test_after_fork_each_side_finishes_its_own_contexts(board):
    script, rng = Callbacks(), random.Random(2)
    perform(script, kem_operation(rng, 3, False, 4)[:3])
    contexts = [Context(script, *shape) for shape in SHAPES]
    for context in contexts:
        context.absorb([rng.randbytes(700) for _ in range(context.lanes)])
    messages = [context.messages for context in contexts]
    with script.child():
        for context in contexts:
            context.absorb([b"child"] * context.lanes)
            context.squeeze(700)
    for context, before in zip(contexts, messages, strict=True):
        context.messages, context.read = before, None
        context.squeeze(700)
    assert script.run(board, env=[PRELOAD]).stats.permutations > 9 + 3 * 4 * 13


def test_no_byte_crosses_a_socket_that_takes_over_the_descriptor_in_mid_matrix(board):
    script, calls = Callbacks(), frodo_matrix(random.Random(3), 640)
    ours, pair = 4, script.reserve(8)
    script.call("ioctl", ours, uapi.INFO, (64).to_bytes(64, "little"), returns=0)
    script.call("socketpair", socket.AF_UNIX, socket.SOCK_STREAM, 0, pair, returns=0)
    script.expect(pair, struct.pack("<2i", 3, 5))
    perform(script, calls[:2])
    script.call("dup2", 3, ours, returns=ours)
    script.call("send", 5, b"client", 6, 0, returns=6)
    perform(script, calls[2:10])
    script.call("recv", 5, script.reserve(1), 1, socket.MSG_DONTWAIT, fails=errno.EAGAIN)
    script.call("recv", ours, script.reserve(PAGE), PAGE, socket.MSG_DONTWAIT, returns=6)
    result = script.run(board, env=[PRELOAD])
    assert (result.stats.permutations >= 10 * 4 * 8, result.stderr) == (True, b"")


@pytest.mark.stress
def test_short_hashes_make_no_system_call(board):
    script, calls = Callbacks(), SYSTEM_CALLS[board.model.architecture.name]
    install_filter(script, {calls.write: ALLOW, calls.exit_group: ALLOW}, KILL)
    for function, _ in SHAPES:
        script.check_hash(function, [b"short"], 32)
    assert script.run(board, env=[PRELOAD]).stats.permutations == 0


@pytest.mark.stress
def test_a_forbidden_af_alg_leads_to_the_device(board):
    script, calls = Callbacks(loaded=False), SYSTEM_CALLS[board.model.architecture.name]
    for error in (errno.EPERM, errno.EAFNOSUPPORT, errno.ENOENT):
        with script.child():
            install_filter(script, {calls.socket: FAIL_WITH | error}, ALLOW)
            script.load_fake_liboqs()
            script.check_hash(SHA3_256, [bytes(1000)])
    assert script.run(board, env=[PRELOAD]).stats.permutations == 3 * 8


@pytest.mark.stress
def test_a_setuid_program_ignores_its_callers_environment(board):
    result = board.sh(f"""
        cp {PROGRAMS}/exchange-with-archive /tmp/setuid
        chown 1000 /tmp/setuid
        chmod u+s /tmp/setuid
        SHA3PL_OFFLOAD=never SHA3PL_PQ=hashing SHA3PL_VERBOSE=1 /tmp/setuid
    """)
    assert (result.stats.permutations > 5000, result.stderr) == (True, b"")
    assert result.stats.pq_jobs == 120


@pytest.mark.stress
def test_the_plugin_is_never_unloaded(board):
    script = Script()
    script.call("dlclose", script.open_library("libsha3pl-oqs.so"), returns=0)
    still_loaded = script.call("dlopen", "libsha3pl-oqs.so", os.RTLD_NOW | os.RTLD_NOLOAD)
    script.run(board)
    assert still_loaded.raw


@pytest.mark.stress
def test_guesses_are_kept_out_of_core_dumps_and_children(board):
    script = Callbacks()
    perform(script, frodo_matrix(random.Random(4), 640)[:1])
    script.call("unsetenv", "LD_PRELOAD")
    script.shell("cat /proc/$PPID/smaps >&2")
    smaps = script.run(board, env=[PRELOAD]).stderr.decode()
    mappings = re.findall(r"^\w+-\w+ (.*)\n(?s:.*?)^VmFlags:(.*)", smaps, re.MULTILINE)
    areas = [set(flags.split()) for name, flags in mappings if "[sha3pl]" in name]
    assert areas
    assert all(flags >= {"dd", "dc"} for flags in areas)
    assert any(set(flags.split()) >= {"dd", "wf"} for _, flags in mappings)


@pytest.mark.stress
@ultra96_only  # A Zynq-7000's kernel has no bounce buffers.
def test_operations_that_reuse_their_areas_are_right_through_bounce_buffers(board):
    script, rng = Callbacks(), random.Random(5)
    for keygen in (True, False, False):
        perform(script, kem_operation(rng, 3, keygen, 4) + frodo_matrix(rng, 640)[:8])
    result = script.run(board, env=ALWAYS, append=["swiotlb=force"])
    assert plugin_counts(result.stderr)[:2] == (result.stats.permutations, 0)


@pytest.mark.parametrize(
    "outage",
    ["true", pytest.param(uapi.UNBIND, marks=pytest.mark.stress)],
    ids=["hardware", "device gone"],
)
def test_a_context_that_is_done_with_leaves_no_input_or_output_in_memory(board, outage):
    script, rng, traces, dumps = Callbacks(), random.Random(6), [], []
    # From here on the thread has an area, which even unpredicted hashes go through.
    perform(script, kem_operation(rng, 3, True, 4))
    script.call("unsetenv", "LD_PRELOAD")
    script.shell(outage)
    for function, lanes in SHAPES:
        for length, ending in ((64, Context.release), (64, Context.reset), (700, Context.release)):
            context = Context(script, function, lanes)
            context.absorb([rng.randbytes(length) for _ in range(lanes)])
            clone = context.clone()
            script.check_hash(function, context.messages, 700)
            # Sips that pass the end of a block make a single lane read ahead.
            for size in (32,) if function.digest_size else (function.rate, 16, 16):
                context.squeeze(size)
            for message in context.messages:
                output = function.digest(message, function.digest_size or 700)
                traces += [message[-16:], *(output[at:][:16] for at in range(16, len(output), 64))]
            ending(context)
            ending(clone)
            # Now, as the next context would overwrite what this one freed.
            dumps.append(script.dump())
    # One that is still in use shows that the dump would hold them.
    kept = rng.randbytes(64)
    Context(script, SHAKE256, 1).absorb([kept])
    dump = script.dump()
    script.run(board, env=[PRELOAD])
    memory = b"".join(each.data for each in [*dumps, dump])
    assert [trace for trace in [*traces, kept] if trace in memory] == [kept]
