# SPDX-License-Identifier: MIT
"""What the tests expect of each board, and which of them the ZedBoard leaves to `make stress`."""

from fnmatch import fnmatchcase
from typing import NamedTuple

import pytest


class Hardware(NamedTuple):
    clock_hz: int
    data_bytes: int
    rounds_a_cycle: int


class SystemCalls(NamedTuple):
    write: int
    exit_group: int
    socket: int


# Written out again, so that a wrong build or clock in hw/ fails a test.
HARDWARE = {"ultra96": Hardware(187_500_000, 16, 2), "zedboard": Hardware(100_000_000, 8, 1)}
# The fewest permutations that libsha3pl offloads: of a whole message, and in an incremental call.
THRESHOLDS = {"ultra96": (6, 8), "zedboard": (4, 4)}
SYSTEM_CALLS = {"arm64": SystemCalls(64, 94, 198), "armhf": SystemCalls(4, 248, 281)}

ultra96_only = pytest.mark.parametrize("board", ["ultra96"], indirect=True)

# Slow cases, and those that the board makes little difference to. Each suite keeps some.
_ZEDBOARD_STRESS = (
    "test_batch_call.py::*xof]",
    "test_batch_files.py::*any_range*block device",
    "test_batch_files.py::*any_range*holes",
    "test_bench.py::*refuses",
    "test_cavp.py::*bad_files",
    "test_cavp.py::*corrupted",
    "test_cavp.py::*monte_carlo*hash",
    "test_cavp.py::*short_long*ahash",
    "test_cavp.py::*short_long*shash",
    "test_crypto_api.py::*device gone",
    "test_crypto_api.py::*self_tests",
    "test_debian_packages.py::*installed_sha3sum",
    "test_device_lifecycle.py::",
    "test_driver_load.py::*full ring",
    "test_driver_load.py::*no polling",
    "test_driver_load.py::*suspend",
    "test_injected_faults.py::*error",
    "test_injected_faults.py::*in_turn",
    "test_injected_faults.py::*interrupt",
    "test_injected_faults.py::*not_freed",
    "test_injected_faults.py::*outlasts",
    "test_injected_faults.py::*reset_under",
    "test_injected_faults.py::*short stall",
    "test_injected_faults.py::*wrong",
    "test_kem_driver.py::*wrong",
    "test_kem_faults.py::",
    "test_kem_library.py::*bad_request",
    "test_kem_library.py::*interoperate",
    "test_kem_library.py::*left_out",
    "test_kem_plugin.py::",
    "test_kem_secrets.py::",
    "test_liboqs_other_families.py::*1024",
    "test_liboqs_other_families.py::*ML-DSA-44",
    "test_liboqs_other_families.py::*ML-DSA-87",
    "test_liboqs_other_families.py::*frodokem",
    "test_liboqs_other_families.py::*padded",
    "test_liboqs_other_families.py::*sphincs",
    "test_liboqs_vectors.py::*1024",
    "test_liboqs_vectors.py::*512",
    "test_liboqs_vectors.py::*Kyber768",
    "test_liboqs_vectors.py::*stock_liboqs",
    "test_library.py::*every_length*device",
    "test_library.py::*longer_than",
    "test_library.py::*sets_the_policy",
    "test_library_family.py::*no_key_is_left",
    "test_library_faults.py::*known_fault",
    "test_plugin_callbacks.py::*ml_dsa*([48],",
    "test_plugin_callbacks.py::*near_misses",
    "test_plugin_fuzz.py::",
    "test_plugin_liboqs.py::*agree*archive",
    "test_plugin_liboqs.py::*agree*without",
    "test_plugin_liboqs.py::*left_in_memory*stock",
    "test_plugin_liboqs.py::*verbose_says",
    "test_release_interfaces.py::",
    "test_release_mixes.py::",
    "test_sha3sum.py::*bad_arguments",
    "test_sha3sum.py::*fit_in_16_mib",
    "test_sha3sum.py::*misbehaving",
    "test_sha3sum.py::*obeys_the_environment",
    "test_sha3sum.py::*those_of_perls",
    "test_sha3sum_changes.py::*grown",
    "test_sha3sum_changes.py::*rewritten",
    "test_sha3sum_changes.py::*second_pass",
    "test_signature_driver.py::*root",
    "test_signature_driver.py::*wrong",
    "test_signature_faults.py::",
    "test_signature_library.py::*left_out",
    "test_signature_plugin.py::",
    "test_signature_vectors.py::",
    "test_vboard_failures.py::*killed_by_a_signal",
    "test_vboard_failures.py::*never_ends",
    "test_vboard_failures.py::*oops_or_a_hung",
    "test_vboard_failures.py::*without_a_word",
    "test_vboard_time.py::*repeat_exactly",
    "test_vboard_time.py::*trace",
)


