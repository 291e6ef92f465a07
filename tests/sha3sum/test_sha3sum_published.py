# SPDX-License-Identifier: MIT
"""Checksum files as release pages and Windows tools publish them."""

import base64
import hashlib
import os

import pytest

from tests.sha3sum.sha3sum_host import NAMES, all_ok, content, make_files, ours, run
from tests.support import host_build
from tests.support.batched import Outcome

DATA = content("app.bin")
DIGEST = hashlib.sha3_256(DATA).hexdigest()
HOSTILE = ["'; touch pwned; '", "$(touch pwned)", "`touch pwned`", "%n\\c", "\x1b[2J", "a\\101"]
NO_NAME = "the line has a digest but no file name"


def advice_for(folder, list_name, text, *options):
    """Checks the list, which must fail, and gives what sha3sum said and the commands in that."""
    (folder / list_name).write_bytes(os.fsencode(text))
    outcome = ours(["-c", *options, "--", f"./{list_name}"], folder)
    assert (outcome.status, outcome.stdout) == (1, b"")
    assert outcome.stderr.endswith(": no file was verified\n")
    lines = outcome.stderr.split("\n")
    return outcome.stderr, [line for line in lines if line.startswith("    printf ")]


def follow(command, folder, shell=("sh",)):
    path = f"PATH={host_build.sha3sum().parent}:{os.environ['PATH']}"
    return run(["env", path, *shell, "-c", command], folder)


def test_a_digest_alone_gets_the_command_that_checks_the_file_beside_it(tmp_path):
    make_files(tmp_path, ["app.bin"])

    said, [command] = advice_for(tmp_path, "app.bin.sha3", f"{DIGEST}\n")

    assert said == (
        f"sha3sum: ./app.bin.sha3: 1: {NO_NAME}; to check the file beside the list, run:\n"
        f"    printf '{DIGEST}  ./app.bin\\n' | sha3sum -c\n"
        "sha3sum: ./app.bin.sha3: no file was verified\n"
    )
    assert follow(command, tmp_path) == all_ok(["./app.bin"])
    (tmp_path / "app.bin").write_bytes(b"changed")
    assert follow(command, tmp_path).stdout == b"./app.bin: FAILED\n"


@pytest.mark.parametrize(
    ("text", "options"),
    [
        (DIGEST, []),
        (f"\ufeff# note\r\n  {DIGEST.upper()}  \r\n".encode("utf-16-le"), []),
        (base64.b64encode(hashlib.sha3_512(DATA).digest()) + b"\n", []),
        (f"sha3-384:{hashlib.sha3_384(DATA).hexdigest()}\n", []),
        (f"SHAKE128 = {hashlib.shake_128(DATA).hexdigest(64)}\n", []),
        (hashlib.shake_128(DATA).hexdigest(50), ["-a", "shake128"]),
        (hashlib.shake_256(DATA).hexdigest(8), ["-a", "shake256", "-l", "64"]),
    ],
    ids=["no newline", "Windows", "base64", "prefix", "tag", "-a", "-l"],
)
def test_the_command_fits_any_form_of_a_digest_alone(tmp_path, text, options):
    make_files(tmp_path, ["app.bin"])

    said, [command] = advice_for(tmp_path, "app.bin.sha3.txt", text, *options)

    assert NO_NAME in said
    assert follow(command, tmp_path) == all_ok(["./app.bin"])


def test_with_no_file_beside_the_list_the_name_is_left_to_the_user(tmp_path):
    make_files(tmp_path, ["app.bin"])

    said, [command] = advice_for(tmp_path, "checksum.txt", f"{DIGEST}\n")

    assert "put the name in place of FILE" in said
    assert follow(command.replace("FILE", "app.bin"), tmp_path) == all_ok(["app.bin"])
    assert command in ours(["-c"], tmp_path, DIGEST.encode()).stderr


@pytest.mark.parametrize("separator", [" ", "  ", "\t", ": ", " = ", "=", ",", ";"])
def test_each_name_before_its_digest_gets_a_command(tmp_path, separator):
    names = ["app.bin", "two words", "café", "a (1)"]
    make_files(tmp_path, names)
    text = "".join(f"{n}{separator}{hashlib.sha3_256(content(n)).hexdigest()}\r\n" for n in names)

    said, commands = advice_for(tmp_path, "list", text)

    assert "list: 2: the file name comes before its digest" in said
    assert follow("\n".join(commands), tmp_path) == all_ok(names)


@pytest.mark.parametrize("shell", [["dash"], ["bash"], ["busybox", "sh"]], ids=" ".join)
def test_any_name_stays_text_in_the_command(tmp_path, shell):
    for name in [*NAMES, *HOSTILE]:
        make_files(tmp_path, [name])
        digest = hashlib.sha3_256(content(name)).hexdigest()

        _, [command] = advice_for(tmp_path, f"{name}.sha3", digest)

        assert follow(command, tmp_path, shell) == all_ok([f"./{name}"]), name
        assert not set(command) & set(map(chr, range(32)))
    assert not (tmp_path / "pwned").exists()


def test_other_lines_that_end_in_a_digest_get_no_advice(tmp_path):
    make_files(tmp_path, ["app.bin"])
    message = "sha3sum: standard input: no properly formatted SHA3 checksum lines found\n"
    lines = [f"SHA256 (app.bin) = {DIGEST}", f"SHA2-256(app.bin)= {DIGEST}", DIGEST[:40]]
    lines.append(f"The digest is {DIGEST}")

    assert ours(["-c"], tmp_path, "\n".join(lines).encode()) == Outcome(1, b"", message)


@pytest.mark.parametrize(
    "form",
    ["{} *{}", "{}  {}", "{} {}", "{} *.\\{} ", "SHA3-256 ({1}) = {0}", "SHA3-256({1})= {0}"],
)
@pytest.mark.parametrize(
    "name", ["docs/a.txt", "Users/new/readme", "/".join(9 * ["long" * 9])], ids=lambda n: n[:5]
)
def test_a_windows_path_is_checked_and_never_passed_over(tmp_path, form, name):
    (tmp_path / name).parent.mkdir(parents=True)
    make_files(tmp_path, [name, "app.bin"])
    digest = hashlib.sha3_256(content(name)).hexdigest()
    text = form.format(digest, name.replace("/", "\\")) + f"\r\n{DIGEST} *app.bin\r\n"
    shown = f"./{name}" if ".\\" in form else name

    assert ours(["-c"], tmp_path, text.encode()) == all_ok([shown, "app.bin"])
    (tmp_path / name).write_bytes(b"changed")
    outcome = ours(["-c", "--ignore-missing"], tmp_path, text.encode())
    assert (outcome.status, outcome.stdout) == (1, f"{shown}: FAILED\napp.bin: OK\n".encode())


def test_a_name_with_a_backslash_wins_over_the_path_and_an_absent_one_keeps_its_name(tmp_path):
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs/a").write_bytes(DATA)

    def verdict(line):
        return ours(["-c"], tmp_path, line.encode()).stdout

    assert verdict(f"\\{DIGEST} *docs\\\\a\n") == b"docs/a: OK\n"
    assert verdict(f"{DIGEST} *docs\\b\n") == b"docs\\b: FAILED open or read\n"
    (tmp_path / "docs\\a").write_bytes(b"other")
    assert verdict(f"{DIGEST} *docs\\a\n") == b"docs\\a: FAILED\n"
