"""A journey of several legs."""

from farstride.engine.answers.calculator import Calculator
from farstride.engine.dice.rolling import Dice
from farstride.engine.records import record
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import _
from farstride.games.hunters.book import HuntersBook
from farstride.games.hunters.travel import Trip, daily_km, force
from farstride.travel.distances import Ruler, shown_unit
from farstride.travel.figures import journey_figures
from farstride.travel.journey import Journey, Named, Option, by_mode, legs, plain_journey
from farstride.travel.outset import Outset
from farstride.travel.way import Stretch


@record
class Leg(Named, Trip):
    """A trip's inputs, and a name."""


@record
class Legs:
    legs: tuple[Leg, ...] = legs(
        Leg, [{"land": "highway", "distance_km": 70}, {"land": "hills", "distance_km": 35}]
    )


@record
class Plan(Outset, Legs):
    unit: str = shown_unit("km")


def stretch(leg: Leg, book: HuntersBook, trace: Trace) -> Stretch:
    land = book.land[leg.land]
    return by_mode(
        Stretch(leg.name or land.label, land.icon, leg.distance_km, daily_km(leg, book, trace)), leg, book
    )


def journey(plan: Plan, book: HuntersBook, dice: Dice, trace: Trace) -> Journey:
    options = [Option(mount.label, {}, {"mount": key}) for key, mount in book.mount.items()]
    options += [
        Option(_("All by highway"), {}, {"land": "highway"}),
        Option(_("Fair weather"), {}, {"weather_percent": 0}),
    ]
    ruler = Ruler.of("km", plan.unit, book)
    return plain_journey(
        plan,
        lambda leg, own: stretch(leg, book, own),
        lambda leg: force(leg, book),
        options,
        ruler,
        book,
        trace,
    )


JOURNEY = Calculator(
    name="journey",
    title=_("Journey"),
    question=_("When do we get there?"),
    icon="flag",
    inputs=Plan,
    result=Journey,
    rule=journey,
    figures=journey_figures,
    plan=True,
    launch=_("Set out"),
)
