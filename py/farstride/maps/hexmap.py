"""A map as it was drawn: words on hexes, lines and labels. What the words mean is up to a game."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from farstride.engine.records import Unique, record
from farstride.engine.text.errors import InputError
from farstride.engine.text.names import loosely, quoted, simplified
from farstride.engine.text.texts import Text, _, either
from farstride.maps.grid import Hex, Layout, hex_name, typed_hex

MOST_HEXES = 250_000
WIDEST = 1000
MOST_BYTES = 10_000_000
MOST_UNPACKED_BYTES = 50_000_000
MOST_HEXES_OF_LINE = 250_000
MOST_KINDS = 2000
"""The most different lists of words that a map's hexes may have."""
LONGEST_LABEL = 200
BLANK = ("blank",)
"""The words of a hex that has none."""


class Line(NamedTuple):
    kind: str
    hexes: tuple[Hex, ...]
    """The hexes of the line, each touching the next. They need not be on the map."""
    label: str = ""


class Note(NamedTuple):
    """Something written about a hex, as plain text with a paragraph on each line."""

    at: Hex
    title: str
    text: str


class Place(NamedTuple):
    """A place or a label. `kind` is a map word such as `ruin`, and is empty for a bare label."""

    at: Hex
    kind: str
    name: str


class Secrets(NamedTuple):
    """What a map has for the referee alone. None of it is in the map's own words, labels or lines."""

    notes: tuple[Note, ...] = ()
    places: tuple[Place, ...] = ()
    lines: tuple[Line, ...] = ()
    hexes: tuple[Hex, ...] = ()
    """The hexes whose terrain is marked as the referee's. Routes still need it, so it is among the map's words."""
    tables: tuple[tuple[str, str], ...] = ()
    """Regions, each with its encounter table as it was typed."""


class Choice(NamedTuple):
    """Something that a file leaves to the user, such as which of its levels to read."""

    name: str
    label: Text
    default: str
    options: tuple[tuple[str, Text], ...] = ()
    """The keys that can be chosen, with their labels. With none, the answer is typed."""


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int


@record
class HexMap(Unique):
    layout: Layout
    hexes: Mapping[Hex, tuple[str, ...]]
    labels: Mapping[Hex, str]
    lines: tuple[Line, ...] = ()
    notes: tuple[Text, ...] = ()
    """Notes on what the map's file had that was left out."""
    remarks: tuple[Text, ...] = ()
    """Remarks on how the file was read, where nothing was lost."""
    other_names: tuple[Place, ...] = ()
    """The public labels of hexes besides the one that names each."""
    secrets: Secrets = Secrets()
    scale: str = ""
    """The distance across a hex with its unit, such as `6 mi`, if the file settles it."""
    laid_at: str = ""
    """The `scale` at which hexes were laid on a map that had none. No other keeps its file's distances."""
    choices: tuple[Choice, ...] = ()
    first_seen: tuple[tuple[Hex, int], ...] = ()
    """For each list of several words, the first hex that has it and its line in the file."""

    @cached_property
    def box(self) -> Box:
        columns, rows = zip(*self.hexes, strict=True)
        left, top = min(columns), min(rows)
        return Box(left, top, max(columns) - left + 1, max(rows) - top + 1)

    @cached_property
    def exits(self) -> dict[Hex, tuple[tuple[int, str], ...]]:
        """For each hex that lines run through, the directions that they leave it in, each with its line's kind."""
        found: dict[Hex, dict[tuple[int, str], None]] = {}
        for kind, hexes, _label in self.lines:
            for start, end in (*pairwise(hexes), *pairwise(reversed(hexes))):
                found.setdefault(start, {})[self.layout.neighbours(start).index(end), kind] = None
        return {at: tuple(exits) for at, exits in found.items()}

    def named(self, at: Hex) -> str:
        return f"{hex_name(at)} ({self.labels[at]})" if at in self.labels else hex_name(at)

    def labelled(self, raw: object) -> list[Hex]:
        """The hexes that have this label, whatever its capitals, accents and punctuation. A closer spelling wins."""
        wanted = loosely(raw) if isinstance(raw, str) and len(raw) <= LONGEST_LABEL else ""
        if not wanted:
            return []
        found = self._by_label.get(wanted, [])
        closer = [at for at in found if simplified(self.labels[at]) == simplified(str(raw))]
        found = closer or found or list(self._by_other_name.get(wanted, ()))
        return found if found or "|" not in str(raw) else self.labelled(str(raw).rpartition("|")[2])

    @cached_property
    def _by_other_name(self) -> dict[str, dict[Hex, None]]:
        found: dict[str, dict[Hex, None]] = {}
        for at, _kind, name in (*self.other_names, *self.secrets.places):
            if at in self.hexes:
                found.setdefault(loosely(name), {})[at] = None
        return found

    @cached_property
    def _by_label(self) -> dict[str, list[Hex]]:
        found: dict[str, list[Hex]] = {}
        for at, label in self.labels.items():
            found.setdefault(loosely(label), []).append(at)
        return found

    def as_saved(self) -> "HexMap":
        """The map without what was said of the file that it came from."""
        if not (self.notes or self.remarks or self.choices or self.first_seen):
            return self
        return replace(self, notes=(), remarks=(), choices=(), first_seen=())

    def checked(self) -> "HexMap":
        if not self.hexes:
            raise InputError("map", _("This map has no hexes. A hex is a line such as: 0101 forest"))
        check_size(len(self.hexes), self.box.width, self.box.height)
        if len(set(self.hexes.values())) > MOST_KINDS:
            raise InputError("map", _("A map may have {most} kinds of hex at most.", most=MOST_KINDS))
        check_lines(sum(len(line.hexes) for line in (*self.lines, *self.secrets.lines)))
        return self


def check_size(hexes: int, width: int = 0, height: int = 0) -> None:
    if hexes > MOST_HEXES or max(width, height) > WIDEST:
        message = _(
            "This map is too large. It may have {most} hexes, within {side} columns and rows.",
            most=MOST_HEXES,
            side=WIDEST,
        )
        raise InputError("map", message)


def check_lines(length: int) -> None:
    if length > MOST_HEXES_OF_LINE:
        message = _("A map's lines may run through {most} hexes in all.", most=MOST_HEXES_OF_LINE)
        raise InputError("map", message)


def check_bytes(size: int, most: int = MOST_BYTES) -> None:
    if size > most:
        raise InputError("map", _("This map is over the limit of {n} MB.", n=most // 10**6))


MOST_NAMESAKES_LISTED = 8


def hex_on(hexmap: HexMap | None, raw: object, field: str) -> Hex:
    """The hex that was typed by its column and row, or else by its label."""
    at = typed_hex(raw)
    found = [at] if at else hexmap.labelled(raw) if hexmap else []
    if not found:
        message = _(
            "{given} is not a hex. Give its column and row, as in 0304, or its name on the map.",
            given=quoted(raw),
        )
        raise InputError(field, message)
    if len(found) > 1:
        hexes = either([hex_name(one) for one in found[:MOST_NAMESAKES_LISTED]])
        raise InputError(
            field, _("Several hexes are named {given}. Give {hexes}.", given=quoted(raw), hexes=hexes)
        )
    at = found[0]
    if hexmap and at not in hexmap.hexes:
        left, top, width, height = hexmap.box
        message = _(
            "{hex} is not on the map, whose hexes lie between {first} and {last}.",
            hex=hex_name(at),
            first=hex_name((left, top)),
            last=hex_name((left + width - 1, top + height - 1)),
        )
        raise InputError(field, message)
    return at
