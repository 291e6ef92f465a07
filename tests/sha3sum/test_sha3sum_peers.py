# SPDX-License-Identifier: MIT
"""sha3sum, side by side with the commands that it replaces."""

import base64
import hashlib
import os
import random
import shlex

import pytest

from tests.sha3sum.sha3sum_host import ALIASES, BUSYBOX, NAMES, PERL, content, make_files, ours, run
from tests.support import fips202, host_build
from tests.support.batched import Outcome

NUMBERS = ["224", "256", "384", "512", "128000", "256000"]


@pytest.fixture
def folder(tmp_path):
    make_files(tmp_path)
    (tmp_path / "folder").mkdir()
    return tmp_path


def sha3(name):
    return hashlib.sha3_224(content(name)).hexdigest()


@pytest.mark.parametrize("mode", ["-t", "-b", "-U", "-0", "--tag"])
def test_every_algorithm_and_mode_prints_what_perl_does(folder, mode):
    for number in NUMBERS:
        arguments = ["-a", number, mode, "--", *NAMES, "absent", "folder", "-"]

        assert ours(arguments, folder, b"0110\r\n") == run([*PERL, *arguments], folder, b"0110\r\n")


def test_perls_spellings_of_its_options_mean_the_same(folder):
    (folder / "list").write_text(f"{sha3('plain')}  plain\nnoise\n{sha3('x')}  absent\n")
    spellings = ["-a256b", "-ba256", "-0a384", "--al 256", "--ALG=512", "--a=256", "-a 0256"]
    spellings += ["-a +256", "-a 1 -a 256", "--UNIVERSAL", "--Univ", "--u", "--un", "--U", "--b"]
    spellings += ["--binary", "--t", "--text", "--TA", "--01", "--0", "-b -b", "--tag -b"]
    spellings += ["plain -b", "plain -- -dash"]
    checks = ["-cw", "-a256cq", "--c --s", "--check --w --q --i", "--c --str --i", "-c --tag -b"]
    for text in [f"{s} plain" for s in spellings] + [f"{c} list" for c in checks]:
        arguments = shlex.split(text)

        assert ours(arguments, folder) == run([*PERL, *arguments], folder), text


def test_options_end_at_the_first_file_if_posix_is_asked_for(folder):
    arguments = ["-b", "plain", "--Tag", "-dash"]
    posix = ["env", "POSIXLY_CORRECT=1"]

    assert run([*posix, host_build.sha3sum(), *arguments], folder) == run(
        [*posix, *PERL, *arguments], folder
    )


def test_what_perl_refuses_is_refused_in_its_words(folder):
    cases = ["-b -U", "-t -0", "-U -0", "-w", "-s", "-q", "--strict", "--ignore-missing"]
    for text in [*cases, "--tag -t", "--tag -U", "--tag -0"]:
        arguments = [*text.split(), "plain"]

        mine, perls = ours(arguments, folder), run([*PERL, *arguments], folder)

        assert (mine.status, mine.stdout) == (perls.status, perls.stdout) == (1, b"")
        assert mine.stderr.splitlines()[0] == perls.stderr.splitlines()[0]


