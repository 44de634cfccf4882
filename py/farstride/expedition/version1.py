"""Reads the events of version 1, by turning each into today's as it comes. The log itself is left as it is.

What such a log showed, it still shows, so an overruling in it keeps the effect that it had then.
"""

from bisect import bisect_right
from dataclasses import replace
from fractions import Fraction

from farstride.engine.log.event import Event
from farstride.engine.log.link import Link
from farstride.engine.records import Json
from farstride.expedition import events
from farstride.expedition.on_hexes import OnHexes, unreached
from farstride.expedition.position import Ground, OnLegs, Paces
from farstride.expedition.procedure import Procedure
from farstride.expedition.state import RATIONS, Drift, State
from farstride.maps.grid import hex_names
from farstride.travel.way import ZERO

FORCED = Fraction(3, 2)
"""A forced march's time, which only an overruling of that day uses."""
SURROUND = 3
"""How many monsters could surround a party, unless a pack said otherwise."""


def wrote(event: Event) -> bool:
    kind = event.data.get("type")
    same_name = kind in ("goal", "place", "found") and "to" not in event.data
    return same_name or kind in ("day", "move", "stray", "food")


def apply(procedure: Procedure, state: State, event: Event) -> State:
    kind, data = event.text("type"), event.data
    if kind == "day":
        return (_overruled if event.flag("overruled") else _day)(procedure, state, event)
    if kind == "food":
        upgraded = data | {"type": "supplies", "how": "set"}
    elif isinstance(state.actual, OnHexes) and isinstance(state.believed, OnHexes):
        upgraded = _on_map(state, state.actual, state.believed, event)
    elif kind == "place" and isinstance(state.actual, OnLegs):
        upgraded = {"type": kind, "to": _along(state.actual, min(event.amount("along"), state.actual.length))}
    else:
        upgraded = {"type": event.key("type", ["found"]), "to": state.actual.where()}
    return events.apply(state, Event(upgraded | {"was": data}))


def _on_map(state: State, actual: OnHexes, believed: OnHexes, event: Event) -> Json:
    data = event.data
    match event.text("type"):
        case "move":
            passed = [{"ground": state.today and state.today.ground, "distance": data.get("distance")}]
            steps = {} if "toward" in data else {"steps": len(event.text("entered").split())}
            return {"type": "walk", "time": data.get("time"), "to": data, "passed": passed, **steps}
        case "stray":
            return {"type": "heading", "astray": data}
        case "goal" if event.flag("quiet"):
            first = "".join(event.text("ahead").split()[:1])
            return {"type": "goal", "first": first, "to": believed.where() | {"ahead": data["ahead"]}}
        case "goal":
            to = believed.where() | {"stops": data.get("stops"), "ahead": data.get("ahead")}
            stops = unreached(believed.after(Event(to)).stops, [believed.at])
            return {"type": "goal", "to": to | {"stops": hex_names(stops)}, "followed": event.flag("joined")}
        case "place":
            return {"type": "place", "to": {"at": event.text("hex"), "entered": ""}}
    stops = events.true_stops(state)
    left = {"stops": hex_names(unreached(stops, [actual.at])), "arrived": stops == (actual.at,)}
    return {"type": "found", "to": actual.where() | left}


def _along(position: OnLegs, along: Fraction) -> Json:
    return {"leg": bisect_right(position.ends, along), "along": along, "waited": 0}


def _day(procedure: Procedure, state: State, event: Event) -> State:
    believed, paces = state.believed, procedure.paces(state)
    dawn = (_bx_dawn if "activity" in event.data else _plain_dawn)(procedure, state, event)
    march = {"travel": 1, "forage": 1, "forced": FORCED}.get(dawn["action"], 0)
    time = event.data.get("time", 0) if isinstance(believed, OnHexes) else march
    state = events.apply(state, Event(dawn | {"type": "dawn", "time": time}))
    if isinstance(believed, OnHexes) or not march:
        return state
    distance, to, timed = event.amount("distance"), believed.where(), "time" in event.data
    passed = [(dawn["ground"], distance)]
    if isinstance(believed, OnLegs) and believed.along <= event.amount("believed"):
        along = min(event.amount("believed"), believed.length)
        if along - believed.along == distance != 0:
            passed = list(believed.between(along, paces))
        to = _crossing(paces, believed, along, event.amount("time")) if timed else _along(believed, along)
    parts = [{"ground": ground, "distance": part} for ground, part in passed]
    walk = {"type": "walk", "time": time, "to": to, "passed": parts, "held_up": timed and not distance}
    return events.apply(state, Event(walk))


