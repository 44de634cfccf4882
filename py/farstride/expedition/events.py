"""How each event changes the state. Nothing here rolls a die or reads a rule: an event says what came of it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from farstride.days.rules import BOARD
from farstride.engine.log.event import Event
from farstride.engine.log.link import Link
from farstride.engine.log.phrases import text_of
from farstride.engine.text.texts import Signed, _, ngettext
from farstride.expedition import learning
from farstride.expedition.on_hexes import OnHexes, unreached
from farstride.expedition.position import Ground
from farstride.expedition.state import (
    NOTHING,
    RATIONS,
    Day,
    Drift,
    Entry,
    Gain,
    Line,
    Outcome,
    Party,
    Spent,
    State,
    Timer,
)
from farstride.maps.compass import DIRECTIONS
from farstride.maps.grid import Hex
from farstride.maps.hexmap import HexMap
from farstride.travel.clock import Clock
from farstride.travel.schedule import Weariness
from farstride.travel.way import ZERO

MOST_HEADS = 1000


def apply(state: State, event: Event) -> State:
    if event.text("type") == "rewind":
        return learning.in_world(state.since_dawn()[0], state.world)._replace(
            heard=state.heard, name=state.name
        )
    return CHANGES[event.key("type", CHANGES)](
        state._replace(previous=Link(state), event=event, entry=None), event
    )


def true_stops(state: State) -> tuple[Hex, ...]:
    """What is truly left to reach. A lost party may stray through a waypoint, but it must find its goal."""
    actual, stops = state.actual, state.drift.stops
    if not isinstance(actual, OnHexes):
        return ()
    return unreached(stops[:-1], actual.entered) + stops[-1:] if state.lost else actual.stops


def _named_map(state: State) -> HexMap | None:
    return state.world.named if state.world else None


def _told(state: State, icon: str, text: object, secret: bool = False, at: Hex | None = None) -> State:
    return state._replace(entry=Entry(state.day, icon, text, secret, at, _named_map(state)))


def _response(state: State, event: Event) -> State:
    text = text_of(event.read("line", Line).phrase)
    return state._replace(entry=Entry(state.day, event.text("icon"), text, response=True))


def _dawn(state: State, event: Event) -> State:
    """A day's first turn. Unless it has a `clock`, it is the whole day."""
    number, date = state.day + 1, state.date
    ended = tuple(timer for timer in state.timers if timer.last_day <= number)
    ground, really = event.usual("ground", Ground), event.maybe("really", Ground)
    state = state._replace(
        today=Day(
            number,
            event.text("action"),
            ground,
            NOTHING,
            {},
            ended,
            really,
            date=date,
            map=_named_map(state),
        ),
        lost=False,
        drift=Drift(state.actual, true_stops(state), veer=state.drift.veer),
        timers=tuple(timer for timer in state.timers if timer.last_day > number),
        date=None if date is None else date + 1,
    )
    return _turn(state, event)


def _turn(state: State, event: Event) -> State:
    counters, action, time = state.counters, event.text("action"), event.amount("time")
    state = _outcome(state, event)
    assert state.today
    if "clock" in event.data:
        spent = (*state.today.spent, Spent(action, event.whole("turns")))
        today = state.today._replace(clock=event.read("clock", Clock), spent=spent)
    else:
        today = state.today._replace(clock=Clock(1, did=(action,), over=True))
    state = state._replace(
        today=today._replace(began_with=counters),
        course=event.part("course").data if "course" in event.data else state.course,
        usual=action if time and not (event.flag("forced") or event.flag("brief")) else state.usual,
        spare=time,
    )
    return _dusk(state, event) if today.clock.over else state


def _passing(state: State, event: Event) -> State:
    """A halt on the way. Whatever has hastened the party on land doesn't at sea, nor the other way round."""
    if (today := state.today) and event.text("moment") == BOARD and today.outcome.speed:
        state = state._replace(
            spare=state.spare / today.outcome.speed,
            today=today._replace(outcome=today.outcome._replace(speed=Fraction(1))),
        )
    state = _outcome(state, event)
    return state._replace(spare=state.spare * event.read("outcome", Outcome).speed)


