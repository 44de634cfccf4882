"""The key that a map's file brings, and a map that carries a key."""

from dataclasses import replace

from farstride.engine.text.texts import ENGLISH, about, aside
from farstride.maps.grid import Hex
from farstride.maps.hexmap import BLANK, HexMap, Note, Secrets
from farstride.maps.keys.entries import PARTS, HexKey, KeyEntry, entry_of, part_called


def key_in(hexmap: HexMap) -> HexKey:
    """A note is the part that its title names, or else a secret. So is each place that is for the referee alone."""
    parts: dict[Hex, list[tuple[str, str]]] = {}
    for at, kind, name in hexmap.secrets.places:
        parts.setdefault(at, []).append(
            ("secret", ENGLISH(aside(name, kind)) if name and kind else name or kind)
        )
    for at, title, text in hexmap.secrets.notes:
        part = part_called(title)
        titled = ENGLISH(about(title, text)) if title and text else title or text
        parts.setdefault(at, []).append((part, text) if part and part in PARTS else ("secret", titled))
    entries = {at: entry for at, some in parts.items() if at in hexmap.hexes and any(entry := entry_of(some))}
    return HexKey(entries, dict(hexmap.secrets.tables))


def keyed(hexmap: HexMap, key: HexKey) -> HexMap:
    """The map with this key in place of its own. A hex that has no label is given its name."""
    notes = tuple(
        Note(at, PARTS[part].message, text)
        for at, entry in sorted(key.entries.items())
        for part, text in entry._asdict().items()
        if text
    )
    names = {at: entry.name for at, entry in key.entries.items() if entry.name}
    secrets = hexmap.secrets._replace(notes=notes, places=(), tables=tuple(key.tables.items()))
    return replace(hexmap, labels={**names, **hexmap.labels}, secrets=secrets)


def for_passers_by(hexmap: HexMap, key: HexKey) -> HexMap:
    """The map with the names and landmarks of its key, and nothing that is the referee's."""
    hexes = {**hexmap.hexes, **{at: BLANK for at in hexmap.secrets.hexes if at in hexmap.hexes}}
    veiled = set(hexmap.secrets.hexes)
    labels = {at: label for at, label in hexmap.labels.items() if at not in veiled}
    others = tuple(place for place in hexmap.other_names if place.at not in veiled)
    entries = {
        at: KeyEntry(entry.name, entry.landmark).as_told()
        for at, entry in key.entries.items()
        if at not in veiled
    }
    return keyed(
        replace(hexmap, hexes=hexes, labels=labels, other_names=others, secrets=Secrets()), HexKey(entries)
    )
