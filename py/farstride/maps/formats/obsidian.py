"""Finds a Text Mapper map inside a Markdown note, where Obsidian's plugin draws it."""

import re
from dataclasses import replace

from farstride.engine.text.texts import _
from farstride.maps.formats.textmapper import read_text
from farstride.maps.hexmap import HexMap

OPENING = r"(?im)^[ \t>]{0,40}(`{3,9}|~{3,9})[ \t]{0,9}text-?mapper[ \t]{0,99}$"


def read_note(note: str) -> HexMap | None:
    """The map in a note's first `text-mapper` block, if it has one. An error gives its line in the note."""
    note = note.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
    opening = re.search(OPENING, note)
    if not opening:
        return None
    block, _fence, after = note[opening.end() :].partition(opening[1])
    if ">" in opening[0]:  # it is in a quotation or a callout
        block = re.sub(r"(?m)^[ \t>]+", "", block)
    hexmap = read_text("\n" * note.count("\n", 0, opening.end()) + block)
    more = (_("The note has several maps, and only the first is used."),) * bool(re.search(OPENING, after))
    remark = _("The note's text around the map is left out.")
    return replace(hexmap, notes=(*hexmap.notes, *more), remarks=(*hexmap.remarks, remark))
