"""What the players are given to keep: the hexes that they know, and their own map to plan routes on."""

from functools import cache
from typing import TYPE_CHECKING

from farstride.campaign.cards import players_card
from farstride.campaign.parties import OF_THE_WAY
from farstride.engine.forms.inputs import as_json
from farstride.engine.records import Json
from farstride.expedition.on_hexes import OnHexes
from farstride.expedition.procedure import Procedure
from farstride.expedition.state import State
from farstride.maps.chart import Chart
from farstride.maps.formats.textmapper import write_text
from farstride.maps.grid import hex_name
from farstride.maps.hexmap import BLANK, HexMap, Line
from farstride.maps.words import Meaning, glossary

if TYPE_CHECKING:
    from farstride.messages.campaign import PlayersNotes


def players_notes(procedure: Procedure, known: State) -> "PlayersNotes":
    """`known` is the players' own state."""
    assert known.own_map
    hexes = known.own_map[0].hexes
    cards = [players_card(at, known) for at in sorted(hexes) if any(hexes[at].entry)]
    return {"cards": cards, "route": _route_inputs(procedure, known)}


def _route_inputs(procedure: Procedure, known: State) -> Json | None:
    """The inputs of a route on the hexes that the party knows. A pack's figures are left to whoever has the pack."""
    here, chart = known.believed, procedure.paces(known).party_map.chart
    assert isinstance(here, OnHexes)
    assert known.own_map
    knowledge, world = known.own_map
    words = cache(lambda kind: _words_for(chart.meanings[kind - 1], chart))
    shown = (at for at in chart.map.hexes if knowledge.of(at).level) if world.fog else chart.map.hexes
    hexes = {at: words(chart.kinds[chart.index(at)]) for at in shown}
    if here.at not in hexes:
        return None
    ways = ((chart.matcher.line(line.kind), line.hexes) for line in chart.map.lines)
    roads = procedure.book.road_names
    lines = tuple(Line(own if own in roads else way, along) for (way, own), along in ways if way)
    labels = {at: name for at, name in here.map.labels.items() if at in hexes}
    text = write_text(HexMap(layout=here.map.layout, hexes=hexes, labels=labels, lines=lines))
    inputs = as_json(procedure.travellers(known))
    kept = ("hex_size",) if procedure.book.house else inputs.keys() - {"terrain_words", *OF_THE_WAY}
    goal = "".join(hex_name(at) for at in here.stops[-1:] if at in hexes)
    party = {name: value for name, value in inputs.items() if name in kept and value is not None}
    return party | {"map": text, "from": hex_name(here.at), "to": goal}


def _words_for(meaning: Meaning, chart: Chart) -> tuple[str, ...]:
    """Our own words for a hex, since the map's may tell more than is to be seen."""
    painted = (
        tuple(ground.paint.split()) for ground in glossary().grounds.values() if ground.icon == meaning.icon
    )
    alike = (words for words in painted if chart.matcher.meaning(words).terrains == meaning.terrains)
    words = next(alike, meaning.terrains or BLANK)
    placed = words + (glossary().places[meaning.place].words[:1] if meaning.place else ())
    return placed if chart.matcher.meaning(placed).terrains == meaning.terrains else words
