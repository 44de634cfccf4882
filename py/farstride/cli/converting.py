"""`farstride map`: any map as Text Mapper text."""

from dataclasses import replace

from farstride.engine.records import Json
from farstride.engine.text.texts import Text, _
from farstride.maps.formats.files import is_gridless, map_in
from farstride.maps.formats.textmapper import write_text
from farstride.maps.notices import disagreements, undrawn_in_text_mapper


def converted(body: Json) -> tuple[str, list[Text]]:
    """The text of a map, given as a saved map's body, and all that the user should be told about it."""
    hexmap = map_in(body["text"], body["read_as"])
    notices = [*hexmap.notes, *disagreements(hexmap, ()), *hexmap.remarks, *undrawn_in_text_mapper(hexmap)]
    if body.get("terrain_words"):
        notices.append(_("The words that you have matched are left out: only a save keeps them."))
    if body.get("hex_size") and not is_gridless(body["text"]):
        hexmap = replace(hexmap, scale=str(body["hex_size"]))
    return write_text(hexmap), notices
