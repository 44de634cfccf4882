"""What every game's route calculator shares: the way across the map, and the hexes within reach."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import partial
from types import SimpleNamespace
from typing import Any

from farstride.engine.answers.outputs import Output, Quantity, data, quantity
from farstride.engine.forms.inputs import as_json, fields_of
from farstride.engine.forms.units import MILES, Unit, split_unit
from farstride.engine.records import Json, record
from farstride.engine.rulebook.book import Book
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.errors import InputError
from farstride.engine.text.texts import Text, _, ngettext
from farstride.maps.grid import Hex, hex_name
from farstride.maps.notices import tell_notices
from farstride.maps.words import glossary
from farstride.travel.book import WATER, TravelBook
from farstride.travel.distances import OWN, Ruler, own_unit
from farstride.travel.journey import NOWHERE, Journey, Planned, plain_journey
from farstride.travel.outset import Entries, outset_of
from farstride.travel.overland import Overland, PartyMap
from farstride.travel.route_inputs import Ends, is_rescaled, stops_of
from farstride.travel.schedule import Schedule
from farstride.travel.way import MOST_LEGS

FREE_RIVERS = _("Crossings cost nothing here, since no cost or width is given for them.")
HEXES = Unit(ngettext("hex", "hexes", 2))


class _InShownUnit(Quantity):
    """A distance in the game's unit, which is shown in the one that the inputs ask for."""

    def given(self, inputs: Mapping[str, Any], book: Book) -> Output:
        ruler = Ruler.of(OWN, inputs["unit"], book)
        return Quantity(self.label, ruler.unit, ruler.number, self.common)


@record
class Found(Planned):
    """The values that a route has besides those of the journey along it."""

    distance: Fraction | None = _InShownUnit(
        _("Distance"), own_unit, lambda n: n, {"quiet": (None,)}
    ).declare()
    hexes: int | None = quantity(_("Length"), HEXES, quiet=(None,))
    hexes_in_reach: int | None = quantity(_("Within reach"), HEXES, quiet=(None,))
    hexes_in_a_day: int | None = quantity(_("Within a day's reach"), HEXES, quiet=(None,))
    path: tuple[str, ...] | None = data(_("The hexes of the way, with both its ends"))
    legs: tuple[Entries, ...] = data(_("The way as a journey's legs"))
    reach: Entries | None = data(_("Each hex within reach, with its day"))
    unknown_words: tuple[str, ...] = data(_("Map words that aren't known"))
    hexes_passed: Sequence[Hex] = ()
    """The `path`, by column and row."""
    days_to_reach: dict[Hex, int] | None = None
    """The `reach`, by column and row."""


