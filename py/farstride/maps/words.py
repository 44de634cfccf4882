"""Matches a map's words to a game's terrains, through the grounds of `data/maps/`."""

from collections.abc import Collection, Iterable, Mapping
from fractions import Fraction
from functools import cache, cached_property
from typing import Annotated, NamedTuple

from farstride.engine.forms.choices import names_of
from farstride.engine.records import record
from farstride.engine.rulebook.schema import build_checked
from farstride.engine.rulebook.sources import read_data
from farstride.engine.rulebook.tables import Factor, Row, RowOf, Table
from farstride.engine.text.names import simplified

WATER, IGNORE = "water", "ignore"
"""What a word can be matched to besides a terrain."""
PLACE, COLOUR, SETTLEMENT, LIKELY, TERRAIN, CHOSEN = range(6)
"""The ranks of words. Only those of a hex's words that rank highest say what it is."""


@record
class Ground(Row):
    """A kind of country, in no game's terms."""

    paint: str
    words: tuple[str, ...]
    settlements: tuple[str, ...] = ()
    colours: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()
    kin: tuple[str, ...] = ()
    like: Annotated[str, RowOf("grounds")] | None = None
    sight: Factor = Fraction(1)
    """A factor on how far one sees from here."""
    thickens_to: Annotated[str, RowOf("grounds")] | None = None


@record
class Drawn(Row):
    """A place, or a kind of line. The first of its words is the one that is painted."""

    words: tuple[str, ...]
    kin: tuple[str, ...] = ()


class Sense(NamedTuple):
    rank: int
    grounds: tuple[str, ...] = ()
    place: str | None = None
    loose: bool = False
    """It is inferred, and so gives way to a game's own terrain of that name."""
    in_part: bool = False
    """Some of the word isn't known."""


def singulars(word: str) -> list[str]:
    """What an English word would be in the singular, if it is a plural."""
    endings = (("s", ""), ("es", ""), ("ies", "y"))
    return [word.removesuffix(many) + one for many, one in endings if word.endswith(many)]


@record
class Glossary:
    grounds: Table[Ground]
    places: Table[Drawn]
    lines: Table[Drawn]
    under_places: Annotated[str, RowOf("grounds")]
    only_drawn: tuple[str, ...]
    terrain_colours: tuple[str, ...]
    beside_water: tuple[str, ...]
    at_odds: dict[str, tuple[str, ...]]
    thickening: tuple[str, ...]
    ignored: tuple[str, ...]

    @cached_property
    def _senses(self) -> dict[str, Sense]:
        senses = dict.fromkeys(map(simplified, self.ignored + self.thickening), Sense(PLACE - 1))
        marks = {simplified(word): key for key, place in self.places.items() for word in place.words}
        senses |= {word: Sense(PLACE, (self.under_places,), key) for word, key in marks.items()}
        for key, place in self.places.items():
            senses |= dict.fromkeys(map(simplified, place.kin), Sense(PLACE, (self.under_places,), key, True))
        for key, ground in self.grounds.items():
            senses |= dict.fromkeys(map(simplified, ground.kin), Sense(LIKELY, (key,), loose=True))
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

    def knows(self, word: str) -> bool:
        """Whether a word is listed as a ground or a place, and not just as kin to one."""
        sense = self._senses.get(word)
        return bool(sense and sense.grounds and not sense.loose)

    def _listed(self, word: str) -> Sense | None:
        if word in self._senses:
            return self._senses[word]
        found = (self._senses.get(one) for one in singulars(word))
        return next((sense._replace(loose=True) for sense in found if sense), None)

    def _parts(self, word: str) -> list[tuple[str, Sense | None]]:
        """The parts of a joined word with their senses. Two that are kin to a ground together stay together."""
        parts: list[tuple[str, Sense | None]] = []
        for part in word.split("_"):
            pair = self._senses.get(f"{parts[-1][0]}_{part}") if parts else None
            if pair and pair.loose:
                parts[-1] = (f"{parts[-1][0]}_{part}", pair)
            else:
                parts.append((part, self._listed(part)))
        return parts

    def sense(self, word: str) -> Sense | None:
        """What a word stands for, if it is known.

        One such as `forest-hill` is known if all its parts are, and `haunted-forest` because one is a terrain.
        `sea-serpent` doesn't end in its terrain, so it is only likely to be one. Nor does
        `tower-by-lake` flood a hex that has a terrain besides.
        """
        if sense := self._listed(word):
            return sense
        parts = self._parts(word)
        known = [sense for _part, sense in parts if sense]
        rank = max((sense.rank for sense in known), default=PLACE)
        grounds = [ground for sense in known if sense.rank == rank for ground in sense.grounds]
        if in_part := len(known) < len(parts):
            if rank < SETTLEMENT and not any(part in self.terrain_colours for part, _sense in parts):
                return None
            last = parts[-1][1]
            rank = rank if last and last.rank == rank and WATER not in grounds else min(rank, LIKELY)
        if any(part in self.thickening for part, _sense in parts):
            grounds = [self.grounds[ground].thickens_to or ground for ground in grounds]
        place = next((sense.place for sense in known if sense.place), None)
        return Sense(rank, tuple(grounds), place, in_part or any(sense.loose for sense in known), in_part)

    def apart_if_wet(self, word: str) -> list[str]:
        """The parts of a joined word that comes to mean water, since they may disagree. Any other stays whole."""
        sense = self.sense(simplified(word))
        if not sense or WATER not in sense.grounds or self._listed(simplified(word)):
            return [word]
        return [part for part, _sense in self._parts(simplified(word))]

    def place_word(self, name: str) -> str:
        """The map word for the kind of place in a name such as `Settlement Ruined City`, or empty."""
        found = {sense.place: part for part, sense in self._parts(simplified(name)) if sense and sense.place}
        ruin = "ruin" if "ruin" in found else ""
        return ruin or next((found[key] for key in self.places if key in found), "")

    def grounds_of(self, words: Iterable[str]) -> set[str]:
        senses = filter(None, (self.sense(simplified(word)) for word in words))
        return {ground for sense in senses for ground in sense.grounds}

    def line_kind(self, word: str) -> str | None:
        names = {name for part in simplified(word).split("_") for name in (part, *singulars(part))}
        return next((key for key, line in self.lines.items() if names & set(line.words)), None)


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


