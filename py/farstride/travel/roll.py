"""The calculator that rolls a random table by itself. The browser fetches it only when it is asked for."""

from collections.abc import Mapping
from typing import Any

from farstride.days.single_roll import SingleRoll, Thrown, die_named, in_turn, unrolled
from farstride.days.spans import Span
from farstride.days.steps import Steps
from farstride.days.tables import RandomTable, Rows, TableRow
from farstride.engine.answers.calculator import Calculator
from farstride.engine.answers.outputs import Common, Output, Worded, quantity
from farstride.engine.dice.odds import Odds
from farstride.engine.dice.rolling import Dice
from farstride.engine.records import record
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import ENGLISH, Text, _, about
from farstride.travel.book import TravelBook
from farstride.travel.roll_inputs import TableRoll, tables_for

RULE = "random.roll"
LONGEST_HEADLINE = 70
"""A longer result is shown below the headline, which stays in view and would cover the form."""
NOTHING = _("Nothing")


class Said(str):
    """A result. Programs get it in English, and people in their own language."""

    text: object

    @classmethod
    def of(cls, text: object) -> "Said":
        said = cls(" ".join(ENGLISH(text).split()))
        said.text = text if said else NOTHING
        return said


class Result(Output):
    def _word(self, value: Any, book: Any) -> Worded:
        return Worded(value.text)


class WhichRow(Output):
    """A row, by its rolls. It is worded by the table that the inputs choose."""

    def __init__(self, label: Text, common: Common, rows: Mapping[str, object] | None = None) -> None:
        super().__init__(label, common)
        self._rows = rows or {}

    def given(self, inputs: Mapping[str, Any], book: Any) -> Output:
        asked = TableRoll(**inputs)
        tables = tables_for(book, asked.table, asked.text)
        table = tables[asked.table]
        rows = table.rows_for(asked.words(book))
        if rows is None:
            return self
        worded = {_key(row): about(_rolls(row), _printed(row, tables, book)) for row in rows.rows}
        unsettled = _("Roll {dice}", dice=rows.dice.written)
        return WhichRow(table.label, {**self.common, "unsettled": unsettled}, worded)

    def _word(self, value: Any, book: Any) -> Worded:
        return Worded(self._rows[value])


@record
class Rolled:
    """The `total` is that of the table's own dice, and the `text` is none until all dice are known."""

    text: Said | None = Result(_("Result"), {"quiet": (None,)}).declare()
    row: str | Odds[str] | None = WhichRow(_("Row"), {"odds_only": True}).declare()
    total: int | None = quantity(_("Roll"), odds_only=True)


def roll(asked: TableRoll, book: TravelBook, dice: Dice, trace: Trace) -> Rolled:
    tables, words = tables_for(book, asked.table, asked.text), asked.words(book)
    table, rolling = tables[asked.table], SingleRoll(tables, words, dice)
    text = rolling.text_of(asked.table)
    for change in book.house.changes if book.house else ():
        if change.path == ("tables", asked.table):
            trace.house(change)
    for thrown in rolling.thrown:
        trace.step(RULE, _told(thrown, tables, book))
    for one in dict.fromkeys(rolling.without_rows):
        trace.warn(RULE, about(one.label, _("This table has no rows for here and now.")))
    if rolling.steps and not rolling.waits_for:
        text = in_turn(text, _steps_in_words(tuple(dict.fromkeys(rolling.steps)), book))
    trace.remind(RULE)
    first, rows = next(iter(rolling.thrown), None), table.rows_for(words)
    return Rolled(
        text=None if rolling.waits_for else Said.of(text),
        row=_key(first.row) if first and first.row else _row_odds(rows, rolling.waits_for),
        total=first.total if first and first.dice.terms else None,
    )


def _row_odds(rows: Rows | None, totals: Odds[int] | None) -> Odds[str] | None:
    if not (rows and totals):
        return None
    return totals.map(lambda total: _key(rows.rows[rows.index(total)]))


def _key(row: TableRow) -> str:
    return str(row.low) if row.low == row.high else f"{row.low}-{row.high}"


def _rolls(row: TableRow) -> str:
    return str(Span(row.low, row.high))


def _printed(row: TableRow, tables: Mapping[str, RandomTable], book: TravelBook) -> object:
    """A row as its table would print it."""
    said = unrolled(row.wording, tables) if row.wording else None
    done = _steps_in_words(row.steps, book) if row.steps else None
    return in_turn(said, done) or NOTHING


def _steps_in_words(steps: Steps, book: TravelBook) -> object:
    from farstride.days.telling import steps_in_words  # only a row with steps pays for this

    return Text("{steps}", {"steps": steps_in_words(steps, book.day_rules)})


def _told(thrown: Thrown, tables: Mapping[str, RandomTable], book: TravelBook) -> Text:
    label, dice, total = thrown.table.label, thrown.dice.written, thrown.total
    if thrown.row is None:
        return about(label, _("{dice} comes to {total}.", dice=dice, total=total))
    row = _printed(thrown.row, tables, book)
    if not thrown.dice.terms:
        return about(label, row)
    return about(label, _("{dice} comes to {total}, which gives “{row}”.", dice=dice, total=total, row=row))


def _headline(rolled: Rolled) -> str:
    if rolled.text is None:
        return "row"
    return "total" if len(rolled.text) > LONGEST_HEADLINE and rolled.total is not None else "text"


ROLL = Calculator(
    name="roll",
    title=_("Random tables"),
    question=_("What does the table say?"),
    icon="die",
    inputs=TableRoll,
    result=Rolled,
    rule=roll,
    headline=_headline,
    die_named=die_named,
)
