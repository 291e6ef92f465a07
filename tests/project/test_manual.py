# SPDX-License-Identifier: MIT
"""The manual's links, paths and quoted messages keep up with the project."""

import re

from tools.lint import files
from tools.paths import REPO

PAGES = [path for path in files.everything() if path.suffix == ".md"]


def prose(page):
    return re.sub(r"^ *```.*?^ *```", "", page.read_text(), flags=re.MULTILINE | re.DOTALL)


def links(page):
    for target in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
        name, _, anchor = target.partition("#")
        yield (page.parent / name).resolve() if name else page, anchor


def anchors(page):
    """As GitHub makes them."""
    titles = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def test_every_link_and_anchor_resolves():
    broken = [
        f"{page.name}: {file.name}#{anchor}"
        for page in PAGES
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_the_readme_links_to_every_page():
    linked = {file for file, _ in links(REPO / "README.md")}
    assert set((REPO / "docs").rglob("*.md")) - linked == set()


def test_the_files_that_contributors_are_sent_to_exist():
    named = re.findall(
        r"`([\w./-]+(?:\.[a-z]{1,4}|/))`", prose(REPO / "docs/develop/contributing.md")
    )
    paths = "".join(f"{path}\n" for path in files.everything())
    endings = {f"/{name}" if name.endswith("/") else f"/{name}\n" for name in named}
    assert "/hw/boards.toml\n" in endings
    assert [end for end in endings if "NAME" not in end and end not in paths] == []


def test_the_messages_to_look_up_are_in_the_sources():
    sources = b"".join(
        path.read_bytes()
        for path in files.everything()
        if path.suffix in (".c", ".h", ".py", ".tcl", ".mk", ".cmd")
        and not path.is_relative_to(REPO / "tests")
    ).replace(b'" DEVICE_PATH "', b"/dev/sha3pl")
    page = prose(REPO / "docs/use/troubleshooting.md")
    # A symptom is told in words, and so does not start with a quotation.
    cells = re.findall(r"^\| (`.*?) \|", page, re.MULTILINE)
    quoted = [text for cell in cells for text in re.findall(r"`(.*?)`", cell)]
    pieces = {piece.strip() for text in quoted for piece in text.split("…")}
    assert "no fabric clock" in pieces
    assert [piece for piece in pieces if piece.encode() not in sources] == []
