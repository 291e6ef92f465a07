# SPDX-License-Identifier: MIT
"""Published vectors for signatures: NIST's ACVP, Wycheproof's, and liboqs's known answers."""

import hashlib
import json
import re
from collections.abc import Iterator
from functools import cache

from kyber_py.drbg.aes256_ctr_drbg import AES256_CTR_DRBG

from tests.support.oracles.kem_vectors import json_tests
from tests.support.signatures import (
    Case,
    Form,
    KeyGeneration,
    Message,
    Scheme,
    Signing,
    Verification,
    keygen,
    sign,
)
from tools.recipes import liboqs, openssl, wycheproof

# In the comment of Wycheproof's cases that need many attempts, or many blocks for a sampler.
UNLUCKY = "ManySteps"
# NIST's hash functions, in the order of their object identifiers, which end in 1 to 12.
_PRE_HASHES = {
    "SHA2-256": "sha256", "SHA2-384": "sha384", "SHA2-512": "sha512", "SHA2-224": "sha224",
    "SHA2-512/224": "sha512_224", "SHA2-512/256": "sha512_256", "SHA3-224": "sha3_224",
    "SHA3-256": "sha3_256", "SHA3-384": "sha3_384", "SHA3-512": "sha3_512",
    "SHAKE-128": "shake_128", "SHAKE-256": "shake_256",
}  # fmt: skip
_HASH_OID_START = bytes.fromhex("06096086480165030402")
# In liboqs's copy, this case's signature is not one of its message, by liboqs's own verdict.
SELF_CONTRADICTORY = Scheme.ML_DSA_44, "ACVP sigGen 16 "


@cache
def acvp(scheme: Scheme) -> list[Case]:
    """For ML-DSA and SLH-DSA. HashML-DSA's cases come in the internal form."""
    assert not scheme.is_sphincs
    cases = acvp_ml_dsa(scheme) if scheme.is_ml_dsa else _acvp_slh_dsa(scheme)
    return [case for case in cases if (scheme, case.comment) != SELF_CONTRADICTORY]


def acvp_ml_dsa(scheme: Scheme) -> Iterator[Case]:
    folder = liboqs.source() / "tests/ACVP_Vectors"
    for mode in ("keyGen", "sigGen", "sigVer"):
        for t in json_tests(folder / f"ML-DSA-{mode}-FIPS204/internalProjection.json", scheme):
            comment = f"ACVP {mode} {t['tcid']} {t.get('reason', '')}"
            if mode == "keyGen":
                yield KeyGeneration(scheme, t["seed"], t["pk"], t["sk"], comment)
            elif mode == "sigGen":
                random = t.get("rnd", bytes(32))
                yield Signing(scheme, t["sk"], _acvp_message(t), random, t["signature"], comment)
            else:
                given = t["pk"], _acvp_message(t), t["signature"]
                yield Verification(scheme, *given, t["testpassed"], comment)


