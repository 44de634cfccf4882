"""How a chase ends."""

from fractions import Fraction

from farstride.engine.answers.calculator import Calculator
from farstride.engine.answers.outputs import quantity, verdict
from farstride.engine.dice.rolling import Dice
from farstride.engine.forms.fields import number
from farstride.engine.forms.units import METRES, METRES_A_SECOND, SECONDS
from farstride.engine.records import record
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import Number, _, ngettext
from farstride.games.hunters.book import HuntersBook


@record
class Pursuit:
    hunter_speed: Fraction = number(_("The pursuer's speed"), 7, 1000, METRES_A_SECOND)
    quarry_speed: Fraction = number(_("The quarry's speed"), 5, 1000, METRES_A_SECOND)
    lead_m: Fraction = number(_("Head start"), 20, 1_000_000, METRES, step=5)


@record
class Chase:
    seconds: Number | None = quantity(_("Caught at a sprint after"), SECONDS, none=_("Never"))
    sustained_seconds: Number | None = quantity(
        _("Caught at a steady run after"), SECONDS, none=_("Never"), quiet=(None, 0)
    )
    caught: bool = verdict(_("The quarry"), _("Is caught"), _("Gets away"), good=True)
    too_long_to_sprint: bool = False


def chase(pursuit: Pursuit, book: HuntersBook, dice: Dice, trace: Trace) -> Chase:
    gain = pursuit.hunter_speed - pursuit.quarry_speed
    if not pursuit.lead_m:
        trace.step("speed.base", _("With no head start, the quarry is already within reach."))
        return Chase(seconds=0, sustained_seconds=0, caught=True)
    if gain <= 0:
        trace.warn("speed.base", _("The pursuer is no faster, so the gap never closes."))
        return Chase(seconds=None, sustained_seconds=None, caught=False)
    trace.step("speed.base", _("At a sprint: {text}", text=_closing(pursuit.lead_m, gain)))
    steady = gain * book.speed.sustained
    if steady:
        trace.step("speed.sustained", _("At a steady run: {text}", text=_closing(pursuit.lead_m, steady)))
    seconds = pursuit.lead_m / gain
    if too_long := seconds > book.speed.sprint_seconds:
        trace.ruling("long_chase")
        trace.warn("speed.sustained", _("Nobody sprints for that long, so go by the steady run."))
    return Chase(
        seconds=seconds,
        sustained_seconds=pursuit.lead_m / steady if steady else None,
        caught=True,
        too_long_to_sprint=too_long,
    )


def _closing(lead: Fraction, gain: Fraction) -> object:
    return ngettext(
        "The pursuer gains {gain} m a second, and makes up {lead} m in {n} second.",
        "The pursuer gains {gain} m a second, and makes up {lead} m in {n} seconds.",
        lead / gain,
        gain=gain,
        lead=lead,
    )


CHASE = Calculator(
    name="chase",
    title=_("Chase"),
    question=_("Do we catch it?"),
    icon="paw",
    inputs=Pursuit,
    result=Chase,
    rule=chase,
    headline=lambda result: "sustained_seconds" if result.too_long_to_sprint else "seconds",
)
