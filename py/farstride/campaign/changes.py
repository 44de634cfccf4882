"""The events that change the world. No overruling takes them back, since they are no party's doing."""

import json
from collections.abc import Callable
from dataclasses import replace
from zlib import crc32

from farstride.engine.log.event import Event
from farstride.exploring.patching import patched
from farstride.exploring.world import World
from farstride.maps.grid import Hex, typed_hex
from farstride.maps.hexmap import Line
from farstride.maps.keys.entries import HexKey, KeyEntry, with_tables


def _by_hex(world: World, event: Event, name: str) -> dict[Hex, object]:
    """A part of an event that has something for each of some hexes. Left out, it has none."""
    given = event.part(name).data if name in event.data else {}
    found = {at: value for key, value in given.items() if (at := typed_hex(key)) and at in world.map.hexes}
    if len(found) < len(given):
        raise event.wrong(name)
    return found


def _texts(world: World, event: Event, name: str) -> dict[Hex, str]:
    return {at: Event({name: text}).text(name) for at, text in _by_hex(world, event, name).items()}


def _next_edition(world: World, event: Event) -> World:
    return replace(world, edition=crc32(json.dumps(event.data).encode(), world.edition))


def _key(world: World, event: Event) -> World:
    """Whole entries in place of those that there were. An empty one is taken out."""
    entries = {at: Event(one).as_a(KeyEntry) for at, one in _by_hex(world, event, "entries").items()}
    tables = event.part("tables") if "tables" in event.data else Event({})
    key = HexKey(
        patched(world.key.entries, {at: entry if any(entry) else None for at, entry in entries.items()}),
        with_tables(world.key.tables, {name: tables.text(name) for name in tables.data})
        if tables.data
        else world.key.tables,
    )
    return _next_edition(replace(world, key=key).renamed(entries), event)


def _paint(world: World, event: Event) -> World:
    """The new `words` and `labels` of some hexes, the numbers of the lines that are `gone`, and new `lines`."""
    hexmap, labels = world.map, _texts(world, event, "labels")
    words = {at: tuple(text.split()) for at, text in _texts(world, event, "words").items()}
    if not all(words.values()):
        raise event.wrong("words")
    gone = set(event.text("gone").split())
    lines = [line for number, line in enumerate(hexmap.lines) if str(number) not in gone]
    for line in event.parts("lines"):
        hexes = tuple(filter(None, map(typed_hex, line.text("hexes").split())))
        if not hexmap.layout.is_unbroken(hexes):
            raise event.wrong("lines")
        lines.append(Line(line.text("kind"), hexes, line.text("label")))
    repainted = replace(
        hexmap,
        hexes=patched(hexmap.hexes, words),
        labels=patched(hexmap.labels, {at: label or None for at, label in labels.items()}),
        lines=tuple(lines),
    )
    return _next_edition(replace(world, map=repainted).renamed(labels), event)


WORLD_CHANGES: dict[str, Callable[[World, Event], World]] = {
    "key": _key,
    "paint": _paint,
    "fog": lambda world, event: replace(world, fog=event.flag("on"), pictured=event.flag("pictured")),
    "sharing": lambda world, event: replace(world, shared=event.flag("on")),
}