def _acvp_message(t: dict) -> Message:
    if t["externalmu"]:
        return Message(t["mu"], form=Form.MU)
    if t["signatureinterface"] == "internal":
        return Message(t["message"], form=Form.INTERNAL)
    if t["prehash"] == "pure":
        return Message(t["message"], t["context"])
    name = t["hashalg"]
    length = [int(name[-3:]) // 4] if name.startswith("SHAKE") else []
    digest = hashlib.new(_PRE_HASHES[name], t["message"]).digest(*length)
    oid = _HASH_OID_START + bytes([list(_PRE_HASHES).index(name) + 1])
    return Message(bytes([1, len(t["context"])]) + t["context"] + oid + digest, form=Form.INTERNAL)


def _acvp_slh_dsa(scheme: Scheme) -> Iterator[Case]:
    """OpenSSL carries them, in the form of its evp_test. A key's stanza comes before its test."""
    folder = openssl.source() / "test/recipes/30-test_evp_data"
    for mode in ("keygen", "siggen", "sigver"):
        stanzas = (folder / f"evppkey_slh_dsa_{mode}.txt").read_text().split("\n\n")
        key = b""
        for number, stanza in enumerate(text for text in stanzas if scheme in text):
            # "Ctrl = NAME:VALUE" is taken for "NAME = VALUE".
            t = dict(re.findall(r"^(?:Ctrl\w* = )?([\w-]+)(?: = |:)(.*)", stanza, re.MULTILINE))
            comment = " ".join([f"ACVP {mode} {number}", *re.findall(r"^# (.*)", stanza)])
            if raw := t.get("PrivateKeyRaw") or t.get("PublicKeyRaw"):
                key = bytes.fromhex(raw.rpartition(":")[2])
            elif mode == "keygen":
                made = (bytes.fromhex(t[name]) for name in ("hexseed", "hexpub", "hexpriv"))
                yield KeyGeneration(scheme, *made, comment)
            else:
                data, context, random, signature = (
                    bytes.fromhex(t.get(name, ""))
                    for name in ("Input", "hexcontext-string", "hextest-entropy", "Output")
                )
                form = Form.PURE if t["message-encoding"] == "1" else Form.INTERNAL
                message = Message(data, context, form)
                if mode == "siggen":
                    random = random or scheme.deterministic_random(key)
                    yield Signing(scheme, key, message, random, signature, comment)
                else:
                    yield Verification(scheme, key, message, signature, "Result" not in t, comment)


@cache
def wycheproof_cases(scheme: Scheme) -> list[Case]:
    """For ML-DSA only. Those whose key or seed has the wrong length are left out, and a secret key
    that is out of range signs as it does in liboqs."""
    found: dict[object, Case] = {}
    for suite in ("sign_seed", "sign_noseed", "verify"):
        path = wycheproof.vectors() / f"mldsa_{scheme[-2:]}_{suite}_test.json"
        for t in json_tests(path):
            if {"IncorrectPrivateKeyLength", "IncorrectPublicKeyLength"} & set(t["flags"]):
                continue
            comment = f"Wycheproof {suite} {t['tcid']} {t['comment']} {' '.join(t['flags'])}"
            is_valid = t["result"] == "valid"
            has_text = "msg" in t
            message = (
                Message(t["msg"], t.get("ctx", b"")) if has_text else Message(t["mu"], form=Form.MU)
            )
            if suite == "verify":
                found[comment] = Verification(
                    scheme, t["publickey"], message, t["sig"], is_valid, comment
                )
                continue
            if seed := t.get("privateseed"):
                t["privatekey"] = sk = keygen(scheme, seed).sk
                found.setdefault(seed, KeyGeneration(scheme, seed, t["publickey"], sk, comment))
            # The two suites of signing share most of their cases.
            given = t["privatekey"], message, t.get("rnd", bytes(32))
            case = Signing(scheme, *given, t["sig"], comment) if is_valid else None
            found.setdefault(given, case or sign(scheme, *given, comment))
    return list(found.values())


@cache
def known_answers(scheme: Scheme, records: int = 1) -> list[Case]:
    """The first record of liboqs's KAT file, or all 100. Each is a key, a signature and its check.

    liboqs keeps only the file's hash. So it is made again here, and must have that hash.
    """
    assert not scheme.is_slh_dsa
    requests, texts, found = AES256_CTR_DRBG(bytes(range(48))), [], []
    for count in range(records):
        seed, data = requests.random_bytes(48), requests.random_bytes(33 * (count + 1))
        draw, comment = AES256_CTR_DRBG(seed).random_bytes, f"KAT {count}"
        key = keygen(scheme, draw(scheme.seed_bytes), comment)
        signing = sign(scheme, key.sk, Message(data), draw(scheme.random_bytes), comment)
        given = key.pk, signing.message, signing.signature
        found += [key, signing, Verification(scheme, *given, is_valid=True, comment=comment)]
        signed = signing.signature + data
        fields = {"count": count, "seed": seed, "mlen": len(data), "msg": data}
        fields |= {"pk": key.pk, "sk": key.sk, "smlen": len(signed), "sm": signed}
        values = (v.hex().upper() if isinstance(v, bytes) else v for v in fields.values())
        texts.append("".join(f"{k} = {v}\n" for k, v in zip(fields, values, strict=True)))
    hashes = json.loads((liboqs.source() / "tests/KATs/sig/kats.json").read_text())[scheme]
    expected = hashes[{1: "single", 100: "all"}[records]]
    assert hashlib.sha256("\n".join(texts).encode()).hexdigest() == expected
    return found
