"""What the referee can do next, as buttons and forms. Each button holds its command."""

from farstride.engine.log.tools import action
from farstride.engine.records import Json
from farstride.engine.text.messages import _
from farstride.expedition.commands import forms
from farstride.expedition.on_hexes import DIRECTIONS, OnHexes
from farstride.expedition.outlook import heading, suggested
from farstride.expedition.position import OnLegs
from farstride.expedition.procedure import Procedure
from farstride.expedition.state import State

NORTH_WEST, NORTH_EAST = _("North-west"), _("North-east")
SOUTH_EAST, SOUTH_WEST = _("South-east"), _("South-west")
FLAT = (NORTH_WEST, _("North"), NORTH_EAST, SOUTH_EAST, _("South"), SOUTH_WEST)
POINTY = (NORTH_WEST, _("West"), SOUTH_WEST, SOUTH_EAST, _("East"), NORTH_EAST)
"""The directions, in the order of `Layout.neighbours`."""
AS_LAID_OUT = {False: (0, 1, 2, 5, 4, 3), True: (1, 0, 5, 2, 3, 4)}
"""Two rows of three buttons, on flat and on pointed hexes."""
FOUND = action(_("It is found"), "compass", {"type": "found"})


def controls(procedure: Procedure, state: State) -> Json:
    believed, offered = state.believed, procedure.offered(state)
    has_way, course = believed.has_way(procedure.paces(state)), procedure.course_form(state)
    on_map = isinstance(believed, OnHexes)
    walks_on, best = on_map and has_way and state.spare, suggested(procedure, state)
    if walks_on or not (has_way or (offered[best].rests and not believed.arrived)):
        best = ""
    # With nowhere to go, a march is worth beginning only to choose its kind, or to leave the plan.
    marches = has_way or (course and not (on_map and believed.arrived))
    days = [
        action(one.label, one.icon, {"type": key}, key == best)
        for key, one in offered.items()
        if marches or not one.moves
    ]
    if has_way:
        days.append(
            action(_("Go on until something happens"), "onward", {"type": "go_on"}) | {"rolls_itself": True}
        )
    shown: Json = {
        "name": _name(procedure, state),
        "actions": days,
        "tools": [
            action(form.label, form.icon, {"type": kind}) for kind, form in forms(procedure, state).items()
        ],
        "course": course,
        "dice": procedure.can_get_lost,
        "lost": _lost(state) if state.lost else None,
    }
    if isinstance(believed, OnHexes):
        onward = [
            one | {"label": _("Next day: {action}", action=one["label"])} for one in days if one["primary"]
        ]
        shown["onward"] = (
            action(_("Walk on today"), "boot", {"type": "walk_on"}, True)
            if walks_on
            else next(iter(onward), None)
        )
        shown["near"] = [at for at in believed.map.layout.neighbours(believed.at) if at in believed.map.hexes]
    return shown


def _name(procedure: Procedure, state: State) -> object:
    """What a new save might be called."""
    position = state.believed
    if isinstance(position, OnHexes):
        ends = [
            position.map.labels.get(at) or position.map.named(at)
            for at in (position.at, *position.stops[-1:])
        ]
        return (
            _("{first} to {last}", first=ends[0], last=ends[1]) if ends[1:] else _("From {hex}", hex=ends[0])
        )
    if not isinstance(position, OnLegs):
        return None
    first, last = (
        procedure.label(procedure.ground(position.legs[at])._replace(road=""))[0] for at in (0, -1)
    )
    where = first if first == last else _("{first} to {last}", first=first, last=last)
    return _("{where}, {distance}", where=where, distance=state.ruler(position.length))


def _lost(state: State) -> Json:
    """What the referee must decide for a lost party."""
    believed, veer = state.believed, state.drift.veer
    if not isinstance(believed, OnHexes):
        text = _("The party is lost, and doesn't know it. You choose its true heading.")
        arrived = _("The party is lost, and believes that it has arrived.")
        return {"text": arrived if believed.arrived else text, "headings": [], "actions": [FOUND]}
    directions = POINTY if believed.map.layout.pointy else FLAT
    taken = None if veer is None else (heading(state) + veer) % DIRECTIONS
    meant = _(
        "The party is lost, and doesn't know it. It means to go: {direction}.",
        direction=directions[heading(state)],
    )
    return {
        "text": _("{meant} Where does it really go?", meant=meant)
        if taken is None
        else _("{meant} It really goes: {direction}.", meant=meant, direction=directions[taken]),
        "headings": [
            action(directions[way], None, {"type": "heading", "direction": way}, way == taken)
            for way in AS_LAID_OUT[believed.map.layout.pointy]
        ],
        "actions": [action(_("Roll it"), "die", {"type": "heading"}), FOUND],
    }
