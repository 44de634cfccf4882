"""The fastest way across a hex map."""

from fractions import Fraction

from farstride.engine.answers.calculator import Calculator
from farstride.engine.dice.rolling import Dice
from farstride.engine.forms.choices import names_of
from farstride.engine.forms.inputs import fields_of
from farstride.engine.records import record
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.names import simplified
from farstride.engine.text.texts import _
from farstride.games.custom.book import OwnBook
from farstride.games.custom.journey import Leg, Plan, foreseen, stretch
from farstride.games.custom.travel import Party, force, pace_input, speed_input
from farstride.maps.chart import Footing
from farstride.maps.words import glossary
from farstride.travel.distances import OWN, shown_unit
from farstride.travel.going import MAY_WALK, GoingOnMap, going_of
from farstride.travel.journey import NOWHERE, Journey
from farstride.travel.outset import Outset, outset_of
from farstride.travel.overland import Overland
from farstride.travel.route import Routed, route_values
from farstride.travel.route_figures import route_figures
from farstride.travel.route_inputs import Ends, hex_size
from farstride.travel.schedule import Schedule


@record
class Route(Outset, GoingOnMap, Party, Ends):
    pace: str = pace_input(MAY_WALK)
    speed: Fraction = speed_input(MAY_WALK)
    hex_size: Fraction = hex_size(OWN)
    unit: str = shown_unit(OWN)


def _river_cost(book: OwnBook) -> str:
    """The key of the game's cost for crossing a river, or empty if it has none."""
    names = {
        word for line in glossary().lines["river"].words for word in (line, f"{line}s", f"{line}_crossing")
    }
    return next((key for key, cost in book.costs.items() if names.intersection(names_of(cost))), "")


def _leg(route: Route, footing: Footing, distance: Fraction, book: OwnBook) -> Leg | None:
    if not footing.terrains:
        return None
    words = (simplified(footing.drawn), *glossary().lines[footing.way].words) if footing.way else ()
    named = [key for word in words for key, road in book.roads.items() if word in names_of(road)]
    roads = iter(
        named or [key for key in book.roads if footing.way and glossary().line_kind(key) == footing.way]
    )
    party = {name: getattr(route, name) for name in fields_of(Party)}
    if not book.paces[route.pace].factor:
        party["speed"] = book.speed  # the form hides it, so it must not show in the legs
    return Leg(
        terrain=min(footing.terrains, key=lambda key: book.terrain[key].speed),
        road=next(roads, next(iter(book.roads))),
        costs=_river_cost(book) * footing.crosses,
        distance=distance,
        name="",
        **party,
        **going_of(route),
    )


OVERLAND = Overland(
    _leg,
    lambda _route, leg, book, trace: stretch(leg, book, trace),
    lambda _route, leg, book: force(leg, book),
    lambda _route, book: _river_cost(book),
)


def route(route: Route, book: OwnBook, dice: Dice, trace: Trace) -> Routed:
    def journey(legs: tuple[Leg, ...]) -> Journey:
        return foreseen(Plan(legs=legs, unit=route.unit, **outset_of(route)), book, trace, route.hex_size)

    return Routed(
        **route_values(route, OVERLAND, Schedule(book.rest.after_days), journey, NOWHERE, book, trace)
    )


ROUTE = Calculator(
    name="route",
    title=_("Map"),
    question=_("Which way is fastest?"),
    icon="map",
    inputs=Route,
    result=Routed,
    rule=route,
    figures=route_figures,
    launch=_("Set out"),
    on_map=True,
)
