"""How events add to what a party knows. They say which hexes; what is in those is in the log's own map and key."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeVar

from farstride.engine.log.event import Event
from farstride.engine.log.link import Link
from farstride.engine.text.texts import _
from farstride.expedition.on_hexes import OnHexes
from farstride.expedition.position import Position
from farstride.expedition.state import Entry, Find, State
from farstride.exploring.discoveries import Discovery, How
from farstride.exploring.world import World
from farstride.maps.grid import Hex
from farstride.maps.keys.entries import KeyEntry, without_links

P = TypeVar("P", bound=Position)

REVEALED: dict[str, How] = {
    "terrain": "terrain",
    "name": "name",
    "landmark": "landmark",
    "nothing": "nothing",
}
"""How much of a hex the referee can let the party know."""
DEEP_LAYERS = ("hidden", "secret")


def in_world(state: State, world: World | None) -> State:
    """The state on the campaign's map as it is now."""
    if world is None or world is state.world:
        return state

    def moved(position: P) -> P:
        return replace(position, map=world.named) if isinstance(position, OnHexes) else position

    drift = state.drift._replace(start=moved(state.drift.start))
    return state._replace(
        world=world, actual=moved(state.actual), believed=moved(state.believed), drift=drift
    )


def learnt(state: State, how: How, hexes: Sequence[Hex] = (), **more: Any) -> State:
    if state.world is None:
        return state
    last = state.discovered
    order = max([one.order for one in (last, *state.heard) if one], default=0) + 1
    discovery = Discovery(
        previous=Link(last), order=order, party=state.number, world=state.world, how=how, hexes=hexes, **more
    )
    return state._replace(discovered=discovery)


def entered(state: State, hexes: Sequence[Hex], event: Event) -> State:
    """After a walk through these true hexes."""
    seen = event.text("seen") if "seen" in event.data else ""
    if not (state.world and (hexes or seen)):
        return state
    entries = state.world.key.entries
    state = learnt(state, "visited", hexes, seen=seen, mistake=state.mistake)
    return _with_finds(state, "entered", [at for at in hexes if at in entries])


def searched(state: State, times: int) -> State:
    """After a search of the party's true hex, which takes so many."""
    if not isinstance(state.actual, OnHexes):
        return state
    at = state.actual.at
    count = 1 + state.searches[1] * (state.searches[0] == at)
    if count < times:
        return _with_finds(state._replace(searches=(at, count)), "searching", [at])
    state = learnt(state._replace(searches=(None, 0)), "searched", [at], mistake=state.mistake)
    return _with_finds(state, "searched", [at])


def _with_finds(state: State, how: Any, hexes: Sequence[Hex]) -> State:
    if not (hexes and state.today and (world := state.explored)):
        return state
    mistake, finds = state.mistake, state.today.finds
    for at in hexes:
        mark = mistake.marked(world.map.layout, at) if mistake else at
        entry = (
            world.entry(at) if how != "entered" or world.stands_out(at) else world.entry(at)._replace(name="")
        )
        finds += (Find(how, mark, at, entry),)
    return state._replace(today=state.today._replace(finds=finds))


def _here(state: State, event: Event) -> OnHexes:
    if not isinstance(state.actual, OnHexes):
        raise event.wrong("type")
    return state.actual


def look(state: State, event: Event) -> State:
    """The party looks around where it is."""
    return learnt(state, "visited", [_here(state, event).at], seen=event.text("seen"), mistake=state.mistake)


def revealed(state: State, event: Event) -> State:
    return learnt(state, REVEALED[event.key("how", REVEALED)], _here(state, event).hexes(event, "hexes"))


def told(state: State, event: Event) -> State:
    """One hidden thing or secret. A lost party takes it to be where it has marked that hex."""
    here, text = _here(state, event), event.text("text")
    if len(hexes := here.hexes(event, "hex")) != 1:
        raise event.wrong("hex")
    mistake = (
        state.mistake
        if hexes[0] == here.at
        else state.knowledge.mistake_about(hexes[0])
        if state.lost
        else None
    )
    state = learnt(
        state, "told", hexes, told=KeyEntry(**{event.key("layer", DEEP_LAYERS): text}), mistake=mistake
    )
    line = _("The party learns of {hex}: {text}", text=without_links(text))
    return state._replace(
        entry=Entry(
            state.day,
            "star",
            line,
            at=mistake.marked(here.map.layout, hexes[0]) if mistake else hexes[0],
            map=here.map,
        )
    )
