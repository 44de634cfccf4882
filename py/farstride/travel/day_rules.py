"""Joins a book's tables to its day: what the day's steps can name, and the figures that they get from a leg."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from math import prod

from farstride.days.reading import Setting, read_day
from farstride.days.rules import TRAVEL_OR_REST, DayRules
from farstride.days.situation import Situation
from farstride.days.steps import Check, Encounter, GetLost, Test
from farstride.engine.records import Json
from farstride.engine.rulebook.tables import Row
from farstride.engine.text.errors import DataError
from farstride.engine.text.names import not_known
from farstride.engine.text.texts import _
from farstride.travel.book import WATER, TravelBook
from farstride.travel.going import InForce

DAY_TEXTS = "day"
"""The context that a day's labels and table rows are translated under, in every game."""
TIMES = {
    "day": Row(key="day", label=_("By day"), icon="sun"),
    "night": Row(key="night", label=_("By night"), icon="moon"),
}
OPEN_WATER = Row(key=WATER, label=_("Open water"), icon="waves")


def day_rules_of(book: TravelBook, layers: Sequence[Json]) -> DayRules:
    """A book's own day, with these layers of a day's sections over it."""
    rows, watches = dict(book.circumstances()), book.day.watches if book.day.turns else {}
    water = {WATER: OPEN_WATER} if book.water_terrain not in book.terrains else {}
    setting = Setting(
        choosers={
            "terrain": {**book.terrains, **water},
            "region": book.all_regions,
            "time": TIMES | {key: Row(key=key, label=label) for key, label in watches.items()},
            "weather": book.all_weather,
        },
        words=[
            *(word for row in (*rows.values(), *book.all_modes.values()) for word in (row.key, *row.tags)),
            "road",
            "flying",
        ],
        targets={name: None for row in rows.values() for name in row.targets or ()},
        watches=watches,
        longest=len(watches) or book.day.most,
        context=DAY_TEXTS,
    )
    rules, reader = read_day(book.own_day() or TRAVEL_OR_REST, layers, setting)
    rolls = [*rules.tables, *setting.targets, *(step.key for step in rules.reached if isinstance(step, Test))]
    for path, row in rows.items():
        for word in row.only:
            if reader.word(word, f"{path}.only") != word:
                raise DataError(f"{path}.only", _("Did you mean “{meant}”?", meant=reader.word(word, path)))
        for field, known in {
            "bonus": rolls,
            "better": rolls,
            "worse": rolls,
            "uses": list(rules.counters),
        }.items():
            for name in set(getattr(row, field) or ()) - set(known):
                raise DataError(f"{path}.{field}", not_known(name, known))
    labelled = (
        *rows.values(),
        *book.all_modes.values(),
        *(row for one in (rules.choosers or {}).values() for row in one.values()),
    )
    return replace(rules, names={row.key: row.label for row in labelled})


def situation_of(force: InForce) -> Situation:
    rows, bonus = force.rows, Counter[str]()
    for row in rows:
        bonus.update(row.bonus or {})
    supplies = {key for row in rows for key in row.uses or ()}
    return Situation(
        force.words,
        force.chance("lost"),
        force.chance("encounter"),
        {name: target for row in rows for name, target in (row.targets or {}).items()},
        bonus,
        {name for row in rows for name in row.better},
        {name for row in rows for name in row.worse},
        {key: Fraction(prod((row.uses or {}).get(key, 1) for row in rows)) for key in supplies},
        force.checks,
        force.chance("encounter")
        if force.aloft is None
        else force._replace(encounter=force.aloft).chance("encounter"),
    )


def has_encounters(rules: DayRules, book: TravelBook) -> bool:
    """Whether a day ever brings an encounter."""
    return _ever(rules, Encounter, "encounter", book)


def can_get_lost(rules: DayRules, book: TravelBook) -> bool:
    return _ever(rules, GetLost, "lost", book)


def _ever(rules: DayRules, kind: type, chance: str, book: TravelBook) -> bool:
    """Whether there is a step of this kind, other than after a check whose chance no row of the book gives."""
    if gives_chance(book, chance):
        return True
    checks = (step.passed for step in rules.reached if isinstance(step, Check) and step.chance == chance)
    return bool({step for step in rules.reached if isinstance(step, kind)}.difference(*checks))


def gives_chance(book: TravelBook, chance: str) -> bool:
    """Whether any row of the book has a chance of being `lost`, or of an `encounter`."""
    rows = (*book.terrains.values(), *(row for _path, row in book.circumstances()))
    return any(getattr(row, chance, None) or getattr(row, f"{chance}_plus", None) for row in rows)
