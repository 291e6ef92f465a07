# SPDX-License-Identifier: MIT
"""libFuzzer targets, built for the host with ASan and UBSan.

A target is a folder of tests/fuzz/. Its C files define LLVMFuzzerTestOneInput, and abort when a
property fails. Its compile_flags.txt, which clang-tidy reads too, has a flag a line, with paths
from that folder.
"""

import re
import subprocess
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path

from tools.paths import BUILD, REPO, significant_lines
from tools.steps import Step, digest, refreshed

_FLAGS = (
    *("-g", "-O1", "-Wall", "-Wextra", "-Werror"),
    *("-fsanitize=fuzzer,address,undefined", "-fno-sanitize-recover=all"),
)
_SECONDS_FOR_AN_INPUT = 20


def build(
    name: str, sources: Sequence[str], link: Sequence[str] = (), flags: Sequence[str] = ()
) -> Path:
    """The program of tests/fuzz/NAME and `sources`, which are patterns from the project's root."""
    target = REPO / "tests/fuzz" / name
    files = sorted(target.glob("*.c")) + [f for glob in sources for f in sorted(REPO.glob(glob))]
    command = ["clang", *_FLAGS, *significant_lines(target / "compile_flags.txt"), *flags, *files]
    preprocessed = subprocess.check_output([*command, "-E"], cwd=target, text=True)

    def compile_all(step: Step) -> None:
        step.run(*command, *link, "-o", step.folder / name, cwd=target)

    inputs = [command, link, digest(preprocessed)]
    return refreshed(f"fuzzer {name}", BUILD / "fuzz" / name, inputs, compile_all) / name


def run(
    program: Path,
    runs: int,
    *,
    seed: int = 1,
    max_length: int = 4096,
    examples: Iterable[bytes] = (),
    options: Sequence[str] = (),
) -> str:
    """Tries `runs` inputs, grown from `examples`, and returns what the program printed.

    An input that fails is kept beside the program, which replays it when given its name.
    """
    with tempfile.TemporaryDirectory() as corpus:
        for number, example in enumerate(examples):
            Path(corpus, str(number)).write_bytes(example)
        settings = [f"-seed={seed}", f"-runs={runs}", f"-max_len={max_length}", "-reload=0"]
        settings += [f"-timeout={_SECONDS_FOR_AN_INPUT}", f"-artifact_prefix={program.parent}/"]
        result = subprocess.run(
            [program, *settings, *options, corpus],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
            check=False,
        )
    done = re.search(r"^Done (\d+) runs", result.stdout, re.MULTILINE)
    if result.returncode != 0 or not done or int(done[1]) < runs:
        raise AssertionError(f"{program} failed:\n{result.stdout[-6000:]}")
    return result.stdout