def route_values(
    route: Ends,
    overland: Overland,
    schedule: Schedule,
    journey: Callable[[tuple[Any, ...]], Any],
    nowhere: object,
    book: TravelBook,
    trace: Trace,
) -> Json:
    """The fields of a route's result: those of `Found`, and those of `journey` over the legs, or of `nowhere`."""
    party_map, stops = PartyMap(route, overland, book), stops_of(route)
    trace.remind("route.steps")
    trace.remind("route.words")
    if party_map.mode.element == WATER:
        text = _(
            "The party boards wherever that is fastest, and makes one voyage. For another, add a waypoint ashore. "
            "A river counts the same in both directions."
        )
        trace.remind("route.steps", text)
    tell_notices(party_map.chart, trace)
    if is_rescaled(route, book):
        text = _(
            "This map's hexes were laid {size} across, so another size changes all its distances. "
            "For smaller or larger hexes, open its first file again.",
            size=_measure_in_words(party_map.map.laid_at),
        )
        trace.warn("route.steps", text)
    if party_map.chart.unknown:
        text = _(
            "These map words aren't known: {words}. Hexes with no other terrain are avoided.",
            words=party_map.unknown_words(),
        )
        trace.warn("route.words", text)
    found = party_map.path(stops) if route.to else None
    if isinstance(found, Text):
        trace.warn("route.steps", found)
    path = found if isinstance(found, list) else None
    legs = party_map.legs(path) if path else ()
    if crossings := party_map.crossings(path or ()):
        paid = ngettext("The way has {n} river crossing.", "The way has {n} river crossings.", crossings)
        trace.step(
            "route.steps",
            paid if party_map.pays_at_rivers else _("{text} {hint}", text=paid, hint=FREE_RIVERS),
        )
    if party_map.mode.element == WATER and legs and all(leg.going_by != party_map.mode.key for leg in legs):
        trace.warn("route.steps", _("The fastest way is all overland, so the vessel isn't used."))
    crossed = {word for at in (path or [])[1:] for word in party_map.map.hexes[at]} if book.regrounded else ()
    for ground in sorted(book.regrounded.keys() & glossary().grounds_of(crossed)):
        trace.house(book.regrounded[ground])
    try:
        values = dict(vars(journey(legs) if path else nowhere))
    except InputError as error:
        field = error.field if error.field in fields_of(type(route)) else "to"
        raise InputError(field, error.text) from None
    budgets = [schedule.reach(day + 1) for day in range(route.reach_days or 0)]
    reach = party_map.network.reach(stops[0], budgets) if budgets else None
    idle = reach is None and not route.to
    legs = _few_enough(legs, trace)
    written = {key: Entries(as_json(leg)) for key, leg in {id(leg): leg for leg in legs}.items()}
    return values | {
        "distance": (len(path) - 1) * route.hex_size if path else None,
        "hexes": len(path) - 1 if path else None,
        "hexes_in_reach": len(reach) if isinstance(reach, dict) else None,
        "hexes_in_a_day": len(party_map.network.reach(stops[0], [schedule.reach(1)])) if idle else None,
        "passable": values["passable"] if route.to else None,
        "path": tuple(map(hex_name, path)) if path else None,
        "legs": tuple(written[id(leg)] for leg in legs),
        "reach": Entries({hex_name(at): day for at, day in reach.items()})
        if isinstance(reach, dict)
        else None,
        "unknown_words": tuple(party_map.chart.unknown),
        "hexes_passed": path or (),
        "days_to_reach": reach,
    }


def _few_enough(legs: tuple[Any, ...], trace: Trace) -> tuple[Any, ...]:
    """Legs that a journey takes. Past its limit, those of one kind are put together, but for those with a crossing."""
    if len(legs) <= MOST_LEGS:
        return legs
    length = next(name for name in vars(legs[0]) if name.startswith("distance"))
    totals: dict[Any, Fraction] = {}
    crossings = []
    for leg, count in Counter(legs).items():
        if getattr(leg, "costs", "") or getattr(leg, "river_li", 0):
            crossings += [leg] * count
        else:
            kind = replace(leg, **{length: Fraction(0)})
            totals[kind] = totals.get(kind, 0) + count * getattr(leg, length)
    text = _(
        "The way has over {most} legs. As a journey, those of one kind are put together, out of their order.",
        most=MOST_LEGS,
    )
    trace.warn("route.steps", text)
    return (*(replace(kind, **{length: total}) for kind, total in totals.items()), *crossings)


@record
class Routed(Found, Journey):
    """A plain journey's values, and the way."""


def plain_route(route: Any, overland: Overland, ruler: Ruler, book: TravelBook, trace: Trace) -> Routed:
    """A route in a game that has neither rest days nor chance."""

    def journey(legs: tuple[Any, ...]) -> Journey:
        plan = SimpleNamespace(legs=legs, hex_size=route.hex_size, **outset_of(route))
        stretch, force = partial(overland.stretch, route), partial(overland.force, route)
        return plain_journey(
            plan,
            lambda leg, own: stretch(leg, book, own),
            lambda leg: force(leg, book),
            [],
            ruler,
            book,
            trace,
        )

    return Routed(**route_values(route, overland, Schedule(), journey, NOWHERE, book, trace))


def _measure_in_words(typed: str) -> Text | str:
    """A measure that a map keeps, such as `12 mi`, in the reader's language. An odd one stays as it is."""
    number, unit = split_unit(typed, MILES)
    if unit:
        with suppress(ValueError, ZeroDivisionError):
            length = Fraction(str(number))
            return _("{number} {unit}", number=length, unit=unit.name.counted(length))
    return typed
