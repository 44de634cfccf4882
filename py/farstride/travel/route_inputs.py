"""The inputs that every game's route has: the map, its hexes and the meaning of its words."""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from farstride.engine.forms.choices import pick
from farstride.engine.forms.fields import Field, Scope, whole
from farstride.engine.forms.inputs import fields_of, scope_of, values_of
from farstride.engine.forms.units import DAYS
from farstride.engine.records import record
from farstride.engine.rulebook.tables import Row
from farstride.engine.text.errors import InputError
from farstride.engine.text.names import path, simplified
from farstride.engine.text.numerals import read_number
from farstride.engine.text.texts import Language, Text, _
from farstride.maps.formats.files import (
    EXAMPLE_ENDS,
    MapSource,
    example_text,
    is_gridless,
    map_in,
    read_choices,
    saved_body,
)
from farstride.maps.grid import Hex, hex_names
from farstride.maps.hexmap import MOST_KINDS, HexMap, hex_on
from farstride.maps.words import IGNORE, WATER
from farstride.travel.book import TravelBook
from farstride.travel.distances import OWN, Distance, own_unit
from farstride.travel.way import MOST_DAYS

if TYPE_CHECKING:
    from farstride.messages import forms

MOST_WAYPOINTS = 20
LONGEST_LIST = 100_000
SAME_SIZE = Fraction(1, 100)
"""Sizes that differ by this share are one size, rounded in another unit."""


def assignable(book: TravelBook) -> Mapping[str, Row]:
    """What a map's word can be matched to."""
    water = Row(key=WATER, label=_("Open water"), icon="waves")
    return {
        **book.terrains,
        WATER: book.terrains.get(WATER, water),
        IGNORE: Row(key=IGNORE, label=_("Not a terrain")),
    }


def read_words(raw: object, field: str, book: TravelBook) -> dict[str, str]:
    """Matches of map words to terrains, given as `{"fen": "swamp"}` or as `fen=swamp, zone=ignore`."""
    if isinstance(raw, str) and len(raw) <= LONGEST_LIST:
        pairs = [re.split("[=:]", pair) for pair in re.split("[,;\n]", raw) if pair.strip()]
        raw = dict(pairs) if all(len(pair) == 2 for pair in pairs) else None
    if not isinstance(raw, dict) or len(raw) > MOST_KINDS or not all(isinstance(word, str) for word in raw):
        raise InputError(field, _("Give the map's words with their terrains, as in fen=swamp."))
    rows = assignable(book)
    return {simplified(word): pick(terrain, rows, path(field, word.strip())) for word, terrain in raw.items()}


def with_unit(raw: object, book: TravelBook) -> str:
    """A typed size of hex in kilometres, for laying a grid. It stays a bare number if the game's unit has no length."""
    unit = own_unit(book)
    size = Distance(_("Hex width"), 1, OWN, 1, above_zero=True).read(
        raw, "hex_size", scope_of(Ends, book, {})
    )
    assert size
    return f"{size * unit.size_in(book) / 1000} km" if unit.size else str(size)


def scale_of(hexmap: HexMap, book: TravelBook) -> str | None:
    """The size of hex that a map's file settles, as it can be typed. A unit that has no length takes its number."""
    return _typable(hexmap.scale, book) or None


def _typable(scale: str, book: TravelBook) -> str:
    return scale if own_unit(book).size else scale.partition(" ")[0]


def is_rescaled(route: "Ends", book: TravelBook) -> bool:
    """Whether a route's hexes have another size than they were laid on its map at."""
    if not (laid_at := _typable(route.map.hexmap.laid_at, book)):
        return False
    field, scope = fields_of(type(route))["hex_size"], scope_of(type(route), book, values_of(route))
    try:
        return bool(abs(field.read(laid_at, "hex_size", scope) / route.hex_size - 1) > SAME_SIZE)
    except InputError:
        return True


class _TerrainWords(Field):
    kind = "words"

    def default(self, scope: Scope) -> dict[str, str]:
        return {}

    def read(self, raw: object, field: str, scope: Scope) -> dict[str, str]:
        assert isinstance(scope.book, TravelBook)
        return read_words({} if raw is None else raw, field, scope.book)


