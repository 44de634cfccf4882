"""Hex maps: what the page asks to have opened or painted, and what it is given to draw."""

from collections.abc import Sequence
from typing import NotRequired, TypeAlias, TypedDict

from farstride.messages.basics import Values, Words
from farstride.messages.forms import Field, Option

Point: TypeAlias = tuple[int, int]
"""A column and a row, or an x and a y."""


class MapChoice(TypedDict, total=False):
    """Which map to open, and what to do to it. With no `map`, `file`, `sheet` or `traced` it is the example."""

    map: object
    """A map's text, or a saved map."""
    file: str
    """A map's file, in base64."""
    read_as: Values
    """The answers to the `choices` that the file leaves open."""
    sheet: Values
    """The inputs of a blank map."""
    traced: Values
    """A map traced from a picture: its layout, its `hex_size`, and its `grounds` with their hexes."""
    edit: Values
    """A stroke of a brush."""
    terrain_words: Values
    """More matches of the map's words to terrains."""
    export: bool
    """The map's text is wanted even if it has not changed."""


class MapRequest(MapChoice):
    """A map, to be read in one game's terms."""

    game: str
    pack: NotRequired[str | None]
    lang: NotRequired[str]
    referee: NotRequired[bool]
    """What only the referee may see is wanted too."""


class Look(TypedDict):
    """How a kind of hex is drawn."""

    icon: str | None
    place: str | None
    known: bool


class DrawnLine(TypedDict):
    """A road, a river or another line across the map."""

    kind: str | None
    hexes: Sequence[Point]


class Picture(TypedDict):
    """A map as the page draws it."""

    pointy: bool
    swapped: bool
    left: int
    top: int
    width: int
    height: int
    looks: dict[str, Look]
    cells: str
    """A character for each hex of the box, column by column: a space, or a key of `looks`."""
    lines: list[DrawnLine]
    labels: list[tuple[int, int, str]]
    keyed: NotRequired[list[Point]]
    """The hexes that have an entry to read."""


class GroundBrush(TypedDict):
    """A kind of ground to paint: the words that it writes, and the terrain that they mean in this game."""

    words: str
    label: str
    icon: str | None
    terrain: str


class RefereeNote(TypedDict):
    """One of the referee's notes, under its hex and title."""

    heading: str
    text: str


class AboutMap(TypedDict):
    """What the page says about a map, and the tools that it offers for it."""

    left_out: Sequence[Words]
    """What a file that has just been opened had that doesn't count. The saved map keeps these."""
    doubts: Sequence[Words]
    """What may have been misread in it, by line."""
    notes: Sequence[Words]
    """How it was read."""
    of_secrets: Sequence[Words]
    """What only the referee is told."""
    of_export: Sequence[Words]
    """What to know before the map is exported as text."""
    referee_notes: list[RefereeNote]
    unknown: list[str]
    """The map's words that mean no terrain."""
    terrains: list[Option]
    brushes: list[GroundBrush]
    lines: list[Option]
    places: list[Option]
    middle: str
    """The hex that a route starts from until it is moved."""
    sheet: list[Field]
    """The form for a blank map."""


class MapReply(TypedDict):
    """An opened map. It has its `text` and `hex_size` if the map is new, changed or exported."""

    picture: Picture
    about: AboutMap
    terrain_words: dict[str, str]
    choices: NotRequired[list[Field]]
    """What a file leaves open, if the request had no `read_as`. The reply is then for their defaults."""
    text: NotRequired[str]
    hex_size: NotRequired[str | float | None]
