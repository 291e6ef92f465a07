# SPDX-License-Identifier: MIT
"""liboqs's own KATs and NIST's ACVP vectors pass through the plugin, on the hardware.

A preloaded plugin that is never called passes every vector, so each test also holds the
simulation's count of permutations to what the algorithm's specification needs.
"""

import json
import shlex
from dataclasses import dataclass
from typing import Any

import pytest

from tests.support.batched import run_batched
from tests.support.callbacks import PRELOAD, plugin_counts
from tests.support.fips202 import SHA3_256, SHAKE256
from tools.recipes import liboqs
from vboard.board import Board

PLUGIN = f"{PRELOAD} SHA3PL_VERBOSE=1"
STOCK = "LD_LIBRARY_PATH=/opt/liboqs-stock/lib"
PROGRAMS = "/usr/libexec/liboqs"
KAT_EXCHANGES = 100
# Spare lanes, a fourth block for each matrix stream and unused predictions come on top.
MOST_EXTRA_WORK = 1.6


@dataclass(frozen=True)
class Kem:
    """A parameter set, and the fewest permutations that each of its operations can take."""

    name: str
    rank: int
    ciphertext_size: int

    @property
    def is_kyber(self) -> bool:
        return self.name.startswith("Kyber")

    @property
    def key_hash(self) -> int:
        return SHA3_256.permutations(384 * self.rank + 32, 32)

    @property
    def _ciphertext_hash(self) -> int:
        return SHA3_256.permutations(self.ciphertext_size, 32)

    @property
    def _matrix(self) -> int:
        # A polynomial takes at least 384 bytes of SHAKE128.
        return 3 * self.rank**2

    @property
    def _secret_vector(self) -> int:
        eta1 = 3 if self.rank == 2 else 2
        return self.rank * SHAKE256.permutations(33, 64 * eta1)

    @property
    def _encryption(self) -> int:
        return self._matrix + self._secret_vector + self.rank + 1

    @property
    def keygen(self) -> int:
        return 1 + self._matrix + 2 * self._secret_vector + self.key_hash

    @property
    def encaps(self) -> int:
        kyber_only = 1 + self._ciphertext_hash + 1
        return self.key_hash + 1 + self._encryption + (kyber_only if self.is_kyber else 0)

    @property
    def decaps(self) -> int:
        rejection_key = SHAKE256.permutations(32 + self.ciphertext_size, 32)
        ending = self._ciphertext_hash + 1 if self.is_kyber else rejection_key
        return 1 + self._encryption + ending

    @property
    def exchange(self) -> int:
        return self.keygen + self.encaps + self.decaps

    @property
    def exchange_in_stock_liboqs(self) -> int:
        """Stock aarch64 Kyber samples with a Keccak of its own, which the plugin cannot see."""
        return 2 * (self.key_hash + self._ciphertext_hash) if self.is_kyber else self.exchange


SIZES = [(512, 2, 768), (768, 3, 1088), (1024, 4, 1568)]
KYBERS = [Kem(f"Kyber{size}", rank, ciphertext) for size, rank, ciphertext in SIZES]
ML_KEMS = [Kem(f"ML-KEM-{size}", rank, ciphertext) for size, rank, ciphertext in SIZES]


def kem_name(kem: Kem) -> str:
    return kem.name


def liboqs_test_data(path: str) -> Any:
    return json.loads((liboqs.source() / "tests" / path).read_text())


def run_kat(board: Board, kem: Kem, environment: str, extent: str) -> tuple[int, int]:
    """Checks the KAT's hash, and gives the permutations in hardware and in software."""
    program = f"{PROGRAMS}/kat_kem {kem.name} {'--all' if extent == 'all' else ''}"
    command = f"{environment} {PLUGIN} {program} > kat && sha256sum kat"

    [outcome], stats = run_batched(board, [command])

    assert outcome.status == 0, outcome.stderr
    expected = liboqs_test_data("KATs/kem/kats.json")[kem.name][extent]
    assert outcome.stdout.decode().split()[0] == expected
    hardware, software, _ = plugin_counts(outcome.stderr)
    assert hardware == stats.permutations
    return hardware, software


