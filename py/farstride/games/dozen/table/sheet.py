"""The sheet to print: the rules of this field, this light and these pieces, and the tables that they refer to."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from farstride.engine.answers.replay import unrolled
from farstride.engine.log.tools import cited
from farstride.engine.rulebook.cells import cell, shown_columns, table_words
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import Commas, _
from farstride.games.dozen.book import Battlefield, DozenBook, Piece
from farstride.games.dozen.ground import PieceChoice, Setting, can_burn, field, terrain
from farstride.games.dozen.table.state import Table

if TYPE_CHECKING:
    from farstride.messages.play import PrintedSheet
    from farstride.messages.reference import ReferenceTable

WITH_ARMOUR = ("rapids.landing", "wreck.recovery")
"""The rules that use the armour's penalty."""


def sheet(table: Table) -> "PrintedSheet":
    book, light = table.book, table.book.light[table.setup.light]
    placed = {one.kind for one in table.pieces.values()}
    kinds = [piece for key, piece in book.piece.items() if key in placed]
    in_force = {table.setup.field, *(piece.counts_as for piece in kinds)}
    fields = [row for key, row in book.field.items() if key in in_force]
    difficulties = _difficulties(book, fields, kinds)
    rules = _rules(table, fields, kinds)
    if any(book.difficulty[key].modifier is not None for key in difficulties):
        rules.add("test.difficulty")
    tables = [
        table_words("field", book, [row.key for row in fields]),
        _pieces(table, kinds) if kinds else None,
        table_words("difficulty", book, difficulties),
        table_words("armour", book) if rules.intersection(WITH_ARMOUR) else None,
        table_words("light", book, [light.key]) if light.rule in rules else None,
    ]
    return {
        "tables": [one for one in tables if one],
        "rules": [cited(book, key) for key in book.rules if key in rules],
    }


def _rules(table: Table, fields: Collection[Battlefield], kinds: Collection[Piece]) -> set[str]:
    """The ids of the rules that the calculators bring up, and those that these lead on to."""
    book, setup, trace = table.book, table.setup, Trace(table.book)
    for ground in fields:
        setting = Setting(field=ground.key, graveyard=setup.graveyard, indoors=setup.indoors)
        unrolled(field, setting, book, trace)
    for piece in kinds:
        unrolled(terrain, PieceChoice(piece=piece.key), book, trace)
    rules = [
        step.rule for step in trace.steps if step.kind == "reminder" and not step.rule.startswith("table.")
    ]
    light = book.light[setup.light]
    rules += [light.rule, "light.source", "light.night_vision", "shadow.hide"] if light.shadow else []
    rules += ["cover.melee"] if "cover.ranged" in rules else []
    rules += ["fire.damage"] if any(map(can_burn, kinds)) else []
    rules += ["wreck.recovery"] if any(row.navigable for row in fields) or "rapids.swept" in rules else []
    return set(rules)


def _difficulties(book: DozenBook, fields: Collection[Battlefield], kinds: Collection[Piece]) -> set[str]:
    if any(piece.burns_away for piece in kinds):
        return set(book.difficulty)
    of_pieces = (key for piece in kinds for key in (piece.wade, piece.climb, piece.with_handholds) if key)
    return {"very_easy", *(row.wade for row in fields), *of_pieces}


def _pieces(table: Table, kinds: Collection[Piece]) -> "ReferenceTable":
    """The table of pieces, with a row for each kind. One that is there with handholds and without has two."""
    book = table.book
    columns = shown_columns("piece", book)
    rows: list[tuple[Piece, dict[str, object]]] = []  # each with the cells that differ from the book's
    for piece in kinds:
        placed = [one for one in table.pieces.values() if one.kind == piece.key]
        gripped = [one for one in placed if one.handholds and piece.with_handholds]
        if some_without := gripped != placed:
            rows.append((piece, {}))
        if gripped and piece.with_handholds:
            changed: dict[str, object] = {
                "label": Commas([table.piece_name(one) for one in gripped]) if some_without else piece.label,
                "climb": book.difficulty[piece.with_handholds].label,
                "traits": Commas([*(book.trait[key].label for key in piece.traits), _("Handholds")]),
            }
            rows.append((piece, changed))
    return {
        **table_words("piece", book, ()),
        "rows": [
            [changed.get(column.key, cell("piece", piece, column, book)) for column in columns]
            for piece, changed in rows
        ],
        "icons": [piece.icon for piece, _changed in rows],
    }
