"""Writes a key in each of the forms that it is read from."""

import re
from collections.abc import Iterator

from farstride.engine.text.texts import Language, _
from farstride.maps.grid import Hex, hex_name
from farstride.maps.keys.entries import ENCOUNTERS, LAYERS, PARTS, HexKey, KeyEntry, part_called
from farstride.maps.keys.layers import LABEL


def rows_of(key: HexKey, say: Language) -> list[list[str]]:
    """A table with its header. A region's encounters have a row with no hex."""
    tabled = bool(key.tables)
    return [
        [say(_("Hex")), *map(say, PARTS.values()), *[say(ENCOUNTERS)] * tabled],
        *([hex_name(at), *entry, *[""] * tabled] for at, entry in sorted(key.entries.items())),
        *(["", *KeyEntry(region=region), table] for region, table in key.tables.items()),
    ]


def markdown_of(key: HexKey, say: Language) -> str:
    """One text, with a heading for each hex."""
    hexes = (_section(at, entry, say) for at, entry in sorted(key.entries.items()))
    return "\n".join([*hexes, *_tables(key, say)])


def notes_of(key: HexKey, say: Language) -> bytes:
    """A zip with a note for each hex, and one for the regions' encounters."""
    import zipfile  # only this form pays for these
    from io import BytesIO

    file = BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for at, entry in sorted(key.entries.items()):
            archive.writestr(f"{hex_name(at)}.md", _section(at, entry, say)[1:])
        if key.tables:
            archive.writestr(f"{say(ENCOUNTERS)}.md", "\n".join(_tables(key, say)))
    return file.getvalue()


def _section(at: Hex, entry: KeyEntry, say: Language) -> str:
    lines = [f"## {hex_name(at)} {_escaped(entry.name)}".rstrip()]
    for part in ("region", *LAYERS):
        lines += [f"**{say(PARTS[part])}:** {_escaped(line)}" for line in getattr(entry, part).splitlines()]
    return "\n\n".join(lines) + "\n"


def _tables(key: HexKey, say: Language) -> Iterator[str]:
    for region, table in key.tables.items():
        yield f"## {say(ENCOUNTERS)}: {_escaped(region)}\n\n```\n{table.replace('```', '')}\n```\n"


def _escaped(text: str) -> str:
    """A text in which nothing is HTML, an image, a comment or a label."""
    text = re.sub(r"[\\<]|%(?=%)|!(?=\[)", r"\\\g<0>", text)
    return LABEL.sub(lambda label: label[0].replace(":", "\\:") if part_called(label[1]) else label[0], text)
