"""Getting away in the wilderness: the first try, or one day of the pursuit that follows."""

from fractions import Fraction

from farstride.engine.answers.calculator import Calculator
from farstride.engine.answers.outputs import quantity, verdict
from farstride.engine.dice.rolling import Dice
from farstride.engine.forms.choices import choice
from farstride.engine.forms.conditions import given
from farstride.engine.forms.fields import flag, whole
from farstride.engine.forms.units import MILES, PERCENT
from farstride.engine.records import record
from farstride.engine.rulebook.die import Die
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import Percent, Signed, _
from farstride.games.bx import printed
from farstride.games.bx.book import BxBook
from farstride.games.bx.travel import PaceInputs, daily_miles

CERTAIN = 100
"""A chance in per cent that can't fail."""
FIRST_TRY, IN_PURSUIT = given("pursuit", False), given("pursuit", True)


@record
class Flight:
    fleeing: int = whole(_("Number fleeing"), 4, 100_000, low=1)
    pursuers: int = whole(_("Number of pursuers"), 4, 100_000, low=1)
    fleeing_rate: Fraction = printed.rate(_("Rate of those fleeing"))
    pursuer_rate: Fraction = printed.rate(_("Rate of the pursuers"))
    ground_percent: int = whole(
        _("Help from the surroundings"),
        0,
        100,
        PERCENT,
        low=-100,
        step=5,
        help=_("The referee decides. Thick woods might give 25."),
    )
    pursuit: bool = flag(
        _("A day of pursuit"), icon="run", rare=True, help=_("The first try has failed, and the chase is on.")
    )
    terrain: str = choice(_("Terrain"), "terrain", shared=True, rare=True, when=IN_PURSUIT)
    followed: bool = flag(_("The other side gives chase"), True, icon="claw", rare=True, when=FIRST_TRY)
    surprised: str = choice(_("Who is surprised"), "surprised", rare=True, when=FIRST_TRY)
    surprised_percent: int = whole(
        _("Chance despite surprise"),
        0,
        100,
        PERCENT,
        step=5,
        rare=True,
        when=FIRST_TRY & given("surprised", "fleeing"),
        help=_("The referee decides. Thick woods might give 10."),
    )


@record
class Escape:
    escapes: bool = verdict(_("Those fleeing"), _("Get away"), _("Don't get away"), good=True)
    caught: bool = verdict(_("Caught today"), good=False, when=IN_PURSUIT)
    miles: Fraction = quantity(_("The chase covers"), MILES, when=IN_PURSUIT)


def evasion_percent(flight: Flight, book: BxBook, trace: Trace) -> int:
    """The chance to get away when surprise plays no part: the table's, with speed and surroundings counted."""
    row = book.evasion.find(flight.fleeing)
    if flight.pursuers <= row.few:
        listed = row.few_percent
    else:
        listed = row.more_percent if flight.pursuers <= row.more else row.most_percent
    text = _(
        "With {fleeing} fleeing from {pursuers}, the chance to get away is {n}%.",
        fleeing=flight.fleeing,
        pursuers=flight.pursuers,
        n=listed,
    )
    trace.step("evade.roll", text)
    percent = listed + _speed_points(flight, book, trace) + flight.ground_percent
    if flight.ground_percent:
        trace.ruling("evade_ground")
        trace.step("evade.ground", _("The surroundings count for {n}%.", n=Signed(flight.ground_percent)))
    if percent < (least := book.pursuit.least_percent):
        trace.step("evade.floor", _("That makes {n}%, which is raised to {least}%.", n=percent, least=least))
        return least
    if percent > CERTAIN:
        trace.ruling("evade_ceiling")
        trace.step("evade.floor", _("That makes {n}%, which counts as 100%.", n=percent))
        return CERTAIN
    if percent != listed:
        trace.step("evade.roll", _("That makes {n}%.", n=percent))
    return percent


def _speed_points(flight: Flight, book: BxBook, trace: Trace) -> int:
    """What is added to the chance because one side is much the faster."""
    slower, faster = sorted((flight.fleeing_rate, flight.pursuer_rate))
    if faster == slower or faster < slower * book.pursuit.much_faster:
        return 0
    trace.ruling("much_faster")
    points = book.pursuit.speed_percent
    if faster == flight.fleeing_rate:
        trace.step("evade.speed", _("Those fleeing are much faster, which adds {n}%.", n=points))
        return points
    trace.step("evade.speed", _("The pursuers are much faster, which takes off {n}%.", n=points))
    return -points


