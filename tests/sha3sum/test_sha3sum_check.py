# SPDX-License-Identifier: MIT
"""sha3sum -c reads lists as people have them, and says OK only for what it checked."""

import base64
import hashlib
import os
import subprocess
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.sha3sum.sha3sum_host import BUSYBOX, NAMES, PERL, all_ok, content, make_files, ours, run
from tests.support import fips202, host_build
from tests.support.batched import Outcome

MIB = 1 << 20
# The names that survive a change of line ends and of encoding.
TEXT_NAMES = [name for name in NAMES if name not in ("Icon\r", os.fsdecode(b"latin\xe9"))]
WRITERS = {
    **{f"perl {o}": [*PERL, *o.split()] for o in ["-a 224", "-a 256 -b", "-a 384 -U", "-a 512 -0"]},
    **{f"perl -a {o}": [*PERL, "-a", *o.split()] for o in ["128000", "256000", "128000 --tag"]},
    "perl --tag": [*PERL, "--tag"],
    "busybox": [*BUSYBOX, "-a", "256"],
    "openssl": ["openssl", "dgst", "-sha3-512"],
    "openssl shake128": ["openssl", "dgst", "-shake128", "-xoflen", "100"],
    "openssl shake256": ["openssl", "dgst", "-shake256", "-xoflen", "20"],
    "openssl -r": ["openssl", "dgst", "-sha3-256", "-r"],
    "openssl -r shake128, as maandree's": ["openssl", "dgst", "-shake128", "-xoflen", "16", "-r"],
    "openssl -r shake256, as maandree's": ["openssl", "dgst", "-shake256", "-xoflen", "32", "-r"],
    "rhash": ["rhash", "--sha3-256"],
    "rhash --bsd": ["rhash", "--sha3-384", "--bsd"],
    "rhash --base64": ["rhash", "--sha3-384", "--base64"],
    "rhash --bsd --base64": ["rhash", "--sha3-256", "--bsd", "--base64"],
}
BEGIN = "-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA512\n\n"
SIGNATURE = (
    "-----BEGIN PGP SIGNATURE-----\nComment: made up\n\n"
    f"{base64.b64encode(bytes(range(48))).decode()}\n=njUN\n-----END PGP SIGNATURE-----\n"
)
FAILED = b"plain: FAILED\n"


@pytest.fixture
def folder(tmp_path):
    make_files(tmp_path)
    return tmp_path


def sha3(name):
    return hashlib.sha3_256(content(name)).hexdigest()


def line(name):
    return f"{sha3(name)}  {name}\n"


def check(text, folder, *options):
    return ours(["-c", *options], folder, os.fsencode(text))


def written_by(writer, folder, names):
    if writer.startswith("rhash"):  # It takes a backslash for a slash.
        names = [name for name in names if "\\" not in name]
    if writer.startswith("openssl -r"):  # It escapes a newline, but not the backslashes beside it.
        names = [name for name in names if not {"\\", "\n"} <= set(name)]
    outcome = run([*WRITERS[writer], "--", *names], folder)
    assert outcome.status == 0, outcome.stderr
    return outcome.stdout, names


def test_the_lists_of_every_tool_check_alone_and_mixed(folder):
    lists = {writer: written_by(writer, folder, NAMES) for writer in WRITERS}
    for writer, (text, names) in lists.items():
        assert check(text, folder, "--strict") == all_ok(names), writer
    mixed = b"".join(text for text, _ in lists.values())
    listed = [name for _, names in lists.values() for name in names]
    assert check(mixed, folder, "--strict") == all_ok(listed)

    for name in NAMES:
        (folder / name).write_bytes(content(name) + b"1")
    changed = check(mixed, folder)

    assert changed.stdout == all_ok(listed).stdout.replace(b": OK\n", b": FAILED\n")
    assert changed.status == 1


def test_coreutils_lists_check_with_or_without_z(folder):
    for options in ["--tag", "--untagged", "--tag --base64", "--untagged --base64"]:
        arguments = ["-a", "sha3", "-l", "256", *options.split()]
        escaped = ours([*arguments, "--", *NAMES], folder).stdout
        zeroed = ours([*arguments, "-z", "--", *NAMES], folder).stdout

        assert check(zeroed, folder, "-z", "--strict") == all_ok(NAMES)
        assert check(escaped + zeroed + escaped, folder, "--strict") == all_ok(3 * NAMES)


def crlf(text):
    return text.replace("\n", "\r\n")


def signed(text):
    return BEGIN + "".join(f"- {line}\n" for line in text.split("\n")[:-1]) + SIGNATURE