def test_universal_newlines_apply_to_the_files_that_perl_calls_text(tmp_path):
    generator = random.Random(1)
    pieces = [b"a", b"\r", b"\n", b"\r\n", b"\0", b"\x0b", b"\x1b", b"\x7f", b"\x01", b"\x80"]
    pieces += ["é".encode(), "語".encode(), "🙂".encode(), b"\xc0\x80", b"\xe0\x80\x80", b"\xc3"]
    pieces += [b"\xed\xa0\x80", b"\xf8\x88\x80\x80\x80", b"\xf0\x80", b"\xfe", b"\xff"]
    messages = [b"\r" + bytes([byte]) for byte in range(256)]
    for _ in range(600):
        chosen = generator.choices(generator.sample(pieces, 3), k=generator.choice([3, 9, 400]))
        messages.append(b"\r" + b"".join(chosen))
    messages += [b"\r" * 512 + b"\0", b"\r" * 511 + b"\0", b"\r" * 511 + "é".encode(), b""]
    messages += [b"\x01" * odd + b"\r" * (512 - odd) for odd in (170, 171)]
    # A CRLF on each side of every boundary between reads, and zeros that come too late to count.
    messages += [start + b"\r\n" * 140_000 + bytes(600) + b"\r" for start in (b"", b"a")]
    messages += [b"a" * (256 << 10) + b"\0\r\n", b"\0" * (256 << 10) + b"text\r\n"]
    names = [str(index) for index in range(len(messages))]
    for name, message in zip(names, messages, strict=True):
        (tmp_path / name).write_bytes(message)

    mine, perls = ours(["-U", *names], tmp_path), run([*PERL, "-U", *names], tmp_path)

    lines = zip(messages, mine.stdout.splitlines(), perls.stdout.splitlines(), strict=True)
    assert [message[:20] for message, one, other in lines if one != other] == []


@pytest.mark.parametrize(("number", "rate"), [("256", 136), ("512", 72), ("128000", 168)])
def test_messages_of_any_number_of_bits_hash_as_in_perl(tmp_path, number, rate):
    generator = random.Random(rate)
    counts = [*range(18), *range(8 * rate - 12, 8 * rate + 10), 4095, 4097, 300_003]
    for count in counts:
        bits = generator.choices(["0", "1", "0 ", "1\n", "x0"], k=count)
        (tmp_path / str(count)).write_text("".join(bits))
    arguments = ["-0", "-a", number, *map(str, counts)]

    assert ours(arguments, tmp_path) == run([*PERL, *arguments], tmp_path)


def test_checking_says_and_returns_what_perl_does(folder):
    good = f"{sha3('plain')}  plain\n"
    wrong = f"{sha3('x')}  café\n"
    absent = f"{sha3('x')}  absent\n"
    noise = f"SHA256 (plain) = {hashlib.sha256(content('plain')).hexdigest()}\n"
    lists = {
        "good": f"# a comment\n{good}",
        "one-of-each": good + wrong + absent + noise,
        "two-of-each": 2 * (noise + absent + wrong + good),
        "noisy": f"{good}{'z' * 64}  plain\ng{'0' * 63}  plain\n{'0' * 40}  plain\n",
        "absent-only": absent,
        "partly-absent": absent + good,
        "folder-listed": f"{sha3('x')}  folder\n",
        "noise-only": noise,
        "empty": "",
    }
    for name, text in lists.items():
        (folder / name).write_text(text)
    cases = [["-c", name] for name in lists] + [["-cw"], ["-c", "--strict", "noisy"]]
    cases += [["-c", "--ignore-missing", name] for name in ("absent-only", "partly-absent")]
    cases += [["-c", f, *lists] for f in ("-w", "-q", "-s", "-sw", "--strict", "--ignore-missing")]
    for arguments in cases:
        stdin = (good + noise).encode()

        assert ours(arguments, folder, stdin) == run([*PERL, *arguments], folder, stdin), arguments


def test_perl_can_check_our_lists(folder):
    for options in ["-a 256", "-a 512 --tag", "-a 128000 -U", "-a 256000 -0", "-a shake256 --tag"]:
        written = ours([*options.split(), "--", *NAMES], folder).stdout

        mine, perls = ours(["-c"], folder, written), run([*PERL, "-c"], folder, written)

        assert mine == perls
        assert (mine.status, mine.stderr) == (0, "")


