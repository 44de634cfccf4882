"""The commands that change the map, and what the party knows of it."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from farstride.campaign.work import Work
from farstride.engine.forms.conditions import given
from farstride.engine.forms.fields import flag
from farstride.engine.log.tools import Form
from farstride.engine.records import record
from farstride.engine.text.errors import InputError
from farstride.engine.text.texts import _
from farstride.expedition.learning import DEEP_LAYERS, REVEALED
from farstride.maps.grid import Hex, hex_name, hex_names
from farstride.maps.hexmap import hex_on
from farstride.maps.painting import edited

if TYPE_CHECKING:
    from farstride.messages.play import CommandResult

TOWNS = ("town", "village")


@record
class Fog:
    fog: bool = flag(
        _("Fog"), icon="blind", help=_("Without it the players see the whole map, but not its key.")
    )
    roads: bool = flag(_("Reveal the roads and towns"), icon="road", when=given("fog", True))


@record
class FogOnAPicture(Fog):
    pictured: bool = flag(
        _("Show the players my picture"),
        icon="map",
        when=given("fog", True),
        help=_(
            "They see it in the hexes that they know, with all that is printed there. "
            "A lost party sees none of it in its new hexes, and may notice that."
        ),
    )


def _reveal(work: Work, hexes: Iterable[Hex], how: str) -> None:
    if names := hex_names(dict.fromkeys(hexes)):
        work.add({"type": "revealed", "hexes": names, "how": how})


def reveal_roads(work: Work) -> None:
    """The terrain along every road, and each town and village with its name."""
    world, chart = work.world, work.turn().paces.party_map.chart
    roads = (line.hexes for line in world.map.lines if chart.matcher.line(line.kind)[0] == "road")
    of_towns = [False, *(meaning.place in TOWNS for meaning in chart.meanings)]
    towns = (at for at, kind in zip(chart.hexes, chart.kinds, strict=True) if of_towns[kind])
    for hexes, how in (((at for line in roads for at in line), "terrain"), (towns, "name")):
        _reveal(work, (at for at in hexes if at in world.map.hexes and at not in world.veiled), how)


def fog(work: Work) -> "CommandResult":
    world = work.world
    values = {"fog": world.fog, "roads": False}
    traced = "backdrop" in work.running.procedure.start.data

    def use(chosen: Fog) -> None:
        pictured = isinstance(chosen, FogOnAPicture) and chosen.fog and chosen.pictured
        if (chosen.fog, pictured) != (world.fog, world.pictured):
            work.add({"type": "fog", "on": chosen.fog, "pictured": pictured or None})
        if chosen.fog and chosen.roads:
            reveal_roads(work)
        if work.events:
            work.take_stock()

    inputs, values = (FogOnAPicture, values | {"pictured": world.pictured}) if traced else (Fog, values)
    return work.with_form(Form(_("Fog"), "blind", inputs, values), use)


def reveal(work: Work) -> "CommandResult":
    """Some hexes, which may be a stroke with gaps in it."""
    hexmap, how, knowledge = work.world.map, work.command.key("how", REVEALED), work.running.state.knowledge
    points = [hex_on(None, name, "hexes") for name in work.command.text("hexes").split()]
    on_map = [at for at in points if at in hexmap.hexes]
    hexes = [
        at
        for at in (hexmap.layout.joined(on_map) if work.command.flag("stroke") else on_map)
        if at in hexmap.hexes
    ]
    _reveal(
        work, (at for at in hexes if how != "nothing" or at in knowledge.truths or at in knowledge.hexes), how
    )
    turn = work.turn()
    if work.events:
        turn.think_again()
    work.add(*turn.events)
    return work.result()


def tell(work: Work) -> "CommandResult":
    at, layer, text = work.hex, work.command.key("layer", DEEP_LAYERS), work.command.text("text")
    if text not in getattr(work.world.entry(at), layer).splitlines():
        raise InputError("text", _("That is no longer in the key. Close this, and look again."))
    work.add({"type": "told", "hex": hex_name(at), "layer": layer, "text": text})
    return work.result()


def paint(work: Work) -> "CommandResult":
    """One stroke, as on a route's page. The map keeps its hexes, since days have been spent in them."""
    before, edit = work.world.map, work.command.part("edit")
    edit.key("tool", ("ground", "line", "no_line", "place", "label"))
    after = edited(before, edit)
    stroke = [
        at
        for at in before.layout.joined(hex_on(None, one, "map") for one in edit.text("hexes").split())
        if at in before.hexes
    ]
    kept, had = set(after.lines), set(before.lines)
    changes = {
        "words": {
            hex_name(at): " ".join(after.hexes[at]) for at in stroke if after.hexes[at] != before.hexes[at]
        },
        "labels": {
            hex_name(at): after.labels.get(at, "")
            for at in stroke
            if after.labels.get(at) != before.labels.get(at)
        },
        "gone": " ".join(str(number) for number, line in enumerate(before.lines) if line not in kept),
        "lines": [
            line._asdict() | {"hexes": hex_names(line.hexes)} for line in after.lines if line not in had
        ],
    }
    if any(changes.values()):
        work.add({"type": "paint", **changes})
        work.take_stock()
    return work.result()
