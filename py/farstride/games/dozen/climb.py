"""Climbing a piece."""

from farstride.engine.answers.calculator import Calculator
from farstride.engine.answers.outputs import named, verdict
from farstride.engine.dice.rolling import Dice
from farstride.engine.forms.conditions import where
from farstride.engine.forms.fields import flag
from farstride.engine.records import record
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import _
from farstride.games.dozen import shared
from farstride.games.dozen.book import DozenBook

CLIMBABLE = where("piece", lambda piece: piece.climb != "impossible")


@record
class Climber:
    piece: str = shared.piece()
    handholds: bool = flag(
        _("It has handholds"), icon="wall", when=where("piece", lambda p: p.with_handholds)
    )
    dx: int = shared.dx()


@record
class Climb:
    success: bool = verdict(_("The climb"), _("Passes"), _("Fails"), good=True, when=CLIMBABLE)
    target: int | None = shared.target(when=CLIMBABLE)
    difficulty: str = named(_("Climbing"), "difficulty")


def climb(climber: Climber, book: DozenBook, dice: Dice, trace: Trace) -> Climb:
    piece = book.piece[climber.piece]
    difficulty = book.difficulty[piece.climb]
    trace.step(
        "piece.table", _("{piece}: {difficulty} to climb.", piece=piece.label, difficulty=difficulty.label)
    )
    if climber.handholds and piece.with_handholds:
        difficulty = book.difficulty[piece.with_handholds]
        trace.step("cover.wall", _("Handholds make it {difficulty}.", difficulty=difficulty.label))
    if difficulty.key == "impossible":
        trace.warn("piece.table", _("{piece}: there is nothing here that can be climbed.", piece=piece.label))
        return Climb(success=False, target=None, difficulty=difficulty.key)
    trace.warn("test.difficulty", _("What a pass or a failure leads to is in a chapter that we don't have."))
    if difficulty.modifier is None:
        trace.ruling("very_easy")
        return Climb(success=True, target=None, difficulty=difficulty.key)
    target = shared.state_test(
        "test.difficulty", _("DX"), climber.dx, difficulty.modifier, book.dice.climb, trace
    )
    success = shared.roll_test("test.difficulty", book.dice.climb, target, dice, trace)
    return Climb(success=success, target=target, difficulty=difficulty.key)


CLIMB = Calculator(
    name="climb",
    title=_("Climb"),
    question=_("What do I roll to climb it?"),
    icon="cliff",
    inputs=Climber,
    result=Climb,
    rule=climb,
    dice=("climb",),
)
