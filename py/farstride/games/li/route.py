"""The fastest way across a hex map."""

from fractions import Fraction

from farstride.engine.answers.calculator import Calculator
from farstride.engine.dice.rolling import Dice
from farstride.engine.forms.choices import choice
from farstride.engine.forms.fields import number
from farstride.engine.forms.units import LI
from farstride.engine.records import record
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import _
from farstride.games.li.book import LiBook
from farstride.games.li.journey import Leg, stretch
from farstride.games.li.travel import TICKED, force, note_the_li, warn_of_best_pace
from farstride.maps.chart import Footing
from farstride.travel.distances import Ruler, shown_unit
from farstride.travel.going import GoingOnMap, going_of
from farstride.travel.outset import Outset
from farstride.travel.overland import Overland
from farstride.travel.route import Routed, plain_route
from farstride.travel.route_figures import route_figures
from farstride.travel.route_inputs import Ends, hex_size


@record
class Travellers(Ends):
    hex_size: Fraction = hex_size("li")
    mode: str = choice(_("Travelling by"), "mode", shared=True)
    river_li: Fraction = number(_("Width of the map's rivers"), 0, 1000, LI, step=Fraction(1, 2))


@record
class Route(Outset, GoingOnMap, Travellers):
    unit: str = shown_unit("li")


def _leg(route: Route, footing: Footing, distance: Fraction, book: LiBook) -> Leg | None:
    if not footing.terrains:
        return None
    growing = [key for key in footing.terrains if key in book.vegetation]
    return Leg(
        mode=route.mode,
        vegetation=max(growing, key=lambda key: book.vegetation[key].percent, default="none"),
        good_path=footing.way == "road",
        desert="desert" in footing.terrains,
        hills="hills" in footing.terrains,
        marsh="marsh" in footing.terrains,
        mountain="mountain" in footing.terrains,
        ground=",".join(key for key in book.terrain if key in footing.terrains and key not in TICKED),
        distance_li=distance,
        river_li=route.river_li * footing.crosses,
        bridge=False,
        name="",
        **going_of(route),
    )


OVERLAND = Overland(
    _leg,
    lambda _route, leg, book, trace: stretch(leg, book, trace),
    lambda _route, leg, book: force(leg, book),
    lambda route, _book: route.river_li,
)


def route(route: Route, book: LiBook, dice: Dice, trace: Trace) -> Routed:
    warn_of_best_pace([route.mode], book, trace)
    if route.unit != "li":
        note_the_li(book, trace, asked=True)
    return plain_route(route, OVERLAND, Ruler.of("li", route.unit, book), book, trace)


ROUTE = Calculator(
    name="route",
    title=_("Map"),
    question=_("Which way is fastest?"),
    icon="map",
    inputs=Route,
    result=Routed,
    rule=route,
    figures=route_figures,
    rulings=("desert_hills", "overflow", "river_days", "li_metres"),
    launch=_("Set out"),
    on_map=True,
)
