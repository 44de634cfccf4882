"""What a game's day adds to a journey's values: its date, its time in turns, and its forecast."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from math import ceil
from typing import Any

from farstride.days.calendar import Calendar
from farstride.days.chances import Chances, TooMuchWorkError, Work
from farstride.days.rules import PERSON, DayRules
from farstride.days.steps import Add, Ask, SetWeather
from farstride.engine.records import Json
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.errors import InputError
from farstride.engine.text.texts import _, ngettext
from farstride.travel.book import TravelBook
from farstride.travel.day_forecast import Forecaster, Outlook
from farstride.travel.day_model import DayModel
from farstride.travel.going import turns_a_day
from farstride.travel.journey import LIKELY, Timetable
from farstride.travel.outset import NO_DATE, Beasts, Entries, PlannedWay
from farstride.travel.turns import HOURS_IN_A_DAY

MOST_DAY_WORK, MOST_WORK_ON_FINDS = 300_000, 60_000
"""The most branches of a day's steps that one forecast follows, and then follows again with the finds."""
RULE = "journey.legs"
FORECAST = (
    "days",
    "day_9_in_10",
    "likeliest_day",
    "expected_encounters",
    "no_encounter_chance",
    "deadline_chance",
    "rations",
)


def first_date(plan: Any, rules: DayRules) -> int | None:
    """The date of a plan's first day, if it has one."""
    if plan.month == NO_DATE.key:
        return None
    return date_in(
        rules.calendar, plan.month, plan.day_of_month, rules.calendar.parts(rules.calendar.start)[0]
    )


def date_in(calendar: Calendar, month: str, day: int, year: int) -> int:
    if day > (longest := calendar.months[month].days):
        raise InputError("day_of_month", _("Give a whole number from {low} to {high}.", low=1, high=longest))
    return calendar.date(year, month, day)


def heads_of(people: int, beasts: Iterable[Beasts]) -> Counter[str]:
    heads = Counter({PERSON: people})
    for some in beasts:
        heads[some.kind] += some.count
    return heads


def day_values(timetable: Timetable, plan: Any, trip: PlannedWay, book: TravelBook, trace: Trace) -> Json:
    rules, days = book.day_rules, len(timetable.days)
    start = first_date(plan, rules)
    values: Json = {} if start is None else {"arrival_date": rules.calendar.written(start + max(days - 1, 0))}
    if book.day.kind != "days" and days:
        values |= _turns(timetable, trip, book)
    if not (days and (book.has_day or trip.has_day)):
        return values
    forced = next((key for key, action in rules.actions.items() if action.forced), trip.march)
    heads = heads_of(plan.party_size, plan.beasts)

    def forecaster(finds: bool) -> Forecaster:
        model = DayModel(
            trip,
            timetable.way,
            heads,
            plan.bonus,
            book,
            Work(MOST_WORK_ON_FINDS if finds else MOST_DAY_WORK),
            finds,
        )
        return Forecaster(
            model, trip, forced, lambda day: rules.calendar.season(None if start is None else start + day - 1)
        )

    try:
        outlook = forecaster(False).outlook(len(rules.supplies))
    except TooMuchWorkError:
        trace.warn(
            RULE,
            _(
                "There is no forecast, since this journey can go in too many ways or may never end. "
                "Plan it in shorter parts."
            ),
        )
        return values | dict.fromkeys(FORECAST)
    if _finds(rules, trip.march):
        try:  # a chain can't say when supplies that come and go are lowest
            tried = forecaster(True).trials(len(rules.supplies))
            outlook = outlook._replace(supplies=tried.supplies, trials=outlook.trials or tried.trials)
        except TooMuchWorkError:
            trace.warn(
                RULE,
                _(
                    "The supplies to pack leave out what is found on the way, which can vary too much to count."
                ),
            )
    _explain(outlook, trip, book, trace)
    return values | _forecast(outlook, days, plan, rules)


def asks_matter(rules: DayRules) -> bool:
    """Whether a roll that is asked of the table bears on a forecast."""
    chances = Chances(rules, 1, 0, Work(0))
    return any(isinstance(step, Ask) and chances.bears(step) for step in rules.reached)


