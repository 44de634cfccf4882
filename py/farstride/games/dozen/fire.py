"""Burning terrain."""

from farstride.engine.answers.calculator import Calculator
from farstride.engine.answers.outputs import quantity
from farstride.engine.dice.rolling import Dice
from farstride.engine.forms.choices import choice
from farstride.engine.forms.units import Unit
from farstride.engine.records import record
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import _, ngettext
from farstride.games.dozen import shared
from farstride.games.dozen.book import DozenBook


@record
class Exposure:
    event: str = choice(_("The figure"), "event")
    co: int = shared.co()


@record
class Burn:
    hit_points_lost: int = quantity(_("It loses"), Unit(ngettext("hit point", "hit points", 2)))
    target: int | None = shared.target()


def fire(exposure: Exposure, book: DozenBook, dice: Dice, trace: Trace) -> Burn:
    trace.remind("fire.damage")
    trace.remind("fire.burns")
    if exposure.event == "round_start":
        trace.ruling("one_burn")
        trace.step("fire.damage", _("A round that starts in the fire allows no test."))
        return Burn(hit_points_lost=book.fire.damage, target=None)
    target = shared.state_test("fire.damage", _("CO"), exposure.co, book.fire.test, book.dice.fire, trace)
    passed = shared.roll_test("fire.damage", book.dice.fire, target, dice, trace)
    return Burn(hit_points_lost=0 if passed else book.fire.damage, target=target)


FIRE = Calculator(
    name="fire",
    title=_("Fire"),
    question=_("Do I get burnt?"),
    icon="flame",
    inputs=Exposure,
    result=Burn,
    rule=fire,
    dice=("fire",),
)
