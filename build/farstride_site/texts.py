"""Gathers every text of the product with Babel. `python -m farstride_site.texts` brings the catalogs up to date."""

import io
import re
import sys
from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import read_po, write_po

import farstride
from farstride.engine.resources import folder
from farstride.engine.rulebook.tables import Table
from farstride.engine.text import catalogs, languages
from farstride.engine.text.decoding import decoded
from farstride.engine.text.errors import InputError
from farstride.engine.text.texts import LANGUAGES, PLACEHOLDER, Text
from farstride.games import load_game
from farstride.games.shelf import shelf_keys
from farstride.maps.words import glossary
from farstride.travel.book import TravelBook
from farstride.travel.day_rules import DAY_TEXTS
from farstride.travel.example import with_example
from farstride_site.archives import Files, read_folder
from farstride_site.bundles import MAIN, WITH_A_PLAN, imported_by
from farstride_site.pages import ALL_GAMES, site_packs

KEYWORDS = {"_": None, "ngettext": (1, 2)}
PAGE = "page"
"""The context of the texts in `web/`."""
FIRST_VIEWS = ("calculator", "home", "game")
"""The views whose first paint has no bytes to spare, so that it waits for their own texts alone."""
PLURAL_CYCLE = 200
"""Plural rules repeat every hundred from 100 on, so the page looks a count's form up in a table this long."""
UNUSED_HEADERS = rb'"(Report-Msgid-Bugs-To|POT?-\w+-Date|Last-Translator|Language-Team|Generated-By): .*\n'

MessageId = str | tuple[str, ...]


def template() -> Catalog:
    """The texts of the games' data, the Python code and the page, each with where it is used."""
    catalog = Catalog(project="Farstride", charset="utf-8")
    books = {game: load_game(game).book_with(site_packs().get(game)) for game in ALL_GAMES}
    for name, data in (books | {"maps": glossary()}).items():
        days = (data.day_rules, with_example(data)) if isinstance(data, TravelBook) else ()
        for text in (
            *_texts_in(data),
            *(_own_words(data) if name in shelf_keys() else ()),
            *(one for one in _texts_in(days) if one.context == DAY_TEXTS or name in shelf_keys()),
        ):
            if not re.search(r"[^\W\d]", PLACEHOLDER.sub("", text.message)):
                continue  # such as an hour, or nothing but another table's text
            catalog.add(text.message, locations=[(f"data/{name}", 0)], context=text.context or None)
    code = read_folder(Path(farstride.__file__).parent, "*.py")
    for name in ("pages.py", "groups.py", "help.py"):
        code[f"site/{name}"] = Path(__file__).with_name(name).read_bytes()
    for place, message in _extracted("python", code):
        catalog.add(message, locations=[(place, 0)])
    for place, message in _extracted("javascript", read_folder(folder("web"), "*.js")):
        catalog.add(message, locations=[(place, 0)], context=PAGE)
    for entry in catalog:
        entry.flags.clear()  # Babel takes a percent sign for a format
    return catalog


def english_forms() -> dict[str, list[str]]:
    """Every text of the product by its key in a catalog: its English, with the plural if it has one."""
    found = {}
    for entry in list(template())[1:]:  # the first is the header
        forms = [entry.id] if isinstance(entry.id, str) else list(entry.id)
        found[Text(forms[0], {}, context=entry.context or "").key] = forms
    return found


def _extracted(method: str, files: Files) -> Iterator[tuple[str, MessageId]]:
    """Each text that Babel finds in some source files, with its file's name."""
    options = {"parse_template_string": True, "jsx": False}
    for name, content in files.items():
        for _line, message, _comments, _context in extract(
            method, io.BytesIO(content), KEYWORDS, options=options
        ):
            yield name, message


def _own_words(book: Any) -> Iterator[Text]:
    """A shelf game's tags and the names of its targets, which its reference shows."""
    rows = [row for _path, row in book.circumstances()]
    words = {word for row in (*rows, *book.all_modes.values()) for word in row.tags}
    words |= {name for row in rows for name in row.targets or ()}
    return (Text(word.replace("_", " "), {}, context=DAY_TEXTS) for word in sorted(words))


def _texts_in(value: object) -> Iterator[Text]:
    """Every text in a built book, or in a part of one."""
    if isinstance(value, Text):
        yield value
        return
    if isinstance(value, Table):
        yield from _texts_in(value.heading)
    if is_dataclass(value):
        value = {field.name: getattr(value, field.name) for field in fields(value)}
    for part in value.values() if isinstance(value, Mapping) else value if isinstance(value, tuple) else ():
        yield from _texts_in(part)


def po_file(code: str) -> Path:
    return folder("data") / "locale" / f"{code}.po"


def split_catalog(code: str) -> dict[str, object]:
    """A language as the site's files: Python's share, and the page's three, as `web/js/shared/i18n.js` reads them."""
    (forms, also), prefix = languages.catalog(code), PAGE + catalogs.CONTEXT
    messages = {key.removeprefix(prefix): texts for key, texts in forms.items() if key.startswith(prefix)}
    first = {key: messages.pop(key) for key in _texts_of(first_modules()) if key in messages}
    more = {key: messages.pop(key) for key in _texts_of(view_modules()) if key in messages}
    plurals = [catalogs.LOCALES[code].form(n) for n in range(PLURAL_CYCLE)]
    pythons = {key: texts for key, texts in forms.items() if not key.startswith(prefix)}
    return {
        f"py/locale/{code}.json": catalogs.Catalog(pythons, also),
        f"pages/{code}/texts.json": {"messages": first, "forms": plurals},
        f"pages/{code}/more-texts.json": {"messages": more},
        f"pages/{code}/last-texts.json": {"messages": messages},
    }


def first_modules() -> Files:
    """The scripts that the home page and the calculators are first drawn with."""
    web = read_folder(folder("web"), "*.js")
    entries = [MAIN, *WITH_A_PLAN]
    return {name: web[name] for name in imported_by(entries + [f"js/views/{v}.js" for v in FIRST_VIEWS], web)}


def view_modules() -> Files:
    """The scripts that any view is first drawn with."""
    web = read_folder(folder("web"), "*.js")
    views = [name for name in web if name.startswith("js/views/")]
    return {name: web[name] for name in imported_by(views, web)}


def _texts_of(modules: Files) -> list[str]:
    """The message ids in some scripts."""
    return list(dict.fromkeys(key for script in modules.values() for key in _texts_of_script(script)))


@cache
def _texts_of_script(script: bytes) -> list[str]:
    found = (message for _place, message in _extracted("javascript", {"": script}))
    return [one if isinstance(one, str) else one[0] for one in found]


def save(catalog: Catalog, code: str) -> None:
    """Writes a language's `.po` file, without what would change at every run."""
    for entry in catalog:
        entry.flags &= {"fuzzy"}
    file = io.BytesIO()
    write_po(file, catalog, width=0, ignore_obsolete=True, include_lineno=False)
    po_file(code).write_bytes(re.sub(UNUSED_HEADERS, b"", file.getvalue()))


def update() -> None:
    """Brings every `.po` file up to date: adds the new texts, untranslated, and drops those that are gone."""
    for code in LANGUAGES:
        languages.catalog(code)  # refuses a broken file, whose damaged entries Babel would drop
    wanted = template()
    for code in LANGUAGES[1:]:
        catalog = read_po(io.StringIO(decoded(po_file(code).read_bytes(), "lang"), newline=None))
        catalog.charset = "utf-8"
        catalog.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
        save(catalog, code)


if __name__ == "__main__":
    try:
        update()
    except InputError as error:
        sys.exit(error.message)
