"""A map from a file's bytes, a text or a save, whichever it is."""

import json
import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from farstride.engine.rulebook.sources import read_example
from farstride.engine.text.decoding import decoded
from farstride.engine.text.errors import InputError
from farstride.engine.text.names import as_mapping, refuse_unknown
from farstride.engine.text.texts import _
from farstride.maps.formats.others import (
    DAMAGED_JSON,
    export_a_picture,
    refuse_bytes,
    refuse_json,
    refuse_text,
)
from farstride.maps.formats.textmapper import read_text, write_text
from farstride.maps.hexmap import MOST_BYTES, MOST_UNPACKED_BYTES, HexMap, check_bytes

EXAMPLE = "saltmarch.txt"
EXAMPLE_ENDS = ("0308", "1411")
GZIP = b"\x1f\x8b"
AZGAAR = r'\{\s*"info"\s*:[^}]*Azgaar'
"""How Azgaar's JSON starts, by which a large one is known without parsing it."""
KEPT = 3
CHOICES = ("level", "numbering", "layout", "format", "hex_size")
"""What a file can leave to the user. Each format reads those that bear on it."""
_recent: dict[tuple[object, ...], HexMap] = {}
"""The maps last used, by their text, so that a tap on a large one doesn't read it again."""


class MapSource(NamedTuple):
    """A map's text and how to take it, as a saved map's body has them."""

    text: str
    terrain_words: dict[str, str]
    hex_size: str | None
    """The width of a hex as it was typed, perhaps with a unit."""
    read_as: dict[str, str]
    """The answers to the `CHOICES`."""

    @property
    def hexmap(self) -> HexMap:
        return map_in(self.text, self.read_as)


def read_choices(raw: object) -> dict[str, str]:
    """A request's answers to the `CHOICES`, without the empty ones."""
    given = as_mapping(raw or {}, "read_as")
    refuse_unknown(given, CHOICES, "read_as")
    return {name: str(value).strip()[:100] for name, value in given.items() if value not in (None, "")}


def map_in(text: str, read_as: Mapping[str, str] | None = None) -> HexMap:
    """The map that a text describes, in any format that is read."""
    key = (text, *sorted((read_as or {}).items()))
    return _keep(key, _recent.pop(key) if key in _recent else _parsed(text, read_as or {}))


def text_of(hexmap: HexMap) -> str:
    """A map as Text Mapper text. The map is kept, so that the text needn't be read back."""
    text = write_text(hexmap)
    check_bytes(len(text))
    _keep((text,), hexmap.as_saved())
    return text


def _keep(key: tuple[object, ...], hexmap: HexMap) -> HexMap:
    _recent[key] = hexmap
    while len(_recent) > KEPT:
        del _recent[next(iter(_recent))]
    return hexmap


def _head(text: str) -> str:
    return text[:2000].lstrip("\ufeff \t\r\n")


def is_gridless(text: str) -> bool:
    """Whether a map's text has no hexes until some are laid on it, as Azgaar's JSON hasn't."""
    return _head(text).startswith("{")


def _parsed(text: str, read_as: Mapping[str, str]) -> HexMap:
    """Reads a text by its format. A reader is imported only when a file needs it."""
    refuse_text(_head(text))
    if is_gridless(text):
        from farstride.maps.formats.azgaar import read_json

        check_bytes(len(text), MOST_UNPACKED_BYTES)
        return read_json(text.removeprefix("\ufeff"), read_as)
    if _head(text).startswith(("<?xml", "<map", "<!")):
        from farstride.maps.formats.worldographer import read_xml

        check_bytes(len(text), MOST_UNPACKED_BYTES)
        return read_xml(text.removeprefix("\ufeff"), read_as)
    check_bytes(len(text))
    try:
        hexmap = read_text(text)
    except InputError as error:
        from farstride.maps.formats.obsidian import read_note
        from farstride.maps.formats.tables import read_table

        if error.line and (other := read_note(text) or read_table(text, read_as)):
            return other
        if _head(text).startswith("<svg") and not error.line:
            raise InputError("map", export_a_picture("SVG")) from None
        raise
    if "\t" not in _head(text):
        return hexmap
    from farstride.maps.formats.tabbed import text_or_table

    return text_or_table(text, hexmap, read_as)


@cache
def example_text() -> str:
    return read_example(EXAMPLE)


def file_text(content: bytes) -> str:
    """The text in a file, which is unpacked first if it is a `.wxx`."""
    refuse_bytes(content[:2000])
    is_json = content[:200].lstrip(b"\xef\xbb\xbf\xfe\xff\0 \t\r\n").startswith(b"{")
    check_bytes(len(content), MOST_UNPACKED_BYTES if is_json else MOST_BYTES)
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
        if not is_gridless(raw) or re.match(AZGAAR, _head(raw)):
            return {"text": raw}
        check_bytes(len(raw), MOST_UNPACKED_BYTES)
        try:
            raw = json.loads(raw.removeprefix("\ufeff"))
        except (ValueError, RecursionError):
            raise InputError("map", DAMAGED_JSON) from None
    if isinstance(raw, dict) and "text" not in raw:
        if "settings" in raw and raw.keys() & {"pack", "cells"}:
            return {"text": json.dumps(raw)}
        refuse_json(raw)
    if isinstance(raw, dict) and isinstance(raw.get("documents"), list):
        maps = [one for one in raw["documents"] if isinstance(one, dict) and one.get("kind") == "map"]
        raw = maps[0] if len(maps) == 1 and raw.get("version") == 1 else None
    if isinstance(raw, dict):
        raw = raw.get("body", raw)
    if not isinstance(raw, dict) or not isinstance(raw.get("text"), str):
        raise InputError("map", _("Give the text of a Text Mapper file, or one saved map."))
    return raw
