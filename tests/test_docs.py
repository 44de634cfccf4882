import re

from farstride_site.manual import manual
from tests.worked import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_calculator_reference_is_current():
    assert (ROOT / "docs/calculators.md").read_text("utf-8") == manual(), "see the comment at its top"


def test_the_readme_example_gives_what_it_says():
    code, result = re.search(
        r"```python\n(.*)  # (.*?)\n```", PAGES[0].read_text("utf-8"), re.DOTALL
    ).groups()
    *statements, expression = code.splitlines()
    names = {}
    exec("\n".join(statements), names)
    assert repr(eval(expression, names)) == result


def test_links_lead_somewhere():
    links = [
        (page, to) for page in PAGES for to in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    ]
    assert links
    assert [to for page, to in links if not (page.parent / to).exists()] == []