# What `--kernel` selects. A boot of the debug kernel and its scan for leaks take a quarter of a
# minute, so these are the cases that between them take each way through the driver.
_DRIVER_CASES = {
    "batch_areas": ("repeats*ultra96", "one_submitted", "a_child", "outlives"),
    "batch_call": (
        *("mixed_batches", "eager", "saved_states", "bare_permutations", "bad_batch*xof", "a_hole"),
        *("outlasts", "may_fork", "is_bounded", "vanish*xof"),
    ),
    "batch_files": ("-cached", "huge pages", "uncached", "cannot_give", "changes_while"),
    "batch_fuzz": ("any_batch",),
    "crypto_api": ("self_tests", "interleave*ahash", "hmac", "any_context"),
    "device_lifecycle": ("overlay_can_go", "awaits_recovery"),
    "driver_load": ("starved interrupt", "all_cpus", "outages*unbind"),
    "driver_secrets": ("next_caller",),
    "idle_holders": ("make_way", "is_killed"),
    "injected_faults": (
        *("every_user*read errors", "every_user*stall for good", "dead_interrupt", "each_request"),
        *("wrong_hardware*known answer", "killed", "unmapped", "not_freed*-bound", "comes_back"),
    ),
    "job_kinds": ("bitstream_lacks",),
    "kem_driver": ("each_route", "is_refused_and", "wrong_answer*resume"),
    "plugin_callbacks": ("random_calls*always", "survives_a_fork"),
    "real_jobs": ("dm_verity",),
    "sha3sum": ("every_kind_of_input",),
    "signature_driver": ("verdict_is_ok", "is_refused_and", "a_root"),
    "xof_socket": ("any_split*hardware", "accept_clones", "refused"),
}
# Less for the debug kernel to set up, and to scan.
QUICK_BOOT = ("mem=512M", "dma_debug_entries=1024", "thash_entries=64", "loop.max_loop=2")


# `--check-caches` runs tests/driver, and those cases of other folders, but for these.
_BREAK_CACHE_RULES_ON_PURPOSE = (
    # The input changes while the device reads it.
    "test_batch_files.py::*changes_while",
    # The kernel's memory is scanned, with an uncollected ticket's output in it.
    "test_driver_secrets.py::*in_kernel_memory",
)


def keeps_cache_rules(test_id: str) -> bool:
    if any(fnmatchcase(test_id, f"*{pattern}*") for pattern in _BREAK_CACHE_RULES_ON_PURPOSE):
        return False
    return test_id.startswith("tests/driver/") or is_of_the_driver(test_id)


def is_stress(test_id: str, board_name: str) -> bool:
    patterns = _ZEDBOARD_STRESS if board_name == "zedboard" else ()
    return any(fnmatchcase(test_id, f"*{pattern}*") for pattern in patterns)


def is_of_the_driver(test_id: str) -> bool:
    return any(
        fnmatchcase(test_id, f"tests/*/test_{suite}.py::*{case}*")
        for suite, cases in _DRIVER_CASES.items()
        for case in cases
    )
