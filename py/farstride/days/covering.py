"""Fits a table's rows to its dice, so that every roll gives exactly one row."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import gcd
from typing import NamedTuple

from farstride.days.formula import MOST_SIDES, Formula, Term, die
from farstride.days.spans import Span
from farstride.days.steps import Steps, Wording
from farstride.days.tables import Rows, TableRow
from farstride.engine.text.errors import DataError
from farstride.engine.text.texts import Text, _

MOST_ROWS = 100
NO_DICE = Formula(plus=1, written="1")
USUAL_SIDES = (4, 6, 8, 10, 12, 20, 100)
DICE_BY_SPAN = {
    (2, 12): die(6, 2),
    (3, 18): die(6, 3),
    (11, 66): Formula((Term(1, 6, 10), Term(1, 6)), written="d66"),
}


class Entry(NamedTuple):
    """A row whose rolls aren't settled yet."""

    wording: Wording | None
    steps: Steps
    path: str
    line: int | None = None

    def at(self, low: int, high: int) -> TableRow:
        return TableRow(low, high, *self)

    def wrong(self, text: Text) -> DataError:
        return DataError(self.path, text, below=self.line or 0)


def refuse_count(count: int, path: str, below: int = 0) -> None:
    """Refuses a table with no rows, or too many."""
    if not count:
        raise DataError(path, _("This table has no rows."), below=below)
    if count > MOST_ROWS:
        raise DataError(path, _("A table may have at most {most} rows.", most=MOST_ROWS), below=below)


def totals(dice: Formula) -> list[int]:
    """All that the dice can show, lowest first. It is far quicker than working out their odds."""
    lowest, reached = dice.plus, 1  # bit n of `reached` is set if lowest + n can be shown
    for term in dice.terms:
        counted = abs(term.keep) or term.dice
        lowest += min(term.weight * counted, term.weight * counted * term.sides)
        for _pip in range(counted * (term.sides - 1)):
            reached |= reached << abs(term.weight)
    return [(lowest + n) * dice.times for n in range(reached.bit_length()) if reached >> n & 1]


def listed_rows(entries: Sequence[Entry], dice: Formula | None) -> Rows:
    """A row for each total of the dice. Without dice, the rows are equally likely."""
    dice = NO_DICE if len(entries) == 1 else dice or die(len(entries))
    shown = totals(dice)
    if len(shown) != len(entries):
        raise entries[min(len(shown), len(entries) - 1)].wrong(
            _(
                "{dice} needs {needed} rows, and this table has {given}. Number the rows, or change the dice.",
                dice=dice.written,
                needed=len(shown),
                given=len(entries),
            )
        )
    return Rows(dice=dice, rows=tuple(entry.at(n, n) for n, entry in zip(shown, entries, strict=True)))


def weighted_rows(weights: Sequence[int], entries: Sequence[Entry]) -> Rows:
    """Rows on one die, each with as many of its faces as its weight."""
    if len(entries) == 1:
        return listed_rows(entries, None)
    common = gcd(*weights) if sum(weights) > MOST_SIDES else 1
    ends = [0, *accumulate(weight // common for weight in weights)]
    rows = []
    for (before, high), entry in zip(pairwise(ends), entries, strict=True):
        if high > MOST_SIDES:
            raise entry.wrong(_("The weights of a table may add up to at most {most}.", most=MOST_SIDES))
        rows.append(entry.at(before + 1, high))
    return Rows(dice=die(ends[-1]), rows=tuple(rows))


def numbered_rows(spans: Sequence[Span], entries: Sequence[Entry], dice: Formula | None) -> Rows:
    """Rows with their own rolls, in any order. Without dice, those are told from the first and last roll."""
    ordered = sorted(zip(spans, entries, strict=True), key=lambda pair: pair[0].low)
    _refuse_overlaps(ordered)
    (first, first_entry), (last, last_entry) = ordered[0], ordered[-1]
    dice = dice or _dice_for(first, last)
    if dice is None:
        raise first_entry.wrong(_which_dice(first, last, pasted=first_entry.line is not None))
    shown = totals(dice)
    for (before, _entry), (span, entry) in pairwise(ordered):
        between = range(before.high + 1, span.low)
        missed = [n for n in shown if n in between]
        if between and (missed or between[0] < shown[0] or between[-1] > shown[-1]):
            raise entry.wrong(_gap(missed or between, dice))
    if not first.and_lower and shown[0] < first.low:
        raise first_entry.wrong(_gap([n for n in shown if n < first.low], dice))
    if not last.and_higher and shown[-1] > last.high:
        raise last_entry.wrong(_gap([n for n in shown if n > last.high], dice))
    rows = [entry.at(span.low, span.high) for span, entry in ordered]
    rows[0] = rows[0]._replace(low=min(first.low, shown[0]))
    rows[-1] = rows[-1]._replace(high=max(last.high, shown[-1]))
    return Rows(dice=dice, rows=tuple(rows))


def _refuse_overlaps(ordered: Sequence[tuple[Span, Entry]]) -> None:
    for span, entry in ordered:
        if span.high < span.low:
            raise entry.wrong(_("{rolls} runs backwards. Put the lower number first.", rolls=str(span)))
    for (before, _entry), (span, entry) in pairwise(ordered):
        if span.low <= before.high or before.and_higher or span.and_lower:
            twice = before.high if span.and_lower else span.low
            raise entry.wrong(_("Two rows are for a roll of {roll}. Give each roll one row.", roll=twice))


def _dice_for(first: Span, last: Span) -> Formula | None:
    """The dice that are plainly meant by rows from `first` to `last`, if any are."""
    if first.low != 1 or last.high > MOST_SIDES or (last.and_higher and last.high not in USUAL_SIDES):
        return DICE_BY_SPAN.get((first.low, last.high))
    return die(last.high) if last.high > 1 else NO_DICE


def _which_dice(first: Span, last: Span, pasted: bool) -> Text:
    rolls = str(Span(first.low, last.high))
    if pasted:
        return _(
            "The rows are for {rolls}, which doesn't tell the dice. Is a row missing? "
            "If not, put the dice on a line above the rows, such as “2d8”.",
            rolls=rolls,
        )
    return _(
        "The rows are for {rolls}, which doesn't tell the dice. Is a row missing? "
        "If not, name the dice, as in “dice: 2d8”.",
        rolls=rolls,
    )


def _gap(missed: Sequence[int], dice: Formula) -> Text:
    rolls = str(Span(missed[0], missed[-1]))
    return _("No row is for a roll of {rolls} on {dice}.", rolls=rolls, dice=dice.written)