def _outcome(state: State, event: Event) -> State:
    """What a turn's steps, or those of a hex that is entered, have come to."""
    if not (today := state.today):
        raise event.wrong("type")
    outcome, actual = event.read("outcome", Outcome), state.actual
    if outcome.lost and not state.lost:
        if event.text("type") != "dawn":
            state = state._replace(drift=Drift(actual, true_stops(state)))
        if isinstance(actual, OnHexes):
            actual = replace(actual, entered=(), stopped=False)
            today = today._replace(truth=actual)
    streaks = dict(state.streaks)
    for result in outcome.results:
        first, last = streaks.get(result.key, (0, -1))
        streaks[result.key] = (first if last >= state.day - 1 else state.day, state.day)
    state = state._replace(
        today=today._replace(
            outcome=outcome if event.text("type") == "dawn" else today.outcome.then(outcome)
        ),
        lost=state.lost or outcome.lost,
        actual=actual,
        counters=with_gains(state.counters, outcome.gains),
        weather=outcome.weather or state.weather,
        streaks=streaks,
    )
    return learning.searched(state, outcome.search) if outcome.search else state


def with_gains(counters: Mapping[str, Fraction], gains: Sequence[Gain]) -> Mapping[str, Fraction]:
    if not gains:
        return counters
    changed = dict(counters)
    for counter, amount, _secret in gains:
        changed[counter] = max(changed.get(counter, ZERO) + amount, ZERO)
    return changed


def _dusk(state: State, event: Event) -> State:
    assert state.today
    used, upkeep = event.amounts("used"), event.maybe("upkeep", Outcome) or NOTHING
    short = {key: n - had for key, n in used.items() if n > (had := state.counters.get(key, ZERO))}
    return state._replace(
        today=state.today._replace(short=short, upkeep=upkeep),
        counters=with_gains(state.counters, [*(Gain(key, -n) for key, n in used.items()), *upkeep.gains]),
        lacking=event.amounts("lacking"),
        weariness=event.read("weariness", Weariness),
        weather=upkeep.weather or state.weather,
    )


def _walk(state: State, event: Event) -> State:
    if state.today is None:
        raise event.wrong("type")
    today, drift, time = state.today, state.drift, event.amount("time")
    believed = state.believed.after(event.part("to"))
    passed = tuple((one.usual("ground", Ground), one.amount("distance")) for one in event.parts("passed"))
    today = today._replace(
        passed=today.passed + passed,
        held_up=today.held_up or event.flag("held_up"),
        arrived=believed.arrived and (today.arrived or not state.believed.arrived),
        misled=state.lost,
    )
    if isinstance(believed, OnHexes):
        today = today._replace(entered=today.entered + believed.entered, camp=believed.at, map=believed.map)
        drift = drift._replace(turns=drift.turns + believed.turns, time=drift.time + time)
    walked = sum((distance for _ground, distance in passed), state.walked)
    state = state._replace(
        drift=drift,
        today=today,
        spare=max(state.spare - time, ZERO),
        walked=walked,
        streaks={},
        believed=believed,
        actual=state.actual if state.lost else believed,
    )
    if "really" in event.data:
        return _really(state, event)
    if "astray" in event.data:
        return _heading(state, event)
    return (
        learning.entered(state, believed.entered, event)
        if isinstance(believed, OnHexes) and not state.lost
        else state
    )


def _really(state: State, event: Event) -> State:
    """A lost party that explores walks step for step with its belief, so its true walk is never made again."""
    actual = state.actual.after(event.part("really"))
    if not (state.today and isinstance(actual, OnHexes) and isinstance(state.actual, OnHexes)):
        raise event.wrong("type")
    whole = replace(actual, entered=state.actual.entered + actual.entered)
    state = state._replace(actual=whole, today=state.today._replace(truth=whole))
    return learning.entered(state, actual.entered, event)


def _heading(state: State, event: Event) -> State:
    if "veer" in event.data:  # from here on
        return state._replace(drift=state.drift._replace(veer=event.whole("veer") % DIRECTIONS))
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
    if "first" in event.data or event.flag("again"):  # a step aside, or a new way, leaves the goal as it is
        return state
    state = state._replace(drift=state.drift._replace(stops=believed.stops))
    if not believed.ahead:
        return state
    return _told(state, "flag", _("The party heads for {hex}."), at=believed.ahead[-1])


