"""Matches a map's words to a game's terrains, through the grounds of `data/maps/`."""

from collections.abc import Collection, Iterable, Mapping
from functools import cache, cached_property
from typing import Annotated, NamedTuple

from farstride.engine.forms.choices import names_of
from farstride.engine.records import record
from farstride.engine.rulebook.schema import build_checked
from farstride.engine.rulebook.sources import read_data
from farstride.engine.rulebook.tables import Row, RowOf, Table
from farstride.engine.text.names import simplified

WATER, IGNORE = "water", "ignore"
"""What a word can be matched to besides a terrain."""
PLACE, COLOUR, SETTLEMENT, TERRAIN, CHOSEN = range(5)
"""The ranks of words. Only those of a hex's words that rank highest say what it is."""


@record
class Ground(Row):
    """A kind of country, in no game's terms."""

    paint: str
    words: tuple[str, ...]
    settlements: tuple[str, ...] = ()
    colours: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()
    like: Annotated[str, RowOf("grounds")] | None = None
    thickens_to: Annotated[str, RowOf("grounds")] | None = None


@record
class Drawn(Row):
    """A place, or a kind of line. The first of its words is the one that is painted."""

    words: tuple[str, ...]


class Sense(NamedTuple):
    rank: int
    grounds: tuple[str, ...] = ()
    place: str | None = None


@record
class Glossary:
    grounds: Table[Ground]
    places: Table[Drawn]
    lines: Table[Drawn]
    under_places: Annotated[str, RowOf("grounds")]
    thickening: tuple[str, ...]
    ignored: tuple[str, ...]

    @cached_property
    def _senses(self) -> dict[str, Sense]:
        senses = dict.fromkeys(map(simplified, self.ignored + self.thickening), Sense(PLACE - 1))
        marks = {simplified(word): key for key, place in self.places.items() for word in place.words}
        senses |= {word: Sense(PLACE, (self.under_places,), key) for word, key in marks.items()}
        for key, ground in self.grounds.items():
            ranks = (
                (PLACE, ground.hints),
                (COLOUR, ground.colours),
                (SETTLEMENT, ground.settlements),
                (TERRAIN, ground.words),
            )
            senses |= {
                simplified(w): Sense(rank, (key,), marks.get(simplified(w)))
                for rank, words in ranks
                for w in words
            }
        return senses

    def sense(self, word: str) -> Sense | None:
        """What a word stands for, if it is known. One such as `forest-hill` is known if all its parts are."""
        if word in self._senses:
            return self._senses[word]
        parts = [self._senses.get(part) for part in word.split("_")]
        known = [part for part in parts if part]
        if len(known) < len(parts):
            return None
        rank = max(part.rank for part in known)
        grounds = [ground for part in known if part.rank == rank for ground in part.grounds]
        if any(part in self.thickening for part in word.split("_")):
            grounds = [self.grounds[ground].thickens_to or ground for ground in grounds]
        return Sense(rank, tuple(grounds), next((part.place for part in known if part.place), None))

    def grounds_of(self, words: Iterable[str]) -> set[str]:
        senses = filter(None, (self.sense(simplified(word)) for word in words))
        return {ground for sense in senses for ground in sense.grounds}

    def line_kind(self, word: str) -> str | None:
        return next(
            (key for key, line in self.lines.items() if set(line.words) & set(simplified(word).split("_"))),
            None,
        )


@cache
def glossary() -> Glossary:
    return build_checked(Glossary, read_data("maps"), "maps")


class Meaning(NamedTuple):
    """What a hex is in one game."""

    terrains: tuple[str, ...]
    """The hex's terrains. There are none if they aren't known."""
    icon: str | None
    place: str | None
    unknown: tuple[str, ...]


class Key(NamedTuple):
    """All that the meaning of a word depends on."""

    terrains: Mapping[str, Row]
    by_ground: Mapping[str, str]
    chosen: Mapping[str, str]
    regrounded: Collection[str]
    """Grounds whose terrain a pack has set. That counts even before a terrain's own name."""


class _Match(NamedTuple):
    rank: int
    terrain: str
    """The word's terrain, or empty if the game has none for the word's ground."""
    icon: str | None


class Matcher:
    """Finds what words mean: what the user says, else the game's terrain of that name, else its ground's terrain."""

    def __init__(self, key: Key) -> None:
        terrains, by_ground, chosen, self._regrounded = key
        self._terrains, self._chosen = terrains, chosen
        self._named = {name: key for key, row in reversed(list(terrains.items())) for name in names_of(row)}
        self.by_ground = {
            key: found
            for key, ground in glossary().grounds.items()
            if (found := by_ground.get(key) or self._namesake(ground, by_ground))
        }

    def _namesake(self, ground: Ground, by_ground: Mapping[str, str]) -> str | None:
        named = (self._named.get(simplified(name)) for name in (ground.key, *ground.words))
        if found := next(filter(None, named), WATER if ground.key == WATER else None):
            return found
        return ground.like and (
            by_ground.get(ground.like) or self._namesake(glossary().grounds[ground.like], by_ground)
        )

    def meaning(self, words: tuple[str, ...]) -> Meaning:
        senses = {word: glossary().sense(simplified(word)) for word in words}
        matches = {word: self._matches(simplified(word), sense) for word, sense in senses.items()}
        place = next((sense.place for sense in senses.values() if sense and sense.place), None)
        rank = max((match.rank for some in matches.values() for match in some or ()), default=PLACE)
        best = [(word, match) for word, some in matches.items() for match in some or () if match.rank == rank]
        strange = [word for word, some in matches.items() if some is None]
        unmatched = [word for word, match in best if not match.terrain]
        if unmatched or not best or (strange and rank == PLACE):
            return Meaning((), None, place, tuple(strange + unmatched) or words[-1:])
        icons = [ground.icon for ground in glossary().grounds.values()]
        icon = max((match.icon for _word, match in best), key=lambda one: [*icons, one].index(one))
        return Meaning(
            tuple(dict.fromkeys(match.terrain for _word, match in best)), icon, place, tuple(strange)
        )

    def _matches(self, word: str, sense: Sense | None) -> list[_Match] | None:
        """The terrains that a word stands for, or none if the word isn't known."""
        grounds = glossary().grounds
        if key := self._chosen.get(word):
            return (
                []
                if key == IGNORE
                else [_Match(CHOSEN, key, (self._terrains.get(key) or grounds[WATER]).icon)]
            )
        ruled = sense and any(ground in self._regrounded for ground in sense.grounds)
        key = None if ruled else self._named.get(word)
        if key and sense and sense.grounds:
            return [_Match(sense.rank, key, grounds[sense.grounds[-1]].icon)]
        if key:
            return [_Match(TERRAIN, key, self._terrains[key].icon)]
        return sense and [
            _Match(sense.rank, self.by_ground.get(one, ""), grounds[one].icon) for one in sense.grounds
        ]
