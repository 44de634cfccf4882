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
from farstride.games.bx.legs import Leg, Pacer, Plan, Travellers, force_on, schedule_of
from farstride.maps.chart import Footing
from farstride.travel.going import GoingOnMap, going_by, going_of
from farstride.travel.overland import Overland
from farstride.travel.route import Found, route_values
from farstride.travel.route_figures import route_figures
from farstride.travel.route_inputs import Ends, hex_size
from farstride.travel.way import Stretch

OPEN_WATERS = ("sea", "coast", "lake")
"""What a map's open water can count as: the first of these that the vessel is made for."""


@record
class Route(GoingOnMap, Travellers, Ends):
    hex_size: Fraction = hex_size("miles")
    going_by: str = going_by(rare=True)


@record
class Routed(Found, Journey):
    """A journey's values, and the way."""


def _leg(route: Route, footing: Footing, distance: Fraction, book: BxBook) -> Leg | None:
    if not footing.terrains and not route.flying:
        return None
    vessel = book.boats[route.going_by][0] if route.going_by in book.boats else None
    open_water = next((key for key in (vessel.waters if vessel else ()) if key in OPEN_WATERS), "sea")
    terrain = min(
        footing.terrains, key=lambda key: book.terrain[key].speed, default=book.map.grounds["plain"]
    )
    road = footing.way == "road"
    return Leg(
        terrain=terrain,
        distance_miles=distance,
        road=road,
        guided=bool(footing.way) and not road,
        water="river" if vessel and footing.way else open_water,
        name="",
        **going_of(route),
    )


def _stretch(route: Route, leg: Leg, book: BxBook, trace: Trace) -> Stretch:
    return Pacer(route.base_rate, route.flying, route.camels, book)(leg, trace)


OVERLAND = Overland(_leg, _stretch, lambda route, leg, book: force_on(leg, route.flying, route.checks, book))


def plan_of(route: Route, legs: tuple[Leg, ...]) -> Plan:
    return Plan(legs=legs, **{name: getattr(route, name) for name in fields_of(Travellers)})


def route(route: Route, book: BxBook, dice: Dice, trace: Trace) -> Routed:
    def journey(legs: tuple[Leg, ...]) -> Journey:
        return foreseen(plan_of(route, legs), book, trace, route.hex_size)

    schedule = schedule_of(route, book)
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
