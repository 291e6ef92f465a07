# SPDX-License-Identifier: MIT
"""What programs and checksum files took from the release is still there."""

import re
import subprocess

import pytest

from tests.release import released
from tests.sha3sum.sha3sum_host import NAMES, all_ok, content
from tests.support.batched import run_batched
from tools.paths import REPO

FORMATS = [
    *("", "-a 256 -b", "-a 384 -U", "-a 512 -0", "-a 128000", "-a 256000 -u", "-a 256 -z"),
    *("-a 256 --tag", "-a 128000 -l 800 --tag", "-a sha3 -l 512 --base64", "--tag --base64 -z"),
]


def exported(board, library):
    """Each symbol as NAME@VERSION, whether or not that is its default version."""
    lister = f"{board.model.architecture.triplet}-nm"
    command = [lister, "--dynamic", "--defined-only", "--just-symbols", library]
    return set(subprocess.check_output(command, text=True).replace("@@", "@").split())


@pytest.mark.parametrize("name", ["libsha3pl.so.0", "libsha3pl-oqs.so.0"])
def test_every_released_symbol_is_still_exported_in_its_version(board, name):
    old = exported(board, released.installed(board, released.source()) / "lib" / name)

    assert old
    assert old - exported(board, released.installed(board, REPO) / "lib" / name) == set()


def test_the_librarys_constants_and_structures_keep_their_values_and_sizes(tmp_path):
    header = (released.source() / "lib/include/sha3pl.h").read_text()
    facts = re.findall(r"^ +(SHA3PL_\w+) =", header, re.MULTILINE)
    for structure in re.findall(r"^(struct \w+) \{", header, re.MULTILINE):
        facts += [f"sizeof({structure})", f"_Alignof({structure})"]
    prints = "".join(f'printf("{fact} %d\\n", (int){fact});' for fact in facts)
    (tmp_path / "facts.c").write_text(
        f"#include <sha3pl.h>\n#include <stdio.h>\nint main(void) {{ {prints} }}\n"
    )

    def facts_of(version):
        compiler = ["gcc", f"-I{version}/lib/include", "facts.c", "-o", "facts"]
        subprocess.run(compiler, cwd=tmp_path, check=True)
        return subprocess.check_output([tmp_path / "facts"], text=True).splitlines()

    old = facts_of(released.source())
    assert {"SHA3PL_SHAKE256 6", "sizeof(struct sha3pl_ctx) 256"} <= set(old)
    assert facts_of(REPO) == old


def test_the_released_sha3sums_lists_are_checked_and_written_alike(board):
    old = (released.installed(board, released.source()) / "bin/sha3sum").read_bytes()
    names = sorted(NAMES, key=lambda name: name.encode(errors="surrogateescape"))
    files = {"sha3sum": old} | {f"files/{name}": content(name) for name in names}
    commands = [
        f"../sha3sum {options} -- * >../list && sha3sum {options} -- * | cmp - ../list && "
        "sha3sum -c --strict ../list"
        for options in FORMATS
    ]
    commands.append("echo >>plain; sha3sum -cq ../list")

    outcomes, _ = run_batched(board, commands, files, "chmod +x sha3sum; cd files")

    assert outcomes[:-1] == [all_ok(names)] * len(FORMATS)
    assert (outcomes[-1].status, outcomes[-1].stdout) == (1, b"plain: FAILED\n")


@pytest.mark.parametrize("kind", ["shallow clone", "archive"])
def test_a_copy_without_the_history_skips_and_says_why(tmp_path, kind):
    released.source()  # So that the cache has the release, which must make no difference.
    copy = tmp_path / "copy"
    if kind == "archive":
        # It is unpacked inside a full clone, whose history is not its own.
        subprocess.run(["git", "clone", "-q", "--shared", "-n", REPO, tmp_path], check=True)
        copy.mkdir()
    else:
        subprocess.run(["git", "clone", "-qn", "--depth=1", REPO.as_uri(), copy], check=True)

    with pytest.raises(pytest.skip.Exception, match="is not in this copy's history"):
        released.source(copy)
