"""The rolls that a figure can face, each through its calculator's rule."""

from collections.abc import Callable
from typing import Any, NamedTuple

from farstride.engine.answers.replay import unrolled
from farstride.engine.log.roller import Roller
from farstride.engine.log.tools import Objection
from farstride.engine.records import Json
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import _
from farstride.games.dozen.climb import Climber, climb
from farstride.games.dozen.fire import Exposure, fire
from farstride.games.dozen.move import failures_after, move
from farstride.games.dozen.table.state import IN_PLAY, Figure, Table
from farstride.games.dozen.wading import Going, Wader, going
from farstride.games.dozen.water import Castaway, Swimmer, landing, wreck

RULES: dict[str, tuple[Callable[..., Any], type]] = {
    "wade": (move, Wader),
    "climb": (climb, Climber),
    "landing": (landing, Swimmer),
    "fire": (fire, Exposure),
}


class Faced(NamedTuple):
    test: str
    target: int | None
    """The highest roll that passes, or none if there is nothing to roll."""
    prompt: object
    objection: Objection | None = None


def ahead_of(table: Table, figure: Figure) -> Going:
    return going(table.inputs(Wader, figure), table.book, Trace(table.book))


def _rule_and_inputs(table: Table, figure: Figure, test: str) -> tuple[Callable[..., Any], object]:
    """A test's rule, and its inputs for this figure."""
    if test == "recovery":
        castaway = table.inputs(Castaway, figure)
        in_water = table.book.status[figure.status].recovery == "with_armour"
        return wreck, castaway if in_water else Castaway(co=castaway.co, st=castaway.st, armour="none")
    rule, kind = RULES[test]
    return rule, table.inputs(kind, figure, event="enter")


def facing(table: Table, figure: Figure, test: str) -> Faced:
    if test == "wade":
        return _wading(table, figure)
    rule, inputs = _rule_and_inputs(table, figure, test)
    result, row = unrolled(rule, inputs, table.book), table.book.test[test]
    if result.target is not None:
        prompt = _(
            "{n} or less: {passed}, otherwise {failed}",
            n=result.target,
            passed=row.passed,
            failed=row.failed,
        )
        safe = test == "fire" and not figure.faces_fire
        objection = Objection(
            "fire.damage", _("A figure that is already in the fire is safe until the next round.")
        )
        return Faced(test, result.target, prompt, objection if safe else None)
    if result.success:
        return Faced(test, None, _("No roll: {passed}", passed=row.passed))
    text = _("There is nothing here that can be climbed.")
    return Faced(test, None, text, Objection("piece.table", text))


def _wading(table: Table, figure: Figure) -> Faced:
    ahead, sides = ahead_of(table, figure), table.book.dice.wade.sides
    if ahead.target is None and not ahead.inches(1):
        text = _("There is no way through on foot.")
        return Faced("wade", None, text, Objection("piece.table", text))
    if ahead.target is None:
        return Faced("wade", None, _("No roll: {n}″ a move", n=ahead.inches(1)))
    best = max(min(ahead.target, sides), 1)
    passed = _("{n}″", n=ahead.inches(best))
    if ahead.inches(1) != ahead.inches(best):
        passed = _("the roll in inches, up to {n}″", n=ahead.inches(best))
    failed = (
        _("it goes down")
        if _drowns(table, figure, ahead, sides + ahead.target + 1)
        else _("{n}″", n=ahead.inches(max(ahead.target, 0) + 1))
    )
    return Faced(
        "wade",
        ahead.target,
        _("{n} or less: {passed}, otherwise {failed}", n=ahead.target, passed=passed, failed=failed),
    )


def _drowns(table: Table, figure: Figure, ahead: Going, face: int) -> bool:
    return (
        failures_after(figure.failures, face, ahead, table.terrain_of(figure))
        >= table.book.wading.drowning_failures
    )


def tests_of(table: Table, figure: Figure) -> list[Faced]:
    """The rolls on offer, with the one that the figure is likeliest to need first."""
    if figure.status != IN_PLAY or table.ended:
        owes = table.book.status[figure.status].recovery and table.ended and figure.recovered is None
        return [facing(table, figure, "recovery")] if owes else []
    placed, terrain = table.piece_of(figure), table.terrain_of(figure)
    names = ["wade", *(["climb"] if placed else [])]
    names += ["landing"] if "hard_landing" in terrain.traits else []
    names += ["fire"] if figure.hit_points and placed and placed.burning else []
    faced = [facing(table, figure, name) for name in names]
    return sorted(
        faced, key=lambda one: (not (one.test == "fire" and figure.faces_fire), one.objection is not None)
    )


def roll(table: Table, figure: Figure, faced: Faced, roller: Roller) -> Json:
    """The event of one test. Where there is nothing to roll, or it is done against the rules, it passes."""
    event: Json = {"type": "roll", "figure": figure.number, "test": faced.test, "passed": True}
    result, face = None, 1
    if faced.target is not None:
        rule, inputs = _rule_and_inputs(table, figure, faced.test)
        result = roller.run(rule, inputs, table.book)
        _die, (face,) = roller.faces[0]
        event |= {"face": face, "target": faced.target, "passed": face <= faced.target}
    if faced.test == "fire" and result:
        return event | {"hit_points": max(figure.hit_points - result.hit_points_lost, 0)}
    if faced.test != "wade":
        return event
    ahead = ahead_of(table, figure)
    failures = failures_after(figure.failures, face, ahead, table.terrain_of(figure))
    if _drowns(table, figure, ahead, face):
        return event | {"inches": 0, "failures": failures, "status": "downed"}
    return event | {"inches": result.inches if result else ahead.mv, "failures": failures, "status": IN_PLAY}
