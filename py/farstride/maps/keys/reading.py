"""Reads the files of a key onto a map, and says what it could not place."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from farstride.engine.text.decoding import decoded
from farstride.engine.text.errors import InputError
from farstride.engine.text.names import quoted
from farstride.engine.text.texts import Commas, Text, _, about, ngettext
from farstride.maps.grid import Hex, hex_name
from farstride.maps.hexmap import MOST_BYTES, HexMap
from farstride.maps.keys.entries import LONGEST_PART, HexKey, check_size, entry_of
from farstride.maps.keys.passages import UNLABELLED, Passage
from farstride.maps.keys.prose import first_hex_line, hexes_headed, note_passage, passages_in
from farstride.maps.keys.table import table_in

MOST_LISTED = 100
TEXT_ENDINGS = ("md", "markdown", "txt", "csv", "tsv")
TOO_LARGE = _("A key's files may have {n} MB in all.", n=MOST_BYTES // 10**6)


class KeyFile(NamedTuple):
    name: str
    """It is empty for a text that was pasted."""
    text: str


class Reading(NamedTuple):
    key: HexKey
    unplaced: list[Text]
    """What is left out, each with where it is and why."""
    remarks: list[Text]
    """How the files were read."""
    unlabelled: str
    """The layer that their text with no label has been put in, if they have any."""


def files_in(name: str, content: bytes) -> list[KeyFile]:
    """A file's text, or those of the notes in a zip."""
    if len(content) > MOST_BYTES:
        raise InputError("key", TOO_LARGE)
    if not content.startswith(b"PK\x03\x04"):
        return [KeyFile(name, decoded(content, "key"))]
    import zipfile  # only a zip pays for these
    import zlib
    from io import BytesIO

    try:
        with zipfile.ZipFile(BytesIO(content)) as archive:
            notes = [one for one in archive.infolist() if is_note(one.filename)]
            if sum(one.file_size for one in notes) > MOST_BYTES:
                raise InputError("key", TOO_LARGE)
            check_size(len(notes), 0)
            found = [KeyFile(one.filename, decoded(archive.read(one), "key")) for one in notes]
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError):
        raise InputError("key", _("This file is damaged or cut off, and can't be unpacked.")) from None
    if not found:
        raise InputError("key", _("This file has no text to read. Save the key as CSV or Markdown."))
    return found


def is_note(path: str) -> bool:
    """Whether a file in a folder or a zip is one to read."""
    visible = not any(part.startswith((".", "__")) for part in path.split("/"))
    return visible and path.rpartition(".")[2].lower() in TEXT_ENDINGS


def read_key(files: Sequence[KeyFile], hexmap: HexMap, unlabelled: str = "") -> Reading:
    """`unlabelled` is the layer of a text that names none. Left out, it is found from the labels that there are."""
    if sum(len(file.text) for file in files) > MOST_BYTES:
        raise InputError("key", TOO_LARGE)
    remarks: list[Text] = []
    passages = [(file, one) for file in files for one in _passages(file, hexmap, remarks)]
    check_size(len({one.at for _file, one in passages if one.at}), 0)
    labels = {part for _file, one in passages if one.at for part, text in one.parts if text}
    if UNLABELLED in labels:
        unlabelled = unlabelled or _layer_for(labels)
        remarks.append(TAKEN_AS[unlabelled])
    parts: dict[Hex, list[tuple[str, str]]] = {}
    tables: dict[str, str] = {}
    unplaced = []
    for file, passage in passages:
        said = dict(passage.parts)
        own = [(part or unlabelled, text) for part, text in passage.parts]
        if said.get("region") and "encounters" in said:
            tables[entry_of([("region", said["region"])]).region] = said["encounters"]
            own = [one for one in own if one[0] != "encounters" and (passage.at or one[0] != "region")]
        at = passage.at or next(iter(_only(hexmap.labelled(passage.written))), None)
        if own and (fault := _fault(at, own, hexmap)):
            unplaced.append(about(_where(file, passage), fault))
        elif own and at:
            parts.setdefault(at, []).extend(
                ("secret" if part == "encounters" else part, text) for part, text in own
            )
    entries = {at: entry for at, some in parts.items() if any(entry := entry_of(some))}
    if not (entries or tables or any(one.at for _file, one in passages)):
        raise InputError("key", NO_HEXES)
    if (more := len(unplaced) - MOST_LISTED) > 0:
        unplaced[MOST_LISTED:] = [ngettext("And {n} more.", "And {n} more.", more)]
    return Reading(HexKey(entries, tables).checked(), unplaced, remarks, unlabelled * (UNLABELLED in labels))


NO_HEXES = _(
    "No hex was found in this key. Give a table with a column headed Hex, "
    "or start each hex's heading or paragraph with its number, as in 0304."
)
TAKEN_AS = {
    "landmark": _("Text with no label is taken as the landmark, which anyone who enters the hex sees."),
    "hidden": _("Text with no label is taken as hidden, and a search finds it."),
    "secret": _("Text with no label is kept as a secret. Put “Landmark:” before what anyone would see."),
}


def _layer_for(labels: set[str]) -> str:
    """Only a key that sets its secrets apart, and never its landmarks, can mean the rest for the players."""
    return "landmark" if labels & {"hidden", "secret"} and "landmark" not in labels else "secret"


def _only(hexes: list[Hex]) -> list[Hex]:
    return hexes if len(hexes) == 1 else []


def _passages(file: KeyFile, hexmap: HexMap, remarks: list[Text]) -> Iterable[Passage]:
    lines = file.text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").split("\n")
    title = file.name.rpartition("/")[2]
    title = title.rpartition(".")[0] if is_note(title) else title
    note = note_passage(title, lines) if hexes_headed(lines) < 2 else None
    if note and note.at in hexmap.hexes:
        return [note]
    try:
        table = table_in(lines)
    except InputError as error:
        raise InputError("key", about(file.name, error.text) if file.name else error.text) from None
    if table and table.line < (first_hex_line(lines) or len(lines) + 1):
        if table.left_out:
            remarks.append(
                _("These columns are the map's, and are left out: {names}.", names=Commas(table.left_out))
            )
        if table.secret:
            remarks.append(_("These columns are kept as secrets: {names}.", names=Commas(table.secret)))
        return table.passages()
    passages = list(passages_in(lines))
    return [note] if note and not any(one.at in hexmap.hexes for one in passages) else passages


def _fault(at: Hex | None, parts: list[tuple[str, str]], hexmap: HexMap) -> Text | None:
    if at is None:
        return _("It names no hex.")
    if at not in hexmap.hexes:
        return _("{hex} is not on the map.", hex=hex_name(at))
    if any(
        sum(len(text) + 1 for own, text in parts if own == part) > LONGEST_PART + 1 for part in dict(parts)
    ):
        return _("A part of an entry may have {most} characters.", most=LONGEST_PART)
    return None


def _where(file: KeyFile, passage: Passage) -> object:
    line = _("Line {n}, {text}", n=passage.line, text=quoted(passage.written.lstrip("# ")))
    return Commas([file.name[:100], line]) if file.name else line
