"""Knows the files that can't be read as maps, so as to name them and say what to do instead."""

import re
from collections.abc import Mapping

from farstride.engine.text.errors import InputError
from farstride.engine.text.texts import Text, _

DAMAGED_JSON = _("The JSON is damaged or cut off.")
NOT_FULL_JSON = _(
    "This file of Azgaar's doesn't say where its cells are. "
    "Open the map in the Fantasy Map Generator, choose Export, and then Full under JSON."
)
PICTURE = _("This is a picture. Open it on the map's page, where a grid of hexes can be fitted to it.")
SPREADSHEET = _(
    "This is a workbook or an archive. Save the sheet of hexes as CSV in UTF-8, or unpack the map's file."
)
AZGAAR_MAP = r"[0-9]+\.[0-9.a-z]+\|[^|\n]*(?i:azgaar)"


def export_a_picture(name: str) -> Text:
    """Says that a format isn't read, though a picture made from it would be."""
    return _(
        "{format} files can't be read. Export the map as a PNG or JPEG picture, and open that on the map's page.",
        format=name,
    )


BY_BYTES = (
    (rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP", PICTURE),
    (rb"GIF8[79]a", export_a_picture("GIF")),
    (rb"II\*\0|MM\0\*", export_a_picture("TIFF")),
    (rb"....ftyp(?:hei|mif|avif)", export_a_picture("HEIC/AVIF")),
    (rb"%PDF-", export_a_picture("PDF")),
    (rb"8BPS", export_a_picture("Photoshop")),
    (rb"GCPF", export_a_picture("Wonderdraft")),
    (rb"FCW \(", export_a_picture("Campaign Cartographer")),
    (rb"PK\x03\x04|\xd0\xcf\x11\xe0", SPREADSHEET),
    (AZGAAR_MAP.encode(), NOT_FULL_JSON),
)
BY_TEXT = (
    (AZGAAR_MAP, NOT_FULL_JSON),
    (
        r"(?:<\?xml[^>]*>\s*)?(?:<![^>]*>\s*)?<map\b[^>]*\s(?:tiledversion|orientation)=",
        export_a_picture("Tiled"),
    ),
    (r"<\?xml[^>]*>\s*(?:<![^>]*>\s*)*<svg\b", export_a_picture("SVG")),
)
BY_KEYS = (
    ({"topStaggered", "infoLayer"}, export_a_picture("Hex Kit")),
    ({"TerrainField", "hexarray"}, export_a_picture("Hexfriend")),
    ({"tiledversion", "tilesets"}, export_a_picture("Tiled")),
    ({"info", "gridCells"}, NOT_FULL_JSON),
)


def refuse_bytes(head: bytes) -> None:
    """Raises `InputError` if a file starts like one of another format."""
    for start, text in BY_BYTES:
        if re.match(start, head, re.S):
            raise InputError("map", text)


def refuse_text(head: str) -> None:
    """Raises `InputError` if a text starts like one of another format."""
    for start, text in BY_TEXT:
        if re.match(start, head, re.S):
            raise InputError("map", text)


def refuse_json(document: Mapping[str, object]) -> None:
    """Raises `InputError` if parsed JSON has the keys of another format."""
    if document.get("type") in ("FeatureCollection", "Feature"):
        raise InputError("map", export_a_picture("GeoJSON"))
    for keys, text in BY_KEYS:
        if keys & document.keys():
            raise InputError("map", text)
