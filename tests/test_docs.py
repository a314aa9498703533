"""The manual's links lead somewhere, and its index lists every page."""

import re

from tests.site import ROOT

DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *DOCS.rglob("*.md")]


def prose_of(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def links_of(page):
    """Each as the file that it leads to, and the heading there."""
    for link in re.findall(r"\]\(([^):]+)\)", prose_of(page)):
        file, _, heading = link.partition("#")
        yield (page.parent / file).resolve() if file else page, heading


def headings_of(page):
    """As GitHub spells them in a link."""
    titles = re.findall(r"^#+ (.+)", prose_of(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def test_every_link_leads_to_a_file_and_a_heading():
    broken = [
        f"{page.name}: {file.name}#{heading}"
        for page in PAGES
        for file, heading in links_of(page)
        if not file.exists() or (heading and heading not in headings_of(file))
    ]
    assert not broken


def test_the_index_lists_every_page():
    listed = {file for file, _ in links_of(DOCS / "README.md")}
    assert set(DOCS.rglob("*.md")) - listed == {DOCS / "README.md"}
