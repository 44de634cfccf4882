"""The commands that spend the party's time: one action, the rest of a day, a step on the map, or day after day."""

from farstride.engine.log.tools import Objection
from farstride.engine.text.errors import InputError
from farstride.engine.text.texts import Text, _
from farstride.expedition.on_hexes import OnHexes
from farstride.expedition.outlook import halts_in, suggested, worth_a_stop
from farstride.expedition.position import Paces
from farstride.expedition.procedure import Procedure
from farstride.expedition.state import State
from farstride.expedition.turn import Turn
from farstride.expedition.walking import walk
from farstride.maps.grid import Hex

MOST_DAYS_AT_ONCE = 30
PLAN_ENDED = _("The plan ends here. To go further, untick “Following the plan”.")
NOWHERE_TO_GO = _("The party is at the end of its way. Say where it goes next.")


def act(turn: Turn, key: str, steps: int | None = None) -> None:
    """An action's steps, and then its march, which on a map may stop after so many hexes."""
    procedure, state = turn.procedure, turn.with_course()
    action, paces, offered = procedure.actions[key], procedure.paces(state), procedure.offered(state)
    if key not in offered:
        raise InputError("type", _("“{action}” can't be done now.", action=action.label))
    if action.moves:
        if state.believed.arrived and not state.believed.has_way(paces):
            raise InputError("type", PLAN_ENDED if state.course.get("follow") else NOWHERE_TO_GO)
        procedure.refuse_to_march(state)
        if barred := _barred(procedure, state):
            raise InputError("type", barred)
    turn.spend(state, key, offered[key])
    walk(turn, steps)


def _barred(procedure: Procedure, state: State, step: Hex | None = None) -> Text | None:
    """Why the party can't go on, or take this `step`. Under fog it finds out by walking, unless it knows already."""

    def by(paces: Paces) -> Text | None:
        here = state.believed
        return (
            paces.party_map.barred(here.at, step)
            if step and isinstance(here, OnHexes)
            else here.barred(paces)
        )

    return by(procedure.paces(state)) and by(procedure.paces(state.by_own_map()))


def _halts(turn: Turn) -> tuple[int, int]:
    today = turn.state.today
    return turn.state.day, halts_in(today) if today else 0


def finish_day(turn: Turn) -> None:
    """The usual actions until the day is over. An encounter, a landmark or an arrival stops them."""
    while True:
        before, (day, met) = turn.state, _halts(turn)
        walk(turn)
        if _halts(turn) == (day, met):
            act(turn, suggested(turn.procedure, turn.with_course()))
        arrives = turn.state.believed.arrived and not before.believed.arrived
        if not turn.state.clock.did or arrives or _halts(turn)[1] > (met if turn.state.day == day else 0):
            return


def go_on(turn: Turn) -> None:
    """Day after day, until the party itself would notice something."""
    procedure = turn.procedure
    if not turn.state.believed.has_way(procedure.paces(turn.with_course())):
        raise InputError("type", NOWHERE_TO_GO)
    first = turn.state
    walk(turn)
    for _day in range(0 if worth_a_stop(procedure, first, turn.state) else MOST_DAYS_AT_ONCE):
        before = turn.with_course()
        paces = procedure.paces(before)
        if not before.believed.has_way(paces) or (turn.events and _barred(procedure, before)):
            break
        if before.lost and before.drift.veer is None and isinstance(before.believed, OnHexes):
            turn.head(None)
        finish_day(turn)
        if worth_a_stop(procedure, before, turn.state):
            break


def go(turn: Turn, at: Hex) -> None:
    """A neighbour is stepped into, with the time left or with the next march. Any other hex becomes the goal."""
    procedure, here = turn.procedure, turn.on_map
    if at not in here.map.layout.neighbours(here.at):
        turn.make_for([at])
        return
    if barred := _barred(procedure, turn.with_course(), at):
        raise InputError("hex", barred)
    had_time = turn.state.spare
    turn.step_aside(at)
    walk(turn, 1)
    if turn.on_map.ahead[:1] != (at,):  # it is there, or has found the hex barred
        return
    while (
        turn.state.clock.did
        and not procedure.actions[key := suggested(procedure, turn.with_course(), False)].moves
    ):
        met = _halts(turn)
        act(turn, key)  # today's march is over, so the party camps first
        if _halts(turn) != met:
            return
    if (
        not turn.state.clock.did
        and procedure.schedule.rests(turn.state.weariness)
        and not turn.command.get("anyway")
    ):
        if had_time:
            return
        raise Objection(procedure.rest_rule, _("A day of rest is due before the party goes on."))
    act(turn, suggested(procedure, turn.with_course(), resting=False), 1)