def _comes_up(percent: int, die: Die, dice: Dice) -> bool:
    """Rolls for a chance in per cent, unless it is certain either way. A pack's smaller die rounds it down."""
    if 0 < percent < CERTAIN:
        return dice.passes(die, percent * die.sides // CERTAIN)
    return percent > 0


def _evades(percent: int, book: BxBook, dice: Dice, trace: Trace) -> bool:
    if 0 < percent < CERTAIN:
        trace.ruling("evade_at_or_under")
    return _comes_up(percent, book.dice.evade, dice)


def _first_percent(flight: Flight, book: BxBook, trace: Trace) -> int:
    """The chance to get away when the two sides meet."""
    if not flight.followed:
        trace.step("evade.start", _("Nobody gives chase, so those fleeing get away."))
        return CERTAIN
    if flight.surprised == "pursuers":
        trace.step("evade.surprise", _("Only the other side is surprised, so those fleeing slip off unseen."))
        return CERTAIN
    if flight.surprised == "fleeing":
        trace.ruling("surprised_chance")
        text = _("Those fleeing are surprised, so their chance is {n}%.", n=flight.surprised_percent)
        trace.step("evade.surprise", text)
        return flight.surprised_percent
    if flight.surprised == "both":
        trace.ruling("evade_both_surprised")
        trace.step("evade.surprise", _("Both sides are surprised, so neither gains by it."))
    return evasion_percent(flight, book, trace)


def _first_try(flight: Flight, book: BxBook, dice: Dice, trace: Trace) -> Escape:
    escapes = _evades(_first_percent(flight, book, trace), book, dice, trace)
    if not escapes:
        trace.warn("pursuit.day", _("A pursuit begins, and is rolled a day at a time."))
    trace.remind("evade.start")
    return Escape(escapes=escapes, caught=False, miles=Fraction(0))


def _pursuit_day(flight: Flight, book: BxBook, dice: Dice, trace: Trace) -> Escape:
    trace.ruling("pursuit_pace")
    pace = PaceInputs(flight.fleeing_rate, book.terrain[flight.terrain], False, False, False, False, "")
    miles = daily_miles(pace, book, trace)
    if flight.pursuer_rate > flight.fleeing_rate:
        catch = book.pursuit.catch_percent
        trace.step("pursuit.day", _("The pursuers are faster, so their chance to catch up is {n}%.", n=catch))
    else:
        catch = 0
        trace.step("pursuit.day", _("The pursuers are no faster, so they catch only those who stop."))
    percent = evasion_percent(flight, book, trace)
    caught = _comes_up(catch, book.dice.catch, dice)
    escapes = not caught and _evades(percent, book, dice, trace)
    if not (caught or escapes):
        trace.warn("pursuit.day", _("The chase goes on for another day."))
    if catch:
        text = _(
            "Over a whole chase at these odds, the chance to get away is {chance}.",
            chance=Percent(_chance_in_the_end(percent, catch)),
        )
        trace.remind("pursuit.day", text)
    trace.remind("pursuit.day")
    trace.remind("wind.heading")
    return Escape(escapes=escapes, caught=caught, miles=miles)


def _chance_in_the_end(evade_percent: int, catch_percent: int) -> Fraction:
    """The share of escapes among the days that end a chase, which is the chance that it ends in one."""
    catch = Fraction(catch_percent, CERTAIN)
    escape = (1 - catch) * Fraction(evade_percent, CERTAIN)
    return escape / (escape + catch)


def evade(flight: Flight, book: BxBook, dice: Dice, trace: Trace) -> Escape:
    return (_pursuit_day if flight.pursuit else _first_try)(flight, book, dice, trace)


EVADE = Calculator(
    name="evade",
    title=_("Evasion"),
    question=_("Can we get away?"),
    icon="run",
    inputs=Flight,
    result=Escape,
    rule=evade,
    dice=("catch", "evade"),
)
