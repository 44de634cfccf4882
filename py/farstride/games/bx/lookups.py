"""Two answers that come straight from a table: what wings can lift, and distances outdoors."""

from fractions import Fraction
from math import floor

from farstride.engine.answers.calculator import Calculator
from farstride.engine.answers.outputs import named, quantity
from farstride.engine.dice.rolling import Dice
from farstride.engine.forms.choices import choice
from farstride.engine.forms.fields import number
from farstride.engine.forms.units import FEET
from farstride.engine.records import record
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import Text, _, ngettext
from farstride.games.bx import printed
from farstride.games.bx.book import BxBook

FEET_IN_A_YARD = 3


@record
class Flier:
    hit_dice: Fraction = printed.hit_dice()


@record
class Carry:
    carries: str = named(_("It can carry"), "carry")


def carry(flier: Flier, book: BxBook, dice: Dice, trace: Trace) -> Carry:
    band = book.carry.find(floor(flier.hit_dice))
    if flier.hit_dice != band.low:
        trace.ruling("between_hit_dice")
    trace.step("mount.flying", _("Hit Dice {n}: {load}.", n=flier.hit_dice, load=band.label))
    trace.remind("travel.flying")
    return Carry(carries=band.key)


@record
class Measure:
    feet: Fraction = number(_("Listed distance"), 60, 1_000_000, FEET, step=10)
    kind: str = choice(_("It is a"), "kind")


def _in_yards(feet: Fraction, book: BxBook) -> Text:
    return ngettext("{n} yard", "{n} yards", feet / FEET_IN_A_YARD)


@record
class Scale:
    outdoor_feet: Fraction = quantity(_("Outdoors"), FEET, aside=_in_yards)


def scale(measure: Measure, book: BxBook, dice: Dice, trace: Trace) -> Scale:
    kind = book.kind[measure.kind]
    if kind.factor == 1:
        trace.step("scale.yards", _("{kind}: still measured in feet outdoors.", kind=kind.label))
    else:
        trace.step(
            "scale.yards", _("{kind}: read in yards outdoors, so × {n}.", kind=kind.label, n=kind.factor)
        )
    return Scale(outdoor_feet=measure.feet * kind.factor)


CARRY = Calculator(
    name="carry",
    title=_("Winged mount"),
    question=_("What can it carry through the air?"),
    icon="wing",
    inputs=Flier,
    result=Carry,
    rule=carry,
)
SCALE = Calculator(
    name="scale",
    title=_("Outdoor scale"),
    question=_("How far does it reach outdoors?"),
    icon="ruler",
    inputs=Measure,
    result=Scale,
    rule=scale,
)
