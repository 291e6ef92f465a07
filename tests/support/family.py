# SPDX-License-Identifier: MIT
"""Each function of the SHA-3 family: how to call it, and what it must give.

A message is a list of pieces, which only TupleHash tells apart. Outputs come from hashlib, hmac and
PyCryptodome. Where that lacks a form, SP 800-185's definition is applied to its cSHAKE.
"""

import hmac
from dataclasses import dataclass, replace
from typing import NamedTuple

from Crypto.Hash import KMAC128, KMAC256, TupleHash128, TupleHash256, cSHAKE128, cSHAKE256, keccak

from tests.support import fips202
from tests.support.library import CTX_SIZE


class Piece(NamedTuple):
    address: int
    data: bytes


def right_encode(number):
    digits = number.to_bytes(max(1, (number.bit_length() + 7) // 8))
    return digits + bytes([len(digits)])


def left_encode(number):
    return right_encode(number)[-1:] + right_encode(number)[:-1]


def encode_string(data):
    return left_encode(8 * len(data)) + data


def bytepad(data, rate):
    data = left_encode(rate) + data
    return data + bytes(-len(data) % rate)


def sized(data):
    """A pointer and a length, with NULL for no bytes."""
    return data or 0, len(data)


class Member:
    """`expect` gives the output and all its permutations; `spent`, those before the end."""

    prefix, ctx_size, digest_size, is_xof = "sha3pl", CTX_SIZE, None, False

    def one_shot(self, script, pieces, out, size):
        """The call's words. The pieces lie end to end."""
        length = sum(len(piece.data) for piece in pieces)
        return self.call, *self.parameters, pieces[0].address if length else 0, length, out, size

    def init(self, ctx):
        return f"{self.call}_init", ctx, *self.parameters

    def absorb(self, ctx, piece):
        return f"{self.prefix}_absorb", ctx, piece.address, len(piece.data)


@dataclass(frozen=True)
class Plain(Member):
    function: fips202.Function
    call = "sha3pl_hash"

    rate = property(lambda self: self.function.rate)
    digest_size = property(lambda self: self.function.digest_size)
    is_xof = property(lambda self: not self.digest_size)
    parameters = property(lambda self: (FUNCTIONS.index(self.function) + 1,))

    def init(self, ctx):
        return "sha3pl_init", ctx, *self.parameters

    def spent(self, parts):
        return sum(map(len, parts)) // self.rate

    def expect(self, parts, size):
        message = b"".join(parts)
        if self.function is KECCAK_256:
            digest = keccak.new(data=message, digest_bits=256).digest()
        else:
            digest = self.function.digest(message, size)
        return digest, self.function.permutations(len(message), max(size, 1))


@dataclass(frozen=True)
class Hmac(Member):
    function: fips202.Function
    key: bytes = b"key"
    call = prefix = "sha3pl_hmac"
    ctx_size = 512

    rate = property(lambda self: self.function.rate)
    digest_size = property(lambda self: self.function.digest_size)
    parameters = property(lambda self: (FUNCTIONS.index(self.function) + 1, *sized(self.key)))

    def spent(self, parts):
        long_key = len(self.key) // self.rate + 1 if len(self.key) > self.rate else 0
        return long_key + 2 + sum(map(len, parts)) // self.rate

    def expect(self, parts, size):
        digest = hmac.digest(self.key, b"".join(parts), self.function.name.replace("-", "_"))
        return digest, self.spent(parts) + 2


@dataclass(frozen=True)
class Derived(Member):
    bits: int
    is_xof: bool = False
    custom: bytes = b""

    shake = property(lambda self: fips202.SHAKE128 if self.bits == 128 else fips202.SHAKE256)
    rate = property(lambda self: self.shake.rate)
    number = property(lambda self: self.first + (self.bits == 256) + 2 * self.is_xof)

    @property
    def head_size(self):
        strings = encode_string(self.name) + encode_string(self.custom)
        return len(bytepad(strings, self.rate)) if self.name or self.custom else 0

    def encoded(self, parts):
        return b"".join(parts)

    def spent(self, parts):
        return (self.head_size + len(self.encoded(parts))) // self.rate

    def cshake(self, message, size):
        module = cSHAKE128 if self.bits == 128 else cSHAKE256
        # The public `new` takes no function name.
        output = module._new(message, self.custom, self.name).read(size)
        return output, self.shake.permutations(self.head_size + len(message), max(size, 1))

    def with_length(self, message, size):
        return self.cshake(message + right_encode(0 if self.is_xof else 8 * size), size)


@dataclass(frozen=True)
class Cshake(Derived):
    is_xof: bool = True
    name: bytes = b""
    call = "sha3pl_cshake"

    number = property(lambda self: 0x10 + (self.bits == 256))
    parameters = property(lambda self: (self.number, *sized(self.name), *sized(self.custom)))

    def expect(self, parts, size):
        return self.cshake(b"".join(parts), size)


@dataclass(frozen=True)
class Kmac(Derived):
    key: bytes = bytes(range(32))
    call, name, first = "sha3pl_kmac", b"KMAC", 0x20

    parameters = property(lambda self: (self.number, *sized(self.key), *sized(self.custom)))

    def encoded(self, parts):
        return bytepad(encode_string(self.key), self.rate) + b"".join(parts)

    def expect(self, parts, size):
        output, count = self.with_length(self.encoded(parts), size)
        if not self.is_xof and size >= 8 and len(self.key) >= self.bits // 8:
            module = KMAC128 if self.bits == 128 else KMAC256
            theirs = module.new(
                key=self.key, data=b"".join(parts), mac_len=size, custom=self.custom
            )
            assert output == theirs.digest()
        return output, count


@dataclass(frozen=True)
class TupleHash(Derived):
    call, name, first = "sha3pl_tuplehash", b"TupleHash", 0x30

    parameters = property(lambda self: (self.number, *sized(self.custom)))

    def one_shot(self, script, pieces, out, size):
        items = script.words(*(word for at, data in pieces for word in (at, len(data))))
        return self.call, *self.parameters, items if pieces else 0, len(pieces), out, size

    def absorb(self, ctx, piece):
        return "sha3pl_tuplehash_add", ctx, piece.address, len(piece.data)

    def encoded(self, parts):
        return b"".join(map(encode_string, parts))

    def expect(self, parts, size):
        output, count = self.with_length(self.encoded(parts), size)
        if not self.is_xof and size >= 8:
            module = TupleHash128 if self.bits == 128 else TupleHash256
            theirs = module.new(digest_bytes=size, custom=self.custom)
            assert output == theirs.update(*parts).digest()
        return output, count


@dataclass(frozen=True)
class ParallelHash(Derived):
    block_size: int = 50
    call = prefix = "sha3pl_parallelhash"
    name, first, ctx_size = b"ParallelHash", 0x40, 512

    parameters = property(lambda self: (self.number, self.block_size, *sized(self.custom)))

    def spent(self, parts):
        leaves, rest = divmod(sum(map(len, parts)), self.block_size)
        root = self.head_size + len(left_encode(self.block_size)) + leaves * self.bits // 4
        return root // self.rate + leaves * (self.block_size // self.rate + 1) + rest // self.rate

    def expect(self, parts, size):
        message, step, leaf_size = b"".join(parts), self.block_size, self.bits // 4
        blocks = [message[at : at + step] for at in range(0, len(message), step)]
        leaves = b"".join(self.shake.digest(block, leaf_size) for block in blocks)
        root = left_encode(step) + leaves + right_encode(len(blocks))
        output, count = self.with_length(root, size)
        return output, count + sum(self.shake.permutations(len(b), leaf_size) for b in blocks)


KECCAK_256 = fips202.Function("keccak-256", 136, 32)
FUNCTIONS = (*fips202.FUNCTIONS, KECCAK_256)

PLAIN = tuple(map(Plain, FUNCTIONS))
HMACS = tuple(map(Hmac, FUNCTIONS[:4]))
DERIVED = (
    *(Cshake(bits, custom=b"custom") for bits in (128, 256)),
    *(
        kind(bits, is_xof)
        for kind in (Kmac, TupleHash, ParallelHash)
        for bits in (128, 256)
        for is_xof in (False, True)
    ),
)
MEMBERS = (*PLAIN, *HMACS, *DERIVED)


def varied(member, rng):
    """With parameters of lengths near a block's end, and near where their encodings grow."""

    def length():
        near = rng.choice([0, 32, member.rate - 8, member.rate, 2 * member.rate, 4096, 8192])
        return max(0, near + rng.randrange(-4, 4))

    names = [name for name in ("key", "custom") if hasattr(member, name)]
    names += ["name"] if isinstance(member, Cshake) else []
    changes = {name: rng.randbytes(length()) for name in names}
    if isinstance(member, ParallelHash):
        changes["block_size"] = rng.choice([7, 64, member.rate, 255, 256, 1000, 65536])
    return replace(member, **changes)
