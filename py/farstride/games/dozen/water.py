"""Rapids and shipwrecks."""

from fractions import Fraction

from farstride.engine.answers.calculator import Calculator
from farstride.engine.answers.outputs import quantity, verdict
from farstride.engine.dice.rolling import Dice
from farstride.engine.forms.fields import number, whole
from farstride.engine.forms.units import INCHES
from farstride.engine.records import record
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import _, ngettext
from farstride.games.dozen import shared
from farstride.games.dozen.book import DozenBook

AT_HOME = "deep_water"


@record
class Swimmer:
    dx: int = shared.dx()
    armour: str = shared.armour()
    vessel: bool = shared.vessel()
    habitat: str = shared.habitat()


@record
class Landing:
    success: bool = verdict(_("The figure"), _("Gets ashore"), _("Stays in the rapids"), good=True)
    target: int | None = shared.target()


def landing(swimmer: Swimmer, book: DozenBook, dice: Dice, trace: Trace) -> Landing:
    if swimmer.habitat == AT_HOME:
        trace.step("rapids.landing", _("At home in deep water, the figure needs no roll."))
        return Landing(success=True, target=None)
    armour = book.armour[swimmer.armour]
    weight = 0 if swimmer.vessel else armour.weight
    if weight:
        trace.step(
            "rapids.landing", _("{armour}: the armour makes it {n} harder.", armour=armour.label, n=weight)
        )
    elif armour.weight:
        trace.step("rapids.landing", _("From a vessel, armour doesn't count."))
    die = book.dice.landing
    target = shared.state_test(
        "rapids.landing", _("DX"), swimmer.dx, book.rapids.landing - weight, die, trace
    )
    trace.remind("rapids.current")
    return Landing(success=shared.roll_test("rapids.landing", die, target, dice, trace), target=target)


@record
class Drifter:
    inches_to_edge: Fraction = number(_("To the table's edge"), 6, 1000, INCHES)
    dice_drawn: int = whole(_("Dice drawn from the bag"), 1, 1000)
    vessel: bool = shared.vessel()
    habitat: str = shared.habitat()


@record
class Drift:
    swept_off: bool = verdict(_("The figure"), _("Is swept off"), _("Stays on the table"), good=False)
    recovery_roll: bool = verdict(_("Must roll for recovery"), good=False)
    inches_left: Fraction = quantity(_("Left to the edge"), INCHES, quiet=(0,))


def drift(drifter: Drifter, book: DozenBook, dice: Dice, trace: Trace) -> Drift:
    inches = drifter.dice_drawn * book.rapids.drift
    text = ngettext(
        "{n} die drawn carries it {inches}″ of the {edge}″ to the edge.",
        "{n} dice drawn carry it {inches}″ of the {edge}″ to the edge.",
        drifter.dice_drawn,
        inches=inches,
        edge=drifter.inches_to_edge,
    )
    trace.step("rapids.current", text)
    swept, safe = inches >= drifter.inches_to_edge, drifter.vessel or drifter.habitat == AT_HOME
    if swept and safe:
        trace.step("rapids.swept", _("It is out of the adventure, but unhurt."))
    elif swept:
        trace.step("rapids.swept", _("It is out of the adventure, and rolls for recovery after the battle."))
    else:
        trace.remind("rapids.swept")
    left = max(drifter.inches_to_edge - inches, Fraction(0))
    return Drift(swept_off=swept, recovery_roll=swept and not safe, inches_left=left)


@record
class Castaway:
    co: int = shared.co()
    st: int = shared.stat(_("Strength (ST)"))
    armour: str = shared.armour()


@record
class Wreck:
    success: bool = verdict(_("The hero"), _("Recovers"), _("Is injured"), good=True)
    target: int = shared.target()


def wreck(castaway: Castaway, book: DozenBook, dice: Dice, trace: Trace) -> Wreck:
    armour, die = book.armour[castaway.armour], book.dice.recovery
    if armour.weight:
        trace.step(
            "wreck.recovery",
            _("{armour}: the armour makes it {n} harder.", armour=armour.label, n=armour.weight),
        )
    target = shared.state_test(
        "wreck.recovery", _("CO+ST"), castaway.co + castaway.st, -armour.weight, die, trace
    )
    trace.remind("wreck.recovery")
    return Wreck(success=shared.roll_test("wreck.recovery", die, target, dice, trace), target=target)


LANDING = Calculator(
    name="landing",
    title=_("Landing"),
    question=_("Can I get out of the rapids?"),
    icon="boat",
    inputs=Swimmer,
    result=Landing,
    rule=landing,
    dice=("landing",),
)
DRIFT = Calculator(
    name="drift",
    title=_("Drift"),
    question=_("Am I swept off the table?"),
    icon="rapids",
    inputs=Drifter,
    result=Drift,
    rule=drift,
)
WRECK = Calculator(
    name="wreck",
    title=_("Shipwreck"),
    question=_("Do I recover from the wreck?"),
    icon="waves",
    inputs=Castaway,
    result=Wreck,
    rule=wreck,
    dice=("recovery",),
)
