"""All that a party knows of the map, folded from its discoveries and from those that it has heard of."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from farstride.exploring.discoveries import Discovery
from farstride.exploring.world import World
from farstride.maps.bearings import Mistake
from farstride.maps.compass import DIRECTIONS
from farstride.maps.grid import Hex, hex_name, stored_hex
from farstride.maps.hexmap import HexMap, Secrets
from farstride.maps.keys.entries import NO_ENTRY, KeyEntry

UNKNOWN, SEEN, NAMED, VISITED, SEARCHED = range(5)
"""How well a hex is known. One that is `NAMED` has been described to the party, which hasn't been there."""
LEVELS = {"terrain": SEEN, "name": NAMED, "landmark": NAMED, "visited": VISITED, "searched": SEARCHED}
KEPT = 12
"""Enough that a day, which is tried step by step and then recorded, doesn't push out the one before it."""


class Known(NamedTuple):
    """One hex, as it was when the party last learnt of it."""

    level: int = UNKNOWN
    words: tuple[str, ...] = ()
    exits: tuple[tuple[int, str], ...] = ()
    entry: KeyEntry = NO_ENTRY

    def joined(self, newer: "Known") -> "Known":
        if self.entry is NO_ENTRY and newer.level >= self.level > UNKNOWN:  # by far the commonest
            return newer
        entry = self.entry if newer.entry in (NO_ENTRY, self.entry) else self.entry.joined(newer.entry)
        if (
            newer.level >= VISITED and entry[:2] != newer.entry[:2]
        ):  # the party may see that a landmark is gone
            entry = entry._replace(name=newer.entry.name, landmark=newer.entry.landmark)
        sight = newer if newer.level else self
        return Known(max(self.level, newer.level), sight.words, sight.exits, entry)


NOT_KNOWN = Known()


class Knowledge:
    """It is never changed once it is made."""

    def __init__(self, party: int) -> None:
        self._party = party
        self._sure: dict[Hex, Known] = {}
        self._marks: dict[Hex, Known] = {}
        """What this party has put in the wrong places since it got lost."""
        self._pending: dict[int, tuple[Discovery, ...]] = {}
        """By party, the discoveries that are waiting to be put in their true places."""

    @cached_property
    def hexes(self) -> dict[Hex, Known]:
        """By where the party believes them to be."""
        hexes = dict(self._sure) if self._marks else self._sure
        _note(hexes, iter(self._marks.items()))
        return hexes

    @cached_property
    def truths(self) -> dict[Hex, Known]:
        """The same by where they really are, which is how the referee is shown them."""
        pending = self._pending.get(self._party, ())
        hexes = dict(self._sure) if pending else self._sure
        _put_right(hexes, pending)
        return hexes

    def mistake_about(self, at: Hex) -> Mistake | None:
        """If the party has seen a hex while lost, how it was wrong then."""
        for one in reversed(self._pending.get(self._party, ())):
            if one.mistake and (at in one.hexes or hex_name(at) in one.seen.split()):
                return one.mistake
        return None

    def of(self, at: Hex) -> Known:
        return self.hexes.get(at, NOT_KNOWN)

    def is_misplaced(self, at: Hex) -> bool:
        return at in self._marks

    def map_of(self, world: World) -> HexMap:
        """The map's hexes with the names that the party knows, and with no lines or secrets."""
        names = {at: known.entry.name for at, known in self.hexes.items() if known.entry.name}
        labels = names if world.fog else {**world.map.labels, **names}
        return replace(world.map, labels=labels, lines=(), other_names=(), secrets=Secrets())

    def after(self, discoveries: Sequence[Discovery]) -> "Knowledge":
        later = copy(self)
        for worked_out in ("hexes", "truths"):
            vars(later).pop(worked_out, None)
        later._sure, later._marks, later._pending = dict(self._sure), dict(self._marks), dict(self._pending)
        found = [at for at, one in enumerate(discoveries) if (one.how, one.party) == ("found", self._party)]
        for at, discovery in enumerate(discoveries):
            later._learn(discovery, marks_last=not found or at > found[-1])
        return later

    def _learn(self, discovery: Discovery, marks_last: bool) -> None:
        party = discovery.party
        if discovery.how == "found":
            _put_right(self._sure, self._pending.pop(party, ()))
            self._marks = {} if party == self._party else self._marks
        elif discovery.how == "nothing":
            for at in discovery.hexes:
                self._sure.pop(at, None)
                self._marks.pop(at, None)
                if mistake := self.mistake_about(at):
                    self._marks.pop(mistake.marked(discovery.world.map.layout, at), None)
            if party in self._pending:
                self._pending[party] += (discovery,)
        elif discovery.mistake is None:
            _note(self._sure, _learnt(discovery))
        else:
            self._pending[party] = (*self._pending.get(party, ()), discovery)
            if party == self._party and marks_last:
                _note(self._marks, _mistaken(discovery))


