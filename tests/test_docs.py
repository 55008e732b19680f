"""The manual names only files and headings that are there."""

import re

import pytest

from tests.support import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    broken = []
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", page.read_text("utf-8")):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert broken == []


def test_the_developers_page_names_only_files_that_are_there():
    folders = [ROOT / name for name in ("companion", "tests", "evaluation")]
    paths = [path.as_posix() for folder in folders for path in folder.rglob("*")]
    paths += [path.as_posix() for path in ROOT.iterdir()]
    text = (ROOT / "docs" / "development.md").read_text("utf-8")
    named = re.findall(r"`([a-z_/]+\.(?:py|js|json|toml))`", text)
    assert len(named) > 20
    assert [name for name in named if not any(path.endswith(f"/{name}") for path in paths)] == []
