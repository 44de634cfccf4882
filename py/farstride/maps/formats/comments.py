"""What a map has that Text Mapper's text has no place for, kept in comments that Text Mapper skips.

Each is `#farstride`, a space and a JSON list: a sort, and then its fields.
"""

import json
import re
from contextlib import suppress

from farstride.maps.formats.wording import label_of, paragraphs_of, word_of
from farstride.maps.grid import Hex, Layout, hex_name, hex_names, typed_hex
from farstride.maps.hexmap import HexMap, Line, Note, Place, Secrets

MARK = "#farstride "
SCALE = r"[0-9][0-9./]{0,40}(?: [a-z]{1,10})?"


def comments_of(hexmap: HexMap) -> list[str]:
    """The comments that end a map's text."""
    secrets = hexmap.secrets
    entries = [
        ["saved"],
        *[["scale", hexmap.scale]] * bool(hexmap.scale),
        *(["key", hex_name(at), title, text] for at, title, text in secrets.notes),
        *(["encounters", region, table] for region, table in secrets.tables),
        *[["laid at", hexmap.laid_at]] * bool(hexmap.laid_at),
        *(["referee's place", hex_name(at), kind, name] for at, kind, name in secrets.places),
        *(["referee's line", hex_names(hexes), kind, label] for kind, hexes, label in secrets.lines),
        *[["referee's hexes", hex_names(secrets.hexes), "", ""]] * bool(secrets.hexes),
    ]
    return [MARK + json.dumps(entry, ensure_ascii=False) for entry in entries]


class Comments:
    """Gathers such comments as a text is read. One that makes no sense is a comment like any other."""

    def __init__(self) -> None:
        self.ours = False
        """The text was written by Farstride."""
        self.scale = self.laid_at = ""
        self._secrets: list[list[str]] = []
        self._tables: dict[str, str] = {}

    def read(self, line: str) -> None:
        with suppress(ValueError, RecursionError):
            match json.loads(line.removeprefix(MARK)):
                case ["saved"]:
                    self.ours = True
                case ["scale", str(scale)] if re.fullmatch(SCALE, scale):
                    self.scale = scale
                case ["encounters", str(region), str(table)]:
                    self._tables[label_of(region)] = table.encode(errors="replace").decode()
                case ["laid at", str(scale)] if re.fullmatch(SCALE, scale):
                    self.laid_at = scale
                case [str(sort), str(hexes), str(first), str(second)]:
                    self._secrets.append([sort, hexes, first, second])

    def secrets(self, layout: Layout) -> Secrets:
        notes, places, lines, hidden = [], [], [], list[Hex]()
        for sort, names, first, second in self._secrets:
            hexes = tuple(filter(None, map(typed_hex, names.split())))
            match sort if hexes else "":
                case "key":
                    notes.append(Note(hexes[0], label_of(first), paragraphs_of(second)))
                case "referee's place":
                    places.append(Place(hexes[0], word_of(first), label_of(second)))
                case "referee's line" if layout.is_unbroken(hexes):
                    lines.append(Line(word_of(first), hexes, label_of(second)))
                case "referee's hexes":
                    hidden += hexes
        return Secrets(tuple(notes), tuple(places), tuple(lines), tuple(hidden), tuple(self._tables.items()))
