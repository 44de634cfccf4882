"""How each event changes the state. Nothing here rolls a die or reads a rule: an event says what came of it."""

from collections.abc import Callable

from farstride.engine.log.event import Event
from farstride.engine.text.messages import _, ngettext
from farstride.expedition.on_hexes import DIRECTIONS, OnHexes, unreached
from farstride.expedition.position import Ground, Position
from farstride.expedition.state import Day, Drift, Entry, Meeting, Outcome, Party, State, Timer, Truth
from farstride.maps.grid import Hex
from farstride.travel.schedule import Weariness
from farstride.travel.way import ZERO


def apply(state: State, event: Event) -> State:
    if event.text("type") == "rewind":
        return state.since_dawn()[0]
    return CHANGES[event.key("type", CHANGES)](state._replace(previous=state, event=event, entry=None), event)


def true_stops(state: State) -> tuple[Hex, ...]:
    """What is truly left to reach. A lost party may stray through a waypoint, but it must find its goal."""
    if not state.lost:
        return state.believed.stops if isinstance(state.believed, OnHexes) else ()
    return unreached(state.drift.stops[:-1], state.drift.entered) + state.drift.stops[-1:]


def _told(state: State, icon: str, text: object, secret: bool = False) -> State:
    return state._replace(entry=Entry(state.day, icon, text, secret))


def _ground(event: Event, name: str) -> Ground | None:
    return Ground.read(event.part(name)) if event.data.get(name) else None


def _dawn(state: State, event: Event) -> State:
    number, time = state.day + 1, event.amount("time")
    outcome = Outcome(
        event.flag("lost"),
        tuple(
            Meeting(
                one.whole("yards"),
                one.flag("party_surprised"),
                one.flag("monsters_surprised"),
                one.whole("surround"),
            )
            for one in event.parts("encounters")
        ),
        event.whole("fed"),
        event.flag("game_found"),
        event.whole("fatigue", low=-1000),
        event.flag("guided"),
        event.amount("distance") if "distance" in event.data else None,
        tuple((roll.text("die"), roll.text("faces")) for roll in event.parts("rolls")),
        event.flag("overruled"),
    )
    food = state.rations + outcome.fed - event.whole("eaten")
    ended = tuple(timer for timer in state.timers if timer.last_day <= number)
    ground, really = _ground(event, "ground"), _ground(event, "really")
    truth = Truth(state.actual.at, (), False) if outcome.lost and isinstance(state.actual, OnHexes) else None
    return state._replace(
        today=Day(number, event.text("action"), ground, outcome, max(-food, 0), ended, really, truth=truth),
        lost=outcome.lost,
        drift=Drift(state.actual, true_stops(state), veer=state.drift.veer),
        course=event.part("course").data,
        usual=event.text("action") if time and not event.flag("forced") else state.usual,
        spare=time,
        weariness=Weariness(event.whole("since_rest"), event.flag("rest_owed")),
        rations=max(food, 0),
        timers=tuple(timer for timer in state.timers if timer.last_day > number),
    )


def _walk(state: State, event: Event) -> State:
    if state.today is None:
        raise event.wrong("type")
    today, drift, time = state.today, state.drift, event.amount("time")
    believed = state.believed.after(event.part("to"))
    passed = tuple((_ground(one, "ground"), one.amount("distance")) for one in event.parts("passed"))
    today = today._replace(
        passed=today.passed + passed,
        held_up=today.held_up or event.flag("held_up"),
        arrived=believed.arrived and (today.arrived or not state.believed.arrived),
    )
    if isinstance(believed, OnHexes):
        today = today._replace(entered=today.entered + believed.entered, camp=believed.at)
        drift = drift._replace(turns=drift.turns + believed.turns, time=drift.time + time)
    state = state._replace(
        believed=believed,
        actual=state.actual if state.lost else believed,
        drift=drift,
        today=today,
        spare=max(state.spare - time, ZERO),
        walked=sum((distance for _ground, distance in passed), state.walked),
    )
    return _heading(state, event) if "astray" in event.data else state


def _heading(state: State, event: Event) -> State:
    astray = event.part("astray")
    actual = state.drift.start.after(astray)
    if not (state.today and isinstance(actual, OnHexes)):
        raise event.wrong("type")
    veer = astray.whole("veer") % DIRECTIONS if "veer" in astray.data else None
    return state._replace(
        actual=actual,
        drift=state.drift._replace(veer=veer, entered=actual.entered),
        today=state.today._replace(truth=Truth(actual.at, actual.entered, astray.flag("barred"))),
    )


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


def _knowing(state: State, position: Position) -> State:
    return state._replace(actual=position, believed=position, lost=False, drift=Drift(position))


def _place(state: State, event: Event) -> State:
    actual = state.actual.after(event.part("to"))
    state = _told(state, "compass", actual.told(state.ruler, found=False), secret=state.lost)
    if not state.lost:
        return _knowing(state, actual)
    return state._replace(actual=actual, drift=Drift(actual, true_stops(state), veer=state.drift.veer))


def _found(state: State, event: Event) -> State:
    position = state.believed.after(event.part("to"))
    return _told(_knowing(state, position), "compass", position.told(state.ruler, found=True))


def _supplies(state: State, event: Event) -> State:
    how, n = event.key("how", ("add", "use", "set")), event.whole("rations")
    rations = {"add": state.rations + n, "use": max(state.rations - n, 0), "set": n}[how]
    texts = {
        "add": ngettext(
            "The party gains {n} ration, and has {all}.",
            "The party gains {n} rations, and has {all}.",
            n,
            all=rations,
        ),
        "use": ngettext(
            "The party uses {n} ration, and has {all}.",
            "The party uses {n} rations, and has {all}.",
            n,
            all=rations,
        ),
        "set": ngettext("The party has {n} ration.", "The party has {n} rations.", n),
    }
    return _told(state._replace(rations=rations), "berry", texts[how])


def _party(state: State, event: Event) -> State:
    members = [member.data for member in event.parts("members")]
    party = Party(
        members,
        event.amount("rate"),
        event.whole("heads"),
        event.flag("flying"),
        event.flag("camels"),
        event.whole("checks"),
    )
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
    return _told(
        state._replace(timers=(*state.timers, timer), timers_set=timer.number + 1),
        "hourglass",
        text,
        timer.secret,
    )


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
    "found": _found,
    "supplies": _supplies,
    "party": _party,
    "timer": _timer,
    "timer_ended": _timer_ended,
    "note": lambda state, event: _told(state, "pen", event.text("text"), event.flag("secret")),
}
