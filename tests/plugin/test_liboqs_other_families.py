# SPDX-License-Identifier: MIT
"""ML-DSA, Falcon, FrodoKEM and SPHINCS+ pass their vectors through the plugin."""

import json
import re
import shlex

import pytest

from tests.support import uapi
from tests.support.batched import run_batched
from tests.support.callbacks import PRELOAD, plugin_counts

PROGRAMS = "/usr/libexec/liboqs"
PLUGIN = f"{PRELOAD} SHA3PL_VERBOSE=1"
ML_DSA_MATRICES = {"ML-DSA-44": 4 * 4, "ML-DSA-65": 6 * 5, "ML-DSA-87": 8 * 7}
BLOCKS_AN_ENTRY = 5
FALCONS = [f"Falcon-{padded}{size}" for padded in ("", "padded-") for size in (512, 1024)]

slow = pytest.mark.stress


def run_kat(board, source, kind, name, extent, environment=""):
    """Checks the KAT's hash, and returns the plugin's counts."""
    program = f"{PROGRAMS}/kat_{kind} {name} {'--all' if extent == 'all' else ''}"
    result = board.sh(
        f"{environment} {PLUGIN} {program} >/tmp/kat; sha256sum /tmp/kat", timeout=3000
    )
    expected = json.loads((source / f"tests/KATs/{kind}/kats.json").read_text())[name][extent]
    if (board.model.name, extent) == ("ultra96", "all") and re.fullmatch("Falcon.*1024", name):
        # Stock liboqs 0.13.0 misses its own recorded hash here, so what it gives is the answer.
        stock = f"LD_LIBRARY_PATH=/opt/liboqs-stock/lib {program} >/tmp/kat; sha256sum /tmp/kat"
        expected = board.sh(stock, timeout=3000).stdout.split()[0].decode()
    assert result.stdout.split()[0].decode() == expected
    counts = plugin_counts(result.stderr)
    assert counts.hardware == result.stats.permutations
    return counts


@pytest.mark.parametrize("extent", ["single", pytest.param("all", marks=slow)])
@pytest.mark.parametrize("name", ML_DSA_MATRICES)
def test_ml_dsa_kats_pass_mostly_in_hardware(board, liboqs_source, name, extent):
    counts = run_kat(board, liboqs_source, "sig", name, extent)
    assert counts.hardware >= 3 * ML_DSA_MATRICES[name] * BLOCKS_AN_ENTRY
    assert counts.software < 0.15 * counts.hardware
    assert counts.hardware > 10 * counts.trips


@pytest.mark.parametrize("extent", ["single", pytest.param("all", marks=slow)])
@pytest.mark.parametrize("name", FALCONS)
def test_falcon_kats_pass_with_its_sips_read_ahead(board, liboqs_source, name, extent):
    counts = run_kat(board, liboqs_source, "sig", name, extent)
    assert counts.hardware > 20 * counts.trips > 0
    assert counts.software < 0.15 * counts.hardware


@pytest.mark.parametrize("rows", [640, 976, 1344])
def test_frodokem_kats_pass_with_its_matrices_predicted(board, liboqs_source, rows):
    counts = run_kat(board, liboqs_source, "kem", f"FrodoKEM-{rows}-SHAKE", "single")
    matrices = 3 * rows * -(-2 * rows // 168)
    assert matrices < counts.hardware < 1.1 * matrices
    # A matrix takes a trip for its first four rows, and one for each area's worth of the rest.
    # Unpredicted, every four rows would take one. Seven other hashes are long enough for a trip.
    windows = -(-(rows - 4) // (uapi.AREA_HALF // (2 * rows)))
    assert counts.trips == 3 * (1 + windows) + 7


def test_sphincs_passes_its_kat_with_its_short_hashes_in_software(board, liboqs_source):
    counts = run_kat(board, liboqs_source, "sig", "SPHINCS+-SHAKE-128f-simple", "single")
    assert counts.software > 100_000 > 10 * counts.hardware


def acvp_cases(source, name):
    """The arguments of liboqs's vectors_sig, and a line that it must print."""
    for mode in ("keyGen", "sigGen", "sigVer"):
        path = source / f"tests/ACVP_Vectors/ML-DSA-{mode}-FIPS204/internalProjection.json"
        for group in json.loads(path.read_text())["testGroups"]:
            # liboqs 0.13 has neither pre-hashing nor an external mu.
            unsupported = group.get("preHash") == "preHash" or group.get("externalMu")
            if group["parameterSet"] != name or unsupported:
                continue
            external = group.get("signatureInterface") == "external"
            command = mode + ("_ext" if external else "_int")
            for test in group["tests"]:
                if mode == "keyGen":
                    yield [mode, test["seed"], test["pk"], test["sk"]], f"sk: {test['sk']}"
                    continue
                signed = [
                    test["message"],
                    test["signature"],
                    *([test["context"]] if external else []),
                ]
                if mode == "sigGen":
                    randomness = "00" * 32 if group["deterministic"] else test["rnd"]
                    yield [command, test["sk"], *signed, randomness], test["signature"]
                else:
                    passed = int(test["testPassed"])
                    yield [command, test["pk"], *signed, str(passed)], f"testPassed: 0{passed}"


@pytest.mark.parametrize("stride", [6, pytest.param(1, marks=slow)])
@pytest.mark.parametrize("name", ML_DSA_MATRICES)
def test_nists_ml_dsa_vectors_pass_on_the_hardware(board, liboqs_source, name, stride):
    cases = list(acvp_cases(liboqs_source, name))[::stride]
    assert len({arguments[0] for arguments, _ in cases}) == 5
    commands = [f"{PLUGIN} {PROGRAMS}/vectors_sig {name} {shlex.join(words)}" for words, _ in cases]

    outcomes, stats = run_batched(board, commands)

    total = 0
    for (arguments, line), outcome in zip(cases, outcomes, strict=True):
        assert outcome.status == 0, outcome.stderr
        assert line in outcome.stdout.decode()
        # A malformed signature is rejected before anything is hashed.
        if line == "testPassed: 00" and "never called" in outcome.stderr:
            continue
        hardware = plugin_counts(outcome.stderr).hardware
        assert hardware >= ML_DSA_MATRICES[name] * BLOCKS_AN_ENTRY, arguments[0]
        total += hardware
    assert stats.permutations == total
