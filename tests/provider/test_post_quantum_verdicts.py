# SPDX-License-Identifier: MIT
"""The same calls, with the provider and without it, give the same verdicts and bytes."""

import random

import pytest

from tests.provider.libcrypto import ALONE, PUBLIC, WITH_PROVIDER, Libcrypto
from tests.support import kem, signatures
from tests.support.kem import flipped, with_coefficient
from tests.support.signatures import Message, Scheme

ML_KEM = kem.Scheme.ML_KEM_512


def compare(script, board, fewest_jobs, *, some_refused=True):
    assert script.run(board, env=ALONE).stats.pq_jobs == 0
    theirs = script.notes
    assert script.run(board, env=WITH_PROVIDER).stats.pq_jobs >= fewest_jobs
    assert [pair for pair in zip(script.notes, theirs, strict=True) if pair[0] != pair[1]] == []
    assert {note[-1] for note in theirs} >= ({0, 1} if some_refused else {1})


def parts_of(scheme, rng):
    if scheme is ML_KEM:
        made = kem.exchange(scheme, rng)[0]
        secret = made.output[:-1]
        return {"seed": made.input, "priv": secret, "pub": scheme.split_key(secret)[1]}
    key = signatures.keygen(scheme, rng.randbytes(scheme.seed_bytes))
    return {"seed": key.seed, "priv": key.sk, "pub": key.pk}


def odd_keys(parts, other):
    """Each choice of parts, and each with one of them spoiled."""
    for mask in range(8):
        chosen = {name: parts[name] for bit, name in enumerate(parts) if mask >> bit & 1}
        yield f"{[*chosen]}", chosen
        for name, data in chosen.items():
            spoiled = {"short": data[:-1], "long": data + b"\0", "other": other[name], "text": "a"}
            if len(chosen) == 1:
                spoiled |= {"empty": b"", "ones": b"\xff" * len(data)}
                spoiled |= {
                    f"bit {n}": flipped(data, n % (8 * len(data))) for n in (0, 600, -300, -1)
                }
            for how, bad in spoiled.items():
                yield f"{[*chosen]} {name} {how}", chosen | {name: bad}
    yield "repeated", [("pub", parts["pub"]), ("pub", other["pub"])]
    yield "unknown", {"pub": parts["pub"], "colour": b"red"}
    yield "half", {"priv": parts["priv"][: len(parts["pub"])], "pub": parts["pub"]}


@pytest.mark.parametrize(
    "scheme", [ML_KEM, Scheme.ML_DSA_44, Scheme.SLH_DSA_128F], ids=lambda s: s.title
)
def test_a_malformed_key_gets_the_default_providers_verdict(ultra96, scheme):
    script, rng = Libcrypto(), random.Random(1)
    parts, other = parts_of(scheme, rng), parts_of(scheme, rng)
    cases = list(odd_keys(parts, other))
    if scheme is ML_KEM:
        for name in ("pub", "priv"):
            for index, value in ((0, 3328), (0, 3329), (511, 3329), (511, 4095)):
                cases.append(
                    (f"{name} {value}", {name: with_coefficient(parts[name], index, value)})
                )
    good = script.imported("good", scheme.title, {"priv": parts["priv"]})
    for what, given in cases:
        key = script.imported(what, scheme.title, given)
        script.describe(what, key)
        script.note(what, "EVP_PKEY_eq", key, good)
        script.describe(what, script.imported(f"{what}, public", scheme.title, given, PUBLIC))
    for given in ({"priv": parts["priv"]}, {"pub": parts["pub"]}):
        copy = script.call("EVP_PKEY_dup", script.imported("to copy", scheme.title, given))
        script.describe("a copy", copy)
        for check in ("check", "public_check", "private_check", "pairwise_check"):
            script.note(f"{[*given]}", f"EVP_PKEY_{check}", script.context(copy))
    for size in (0, 1, len(parts["seed"]) - 1, len(parts["seed"]), len(parts["seed"]) + 1, 97):
        context, place = (
            script.call("EVP_PKEY_CTX_new_from_name", 0, scheme.title, 0),
            script.words(0),
        )
        script.call("EVP_PKEY_keygen_init", context, returns=1)
        script.note(size, "EVP_PKEY_CTX_set_params", context, script.params({"seed": bytes(size)}))
        script.note(size, "EVP_PKEY_generate", context, place)
    compare(script, ultra96, 1)