class _Map(Field):
    kind = "map"

    def default(self, scope: Scope) -> MapSource:
        return MapSource(example_text(), {}, None, {})

    def read(self, raw: object, field: str, scope: Scope) -> MapSource:
        if raw is None:
            return self.default(scope)
        assert isinstance(scope.book, TravelBook)
        body = saved_body(raw)
        text, read_as = str(body["text"]), read_choices(body.get("read_as"))
        words = read_words(body.get("terrain_words") or {}, "terrain_words", scope.book)
        size = body.get("hex_size")
        size = None if size is None else size if isinstance(size, str) else str(read_number(size, "hex_size"))
        if is_gridless(text) and (across := scope.given.get("hex_size", size)) is not None:
            read_as["hex_size"] = with_unit(across, scope.book)
        source = MapSource(text, words, size, read_as)
        map_in(text, read_as)
        return source

    def described_default(self, scope: Scope) -> None:
        """A form starts with no map, which stands for the example."""


class _HexSize(Distance):
    """The input for the distance across a hex. A saved map's own is the default."""

    def default(self, scope: Scope) -> Any:
        assert isinstance(scope.book, TravelBook)
        source = scope.values.get("map")
        saved = source and (source.hex_size or scale_of(source.hexmap, scope.book))
        return super().default(scope) if saved is None else self.read(saved, "hex_size", scope)


class HexField(Field):
    """An input that is one hex, or up to `most` of them."""

    kind = "hex"

    def __init__(self, label: Text, example: str = "", *, required: bool = False, most: int = 1) -> None:
        super().__init__(label, {"rare": True} if most > 1 else {})
        self._example, self._required, self._most = example, required, most

    def default(self, scope: Scope) -> str:
        source = scope.values.get("map")
        return self._example if source is None or source.text == example_text() else ""

    def read(self, raw: object, field: str, scope: Scope) -> str:
        """The hexes' names, with spaces between."""
        hexmap = scope.values["map"].hexmap if "map" in scope.values else None
        listed: list[Any] = [] if raw is None or (isinstance(raw, str) and not raw.strip()) else [raw]
        if self._most > 1 and isinstance(raw, list | str):
            listed = raw if isinstance(raw, list) else _listed(raw, hexmap)
        if len(listed) > self._most:
            raise InputError(field, _("Give {most} hexes at most.", most=self._most))
        if self._required and not listed:
            raise no_start(field)
        if hexmap is None:  # a hexcrawl's form: it has the map, and reads the hex
            return " ".join(map(str, listed))
        return hex_names(hex_on(hexmap, one, field) for one in listed)

    def details(self, scope: Scope, say: Language) -> "forms.FieldDetails":
        return {"several": self._most > 1}


def _listed(text: str, hexmap: HexMap | None) -> list[str]:
    """The hexes in a typed list. Spaces part them too, but not the words of a label."""
    parts = re.split("[,;]", text[:LONGEST_LIST])
    return [one for part in parts for one in ([part] if hexmap and hexmap.labelled(part) else part.split())]


def no_start(field: str) -> InputError:
    return InputError(field, _("Give a hex here, as in 0304."))


def hex_size(native: str) -> Any:
    return _HexSize(_("Hex width"), lambda book: book.map.hex_size, native, 1, above_zero=True).declare()


@record
class Ends:
    """The inputs that say where a route goes. A game's route adds its own `hex_size`, and its party."""

    map: MapSource = _Map(_("The map: Text Mapper text or a saved map. Left out, the example."), {}).declare()
    terrain_words: dict[str, str] = _TerrainWords(_("Your matches of map words to terrains"), {}).declare()
    from_: str = HexField(_("From"), EXAMPLE_ENDS[0], required=True).declare()
    to: str = HexField(_("To"), EXAMPLE_ENDS[1]).declare()
    via: str = HexField(_("By way of"), most=MOST_WAYPOINTS).declare()
    reach_days: int | None = whole(_("Reach"), None, MOST_DAYS, DAYS)
    hex_size: Fraction = hex_size("km")


def stops_of(route: Ends) -> list[Hex]:
    """The start, the waypoints and the goal."""
    if not route.from_:
        raise no_start("from")
    return [hex_on(None, name, "to") for name in f"{route.from_} {route.via} {route.to}".split()]
