# SPDX-License-Identifier: MIT
"""NIST's CAVP vectors for FIPS 202, from the cryptography-vectors package, as jobs."""

from collections.abc import Iterator
from importlib.resources import files

from hw.tb.support.jobs import FUNCTIONS, SHAKE128, SHAKE256, Function, Job, known_answer


def _vectors(function: Function, kind: str) -> list[Job]:
    if function in (SHAKE128, SHAKE256):
        folder, stem = "SHAKE", function.name.upper().replace("_", "")
    else:
        folder, stem = "SHA3", function.name.upper()
    path = files("cryptography_vectors") / "hashes" / folder / f"{stem}{kind}.rsp"

    jobs = []
    record: dict[str, str] = {}
    for line in path.read_text().splitlines():
        key, _, value = line.partition(" = ")
        record[key] = value
        if key in ("MD", "Output"):
            # The files write the empty message as 00.
            message = b"" if record.get("Len") == "0" else bytes.fromhex(record["Msg"])
            jobs.append(known_answer(function, message, bytes.fromhex(value)))
    if len(jobs) <= function.rate:
        raise ValueError(f"{path} gave only {len(jobs)} vectors")
    return jobs


def short_messages() -> Iterator[Job]:
    """Every short-message vector of the six functions."""
    for function in FUNCTIONS:
        yield from _vectors(function, "ShortMsg")


def variable_outputs() -> Iterator[Job]:
    """Every variable-output vector of the two SHAKEs."""
    for function in (SHAKE128, SHAKE256):
        yield from _vectors(function, "VariableOut")