SAVED_AS = {
    "CRLF": crlf,
    "a byte-order mark": lambda text: "\ufeff" + text,
    "a mark on each line": lambda text: text.replace("\n", "\n\ufeff"),
    "PowerShell's UTF-16": lambda text: ("\ufeff" + crlf(text)).encode("utf-16-le"),
    "big-endian UTF-16": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-le"),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n\n \t\r\n"),
    "comments": lambda text: f"#{line('absent')}" + text.replace("\n", "\n  # note\n"),
    "indented": lambda text: " " + text.replace("\n", "\n\t"),
    "no last newline": lambda text: text[:-1],
    "half a last CRLF": lambda text: crlf(text)[:-1],
    "clear-signed": lambda text: BEGIN + text + SIGNATURE,
    "dash-escaped": signed,
    "signed on Windows": lambda text: ("\ufeff" + crlf(signed(text))).encode("utf-16-le"),
    "signed twice over": lambda text: signed(text) + "\n" + signed("# no more\n"),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_the_way_a_list_was_saved_changes_nothing(folder, form):
    # Long enough that characters and line ends fall across reads.
    names = 8 * TEXT_NAMES
    lists = [ours([*o.split(), "--", *names], folder).stdout for o in ["-a 128000", "--tag", "-U"]]
    clean = b"".join(lists).decode() + f"{sha3('absent')}  plain\n"
    expected = all_ok(3 * names).stdout + FAILED

    outcome = check(SAVED_AS[form](clean), folder, "-w")

    assert outcome == Outcome(1, expected, "sha3sum: WARNING: 1 computed checksum did NOT match\n")


@pytest.mark.parametrize("separator", [" ", "\t", " *", "\t*", "  "])
def test_upper_case_and_any_separator_will_do(folder, separator):
    names = ["Upper", "^caret", "plain", "two words", "-dash", "café", "Upper"]

    outcome = check("".join(f"{sha3(n).upper()}{separator}{n}\n" for n in names), folder)

    assert outcome == all_ok(names)


@pytest.mark.parametrize("end", ["  \n", "\t\r\n", "\r\r\n"], ids=repr)
def test_stray_white_space_after_a_line_is_dropped(folder, end):
    text = line("two words") + f"SHA3-256 (plain) = {sha3('plain')}\n"

    assert check(text.replace("\n", end), folder) == all_ok(["two words", "plain"])


def test_lines_that_end_in_a_carriage_return_alone_are_not_passed_over(folder):
    tagged, untagged = f"SHA3-256 (plain) = {sha3('plain')}\r", f"{sha3('absent')}  café\r"
    for text in [tagged + untagged, 2 * tagged, 2 * untagged]:
        outcome = check(text, folder)

        assert (outcome.status, b"OK" in outcome.stdout) == (1, False)
    assert "carriage return alone" in outcome.stderr


def test_a_lookalike_file_does_not_stand_in_for_the_listed_one(folder):
    (folder / "pper").write_bytes(content("Upper"))
    (folder / "plain\r").write_bytes(content("plain"))
    for name in ("Upper", "plain"):
        (folder / name).write_bytes(b"changed")

    outcome = check(f"{sha3('plain')} plain\r\n{sha3('Upper')} Upper\r\n", folder)

    assert (outcome.status, outcome.stdout) == (1, FAILED + b"Upper: FAILED\n")


def test_a_list_may_arrive_a_byte_at_a_time_on_a_non_blocking_pipe(folder):
    names = ["日本語🙂", "plain", "new\nline"]
    text = ("\ufeff" + "".join(map(line, names))).encode("utf-16-le")
    # Each read of such a pipe gives one write.
    source, sink = os.pipe2(os.O_DIRECT)
    os.set_blocking(source, False)
    command = [host_build.sha3sum(), "-c", "--strict"]
    with subprocess.Popen(command, cwd=folder, stdin=source, stdout=subprocess.PIPE) as process:
        os.close(source)
        with open(sink, "wb", buffering=0) as pipe:
            for byte in text:
                pipe.write(bytes([byte]))

        assert (process.communicate()[0], process.returncode) == (all_ok(names).stdout, 0)


