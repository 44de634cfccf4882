"""What a fall does."""

from collections.abc import Mapping
from fractions import Fraction
from math import ceil
from typing import Any

from farstride.engine.answers.calculator import Calculator
from farstride.engine.answers.outputs import Named, Output, Worded, quantity, verdict
from farstride.engine.dice.odds import Odds
from farstride.engine.dice.rolling import Dice
from farstride.engine.forms.choices import choice
from farstride.engine.forms.conditions import given
from farstride.engine.forms.fields import flag, number
from farstride.engine.forms.units import METRES, SECONDS
from farstride.engine.records import record
from farstride.engine.rulebook.book import Book
from farstride.engine.rulebook.die import Die
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import Number, Signed, Text, _
from farstride.games.hunters.book import HuntersBook, Surface


@record
class Tumble:
    cause: str = choice(_("Cause"), "cause")
    height: Fraction = number(
        _("Height"),
        5,
        10_000,
        METRES,
        help=_("Of the drop, or of the whole climb."),
        when=given("cause", "drop", "climb"),
    )
    surface: str = choice(_("Lands on"), "surface")
    acrobatics: bool = flag(_("Acrobatics skill"), icon="star")
    collision: str = choice(_("Collision"), "collision", rare=True)
    size: Fraction = number(
        _("Size factor"),
        1,
        100,
        above_low=True,
        step=Fraction(1, 4),
        help=_("Under 1 for a small animal, over 1 for a large one."),
        rare=True,
    )
    slope_run: Fraction = number(
        _("Slid along a slope"), 0, 10_000, METRES, help=_("Measured horizontally."), rare=True
    )


class _InThorns(Named):
    """Words an outcome together with the hindrance that thorns add to it."""

    def _word(self, value: Any, book: Book) -> Worded:
        plain = super()._word(value, book)
        if value == "dead":
            return plain
        text = (
            _("Down, hindered by thorns")
            if value == "prone"
            else _("{outcome}, plus thorns", outcome=plain.text)
        )
        return plain._replace(text=text, tone="bad" if plain.tone == "bad" else "warn")


class _Outcome(Named):
    """A row of the table of falls, as it reads on the surface that was landed on."""

    def given(self, inputs: Mapping[str, Any], book: Book) -> Output:
        thorny = book.at("surface")[inputs["surface"]].hinders
        return _InThorns(self.label, self.table, self.common) if thorny else self


OUTCOME = _Outcome(_("Outcome"), "outcome", {})


@record
class Fall:
    outcome: Odds[str] = OUTCOME.declare()
    total: Odds[int] = quantity(_("Total"))
    extra_hindrance: bool = verdict(_("A hindrance from thorns"), good=False, quiet=(False,))
    stuck_seconds: Odds[int] | None = quantity(_("Caught in the branches"), SECONDS, quiet=(None,))


def fall(tumble: Tumble, book: HuntersBook, dice: Dice, trace: Trace) -> Fall:
    surface = book.surface[tumble.surface]
    total = _height(tumble, book, dice, trace).plus(_modifiers(tumble, book, dice, trace))
    band = total.map(lambda number: book.outcome.find(number).key)
    outcome = band.map(lambda key: "prone" if surface.sprawls and key == "on_feet" else key)
    if surface.sprawls:
        tell = trace.warn if "on_feet" in band.weights else trace.remind
        tell(surface.rule, _("{surface}: nobody stays on their feet.", surface=surface.label))
    if surface.hinders:
        trace.step(surface.rule, _("The thorns give one hindrance more."))
    if book.collision[tumble.collision].rule == "fall.onto_person":
        trace.remind("fall.onto_person")
    stuck = _stuck(surface, book, dice, trace)
    if total.certain:
        words = OUTCOME.given(vars(tumble), book).word(outcome.value, book).text
        trace.step("fall.table", _("The total is {total}: {outcome}.", total=total.value, outcome=words))
    return Fall(
        outcome=outcome,
        total=total,
        extra_hindrance=surface.hinders,
        stuck_seconds=stuck,
    )


