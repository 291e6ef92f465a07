# SPDX-License-Identifier: MIT
"""The functions of a profile, and the kinds of code that the estimate weights differently."""

from enum import Enum
from typing import NamedTuple

KERNEL = "vmlinux"
UNKNOWN = "(unknown)"


class Kind(Enum):
    KECCAK = "keccak"
    OPENSSL_KECCAK = "openssl-keccak"
    USER = "user"
    KERNEL = "kernel"
    POLLING = "polling"


class Function(NamedTuple):
    name: str
    file: str
    kind: Kind


class Place(NamedTuple):
    function: Function
    is_entry: bool
