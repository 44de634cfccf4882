"""How each event changes the state. Nothing here rolls a die or reads a rule: an event says what came of it."""

from collections.abc import Callable
from dataclasses import replace

from farstride.engine.log.event import Event
from farstride.engine.text.texts import _, ngettext
from farstride.expedition.on_hexes import OnHexes, unreached
from farstride.expedition.position import Ground
from farstride.expedition.state import Day, Drift, Entry, Outcome, Party, State, Timer
from farstride.maps.compass import DIRECTIONS
from farstride.maps.grid import Hex
from farstride.travel.schedule import Weariness
from farstride.travel.way import ZERO


def apply(state: State, event: Event) -> State:
    if event.text("type") == "rewind":
        return state.since_dawn()[0]
    return CHANGES[event.key("type", CHANGES)](state._replace(previous=state, event=event, entry=None), event)


def true_stops(state: State) -> tuple[Hex, ...]:
    """What is truly left to reach. A lost party may stray through a waypoint, but it must find its goal."""
    actual, stops = state.actual, state.drift.stops
    if not isinstance(actual, OnHexes):
        return ()
    return unreached(stops[:-1], actual.entered) + stops[-1:] if state.lost else actual.stops


def _told(state: State, icon: str, text: object, secret: bool = False) -> State:
    return state._replace(entry=Entry(state.day, icon, text, secret))


def _dawn(state: State, event: Event) -> State:
    number, action, time = state.day + 1, event.text("action"), event.amount("time")
    outcome, actual = event.read("outcome", Outcome), state.actual
    food = state.rations + outcome.fed - event.whole("eaten")
    ended = tuple(timer for timer in state.timers if timer.last_day <= number)
    ground, really, truth = event.maybe("ground", Ground), event.maybe("really", Ground), None
    if outcome.lost and isinstance(actual, OnHexes):
        truth = replace(actual, entered=(), stopped=False)
    return state._replace(
        today=Day(number, action, ground, outcome, max(-food, 0), ended, really, truth=truth),
        lost=outcome.lost,
        actual=truth or actual,
        drift=Drift(actual, true_stops(state), veer=state.drift.veer),
        course=event.part("course").data if "course" in event.data else state.course,
        usual=action if time and not event.flag("forced") else state.usual,
        spare=time,
        weariness=event.read("weariness", Weariness),
        rations=max(food, 0),
        timers=tuple(timer for timer in state.timers if timer.last_day > number),
    )


def _walk(state: State, event: Event) -> State:
    if state.today is None:
        raise event.wrong("type")
    today, drift, time = state.today, state.drift, event.amount("time")
    believed = state.believed.after(event.part("to"))
    passed = tuple((one.maybe("ground", Ground), one.amount("distance")) for one in event.parts("passed"))
    today = today._replace(
        passed=today.passed + passed,
        held_up=today.held_up or event.flag("held_up"),
        arrived=believed.arrived and (today.arrived or not state.believed.arrived),
        misled=state.lost,
    )
    if isinstance(believed, OnHexes):
        today = today._replace(entered=today.entered + believed.entered, camp=believed.at)
        drift = drift._replace(turns=drift.turns + believed.turns, time=drift.time + time)
    walked = sum((distance for _ground, distance in passed), state.walked)
    state = state._replace(drift=drift, today=today, spare=max(state.spare - time, ZERO), walked=walked)
    state = state._replace(believed=believed, actual=state.actual if state.lost else believed)
    return _heading(state, event) if "astray" in event.data else state


def _heading(state: State, event: Event) -> State:
    astray = event.part("astray")
    actual = state.drift.start.after(astray)
    if not (state.today and isinstance(actual, OnHexes)):
        raise event.wrong("type")
    drift = state.drift._replace(veer=astray.whole("veer") % DIRECTIONS if "veer" in astray.data else None)
    return state._replace(actual=actual, drift=drift, today=state.today._replace(truth=actual))


def _goal(state: State, event: Event) -> State:
    believed = state.believed.after(event.part("to"))
    if not isinstance(believed, OnHexes):
        raise event.wrong("type")
    state = state._replace(believed=believed, actual=state.actual if state.lost else believed)
    if "first" in event.data:  # a step aside, which leaves the goal as it is
        return state
    state = state._replace(drift=state.drift._replace(stops=believed.stops))
    if not believed.ahead:
        return state
    return _told(state, "flag", _("The party makes for {hex}.", hex=believed.map.named(believed.ahead[-1])))


def _place(state: State, event: Event) -> State:
    """The party is put somewhere, which it knows unless it is lost. Or it is found, and learns where it is."""
    found = event.text("type") == "found"
    position = (state.believed if found else state.actual).after(event.part("to"))
    state = _told(state, "compass", position.told(state.ruler, found), secret=state.lost and not found)
    if found or not state.lost:
        return state._replace(actual=position, believed=position, lost=False, drift=Drift(position))
    return state._replace(actual=position, drift=Drift(position, true_stops(state), veer=state.drift.veer))


def _supplies(state: State, event: Event) -> State:
    how, n = event.key("how", ("add", "use", "set")), event.whole("rations")
    n = min(n, state.rations) if how == "use" else n  # an overruling may have left less to use
    rations = {"add": state.rations + n, "use": state.rations - n, "set": n}[how]
    change = {
        "add": ngettext("The party gains {n} ration.", "The party gains {n} rations.", n),
        "use": ngettext("The party uses {n} ration.", "The party uses {n} rations.", n),
    }.get(how)
    stock = ngettext("The party has {n} ration.", "The party has {n} rations.", rations)
    text = _("{change} In stock: {n}.", change=change, n=rations) if change else stock
    return _told(state._replace(rations=rations), "berry", text)


def _party(state: State, event: Event) -> State:
    party = event.as_a(Party)
    text = ngettext(
        "The party moves at rate {rate}, with {n} mouth to feed.",
        "The party moves at rate {rate}, with {n} mouths to feed.",
        party.heads,
        rate=party.rate,
    )
    return _told(state._replace(party=party), "people", text)


def _timer(state: State, event: Event) -> State:
    timer = Timer(state.timers_set, event.text("name"), state.day + event.whole("days"), event.flag("secret"))
    text = _("{name}: lasts through day {n}.", name=timer.name, n=timer.last_day)
    state = state._replace(timers=(*state.timers, timer), timers_set=timer.number + 1)
    return _told(state, "hourglass", text, timer.secret)


def _timer_ended(state: State, event: Event) -> State:
    gone = next((timer for timer in state.timers if timer.number == event.whole("number")), None)
    if gone is None:
        raise event.wrong("number")
    state = state._replace(timers=tuple(timer for timer in state.timers if timer is not gone))
    return _told(state, "hourglass", _("{name} has ended.", name=gone.name), gone.secret)


CHANGES: dict[str, Callable[[State, Event], State]] = {
    "dawn": _dawn,
    "walk": _walk,
    "heading": _heading,
    "goal": _goal,
    "place": _place,
    "found": _place,
    "supplies": _supplies,
    "party": _party,
    "timer": _timer,
    "timer_ended": _timer_ended,
    "skipped": lambda state, _event: state,
    "note": lambda state, event: _told(state, "pen", event.text("text"), event.flag("secret")),
}