def test_odd_encapsulations_get_the_default_providers_verdicts(ultra96):
    script, parts = Libcrypto(), parts_of(ML_KEM, random.Random(2))
    private = script.imported("private", ML_KEM.title, {"seed": parts["seed"]})
    context, place = script.call("EVP_PKEY_CTX_new_from_name", 0, ML_KEM.title, 0), script.words(0)
    script.call("EVP_PKEY_paramgen_init", context, returns=1)
    script.call("EVP_PKEY_paramgen", context, place, returns=1)
    public = script.load(place, 0)
    script.note("empty", "EVP_PKEY_encapsulate_init", script.context(public), 0)
    for data in (
        parts["pub"][1:],
        with_coefficient(parts["pub"], 3, 3329),
        parts["pub"],
        parts["pub"],
    ):
        script.note(len(data), "EVP_PKEY_set1_encoded_public_key", public, data, len(data))
    script.note("public", "EVP_PKEY_decapsulate_init", script.context(public), 0)
    for seed in (bytes(31), bytes(33), "text"):
        script.note(
            seed, "EVP_PKEY_encapsulate_init", script.context(public), script.params({"ikme": seed})
        )
    for rooms in ((767, 32), (768, 31), (800, 40), (768, 32)):
        context = script.context(public)
        script.call(
            "EVP_PKEY_encapsulate_init", context, script.params({"ikme": bytes(32)}), returns=1
        )
        ciphertext, shared = map(script.room, rooms)
        script.note(rooms, "EVP_PKEY_encapsulate", context, *ciphertext, *shared)
        for address in (*ciphertext, *shared):
            script.note_bytes(rooms, address, 8)
    context = script.context(private)
    script.call("EVP_PKEY_decapsulate_init", context, 0, returns=1)
    for start, length, room in (
        (0, 768, 32),
        (1, 768, 40),
        (0, 767, 32),
        (0, 769, 32),
        (0, 768, 31),
    ):
        out, out_length = script.room(room)
        script.note(
            length, "EVP_PKEY_decapsulate", context, out, out_length, ciphertext[0] + start, length
        )
        script.note_bytes(length, *((out, 32) if length == 768 else (out_length, 8)))
    compare(script, ultra96, 5)


@pytest.mark.parametrize("scheme", [Scheme.ML_DSA_44, Scheme.SLH_DSA_128F], ids=lambda s: s.title)
def test_odd_parameters_of_a_signature_get_the_default_providers_verdicts(ultra96, scheme):
    script, rng = Libcrypto(), random.Random(3)
    parts, size, text = parts_of(scheme, rng), scheme.signature_bytes, rng.randbytes(64)
    private = script.imported("private", scheme.title, {"priv": parts["priv"]})
    public = script.imported("public", scheme.title, {"pub": parts["pub"]})
    refused = [{"context-string": bytes(256)}, {"context-string": 1}, {"deterministic": b"yes"}]
    refused += [{"test-entropy": bytes(scheme.random_bytes + more)} for more in (-1, 1)]
    for params in refused:
        script.signing(params, scheme.title, private, params)
    settings = [{"context-string": bytes(255), "test-entropy": rng.randbytes(scheme.random_bytes)}]
    if scheme.is_ml_dsa:
        settings += [{}, {"mu": 1}, {"message-encoding": 0, "context-string": b"a"}]
        settings += [{"message-encoding": -1}, {"colour": 1}]
    for params in settings:
        context = script.signing(params, scheme.title, private, params | {"deterministic": 1})
        for room, length in ((size - 1, 64), *([(size, 63)] * scheme.is_ml_dsa), (size + 1, 64)):
            out, out_length = script.room(room)
            script.note(params, "EVP_PKEY_sign", context, out, out_length, text, length)
            script.note_bytes(params, out, 64)
        script.note_bytes(params, out_length, 8)
        context = script.signing(params, scheme.title, public, params, "verify")
        for length, text_length in ((size, 64), (size - 1, 64), (size + 1, 64), (size, 63)):
            script.note(params, "EVP_PKEY_verify", context, out, length, text, text_length)
    script.note(
        "public",
        "EVP_PKEY_sign",
        script.signing(0, scheme.title, public, {}),
        *script.room(),
        text,
        1,
    )
    for digest in ("SHA256", ""):
        script.note(
            digest,
            "EVP_DigestSignInit_ex",
            script.call("EVP_MD_CTX_new"),
            0,
            digest,
            0,
            0,
            private,
            0,
        )
    compare(script, ultra96, 3)


