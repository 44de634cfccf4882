"""What all the parties of a campaign share: one map, and its key."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from farstride.engine.records import Unique, record
from farstride.exploring.patching import patched
from farstride.maps.grid import Hex
from farstride.maps.hexmap import HexMap
from farstride.maps.keys.entries import NO_ENTRY, HexKey, KeyEntry
from farstride.maps.keys.in_maps import key_in


@record
class World(Unique):
    """The truth at one moment of a log. Each change makes a new one, so the past keeps its own."""

    map: HexMap
    key: HexKey
    named: HexMap
    """The map with the key's names for labels. It is apart, so that a new name needs no new chart."""
    fog: bool = False
    pictured: bool = False
    """Under fog, the players are shown the map's own picture in the hexes that they know."""
    shared: bool = False
    """What one party discovers, all know."""
    edition: int = 0
    """It changes whenever the referee's picture of the map does."""

    @cached_property
    def is_explored(self) -> bool:
        """Whether there is anything to discover. Otherwise the map is only travelled on."""
        return bool(self.fog or self.key.entries or self.key.tables)

    @cached_property
    def veiled(self) -> frozenset[Hex]:
        """The hexes that the map's file has marked as the referee's. They can't be seen from afar."""
        return frozenset(self.map.secrets.hexes)

    def entry(self, at: Hex) -> KeyEntry:
        """A hex's entry, which has the map's label if it has no name of its own."""
        entry = self.key.entries.get(at, NO_ENTRY)
        return entry if entry.name or at not in self.map.labels else entry._replace(name=self.map.labels[at])

    def stands_out(self, at: Hex) -> bool:
        """Whether a party that enters a hex stops there."""
        return self.key.entries.get(at, NO_ENTRY).stands_out

    def renamed(self, hexes: Iterable[Hex]) -> "World":
        """The world with `named` brought up to date, after these hexes have changed."""
        labels = patched(self.named.labels, {at: self.entry(at).name or None for at in hexes})
        return replace(self, named=replace(self.map, labels=labels))


def world_of(hexmap: HexMap) -> World:
    """A map with the key that its file brings."""
    world = World(map=hexmap, key=key_in(hexmap), named=hexmap)
    return world.renamed(world.key.entries) if world.key.entries else world
