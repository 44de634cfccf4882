"""A turn's walk. It halts wherever steps of the day are due: on entering a hex, and on boarding or landing."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any

from farstride.days.rules import BOARD
from farstride.expedition.on_hexes import OnHexes
from farstride.expedition.outlook import halts_in
from farstride.expedition.state import Outcome, State
from farstride.expedition.turn import Turn
from farstride.travel.book import OVERLAND, WATER
from farstride.travel.way import ZERO

MOST_HALTS = 500
FIRST_HALT_PART = 1000
"""The dice of a day's turns are those of its parts before this, and those of its halts from here on."""
Recorded = Mapping[str, Iterator[Outcome]]
"""By their moments, the outcomes that a day which is played again has had at its halts."""


def walk(turn: Turn, steps: int | None = None, recorded: Recorded | None = None) -> None:
    """Along the way ahead, for what is left of the turn. On a map, a landmark or a hex's encounter stops it."""
    by_hexes, on_map = bool(turn.procedure.rules.when.get("hex")), isinstance(turn.state.believed, OnHexes)
    explores, staged = bool(turn.state.explored), by_hexes or turn.procedure.may_board(turn.state)
    if not (staged or explores):
        turn.stride(steps)
        return
    for halt in range(MOST_HALTS):
        first = next(_stages(turn), None) if staged and turn.state.spare else None
        if not (turn.state.spare and (first or explores)):
            return
        if first and _afloat(turn, first[0].going_by) != _was_afloat(turn, first[0]):
            _halt_for(turn, BOARD, first[0], recorded)
        before, (time, last) = (
            turn.state,
            _to_next_halt(turn, by_hexes) if first else (turn.state.spare, None),
        )
        turn.stride(1 if by_hexes and on_map else steps, time=min(time, before.spare), onward=bool(halt))
        if turn.state is before:
            return
        halted = before.today and turn.state.today and halts_in(turn.state.today) > halts_in(before.today)
        entered = _hexes_entered(turn, before)
        if by_hexes and entered:
            met = _halt_for(
                turn,
                "hex",
                turn.true_leg(turn.state, False) if on_map else turn.procedure.really(turn.state, last),
                recorded,
            )
            if met and on_map:
                return
        turned_back = explores and steps and not entered and not (staged and turn.state.spare < before.spare)
        if halted or turned_back or (steps is not None and (steps := steps - entered) <= 0):
            return


def _stages(turn: Turn) -> Iterator[tuple[Any, Fraction, Fraction]]:
    return turn.state.believed.stages(turn.procedure.paces_now(turn.state))


def _afloat(turn: Turn, mode: str) -> bool:
    return bool(turn.procedure.book.all_modes.get(mode, OVERLAND).element == WATER)


def _was_afloat(turn: Turn, leg: Any) -> bool:
    """On the ground that the party has last passed today, or else on this."""
    ground = turn.state.today.passed[-1][0] if turn.state.today and turn.state.today.passed else None
    return _afloat(turn, ground.mode if ground else leg.going_by)


def _to_next_halt(turn: Turn, by_hexes: bool) -> tuple[Fraction, Any]:
    """The time that the party can walk before it halts, and the leg that it is on until then."""
    size, on_map = turn.procedure.book.map.hex_size, isinstance(turn.state.believed, OnHexes)
    to_hex, time, last = size - turn.state.walked % size, ZERO, None
    for leg, distance, needed in _stages(turn):
        if time >= turn.state.spare or (last and _afloat(turn, leg.going_by) != _afloat(turn, last.going_by)):
            return time, last
        if by_hexes and not on_map and distance >= to_hex:
            return time + needed * to_hex / distance, leg
        to_hex, time, last = to_hex - distance, time + needed, leg
    return turn.state.spare, last


def _hexes_entered(turn: Turn, before: State) -> int:
    """On a map, those that the last stride has entered. Elsewhere, one for each hex's width that is covered."""
    if isinstance(turn.state.believed, OnHexes):
        return len(turn.state.believed.entered)
    size = turn.procedure.book.map.hex_size
    return int(turn.state.walked // size - before.walked // size)


def _halt_for(turn: Turn, moment: str, leg: Any, recorded: Recorded | None) -> bool:
    """Does a moment's steps, and says whether they have brought an encounter. Boarding and landing end any haste."""
    state, today, keeper = turn.state, turn.state.today, turn.procedure.keeper
    assert today
    outcome = next(recorded[moment], None) if recorded else None
    if outcome is None:
        during = state._replace(today=today._replace(clock=today.clock._replace(over=False)))
        key, at = today.spent[-1].action if today.spent else today.action, max(today.clock.spent - 1, 0)
        doing = turn.doing(during, leg, key, FIRST_HALT_PART + 2 * len(today.passed) + (moment == BOARD))
        steps = (
            turn.procedure.rules.when.get(moment, ())
            if moment != BOARD or _afloat(turn, leg.going_by)
            else ()
        )
        doing.do(
            steps,
            keeper.words(today.clock, key if key in keeper.rules.actions else "travel", at),
            at,
            moment == BOARD,
        )
        outcome = doing.finished()
    turn.add({"type": "passing", "moment": moment, "outcome": outcome})
    return bool(outcome.encounters)
