# SPDX-License-Identifier: MIT
"""Prove the RTL's promises for each build, reach the covers, and find the planted bugs."""

import argparse
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from hw.formal.proofs import PROOFS, Bug, Proof
from hw.formal.sby import Question, ask
from tools.messages import ToolError, exit_status_of
from tools.steps import JOBS

# Whether a check succeeded, and what it found.
Verdict = tuple[bool, str]


def _prove(proof: Proof, build: str) -> Verdict:
    answer = ask(proof, build, Question.INDUCTION if proof.inductive else Question.PROMISES)
    if answer.passed and answer.claims:
        method = "induction" if proof.inductive else "PDR"
        return True, f"{len(answer.claims)} claims proved by {method}"
    return False, f"not proved: {', '.join(answer.refuted) or 'no answer'}; see {answer.folder}"


def _cover(proof: Proof, build: str) -> Verdict:
    answer = ask(proof, build, Question.COVERS)
    missed = [claim for claim in answer.claims if claim not in answer.refuted]
    if answer.claims and not missed:
        return True, f"{len(answer.claims)} covers reached by cycle {max(answer.refuted.values())}"
    return False, f"not reached: {', '.join(missed) or 'there is no cover'}; see {answer.folder}"


def _find(proof: Proof, build: str, bug: Bug) -> Verdict:
    """The proof must fail. A lemma is easily broken, so a trace must break the promise too."""
    if proof.inductive and not (step := ask(proof, build, Question.INDUCTION, bug)).refuted:
        return False, f"the induction did not fail on the planted bug; see {step.folder}"
    answer = ask(proof, build, Question.PROMISES, bug)
    for claim, cycle in answer.refuted.items():
        if claim.endswith(f".{bug.promise}"):
            return True, f"the planted bug breaks it in cycle {cycle}"
    return False, f"the planted bug was not found; see {answer.folder}"


def _checks() -> Iterator[tuple[str, Callable[[], Verdict]]]:
    for proof in PROOFS:
        for build in proof.builds:
            yield f"{proof.name}/{build}/proof", partial(_prove, proof, build)
            yield f"{proof.name}/{build}/covers", partial(_cover, proof, build)
        for bug in proof.bugs:
            yield f"{proof.name}/bugs/{bug.promise}", partial(_find, proof, proof.builds[0], bug)


def _chosen(names: list[str]) -> dict[str, Callable[[], Verdict]]:
    checks = dict(_checks())
    chosen = {} if names else checks
    for name in names:
        matches = {key: check for key, check in checks.items() if f"/{name}/" in f"/{key}/"}
        if not matches:
            raise ToolError("\n  ".join([f"no check is named {name!r}. There are:", *checks]))
        chosen |= matches
    return chosen


def _main() -> int:
    parser = argparse.ArgumentParser(prog="python -m hw.formal", description=__doc__)
    parser.add_argument(
        "names",
        nargs="*",
        metavar="NAME",
        help="only the checks with this in their name, as in padding or master/ultra96/proof",
    )
    checks = _chosen(parser.parse_args().names)
    failures = 0
    with ThreadPoolExecutor(JOBS) as pool:
        verdicts = pool.map(lambda check: check(), checks.values())
        for name, (succeeded, finding) in zip(checks, verdicts, strict=True):
            print(f"{'ok' if succeeded else 'FAILED':6} {name}: {finding}", flush=True)
            failures += not succeeded
    print(f"formal: {failures} of {len(checks)} checks failed" if failures else "formal: ok")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(exit_status_of(_main))