def _turns(timetable: Timetable, trip: PlannedWay, book: TravelBook) -> Json:
    def daily(leg: Any) -> int:
        return (book.day.hours and book.all_modes[leg.going_by].hours) or turns_a_day(leg, book)

    pairs = zip(trip.legs, timetable.way.stretches, strict=True)
    total = sum((one.distance / one.pace + one.delay) * daily(leg) for leg, one in pairs)
    last = timetable.marches[-1]
    assert last
    left, turns = last.dusk - last.dawn, Fraction(0)
    for leg, one in zip(reversed(trip.legs), reversed(timetable.way.stretches), strict=True):
        time = min(left, one.distance / one.pace + one.delay)
        left, turns = (
            left - time,
            turns + time * daily(leg) / (trip.schedule.forced_factor if last.forced else 1),
        )
    return {
        "travel_turns": Fraction(total),
        "arrival_turn": min(max(ceil(turns), 1), HOURS_IN_A_DAY if book.day.hours else book.day.most),
    }


def _finds(rules: DayRules, march: str) -> bool:
    """Whether an ordinary day can add to the supplies."""
    usual = {
        key: action for key, action in rules.actions.items() if key == march or action.rests or action.forced
    }
    steps = replace(rules, actions=usual).reached
    return any(isinstance(step, Add) and step.counter in rules.supplies and step.sign > 0 for step in steps)


def _forecast(outlook: Outlook, planned: int, plan: Any, rules: DayRules) -> Json:
    """A game whose plans have a deadline always shows all its odds, and its `rations` by themselves."""
    in_full = hasattr(plan, "deadline_day")
    dates, packed = outlook.dates, dict(zip(rules.supplies, outlook.supplies, strict=True))
    as_planned = dates.certain and dates.likeliest() == planned and not in_full
    deadline = getattr(plan, "deadline_day", None)
    values: Json = {
        "days": dates.days(),
        "day_9_in_10": None if as_planned else dates.day_by(LIKELY),
        "likeliest_day": None if as_planned else dates.likeliest(),
        "deadline_chance": None if deadline is None else dates.chance_by(deadline),
        "rations": packed.pop("rations", None) if in_full else None,
        "supplies": Entries({key: n for key, n in packed.items() if n}) or None,
    }
    if outlook.encounters or in_full:
        values |= {"expected_encounters": outlook.encounters, "no_encounter_chance": outlook.no_encounter}
    return values


def _explain(outlook: Outlook, trip: PlannedWay, book: TravelBook, trace: Trace) -> None:
    """Says what the forecast assumes, and how it was made."""
    rules = book.day_rules
    trace.remind(RULE, _("The forecast has ordinary days, with enough supplies and nobody tired."))
    if not outlook.dates.certain and any(trip.force(leg).chance("lost") for leg in trip.legs):
        trace.remind(
            RULE, _("A party that gets lost gains no more ground that day, and finds its way by dusk.")
        )
    if rules.has(SetWeather):
        trace.remind(
            RULE,
            _(
                "The itinerary is for fair weather. The forecast rolls the weather, "
                "except on a leg that has its own."
            ),
        )
    if any(outlook.supplies) and not outlook.dates.certain:
        trace.remind(RULE, _("The supplies to pack are enough 19 times in 20."))
    counted = {
        word.removeprefix("no_").rstrip("0123456789").removesuffix("_")
        for word in Chances(rules, 1, 0, Work(0)).words_that_matter()
    }
    if changing := [one.label for key, one in rules.counters.items() if key in counted and not one.use]:
        trace.warn(
            RULE,
            _(
                "The forecast takes these to stay as they start, so play may differ: {counters}.",
                counters=changing,
            ),
        )
    if asks_matter(rules):
        trace.remind(
            RULE,
            _(
                "A character's roll is taken with the plan's bonus, "
                "or as even odds where its dice or its target aren't known."
            ),
        )
    if outlook.error is not None:
        text = _(
            "The forecast is an estimate from {trials} trial journeys. "
            "Its average day of arrival may be off by {error}.",
            trials=outlook.trials,
            error=ngettext("{n} day", "{n} days", round(outlook.error, 1) or 0.1),
        )
        trace.warn(RULE, text)
    elif outlook.trials:
        trace.remind(
            RULE, _("The supplies are an estimate from {trials} trial journeys.", trials=outlook.trials)
        )
