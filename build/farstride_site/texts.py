"""Gathers every text of the product with Babel, and gives the page its share of a translation."""

import gettext
import io
from collections.abc import Iterator, Mapping
from dataclasses import is_dataclass
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract

import farstride
from farstride.engine.messages import LANGUAGES, Text
from farstride.engine.records import Json
from farstride.engine.resources import folder
from farstride.engine.tables import Table
from farstride.games import load_game
from farstride.travel.maps.words import glossary
from farstride_site.archives import Files, read_folder
from farstride_site.pages import ALL_GAMES, site_packs

KEYWORDS = {"_": None, "ngettext": (1, 2)}
PLURAL_CYCLE = 200
"""Plural rules repeat every hundred from 100 on, so the page looks a count's form up in a table this long."""

MessageId = str | tuple[str, ...]


def template() -> Catalog:
    """The texts of the Python code, the page and the games' data, each with where it is used."""
    catalog = Catalog(project="Farstride", charset="utf-8")
    code = read_folder(Path(farstride.__file__).parent, "*.py") | {
        f"site/{name}": _own(name) for name in ("pages.py", "templates.py")
    }
    found = [*_extracted("python", code), *_page_texts()]
    for game in ALL_GAMES:
        book = load_game(game).book_with(site_packs().get(game))
        found += [(f"data/{game}", text.message) for text in _texts_in(book)]
    found += [("data/maps", text.message) for text in _texts_in(glossary())]
    for place, message in found:
        catalog.add(message, locations=[(place, 0)])
    return catalog


def _own(name: str) -> bytes:
    return Path(__file__).with_name(name).read_bytes()


def _page_texts() -> Iterator[tuple[str, MessageId]]:
    return _extracted("javascript", read_folder(folder("web"), "*.js"))


def _extracted(method: str, files: Files) -> Iterator[tuple[str, MessageId]]:
    options = {"parse_template_string": True, "jsx": False}
    for name, content in files.items():
        for _line, message, _comments, _context in extract(
            method, io.BytesIO(content), KEYWORDS, options=options
        ):
            yield name, message


def _texts_in(value: object) -> Iterator[Text]:
    if isinstance(value, Text):
        yield value
        return
    if isinstance(value, Table):
        yield from _texts_in(value.heading)
    if is_dataclass(value):
        value = vars(value)
    for part in value.values() if isinstance(value, Mapping) else value if isinstance(value, tuple) else ():
        yield from _texts_in(part)


def compiled_catalogs() -> dict[str, bytes]:
    files = {code: folder("data") / "locale" / f"{code}.mo" for code in LANGUAGES}
    return {code: file.read_bytes() for code, file in files.items() if file.is_file()}


def page_catalog(compiled: bytes) -> Json:
    """The translations of the texts in `web/`, as `web/js/i18n.js` reads them."""
    translations = gettext.GNUTranslations(io.BytesIO(compiled))
    forms = [translations.plural(n) for n in range(PLURAL_CYCLE)]  # type: ignore[attr-defined]
    messages: Json = {}
    for _place, message in _page_texts():
        if isinstance(message, str):
            messages[message] = translations.gettext(message)
        else:
            examples = [forms.index(form) if form in forms else 2 for form in range(max(forms) + 1)]
            messages[message[0]] = [translations.ngettext(message[0], message[1], n) for n in examples]
    return {"messages": messages, "forms": forms}