def _place(state: State, event: Event) -> State:
    """The party is put somewhere, which it knows unless it is lost. Or it is found, and learns where it is."""
    found = event.text("type") == "found"
    position = (state.believed if found else state.actual).after(event.part("to"))
    at = position.at if isinstance(position, OnHexes) else None
    state = _told(state, "compass", position.told(state.ruler, found), state.lost and not found, at)
    state = learning.learnt(state, "found") if found else state
    if found or not state.lost:
        return state._replace(actual=position, believed=position, lost=False, drift=Drift(position))
    return state._replace(actual=position, drift=Drift(position, true_stops(state), veer=state.drift.veer))


def _supplies(state: State, event: Event) -> State:
    """One of a pack's counters comes with its `label`."""
    how, key = (
        event.key("how", ("add", "use", "set")),
        event.text("counter") if "counter" in event.data else RATIONS,
    )
    had, n = state.counters.get(key, ZERO), event.amount("amount" if "counter" in event.data else "rations")
    n = min(n, had) if how == "use" else n  # an overruling may have left less to use
    has = {"add": had + n, "use": had - n, "set": n}[how]
    state = state._replace(counters={**state.counters, key: has})
    if "counter" in event.data:
        label = text_of((line := event.read("label", Line)).phrase)
        changed = _("{counter}: {change}, which makes {n}.", counter=label, change=Signed(has - had), n=has)
        return _told(
            state,
            "pack",
            _("{counter}: {n}.", counter=label, n=has) if how == "set" else changed,
            line.secret,
        )
    change = {
        "add": ngettext("The party gains {n} ration.", "The party gains {n} rations.", n),
        "use": ngettext("The party uses {n} ration.", "The party uses {n} rations.", n),
    }.get(how)
    stock = ngettext("The party has {n} ration.", "The party has {n} rations.", has)
    return _told(state, "berry", _("{change} In stock: {n}.", change=change, n=has) if change else stock)


def _party(state: State, event: Event) -> State:
    party = event.as_a(Party)
    if party.heads > MOST_HEADS:
        raise event.wrong("heads")
    text = ngettext("The party has {n} person.", "The party has {n} people.", party.heads)
    if party.rate is not None:
        text = ngettext(
            "The party moves at rate {rate}, with {n} mouth to feed.",
            "The party moves at rate {rate}, with {n} mouths to feed.",
            party.heads,
            rate=party.rate,
        )
    return _told(state._replace(party=party, counters=_following(state, party)), "people", text)


def _following(state: State, party: Party) -> Mapping[str, Fraction]:
    """The counters for a changed party. A level goes with its person's name, or else stays with their number."""
    before, counters = state.party.names if state.party else (), {}
    kept = {
        name: at
        for at, name in enumerate(party.names)
        if name and before.count(name) == party.names.count(name) == 1
    }
    smaller = state.party is not None and party.heads < state.party.heads
    for key, amount in state.counters.items():
        name, _dot, who = key.partition(".")
        if not (who.isascii() and who.isdecimal() and len(who) < 5):
            counters[key] = amount
        elif (called := "".join(before[int(who) : int(who) + 1])) in kept:
            counters[f"{name}.{kept[called]}"] = amount
        elif int(who) < party.heads and int(who) not in kept.values() and not (smaller and called and kept):
            counters[key] = amount
    return counters


def _date(state: State, event: Event) -> State:
    """The date of the day that is being played, or with none open, of the next."""
    date = event.whole("date")
    if state.today and not state.today.clock.over:
        return state._replace(today=state.today._replace(date=date), date=date + 1)
    return state._replace(date=date)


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
    "turn": _turn,
    "passing": _passing,
    "date": _date,
    "said": _response,
    "walk": _walk,
    "heading": _heading,
    "goal": _goal,
    "look": learning.look,
    "revealed": learning.revealed,
    "told": learning.told,
    "place": _place,
    "found": _place,
    "supplies": _supplies,
    "party": _party,
    "timer": _timer,
    "timer_ended": _timer_ended,
    "skipped": lambda state, _event: state,
    "note": lambda state, event: _told(state, "pen", event.text("text"), event.flag("secret")),
}
