"""Reads the events of version 1, by turning each into today's as it comes. The log itself is left as it is.

What such a log showed, it still shows, so an overruling in it keeps the effect that it had then.
"""

from bisect import bisect_right
from fractions import Fraction

from farstride.engine.log.event import Event
from farstride.engine.records import Json
from farstride.expedition import events
from farstride.expedition.on_hexes import OnHexes, names, unreached
from farstride.expedition.position import Ground, OnLegs
from farstride.expedition.procedure import Procedure
from farstride.expedition.state import Drift, State, Truth
from farstride.travel.way import ZERO

FORCED = Fraction(3, 2)
"""A forced march's time, which only an overruling of that day uses."""
SURROUND = 3
"""How many monsters could surround a party, unless a pack said otherwise."""


def wrote(event: Event) -> bool:
    kind = event.data.get("type")
    return kind in ("day", "move", "stray", "food") or (
        kind in ("goal", "place", "found") and "to" not in event.data
    )


def apply(procedure: Procedure, state: State, event: Event) -> State:
    kind, data = event.text("type"), event.data
    if kind == "day":
        return (
            _overruled(procedure, state, event) if event.flag("overruled") else _day(procedure, state, event)
        )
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
            passed = [
                {"ground": state.today and _written(state.today.ground), "distance": data.get("distance")}
            ]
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
            return {"type": "goal", "to": to | {"stops": names(stops)}, "followed": event.flag("joined")}
        case "place":
            return {"type": "place", "to": {"at": event.text("hex"), "entered": ""}}
    stops = events.true_stops(state)
    left = {"stops": names(unreached(stops, [actual.at])), "arrived": stops == (actual.at,)}
    return {"type": "found", "to": actual.where() | left}


def _written(ground: Ground | None) -> Json | None:
    return ground and ground._asdict() | {"terrains": list(ground.terrains)}


def _along(position: OnLegs, along: Fraction) -> Json:
    return {"leg": bisect_right(position.ends, along), "along": along, "waited": 0}


def _day(procedure: Procedure, state: State, event: Event) -> State:
    before, believed = state, state.believed
    dawn = (
        _bx_dawn(procedure, state, event)
        if "activity" in event.data
        else _plain_dawn(procedure, state, event)
    )
    moves = dawn["action"] in ("travel", "forage", "forced")
    time = (
        event.data.get("time", 0)
        if isinstance(believed, OnHexes)
        else FORCED
        if dawn.get("forced")
        else int(moves)
    )
    state = events.apply(state, Event(dawn | {"type": "dawn", "time": time}))
    if isinstance(believed, OnHexes) or not moves:
        return state
    distance, to = event.amount("distance"), believed.where()
    passed = [(dawn["ground"], distance)]
    if (
        isinstance(believed, OnLegs)
        and (along := min(event.amount("believed"), believed.length)) >= believed.along
    ):
        legs = list(believed.between(along, procedure.paces(before)))
        passed = (
            [(_written(ground), part) for ground, part in legs]
            if legs and along - believed.along == distance
            else passed
        )
        to = _crossing(procedure, believed, along, event) if "time" in event.data else _along(believed, along)
    walk = {"type": "walk", "time": time, "to": to, "held_up": "time" in event.data and not distance}
    return events.apply(
        state, Event(walk | {"passed": [{"ground": ground, "distance": part} for ground, part in passed]})
    )


def _crossing(procedure: Procedure, position: OnLegs, along: Fraction, event: Event) -> Json:
    """How much of a river is left to cross. A log has only its days of travel, so this alone needs today's paces."""
    clock, paces = ZERO, procedure.paces_of(procedure.inputs)
    for number, leg in enumerate(position.legs if along in position.ends else ()):
        stretch = paces.stretch(leg)
        clock += stretch.distance / stretch.pace if stretch.pace else 0
        if (
            position.ends[number] == along
            and (waited := max(event.amount("time") - clock, ZERO)) < stretch.delay
        ):
            return {"leg": number, "along": along, "waited": waited}
        clock += stretch.delay
    return _along(position, along)


def _plain_dawn(procedure: Procedure, state: State, event: Event) -> Json:
    believed = state.believed
    ground = (
        procedure.ground(believed.leg(procedure.paces(state), True)) if isinstance(believed, OnLegs) else None
    )
    nothing: Json = {
        "course": {},
        "encounters": [],
        "rolls": [],
        "fed": 0,
        "eaten": 0,
        "fatigue": 0,
        "since_rest": 0,
    }
    return nothing | {"action": "halt" if event.flag("halted") else "travel", "ground": _written(ground)}


def _bx_dawn(procedure: Procedure, state: State, event: Event) -> Json:
    data, house = event.data, procedure.book.house
    ruled = house and any(change.path == ("encounter", "surround") for change in house.changes)
    surround = procedure.book.encounter.surround if ruled else SURROUND
    course = {name: event.flag(name) for name in ("follow", "road", "guided")} | {
        "terrain": event.text("terrain")
    }
    course |= {name: event.text(name) for name in ("conditions", "really") if name in data}
    ground = {"terrains": [event.text("terrain")], "road": "road" * event.flag("road"), "name": ""}
    return {name: part for name, part in data.items() if name != "distance"} | {
        "action": "forced"
        if event.flag("forced")
        else "forage"
        if event.flag("forage")
        else event.text("activity"),
        "course": course | {"astray": "really" in data},
        "ground": ground,
        "really": "really" in data and {"terrains": [data["really"]], "road": "", "name": ""},
        "encounters": [
            one.data | {"surround": surround * one.flag("may_surround")} for one in event.parts("encounters")
        ],
        "eaten": max(state.rations + event.whole("fed") + event.whole("hungry") - event.whole("rations"), 0),
        "guided": event.flag("guided") and data["activity"] == "travel" and not event.flag("road"),
    }


def _overruled(procedure: Procedure, state: State, event: Event) -> State:
    """The counts were made again from dawn, but on a map nobody walked again."""
    before, later = state.since_dawn()
    on_map, again = isinstance(state.believed, OnHexes), _day(procedure, before, event)
    assert state.today
    assert again.today
    today = again.today
    for one in later:
        if "was" in one.data and one.text("type") in ("supplies", "found", *["place"] * (not on_map)):
            again = apply(procedure, again, one.part("was"))
    state = state._replace(
        previous=state, event=event, entry=None, rations=again.rations, course=again.course
    )
    if not (isinstance(state.believed, OnHexes) and isinstance(state.actual, OnHexes) and state.today):
        today = today._replace(outcome=today.outcome._replace(distance=today.distance))
        return state._replace(
            today=today, lost=again.lost, actual=again.actual, believed=again.believed, walked=again.walked
        )
    truth = (state.today.truth or Truth(state.actual.at, (), False)) if today.outcome.lost else None
    today = state.today._replace(
        outcome=today.outcome, hungry=today.hungry, truth=truth, camp=state.believed.at
    )
    if state.lost and not again.lost:
        state = state._replace(actual=state.believed, drift=Drift(state.believed))
    return state._replace(today=today, lost=again.lost)
