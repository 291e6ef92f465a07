# SPDX-License-Identifier: MIT
"""The hashes that each family of algorithms asks liboqs for, in order."""

from tests.support.callbacks import Context
from tests.support.fips202 import SHA3_256, SHA3_512, SHAKE128, SHAKE256

DSA_KINDS = ("verify", "keygen", "sign")
DSA_SIZES = ((4, 4), (6, 5), (8, 7))


def kem_operation(rng, rank, keygen, lanes):
    """The calls of a key generation or an encapsulation: (function, messages, output length)."""
    rho, seed = rng.randbytes(32), rng.randbytes(32)
    entries = [rho + bytes([j, i] if keygen else [i, j]) for i in range(rank) for j in range(rank)]
    nonces = list(range(2 * rank + (not keygen)))
    if lanes == 4 and rank == 3:
        nonces = [*nonces[:3], 0xFF, *nonces[3:], 0xFF][:8]
    noise = [seed + bytes([nonce]) for nonce in nonces]

    def groups(messages):
        whole = len(messages) // lanes * lanes
        fours = [messages[at : at + lanes] for at in range(0, whole, lanes)]
        return fours + [[message] for message in messages[whole:]]

    def noise_size(group):
        return 192 if rank == 2 and (keygen or group[0][-1] < 2) else 128

    h = (SHA3_256, [rng.randbytes(384 * rank) + rho], 32)
    middle = [(SHA3_512, [rng.randbytes(33 if keygen else 64)], 64)]
    middle += [(SHAKE128, group, 504) for group in groups(entries)]
    middle += [(SHAKE256, group, noise_size(group)) for group in groups(noise)]
    return [*middle, h] if keygen else [h, *middle]


def dsa_operation(rng, kind, k, width):
    """The same for ML-DSA's reference code, whose matrix is k by `width`. Signing tries twice."""
    rho, seed = rng.randbytes(32), rng.randbytes(64)
    key = (SHAKE256, [rho + rng.randbytes(320 * k)], 64)
    matrix = [(SHAKE128, [rho + bytes([j, i])], 840) for i in range(k) for j in range(width)]

    def secrets(nonces, size):
        return [(SHAKE256, [seed + nonce.to_bytes(2, "little")], size) for nonce in nonces]

    def short(length, size):
        return (SHAKE256, [rng.randbytes(length)], size)

    if kind == "keygen":
        return [short(34, 128), *matrix, *secrets(range(k + width), 272 if k == 6 else 136), key]
    if kind == "verify":
        return [key, short(100, 64), short(48, 136), *matrix]
    calls = [short(100, 64), short(128, 64), *matrix]
    # The nonce passes 255 in the second attempt.
    for first in (254 - width, 254):
        calls += [*secrets(range(first, first + width), 680), short(48, 136)]
    return calls


def frodo_matrix(rng, rows):
    seed = rng.randbytes(16)
    inputs = [row.to_bytes(2, "little") + seed for row in range(rows)]
    return [(SHAKE128, inputs[row : row + 4], 2 * rows) for row in range(0, rows, 4)]


def any_operation(rng):
    if rng.random() < 0.7:
        return kem_operation(rng, rng.choice([2, 3, 4]), rng.random() < 0.5, rng.choice([1, 4]))
    if rng.random() < 0.15:
        return frodo_matrix(rng, rng.choice([640, 976, 1344]))[:14]
    return dsa_operation(rng, rng.choice(DSA_KINDS), *rng.choice(DSA_SIZES))


def perform(script, calls, rng=None):
    """Seeded streams go through contexts, as in liboqs. With `rng`, some are read further."""
    for function, messages, size in calls:
        if function.digest_size or len(messages[0]) not in (34, 66):
            script.check_hash(function, messages, size)
            continue
        context = Context(script, function, len(messages))
        context.absorb(messages)
        context.squeeze(size)
        if rng and rng.random() < 0.3:
            for reader in (context.clone(), context):
                reader.squeeze(rng.choice([0, 1, 136, 168, 700]))
        context.release()
