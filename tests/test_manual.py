"""The manual's links, pictures and button names, against the tree and the interface."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def read(page):
    return page.read_text("utf-8")


def links(page):
    found = re.findall(r'(?:\]\(|src=")([^)"\s]+)', read(page))
    parts = (link.partition("#") for link in found if "://" not in link)
    return [((page.parent / path).resolve() if path else page, anchor) for path, _hash, anchor in parts]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", read(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_every_link_leads_somewhere(page):
    broken = [(to, at) for to, at in links(page) if not to.exists() or (at and at not in anchors(to))]
    assert broken == []


def test_every_picture_is_used():
    used = {to for page in PAGES for to, _anchor in links(page)}
    assert set((ROOT / "docs/images").resolve().iterdir()) <= used


def test_rule_numbers_are_on_the_rules_page_only():
    texts = [*PAGES, *(ROOT / "pyrules/views/templates").rglob("*.html"), ROOT / "web/foundry/lang/en.json"]
    assert [path.name for path in texts if re.search(r"\b[CLW]\d\d?\b", read(path))] == ["rules.md"]
