"""What a pack changes in a book, and which of those changes an answer used."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any, TypeVar

from farstride.engine.packs.scalars import as_key
from farstride.engine.records import Json
from farstride.engine.rulebook.book import Book, Change, Ruling
from farstride.engine.rulebook.cells import NOTHING, cell
from farstride.engine.rulebook.shapes import shapes_in
from farstride.engine.rulebook.tables import Row, Table
from farstride.engine.text.texts import Commas, Ratio, _, about, aside

B = TypeVar("B", bound=Book)


def part_at(book: Book, path: tuple[str, ...]) -> Any:
    """The part of a book at a path, or None if it has none."""
    found: Any = book
    for name in path:
        found = found.get(name) if isinstance(found, Mapping) else getattr(found, name, None)
    return found


def changes_between(printed: Book, book: Book, paths: Iterable[tuple[str, ...]]) -> tuple[Change, ...]:
    """What differs from the printed book at the paths that a pack gave, and the rulings that it switched."""
    figures = filter(None, (_change(printed, book, path) for path in paths))
    annexed = (
        Change((section, as_key(name)), f"{section}: {name}")
        for layer in book.annex[len(printed.annex) :]
        for section, entries in layer.items()
        for name in (entries if isinstance(entries, dict) else ())
    )
    rulings = (
        Change(("rulings", key), ruling.label, setting_of(printed.rulings[key]), setting_of(ruling))
        for key, ruling in book.rulings.items()
        if ruling.switched
    )
    return (*figures, *annexed, *rulings)


def setting_of(ruling: Ruling) -> object:
    """A ruling's choice or number, in words."""
    return ruling.options[ruling.choice].label if ruling.options else ruling.number


def _change(printed: Book, book: Book, path: tuple[str, ...]) -> Change | None:
    """The change at one path, or None if it is no change or is told with its new row."""
    table, before, after = part_at(book, path[:1]), part_at(printed, path), part_at(book, path)
    if isinstance(table, Table) and part_at(printed, path[:2]) is None:  # a new row, or one of its figures
        return Change(path, _new_row_words(table, after, path[0], book)) if isinstance(after, Row) else None
    if before == after:
        return None
    column = table.heading.columns.get(path[2]) if isinstance(table, Table) and table.heading else None
    if column is None or column.key == "low":  # that column shows a band's whole span
        return Change(path, _figure_name(path, book), _figure_words(before), _figure_words(after))
    cells = (cell(path[0], part_at(one, path[:2]), column, one) for one in (printed, book))
    return Change(path, aside(part_at(printed, path[:2]).label, column.label), *cells)


def _figure_name(path: tuple[str, ...], book: Book) -> object:
    """A figure's name for a reader: its path, after the label of the rule whose wording has it, if one does."""
    key = ".".join(path)
    return next(
        (aside(rule.label, key) for rule in book.rules.values() if f"{{{key}}}" in rule.text.message), key
    )


def _new_row_words(table: Table[Row], row: Row, key: str, book: Book) -> object:
    """A new row in words: its label, with its figures in brackets."""
    columns = [
        column for name, column in (table.heading.columns if table.heading else {}).items() if name != "label"
    ]
    cells = [(column.label, cell(key, row, column, book)) for column in columns]
    figures = [about(label, value) for label, value in cells if value != NOTHING]
    return aside(row.label, Commas(figures)) if figures else row.label


def _figure_words(value: object) -> object:
    """A figure in words, where no column says how to show it."""
    if isinstance(value, bool):
        return _("Yes") if value else _("No")
    if value is None or value == ():
        return NOTHING
    if type(value) is tuple:
        return Commas(value)
    return Ratio(value) if isinstance(value, int | Fraction) else value


def watched(book: B, used: dict[tuple[str, ...], None]) -> B:
    """A copy of the book whose changed figures put their paths in `used` as they are read.

    So no rule has to know which of its numbers a pack may change. Rulings and a map's grounds are noted where
    they are applied.
    """
    assert book.house
    holders: dict[tuple[str, ...], dict[str, tuple[str, ...]]] = {}
    for path, *_words in book.house.changes:
        if path[0] in book.annexed:
            continue
        if len(path) == 1:  # such as the unit, which every answer depends on
            used[path] = None
            continue
        changed = part_at(book, path)
        if isinstance(changed, Row):
            holders[path] = dict.fromkeys(_own_fields(changed), path)
        elif not isinstance(part_at(book, path[:-1]), dict) and path[-1] not in shapes_in(Row):
            holders.setdefault(path[:-1], {})[path[-1]] = path
    parts: Json = {}
    for path, fields in holders.items():
        part, noting = (
            parts.get(path[0], getattr(book, path[0])),
            _noting_reads(part_at(book, path), fields, used),
        )
        if len(path) == 1:
            parts[path[0]] = noting
        else:
            parts[path[0]] = (
                part.changed({path[1]: noting})
                if isinstance(part, Table)
                else replace(part, **{path[1]: noting})
            )
    return book.twin(**parts)


def _own_fields(row: Any) -> list[str]:
    """The names of a row's figures: the fields that it has beyond those of every `Row`."""
    return [name for name in shapes_in(row.__class__) if name not in shapes_in(Row)]


def _noting_reads(
    holder: object, fields: Mapping[str, tuple[str, ...]], used: dict[tuple[str, ...], None]
) -> Any:
    """A copy of a record that puts a path in `used` whenever one of these fields is read."""

    def noting(name: str) -> property:
        return property(lambda _self: used.setdefault(fields[name]) or getattr(holder, name))

    return type(type(holder).__name__, (type(holder),), {name: noting(name) for name in fields})(
        **vars(holder)
    )
