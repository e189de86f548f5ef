import re

import pytest

from oddsmith.api.tools import tool_names
from oddsmith.messages import catalogue
from sitebuild.generated.__main__ import contents
from sitebuild.tools import ROOT, read_text

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


@pytest.mark.slow
def test_the_generated_files_hold_the_tools_as_they_are_declared():
    stale = [path.name for path, text in contents().items() if read_text(path) != text]
    assert stale == [], "Run: python build.py docs"


def test_the_reference_has_every_tool_and_its_codes_exist():
    reference, codes = (read_text(ROOT / f"docs/{name}.md") for name in ("api", "codes"))
    assert sorted(re.findall(r"### `(.*)`", reference)) == tool_names()
    listed = re.findall(r"`(\w+)`", "".join(re.findall(r"(?m)^\| ([^|]*)\|", codes)))
    assert listed
    assert [code for code in listed if code not in catalogue()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_between_pages_leads_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
    for target, anchor in re.findall(r"\]\(([\w/.-]*)#([\w-]+)\)", read_text(page)):
        headings = re.findall(r"(?m)^#+ (.*)", read_text(page.parent / target if target else page))
        assert anchor in [re.sub(r"[^\w -]", "", it.lower()).replace(" ", "-") for it in headings]


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []
