"""One day in the wilderness: getting lost, monsters, food and rest."""

from fractions import Fraction
from typing import Any

from farstride.engine.answers.calculator import Calculator
from farstride.engine.answers.outputs import modifier, quantity, verdict
from farstride.engine.dice.rolling import Dice
from farstride.engine.forms.choices import choice
from farstride.engine.forms.conditions import given
from farstride.engine.forms.fields import flag, whole
from farstride.engine.forms.units import DAYS, MILES, Unit
from farstride.engine.records import record
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import _, ngettext
from farstride.games.bx.book import BxBook, Terrain
from farstride.games.bx.travel import CAMEL_COUNTRY, REST_AFTER_FORCED, PaceInputs, base_rate, daily_miles
from farstride.travel.going import conditions, plain_going
from farstride.travel.schedule import Schedule, Weariness

TRAVELLING = given("activity", "travel")


def checks() -> Any:
    return whole(_("Monster checks a day"), 1, lambda book: book.dice.encounter.count, shared=True, rare=True)


@record
class Plan:
    activity: str = choice(_("The party will"), "activity")
    terrain: str = choice(_("Terrain"), "terrain", shared=True)
    road: bool = flag(_("Maintained road"), icon="road", when=TRAVELLING)
    guided: bool = flag(_("Guide, trail or landmark"), icon="compass", when=TRAVELLING & given("road", False))
    forage: bool = flag(_("Foraging"), icon="berry", when=TRAVELLING)
    forced: bool = flag(_("Forced march"), icon="run", when=TRAVELLING)
    flying: bool = flag(_("Flying"), icon="wing", shared=True, when=TRAVELLING)
    camels: bool = flag(_("Camels"), icon="camel", shared=True, when=TRAVELLING & CAMEL_COUNTRY)
    conditions: str = conditions(when=TRAVELLING)
    base_rate: Fraction = base_rate(when=TRAVELLING)
    days_since_rest: int = whole(
        _("Travel since the last rest"), 0, 100_000, DAYS, rare=True, when=given("activity", "travel", "hunt")
    )
    checks: int = checks()


@record
class Day:
    miles: Fraction = quantity(_("The party covers"), MILES, when=TRAVELLING)
    game_found: bool = verdict(
        _("The hunt"), _("Finds game"), _("No game"), good=True, when=given("activity", "hunt")
    )
    lost: bool = verdict(_("The way"), _("Lost"), _("On course"), good=False, when=TRAVELLING)
    encounters: int = quantity(
        _("Wandering monsters"), Unit(ngettext("encounter", "encounters", 2)), unwelcome=True
    )
    fed: int = quantity(
        _("Forage feeds"), Unit(ngettext("person", "people", 2)), when=TRAVELLING & given("forage", True)
    )
    fatigue: int = modifier(_("To hit and damage"), quiet=(0,))
    must_rest: bool = verdict(_("Tomorrow"), _("Must rest"), _("May travel"), good=False, quiet=(False,))


def lost_figure(terrain: Terrain, guided: bool, flying: bool, book: BxBook, trace: Trace) -> int:
    """The highest roll that gets the party lost. `guided` includes being on a road."""
    if flying:
        trace.ruling("lost_in_air")
    if guided:
        trace.step(
            "lost.guided", _("With a road, a guide or a landmark to follow, the party can't get lost.")
        )
        return 0
    if terrain.lost_ruled:
        trace.ruling("lost_in_towns")
    text = _(
        "{terrain}: lost on {n} in {sides}.",
        terrain=terrain.label,
        n=terrain.lost,
        sides=book.dice.lost.sides,
    )
    trace.step("lost.check", text)
    return terrain.lost


def encounter_figure(terrain: Terrain, in_air: bool, book: BxBook) -> int:
    """The highest roll that brings wandering monsters."""
    return book.encounter.in_air if in_air else terrain.encounter


def can_forage(forced: bool, flying: bool, trace: Trace) -> bool:
    if forced or flying:
        trace.ruling("forage_at_normal_pace")
        trace.warn("food.forage", _("The party can't forage in the air or on a forced march."))
    return not (forced or flying)


def day(plan: Plan, book: BxBook, dice: Dice, trace: Trace) -> Day:
    terrain, travelling = book.terrain[plan.terrain], plan.activity == "travel"
    miles, lost = Fraction(0), False
    if travelling:
        march = PaceInputs(
            plan.base_rate,
            terrain,
            plan.road,
            plan.forced,
            plan.flying,
            plan.camels,
            plain_going(plan.conditions),
        )
        miles = daily_miles(march, book, trace)
        figure = lost_figure(terrain, plan.road or plan.guided, plan.flying, book, trace)
        lost = bool(figure) and dice.passes(book.dice.lost, figure)
        if lost:
            trace.warn(
                "lost.effect",
                _("The party is lost, so these miles go in a direction that the referee picks in secret."),
            )
    encounters = _encounters(plan, book, dice, trace)
    fed = _forage(plan, book, dice, trace) if travelling and plan.forage else 0
    game_found = plan.activity == "hunt" and _hunt(book, dice, trace)
    fatigue, must_rest = _tiredness(plan, book, trace)
    trace.remind("day.sequence")
    trace.remind("sight.range")
    return Day(
        miles=miles,
        game_found=game_found,
        lost=lost,
        encounters=encounters,
        fed=fed,
        fatigue=fatigue,
        must_rest=must_rest,
    )


def _encounters(plan: Plan, book: BxBook, dice: Dice, trace: Trace) -> int:
    figure = encounter_figure(book.terrain[plan.terrain], plan.flying and plan.activity == "travel", book)
    if plan.flying and plan.activity != "travel":
        trace.ruling("camp_on_ground")
    text = ngettext(
        "{n} check for monsters, at {figure} in {sides}.",
        "{n} checks for monsters, each at {figure} in {sides}.",
        plan.checks,
        figure=figure,
        sides=book.dice.encounter.sides,
    )
    trace.step("encounter.check", text)
    return dice.successes(book.dice.encounter, plan.checks, figure)


def _forage(plan: Plan, book: BxBook, dice: Dice, trace: Trace) -> int:
    """How many people a day's foraging feeds."""
    if not can_forage(plan.forced, plan.flying, trace):
        return 0
    tell_forage(book, trace)
    return dice.roll(book.dice.food) if dice.passes(book.dice.forage, book.food.forage) else 0


def tell_forage(book: BxBook, trace: Trace) -> None:
    text = _(
        "Foraging finds food on {n} in {sides}, enough for {die} people.",
        n=book.food.forage,
        sides=book.dice.forage.sides,
        die=book.dice.food.notation,
    )
    trace.step("food.forage", text)


def _hunt(book: BxBook, dice: Dice, trace: Trace) -> bool:
    text = _("The hunters meet game on {n} in {sides}.", n=book.food.hunt, sides=book.dice.hunt.sides)
    trace.step("food.hunt", text)
    trace.warn("food.hunt", _("Game that is met must still be caught. A hunting day is not a rest."))
    return dice.passes(book.dice.hunt, book.food.hunt)


def _tiredness(plan: Plan, book: BxBook, trace: Trace) -> tuple[int, bool]:
    """The penalty today, and whether tomorrow must be a rest."""
    if plan.activity == "rest":
        trace.step("rest.needed", _("A whole day of rest clears any fatigue."))
        return 0, False
    travelling = plan.activity == "travel"
    schedule, weariness = Schedule(book.rest.after_days), Weariness(plan.days_since_rest).after(travelling)
    travelled, due, overdue = weariness.since_rest, schedule.is_due(weariness), schedule.is_overdue(weariness)
    if travelling and plan.forced:
        trace.step("travel.forced", REST_AFTER_FORCED)
    if not travelling and due:
        trace.ruling("hunting_fatigue")
    if due:
        text = ngettext(
            "After {n} day of travel, rest is due.", "After {n} days of travel, rest is due.", travelled
        )
        trace.step("rest.needed", text)
    if overdue:
        trace.warn("rest.penalty", _("Overdue for rest: {n} to hit and to damage.", n=book.rest.penalty))
    return book.rest.penalty if overdue else 0, due or (travelling and plan.forced)


DAY = Calculator(
    name="day",
    title=_("A day in the wild"),
    question=_("What happens today?"),
    icon="sun",
    inputs=Plan,
    result=Day,
    rule=day,
    dice=("lost", "encounter", "forage", "food", "hunt"),
    rulings=("road",),
)
