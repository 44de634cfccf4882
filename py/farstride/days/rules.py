"""A game's whole day, as it is after reading: what the party can do, what happens when, and what is counted."""

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from farstride.days.calendar import USUAL, Calendar
from farstride.days.steps import Ask, AskAmounts, Encounter, RollOn, Say, Search, Step, Steps, Test, Together
from farstride.days.tables import RandomTable, Rows
from farstride.engine.records import Unique, record
from farstride.engine.rulebook.tables import Row
from farstride.engine.text.texts import Text, _

BOARD = "board"
MOMENTS = ("dawn", "march", "turn", "overtime", "hex", BOARD, "encounter", "dusk", "sleep")
"""When steps can happen, beside the start of each watch."""
CHECKS = "checks"
"""The moment of the game's own daily checks, which come after those of `dawn` and `march`."""
CREATURES = "creatures"
ENCOUNTER_TABLES = ("distance", "reaction")
"""The tables that an encounter rolls after `creatures`, if the game has them."""
MOST_LEVELS = 20
"""The highest level of a counter that has a word, as in `exhaustion 3`."""
PERSON, PARTY = "person", "party"
EXPLORING = "exploring"
"""The word that holds on a map which has a key or fog."""


class Action(NamedTuple):
    """A way to spend some of the day's turns."""

    label: Text
    icon: str
    told: Text | None = None
    """For the journal of a day that has nothing else in it. It is given `{where}` and `{distance}`."""
    moves: bool = False
    speed: Fraction = Fraction(1)
    forced: bool = False
    """A day of rest must follow."""
    rests: bool = False
    turns: int | None = None
    once: bool = False
    steps: Steps = ()
    only: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()


TRAVEL = Action(_("Travel"), "boot", _("{where}: {distance}."), moves=True)
REST = Action(_("Rest"), "tent", _("{where}: a day of rest."), rests=True)


class Counter(NamedTuple):
    """A supply of the party's, or something that each person has a level of."""

    label: Text
    icon: str = "pack"
    each: bool = False
    use: Mapping[str, Fraction] = {}
    """What a day takes, for each `person`, for each beast of a kind, and for the `party`."""
    only: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    start: Fraction | None = None
    most: Fraction | None = None
    when_short: Steps | None = None
    """For a day with some, but too little. Without these, such a day is one with none."""
    when_out: Mapping[int, Steps] = {}
    """By the number of the day without any, from which on they happen."""
    when_met: Steps = ()
    note: Text | None = None
    secret: bool = False

    def need(self, heads: Mapping[str, int]) -> Fraction:
        return sum((each * heads.get(kind, kind == PARTY) for kind, each in self.use.items()), Fraction(0))


@record
class DayRules(Unique):
    actions: Mapping[str, Action]
    when: Mapping[str, Steps]
    tables: Mapping[str, RandomTable]
    counters: Mapping[str, Counter]
    beasts: Mapping[str, Row]
    calendar: Calendar = USUAL
    dated: bool = False
    """A journey has a date even if its plan gives none."""
    choosers: Mapping[str, Mapping[str, Row]] | None = None
    """For each thing that a table's rows can be chosen by, what it can be."""
    names: Mapping[str, Text] | None = None
    """The labels of the book's rows, by the words that hold with them."""
    known: Any = None
    """The `table_reading.Known` that the tables were read with, for reading another."""

    @cached_property
    def supplies(self) -> dict[str, Counter]:
        """The counters that are used up day by day."""
        return {key: counter for key, counter in self.counters.items() if counter.use}

    @cached_property
    def _rolls(self) -> dict[str, RollOn]:
        return {key: RollOn(table=key) for key in self.tables}

    def roll_on(self, table: str) -> RollOn:
        """The step that rolls on a table, and does nothing else."""
        return self._rolls[table]

    def on_encounter(self, table: str = "") -> Steps:
        """The steps of an encounter, after what is met has been rolled."""
        usual = (self.roll_on(key) for key in ENCOUNTER_TABLES if key in self.tables and key != table)
        return (*self.when.get("encounter", ()), *usual)

    def inside(self, step: Step) -> Iterator[Step | str]:
        """The steps, and the keys of the tables, that a step can lead straight to."""
        if isinstance(step, Test):
            yield from (*step.passed, *step.failed)
        elif isinstance(step, Together):
            yield from step.steps
        elif isinstance(step, RollOn):
            yield step.table
        elif isinstance(step, Say):
            yield from (part for part in step.wording.parts if isinstance(part, str))
        elif isinstance(step, Encounter):
            yield from {step.table or CREATURES} & self.tables.keys()
            yield from self.on_encounter(step.table)

    def in_table(self, key: str) -> Iterator[Step | str]:
        """The steps, and the keys of the tables, that a table's rows have."""
        for part in self.tables[key].parts():
            for row in part.rows if isinstance(part, Rows) else ():
                yield from (one for one in (row.wording.parts if row.wording else ()) if isinstance(one, str))
                yield from row.steps

    @cached_property
    def reached(self) -> list[Step | str]:
        """Every step that a day can come to, and the key of every table."""
        lists = [*self.when.values(), *(action.steps for action in self.actions.values())]
        for counter in self.counters.values():
            lists += [counter.when_short or (), counter.when_met, *counter.when_out.values()]
        return self.reached_from(step for steps in lists for step in steps)

    def reached_from(self, steps: Iterable[Step]) -> list[Step | str]:
        found: list[Step | str] = list(steps)
        seen = set(found)
        for one in found:
            for inner in self.in_table(one) if isinstance(one, str) else self.inside(one):
                if inner not in seen:
                    seen.add(inner)
                    found.append(inner)
        return found

    @cached_property
    def searches(self) -> list[str]:
        """The actions that can find what is hidden in a hex."""
        reached = {key: self.reached_from(action.steps) for key, action in self.actions.items()}
        return [key for key, steps in reached.items() if any(isinstance(step, Search) for step in steps)]

    @property
    def asks(self) -> bool:
        """Whether any roll is asked of the table."""
        return self.has(Ask)

    def has(self, kind: type[Step]) -> bool:
        return any(isinstance(step, kind) for step in self.reached)

    @cached_property
    def tests(self) -> dict[str, Test | AskAmounts]:
        """The checks, and the rolls that are asked of the table, by their keys."""
        return {step.key: step for step in self.reached if isinstance(step, Test | AskAmounts)}

    @cached_property
    def labels(self) -> dict[str, Text]:
        """What each roll is called, by the name of its dice."""
        named: list[Mapping[str, Any]] = [self.counters, self.tables, self.tests]
        return {key: one.label for some in named for key, one in some.items()}


def _plain_day(**actions: Action) -> DayRules:
    return DayRules(actions=actions, when={}, tables={}, counters={}, beasts={})


TRAVEL_OR_REST = _plain_day(travel=TRAVEL, rest=REST)
STAY_OR_GO = _plain_day(
    travel=TRAVEL, halt=Action(_("Stay here"), "tent", _("The party stays where it is."), rests=True)
)
"""For a game whose book has no rule of rest."""


def counter_words(rules: DayRules, counters: Mapping[str, Fraction]) -> Iterator[str]:
    """`no_water` for a counter at none, and `strain_1`, `strain_2` and so on up to anyone's level."""
    highest = dict.fromkeys(rules.counters, Fraction(0))
    for key, amount in counters.items():
        if (name := key.partition(".")[0]) in highest:
            highest[name] = max(highest[name], amount)
    for name, amount in highest.items():
        yield from (
            (f"{name}_{n}" for n in range(1, min(int(amount), MOST_LEVELS) + 1)) if amount else [f"no_{name}"]
        )
