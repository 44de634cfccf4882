"""The figures of a book that a pack can change, found from the book's types, with their labels and their words."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from farstride.editing.labels import ANYWHERE, FIGURES, OPTIONS, SECTIONS
from farstride.engine.packs.changes import part_at
from farstride.engine.packs.figures import USUAL_DIE
from farstride.engine.packs.merging import open_keys
from farstride.engine.rulebook.book import Book
from farstride.engine.rulebook.cells import NOTHING
from farstride.engine.rulebook.die import Die
from farstride.engine.rulebook.shapes import Shape
from farstride.engine.rulebook.tables import (
    ABSOLUTE,
    CHANCE,
    SHIFT,
    Band,
    Bands,
    Heading,
    RolledOn,
    Row,
    Table,
)
from farstride.engine.text.texts import Commas, Percent, Ratio, Text, _, about
from farstride.maps.words import glossary

Path = tuple[str, ...]
GENERAL = "general"
"""Stands for the figures that are in no section."""
NEW, PASTED = "+", "*"
"""The last key of the path to a form that adds one row, and to one that adds pasted rows."""
TEXT_ONLY = ("icon", "short", "tone", "rule", "rules", "lost_ruled")
"""The keys that only say how a row is shown or cited."""


def shape_at(kind: type, path: Path) -> Shape | None:
    """The type of what a book of this class has at a path, if a pack can give it."""
    shape: Shape | None = Shape(kind)
    for name in path:
        shape = shape and (
            open_keys(shape.kind).get(name) if shape.is_record else getattr(shape, "item", None)
        )
    return shape if path else None


def is_table(shape: Shape | None) -> bool:
    return shape is not None and shape.kind in (Table, Bands)


def heading_at(book: Book, path: Path) -> Heading | None:
    table = part_at(book, path)
    return table.heading if isinstance(table, Table) else None


class Figure(NamedTuple):
    """One value that a pack can give. It need not be a number."""

    path: Path
    shape: Shape
    book: Book

    @property
    def name(self) -> str:
        return self.path[-1]

    @property
    def value(self) -> Any:
        return part_at(self.book, self.path)

    @property
    def column(self) -> Text | None:
        """Its heading, if its table has a column for it."""
        heading = heading_at(self.book, self.path[:1])
        return heading.columns[self.name].label if heading and self.name in heading.columns else None

    @property
    def label(self) -> Text:
        if self.path[:-1] == ("map", "grounds"):
            return glossary().grounds[self.name].label
        known = FIGURES.get(f"{self.path[0]}.{self.name}" if self.path[1:] else self.name)
        return known or ANYWHERE.get(self.name) or self.column or spaced(self.name)

    @property
    def style(self) -> str:
        """How a number is meant: as a `percent`, `chance`, `shift` of one, `factor`, or as it stands."""
        notes = self.shape.notes
        if self.name.endswith("percent"):
            return "percent"
        if self.shape.kind is not Fraction or ABSOLUTE in notes or self.name == "round_to":
            return "plain"
        return CHANCE if CHANCE in notes else SHIFT if SHIFT in notes else "factor"

    @property
    def sides(self) -> int | None:
        """Of the die, if it is the highest face that succeeds."""
        note = self.shape.note(RolledOn)
        return self.book.at(f"dice.{note.dice[0]}").sides if note else None

    @property
    def options(self) -> Mapping[str, object] | None:
        """The labels of what it, or each of its items, can be."""
        shape = self.shape.item if self.shape.kind is tuple else self.shape
        if shape.row_of:
            return {key: row.label for key, row in self.book.at(shape.row_of.table).items()}
        return {word: OPTIONS.get(word, word) for word in shape.choices} if shape.choices else None

    def in_book(self, book: Book) -> "Figure":
        return self._replace(book=book)

    def words(self) -> object:
        value, options = self.value, self.options or {}
        if isinstance(value, bool):
            return _("Yes") if value else _("No")
        if isinstance(value, int | Fraction):
            return self._number(value)
        if not value:
            return NOTHING
        if isinstance(value, dict):
            return Commas([about(spaced(key), self.inner(key).words()) for key in value])
        if type(value) is tuple:
            return Commas([options.get(item, item) if isinstance(item, str) else item for item in value])
        return options.get(value, value) if isinstance(value, str) else value

    def inner(self, key: str) -> "Figure":
        """One entry of a figure that is keys with values."""
        return Figure((*self.path, key), self.shape.item, self.book)

    def _number(self, value: int | Fraction) -> object:
        if sides := self.sides:
            return _("{n} in {sides}", n=value, sides=sides)
        match self.style:
            case "percent":
                return _("{number}%", number=value)
            case "factor":
                return _("× {factor}", factor=Ratio(value))
            case "chance" | "shift":
                faces = Fraction(value) * USUAL_DIE
                is_a_roll = faces.denominator == 1 and 0 < abs(faces) < USUAL_DIE
                return _("{n} in {sides}", n=faces, sides=USUAL_DIE) if is_a_roll else _signed_percent(value)
        return Fraction(value)


def _signed_percent(chance: int | Fraction) -> object:
    return Text("−{n}", {"n": Percent(-chance)}) if chance < 0 else Percent(chance)


def spaced(key: str) -> Text:
    """A key as a name."""
    return Text("{name}", {"name": key.replace("_", " ").capitalize()})


def figure_at(book: Book, path: Path) -> Figure | None:
    shape = shape_at(type(book), path)
    return None if shape is None or shape.is_record or is_table(shape) else Figure(path, shape, book)


def figures_in(book: Book, path: Path) -> list[Figure]:
    """Those of one row, die or section that a form offers. The row need not be there yet."""
    if path == ("map", "grounds"):
        grounds = figure_at(book, path)
        assert grounds
        return [grounds.inner(key) for key in glossary().grounds if key != "water"]
    inside = () if path == (GENERAL,) else path
    shape = shape_at(type(book), inside)
    found = (figure_at(book, (*inside, name)) for name in open_keys(shape.kind if shape else type(book)))
    return [one for one in found if one and _is_offered(one)]


def _is_offered(figure: Figure) -> bool:
    holder = part_at(figure.book, figure.path[:-1])
    if isinstance(holder, Band) and figure.name in ("low", "high"):
        return figure.value is not None  # the first and the last are open at one end
    if isinstance(holder, Die):
        return figure.name != "label"
    if figure.name in ("fastest", "lifts") and not getattr(figure.book, "own_paces", True):
        return False
    return figure.name not in TEXT_ONLY and figure.path != ("map", "grounds")


def records_in(book: Book, section: str) -> Iterator[Path]:
    """The rows or the dice of a section, or else the section itself."""
    part = part_at(book, (section,))
    if is_table(shape_at(type(book), (section,))):
        yield from ((section, key) for key in part or ())
    elif section == "dice":
        yield from ((section, key) for key in open_keys(type(part)))
    else:
        yield from ((section,), ("map", "grounds")) if section == "map" else [(section,)]


def title_of(book: Book, path: Path) -> object:
    """What a section, a row or a figure is called."""
    part = part_at(book, path)
    if isinstance(part, Row | Die):
        return part.label
    if figure := figure_at(book, path):
        return about(title_of(book, path[:-1]), figure.label) if len(path) > 2 else figure.label
    heading = heading_at(book, path)
    return heading.title if heading else SECTIONS.get(path[-1]) or spaced(path[-1])
