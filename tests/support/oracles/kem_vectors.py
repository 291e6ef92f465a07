# SPDX-License-Identifier: MIT
"""Published test vectors, as KEM jobs: NIST's ACVP, Wycheproof's, and liboqs's known answers."""

import hashlib
import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from kyber_py.drbg.aes256_ctr_drbg import AES256_CTR_DRBG

from tests.support.kem import OK, SEED, Case, Operation, Scheme, from_liboqs, refused
from tools.recipes import liboqs, wycheproof

ML_KEM = [scheme for scheme in Scheme if scheme.is_ml_kem]
# The comment of Wycheproof's cases whose matrix needs more than the usual three blocks.
UNLUCKY = "Rho leads to frequent rejection"
_HEX_FIELDS = (
    "c", "context", "ctx", "d", "dk", "ek", "k", "m", "message", "msg", "mu", "pk", "privatekey",
    "privateseed", "publickey", "rnd", "seed", "sig", "signature", "sk", "z",
)  # fmt: skip


def json_tests(path: Path, title: str | None = None) -> Iterator[dict]:
    """Each test, or a scheme's, with its group's fields, keys in lower case and bytes decoded."""
    for group in json.loads(path.read_text())["testGroups"]:
        for test in group["tests"] if title in (None, group.get("parameterSet")) else ():
            fields = {key.lower(): value for key, value in (group | test).items()}
            yield fields | {k: bytes.fromhex(fields[k] or "") for k in _HEX_FIELDS if k in fields}


def acvp(scheme: Scheme) -> list[Case]:
    """For ML-KEM only."""
    folder = liboqs.source() / "tests/ACVP_Vectors"
    found = []
    for mode in ("keyGen", "encapDecap"):
        for t in json_tests(
            folder / f"ML-KEM-{mode}-FIPS203/internalProjection.json", scheme.title
        ):
            if mode == "keyGen":
                job = Operation.KEYGEN, t["d"] + t["z"], t["dk"] + OK
            elif t["function"] == "encapsulation":
                job = Operation.ENCAPS, t["ek"] + t["m"], t["c"] + t["k"] + OK
            else:
                job = Operation.DECAPS, t["c"] + t["dk"], t["k"] + OK
            found.append(Case(scheme, *job, f"ACVP {mode} {t['tcid']}"))
    return found


@cache
def wycheproof_cases(scheme: Scheme) -> list[Case]:
    """For ML-KEM only. Those whose input has the wrong length are left out."""
    found = []
    for suite, operation in (
        ("keygen_seed_", Operation.KEYGEN),
        ("encaps_", Operation.ENCAPS),
        ("semi_expanded_decaps_", Operation.DECAPS),
        ("", Operation.DECAPS),
    ):
        for t in json_tests(wycheproof.vectors() / f"mlkem_{scheme.size}_{suite}test.json"):
            if "dk" not in t and len(t.get("seed", b"")) == 2 * SEED:
                t["dk"] = from_liboqs(scheme, Operation.KEYGEN, t["seed"]).output[:-1]
            given, made = (
                (["seed"], ["dk"]),
                (["ek", "m"], ["c", "k"]),
                (["c", "dk"], ["k"]),
            )[operation - 1]
            data, result = (b"".join(t.get(key, b"") for key in keys) for keys in (given, made))
            if len(data) == scheme.input_bytes(operation):
                output = result + OK if t["result"] == "valid" else refused(scheme, operation)
                comment = f"Wycheproof {suite}{t['tcid']} {t.get('comment', '')}"
                found.append(Case(scheme, operation, data, output, comment))
    return found


@cache
def known_answers(scheme: Scheme) -> list[Case]:
    """The 100 exchanges of liboqs's KAT file, three jobs each.

    liboqs keeps only the file's hash. So it is made again here, and must have that hash.
    """
    seeds, records, found = AES256_CTR_DRBG(bytes(range(48))), [], []
    for count in range(100):
        seed = seeds.random_bytes(48)
        draw = AES256_CTR_DRBG(seed).random_bytes
        d_and_z = draw(2 * SEED) if scheme.is_ml_kem else draw(SEED) + draw(SEED)
        keygen = from_liboqs(scheme, Operation.KEYGEN, d_and_z, f"KAT {count}")
        dk = keygen.output[:-1]
        ek = scheme.split_key(dk)[1]
        encaps = from_liboqs(scheme, Operation.ENCAPS, ek + draw(SEED), f"KAT {count}")
        c, key = encaps.output[: scheme.c_bytes], encaps.output[scheme.c_bytes : -1]
        found += [keygen, encaps, Case(scheme, Operation.DECAPS, c + dk, key + OK, f"KAT {count}")]
        fields = {"seed": seed, "pk": ek, "sk": dk, "ct": c, "ss": key}
        lines = (f"{name} = {value.hex().upper()}\n" for name, value in fields.items())
        records.append(f"count = {count}\n{''.join(lines)}")
    hashes = json.loads((liboqs.source() / "tests/KATs/kem/kats.json").read_text())
    assert hashlib.sha256("\n".join(records).encode()).hexdigest() == hashes[scheme.title]["all"]
    return found
