"""All that the editor's forms can change in a book, section by section, and what a pack has changed."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from farstride.editing.figures import (
    GENERAL,
    NEW,
    Path,
    figure_at,
    figures_in,
    heading_at,
    is_table,
    records_in,
    shape_at,
    title_of,
)
from farstride.editing.labels import ADDING, SECTIONS
from farstride.engine.packs.changes import part_at, setting_of
from farstride.engine.packs.merging import figures_of, open_keys
from farstride.engine.packs.scalars import as_key
from farstride.engine.rulebook.book import Book
from farstride.engine.rulebook.cells import NOTHING
from farstride.engine.rulebook.die import Die
from farstride.engine.rulebook.shapes import shapes_in
from farstride.engine.rulebook.tables import Bands, Row
from farstride.engine.text.texts import Commas, Language, Text, _, about, joined, ngettext
from farstride.travel.book import TravelBook

if TYPE_CHECKING:
    from farstride.messages.packs import Adding, Section

LAST = ("conditions", "weather", "regions", "modes", "counters", "tables", "day", "map", "dice", GENERAL)
"""The sections that come after a game's own."""
FIRST_OFFERED = ("terrain", "land", "conditions", "counters", "tables")
MOST_IN_A_SUMMARY = 4


class Entry(NamedTuple):
    path: Path
    label: object
    summary: object


def can_grow(book: Book, section: str) -> bool:
    """Whether a form adds rows to it. A new band would have to be fitted between two others."""
    shape = shape_at(type(book), (section,))
    if shape is None or not is_table(shape) or shape.kind is Bands:
        return False
    return bool(heading_at(book, (section,)) or figures_of(shape.item.kind))


def sections(book: Book, changed: list[Path], say: Language) -> "list[Section]":
    """`changed` has the paths that differ from the game's own book."""
    keys = [key for key in open_keys(type(book)) if key not in LAST and not figure_at(book, (key,))]
    keys += [key for key in LAST if key in open_keys(type(book)) or key in book.annexed or key == GENERAL]
    found: list[Section] = []
    for key in (*keys, "rulings", "notes"):
        adding, entries = _adding(book, key, say), list(entries_of(book, key))
        if entries or adding:
            rows: Any = [
                {
                    "path": ".".join(path),
                    "label": say(label),
                    "summary": say(summary),
                    "changed": any(one[: len(path)] == path for one in changed),
                }
                for path, label, summary in entries
            ]
            found.append(
                {"key": key, "title": say(title_of(book, (key,))), "entries": rows, "adding": adding}
            )
    return found


def first_offered(book: Book, say: Language) -> "list[Adding]":
    """What referees most often add."""
    return [one for key in FIRST_OFFERED if (one := _adding(book, key, say))]


def _adding(book: Book, key: str, say: Language) -> "Adding | None":
    if not (can_grow(book, key) or key == "notes" or (key in book.annexed and key in ADDING)):
        return None
    return {"path": f"{key}.{NEW}", "label": say(ADDING.get(key, _("Add a row")))}


def entries_of(book: Book, section: str) -> Iterator[Entry]:
    """A table has an entry for each row, and any other section one for each figure."""
    shape = shape_at(type(book), (section,))
    if section == "rulings":
        switchable = (one for one in book.rulings.values() if one.switchable)
        yield from (Entry((section, one.key), one.label, setting_of(one)) for one in switchable)
    elif section == "notes":
        for number, (text, rule) in enumerate(book.house.notes if book.house else (), 1):
            yield Entry((section, str(number)), book.rules[rule].label if rule else _("Note"), text)
    elif section in book.annexed:
        yield from _day_entries(book, section)
    elif section == "dice":
        yield from (
            Entry(path, title_of(book, path), summary_of(book, path)) for path in records_in(book, section)
        )
    elif shape and is_table(shape):
        if heading_at(book, (section,)) or open_keys(shape.item.kind).keys() - shapes_in(Row).keys():
            yield from (
                Entry(path, title_of(book, path), summary_of(book, path))
                for path in records_in(book, section)
            )
    elif section == "day":
        assert isinstance(book, TravelBook)
        yield Entry(
            (section,), _("How a day is divided"), summary_of(book, (section,)) or _("It is one turn")
        )
    else:
        yield from (Entry(one.path, one.label, one.words()) for one in figures_in(book, (section,)))
        if section == "map":
            yield Entry(("map", "grounds"), title_of(book, ("map", "grounds")), "")


