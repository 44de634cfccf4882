"""What the referee can do next, as buttons and forms. Each button holds its command."""

from typing import TYPE_CHECKING

from farstride.engine.log.tools import action
from farstride.engine.text.texts import _
from farstride.expedition.commands import forms
from farstride.expedition.journal import timed
from farstride.expedition.on_hexes import OnHexes
from farstride.expedition.outlook import heading, meant_heading, suggested
from farstride.expedition.position import OnLegs
from farstride.expedition.procedure import Procedure
from farstride.expedition.state import State
from farstride.maps.compass import DIRECTIONS, compass
from farstride.maps.grid import Hex, hex_name

if TYPE_CHECKING:
    from farstride.messages.expedition import LostControls, PlayControls

GO_ON = action(_("Go on until something happens"), "onward", {"type": "go_on"}) | {"rolls_itself": True}
WALK_ON = action(_("Go further today"), "boot", {"type": "walk_on"}, True)
FOUND = action(_("No longer lost"), "compass", {"type": "found"})


def controls(procedure: Procedure, state: State) -> "PlayControls":
    believed, offered, actions = state.believed, procedure.offered(state), procedure.actions
    has_way, course = believed.has_way(procedure.paces(state)), procedure.forms(state).get("course")
    on_map = isinstance(believed, OnHexes)
    walks_on, best = on_map and has_way and state.spare, suggested(procedure, state)
    if walks_on or not (
        has_way or state.clock.did or (procedure.schedule.rests(state.weariness) and not believed.arrived)
    ):
        best = ""
    # With nowhere to go, a march is worth beginning only to choose its kind, or to leave the plan.
    marches = has_way or (procedure.leaves_plan and not (on_map and believed.arrived))
    in_turns = procedure.keeper.kind != "days"
    days = []
    for key, turns in offered.items():
        label, time = timed(procedure, key, procedure.hours_of(state, key, turns), bool(state.clock.worked))
        if marches or not actions[key].moves:
            days.append(action(label, actions[key].icon, {"type": key}, key == best and not in_turns))
            days[-1] |= {"time": time} if time else {}
    if in_turns and best:
        whole = _("Travel for the day") if actions[best].moves else _("Rest for the day")
        days.insert(
            0, action(_("Finish the day") if state.clock.did else whole, "sun", {"type": "day"}, True)
        )
    tools = {
        kind: action(form.label, form.icon, {"type": kind, "day": state.day})
        for kind, form in forms(procedure, state).items()
    }
    responses = [tools.pop(kind) for kind in procedure.responses(state)]
    shown: PlayControls = {
        "name": _name(procedure, state),
        "heading": _("The rest of day {n}", n=state.day)
        if state.clock.did
        else _("Next: day {n}", n=state.day + 1),
        "actions": days + [GO_ON] * has_way,
        "tools": list(tools.values()),
        "responses": responses,
        "course": course,
        "dice": procedure.rolls_dice,
        "lost": _lost(state) if state.lost else None,
    }
    if isinstance(believed, OnHexes):
        onward = next((one for one in days if one["primary"]), None)
        next_day = (
            onward
            if in_turns or not onward
            else onward | {"label": _("Next day: {action}", action=onward["label"])}
        )
        shown["onward"] = WALK_ON if walks_on else next_day
        searches = [one for one in days if one["command"]["type"] in procedure.rules.searches]
        shown["at_hand"] = [GO_ON] * has_way + searches[:1]
        shown["near"] = [at for at in believed.map.layout.neighbours(believed.at) if at in believed.map.hexes]
    return shown


def _name(procedure: Procedure, state: State) -> object:
    """What a new save might be called."""
    here = state.believed
    if isinstance(here, OnHexes):
        first, *last = (_known_as(at, here, state) for at in (here.at, *here.stops[-1:]))
        return _("{first} to {last}", first=first, last=last[0]) if last else _("From {hex}", hex=first)
    if not isinstance(here, OnLegs):
        return None
    start, end = (procedure.label(procedure.ground(here.legs[at])._replace(road=""))[0] for at in (0, -1))
    where = start if start == end else _("{first} to {last}", first=start, last=end)
    return _("{where}, {distance}", where=where, distance=state.ruler(here.length))


def _known_as(at: Hex, here: OnHexes, state: State) -> str:
    """The players read a save's name, so it has none that they don't know."""
    world = state.explored
    if world is None:
        return here.map.labels.get(at) or hex_name(at)
    return state.knowledge.of(at).entry.name or (not world.fog and world.map.labels.get(at)) or hex_name(at)


def _lost(state: State) -> "LostControls":
    """What the referee must decide for a lost party."""
    believed, veer = state.believed, state.drift.veer
    if not isinstance(believed, OnHexes):
        text = _("The party is lost, and doesn't know it. It gains no ground until it finds its way.")
        arrived = _("The party is lost, and believes that it has arrived.")
        return {"text": arrived if believed.arrived else text, "headings": [], "actions": [FOUND]}
    words, meant = compass(believed.map.layout), heading(state)
    taken = None if veer is None else (meant + veer) % DIRECTIONS
    lost = meant_heading(state)
    text = _("{meant} Where does it really go?", meant=lost)
    if taken is not None:
        text = _("{meant} It really goes: {direction}.", meant=lost, direction=words[taken])
    if state.explored:
        change = action(_("Change its true heading"), "die", {"type": "heading", "heading": None})
        return {"text": lost if taken is None else text, "headings": [], "actions": [change, FOUND]}
    headings = [action(words[to], None, {"type": "heading", "direction": to}, to == taken) for to in words]
    rolled = action(_("Roll it"), "die", {"type": "heading"})
    return {"text": text, "headings": headings, "actions": [rolled, FOUND]}
