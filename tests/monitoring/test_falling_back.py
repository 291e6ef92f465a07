# SPDX-License-Identifier: MIT
"""A change of route is told when it happens, and a service can have it fail instead."""

import errno
import random

from tests.kem.ways import PLUGIN, Operands, by_liboqs, liboqs_call, open_liboqs
from tests.support import kem, uapi
from tests.support.fips202 import SHA3_256
from tests.support.library import CTX_SIZE, changes_of_route, check_hash, library, number
from tests.support.puppet import Script

LONG, SHORT = bytes(10_000), bytes(10)
REQUIRED = "SHA3PL_REQUIRE_HARDWARE=1"
GONE = "the accelerator has been unbound, or has stopped answering"
EX_UNAVAILABLE = 69


def test_a_daemon_that_a_signal_ends_has_told_each_change_as_it_happened(ultra96):
    script = library()
    for change in (uapi.UNBIND, uapi.BIND, ":"):
        check_hash(script, SHA3_256, LONG)
        check_hash(script, SHA3_256, LONG)
        script.shell(change)
    # The puppet then ends without running any other handler, as it would at a signal.
    script.call("on_exit", script.call("dlsym", 0, "_exit"), 0, returns=0)
    result = script.run(ultra96, env=["SHA3PL_VERBOSE=1"])
    in_hardware = "sha3pl: hashing goes to the accelerator, by af_alg"
    assert result.stderr.decode().splitlines() == [
        in_hardware,
        f"sha3pl: hashing goes to software, because {GONE}",
        in_hardware,
    ]
    assert result.stats.permutations >= 4 * SHA3_256.permutations(len(LONG), 32)


def test_a_device_that_keeps_failing_does_not_fill_the_log(ultra96):
    script = library()
    for _ in range(20):
        script.shell("vboard-fault write-error 0 1")
        check_hash(script, SHA3_256, LONG)
        check_hash(script, SHA3_256, LONG)
    assert len(changes_of_route(script.run(ultra96, env=["SHA3PL_VERBOSE=1"]).stderr)) == 8


def test_with_hardware_required_only_work_that_is_worth_a_trip_fails(ultra96):
    script, function = library(), number(SHA3_256)
    ctx, out = script.reserve(CTX_SIZE), script.reserve(32)
    check_hash(script, SHA3_256, LONG)
    script.shell(uapi.UNBIND)
    check_hash(script, SHA3_256, SHORT)
    script.call("sha3pl_hash", function, LONG, len(LONG), out, 32, returns=-errno.ENODEV)
    script.call("sha3pl_init", ctx, function, returns=0)
    script.call("sha3pl_absorb", ctx, LONG, len(LONG), returns=-errno.ENODEV)
    script.shell(uapi.BIND)
    script.call("sha3pl_final", ctx, out, 32, returns=-errno.ENODEV)
    check_hash(script, SHA3_256, LONG)
    assert changes_of_route(script.run(ultra96, env=[REQUIRED]).stderr) == [
        f"sha3pl: hashing fails, because hardware is required and {GONE}",
        "sha3pl: hashing goes to the accelerator, by af_alg",
    ]


def test_with_hardware_required_the_plugin_fails_an_operation_and_writes_nothing(ultra96):
    script, case = Script(), kem.exchange(kem.Scheme.ML_KEM_512, random.Random(1))[2]
    open_liboqs(script)
    by_liboqs(script, case)
    script.shell(f"unset LD_PRELOAD; {uapi.UNBIND}")
    operands = Operands(script, case)
    script.call(*liboqs_call(operands), returns=-1)
    operands.expect_untouched()
    result = script.run(ultra96, env=[PLUGIN, REQUIRED])
    assert b"KEM operations fail, because hardware is required" in result.stderr
    assert result.stats.pq_jobs == 1


def test_with_hardware_required_hashing_fails_in_openssl_and_ends_a_liboqs_program(ultra96):
    script = f"""
        head -c 10000 /dev/zero >/tmp/file; {uapi.UNBIND}
        export {REQUIRED} OPENSSL_CONF=/usr/share/sha3pl/openssl.cnf
        openssl dgst -sha3-256 /tmp/file || echo $?
        {PLUGIN} /usr/libexec/liboqs/kat_kem FrodoKEM-640-SHAKE >/dev/null || echo $?
    """
    result = ultra96.sh(script)
    assert result.stdout.split() == [b"1", str(EX_UNAVAILABLE).encode()]
    assert b"hardware is required, and the accelerator did not do the work" in result.stderr
