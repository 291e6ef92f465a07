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
SYSTEM_CALLS = {"arm64": SystemCalls(64, 94, 198), "armhf": SystemCalls(4, 248, 281)}

ultra96_only = pytest.mark.parametrize("board", ["ultra96"], indirect=True)

# Slow cases, and those that the board makes little difference to. Each suite keeps some.
_ZEDBOARD_STRESS = (
    "test_bench.py::*refuses",
    "test_cavp.py::*bad_files",
    "test_cavp.py::*corrupted",
    "test_cavp.py::*monte_carlo*hash",
    "test_cavp.py::*short_long*shash",
    "test_crypto_api.py::*device gone",
    "test_crypto_api.py::*self_tests",
    "test_driver_load.py::*full ring",
    "test_driver_load.py::*no polling",
    "test_liboqs_other_families.py::*1024",
    "test_liboqs_other_families.py::*1344",
    "test_liboqs_other_families.py::*976",
    "test_liboqs_other_families.py::*ML-DSA-44",
    "test_liboqs_other_families.py::*ML-DSA-87",
    "test_liboqs_other_families.py::*padded",
    "test_liboqs_vectors.py::*1024",
    "test_liboqs_vectors.py::*512",
    "test_liboqs_vectors.py::*stock_liboqs",
    "test_library.py::*every_length*device",
    "test_library.py::*longer_than",
    "test_library_family.py::*no_key_is_left",
    "test_library_faults.py::*known_fault",
    "test_plugin_callbacks.py::*near_misses",
    "test_plugin_liboqs.py::*agree*archive",
    "test_plugin_liboqs.py::*left_in_memory*stock",
    "test_plugin_liboqs.py::*verbose_says",
    "test_sha3sum.py::*bad_arguments",
    "test_sha3sum.py::*fit_in_16_mib",
    "test_sha3sum.py::*misbehaving",
    "test_vboard_failures.py::*without_a_word",
    "test_vboard_time.py::*trace",
)


def is_stress(test_id: str, board_name: str) -> bool:
    patterns = _ZEDBOARD_STRESS if board_name == "zedboard" else ()
    return any(fnmatchcase(test_id, f"*{pattern}*") for pattern in patterns)


# What `--kernel` selects: between them, these suites reach every part of the driver.
_DRIVER_SUITES = (
    "test_batch_*",
    "test_crypto_api",
    "test_device_lifecycle",
    "test_driver_*",
    "test_full_rings",
    "test_injected_faults",
    "test_library",
    "test_plugin_callbacks",
    "test_real_jobs",
    "test_sha3sum",
    "test_sockets",
    "test_xof_socket",
)


def is_of_the_driver(test_id: str) -> bool:
    return any(fnmatchcase(test_id, f"tests/{suite}.py::*") for suite in _DRIVER_SUITES)
