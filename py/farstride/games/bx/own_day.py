"""The B/X day as actions, steps and tables, made from the book's figures. A pack's day is laid over this."""

from fractions import Fraction
from functools import lru_cache
from typing import Any

from farstride.days.formula import Formula, die
from farstride.days.rules import BOARD, CHECKS, PERSON, REST, TRAVEL, Action, Counter, DayRules
from farstride.days.steps import (
    Add,
    BuiltIn,
    Check,
    Encounter,
    GetLost,
    Hasten,
    RollOn,
    Say,
    Step,
    Steps,
    Wording,
)
from farstride.days.tables import Cases, RandomTable, Rows, TableRow
from farstride.engine.forms.units import MILES
from farstride.engine.rulebook.die import Die
from farstride.engine.rulebook.tables import Band
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import Text, _
from farstride.games.bx import voyage
from farstride.games.bx.book import BxBook, Wind
from farstride.games.bx.waters import usual_current

RATIONS = "rations"


@lru_cache(maxsize=4)
def own_day(book: BxBook) -> DayRules:
    dice = book.dice
    food = Add(counter=RATIONS, amount=_formula(dice.food), key=dice.food.key)
    forage = _check(dice.forage, Fraction(book.food.forage, dice.forage.sides), food)
    hunt = _check(dice.hunt, Fraction(book.food.hunt, dice.hunt.sides), BuiltIn(name="game"))
    at_sea = tuple(f"on_{key}" for key, water in book.water.items() if water.at_sea)
    flowing = tuple(f"on_{key}" for key, water in book.water.items() if water.current)
    afloat = (RollOn(table="wind", only=at_sea or ("",)), RollOn(table="current", only=flowing or ("",)))
    actions = {
        "travel": TRAVEL,
        "forage": TRAVEL._replace(
            label=_("Travel and forage"),
            icon="berry",
            told=_("{where}: {distance}, foraging."),
            steps=(forage,),
            unless=("flying", "air", "water"),
        ),
        "forced": TRAVEL._replace(
            label=_("Forced march"),
            icon="run",
            told=_("{where}: a forced march of {distance}."),
            speed=book.travel.forced,
            forced=True,
            unless=("water",),
        ),
        "hunt": Action(_("Hunt"), "bow", _("{where}: a day of hunting."), steps=(hunt,), unless=("water",)),
        "rest": REST,
    }
    when: dict[str, Steps] = {
        "march": (
            _check(dice.lost, "lost", GetLost()),
            BuiltIn(name="guided"),
            *afloat,
        ),
        BOARD: afloat,
        CHECKS: (
            Check(
                key="encounter",
                label=dice.encounter.label,
                chance="encounter",
                sides=dice.encounter.sides,
                times=None,
                passed=(Encounter(),),
            ),
        ),
        "encounter": (BuiltIn(name="surprise"),),
        "dusk": (BuiltIn(name="fatigue"),),
    }
    tables = {one.key: one for one in (_reactions(book), _winds(book), _headings(book), _currents(book))}
    rations = Counter(_("Rations"), "berry", use={PERSON: Fraction(1)})
    return DayRules(actions=actions, when=when, tables=tables, counters={RATIONS: rations}, beasts={})


def _formula(one: Die) -> Formula:
    return die(one.sides, one.count)


def _check(one: Die, chance: Any, passed: Step) -> Check:
    return Check(key=one.key, label=one.label, chance=chance, sides=one.sides, passed=(passed,))


def _say(text: Text) -> Say:
    return Say(wording=Wording(text=text))


def _span(band: Band, one: Die) -> tuple[int, int]:
    """A band's rolls, where the first and the last have no end."""
    low = min(one.count, band.high or one.count) if band.low is None else band.low
    return low, max(one.count * one.sides, low) if band.high is None else band.high


def _reactions(book: BxBook) -> RandomTable:
    one = book.dice.reaction
    rows = [TableRow(*_span(band, one), Wording(text=band.label)) for band in book.reaction.values()]
    return RandomTable(key="reaction", label=one.label, body=Rows(dice=_formula(one), rows=tuple(rows)))


def _winds(book: BxBook) -> RandomTable:
    one = book.dice.wind
    cases = {
        key: Rows(
            dice=_formula(one),
            rows=tuple(_wind_row(voyage.Boat(*boat), band, book) for band in book.wind.values()),
        )
        for key, boat in book.boats.items()
    }
    return RandomTable(key="wind", label=one.label, body=Cases(by="mode", cases=cases), listed=False)


def _wind_row(boat: voyage.Boat, wind: Wind, book: BxBook) -> TableRow:
    miles, usual = (voyage.vessel_miles(boat, one, book, Trace(book)) for one in (wind, None))
    steps: list[Step] = [Hasten(factor=miles / usual)]
    if voyage.is_near_gale(wind, book.rulings["wind"].choice):
        steps.append(_say(voyage.near_gale_warning(boat.vessel, book)))
    if wind.gale:
        steps.append(_say(voyage.gale_warning(boat.vessel, book)))
        steps += [RollOn(table="gale")] * voyage.runs_with_gale(boat.vessel)
    return TableRow(*_span(wind, book.dice.wind), Wording(text=wind.label), tuple(steps))


def _headings(book: BxBook) -> RandomTable:
    one = book.dice.heading
    rows = [TableRow(1, 1, Wording(text=_("Along its course")))]
    for face in range(2, one.sides + 1):
        text = _("{n}° to the right of its course", n=voyage.degrees_off_course(face, book))
        rows.append(TableRow(face, face, Wording(text=text), (GetLost(),)))
    return RandomTable(
        key="gale",
        secret=True,
        label=_("A gale drives it"),
        body=Rows(dice=die(one.sides), rows=tuple(rows)),
        listed=False,
    )


def _currents(book: BxBook) -> RandomTable:
    """A leg's pace has an average current in it, so each roll is a factor on that."""
    one, by_water = book.dice.current, {}
    for water in (water for water in book.water.values() if water.current):
        by_mode = {}
        for key in book.boats:
            own = book.all_modes[key].distance or Fraction(0)
            usual, rows = own + usual_current(water, book), []
            for total in range(one.count, one.count * one.sides + 1):
                miles = water.current * (total + book.boating.current_miles)
                haste = Hasten(factor=max(own + miles, Fraction(0)) / usual if usual > 0 else Fraction(1))
                rows.append(
                    TableRow(
                        total,
                        total,
                        Wording(text=_("{number} {unit}", number=miles, unit=MILES.name.counted(miles))),
                        (haste,),
                    )
                )
            by_mode[key] = Rows(dice=_formula(one), rows=tuple(rows))
        by_water[f"on_{water.key}"] = Cases(by="mode", cases=by_mode)
    return RandomTable(key="current", label=one.label, body=Cases(by="water", cases=by_water), listed=False)
