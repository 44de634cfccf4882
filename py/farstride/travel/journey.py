"""What every game's journey calculator shares: its values, its working and the options beside its plan."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple, TypeVar

from farstride.engine.answers.outputs import chance, data, quantity, styled, verdict
from farstride.engine.dice.odds import Odds
from farstride.engine.forms.conditions import given
from farstride.engine.forms.fields import name
from farstride.engine.forms.inputs import items
from farstride.engine.forms.units import DAYS
from farstride.engine.records import Json, record
from farstride.engine.rulebook.book import Book
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.errors import InputError
from farstride.engine.text.texts import Text, _, aside, ngettext
from farstride.travel import outset
from farstride.travel.book import OVERLAND, WATER, TravelBook
from farstride.travel.distances import Ruler
from farstride.travel.forecast import Risk
from farstride.travel.going import InForce
from farstride.travel.schedule import March, Schedule, calendar, marches, travel_days
from farstride.travel.way import MOST_LEGS, ZERO, Stretch, Way

MOST_LEGS_TOLD = 12
"""The most legs that the working tells one by one. That of a longer journey gives totals instead."""
MOST_STEPS = 10_000
"""The most steps in all the legs' working. Only a dozen conditions on each of hundreds of legs come near it."""
LIKELY = 9 / 10
L = TypeVar("L")
P = TypeVar("P")


def legs(leg: type, example: Sequence[Json]) -> Any:
    return items(_("Legs"), leg, title=_("Leg"), add=_("Add a leg"), example=example, most=MOST_LEGS)


@record
class Named:
    """The input that lets a leg have a name of its own."""

    name: str = name(_("Name"), rare=True)


class ItineraryDay(NamedTuple):
    """One day of a journey: how far along the way it starts and ends, and whether it is a rest."""

    day: int
    start: Fraction
    end: Fraction
    distance: Fraction
    rest: bool


def arrival(label: Text) -> Any:
    return styled(label, lambda day: _("Day {n}", n=day), none=_("No way through"), unless=given("to", ""))


def days_on_the_move() -> Any:
    return quantity(_("On the move"), DAYS, quiet=(None,), needs=lambda book: book.day.kind == "days")


def likely_by() -> Any:
    return styled(_("9 times in 10"), lambda day: _("by day {n}", n=day), quiet=(None,))


def likeliest() -> Any:
    return styled(_("Most likely"), lambda day: _("on day {n}", n=day), quiet=(None,))


def never_found(risks: Iterable[Risk], rule: str, trace: Trace) -> bool:
    if hopeless := any(risk.lost == 1 for risk in risks):
        trace.warn(rule, _("The party is sure to be lost on the way, and never arrives."))
    return hopeless


class Timetable(NamedTuple):
    """A way, and how each day on it is spent if nothing goes wrong."""

    way: Way
    marches: Sequence[March | None]
    """Each day's march, or none for a day of rest."""
    days: tuple[ItineraryDay, ...]


class Option(NamedTuple):
    """Something else that the party could do: inputs to change, and inputs to change on every leg."""

    label: object
    inputs: Json
    every_leg: Json


class Arrival(NamedTuple):
    """The day on which a plan arrives, and one more figure for its game to compare plans by."""

    day: int
    travel_days: Fraction | None = None
    day_9_in_10: int | None = None


class Alternative(NamedTuple):
    """What would come of an option, or with no option, of the plan as it is. It may never arrive."""

    option: Option | None
    arrival: Arrival | None


@record
class Planned:
    """The facts about a journey that aren't among its values. Its figures are drawn from them."""

    timetable: Timetable | None = None
    alternatives: tuple[Alternative, ...] = ()


@record
class Journey(Planned):
    """The values of a journey. Those of chance, turns, dates and supplies are none in a game without them."""

    arrival_day: int | None = arrival(_("Arrives"))
    arrival_turn: int | None = outset.arrival_turn()
    arrival_date: str | None = outset.arrival_date()
    travel_turns: Fraction | None = outset.travel_turns()
    travel_days: Fraction | None = days_on_the_move()
    day_9_in_10: int | None = likely_by()
    likeliest_day: int | None = likeliest()
    supplies: outset.Entries | None = outset.supplies()
    expected_encounters: Fraction | float | None = quantity(_("Encounters to expect"), quiet=(None,))
    no_encounter_chance: Fraction | float | None = chance(_("No encounter at all"), quiet=(None,))
    days: Odds[int] | None = quantity(_("Time to arrive"), DAYS, odds_only=True, quiet=(None,))
    passable: bool = verdict(_("Passable"), good=True, quiet=(True, False, None))
    itinerary: tuple[ItineraryDay, ...] = data(_("Itinerary"))


NOWHERE = Journey(arrival_day=None, travel_days=None, passable=False, itinerary=())


