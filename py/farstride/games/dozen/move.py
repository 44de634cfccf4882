"""One move order, and a whole crossing."""

from fractions import Fraction
from math import ceil
from typing import NamedTuple

from farstride.engine.answers.calculator import Calculator
from farstride.engine.answers.outputs import named, quantity
from farstride.engine.dice.odds import Odds
from farstride.engine.dice.rolling import Dice
from farstride.engine.forms.fields import number
from farstride.engine.forms.units import INCHES, Unit
from farstride.engine.records import record
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import _, ngettext
from farstride.games.dozen import shared
from farstride.games.dozen.book import DozenBook, Piece
from farstride.games.dozen.wading import Going, Wader, going

TABLE_DIAGONAL = 51
MOST_ORDERS_LISTED = 20


@record
class Move:
    inches: int = quantity(_("One move order"), INCHES)
    target: int | None = shared.target()
    difficulty: str = named(_("Wading"), "difficulty")
    move_orders: int = quantity(_("Move orders"))


def move(wader: Wader, book: DozenBook, dice: Dice, trace: Trace) -> Move:
    ahead = going(wader, book, trace)
    face = 1 if ahead.target is None else dice.roll(book.dice.wade)
    if ahead.target is not None:
        trace.step("test.difficulty", _("A roll of {face} moves it {n}″.", face=face, n=ahead.inches(face)))
    piece = book.piece[wader.piece]
    if "drowning" in piece.traits and ahead.target is not None:
        trace.warn("wade.drowning")
    _warn_of_rapids(piece, trace)
    return Move(
        inches=ahead.inches(face),
        target=ahead.target,
        difficulty=ahead.difficulty.key,
        move_orders=ahead.orders,
    )


def _warn_of_rapids(piece: Piece, trace: Trace) -> None:
    if "current" in piece.traits:
        trace.warn(
            "rapids.current", _("The current also carries the figure downstream. That is not counted here.")
        )
    if "hard_landing" in piece.traits:
        trace.warn(
            "rapids.landing", _("Getting ashore may take a test of its own. That is not counted here.")
        )


def failures_after(failures: int, face: int, ahead: Going, piece: Piece) -> int:
    """The run of failed rolls that counts toward drowning."""
    return failures + 1 if "drowning" in piece.traits and ahead.fails(face) else 0


@record
class Span:
    width: Fraction = number(_("Width to cross"), 6, TABLE_DIAGONAL, INCHES, above_low=True)


@record
class Crosser(Wader, Span):
    """The inputs of a crossing: its width, and then those of a wader."""


@record
class Cross:
    result: str | Odds[str] = named(_("The figure"), "crossing")
    orders: int | Odds[int] | None = quantity(
        _("It takes"), Unit(ngettext("move order", "move orders", 2)), none=_("Forever")
    )


class Place(NamedTuple):
    inches_left: int
    failures: int


def cross(crosser: Crosser, book: DozenBook, dice: Dice, trace: Trace) -> Cross:
    ahead, piece = going(crosser, book, trace), book.piece[crosser.piece]
    if "drowning" in piece.traits:
        trace.remind("wade.drowning")
    _warn_of_rapids(piece, trace)
    if piece.burns_away and crosser.rounds_burning:
        trace.warn("fire.thorns", _("The whole crossing is counted at the difficulty that it starts with."))
    if ahead.target is not None:
        return _wade_across(ceil(crosser.width), ahead, piece, book, dice, trace)
    if not ahead.inches(1):
        return Cross(result="stuck", orders=None)
    orders = ceil(crosser.width / ahead.inches(1))
    text = ngettext(
        "{width}″ at {each}″ a move takes {n} order.",
        "{width}″ at {each}″ a move takes {n} orders.",
        orders,
        width=crosser.width,
        each=ahead.inches(1),
    )
    trace.step("test.difficulty", text)
    return Cross(result="crossed", orders=orders)


def _wade_across(width: int, ahead: Going, piece: Piece, book: DozenBook, dice: Dice, trace: Trace) -> Cross:
    limit, die = book.wading.drowning_failures, book.dice.wade
    inches = [ahead.inches(face) for face in range(die.sides + 1)]

    def step(place: Place, face: int) -> Place:
        failures = failures_after(place.failures, face, ahead, piece)
        return Place(max(place.inches_left - (inches[face] if failures < limit else 0), 0), failures)

    def result(place: Place) -> str:
        return "downed" if place.failures == limit else "stuck" if place.inches_left else "crossed"

    run = dice.repeat(die, Place(width, 0), step, lambda place: result(place) != "stuck")
    if "drowning" in piece.traits:
        trace.ruling("downed_first")
    for order, (face, place) in list(enumerate(run.history, 1))[-MOST_ORDERS_LISTED:]:
        if result(place) == "downed":
            trace.step(
                "wade.drowning", _("Order {order}: {face} is one failure too many.", order=order, face=face)
            )
        else:
            text = _(
                "Order {order}: {face} leaves {left}″ to go.", order=order, face=face, left=place.inches_left
            )
            trace.step("test.difficulty", text)
    results = run.stop.map(result)
    if list(results.weights) == ["stuck"]:
        trace.warn("test.difficulty", _("No roll can pass, and a failure makes no ground."))
        return Cross(result="stuck", orders=None)
    return Cross(result=results, orders=run.rolls)


MOVE = Calculator(
    name="move",
    title=_("Move"),
    question=_("How far do I get?"),
    icon="boot",
    inputs=Wader,
    result=Move,
    rule=move,
    dice=("wade",),
)
CROSS = Calculator(
    name="cross",
    title=_("Crossing"),
    question=_("Will I make it across?"),
    icon="whirl",
    inputs=Crosser,
    result=Cross,
    rule=cross,
    dice=("wade",),
    repeats=True,
)
