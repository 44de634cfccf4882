"""What lies ahead of the party, as it believes: the days to go, the supplies for them, and what to do next."""

from fractions import Fraction
from typing import TYPE_CHECKING

from farstride.days.rules import counter_words
from farstride.days.steps import Ask
from farstride.engine.log.tools import action
from farstride.engine.text.texts import Text, _
from farstride.expedition.counters import heads_in
from farstride.expedition.on_hexes import OnHexes
from farstride.expedition.procedure import Procedure
from farstride.expedition.state import RATIONS, Day, State
from farstride.maps.compass import compass

if TYPE_CHECKING:
    from farstride.messages.play import PlayQuestion

LOW_SUPPLY_DAYS = 3


def suggested(procedure: Procedure, state: State, resting: bool = True) -> str:
    """The key of the action that the rules and the plan call for next."""
    schedule, offered, keeper = procedure.schedule, procedure.offered(state), procedure.keeper
    if resting and schedule.rests(state.weariness) and not state.clock.marched:
        return keeper.rest
    march = state.usual if state.usual in offered else "travel"
    if schedule.forced != "never" and schedule.forces(procedure.time_left(state)):
        march = next((key for key in offered if procedure.actions[key].forced), march)
    if keeper.kind == "days" and not state.clock.did:
        return march
    going = march in offered and state.believed.has_way(procedure.paces(state))
    return keeper.usual(state.clock, march if going else None, procedure.daily(state))


def days_ahead(procedure: Procedure, state: State) -> int:
    """The days after today until the party arrives, rests included, if nothing goes wrong."""
    time, clock = procedure.time_left(state) - state.spare, state.clock
    if not clock.did:
        return procedure.schedule.days_for(time, state.weariness)
    left_today = Fraction(max((daily := procedure.daily(state)) - clock.worked, 0), daily)
    return procedure.schedule.days_for(time - left_today, state.weariness.after(True))


def days_supplied(procedure: Procedure, state: State) -> dict[str, int]:
    """For how many days like this one each supply lasts. One that isn't used here is left out."""
    if not (state.party and procedure.rules.supplies):
        return {}
    situation, heads = procedure.where(state, procedure.believed_leg(state))(state.weather), heads_in(state)
    words = situation.words.union(counter_words(procedure.rules, state.counters), ["night"])
    needs = {
        key: situation.need(key, counter, heads, words) for key, counter in procedure.rules.supplies.items()
    }
    return {
        key: int(state.counters.get(key, 0) // need)
        for key, need in needs.items()
        if need and key not in state.unseen
    }


def is_low(key: str, days: int, ahead: int) -> bool:
    """Whether a supply that lasts so many days is worth a warning. B/X's rations are, however near the goal is."""
    return days <= LOW_SUPPLY_DAYS and (key == RATIONS or days < ahead)


def worth_a_stop(procedure: Procedure, before: State, state: State) -> bool:
    """Whether the party itself has noticed something since. Getting lost is no such thing."""
    if not (today := state.today) or state is before:
        return False
    if before.today and before.day == state.day:
        return _noticed(today, procedure) > _noticed(before.today, procedure)
    wearier = today.outcome.fatigue < (before.today.outcome.fatigue if before.today else 0)
    lasting, ahead = days_supplied(procedure, state), days_ahead(procedure, state)
    short = any(is_low(key, days, ahead) for key, days in lasting.items())
    return bool(_noticed(today, procedure) or today.ended or wearier or short)


def _noticed(day: Day, procedure: Procedure) -> int:
    """How many things have happened on a day that the table will want to hear of."""
    whole = day.outcome.then(day.upkeep)
    worse = [gain for gain in whole.gains if "." in gain.counter and gain.amount > 0]
    asked = [result for result in whole.results if isinstance(procedure.rules.tests.get(result.key), Ask)]
    said = [line for line in whole.lines if not line.routine]
    return len([*day.upkeep.encounters, *worse, *asked, *day.short, *said]) + halts_in(day)


def halts_in(day: Day) -> int:
    """How many things have stopped the party where it is: encounters, landmarks, and a way that is barred."""
    landmarks = [find for find in day.finds if find.how == "entered" and find.entry.stands_out]
    return len(day.outcome.encounters) + len(landmarks) + bool(day.held_up and day.camp)


def heading(state: State) -> int:
    """The direction that a party on a map has set out in today, or will."""
    believed = state.believed
    assert isinstance(believed, OnHexes)
    taken = () if state.explored else state.drift.turns
    return next(iter(taken or believed.directions(believed.ahead[:1])), believed.facing)


def meant_heading(state: State) -> Text:
    assert isinstance(state.believed, OnHexes)
    direction = compass(state.believed.map.layout)[heading(state)]
    return _("The party is lost, and doesn't know it. It means to go: {direction}.", direction=direction)


def heading_question(state: State) -> "PlayQuestion":
    assert isinstance(state.believed, OnHexes)
    directions = compass(state.believed.map.layout).items()
    return {
        "title": _("Lost"),
        "text": _("{meant} Where does it really go?", meant=meant_heading(state)),
        "choices": [
            action(_("Roll it"), "die", {"heading": "roll"}, True),
            *(action(word, None, {"heading": to}) for to, word in directions),
        ],
    }
