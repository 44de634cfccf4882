"""Who may see what. This is the only place that knows which facts are secrets.

The players are given a state of their own, in which the party is where it believes it is and nothing secret has
happened. The view and the journal word whatever they are given, and so have nothing to give away.
"""

from collections.abc import Iterator
from typing import NamedTuple

from farstride.engine.log.log import Audience
from farstride.expedition.state import Day, Drift, Entry, Outcome, State

SECRET_COURSE = ("astray", "really")


class Visible(NamedTuple):
    state: State
    journal: Iterator[Day | Entry]
    """The newest first."""


def visible_to(state: State, audience: Audience, can_get_lost: bool) -> Visible:
    if audience == "referee":
        return Visible(state, _journal(state))
    known = State(
        ruler=state.ruler,
        actual=state.believed,
        believed=state.believed,
        drift=Drift(state.believed),
        course={name: value for name, value in state.course.items() if name not in SECRET_COURSE},
        usual=state.usual,
        unsure=can_get_lost,
        today=state.today and _known_day(state.today, can_get_lost),
        spare=state.spare,
        walked=state.walked,
        weariness=state.weariness,
        party=state.party,
        rations=state.rations,
        timers=tuple(timer for timer in state.timers if not timer.secret),
    )
    told = (one for one in _journal(state) if isinstance(one, Day) or not one.secret)
    return Visible(known, (_known_day(one, can_get_lost) if isinstance(one, Day) else one for one in told))


def _known_day(day: Day, unsure: bool) -> Day:
    rolled = day.outcome
    return day._replace(
        outcome=Outcome(
            encounters=rolled.encounters, fed=rolled.fed, game_found=rolled.game_found, fatigue=rolled.fatigue
        ),
        ended=tuple(timer for timer in day.ended if not timer.secret),
        really=None,
        truth=None,
        unsure=unsure,
    )


def _journal(state: State) -> Iterator[Day | Entry]:
    """A day stands where it dawned, with all that it came to in the end."""
    day = None
    for one in state.history():
        day = day or one.today
        if one.entry:
            yield one.entry
        elif day and one.event.data["type"] == "dawn":
            yield day
            day = None
