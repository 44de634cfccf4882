"""Reads the terrain and the named features of a Worldographer `.wxx` file's XML."""

import re
from xml.parsers import expat

from farstride.engine.text.errors import InputError, at_line
from farstride.engine.text.names import quoted
from farstride.engine.text.texts import Text, _
from farstride.maps.formats.textmapper import LONGEST_WORD
from farstride.maps.grid import Hex, Layout
from farstride.maps.hexmap import BLANK, LONGEST_LABEL, HexMap, check_size

ORIENTATIONS = {"COLUMNS": Layout(), "ROWS": Layout(pointy=True)}
HEX_WIDTH, HEX_PITCH = 300, 225
"""A hex's width and the step between columns, in the units of a feature's place, whatever the map's zoom."""
MOST_ELEMENTS = 1_000_000


def read_xml(xml: str) -> HexMap:
    """The map in a Worldographer file's XML, with notes of what is left out."""
    reader = _Reader()
    try:
        # expat refuses version 1.1 and the declared encoding. Blank lines in their place keep the count.
        reader.parser.Parse(re.sub(r"^\s*<\?xml[^>]*>", lambda found: "\n" * found[0].count("\n"), xml), True)
    except expat.ExpatError as error:
        raise reader.wrong(_("The XML is damaged or cut off."), error.lineno) from None
    except UnicodeError:
        raise reader.wrong(_("This has characters that can't be shown. Type it again.")) from None
    notes = [
        _("Roads can't be read from a Worldographer file. Paint them in."),
        _("The first hex is 0101 here, where Worldographer counts from 0."),
    ]
    labels = {at: label for at, label in reader.labels.items() if at in reader.hexes}
    return HexMap(layout=reader.layout, hexes=reader.hexes, labels=labels, notes=tuple(notes)).checked()


class _Reader:
    """Gathers a map's tiles and labels as expat goes through its XML."""

    def __init__(self) -> None:
        self.layout = Layout()
        self.hexes: dict[Hex, tuple[str, ...]] = {}
        self.labels: dict[Hex, str] = {}
        self._terrains: dict[str, tuple[str, ...]] = {}
        self._size = (0, 0)
        self._column = self._elements = 0
        self._level = ""
        self._open: list[tuple[str, int]] = []
        self._text: list[str] = []
        self._place: Hex | None = None
        self.parser = expat.ParserCreate()
        self.parser.buffer_text = True
        self.parser.StartDoctypeDeclHandler = self._doctype
        self.parser.StartElementHandler = self._start
        self.parser.CharacterDataHandler = lambda text: self._text.append(text)
        self.parser.EndElementHandler = self._end

    def wrong(self, cause: Text, line: int = 0) -> InputError:
        return at_line("map", line or self.parser.CurrentLineNumber, cause)

    def _doctype(self, *_declared: object) -> None:
        """Refuses a doctype, which could declare entities that expand without limit."""
        raise self.wrong(_("This is not a Worldographer map."))

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._elements += 1
        if (not self._open and name != "map") or self._elements > MOST_ELEMENTS:
            raise self.wrong(_("This is not a Worldographer map."))
        if not self._open:
            orientation = attributes.get("hexOrientation", "")
            if orientation.upper() not in ORIENTATIONS:
                raise self.wrong(
                    _("Its tiles are {given}. Only hexes can be read.", given=quoted(orientation))
                )
            self.layout = ORIENTATIONS[orientation.upper()]
        elif name == "tiles":
            wide, high = (self._whole(attributes.get(side, "")) for side in ("tilesWide", "tilesHigh"))
            check_size(wide * high, wide, high)
            self._size, self._level = (wide, high), attributes.get("viewLevel", "")
        elif name == "location" and self._open[-1][0] == "label":
            self._place = self._hex_at(attributes) if attributes.get("viewLevel") == self._level else None
        self._open.append((name, self.parser.CurrentLineNumber))
        self._text = []

    def _end(self, name: str) -> None:
        text, (_name, line) = "".join(self._text), self._open.pop()
        if name == "terrainmap":
            cells = text.strip().split("\t")
            self._terrains = {
                index.strip(): _word(terrain) for terrain, index in zip(cells[::2], cells[1::2], strict=False)
            }
        elif name == "tilerow":  # it is a column, in both orientations
            self._read_column(text, line)
        elif name == "tiles" and len(self.hexes) != self._size[0] * self._size[1]:
            raise self.wrong(_("The tiles don't match the size that the file gives."))
        elif name == "label" and self._place:
            label = " ".join(
                "".join(c if c.isprintable() else " " for c in text[: 2 * LONGEST_LABEL]).split()
            )
            if label:
                self.labels.setdefault(self._place, label[:LONGEST_LABEL])
            self._place = None

    def _read_column(self, text: str, first_line: int) -> None:
        self._column += 1
        row = 0
        for number, tile in enumerate(text.split("\n"), first_line):
            if index := tile.strip().partition("\t")[0]:
                row += 1
                if self._column > self._size[0] or row > self._size[1]:
                    raise self.wrong(_("The tiles don't match the size that the file gives."), number)
                if index not in self._terrains:
                    raise self.wrong(
                        _("Terrain {given} is not in the file's list.", given=quoted(index)), number
                    )
                self.hexes[self._column, row] = self._terrains[index]

    def _whole(self, text: str) -> int:
        if not (text.isascii() and text.isdecimal() and len(text) < 10):
            raise self.wrong(_("The tiles don't match the size that the file gives."))
        return int(text)

    def _hex_at(self, location: dict[str, str]) -> Hex | None:
        """The hex that a label's place falls in, or None if that can't be read."""
        try:
            across, down = self.layout.upright((round(float(location["x"])), round(float(location["y"]))))
        except (KeyError, ValueError, OverflowError):
            return None
        column = round((across - HEX_WIDTH // 2) / HEX_PITCH)
        row = (down - column % 2 * HEX_WIDTH // 2) // HEX_WIDTH
        return self.layout.upright((column + 1, row + 1))


def _word(terrain: str) -> tuple[str, ...]:
    """A terrain's name as a hex's words: `Classic/Flat Forest Deciduous` becomes `flat-forest-deciduous`."""
    word = "-".join(re.findall(r"[^\W_]+", terrain.rpartition("/")[2].lower()))[:LONGEST_WORD]
    return (word if any(map(str.isalpha, word)) else f"terrain-{word}",) if word else BLANK
