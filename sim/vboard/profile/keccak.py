# SPDX-License-Identifier: MIT
"""Which functions are software Keccak: a permutation, or the sponge that moves bytes through it."""

import re

from vboard.profile.elf import Elf, Span, call_target

_NAMES = re.compile(
    # liboqs, whose aarch64 Kyber has a sponge of its own.
    r"Keccak|keccak|(OQS_)?SHA3_|\w*shake(128|256)x2"
    # AWS-LC's sponge, where the above does not cover it.
    r"|SHAKE(128|256)?(_|$)|FIPS202_|ml[kd]_shake|ml(kem|dsa)\w*_(shake|sha3)"
    # The kernel's generic driver.
    r"|crypto_sha3_(update|final)"
    # Ours.
    r"|sha3pl_keccak|sha3pl_sponge_"
)
_CHI_AND_NOTS = 5


def has_keccak_name(name: str) -> bool:
    return _NAMES.match(name) is not None


def has_openssl_name(name: str) -> bool:
    """OpenSSL's assembly, which AWS-LC also takes on a Cortex-A53."""
    return name in ("KeccakF1600_int", "KeccakF1600_hw")


def is_permutation(elf: Elf, function: Span) -> bool:
    """By its instructions: theta turns a lane left by one bit, and chi has five AND-NOTs a row.

    BLAKE2b has only the first of these, and SHA-512 only the second.
    """
    words = [word for _, word in elf.words(function.start, function.end)]
    and_nots = sum(word & 0xFF20_0000 == 0x8A20_0000 for word in words)
    return and_nots >= _CHI_AND_NOTS and any(map(_rotates_left_by_one, words))


def _rotates_left_by_one(word: int) -> bool:
    is_ror_63 = word & 0xFFE0_FC00 == 0x93C0_FC00 and (word >> 16) & 31 == (word >> 5) & 31
    is_eor_with_ror_63 = word & 0xFFE0_FC00 == 0xCAC0_FC00
    return is_ror_63 or is_eor_with_ror_63


def is_unnamed_keccak(elf: Elf, function: Span, depth: int = 2) -> bool:
    """In a stripped file: a permutation, or the assembly around one, as in OpenSSL."""
    if is_permutation(elf, function):
        return True
    if not function.is_assembly or depth == 0:
        return False
    targets = (call_target(*instruction) for instruction in elf.words(function.start, function.end))
    callees = {elf.functions.at(target) for target in targets if target is not None}
    return any(callee and is_unnamed_keccak(elf, callee, depth - 1) for callee in callees)
