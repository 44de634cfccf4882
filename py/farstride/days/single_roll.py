"""Rolls a table by itself, outside any day. It goes as far as the dice are known, and never guesses beyond."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from farstride.days.formula import MOST_DICE, MOST_SIDES, Formula
from farstride.days.steps import RollOn, Steps, Wording
from farstride.days.tables import RandomTable, Rows, TableRow
from farstride.engine.dice.odds import Odds
from farstride.engine.dice.rolling import Dice
from farstride.engine.packs.scalars import as_key
from farstride.engine.rulebook.die import Die
from farstride.engine.text.errors import InputError
from farstride.engine.text.names import path, quoted
from farstride.engine.text.texts import Text, _


class Thrown(NamedTuple):
    """Dice whose faces are all known. They gave a `row` of their table, or else a number in one of its texts."""

    table: RandomTable
    dice: Formula
    total: int
    row: TableRow | None = None


def die_named(name: object) -> Die:
    """The dice that a name such as `roll2_d6` stands for: those of the second throw, which have six sides."""
    found = re.fullmatch(r"roll[1-9][0-9]{0,3}_d([0-9]{1,3})", name) if isinstance(name, str) else None
    if not found or not 2 <= int(found[1]) <= MOST_SIDES:
        cause = _("{given} is not known here. Name each throw in turn, as in “roll1_d6”.", given=quoted(name))
        raise InputError(path("dice", name), cause)
    return Die(key=found[0], label=_("Dice"), sides=int(found[1]), count=MOST_DICE)


def rolled_by(steps: Steps) -> Iterator[str]:
    """The tables that some steps roll on whatever else holds."""
    return (step.table for step in steps if isinstance(step, RollOn) and not (step.only or step.unless))


def unrolled(wording: Wording, tables: Mapping[str, RandomTable]) -> Text:
    """A text as its table prints it, with its dice and the names of its tables."""
    return _filled(wording, [_part_name(part, tables) for part in wording.parts])


def in_turn(*texts: object) -> object:
    """Texts one after another, without the empty ones."""
    said = {f"text{at}": text for at, text in enumerate(texts) if text}
    return Text(" · ".join(f"{{{name}}}" for name in said), said) if said else ""


def _part_name(part: Formula | str, tables: Mapping[str, RandomTable]) -> object:
    if isinstance(part, Formula):
        return part.written
    return Text("[{name}]", {"name": tables[part].label if part == as_key(part) else "…"})


def _filled(wording: Wording, values: list[object]) -> Text:
    parts = {f"part{at}": value for at, value in enumerate(values, 1)}
    return wording.text._replace(args={**wording.text.args, **parts})


class SingleRoll:
    """One roll of a table, and of all that its row leads to."""

    def __init__(self, tables: Mapping[str, RandomTable], words: Collection[str], dice: Dice) -> None:
        self._tables, self._words, self._dice = tables, words, dice
        self.thrown: list[Thrown] = []
        self.steps: Steps = ()
        """What the rows do beside rolling on tables, which only a day can carry out."""
        self.without_rows: list[RandomTable] = []
        self.waits_for: Odds[int] | None = None
        """The odds of the first dice whose faces aren't all known. Nothing is rolled after them."""

    def text_of(self, key: str) -> object:
        """What a table says. It is of no use if the roll then `waits_for` dice."""
        table = self._tables[key]
        rows = table.rows_for(self._words)
        if rows is None:
            self.without_rows.append(table)
        row = self._row(table, rows) if rows else None
        if row is None:
            return ""
        said: list[object] = []
        if row.wording:
            said.append(_filled(row.wording, [self._part(part, table) for part in row.wording.parts]))
        for step in row.steps:
            inner = list(rolled_by((step,)))
            said += map(self.text_of, inner)
            self.steps += () if inner else (step,)
        return in_turn(*said)

    def _row(self, table: RandomTable, rows: Rows) -> TableRow | None:
        total = self._total(rows.dice, table.label)
        if total is None:
            return None
        self.thrown.append(Thrown(table, rows.dice, total, row := rows.rows[rows.index(total)]))
        return row

    def _part(self, part: Formula | str, table: RandomTable) -> object:
        if isinstance(part, str):
            return self.text_of(part)
        total = self._total(part, Text(part.written, {}))
        if total is not None:
            self.thrown.append(Thrown(table, part, total))
        return total

    def _total(self, formula: Formula, label: Text) -> int | None:
        if self.waits_for:
            return None
        asked = []
        for term in formula.terms:
            key = f"roll{len(self._dice.asked) + 1}_d{term.sides}"
            asked.append(self._dice.faces(Die(key=key, label=label, sides=term.sides, count=term.dice)))
        odds = formula.odds_after(asked)
        if any(len(faces) < term.dice for faces, term in zip(asked, formula.terms, strict=True)):
            self.waits_for = odds
            return None
        return odds.value
