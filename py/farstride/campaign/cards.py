"""One hex's entry in words, as the referee has it or as the players know it."""

from typing import TYPE_CHECKING

from farstride.engine.log.tools import action
from farstride.engine.text.texts import _, aside
from farstride.expedition.on_hexes import OnHexes
from farstride.expedition.state import State
from farstride.exploring.knowledge import NAMED, NOT_KNOWN, SEARCHED, SEEN, UNKNOWN, VISITED, Known
from farstride.exploring.world import World
from farstride.maps.grid import Hex, hex_name
from farstride.maps.keys.entries import LAYERS, PARTS, KeyEntry

if TYPE_CHECKING:
    from farstride.messages.campaign import CardLine, HexCard

STANDING = {
    UNKNOWN: _("Unknown to the party"),
    SEEN: _("Seen from afar"),
    NAMED: _("Heard of"),
    VISITED: _("Visited"),
    SEARCHED: _("Searched"),
}


def players_card(at: Hex, known: State) -> "HexCard":
    """`known` is the players' own state."""
    assert known.own_map
    assert isinstance(known.believed, OnHexes)
    one = known.own_map[0].of(at)
    entry = one.entry._replace(name=known.believed.map.labels.get(at, "")).as_told()
    return _card(at, Known(one.level if known.own_map[1].is_explored else UNKNOWN, entry=entry))


def _card(at: Hex, known: Known) -> "HexCard":
    entry = known.entry
    return {
        "hex": hex_name(at),
        "at": at,
        "title": aside(hex_name(at), entry.name) if entry.name else hex_name(at),
        "about": [STANDING[known.level]] * bool(known.level),
        "lines": _lines(entry, entry),
        "actions": [],
    }


def referee_card(at: Hex, state: State, world: World) -> "HexCard":
    entry, name, known = world.entry(at), hex_name(at), state.knowledge.truths.get(at, NOT_KNOWN)
    lines = _lines(entry, known.entry)
    for line in lines:
        if not line["known"] and line["layer"] != "landmark":
            command = {"type": "tell", "hex": name, "layer": line["layer"], "text": line["text"]}
            line["reveal"] = action(_("Reveal"), "eye", command)
    actions = [
        action(_("Edit") if any(entry) else _("Write its entry"), "pen", {"type": "entry", "hex": name}, True)
    ]
    offers = (
        (world.fog and not known.level, _("Reveal its terrain"), "eye", "terrain"),
        (
            entry[:2] != known.entry[:2] and entry.stands_out,
            _("Reveal its name and landmark"),
            "pin",
            "landmark",
        ),
        (known != NOT_KNOWN, _("Hide it again"), "blind", "nothing"),
    )
    actions += [
        action(label, icon, {"type": "reveal", "hexes": name, "how": how})
        for offered, label, icon, how in offers
        if offered
    ]
    card = _card(at, Known(known.level, entry=entry))
    about = [STANDING[known.level]] * bool(world.fog or known.level) + [entry.region] * bool(entry.region)
    return {**card, "about": about, "lines": lines, "actions": actions}


def _lines(entry: KeyEntry, known: KeyEntry) -> "list[CardLine]":
    lines: list[CardLine] = []
    for layer in LAYERS:
        told = set(getattr(known, layer).splitlines())
        texts = getattr(entry, layer).splitlines()
        lines += [
            {"layer": layer, "label": PARTS[layer], "text": text, "known": text in told} for text in texts
        ]
    return lines
