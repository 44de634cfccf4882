"""Who may see what. This is the only place that knows which facts are secrets.

The players are given a state of their own, in which the party is where it believes it is and nothing secret has
happened. The view and the journal word whatever they are given, and so have nothing to give away.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import takewhile

from farstride.engine.log.log import Audience
from farstride.expedition.on_hexes import OnHexes
from farstride.expedition.state import Day, Drift, Entry, Find, Line, Outcome, State
from farstride.maps.grid import hex_name
from farstride.maps.hexmap import HexMap
from farstride.maps.keys.entries import KeyEntry

KNOWN = (
    "ruler",
    "number",
    "name",
    "days_before",
    "usual",
    "spare",
    "walked",
    "weariness",
    "party",
    "weather",
    "date",
)
SECRET_COURSE = ("astray", "really")


def visible_to(
    state: State, audience: Audience, can_get_lost: bool, hidden: Collection[str]
) -> tuple[State, Iterator[Day | Entry]]:
    """The state that they may see, and their journal, the newest first. `hidden` are the secret counters."""
    if audience == "referee":
        return state, (told for _state, told in _told_in(state) if told)
    believed, hexmap, own_map = state.believed, None, None
    if state.world and isinstance(believed, OnHexes):
        hexmap, own_map = state.knowledge.map_of(state.world), (state.knowledge, state.world)
        believed = replace(believed, map=hexmap)
    known = State(
        **{name: getattr(state, name) for name in KNOWN},
        counters={key: n for key, n in state.counters.items() if key.partition(".")[0] not in hidden},
        believed=believed,
        actual=believed,
        drift=Drift(believed),
        own_map=own_map,
        course={name: value for name, value in state.course.items() if name not in SECRET_COURSE},
        unsure=can_get_lost,
        unseen=tuple(hidden),
        today=state.today and _known_day(state.today, hexmap, _taken_back_today(state)),
        timers=tuple(timer for timer in state.timers if not timer.secret),
    )
    return known, _known_journal(state, hexmap)


def _hidden_again(state: State) -> list[str]:
    """The hexes that a state's event has hidden."""
    event = state.event.data
    return str(event["hexes"]).split() if (event["type"], event.get("how")) == ("revealed", "nothing") else []


def _taken_back_today(state: State) -> set[str]:
    today = takewhile(lambda one: one.event.data["type"] != "dawn", state.history())
    return {at for one in today for at in _hidden_again(one)} if state.today and state.today.finds else set()


def _known_journal(state: State, hexmap: HexMap | None) -> Iterator[Day | Entry]:
    """Hiding a hex again takes back what the journal has said of its key."""
    taken_back: set[str] = set()
    for one, told in _told_in(state):
        event = one.event.data
        taken_back.update(_hidden_again(one))
        if isinstance(told, Day):
            yield _known_day(told, hexmap, taken_back)
        elif told and not (told.secret or (event["type"] == "told" and event["hex"] in taken_back)):
            yield told._replace(map=hexmap)


def _known_day(day: Day, hexmap: HexMap | None, taken_back: Collection[str]) -> Day:
    finds = (one for one in day.finds if one.how != "entered" or one.entry.stands_out)
    ended = tuple(timer for timer in day.ended if not timer.secret)
    return day._replace(
        outcome=_seen(day.outcome),
        upkeep=_seen(day.upkeep),
        ended=ended,
        really=None,
        misled=False,
        truth=None,
        began_with={},
        finds=tuple(_known_find(one) for one in finds if hex_name(one.at) not in taken_back),
        map=hexmap,
    )


def _known_find(find: Find) -> Find:
    name, landmark, hidden, *_others = find.entry
    return Find(
        find.how, find.mark, find.mark, KeyEntry(name, landmark, hidden * (find.how == "searched")).as_told()
    )


def _seen(rolled: Outcome) -> Outcome:
    met = tuple(
        one._replace(what=Line((), one.what.turn) if one.what.secret else one.what, lines=_open(one.lines))
        for one in rolled.encounters
        if not one.secret
    )
    return Outcome(
        False,
        met,
        tuple(gain for gain in rolled.gains if not gain.secret),
        rolled.game_found,
        rolled.fatigue,
        weather=rolled.weather,
        lines=_open(rolled.lines),
    )


def _open(lines: tuple[Line, ...]) -> tuple[Line, ...]:
    return tuple(line for line in lines if not line.secret)


def _told_in(state: State) -> Iterator[tuple[State, Day | Entry | None]]:
    """Each state, with what the journal says there. A day stands where it dawned, with all that it came to."""
    day = None
    for one in state.history():
        day = day or one.today
        dawns = not one.entry and one.event.data["type"] == "dawn"
        yield one, day if dawns else one.entry
        day = None if dawns else day
