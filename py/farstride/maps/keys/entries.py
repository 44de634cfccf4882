"""A key, and its entry for one hex."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from farstride.engine.text.errors import InputError
from farstride.engine.text.names import loosely
from farstride.engine.text.texts import _
from farstride.maps.formats.wording import label_of, paragraphs_of
from farstride.maps.grid import Hex, hex_name

MOST_KEYED = 20_000
LONGEST_PART = 20_000
"""The most characters in one part of an entry, such as all its secrets."""
MOST_CHARACTERS = 5_000_000
MOST_TABLES = 100

PARTS = {
    "name": _("Name"),
    "landmark": _("Landmark"),
    "hidden": _("Hidden"),
    "secret": _("Secret"),
    "region": _("Region"),
}
LAYERS = ("landmark", "hidden", "secret")
"""The parts that can have several lines."""
ENCOUNTERS = _("Encounters")
CALLED = {
    "name": "name names hexname placename nev nimi nom nazev jmeno",
    "landmark": "landmark landmarks tajekozodasipont tereptargy maamerkki repere pointderepere orientacnibod",
    "hidden": "hidden hiddenthings hiddenfeature hiddenfeatures rejtett piilossa katketty cache skryte",
    "secret": "secret secrets gm dm gmonly gmnote gmnotes dmnote dmnotes referee titok titkok salaisuus "
    "salaisuudet tajemstvi",
    "region": "region regions videk regio alue oblast kraj",
    "encounters": "encounters encountertable talalkozasok kohtaamiset rencontres setkani",
}
"""What a file may call each part, and a region's table, without spaces or accents."""
_PART_CALLED = {name: part for part, names in CALLED.items() for name in names.split()}


def part_called(label: str) -> str | None:
    return _PART_CALLED.get(loosely(label[:40]))


def without_links(text: str) -> str:
    """A text with only the words of its links, and without its pictures: a note's or a file's name may be a secret."""
    text = re.sub(r"!\[\[[^][\n]*\]\]|!\[[^][\n]*\]\([^()\n]*\)", "", text)
    return re.sub(r"\[\[(?:[^][|\n]*\|)?([^][\n]*)\]\]|\[([^][\n]*)\]\([^()\n]*\)", r"\1\2", text).strip()


class KeyEntry(NamedTuple):
    """Anyone who enters a hex learns its name and its landmark. Each line of the two deeper layers is one thing."""

    name: str = ""
    landmark: str = ""
    hidden: str = ""
    """What a search finds."""
    secret: str = ""
    """What only the referee reveals."""
    region: str = ""

    @property
    def stands_out(self) -> bool:
        """Whether a passer-by would notice anything."""
        return bool(self.name or self.landmark)

    def as_told(self) -> "KeyEntry":
        """As the players get it."""
        return KeyEntry(*map(without_links, self))

    def joined(self, newer: "KeyEntry") -> "KeyEntry":
        """This entry with a newer one's name, landmark and region, and with the hidden things and secrets of both."""
        deeper = entry_of(
            (part, getattr(one, part)) for part in ("hidden", "secret") for one in (self, newer)
        )
        return deeper._replace(
            name=newer.name or self.name,
            landmark=newer.landmark or self.landmark,
            region=newer.region or self.region,
        )


NO_ENTRY = KeyEntry()


def entry_of(parts: Iterable[tuple[str, str]]) -> KeyEntry:
    """The entry of some texts, each with the part that it is for. A second name or region becomes a secret."""
    found: dict[str, dict[str, None]] = {part: {} for part in PARTS}
    for part, text in parts:
        if part in LAYERS:
            found[part] |= dict.fromkeys(paragraphs_of(text).splitlines())
        elif (label := label_of(without_links(text))) and label not in found[part]:
            found["secret" if found[part] else part][label] = None
    return KeyEntry(**{part: "\n".join(lines) for part, lines in found.items()})


class HexKey(NamedTuple):
    entries: Mapping[Hex, KeyEntry] = {}
    tables: Mapping[str, str] = {}
    """Each region's encounter table as it was typed, by the region's name."""

    def joined(self, newer: "HexKey") -> "HexKey":
        entries = {at: self.entries.get(at, NO_ENTRY).joined(one) for at, one in newer.entries.items()}
        return HexKey({**self.entries, **entries}, with_tables(self.tables, newer.tables))

    def found(self, wanted: str) -> Iterator[tuple[Hex, KeyEntry]]:
        """The entries that have all the words of a text, whatever their capitals and accents, in order."""
        words = [word for word in map(loosely, wanted.split()) if word]
        for at, entry in sorted(self.entries.items()):
            whole = loosely(" ".join((hex_name(at), *entry))) if words else ""
            if all(word in whole for word in words):
                yield at, entry

    def checked(self) -> "HexKey":
        size = sum(len(part) for entry in self.entries.values() for part in entry)
        check_size(len(self.entries), size + sum(map(len, self.tables.values())))
        if len(self.tables) > MOST_TABLES:
            raise InputError("key", _("There may be at most {most} tables.", most=MOST_TABLES))
        return self


def with_tables(tables: Mapping[str, str], changes: Mapping[str, str]) -> dict[str, str]:
    """Regions' tables after some changes. An empty text takes one away, and capitals make no other region."""
    changed = {region.casefold() for region in changes}
    kept = {region: text for region, text in tables.items() if region.casefold() not in changed}
    return kept | {region: text for region, text in changes.items() if text}


def check_size(entries: int, characters: int) -> None:
    if entries > MOST_KEYED or characters > MOST_CHARACTERS:
        message = _(
            "This key is too large. It may have {most} hexes, and {characters} characters in all.",
            most=MOST_KEYED,
            characters=MOST_CHARACTERS,
        )
        raise InputError("key", message)
