# SPDX-License-Identifier: MIT
"""Scripts for evp-puppet, each call with the answer that hashlib and the manual give it."""

import hmac
import random
from dataclasses import dataclass, field, replace

from tests.support.fips202 import FUNCTIONS, SHA3_256, Function

POOL = random.Random(202).randbytes(1 << 20)
SLOTS = 8
# Around a block, the provider's buffers, and the longest piece that the larger is made for.
_PIECES = (
    0,
    1,
    7,
    72,
    135,
    136,
    168,
    400,
    700,
    2047,
    2048,
    2049,
    8192,
    33000,
    61439,
    61440,
    122881,
)


@dataclass(frozen=True)
class _Hash:
    function: Function
    message: bytes = b""
    squeezed: int = 0


@dataclass
class Script:
    lines: list[str] = field(default_factory=list)
    answers: list[str] = field(default_factory=list)
    permutations: int = 0  # Those of every hash that was finished, were none a copy.
    hashes: dict[int, _Hash] = field(default_factory=dict)

    @property
    def text(self) -> bytes:
        return "".join(self.lines).encode()

    def call(self, verb, slot=0, word="-", a=0, b=0, answer=""):
        self.lines.append(f"{verb} {slot} {word} {a} {b}\n")
        self.answers.append(answer)

    def check(self, output: bytes):
        answers = output.decode().split("\n")[:-1]
        for index, (line, expected) in enumerate(zip(self.lines, self.answers, strict=True)):
            assert answers[index] == expected, f"call {index}: {line}"

    def fetch(self, slot, function, name=None):
        self.call("fetch", slot, name or function.name, answer="sha3pl")
        self.hashes[slot] = _Hash(function)

    def legacy(self, slot):
        """By EVP_sha3_256()."""
        self.call("legacy", slot)
        self.hashes[slot] = _Hash(SHA3_256)

    def restart(self, slot):
        self.call("restart", slot)
        self.hashes[slot] = _Hash(self.hashes[slot].function)

    def update(self, slot, offset, size):
        self.call("update", slot, a=offset, b=size)
        old = self.hashes[slot]
        self.hashes[slot] = replace(old, message=old.message + POOL[offset : offset + size])

    def copy(self, slot, source):
        self.call("copy", slot, a=source)
        self.hashes[slot] = self.hashes[source]

    def finish(self, slot, xof_size=32):
        old = self.hashes.pop(slot)
        size = old.function.digest_size or xof_size
        verb = "final" if old.function.digest_size else "xof"
        self.call(verb, slot, a=size, answer=old.function.digest(old.message, size).hex())
        self.permutations += old.function.permutations(len(old.message), size)

    def squeeze(self, slot, size):
        old = self.hashes[slot]
        stream = old.function.digest(old.message, old.squeezed + size)
        self.call("squeeze", slot, a=size, answer=stream[old.squeezed :].hex())
        self.hashes[slot] = replace(old, squeezed=len(stream))

    def race(self, slot):
        """Four threads each copy the hash, and finish the copy."""
        old = self.hashes[slot]
        digest = old.function.digest(old.message, old.function.digest_size)
        self.call("race", slot, answer=digest.hex() * 4)

    def hmac(self, function, key_size, size):
        mac = hmac.digest(POOL[:key_size], POOL[:size], function.name.replace("-", "_"))
        self.call("hmac", 0, function.name, key_size, size, mac.hex())


def random_calls(seed: int, count: int, *, squeezes: bool) -> Script:
    choices, script = random.Random(seed), Script()
    for _ in range(count):
        slot = choices.randrange(SLOTS)
        hash_, luck = script.hashes.get(slot), choices.random()
        others = sorted(set(script.hashes) - {slot})
        if others and luck < (0.1 if hash_ else 0.5):
            script.copy(slot, choices.choice(others))
        elif hash_ is None:
            script.fetch(slot, choices.choice(FUNCTIONS))
        elif luck < 0.14:
            script.restart(slot)
        elif hash_.squeezed or (luck < 0.24 and squeezes and not hash_.function.digest_size):
            script.squeeze(slot, choices.choice(_PIECES[:12]))
        elif luck < 0.3:
            script.finish(slot, choices.choice(_PIECES[1:12]))
        else:
            script.update(slot, choices.randrange(1 << 19), choices.choice(_PIECES))
    for slot in [slot for slot, hash_ in script.hashes.items() if not hash_.squeezed]:
        script.finish(slot)
    return script
