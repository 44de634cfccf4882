"""Lays out a journey's facts as the pictures and tables that go with its answer."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from farstride.engine.rulebook.book import Book
from farstride.engine.text.numerals import exact
from farstride.engine.text.texts import Text, _, aside
from farstride.travel.distances import OWN, Ruler
from farstride.travel.journey import Alternative, Arrival, ItineraryDay, Planned, Timetable
from farstride.travel.schedule import March
from farstride.travel.way import Way

if TYPE_CHECKING:
    from farstride.messages.figures import Change, Figure, FigureTable, Night, Strip, StripLeg


def journey_figures(plan: Any, book: Book, journey: Planned) -> "list[Figure]":
    """The figures of a journey whose options are compared by their time on the move."""
    head = [_("Arrives"), _("Days on the move")]
    options = _options_table(journey.alternatives, head, lambda arrival: arrival.travel_days)
    return [*_timetable_figures(plan, book, journey.timetable), *options]


def forecast_figures(plan: Any, book: Book, journey: Planned) -> "list[Figure]":
    """The figures of a journey whose options are compared by the day that they are likely to arrive by."""
    if any(arrival and arrival.day_9_in_10 is None for _option, arrival in journey.alternatives):
        return journey_figures(plan, book, journey)
    head = [_("At best"), _("90% sure by")]
    options = _options_table(journey.alternatives, head, lambda arrival: _day(arrival.day_9_in_10))
    return [*_timetable_figures(plan, book, journey.timetable), *options]


def _timetable_figures(plan: Any, book: Book, timetable: Timetable | None) -> "list[Figure]":
    """The strip with its nights, and the itinerary with the distance so far."""
    if not (timetable and timetable.days):
        return []
    ruler, way = Ruler.of(OWN, plan.unit, book), timetable.way
    nights = nights_of(timetable.days, lambda distance: share(distance, way.length))
    so_far = [ruler.number(day.end) for day in timetable.days]
    return [
        strip(way.length, (stretch[:3] for stretch in way.stretches), ruler, nights),
        itinerary_table(timetable, ruler, _("So far ({unit})", unit=ruler.name()), so_far, numeric=True),
    ]


def strip(
    way_length: Fraction,
    stretches: Iterable[tuple[object, str | None, Fraction]],
    ruler: Ruler,
    nights: "Iterable[Night]" = (),
) -> "Strip":
    """A picture of the route from `(label, icon, distance)`. Its marks are placed as shares of the length."""
    legs: list[StripLeg] = [
        {"label": label, "icon": icon, "text": ruler(distance), "share": share(distance, way_length)}
        for label, icon, distance in stretches
        if distance
    ]
    return {
        "kind": "strip",
        "title": _("The route: {length}", length=ruler(way_length)),
        "legs": legs,
        "nights": list(nights),
    }


def share(distance: Fraction, length: Fraction) -> float:
    """How far along a length a distance is, from 0 to 1."""
    return round(float(distance) / float(length), 5) if length else 0.0


def nights_of(days: Sequence[ItineraryDay], place: Callable[[Fraction], float]) -> "list[Night]":
    """A mark for each night before the arrival. `place` says where a distance is in the picture."""
    return [{"day": day.day, "at": place(day.end), "rest": day.rest} for day in days[:-1]]


def itinerary_table(
    timetable: Timetable, ruler: Ruler, ends_label: Text, ends: Sequence[object], *, numeric: bool
) -> "FigureTable":
    """A row for each day. The last column has `ends`, which say where each day ends."""
    return {
        "kind": "table",
        "name": "itinerary",
        "title": _("Itinerary"),
        "head": [_("Day"), _("Where"), _("Today ({unit})", unit=ruler.name()), ends_label],
        "rows": [
            [str(day.day), _where(timetable.way, march, day.distance), ruler.number(day.distance), end]
            for day, march, end in zip(timetable.days, timetable.marches, ends, strict=True)
        ],
        "numbers": [0, 2, 3] if numeric else [0, 2],
    }


def _where(way: Way, march: March | None, distance: Fraction) -> object:
    """The legs that a day is spent on, with anything that is unusual about its march."""
    if march is None:
        return _("Rest")
    first, last = way.stretches[way.leg_at(march.dawn)].label, way.stretches[way.leg_until(march.dusk)].label
    where = first if first == last else _("{first} to {last}", first=first, last=last)
    if not distance:
        where = aside(where, _("held up"))
    if march.overdue:
        return aside(where, _("fatigued"))
    return aside(where, _("forced")) if march.forced else where


def _options_table(
    alternatives: Sequence[Alternative], head: Sequence[Text], last_cell: Callable[[Arrival], object]
) -> "list[FigureTable]":
    """The table that sets the plan beside its options, if it has any."""
    if not alternatives:
        return []
    rows: list[list[object]] = []
    changes: list[Change | None] = []
    for option, arrival in alternatives:
        cells = [_day(arrival.day), last_cell(arrival)] if arrival else [_("Never"), "–"]
        rows.append([option.label if option else _("As planned"), *cells])
        each = {"legs": option.every_leg} if option and option.every_leg else {}
        changes.append({"inputs": exact(option.inputs), "each": each} if option else None)
    return [
        {
            "kind": "table",
            "name": "options",
            "title": _("What else the party could do"),
            "head": [_("Option"), *head],
            "rows": rows,
            "changes": changes,
        }
    ]


def _day(number: int | None) -> Text:
    return _("Day {n}", n=number)
