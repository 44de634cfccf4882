"""The fastest way across a hex map."""

from fractions import Fraction

from farstride.engine.answers.calculator import Calculator
from farstride.engine.dice.rolling import Dice
from farstride.engine.forms.choices import choice
from farstride.engine.records import record
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import _
from farstride.games.hunters.book import HuntersBook
from farstride.games.hunters.journey import Leg, stretch
from farstride.games.hunters.travel import force, weather
from farstride.maps.chart import Footing
from farstride.travel.distances import Ruler, shown_unit
from farstride.travel.going import GoingOnMap, going_of
from farstride.travel.outset import Outset
from farstride.travel.overland import Overland
from farstride.travel.route import Routed, plain_route
from farstride.travel.route_figures import route_figures
from farstride.travel.route_inputs import Ends, hex_size

ROAD = "highway"


@record
class Riders(Ends):
    hex_size: Fraction = hex_size("km")
    mount: str = choice(_("Mount"), "mount", shared=True)
    weather_percent: Fraction = weather()


@record
class Route(Outset, GoingOnMap, Riders):
    unit: str = shown_unit("km")


def _leg(route: Route, footing: Footing, distance: Fraction, book: HuntersBook) -> Leg | None:
    if not footing.terrains:
        return None
    land = ROAD if footing.way == "road" else min(footing.terrains, key=lambda key: book.land[key].km)
    return Leg(
        land=land,
        mount=route.mount,
        distance_km=distance,
        weather_percent=route.weather_percent,
        name="",
        **going_of(route),
    )


OVERLAND = Overland(
    _leg,
    lambda _route, leg, book, trace: stretch(leg, book, trace),
    lambda _route, leg, book: force(leg, book),
)


def route(route: Route, book: HuntersBook, dice: Dice, trace: Trace) -> Routed:
    return plain_route(route, OVERLAND, Ruler.of("km", route.unit, book), book, trace)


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