def test_a_message_in_pieces_and_a_copied_context_give_the_default_providers_answers(ultra96):
    script, rng, scheme = Libcrypto(), random.Random(4), Scheme.ML_DSA_65
    parts, pieces = parts_of(scheme, rng), [rng.randbytes(n) for n in (0, 5, 9000)]
    key = script.imported("key", scheme.title, {"seed": parts["seed"]})
    signature = signatures.sign(scheme, parts["priv"], Message(b"".join(pieces), b"app")).signature
    params = {"context-string": b"app", "deterministic": 1}
    for verb in ("sign", "verify"):
        context = script.signing(verb, scheme.title, key, params, verb)
        if verb == "verify":
            script.call("EVP_PKEY_CTX_set_signature", context, signature, len(signature), returns=1)
        for piece in pieces:
            early = script.call("EVP_PKEY_CTX_dup", context)
            script.call(f"EVP_PKEY_{verb}_message_update", context, piece, len(piece), returns=1)
        for each in (early, script.call("EVP_PKEY_CTX_dup", context), context):
            out = script.room() if verb == "sign" else ()
            script.note(verb, f"EVP_PKEY_{verb}_message_final", each, *out)
        if verb == "sign":
            script.expect(out[0], signature)
    compare(script, ultra96, 7)


@pytest.mark.parametrize("trouble", ["", "vboard-fault write-error 0"], ids=["engine", "software"])
def test_threads_and_a_child_without_privileges_share_one_key(ultra96, trouble):
    script, rng, scheme = Libcrypto(), random.Random(5), Scheme.ML_DSA_44
    parts, texts = parts_of(scheme, rng), [rng.randbytes(20) for _ in range(8)]
    key = script.imported("key", scheme.title, {"seed": parts["seed"]})
    script.shell(trouble)

    def sign_in_threads():
        # A stored call holds only numbers, so each context's address is copied in.
        outputs = [script.room() for _ in texts]
        calls = script.stored_calls(
            [
                ("EVP_PKEY_sign", 0, *out, text, len(text))
                for out, text in zip(outputs, texts, strict=True)
            ]
        )
        for n in range(len(texts)):
            context = script.signing(n, scheme.title, key, {"deterministic": 1})
            script.call("puppet_store", calls[0] + 8 * (11 * n + 1), context)
        script.call("puppet_race", *calls)
        for (out, _), text in zip(outputs, texts, strict=True):
            script.expect(out, signatures.sign(scheme, parts["priv"], Message(text)).signature)

    with script.child():
        script.call("setuid", 65534, returns=0)
        sign_in_threads()
    sign_in_threads()
    result = script.run(ultra96, env=[*WITH_PROVIDER, "SHA3PL_VERBOSE=1"], cpus=4)
    assert (b"8 whole signature operations in software" in result.stderr) == bool(trouble)
    assert result.stats.pq_jobs >= (1 if trouble else 17)
