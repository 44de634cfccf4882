import re
import shlex

import pytest

from farstride.cli import commands as cli
from farstride.engine.text.texts import ENGLISH
from farstride_site.archives import read_folder
from farstride_site.doc_pages import doc_pages
from farstride_site.help import help_steps
from farstride_site.manual import manual
from tests.worked import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
GUIDE = (ROOT / "docs/packs.md").read_text("utf-8")
DAY_GUIDE = (ROOT / "docs/days.md").read_text("utf-8")


def test_the_calculator_reference_is_current():
    assert (ROOT / "docs/calculators.md").read_text("utf-8") == manual(), "see the comment at its top"


@pytest.mark.parametrize("page", ["README.md", "docs/api.md"])
def test_the_python_example_gives_what_it_says(page):
    text = (ROOT / page).read_text("utf-8")
    code, result = re.search(r"```python\n(.*?)  # (.*?)\n```", text, re.DOTALL).groups()
    *statements, expression = code.splitlines()
    names = {}
    exec("\n".join(statements), names)
    assert repr(eval(expression, names)) == result


@pytest.mark.parametrize(
    ("pack", "command", "output"),
    re.findall(r"```yaml\n(.*?)```\s+```console\n\$ farstride (.*?)\n(.*?)```", GUIDE, re.DOTALL),
    ids=["house rules", "own game"],
)
def test_the_pack_guide_gives_what_it_says(pack, command, output, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pack.yaml").write_text(pack, "utf-8")
    assert cli.main(command.split()) == 0
    assert set(output.splitlines()) <= set(capsys.readouterr().out.splitlines())


def test_the_guide_to_a_day_builds_a_game_that_does_what_it_says(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    pack, commands = "", 0
    for kind, text in re.findall(r"```(yaml|console)\n(.*?)```", DAY_GUIDE, re.DOTALL):
        if kind == "yaml":
            (tmp_path / "pack.yaml").write_text(pack := pack + text, "utf-8")
            continue
        command, *output = text.removeprefix("$ farstride ").splitlines()
        assert cli.main(shlex.split(command)) == 0
        assert set(output) <= set(capsys.readouterr().out.splitlines())
        commands += 1
    assert commands == 2
    assert cli.main(["check", "pack.yaml"]) == 0


def test_links_lead_somewhere():
    links = [
        (page, to) for page in PAGES for to in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    ]
    assert links
    assert [to for page, to in links if not (page.parent / to).exists()] == []


def test_the_files_that_the_architecture_names_are_there():
    text = (ROOT / "docs/architecture.md").read_text("utf-8").replace("<game>", "bx")
    files = [file.as_posix() for top in ("py", "web", "build") for file in (ROOT / top).rglob("*.*")]
    named = re.findall(r"`([\w/]+\.(?:py|js))`", text)
    assert len(named) > 20
    assert [name for name in named if not any(file.endswith(f"/{name}") for file in files)] == []


def test_the_help_page_and_the_manual_link_to_sections_that_are_there():
    pages = doc_pages(read_folder(ROOT / "docs"), "${title}${app}${body}", "")
    links = [f"guide.html#{step['section']}" for step in help_steps(ENGLISH)]
    for name, content in pages.items():
        for link in re.findall(r'href="(?!http)([^"]+)"', content.decode("latin-1")):
            links.append(name.removeprefix("manual/") + link if link.startswith("#") else link)
    assert len(links) > 50
    for page, _mark, anchor in (link.partition("#") for link in links):
        assert f'id="{anchor}'.encode() in pages[f"manual/{page}"], (page, anchor)
