"""A map from a file's bytes, a text or a save, whichever it is."""

import json
from functools import cache
from typing import NamedTuple

from farstride.engine.rulebook.sources import read_example
from farstride.engine.text.decoding import decoded
from farstride.engine.text.errors import InputError
from farstride.engine.text.texts import _
from farstride.maps.formats.textmapper import read_text, write_text
from farstride.maps.hexmap import MOST_UNPACKED_BYTES, HexMap, check_bytes

EXAMPLE = "saltmarch.txt"
EXAMPLE_ENDS = ("0308", "1411")
GZIP = b"\x1f\x8b"
KEPT = 3
_recent: dict[str, HexMap] = {}
"""The maps last used, by their text, so that a tap on a large one doesn't read it again."""


class MapSource(NamedTuple):
    """A map's text and how to take it, as a saved map's body has them."""

    text: str
    terrain_words: dict[str, str]
    hex_size: str | None = None
    """The width of a hex as it was typed, perhaps with a unit."""


def map_in(text: str) -> HexMap:
    """The map that a text describes, in Text Mapper's format or Worldographer's XML."""
    return _keep(text, _recent.pop(text) if text in _recent else _parsed(text))


def text_of(hexmap: HexMap) -> str:
    """A map as Text Mapper text. The map is kept, so that the text needn't be read back."""
    text = write_text(hexmap)
    check_bytes(len(text))
    _keep(text, hexmap)
    return text


def _keep(text: str, hexmap: HexMap) -> HexMap:
    _recent[text] = hexmap
    while len(_recent) > KEPT:
        del _recent[next(iter(_recent))]
    return hexmap


def _parsed(text: str) -> HexMap:
    if not text[:200].lstrip("\ufeff \t\r\n").startswith(("<?xml", "<map", "<!")):
        return read_text(text)
    from farstride.maps.formats.worldographer import read_xml  # only such a file pays for expat

    check_bytes(len(text), MOST_UNPACKED_BYTES)
    return read_xml(text.removeprefix("\ufeff"))


@cache
def example_text() -> str:
    return read_example(EXAMPLE)


def file_text(content: bytes) -> str:
    """The text in a file, which is unpacked first if it is a `.wxx`."""
    check_bytes(len(content))
    if content.startswith(GZIP):
        import zlib

        unpacker = zlib.decompressobj(wbits=31)
        try:
            content = unpacker.decompress(content, MOST_UNPACKED_BYTES + 1)
        except zlib.error:
            content = b""
        check_bytes(len(content), MOST_UNPACKED_BYTES)
        if not unpacker.eof:
            raise InputError("map", _("This file is damaged or cut off, and can't be unpacked."))
    return decoded(content, "map")


def saved_body(raw: object) -> dict[str, object]:
    """A saved map's body, from a map's text or from a save: its body, its document, or a file with only that map."""
    if isinstance(raw, str):
        if not raw[:200].lstrip("\ufeff \t\r\n").startswith("{"):
            return {"text": raw}
        check_bytes(len(raw))
        try:
            raw = json.loads(raw.removeprefix("\ufeff"))
        except (ValueError, RecursionError):
            raw = None
    if isinstance(raw, dict) and isinstance(raw.get("documents"), list):
        maps = [one for one in raw["documents"] if isinstance(one, dict) and one.get("kind") == "map"]
        raw = maps[0] if len(maps) == 1 and raw.get("version") == 1 else None
    if isinstance(raw, dict):
        raw = raw.get("body", raw)
    if not isinstance(raw, dict) or not isinstance(raw.get("text"), str):
        raise InputError("map", _("Give the text of a Text Mapper file, or one saved map."))
    return raw
