"""The fastest way across a hex map."""

from fractions import Fraction

from farstride.engine.answers.calculator import Calculator
from farstride.engine.dice.rolling import Dice
from farstride.engine.forms.inputs import fields_of
from farstride.engine.records import record
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import _
from farstride.games.bx.book import BxBook
from farstride.games.bx.journey import NOWHERE, Journey, foreseen
from farstride.games.bx.legs import Leg, Pacer, Plan, Travellers, schedule_of
from farstride.maps.chart import Footing
from farstride.travel.overland import Overland
from farstride.travel.pace import conditions
from farstride.travel.route import Found, route_values
from farstride.travel.route_figures import route_figures
from farstride.travel.route_inputs import Ends, hex_size
from farstride.travel.way import Stretch


@record
class Route(Travellers, Ends):
    hex_size: Fraction = hex_size("miles")
    conditions: str = conditions()


@record
class Routed(Found, Journey):
    """A journey's values, and the way."""


def _leg(route: Route, footing: Footing, distance: Fraction, book: BxBook) -> Leg | None:
    if not footing.terrains and not route.flying:
        return None
    terrain = min(
        footing.terrains, key=lambda key: book.terrain[key].speed, default=book.map.grounds["plain"]
    )
    road = footing.way == "road"
    return Leg(
        terrain=terrain,
        distance_miles=distance,
        road=road,
        guided=bool(footing.way) and not road,
        conditions=route.conditions,
        name="",
    )


def _stretch(route: Route, leg: Leg, book: BxBook, trace: Trace) -> Stretch:
    return Pacer(route.base_rate, route.flying, route.camels, book)(leg, trace)


OVERLAND = Overland(_leg, _stretch)


def plan_of(route: Route, legs: tuple[Leg, ...]) -> Plan:
    return Plan(legs=legs, **{name: getattr(route, name) for name in fields_of(Travellers)})


def route(route: Route, book: BxBook, dice: Dice, trace: Trace) -> Routed:
    def journey(legs: tuple[Leg, ...]) -> Journey:
        return foreseen(plan_of(route, legs), book, trace)

    schedule = schedule_of(route.rest, route.forced, book)
    return Routed(**route_values(route, OVERLAND, schedule, journey, NOWHERE, book, trace))


ROUTE = Calculator(
    name="route",
    title=_("Map"),
    question=_("Which way is fastest?"),
    icon="map",
    inputs=Route,
    result=Routed,
    rule=route,
    figures=route_figures,
    rulings=("road", "lost_day"),
    launch=_("Start the expedition"),
    on_map=True,
)