def _day_entries(book: Book, section: str) -> Iterator[Entry]:
    """Those of the supplies and the tables that come from a pack, or from a game on the shelf."""
    if not (isinstance(book, TravelBook) and book.annex):
        return
    from farstride.days.tables import Rows  # only a game with a day pays for these
    from farstride.travel.day_reference import use_in_words

    rules = book.day_rules
    for key in dict.fromkeys(as_key(name) for layer in book.annex for name in layer.get(section) or ()):
        if section == "counters":
            yield Entry((section, key), rules.counters[key].label, use_in_words(rules.counters[key], rules))
        elif section == "tables":
            parts = [part for part in rules.tables[key].parts() if isinstance(part, Rows)]
            dice = dict.fromkeys(filter(None, (part.dice.written for part in parts)))
            rows = ngettext("{n} row", "{n} rows", sum(len(part.rows) for part in parts))
            yield Entry((section, key), rules.tables[key].label, Commas([*dice, rows]))


def summary_of(book: Book, path: Path) -> object:
    """The first few figures of a row, or a die's notation."""
    if isinstance(part := part_at(book, path), Die):
        return part.notation
    figures = [one for one in figures_in(book, path) if one.name not in (*shapes_in(Row), "note")]
    told = [one for one in figures if one.value is not None and one.value is not False and one.value != ()]
    plain = [one for one in told if path[0] == "terrain" or not (one.name == "speed" and one.value == 1)]
    parts = [
        one.label if one.value is True else about(one.label, one.words()) for one in plain[:MOST_IN_A_SUMMARY]
    ]
    return joined(parts, " · ") if parts else ""


class Changed(NamedTuple):
    """One of a pack's changes in words. Its path is that of the form which shows it."""

    path: Path
    what: object
    before: object
    after: object


def changes_in(book: Book, printed: Book) -> list[Changed]:
    assert book.house
    found: dict[Path, Changed] = {}
    for path, what, before, after in book.house.changes:
        if path[0] == "rulings":
            found[path] = Changed(path, what, before, after)
        elif path[0] in book.annexed:
            one = _annexed_change(book, printed, path)
            found[one.path] = one
        elif after is None:
            words = summary_of(book, path) or _("Added")
            found[path] = Changed(path, about(title_of(book, path[:1]), title_of(book, path)), NOTHING, words)
        else:
            path = _figure_path(book, path)
            figure = figure_at(book, path)
            assert figure
            name = about(title_of(book, path[:1]), figure.label) if len(path) == 2 else title_of(book, path)
            found[path] = Changed(path, name, figure.in_book(printed).words(), figure.words())
    return list(found.values())


def _figure_path(book: Book, path: Path) -> Path:
    """A figure that is keys with values is changed as a whole, unless it is the map's grounds."""
    holder = figure_at(book, path[:-1])
    return holder.path if holder and holder.path != ("map", "grounds") else path


def _annexed_change(book: Book, printed: Book, path: Path) -> Changed:
    section = SECTIONS[path[0]]
    before, after = (
        next((entry for entry in _day_entries(one, path[0]) if entry.path == path), None)
        for one in (printed, book)
    )
    if after is None:
        whole = path[:1] if path[0] == "calendar" else path
        name = (
            section if whole != path else about(section, Text("{name}", {"name": path[1].replace("_", " ")}))
        )
        return Changed(whole, name, NOTHING, _("Changed"))
    name = about(section, after.label)
    if before and before.summary == after.summary:
        return Changed(path, name, NOTHING, _("Changed"))
    has_summary = after.summary not in (NOTHING, Commas([]))
    return Changed(
        path, name, before.summary if before else NOTHING, after.summary if has_summary else _("Added")
    )
