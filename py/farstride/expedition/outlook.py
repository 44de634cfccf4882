"""What lies ahead of the party, as it believes: the days to go, the food for them, and what to do next."""

from farstride.expedition.on_hexes import OnHexes
from farstride.expedition.procedure import Procedure
from farstride.expedition.state import State

LOW_FOOD_DAYS = 3


def suggested(procedure: Procedure, state: State, resting: bool = True) -> str:
    """The key of the action that the rules and the plan call for."""
    schedule, offered = procedure.schedule, procedure.offered(state)
    if resting and schedule.rests(state.weariness):
        return next(key for key, action in offered.items() if action.rests)
    if schedule.forced != "never" and schedule.forces(state.believed.time_left(procedure.paces(state))):
        return next(key for key, action in offered.items() if action.forced)
    return state.usual if state.usual in offered else "travel"


def days_ahead(procedure: Procedure, state: State) -> int:
    """The days after today until the party arrives, rests included, if nothing goes wrong."""
    time = state.believed.time_left(procedure.paces(state))
    return procedure.schedule.days_for(time - state.spare, state.weariness)


def days_of_food(state: State) -> int | None:
    return state.rations // state.party.heads if state.party and state.party.heads else None


def worth_a_stop(before: State, state: State) -> bool:
    """Whether the party itself has noticed something today. Getting lost is no such thing."""
    assert state.today
    outcome, food = state.today.outcome, days_of_food(state)
    wearier = outcome.fatigue < (before.today.outcome.fatigue if before.today else 0)
    short = food is not None and food <= LOW_FOOD_DAYS
    return bool(outcome.encounters or state.today.ended or wearier or short)


def heading(state: State) -> int:
    """The direction that a party on a map has set out in today, or will."""
    believed = state.believed
    assert isinstance(believed, OnHexes)
    return next(iter(state.drift.turns or believed.directions(believed.ahead[:1])), believed.facing)
