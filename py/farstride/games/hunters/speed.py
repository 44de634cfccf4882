"""How fast a creature moves."""

from fractions import Fraction
from math import ceil

from farstride.engine.answers.calculator import Calculator
from farstride.engine.answers.outputs import modifier, quantity
from farstride.engine.dice.rolling import Dice
from farstride.engine.forms.choices import choice
from farstride.engine.forms.conditions import given
from farstride.engine.forms.fields import Suggestion, flag, number, whole
from farstride.engine.forms.units import METRES, METRES_A_SECOND, MINUTES, Unit
from farstride.engine.records import record
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import Number, _, ngettext
from farstride.games.hunters.book import HuntersBook

RUNNING = given("gait", "run")


@record
class Mover:
    gait: str = choice(_("Moving by"), "gait")
    base: Fraction = number(
        _("Base speed"),
        lambda book: book.speed.human,
        1000,
        METRES_A_SECOND,
        help=_("5 for a person; 12 or 15 for a rider or an animal."),
        suggested=Suggestion(lambda book: book.speed.animal, given("four_legged", True)),
        when=RUNNING,
    )
    four_legged: bool = flag(_("Mounted or four-legged"), icon="paw")
    running: bool = flag(_("Running skill"), icon="run", when=RUNNING & given("four_legged", False))
    water_life: bool = flag(_("Water Life skill"), icon="waves", when=given("gait", "swim"))
    dazed: bool = flag(_("Dazed"), icon="whirl")
    distracted: bool = flag(_("Fighting or aiming"), icon="swords")
    terrain_penalty: int = whole(_("Penalty for the ground"), 0, 100)
    leg_wounds: int = whole(_("Hindering leg wounds"), 0, 100, when=RUNNING)
    crippled_legs: int = whole(_("Crippled legs"), 0, 100, rare=True)
    distance_m: Fraction = number(_("Distance to cover"), 1000, 1_000_000, METRES, step=100, rare=True)


@record
class Speed:
    speed: Number = quantity(_("Speed"), METRES_A_SECOND)
    metres_per_minute: Number = quantity(_("Steady speed"), Unit(_("m a minute")))
    minutes: Fraction | None = quantity(_("Time at a steady speed"), MINUTES, none=_("Never"))
    combat_modifier: int = modifier(_("Combat value"), quiet=(0,))


def speed(mover: Mover, book: HuntersBook, dice: Dice, trace: Trace) -> Speed:
    pace = _running(mover, book, trace) if mover.gait == "run" else _slow_gait(mover, book, trace)
    if mover.dazed and pace:
        before, pace = pace, ceil(pace * book.speed.dazed)
        trace.step(
            "speed.dazed", _("Dazed: {before} is halved and rounded up to {n}.", before=before, n=pace)
        )
    if mover.distracted and pace:
        pace = min(pace, book.speed.distracted)
        trace.step("speed.distracted", _("Busy with something else: {n} at most.", n=book.speed.distracted))
        if mover.dazed:
            trace.ruling("cap_last")
    if mover.terrain_penalty:
        trace.remind(
            "speed.terrain", _("The ground also takes {n} off combat value.", n=mover.terrain_penalty)
        )
    per_minute = pace * 60 * book.speed.sustained
    minutes = mover.distance_m / per_minute if per_minute else None
    if minutes is not None:
        text = ngettext(
            "Kept up, that is {pace} m a minute, so {distance} m takes {n} minute.",
            "Kept up, that is {pace} m a minute, so {distance} m takes {n} minutes.",
            minutes,
            pace=per_minute,
            distance=mover.distance_m,
        )
        trace.step("speed.sustained", text)
        if mover.gait != "run":
            trace.ruling("every_gait")
    return Speed(
        speed=pace, metres_per_minute=per_minute, minutes=minutes, combat_modifier=-mover.terrain_penalty
    )


def _can_only_crawl(mover: Mover, trace: Trace) -> bool:
    if mover.four_legged and mover.crippled_legs > 1:
        trace.ruling("two_crippled_legs")
    return mover.crippled_legs > int(mover.four_legged)


def _running(mover: Mover, book: HuntersBook, trace: Trace) -> Number:
    if _can_only_crawl(mover, trace):
        trace.warn("speed.crippled", _("Crippled, it can only crawl, at speed {n}.", n=book.speed.crawl))
        return book.speed.crawl
    pace = mover.base
    trace.step("speed.base", _("Base speed is {n}.", n=pace))
    if mover.four_legged and pace == book.speed.human != book.speed.animal:
        text = _(
            "Base speed {n} is a person's. A rider or an animal usually has {usual} or {fast}.",
            n=pace,
            usual=book.speed.animal,
            fast=book.speed.fast_animal,
        )
        trace.warn("speed.base", text)
    if mover.running and mover.four_legged:
        trace.ruling("running_mounts")
    elif mover.running:
        pace += book.speed.running
        trace.step("speed.running", _("The Running skill adds {n}: {pace}.", n=book.speed.running, pace=pace))
    if mover.terrain_penalty:
        pace -= mover.terrain_penalty
        trace.step(
            "speed.terrain", _("The ground takes off {n}: {pace}.", n=mover.terrain_penalty, pace=pace)
        )
    if wounds := mover.leg_wounds * book.speed.leg_wound:
        pace -= wounds
        trace.step("speed.leg_wound", _("Leg wounds take off {n}: {pace}.", n=wounds, pace=pace))
    if mover.crippled_legs:
        pace -= book.speed.crippled_leg
        text = _("A crippled leg takes off {n}: {pace}.", n=book.speed.crippled_leg, pace=pace)
        trace.step("speed.crippled", text)
    if pace < book.speed.crawl:
        trace.warn("speed.crawl", _("Too slow to run, but it can still crawl at {n}.", n=book.speed.crawl))
    return max(pace, book.speed.crawl)


def _slow_gait(mover: Mover, book: HuntersBook, trace: Trace) -> Number:
    if mover.gait == "swim" and not mover.water_life:
        trace.warn("speed.swim", _("Nobody can swim without the Water Life skill."))
        return 0
    if mover.gait != "crawl" and _can_only_crawl(mover, trace):
        trace.warn("speed.crippled", _("Crippled, it can only crawl. It can't climb or swim."))
        return 0
    trace.step("speed.crawl", _("Crawling, climbing and swimming all have speed {n}.", n=book.speed.crawl))
    if mover.gait != "crawl" and (mover.terrain_penalty or mover.leg_wounds or mover.crippled_legs):
        trace.ruling("slowed_climbers")
    return book.speed.crawl


SPEED = Calculator(
    name="speed",
    title=_("Speed"),
    question=_("How fast can I move?"),
    icon="run",
    inputs=Mover,
    result=Speed,
    rule=speed,
)
