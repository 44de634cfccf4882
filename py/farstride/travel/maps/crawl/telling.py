"""What the referee and the players are shown of a hexcrawl. The players' share comes from `believed` alone."""

from fractions import Fraction
from math import ceil
from typing import Any

from farstride.engine.forms.units import DAYS
from farstride.engine.log.tools import action, tile
from farstride.engine.records import Json
from farstride.engine.text.messages import Text, _, aside
from farstride.maps.grid import hex_name
from farstride.travel.expedition import State, Told
from farstride.travel.maps.crawl.state import Crawl
from farstride.travel.maps.crawl.walking import DIRECTIONS, Place, along, time_for
from farstride.travel.overland import PartyMap

TOOLS = {"goal": (_("Goal"), "flag"), "place": (_("Position"), "compass")}
NORTH_WEST, NORTH_EAST, SOUTH_EAST, SOUTH_WEST = (
    _("North-west"),
    _("North-east"),
    _("South-east"),
    _("South-west"),
)
FLAT = (NORTH_WEST, _("North"), NORTH_EAST, SOUTH_EAST, _("South"), SOUTH_WEST)
POINTY = (NORTH_WEST, _("West"), SOUTH_WEST, SOUTH_EAST, _("East"), NORTH_EAST)
"""The directions, in the order of `Layout.neighbours`."""
AS_LAID_OUT = {False: (0, 1, 2, 5, 4, 3), True: (1, 0, 5, 2, 3, 4)}
"""Two rows of three buttons."""


def making_for(crawl: Crawl) -> Text:
    return _("The party makes for {hex}.", hex=crawl.map.named(crawl.ahead[-1]))


def placed(crawl: Crawl) -> Text:
    return _("The party is in {hex}.", hex=crawl.map.named(crawl.really.at))


def found_at(crawl: Crawl) -> Text:
    return _("The party finds its bearings: it is in {hex}.", hex=crawl.map.named(crawl.really.at))


def remarks(crawl: Crawl, lost: bool) -> tuple[Told, ...]:
    said = [Told("", _("On the party's map: {hex}.", hex=crawl.map.named(crawl.believed.at)))] * bool(
        crawl.today
    )
    said += [Told("", _("The party arrives."))] * crawl.arrived
    secrets = [_("Lost, and really in {hex}.", hex=crawl.map.named(crawl.really.at))] * lost
    secrets += [_("Water or the map's edge has stopped it there.")] * (lost and crawl.barred)
    return (*said, *(Told("", text, secret=True) for text in secrets))


def _drawn(place: Place) -> Json:
    return {"at": place.at, "toward": place.toward, "done": round(float(place.done), 3)}


def view(shown: Json, days: State[Any], crawl: Crawl, land: PartyMap, best: str, players: bool) -> Json:
    secret = days.lost and not players
    here, time = crawl.believed.at, time_for(land, crawl.believed, crawl.ahead)
    shown["map"] = {
        "party": _drawn(crawl.really if secret else crawl.believed),
        "believed": _drawn(crawl.believed) if secret else None,
        "trail": crawl.trail,
        "path": (here, *crawl.ahead) if crawl.ahead else (),
        "strayed": (crawl.dawn.at, *crawl.strayed) if secret else (),
        "near": [] if players else [at for at in crawl.map.layout.neighbours(here) if at in crawl.map.hexes],
    }
    tiles = [tile("hex", _("Thinks it is in") if secret else _("Hex"), hex_name(here), hex_name(here))]
    if secret:
        truth = hex_name(crawl.really.at)
        tiles.append(tile("true_hex", _("Really in"), truth, truth, tone="bad"))
    if crawl.spare:
        left = _spare_distance(crawl, land)
        tiles.append(
            tile("left_today", _("Left today"), left, days.ruler.number(left), days.ruler.name(left))
        )
    if crawl.ahead:
        ahead = max(ceil(time - crawl.spare), 0)
        tiles.append(tile("days_left", _("Still ahead"), ahead, ahead, DAYS.name.counted(ahead)))
    shown["tiles"] = tiles + shown["tiles"]
    if not secret:
        shown["status"] = aside(_("Arrived"), hex_name(here)) if crawl.arrived else crawl.map.named(here)
    if not players:
        _add_controls(shown, crawl, best, days.lost)
    return shown


def _spare_distance(crawl: Crawl, land: PartyMap) -> Fraction:
    """Along the way ahead, and beyond it at the pace of the hex that it ends in."""
    walk = along(land, crawl.believed, crawl.ahead, crawl.spare)
    step = land.days(land.chart.footing(walk.end.at, walk.end.at))
    return (walk.hexes + ((crawl.spare - walk.time) / step if step else 0)) * land.route.hex_size


def _add_controls(shown: Json, crawl: Crawl, best: str, lost: bool) -> None:
    walks_on = bool(crawl.spare and crawl.ahead)
    # With no goal, a day of travel is worth beginning only where there is more than one kind of it.
    idle = ("go_on",) if shown.get("dice") else ("travel",)
    actions = [one for one in shown["actions"] if crawl.ahead or one["command"]["type"] not in idle]
    for one in actions:
        one["primary"] = (
            one["command"]["type"] == best and not walks_on and (bool(crawl.ahead) or best == "rest")
        )
    shown["actions"] = actions
    if walks_on:
        shown["onward"] = action(_("Walk on today"), "boot", {"type": "walk_on"}, True)
    for one in filter(lambda one: one["primary"], actions):
        shown["onward"] = one | {"label": _("Next day: {action}", action=one["label"])}
    shown["tools"] += [action(label, icon, {"type": kind}) for kind, (label, icon) in TOOLS.items()]
    shown["hint"] = _("Tap a neighbour to go there, or a far hex for a goal.")
    if not lost:
        return
    directions = POINTY if crawl.map.layout.pointy else FLAT
    taken = None if crawl.veer is None else (crawl.heading + crawl.veer) % DIRECTIONS
    meant = _(
        "The party is lost, and doesn't know it. It means to go: {direction}.",
        direction=directions[crawl.heading],
    )
    shown["headings"] = {
        "label": _("{meant} Where does it really go?", meant=meant)
        if taken is None
        else _("{meant} It really goes: {direction}.", meant=meant, direction=directions[taken]),
        "choices": [
            action(directions[way], None, {"type": "heading", "direction": way}, way == taken)
            for way in AS_LAID_OUT[crawl.map.layout.pointy]
        ],
        "others": [action(_("Roll it"), "die", {"type": "heading"}), shown["warnings"].pop(0)["action"]],
    }