def _put_right(hexes: dict[Hex, Known], pending: Sequence[Discovery]) -> None:
    for discovery in pending:
        if discovery.how == "nothing":
            for at in discovery.hexes:
                hexes.pop(at, None)
        else:
            _note(hexes, _learnt(discovery))


def _note(hexes: dict[Hex, Known], learnt: Iterator[tuple[Hex, Known]]) -> None:
    for at, known in learnt:
        before = hexes.get(at)
        hexes[at] = known if before is None else before.joined(known)


def _learnt(discovery: Discovery) -> Iterator[tuple[Hex, Known]]:
    """What a discovery says of each hex, by its true place."""
    world, level = discovery.world, LEVELS.get(discovery.how, UNKNOWN)
    words, exits = world.map.hexes, world.map.exits
    for at in map(stored_hex, discovery.seen.split()):
        if at and at in words:
            yield at, Known(SEEN, words[at], exits.get(at, ()))
    for at in discovery.hexes:
        entry = world.entry(at) if level > SEEN else NO_ENTRY
        if entry is not NO_ENTRY:
            landmark = entry.landmark * (discovery.how != "name")
            entry = KeyEntry(entry.name, landmark, entry.hidden * (level == SEARCHED))
        yield at, Known(level, words[at], exits.get(at, ()), entry) if level else Known(entry=discovery.told)


def _mistaken(discovery: Discovery) -> Iterator[tuple[Hex, Known]]:
    hexmap, mistake = discovery.world.map, discovery.mistake
    assert mistake
    for at, known in _learnt(discovery):
        if (mark := mistake.marked(hexmap.layout, at)) in hexmap.hexes:
            exits = tuple(((to - mistake.veer) % DIRECTIONS, kind) for to, kind in known.exits)
            yield mark, known._replace(exits=exits)


Heard = tuple[Discovery, ...]
_recent: list[tuple[int, Discovery | None, Heard, Knowledge]] = []


def knowledge_of(party: int, last: Discovery | None, heard: Heard) -> Knowledge:
    """The last few are kept, so that a step costs only what it has added."""
    kept = {one: known for whose, one, others, known in _recent if (whose, others) == (party, heard)}
    new = []
    while last not in kept and last is not None:
        new.append(last)
        last = last.previous.to
    if last in kept and not new:
        return kept[last]
    chain, base = new[::-1], kept.get(last)
    if base is None or (heard and chain[0].order <= max(one.order for one in heard)):
        everything = (one for end in (*new[:1], *heard) for one in _chain(end))
        chain, base = sorted(everything, key=attrgetter("order")), Knowledge(party)
    _recent[:] = [(party, new[0] if new else None, heard, base.after(chain)), *_recent[: KEPT - 1]]
    return _recent[0][3]


def _chain(last: Discovery | None) -> Iterator[Discovery]:
    while last:
        yield last
        last = last.previous.to