def _crossing(paces: Paces, position: OnLegs, along: Fraction, time: Fraction) -> Json:
    """How much of a river is left to cross. A log has only its days of travel, so this alone needs today's paces."""
    for number, leg in enumerate(position.legs if along in position.ends else ()):
        stretch = paces.stretch(leg)
        time -= stretch.distance / stretch.pace if stretch.pace else 0
        if position.ends[number] == along and (waited := max(time, ZERO)) < stretch.delay:
            return {"leg": number, "along": along, "waited": waited}
        time -= stretch.delay
    return _along(position, along)


def _plain_dawn(procedure: Procedure, state: State, event: Event) -> Json:
    ground = procedure.ground(state.believed.leg(procedure.paces(state), True)) if procedure.planned else None
    action = "halt" if event.flag("halted") else "travel"
    return {"action": action, "ground": ground, "course": {}, "outcome": {}, "weariness": {}}


def _bx_dawn(procedure: Procedure, state: State, event: Event) -> Json:
    data, house, terrain = event.data, procedure.book.house, event.text("terrain")
    ruled = house and any(change.path == ("encounter", "surround") for change in house.changes)
    surround = procedure.book.encounter.surround if ruled else SURROUND
    met = [
        one.data | {"yards": one.whole("yards"), "surround": surround * one.flag("may_surround")}
        for one in event.parts("encounters")
    ]
    course: Json = {name: event.flag(name) for name in ("follow", "road", "guided")}
    course |= {name: event.text(name) for name in ("terrain", "conditions", "really") if name in data}
    guided = course["guided"] and data["activity"] == "travel" and not course["road"]
    fed = event.whole("fed")
    outcome = {
        name: data[name] for name in ("lost", "game_found", "fatigue", "rolls", "overruled") if name in data
    }
    return {
        "action": next((name for name in ("forced", "forage") if event.flag(name)), event.text("activity")),
        "forced": event.flag("forced"),
        "course": course | {"astray": "really" in data},
        "ground": Ground((terrain,), "road" * event.flag("road")),
        "really": "really" in data and Ground((event.text("really"),)),
        "outcome": outcome
        | {"encounters": met, "guided": guided, "gains": [{"counter": RATIONS, "amount": fed}] * bool(fed)},
        "used": {
            RATIONS: max(
                state.counters.get(RATIONS, 0) + fed + event.whole("hungry") - event.whole("rations"), 0
            )
        },
        "weariness": {"since_rest": event.whole("since_rest"), "owed": event.flag("rest_owed")},
    }


def _overruled(procedure: Procedure, state: State, event: Event) -> State:
    """The counts were made again from dawn, but on a map nobody walked again."""
    before, later = state.since_dawn()
    day, actual, believed = state.today, state.actual, state.believed
    again, on_map = _day(procedure, before, event), isinstance(believed, OnHexes)
    assert day
    assert again.today
    today, lost = again.today, again.today.outcome.lost
    for one in later:
        if "was" in one.data and one.text("type") in ("supplies", "found", *["place"] * (not on_map)):
            again = apply(procedure, again, one.part("was"))
    if not (isinstance(believed, OnHexes) and isinstance(actual, OnHexes)):
        day = today._replace(outcome=today.outcome._replace(distance=today.distance))
        ruled = state._replace(actual=again.actual, believed=again.believed, walked=again.walked)
    else:
        actual = actual if again.lost == state.lost else replace(believed, entered=())
        day = day._replace(truth=(day.truth or actual) if lost else None, misled=lost, camp=believed.at)
        day = day._replace(outcome=today.outcome, short=today.short)
        drift = Drift(believed) if state.lost and not again.lost else state.drift
        ruled = state._replace(actual=actual, drift=drift)
    ruled = ruled._replace(today=day, lost=again.lost, counters=again.counters, course=again.course)
    return ruled._replace(previous=Link(state), event=event, entry=None)
