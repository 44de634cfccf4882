"""A game's tables, rules and rulings, put into words for its reference page."""

from collections.abc import Collection
from fractions import Fraction
from typing import Any, get_args

from farstride.engine.book import Book, Rule, Ruling
from farstride.engine.display import worded
from farstride.engine.messages import Commas, Language, Percent, Ratio, Signed, _
from farstride.engine.records import Json
from farstride.engine.requests import bare_scope, ruling_field
from farstride.engine.schema import keys_of
from farstride.engine.tables import Band, Column, Row, RowOf, Table

NOTHING = "–"


def reference(book: Book, say: Language) -> list[Json]:
    return _house(book, say) + [
        {
            "key": topic.key,
            "label": say(topic.label),
            "source": say(topic.source),
            "tables": [worded(table_words(key, book), say) for key in topic.tables if book.at(key)],
            "rules": [_rule(rule, book, say) for rule in topic.rules.values() if book.has_rule(rule.key)],
        }
        for topic in book.topics.values()
    ]


def _house(book: Book, say: Language) -> list[Json]:
    """A topic for the pack: what it changes, and its notes."""
    if book.house is None:
        return []
    rules: list[Json] = [
        {
            "id": f"house.{number}",
            "label": say(book.rules[rule].label if rule else _("Note")),
            "text": say(text),
            "source": None,
            "rulings": [],
        }
        for number, (text, rule) in enumerate(book.house.notes, 1)
    ]
    tables = [worded(changes_table(book), say)] if book.house.changes else []
    source = say(book.house.credit or _("House rules"))
    return [
        {"key": "house", "label": say(book.house.name), "source": source, "tables": tables, "rules": rules}
    ]


def changes_table(book: Book) -> Json:
    assert book.house
    rows = [
        [what, NOTHING, _("Added")] if after is None else [what, before, after]
        for _path, what, before, after in book.house.changes
    ]
    head = [_("What"), _("The book"), _("House rule")]
    return {"key": "house", "title": _("Changes"), "head": head, "rows": rows, "icons": [None] * len(rows)}


def _rule(rule: Rule, book: Book, say: Language) -> Json:
    return {
        "id": rule.key,
        "label": say(rule.label),
        "text": say(book.filled(rule.text)),
        "source": say(rule.source) if rule.source else None,
        "rulings": [
            _ruling(ruling, book, say) for ruling in book.rulings.values() if ruling.rule == rule.key
        ],
    }


def _ruling(ruling: Ruling, book: Book, say: Language) -> Json:
    """A number that can be switched is left as `{number}`, for the page to fill in with the reader's own."""
    text = book.filled(ruling.text)
    field = ruling_field(ruling).describe(ruling.key, bare_scope(book), say) if ruling.switchable else None
    return {
        "name": ruling.key,
        "label": say(ruling.label),
        "text": say(text._replace(args={**text.args, f"rulings.{ruling.key}.number": "{number}"})),
        "field": field,
        "options": [
            {"key": key, "label": say(option.label), "text": say(book.filled(option.text))}
            for key, option in (ruling.options or {}).items()
        ],
    }


def table_words(key: str, book: Book, only: Collection[str] | None = None) -> Json:
    """A table, or some of its rows, ready for `worded`."""
    table: Table[Row] = book.at(key)
    assert table.heading, f"the {key} table has no title and columns"
    columns = [
        column
        for column in table.heading.columns.values()
        if any(cell(key, row, column, book) != NOTHING for row in table.values())
    ]
    rows = [row for row in table.values() if only is None or row.key in only]
    return {
        "key": key,
        "title": table.heading.title,
        "head": [column.label for column in columns],
        "rows": [[cell(key, row, column, book) for column in columns] for row in rows],
        "icons": [row.icon for row in rows],
    }


def cell(key: str, row: Row, column: Column, book: Book) -> object:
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
    if table := _table_named_by(keys_of(type(row))[column.key][0]):
        return Commas(
            [book.at(table)[name].label for name in ((value,) if isinstance(value, str) else value)]
        )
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
    return _("{low} to {high}", low=band.low, high=band.high)


def _table_named_by(kind: Any) -> str | None:
    if isinstance(kind, RowOf):
        return kind.table
    return next(filter(None, map(_table_named_by, get_args(kind))), None)