def test_a_length_that_sha3_and_shake_share_is_tried_as_each_even_on_a_pipe(folder):
    message = content("plain") * 2000
    (folder / "large").write_bytes(message)
    cases = [
        (fips202.SHA3_256, 32, [], True),
        (fips202.SHAKE256, 32, [], True),
        (fips202.SHAKE128, 32, [], False),
        (fips202.SHAKE128, 32, ["-a", "shake128"], True),
        (fips202.SHA3_256, 32, ["-a", "shake128"], True),
        (fips202.SHAKE256, 32, ["-a", "256"], False),
        (fips202.SHAKE256, 64, ["-a", "shake256"], True),
        (fips202.SHAKE256, 5000, ["-a", "shake256"], True),
        (fips202.SHA3_512, 64, ["-a", "256"], True),
    ]
    for function, size, options, passes in cases:
        digest = function.digest(message, size).hex()
        (folder / "list").write_text(f"{digest}  large\n{digest}  -\n")
        verdict = b"OK" if passes else b"FAILED"

        outcome = ours(["-c", *options, "list"], folder, message)

        assert outcome.stdout == b"large: %s\n-: %s\n" % (verdict, verdict), (function, options)


def test_the_last_byte_of_a_long_digest_counts(folder):
    digest = bytearray(hashlib.shake_128(content("plain")).digest(10_000))
    digest[-1] ^= 1

    assert check(f"SHAKE128 (plain) = {digest.hex()}\n", folder).stdout == FAILED


def test_another_algorithms_line_is_never_ok(folder):
    message = content("plain")
    lines = [f"{tag} (plain) = {sha3('plain')}" for tag in ["SHA256", "SHA2-256", "256", "SHA3"]]
    lines += [f"{tag} (plain) = {sha3('plain')}" for tag in ["SHA3-512", "SHAKE256", "KECCAK-256"]]
    for name in ["md5", "sha1", "sha224", "sha256", "sha384", "sha512", "blake2b"]:
        digest = hashlib.new(name, message).hexdigest()
        lines += [f"{digest}  plain", f"{name.upper()} (plain) = {digest}"]
    for text in lines:
        outcome = check(text + "\n", folder)

        assert outcome.status == 1, text
        assert outcome.stdout in (b"", FAILED), text


def test_a_digest_that_was_cut_does_not_pass_as_a_short_one(folder):
    whole = hashlib.shake_128(content("plain")).hexdigest(168)
    lengths = range(len(whole) + 1)

    def passing(form, *options):
        texts = {length: form.format(whole[:length]) for length in lengths}
        for length, text in texts.items():
            (folder / str(length)).write_text(text.replace("plain", "./" * length + "plain"))
        printed = ours(["-cq", *options, *map(str, lengths)], folder)
        failed = {v.count(b"./") for v in printed.stdout.splitlines()}
        failed |= {int(v.split(": ")[1]) for v in printed.stderr.splitlines() if "no proper" in v}
        return [length for length in lengths if length not in failed]

    assert passing("{}  plain\n") == [32, 336]
    assert passing("SHAKE128 (plain) = {}") == [32, 64, 128, 256, 336]
    assert passing("SHAKE-128(plain)= {}\n") == list(range(32, 337, 2))
    assert passing("SHAKE-128(plain)= {}\n", "-l", "1344") == [336]
    assert "give it with -l" in check(f"SHAKE128 (plain) = {whole[:16]}\n", folder).stderr
    assert check(f"SHAKE128 (plain) = {whole[:16]}\n", folder, "-l", "64") == all_ok(["plain"])
    cut_sha3 = check(f"{line('café')}SHA3-256 (plain) = {sha3('plain')[:56]}\n", folder)
    assert (cut_sha3.status, cut_sha3.stdout) == (1, all_ok(["café"]).stdout + FAILED)


def test_unreadable_lines_are_counted_and_numbered(folder):
    lines = [line("new\nline"), "noise\n", "\n", "SHA3-256 (cut\n", line("plain"), "\0\0\0\n"]
    lines += [sha3("plain") + "\n", sha3("plain") + "  \n", "SHA3-256 () = 00\n"]
    numbers = [3, 5, 7, 8, 9, 10]
    expected = [f"standard input: {n}: improperly formatted SHA3 checksum line" for n in numbers]
    expected.append("WARNING: 6 lines are improperly formatted")

    outcome = check("".join(lines), folder, "-w")

    assert outcome.stderr.splitlines() == [f"sha3sum: {message}" for message in expected]
    assert (outcome.status, outcome.stdout) == (0, all_ok(["new\nline", "plain"]).stdout)
    assert check("".join(lines), folder, "--strict").status == 1


@pytest.mark.parametrize("text", ["", "\n# nothing\n", "\ufeff", BEGIN + SIGNATURE])
def test_a_list_without_a_checksum_fails(folder, text):
    message = "sha3sum: standard input: no properly formatted SHA3 checksum lines found\n"

    assert check(text, folder, "--ignore-missing", "-s") == Outcome(1, b"", message)


