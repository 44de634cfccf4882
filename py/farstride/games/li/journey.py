"""A journey of several legs."""

from farstride.engine.answers.calculator import Calculator
from farstride.engine.dice.rolling import Dice
from farstride.engine.records import record
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import _
from farstride.games.li.book import LiBook
from farstride.games.li.travel import (
    RULINGS,
    Trip,
    daily_li,
    force,
    hindrances,
    note_the_li,
    river_days,
    warn_of_best_pace,
)
from farstride.travel.distances import Ruler, shown_unit
from farstride.travel.figures import journey_figures
from farstride.travel.journey import Journey, Named, Option, by_mode, legs, plain_journey
from farstride.travel.outset import Outset
from farstride.travel.way import Stretch

MODES_COMPARED = ("walk", "camel", "horse", "forced_ride")


@record
class Leg(Named, Trip):
    """A trip's inputs, and a name."""


@record
class Legs:
    legs: tuple[Leg, ...] = legs(
        Leg,
        [
            {"mode": "camel_caravan", "desert": True, "distance_li": 140},
            {"mode": "camel_caravan", "mountain": True, "distance_li": 50},
        ],
    )


@record
class Plan(Outset, Legs):
    unit: str = shown_unit("li")


def stretch(leg: Leg, book: LiBook, trace: Trace) -> Stretch:
    pace, _reduction = daily_li(leg, book, trace)
    worst = max(hindrances(leg, book, Trace(book)), key=lambda terrain: terrain.percent, default=None)
    label, icon = (worst.label, worst.icon) if worst else (_("Open country"), "plain")
    delay = river_days(leg, book, trace)
    if delay:
        label = _("{terrain}, with a river", terrain=label)
    return by_mode(Stretch(leg.name or label, icon, leg.distance_li, pace, delay), leg, book)


def journey(plan: Plan, book: LiBook, dice: Dice, trace: Trace) -> Journey:
    options = [Option(book.mode[key].label, {}, {"mode": key}) for key in MODES_COMPARED]
    if any(leg.vegetation != "none" for leg in plan.legs):
        options.append(Option(_("By good paths"), {}, {"good_path": True}))
    if any(leg.river_li and not leg.bridge for leg in plan.legs):
        options.append(Option(_("Over bridges"), {}, {"bridge": True}))
    ruler = Ruler.of("li", plan.unit, book)
    result = plain_journey(
        plan,
        lambda leg, own: stretch(leg, book, own),
        lambda leg: force(leg, book),
        options,
        ruler,
        book,
        trace,
    )
    warn_of_best_pace((leg.mode for leg in plan.legs), book, trace)
    if plan.unit != "li":
        note_the_li(book, trace, asked=True)
    return result


JOURNEY = Calculator(
    name="journey",
    title=_("Journey"),
    question=_("When do we get there?"),
    icon="flag",
    inputs=Plan,
    result=Journey,
    rule=journey,
    figures=journey_figures,
    rulings=RULINGS,
    plan=True,
    launch=_("Set out"),
)
