"""Parses the XML of a Worldographer `.wxx` file into its tiles and the elements that are placed on them."""

import re
from typing import NamedTuple
from xml.parsers import expat

from farstride.engine.text.errors import InputError, at_line
from farstride.engine.text.names import quoted
from farstride.engine.text.texts import Text, _
from farstride.maps.formats.wording import word_of
from farstride.maps.grid import Hex
from farstride.maps.hexmap import BLANK, check_size

MOST_ELEMENTS = 1_000_000
DEEPEST = 50
GM_ONLY_FIELD = 3
WRONG_SIZE = _("The tiles don't match the size that the file gives.")
NOT_A_MAP = _("This is not a Worldographer map.")


class Element(NamedTuple):
    """An XML element. `text` is its own, in pieces, without its children's."""

    name: str
    attributes: dict[str, str]
    line: int
    text: list[str]
    children: list["Element"]

    def all(self, *path: str) -> list["Element"]:
        """The elements that these names lead down to."""
        found = [self]
        for name in path:
            found = [child for parent in found for child in parent.children if child.name == name]
        return found

    def get(self, attribute: str) -> str:
        return self.attributes.get(attribute, "")


def parse(xml: str) -> Element:
    """The file's `map` element."""
    parser, stack, count = expat.ParserCreate(), [Element("", {}, 0, [], [])], 0
    has_tiles = False

    def wrong(cause: Text) -> InputError:
        return at_line("map", parser.CurrentLineNumber, cause)

    def refuse_doctype(*_declared: object) -> None:
        raise wrong(NOT_A_MAP)  # it could declare entities that expand without limit

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal count, has_tiles
        count += 1
        if (count == 1 and name != "map") or count > MOST_ELEMENTS or len(stack) > DEEPEST:
            raise wrong(NOT_A_MAP)
        element = Element(name, attributes, parser.CurrentLineNumber, [], [])
        if name == "tiles" and not has_tiles:
            has_tiles = bool(size_of(element))  # if the coarsest level is too large, all are
        stack[-1].children.append(element)
        stack.append(element)

    parser.buffer_text = True
    parser.StartDoctypeDeclHandler = refuse_doctype
    parser.StartElementHandler = start
    parser.CharacterDataHandler = lambda text: stack[-1].text.append(text)
    parser.EndElementHandler = lambda _name: stack.pop()
    try:
        parser.Parse(_as_version_1_0(xml), True)
    except expat.ExpatError as error:
        raise at_line("map", error.lineno, _("The XML is damaged or cut off.")) from None
    except UnicodeError:
        raise wrong(_("This has characters that can't be shown. Type it again.")) from None
    return stack[0].children[0]


def _as_version_1_0(xml: str) -> str:
    """The XML without what expat refuses: its declaration, and the control characters that version 1.1 allows."""
    xml = re.sub(r"^\s*<\?xml[^>]*>", lambda found: "\n" * found[0].count("\n"), xml)
    return re.sub(r"&#(?:[1-8]|1[124-9]|2[0-9]|3[01]|x0?[1-8bcefBCEF]|x1[0-9a-fA-F]);", " ", xml)


def size_of(tiles: Element) -> tuple[int, int]:
    """The columns and rows of a view level, which must be within the limits."""
    sides = [tiles.get("tilesWide"), tiles.get("tilesHigh")]
    if not all(re.fullmatch("[0-9]{1,9}", side) for side in sides):
        raise at_line("map", tiles.line, WRONG_SIZE)
    wide, high = map(int, sides)
    check_size(wide * high, wide, high)
    return wide, high


def terrain_words(name: str) -> tuple[str, ...]:
    """A terrain's name as a hex's words: `Classic/Flat Forest Deciduous` becomes `flat-forest-deciduous`."""
    word = word_of(name.rpartition("/")[2])
    return (word,) if word else BLANK


def read_tiles(root: Element, tiles: Element) -> tuple[dict[Hex, tuple[str, ...]], list[Hex]]:
    """The words of a view level's hexes, counted from 0101, and the hexes that are marked GM-only."""
    wide, high = size_of(tiles)
    cells = "".join(piece for one in root.all("terrainmap") for piece in one.text).strip().split("\t")
    terrains = {
        index.strip(): terrain_words(name) for name, index in zip(cells[::2], cells[1::2], strict=False)
    }
    hexes, hidden = {}, []
    for column, element in enumerate(tiles.all("tilerow"), 1):  # it is a column, in both orientations
        row = 0
        for number, tile in enumerate("".join(element.text).split("\n"), element.line):
            index, *fields = tile.strip().split("\t", GM_ONLY_FIELD + 1)
            if not index:
                continue
            row += 1
            if column > wide or row > high:
                raise at_line("map", number, WRONG_SIZE)
            if index not in terrains:
                raise at_line(
                    "map", number, _("Terrain {given} is not in the file's list.", given=quoted(index))
                )
            hexes[column, row] = terrains[index]
            if fields[GM_ONLY_FIELD - 1 : GM_ONLY_FIELD] in (["1"], ["true"]):
                hidden.append((column, row))
    if len(hexes) != wide * high:
        raise at_line("map", tiles.line, WRONG_SIZE)
    return hexes, hidden