class Legend(NamedTuple):
    """All that the meaning of a word depends on."""

    terrains: Mapping[str, Row]
    by_ground: Mapping[str, str]
    chosen: Mapping[str, str]
    regrounded: Collection[str]
    """Grounds whose terrain a pack has set. That counts even before a terrain's own name."""
    roads: Collection[str] = ()
    """All the names of the game's own kinds of road."""


class _Match(NamedTuple):
    rank: int
    terrain: str
    """The word's terrain, or empty if the game has none for the word's ground."""
    icon: str | None


class Matcher:
    """Finds what words mean: what the user says, else the game's terrain of that name, else its ground's terrain."""

    def __init__(self, key: Legend) -> None:
        terrains, by_ground, chosen, self._regrounded, self._roads = key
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

    def _own_terrain(self, word: str) -> str | None:
        """The game's terrain that a word names, in the plural or after adjectives too."""
        parts = word.split("_")
        endings = ["_".join(parts[at:]) for at in range(len(parts))]
        names = [name for ending in endings for name in (ending, *singulars(ending))]
        own = (name for name in names if name in self._named and (name == word or not glossary().knows(name)))
        return self._named.get(next(own, ""))

    def is_settled(self, word: str) -> bool:
        """Whether the user has said what a word means."""
        return simplified(word) in self._chosen

    def is_guess(self, word: str) -> bool:
        """Whether a word's meaning rests on a part of it alone."""
        word = simplified(word)
        if word in self._chosen or word in self._named:
            return False
        sense = glossary().sense(word)
        return sense.in_part if sense else "_" in word and bool(self._own_terrain(word))

    def line(self, word: str) -> tuple[str | None, str]:
        """The kind of a line, and the name that it goes by: that of the game's own road, if it has one in it."""
        word = simplified(word)
        kind = glossary().line_kind(word)
        names = (name for part in (word, *word.split("_")) for name in (part, *singulars(part)))
        own = next((name for name in names if name in self._roads), None)
        return (kind, word) if kind or not own else ("road", own)

    def _matches(self, word: str, sense: Sense | None) -> list[_Match] | None:
        """The terrains that a word stands for, or none if the word isn't known."""
        grounds = glossary().grounds
        if key := self._chosen.get(word):
            return (
                []
                if key == IGNORE
                else [_Match(CHOSEN, key, (self._terrains.get(key) or grounds[WATER]).icon)]
            )
        if sense is None or sense.loose:
            own = self._own_terrain(word)
            if own and (sense is None or word in self._named or sense.in_part):
                return [_Match(TERRAIN, own, self._terrains[own].icon)]
        ruled = sense and any(ground in self._regrounded for ground in sense.grounds)
        key = None if ruled else self._named.get(word)
        if key and sense and sense.grounds:
            return [_Match(sense.rank, key, grounds[sense.grounds[-1]].icon)]
        if key:
            return [_Match(TERRAIN, key, self._terrains[key].icon)]
        return sense and [
            _Match(sense.rank, self.by_ground.get(one, ""), grounds[one].icon) for one in sense.grounds
        ]