@pytest.mark.parametrize("kem", KYBERS + ML_KEMS, ids=kem_name)
def test_every_kat_passes_with_most_permutations_in_hardware(board: Board, kem: Kem) -> None:
    hardware, software = run_kat(board, kem, "", "all")

    needed = KAT_EXCHANGES * kem.exchange
    assert needed <= hardware + software <= MOST_EXTRA_WORK * needed
    assert software <= 0.15 * (hardware + software)


@pytest.mark.parametrize("kem", KYBERS + ML_KEMS, ids=kem_name)
def test_software_does_no_permutation_when_offload_is_always(board: Board, kem: Kem) -> None:
    hardware, software = run_kat(board, kem, "SHA3PL_OFFLOAD=always", "single")

    assert software == 0
    assert kem.exchange <= hardware <= MOST_EXTRA_WORK * kem.exchange


@pytest.mark.parametrize("kem", KYBERS + ML_KEMS, ids=kem_name)
def test_every_kat_passes_with_stock_liboqs(board: Board, kem: Kem) -> None:
    hardware, software = run_kat(board, kem, STOCK, "all")

    assert hardware >= 0.85 * KAT_EXCHANGES * kem.exchange_in_stock_liboqs
    assert hardware + software <= MOST_EXTRA_WORK * KAT_EXCHANGES * kem.exchange


@dataclass(frozen=True)
class AcvpCase:
    arguments: list[str]  # for vectors_kem, after the algorithm's name
    answers: dict[str, str]
    permutations: int


def acvp_groups(folder: str, kem: Kem) -> list[Any]:
    groups = liboqs_test_data(f"ACVP_Vectors/{folder}/internalProjection.json")["testGroups"]
    return [group for group in groups if group["parameterSet"] == kem.name]


def acvp_cases(kem: Kem) -> list[AcvpCase]:
    cases = []
    for group in acvp_groups("ML-KEM-keyGen-FIPS203", kem):
        for test in group["tests"]:
            arguments = ["keyGen", test["d"] + test["z"], test["ek"], test["dk"]]
            answers = {"ek": test["ek"], "dk": test["dk"]}
            cases.append(AcvpCase(arguments, answers, kem.keygen))
    for group in acvp_groups("ML-KEM-encapDecap-FIPS203", kem):
        for test in group["tests"]:
            if group["testType"] == "AFT":
                arguments = ["encDecAFT", test["m"], test["ek"], test["k"], test["c"]]
                cases.append(AcvpCase(arguments, {"c": test["c"], "k": test["k"]}, kem.encaps))
            else:
                arguments = ["encDecVAL", group["dk"], test["k"], test["c"]]
                cases.append(AcvpCase(arguments, {"k": test["k"]}, kem.decaps))
    return cases


@pytest.mark.parametrize("kem", ML_KEMS, ids=kem_name)
def test_acvp_vectors_pass_with_every_permutation_in_hardware(board: Board, kem: Kem) -> None:
    cases = acvp_cases(kem)
    assert {case.arguments[0] for case in cases} == {"keyGen", "encDecAFT", "encDecVAL"}
    program = f"SHA3PL_OFFLOAD=always {PLUGIN} {PROGRAMS}/vectors_kem {kem.name}"

    outcomes, stats = run_batched(board, [f"{program} {shlex.join(c.arguments)}" for c in cases])

    total = 0
    for case, outcome in zip(cases, outcomes, strict=True):
        assert outcome.status == 0, outcome.stderr
        printed = dict(line.split(": ") for line in outcome.stdout.decode().splitlines())
        assert printed == case.answers
        hardware, software, _ = plugin_counts(outcome.stderr)
        assert software == 0
        # A process's first predictions are made blind, and more of them are wasted.
        assert case.permutations <= hardware <= 2 * case.permutations
        total += hardware
    assert stats.permutations == total
