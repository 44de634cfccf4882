"""`farstride map`: any map as Text Mapper text, with its key or with only what the players may know."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from farstride.cli.streams import read_file
from farstride.engine.records import Json
from farstride.engine.text.errors import InputError
from farstride.engine.text.texts import Text, _
from farstride.maps.formats.files import is_gridless, map_in
from farstride.maps.formats.textmapper import write_text
from farstride.maps.hexmap import MOST_BYTES
from farstride.maps.keys.in_maps import for_passers_by, key_in, keyed
from farstride.maps.keys.reading import NO_HEXES, TOO_LARGE, KeyFile, files_in, is_note, read_key
from farstride.maps.notices import disagreements, for_the_referee, undrawn_in_text_mapper


def unread(body: Json) -> list[Text]:
    """What a saved map has that the command line makes no use of."""
    return [_("The map's picture is left out: only the page shows it.")] * bool(body.get("backdrop"))


def converted(
    body: Json, key_files: Sequence[KeyFile] = (), unlabelled: str = "", players: bool = False
) -> tuple[str, list[Text]]:
    """The text of a map, given as a saved map's body, and all that the user should be told about it."""
    hexmap = map_in(body["text"], body["read_as"])
    notices = [*hexmap.notes, *disagreements(hexmap, ()), *hexmap.remarks, *undrawn_in_text_mapper(hexmap)]
    notices += [*for_the_referee(hexmap), *unread(body)]
    if body.get("terrain_words"):
        notices.append(_("The words that you have matched are left out: only a save keeps them."))
    if body.get("hex_size") and not is_gridless(body["text"]):
        hexmap = replace(hexmap, scale=str(body["hex_size"]))
    key = key_in(hexmap)
    if key_files:
        reading = read_key(key_files, hexmap, unlabelled)
        key = key.joined(reading.key).checked()
        notices += [*reading.remarks, *(_("Not placed. {text}", text=one) for one in reading.unplaced)]
    if players or key_files:
        hexmap = (for_passers_by if players else keyed)(hexmap, key)
    return write_text(hexmap), notices


def key_files_at(paths: Sequence[Path]) -> list[KeyFile]:
    """The texts of these files, and of the notes in these folders."""
    files: list[KeyFile] = []
    size = 0
    for path in paths:
        inside = (one for one in sorted(path.rglob("*")) if is_note(one.relative_to(path).as_posix()))
        for one in inside if path.is_dir() else [path]:
            size += len(content := read_file(one, "key", MOST_BYTES))
            if size > MOST_BYTES:
                raise InputError("key", TOO_LARGE)
            files += files_in(one.name, content)
    if paths and not files:
        raise InputError("key", NO_HEXES)
    return files