def lay_out(
    legs: Sequence[L], stretch: Callable[[L, Trace], Stretch], ruler: Ruler, book: Book, trace: Trace
) -> Way | None:
    """The way that the legs make, or none if one can't be passed. A step that several legs share is told once."""
    stretches = []
    told: set[str] = set()
    work, passable = 0, dict[L, Stretch]()
    for number, leg in enumerate(legs, 1):
        if len(legs) > MOST_LEGS_TOLD and (known := passable.get(leg)):  # a long route repeats a few
            stretches.append(known)
            continue
        own = Trace(book)
        stretches.append(one := stretch(leg, own))
        passable |= {leg: one} if one.pace else {}
        for at, step in enumerate(own.steps):
            if step.kind == "warning":
                text = _("Leg {number} ({leg}): {cause}", number=number, leg=one.label, cause=step.text)
                own.steps[at] = step._replace(text=text)
        if (work := work + len(own.steps)) > MOST_STEPS:
            raise InputError(
                "legs", _("These legs have too many conditions in all. Plan it in shorter parts.")
            )
        for step in own.steps:
            if (key := repr(step)) not in told:
                told.add(key)
                trace.steps.append(step)
        trace.rulings |= own.rulings
        if one.pace and len(legs) <= MOST_LEGS_TOLD:
            text = ngettext(
                "Leg {number} ({leg}): {distance} at {pace} a day takes {n} day.",
                "Leg {number} ({leg}): {distance} at {pace} a day takes {n} days.",
                one.distance / one.pace,
                number=number,
                leg=one.label,
                distance=ruler(one.distance),
                pace=ruler(one.pace),
            )
            trace.step("journey.legs", _with_delay(text, one.delay))
    if len(legs) > MOST_LEGS_TOLD:
        _tell_totals(stretches, ruler, trace)
    trace.remind("journey.legs")
    return way_of(stretches)


def _tell_totals(stretches: Sequence[Stretch], ruler: Ruler, trace: Trace) -> None:
    alike: dict[tuple[str, Fraction], list[Stretch]] = {}
    distinct = {id(stretch): stretch for stretch in stretches}
    groups = {key: alike.setdefault((repr(one.label), one.pace), []) for key, one in distinct.items()}
    for stretch in stretches:
        groups[id(stretch)].append(stretch)
    for same in (same for same in alike.values() if same[0].pace):
        distance = sum(stretch.distance for stretch in same)
        text = ngettext(
            "{leg}, in all: {distance} at {pace} a day takes {n} day.",
            "{leg}, in all: {distance} at {pace} a day takes {n} days.",
            distance / same[0].pace,
            leg=same[0].label,
            distance=ruler(distance),
            pace=ruler(same[0].pace),
        )
        trace.step("journey.legs", _with_delay(text, sum((one.delay for one in same if one.delay), ZERO)))


def _with_delay(text: Text, days: Fraction) -> Text:
    if not days:
        return text
    return ngettext("{text} Hold-ups add {n} day.", "{text} Hold-ups add {n} days.", days, text=text)


def way_of(stretches: Sequence[Stretch]) -> Way | None:
    return Way(stretches) if all(stretch.pace for stretch in stretches) else None


def by_mode(stretch: Stretch, leg: Any, book: TravelBook) -> Stretch:
    """A stretch that is named after the way that it is gone, unless that is overland or the leg has a name."""
    mode = book.all_modes[leg.going_by]
    if mode.key == OVERLAND.key or leg.name:
        return stretch
    if mode.element == WATER:
        return stretch._replace(label=mode.label, icon="waves")
    return stretch._replace(label=aside(stretch.label, mode.label))


def timetable_of(way: Way, dates: Sequence[March | None]) -> Timetable:
    """The timetable of a way that is covered in these marches and rests."""
    days = []
    start = ZERO
    for day, march in enumerate(dates, 1):
        end = way.distance_at(march.dusk) if march else start
        days.append(ItineraryDay(day, start, end, end - start, march is None))
        start = end
    return Timetable(way, dates, tuple(days))


def alternatives_to(
    plan: P, options: Sequence[Option], arrives: Callable[[P], Arrival | None]
) -> tuple[Alternative, ...]:
    """The plan itself, and then each option that differs from it. It is empty if no option does."""
    planned = [Alternative(None, arrives(plan))] if options else []
    others, before = [], vars(plan)
    for option in options:
        _label, inputs, every_leg = option
        same_legs = all(vars(leg)[key] == value for leg in before["legs"] for key, value in every_leg.items())
        if same_legs and all(before[key] == value for key, value in inputs.items()):
            continue
        other = replace(plan, **inputs, legs=tuple(replace(leg, **every_leg) for leg in before["legs"]))  # type: ignore[type-var]
        with suppress(InputError):  # a slower way may be past the limit on days
            others.append(Alternative(option, arrives(other)))
    return (*planned, *others) if others else ()


def plain_journey(
    plan: Any,
    stretch: Callable[[Any, Trace], Stretch],
    force: Callable[[Any], InForce],
    options: Sequence[Option],
    ruler: Ruler,
    book: TravelBook,
    trace: Trace,
) -> Journey:
    """A journey in a game that has no rest days, and no chance but a pack's. `plan` has `legs` and an `Outset`."""

    def arrives(other: Any) -> Arrival | None:
        way = way_of([stretch(leg, Trace(book)) for leg in other.legs])
        return Arrival(len(marches(way, Schedule())), way.days) if way else None

    way = lay_out(plan.legs, stretch, ruler, book, trace)
    alternatives = alternatives_to(plan, options, arrives)
    journey = scheduled(way, marches(way, Schedule()), Schedule()) if way else NOWHERE
    trip = outset.PlannedWay(
        plan.legs,
        lambda leg: stretch(leg, Trace(book)),
        force,
        Schedule(),
        hex_size=getattr(plan, "hex_size", None),
    )
    return outset.with_day(replace(journey, alternatives=alternatives), plan, trip, book, trace)


def scheduled(way: Way, days: Sequence[March], schedule: Schedule) -> Journey:
    """The journey that these marches make, with the schedule's rests between them."""
    timetable = timetable_of(way, calendar(days, schedule))
    return Journey(
        arrival_day=len(timetable.days),
        travel_days=travel_days(days, schedule),
        passable=True,
        itinerary=timetable.days,
        timetable=timetable,
    )