def _height(tumble: Tumble, book: HuntersBook, dice: Dice, trace: Trace) -> Odds[int]:
    raw = _raw_height(tumble, book, dice, trace)
    height = raw.map(lambda metres: ceil(metres * tumble.size))
    if tumble.size != 1:
        trace.ruling("size_then_round")
        trace.step("fall.size", _("Size multiplies the height by {size}.", size=tumble.size))
    if raw.certain:
        trace.step("fall.table", _("{raw} m counts as {n}.", raw=raw.value * tumble.size, n=height.value))
    if not tumble.slope_run:
        return height
    eased = ceil(tumble.slope_run / book.fall.slope_metres)
    trace.ruling("slope_last")
    trace.step("fall.slope", _("Sliding {run} m along a slope takes off {n}.", run=tumble.slope_run, n=eased))
    return height.map(lambda metres: metres - eased)


def _raw_height(tumble: Tumble, book: HuntersBook, dice: Dice, trace: Trace) -> Odds[Number]:
    if tumble.cause == "drop":
        return Odds({tumble.height: 1})
    rolled = dice.spread(book.dice.height)
    shown = _die(book.dice.height, dice)
    if tumble.cause != "climb":
        trace.step("fall.horse", _("On level ground, the height in metres is {die}.", die=shown))
        return rolled.map(Fraction)
    percent = book.fall.climb_percent
    text = _(
        "The climber falls {die} × {percent}% of {climb} m.", die=shown, percent=percent, climb=tumble.height
    )
    trace.step("fall.climb", text)
    per_pip = tumble.height * percent / 100
    return rolled.map(lambda face: ceil(per_pip * face))


def _modifiers(tumble: Tumble, book: HuntersBook, dice: Dice, trace: Trace) -> Odds[int]:
    surface, collision = book.surface[tumble.surface], book.collision[tumble.collision]
    terms = [
        (1, book.dice.fall, "fall.table", book.dice.fall.label),
        (surface.dice, book.dice.surface, surface.rule, surface.label),
        (-tumble.acrobatics, book.dice.acrobatics, "fall.acrobatics", book.dice.acrobatics.label),
        (collision.dice, book.dice.collision, collision.rule, collision.label),
    ]
    total = dice.spread(*((sign, die) for sign, die, _rule, _cause in terms if sign))
    for sign, die, rule, cause in terms:
        if sign > 0:
            trace.step(rule, _("{cause}: add {die}.", cause=cause, die=_die(die, dice)))
        elif sign < 0:
            trace.step(rule, _("{cause}: take off {die}.", cause=cause, die=_die(die, dice)))
    if surface.modifier:
        trace.step(
            surface.rule, _("{cause}: {modifier}.", cause=surface.label, modifier=Signed(surface.modifier))
        )
    return total.map(lambda rolled: rolled + surface.modifier)


def _stuck(surface: Surface, book: HuntersBook, dice: Dice, trace: Trace) -> Odds[int] | None:
    if not surface.catches:
        return None
    least = book.fall.stuck_seconds
    seconds = dice.spread(book.dice.stuck).map(lambda rolled: rolled + least)
    trace.ruling("stuck_die")
    text = _(
        "The branches hold the faller for {die} + {n} seconds.", die=_die(book.dice.stuck, dice), n=least
    )
    trace.step(surface.rule, text)
    return seconds


def _die(die: Die, dice: Dice) -> Text:
    """A die in the working: `d6`, or `4 (d6)` once it is rolled."""
    face = dice.shown(die)
    return die.notation if face is None else _("{face} ({die})", face=face, die=die.notation)


FALL = Calculator(
    name="fall",
    title=_("Fall"),
    question=_("How bad is the fall?"),
    icon="fall",
    inputs=Tumble,
    result=Fall,
    rule=fall,
    dice=("height", "fall", "surface", "acrobatics", "collision", "stuck"),
)
