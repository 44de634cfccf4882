"""A book's tables, cell by cell, in words."""

from collections.abc import Collection
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from farstride.engine.rulebook.book import Book
from farstride.engine.rulebook.shapes import shapes_in
from farstride.engine.rulebook.tables import Band, Column, Row, Table
from farstride.engine.text.texts import Commas, Percent, Ratio, Signed, _

if TYPE_CHECKING:
    from farstride.messages.reference import ReferenceTable

NOTHING = "–"


def shown_columns(key: str, book: Book) -> list[Column]:
    """The columns of a table that have something in them."""
    table: Table[Row] = book.at(key)
    assert table.heading, f"the {key} table has no title and columns"
    return [
        column
        for column in table.heading.columns.values()
        if any(cell(key, row, column, book) != NOTHING for row in table.values())
    ]


def table_words(key: str, book: Book, only: Collection[str] | None = None) -> "ReferenceTable":
    """A table, or `only` some of its rows, ready for `worded`."""
    table, columns = book.at(key), shown_columns(key, book)
    rows = [row for row in table.values() if only is None or row.key in only]
    return {
        "key": key,
        "title": table.heading.title,
        "head": [column.label for column in columns],
        "rows": [[cell(key, row, column, book) for column in columns] for row in rows],
        "icons": [row.icon for row in rows],
    }


def cell(key: str, row: Row, column: Column, book: Book) -> object:
    """What one row has in one column of the table `key`, ready for `worded`."""
    if isinstance(row, Band) and column.key == "low":
        return _span(row)
    value = getattr(row, column.key)
    if value is None or value is False or value == ():
        return NOTHING
    if value is True:
        return _("Yes")
    if isinstance(value, dict):  # factors by the rows of the table that has the column's name
        rows = book.at(column.key)
        return Commas(
            [_("{row} × {factor}", row=rows[name].label, factor=Ratio(one)) for name, one in value.items()]
        )
    kind: type = type(row)
    if column.key not in shapes_in(kind):  # a property, which is in words already
        return value
    shape = shapes_in(kind)[column.key]
    if row_of := getattr(shape, "item", shape).row_of:
        names = (value,) if isinstance(value, str) else value
        return Commas([book.at(row_of.table)[name].label for name in names])
    return _styled(value, column.style, key, book)


def _styled(value: Any, style: str, key: str, book: Book) -> object:
    match style:
        case "factor":
            return _("× {factor}", factor=Ratio(value))
        case "signed":
            return Signed(value)
        case "dice":  # the sign of the die that has the table's name
            die = book.at(f"dice.{key}").notation
            return _("{sign}{die}", sign="+" if value > 0 else "−", die=die) if value else NOTHING
        case "chance":
            return Percent(value) if value else NOTHING
        case "percent":
            return _("{number}%", number=value)
    return Fraction(value) if isinstance(value, int) else value  # `worded` leaves an int as JSON


def _span(band: Band) -> object:
    if band.low is None:
        return _("up to {high}", high=band.high)
    if band.high is None:
        return _("{low} or more", low=band.low)
    if band.low == band.high:
        return Fraction(band.low)
    return _("{low} to {high}", low=band.low, high=band.high)
