# SPDX-License-Identifier: MIT
"""NIST's CAVP vectors pass through libkcapi and the xof type, and the RTL does all the work."""

import hashlib
import random
import re
from collections import Counter
from importlib.resources import files

import pytest

from tests.support.batched import Outcome, run_batched
from tests.support.fips202 import FUNCTIONS, SHA3_256, SHAKE128, SHAKE256, Function
from vboard.board import Board

ROUTES = ["ahash", "shash", "xof"]
CRYPTO_API_SHAKE_SIZE = {SHAKE128: 32, SHAKE256: 64}
COUNTS = ("passed", "passed as a prefix", "failed", "inexpressible", "not run")
CHECKPOINTS = 100
HASHES_PER_CHECKPOINT = 1000


def vector_file(function: Function, kind: str) -> tuple[str, bytes]:
    name = f"{function.name.upper().replace('-', '_')}{kind}.rsp"
    folder = "SHA3" if function.digest_size else "SHAKE"
    return name, (files("cryptography_vectors") / "hashes" / folder / name).read_bytes()


def fields(content: bytes, key: str) -> list[str]:
    return re.findall(rf"^\[?(?:{key}) = (\w+)", content.decode(), re.MULTILINE)


def message_and_output_sizes(content: bytes) -> list[tuple[int, int]]:
    outputs = [len(text) // 2 for text in fields(content, "MD|Output")]
    stated = [int(bits) // 8 for bits in fields(content, "Len")]
    messages = stated or [len(text) // 2 for text in fields(content, "Msg")]
    return list(zip(messages, outputs, strict=True))


def report_line(name: str, counts: Counter[str]) -> str:
    return f"{name}: {', '.join(f'{counts[count]} {count}' for count in COUNTS)}"


def monte_carlo_permutations(function: Function, content: bytes, checkpoints: int) -> int:
    """Follows SHAKE's chain with hashlib, since its output lengths depend on its outputs."""
    hashes = checkpoints * HASHES_PER_CHECKPOINT
    if function.digest_size:
        return hashes
    shortest, longest = (int(bits) // 8 for bits in fields(content, r"M\w+ Output Length \(bits\)"))
    output, size, total = bytes.fromhex(fields(content, "Msg")[0]), longest, 0
    for _ in range(hashes):
        output = function.digest(output[:16].ljust(16, b"\0"), size)
        total += function.permutations(16, size)
        size = shortest + int.from_bytes(output[-2:], "big") % (longest - shortest + 1)
    return total


@pytest.mark.parametrize("route", ROUTES)
def test_short_long_and_variable_output_vectors_pass_on_the_hardware(
    board: Board, route: str
) -> None:
    vectors: dict[str, bytes] = {}
    report, hashes, permutations = [], 0, 0
    for function in FUNCTIONS:
        limit = None if route == "xof" else CRYPTO_API_SHAKE_SIZE.get(function)
        for kind in ["ShortMsg", "LongMsg", *([] if function.digest_size else ["VariableOut"])]:
            name, content = vector_file(function, kind)
            vectors[name] = content
            counts: Counter[str] = Counter()
            for message_size, output_size in message_and_output_sizes(content):
                given = min(output_size, limit or output_size)
                counts["passed" if given == output_size else "passed as a prefix"] += 1
                permutations += function.permutations(message_size, given)
                hashes += 1
            report.append(report_line(name, counts))
    assert hashes > 4000

    [outcome], stats = run_batched(board, [f"sha3pl-cavp {route} {' '.join(vectors)}"], vectors)

    assert (outcome.status, outcome.stderr) == (0, "")
    assert outcome.stdout.decode().splitlines() == report
    assert stats.permutations == permutations
    assert stats.interrupts >= hashes


@pytest.mark.parametrize("checkpoints", [1, pytest.param(CHECKPOINTS, marks=pytest.mark.stress)])
@pytest.mark.parametrize("route", ROUTES)
def test_monte_carlo_chains_pass_on_the_hardware(
    board: Board, route: str, checkpoints: int
) -> None:
    vectors: dict[str, bytes] = {}
    report, hashes, permutations = [], 0, 0
    for function in FUNCTIONS:
        name, content = vector_file(function, "Monte")
        vectors[name] = content
        if function.digest_size or route == "xof":
            counts = Counter({"passed": checkpoints, "not run": CHECKPOINTS - checkpoints})
            permutations += monte_carlo_permutations(function, content, checkpoints)
            hashes += checkpoints * HASHES_PER_CHECKPOINT
        else:
            counts = Counter(inexpressible=CHECKPOINTS)
        report.append(report_line(name, counts))

    command = f"sha3pl-cavp --checkpoints {checkpoints} {route} {' '.join(vectors)}"
    [outcome], stats = run_batched(board, [command], vectors, timeout=300 + 60 * checkpoints)

    assert (outcome.status, outcome.stderr) == (0, "")
    assert outcome.stdout.decode().splitlines() == report
    assert stats.permutations == permutations
    assert stats.interrupts >= hashes


def with_wrong_answer(content: bytes, digit: int) -> bytes:
    """The header and first vector of a file, with one digit of its answer changed."""
    answer = re.search(rb"^(?:MD|Output) = (\w+)", content, re.MULTILINE)
    assert answer
    digits = bytearray(answer[1])
    digits[digit] = ord("1") if digits[digit] == ord("0") else ord("0")
    return content[: answer.start(1)] + digits + b"\n"


def test_a_corrupted_vector_fails_and_is_named(board: Board) -> None:
    vectors = {
        "long": with_wrong_answer(vector_file(SHA3_256, "LongMsg")[1], -1),
        "variable": with_wrong_answer(vector_file(SHAKE256, "VariableOut")[1], 0),
        "sha3-chain": with_wrong_answer(vector_file(SHA3_256, "Monte")[1], -1),
        "shake-chain": with_wrong_answer(vector_file(SHAKE128, "Monte")[1], -1),
        "prefix": b'# "SHAKE128 VariableOut"\nOutputlen = 512\nMsg = 61\nOutput = '
        + (SHAKE128.digest(b"a", 31) + bytes(33)).hex().encode()
        + b"\n",
    }
    cases = [(route, name) for route in ROUTES for name in ("long", "variable", "prefix")]
    cases += [("ahash", "sha3-chain"), ("xof", "shake-chain")]

    outcomes, _ = run_batched(board, [f"sha3pl-cavp {r} {name}" for r, name in cases], vectors)

    for (_, name), outcome in zip(cases, outcomes, strict=True):
        line = vectors[name].count(b"\n")
        assert outcome == Outcome(
            1,
            f"{report_line(name, Counter(failed=1))}\n".encode(),
            f"sha3pl-cavp: {name}:{line}: wrong answer\n",
        )


def test_bad_files_and_missing_routes_never_pass(board: Board) -> None:
    header = '# "SHA3-256 ShortMsg"\n'
    answer = f"MD = {hashlib.sha3_256(b'a').hexdigest()}\n"
    bad_files = {
        "": "no vectors",
        header: "no vectors",
        f"Msg = 61\n{answer}": "no header",
        f"{header}{answer}": "has no message",
        f"{header}Msg = 61\n": "has no answer",
        f"{header}Msg = 62\nMsg = 61\n{answer}": "has no answer",
        f"{header}Msg = 6g\n{answer}": "not hexadecimal",
        f"{header}Msg = 611\n{answer}": "whole number of bytes",
        f"{header}Msg = {'00' * 65537}\n{answer}": "above 64 KiB",
        f"{header}Len = 16\nMsg = 61\n{answer}": "stated length",
        f"{header}Len = 5\nMsg = 61\n{answer}": "byte-oriented",
        f"{header}Len = -8\nMsg = 61\n{answer}": "not a number",
        f"{header}Msg = 61\n{answer[:-3]}\n": "stated length",
        f"{header}Key = 61\n": "unknown field",
        f"{header}Msg=61\n": "NAME = VALUE",
        '# "SHAKE128 Monte"\nMsg = 61\nOutputlen = 8\nOutput = 00\n': "range of output lengths",
    }
    vectors = {f"bad{index}": text.encode() for index, text in enumerate(bad_files)}
    cases = {f"sha3pl-cavp ahash bad{i}": cause for i, cause in enumerate(bad_files.values())}
    vectors |= {"good": f"{header}Msg = 61\n{answer}".encode()}
    vectors |= {"chain": vector_file(SHAKE128, "Monte")[1]}
    cases |= {
        "sha3pl-cavp ahash": "Usage",
        "sha3pl-cavp ahash good absent": "absent: No such file",
        "sha3pl-cavp ahash .": "Is a directory",
        "sha3pl-cavp hash good": "unknown route",
        "sha3pl-cavp --checkpoints 0 xof chain": "positive number",
        "sha3pl-cavp ahash chain": "can express none",
        "rmmod algif_xof sha3pl && sha3pl-cavp ahash good": "cannot bind sha3-256-sha3pl:",
        "sha3pl-cavp shash good": "cannot bind sha3-256-sha3pl-sync:",
    }

    outcomes, _ = run_batched(board, list(cases), vectors)

    for (command, cause), outcome in zip(cases.items(), outcomes, strict=True):
        assert outcome.status == 2, (command, outcome)
        assert cause in outcome.stderr, command


def test_stock_kcapi_dgst_uses_the_hardware(board: Board) -> None:
    message = random.Random(1).randbytes(300_001)
    commands = ["kcapi-dgst -c sha3-256 --hex -i file", "cat file | kcapi-dgst -c sha3-256 --hex"]

    outcomes, stats = run_batched(board, commands, {"file": message})

    for outcome in outcomes:
        assert outcome.status == 0
        assert outcome.stdout.decode().strip() == hashlib.sha3_256(message).hexdigest()
    assert stats.permutations == len(commands) * SHA3_256.permutations(len(message), 32)
    assert stats.interrupts >= len(commands)
