# SPDX-License-Identifier: MIT
"""The board has what its manual promises."""

import hashlib
import json
import subprocess

from tests.support import uapi

THREADED_CPP = """
#include <cmath>
#include <iostream>
#include <thread>

int main(int argc, char **) {
    std::thread([argc] {
        try { throw std::cbrt(27.0 * argc); } catch (double root) { std::cout << root; }
    }).join();
}
"""


def test_a_program_from_debians_cross_compiler_runs_as_it_is_on_all_cpus(board, tmp_path):
    compiler = f"{board.model.architecture.triplet}-g++"
    subprocess.run(
        [compiler, "-xc++", "-", "-o", tmp_path / "program"],
        input=THREADED_CPP.encode(),
        check=True,
    )
    cpus = board.model.max_cpus
    output = board.sh("./program; echo; nproc; uname -m", cwd=tmp_path, cpus=cpus).stdout
    assert output.decode().split() == ["3", str(cpus), board.model.architecture.processor]


def test_the_tools_and_modules_are_in_place(board):
    script = """
        test ! -L "$(which sha3sum)"
        busybox sha3sum </dev/null
        openssl dgst -r -sha3-224 </dev/null
        rmmod algif_xof sha3pl
        test ! -e /dev/sha3pl
        modprobe sha3pl
        modprobe algif_xof
        test -c /dev/sha3pl
        test -d /sys/kernel/debug/clk
        modinfo tcrypt | grep -q tcrypt.ko
    """
    digests = [line.split()[0] for line in board.sh(script).stdout.decode().splitlines()]
    assert digests == [hashlib.sha3_224().hexdigest()] * 2


def test_rmmod_is_refused_while_a_past_user_lives_but_unbinding_is_not(ultra96):
    script = f"""
        cd /tmp; mkfifo fifo
        sha3sum --route batch /dev/null fifo >/dev/null &
        exec 3>fifo
        rmmod algif_xof 2>/dev/null || echo refused
        rmmod sha3pl 2>/dev/null || echo refused
        {uapi.UNBIND}
        exec 3>&-; wait
        rmmod algif_xof sha3pl
    """
    result = ultra96.sh(script)
    assert (result.stdout, result.stats.permutations) == (b"refused\nrefused\n", 1)


def test_both_builds_of_liboqs_give_kybers_known_answer(board, liboqs_source):
    script = """
        for folder in /opt/liboqs-stock/lib /usr/lib; do
            export LD_LIBRARY_PATH=$folder
            LD_TRACE_LOADED_OBJECTS=1 /usr/libexec/liboqs/kat_kem | grep -q "=> $folder/liboqs.so"
            /usr/libexec/liboqs/kat_kem Kyber768 | sha256sum
        done
        # Only aarch64 Kyber has a Keccak of its own to replace.
        test $(uname -m) != aarch64 || ! cmp -s /opt/liboqs-stock/lib/liboqs.so /usr/lib/liboqs.so
    """
    known = json.loads((liboqs_source / "tests/KATs/kem/kats.json").read_text())
    digests = [line.split()[0] for line in board.sh(script).stdout.decode().splitlines()]
    assert digests == [known["Kyber768"]["single"]] * 2
