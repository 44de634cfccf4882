"""Walking on a map that has a key or fog: the party sees, stops at landmarks, and chooses its way by what it knows."""

from contextlib import suppress
from fractions import Fraction

from farstride.engine.log.event import Event, written
from farstride.engine.records import Json
from farstride.engine.text.errors import InputError
from farstride.expedition.events import apply
from farstride.expedition.on_hexes import OnHexes
from farstride.expedition.procedure import Procedure
from farstride.expedition.state import State
from farstride.exploring.knowledge import VISITED
from farstride.exploring.sight import in_sight, news_among
from farstride.exploring.world import World
from farstride.maps.bearings import Mistake
from farstride.maps.compass import DIRECTIONS
from farstride.maps.grid import hex_name, hex_names


def stride(
    procedure: Procedure, state: State, world: World, steps: int | None, time: Fraction
) -> Json | None:
    """A `walk` event, unless nothing comes of it. A lost party takes the steps that it means to, but turned."""
    actual, believed, paces = state.actual, state.believed, procedure.paces_now(state)
    assert isinstance(actual, OnHexes)
    assert isinstance(believed, OnHexes)
    veer, meant = (state.drift.veer or 0) * state.lost, believed.ahead[:steps]
    turns = [(turn + veer) % DIRECTIONS for turn in believed.directions(meant)]
    walk = actual.taking(turns, paces, time, world.stands_out)
    end = actual.after(Event(walk.to))
    count = len(end.entered)
    halted = count and world.stands_out(end.at)
    barred = count < len(meant) and walk.time < time and not halted
    if not (walk.time or barred):
        return None
    partway = end.toward and count < len(meant) and not (barred and not walk.time)
    to: Json = {"entered": hex_names(meant[:count])}
    to |= {"toward": hex_name(meant[count]), "done": end.done} if partway else {}
    facing = [world.map.layout.neighbours(end.at)[turns[count]]] if barred or partway else []
    mistake = Mistake(end.at, (believed.at, *meant)[count], veer) if state.lost else None
    visible = [*in_sight(end.entered, world, paces.party_map, procedure.book), *facing]
    event: Json = {
        "type": "walk",
        "steps": steps,
        "to": to,
        "time": walk.time,
        "passed": [{"ground": ground, "distance": distance} for ground, distance in walk.passed],
        "really": walk.to | {"barred": barred} if state.lost else None,
        "seen": hex_names(news_among(dict.fromkeys(visible), world, state.knowledge, mistake)) or None,
    }
    if barred or (world.fog and event["seen"] and believed.stops):
        after = apply(state, Event(written(event)))
        ahead = way_ahead(procedure, after)
        assert isinstance(after.believed, OnHexes)
        if barred and ahead.split()[:1] in ([], [hex_name(meant[count])]):
            event["held_up"], ahead = True, ""
        if ahead != hex_names(after.believed.ahead):
            to["ahead"] = ahead
    return event


def way_ahead(procedure: Procedure, state: State) -> str:
    """The fastest way to the party's goal by its own map, or none. A step that it has begun is finished."""
    here = state.believed
    assert isinstance(here, OnHexes)
    paces = procedure.paces(state.by_own_map())
    begun = here.toward if here.ahead[:1] == (here.toward,) and not here.barred(paces) else None
    with suppress(InputError):
        return str(here.aimed(paces, here.stops, begun)["ahead"]) if here.stops else ""
    return ""


def look(procedure: Procedure, state: State) -> Json | None:
    """A `look` event, if the party's own hex or one in sight of it is not as the party knows it."""
    world, actual, believed = state.explored, state.actual, state.believed
    if not (world and isinstance(actual, OnHexes) and isinstance(believed, OnHexes)):
        return None
    visible = in_sight([actual.at], world, procedure.paces(state).party_map, procedure.book)
    news = news_among([actual.at, *visible], world, state.knowledge, state.mistake)
    known = state.knowledge.of(believed.at)
    is_new = news or known.level < VISITED or known.entry[:2] != world.entry(actual.at)[:2]
    return {"type": "look", "seen": hex_names(news)} if is_new else None