def test_busyboxs_command_lines_give_its_output_and_status(folder):
    good = f"{hashlib.sha3_256(content('plain')).hexdigest()}  plain\n"
    lists = {"good": good, "empty": ""}
    lists |= {"wrong": good.replace("plain", "café"), "starred": good.replace("  ", " *")}
    for name, text in lists.items():
        (folder / name).write_text(text)
    cases = [f"-a {number} plain café 'two words' absent -" for number in NUMBERS[:4]]
    cases += ["", "plain -a256", "-t plain", "-bt plain", "-tb plain", "-s plain", "-w plain"]
    cases += ["-a 255 plain", "folder", "-a 256 -c good absent good", "-a 256 -c wrong good"]
    cases += [f"{flags} 256 {name}" for flags in ("-ca", "-csa", "-cwa") for name in lists]
    for text in cases:
        arguments = shlex.split(text)

        mine, theirs = ours(arguments, folder, b"abc"), run([*BUSYBOX, *arguments], folder, b"abc")

        assert (mine.status, mine.stdout) == (theirs.status, theirs.stdout), text
        assert bool(mine.stderr) == bool(theirs.stderr), text


def test_openssl_and_rhash_print_the_same_lines_and_rhash_checks_ours(folder):
    names = ["plain", "two words", "café"]
    pairs = {
        "-a sha3-256 -b": "openssl dgst -sha3-256 -r",
        "-a shake128 -l 800 -b": "openssl dgst -shake128 -xoflen 100 -r",
        "-a sha3-384": "rhash --sha3-384",
        "-a sha3-512 --tag": "rhash --sha3-512 --bsd",
        "-a sha3-224 --base64": "rhash --sha3-224 --base64",
        "-a sha3-256 -u": "rhash --sha3-256 --uppercase",
    }
    for options, peer in pairs.items():
        assert ours([*options.split(), *names], folder) == run([*peer.split(), *names], folder)
    written = ours(["-a", "256", "--tag", *names], folder).stdout
    assert run(["rhash", "-c", "-"], folder, written).status == 0


def test_coreutils_options_print_its_formats(folder):
    """Debian 12's cksum has no SHA-3, so it shows each layout with SHA-256."""
    for options in ["--tag", "--untagged", "--tag -z", "--untagged -z", "--tag --untagged"]:
        theirs = run(["cksum", "-a", "sha256", *options.split(), "--", *NAMES], folder).stdout
        expected = theirs.replace(b"SHA256 (", b"SHA3-256 (")
        for message in map(content, NAMES):
            sha2, keccak = hashlib.sha256(message), hashlib.sha3_256(message)
            expected = expected.replace(sha2.hexdigest().encode(), keccak.hexdigest().encode())

        mine = ours(["-a", "sha3", "-l", "256", *options.split(), "--", *NAMES], folder)

        assert mine == Outcome(0, expected, ""), options


@pytest.mark.parametrize("size", [1, 2, 3, 49_151, 49_152, 49_153, 200_000])
def test_base64_is_padded_at_its_end_only(tmp_path, size):
    expected = base64.b64encode(hashlib.shake_256(b"abc").digest(size)) + b"  -\n"

    outcome = ours(["--base64", "-a", "shake256", "-l", str(8 * size)], tmp_path, b"abc")

    assert outcome == Outcome(0, expected, "")


@pytest.mark.parametrize("index", range(6), ids=ALIASES)
def test_names_and_aliases_choose_the_function(tmp_path, index):
    function, alias = fips202.FUNCTIONS[index], host_build.prefix() / "bin" / ALIASES[index]
    maandrees_size = function.digest_size or {"shake128": 16, "shake256": 32}[function.name]

    def printed(size):
        return Outcome(0, os.fsencode(f"{function.digest(b'abc', size).hex()}  -\n"), "")

    for name in [function.name, function.name.upper(), function.name.title().replace("-", "_")]:
        assert ours(["-a", name], tmp_path, b"abc") == printed(
            function.digest_size or function.rate
        )
    assert run([alias], tmp_path, b"abc") == printed(maandrees_size)
    size = function.digest_size or 50
    assert run([alias, "-l", str(8 * size)], tmp_path, b"abc") == printed(size)
    if function.digest_size:
        assert ours(["-l", str(8 * size)], tmp_path, b"abc") == printed(size)
    assert run([alias, "-a", "512"], tmp_path) == ours(["-a", "512"], tmp_path)