def test_checksums_that_the_signature_does_not_cover_fail_the_list(folder):
    inside, added = line("plain"), line("café")
    warning = "sha3sum: WARNING: 1 checksum line is outside the PGP-signed text\n"
    cases = {
        added + BEGIN + inside + SIGNATURE: ["café", "plain"],
        BEGIN.replace("Hash", added + "Hash") + inside + SIGNATURE: ["plain"],
        BEGIN + inside + SIGNATURE.replace("Comment", added + "Comment"): ["plain"],
        BEGIN + inside + SIGNATURE + added: ["plain"],
    }
    for text, checked in cases.items():
        assert check(text, folder) == Outcome(1, all_ok(checked).stdout, warning)
    cut = check(BEGIN + inside, folder)
    assert (cut.status, "is cut off" in cut.stderr) == (1, True)
    assert "NOT verified" in check(BEGIN + inside + SIGNATURE, folder, "--verbose").stderr
    quoted = check(f"{BEGIN}- -----BEGIN PGP SIGNATURE-----\n{inside}{SIGNATURE}", folder)
    assert (quoted.status, quoted.stdout) == (0, b"plain: OK\n")


def test_a_name_cannot_print_a_verdict_of_its_own(folder):
    outcome = check(f"\\{sha3('plain')}  x\\nplain: OK\\ny\n", folder)

    assert outcome.stdout == b"\\x\\nplain: OK\\ny: FAILED open or read\n"
    assert "OK" not in outcome.stderr


def test_a_list_on_standard_input_cannot_also_be_its_own_subject(folder):
    empty = hashlib.sha3_256().hexdigest()
    for name in ["-", "/dev/stdin"]:
        outcome = check(f"{empty}  {name}\n", folder)

        assert (outcome.status, outcome.stdout) == (1, f"{name}: FAILED open or read\n".encode())


@pytest.mark.parametrize("end", ["\n", "\r\n", "\0", ""], ids=repr)
def test_a_line_may_have_1_mib_and_no_more(folder, end):
    digest = hashlib.shake_256(content("plain")).hexdigest((MIB - 20) // 2)
    longest = f"SHAKE256 (plain) = {digest}".rjust(MIB)
    refusal = "sha3sum: standard input: 2: line is longer than 1 MiB; the rest is not checked\n"

    assert check(line("café") + longest + end, folder) == all_ok(["café", "plain"])
    assert check(f"{line('café')} {longest}{end}{line('plain')}", folder) == Outcome(
        1, all_ok(["café"]).stdout, refusal
    )


def test_an_endless_or_unreadable_list_is_refused(folder):
    for name, cause in [("/dev/zero", "longer than 1 MiB"), ("/proc/self/mem", "Input/output")]:
        outcome = ours(["-c", name], folder)

        assert (outcome.status, outcome.stdout) == (1, b"")
        assert cause in outcome.stderr


_AWKWARD = st.sampled_from([bytes([byte]) for byte in b" \t\n\r\\nr*U^#-()=a\xe9"])
_NAME_PARTS = st.lists(_AWKWARD | st.binary(min_size=1, max_size=3), min_size=1, max_size=8)
_NAMES = _NAME_PARTS.map(b"".join).filter(
    lambda name: b"/" not in name and b"\0" not in name and name not in (b".", b"..", b"-")
)


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(
    name=_NAMES.map(os.fsdecode),
    message=st.binary(max_size=300),
    function=st.sampled_from(fips202.FUNCTIONS),
    shake_size=st.integers(16, 400),
    layout=st.sampled_from(["-t", "-b", "-U", "-0", "--tag", "--untagged"]),
    extras=st.lists(st.sampled_from(["-z", "--base64"]), unique=True),
)
def test_whatever_is_written_checks_until_the_file_changes(
    name, message, function, shake_size, layout, extras
):
    options = ["-a", function.name, "-l", str(8 * (function.digest_size or shake_size))]
    hint = [] if layout == "--tag" or function.digest_size else options[:2]
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        (folder / name).write_bytes(message)
        written = ours([*options, layout, *extras, "--", name], folder).stdout

        before = check(written, folder, "--strict", *hint)
        (folder / name).write_bytes(message + b"1")
        after = check(written, folder, *hint)

    assert before == all_ok([name])
    assert (after.status, after.stdout) == (1, os.fsencode(name) + b": FAILED\n")
