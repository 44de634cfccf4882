"""The commands that write a campaign's key, bring one in, search it and hand it out."""

from base64 import b64decode, b64encode
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING

from farstride.campaign.work import Work
from farstride.engine.answers.requests import read_language
from farstride.engine.forms.fields import name as typed
from farstride.engine.forms.inputs import items
from farstride.engine.log.event import Event
from farstride.engine.log.tools import Form
from farstride.engine.records import Json, record
from farstride.engine.text.errors import DataError, InputError, at_line
from farstride.engine.text.texts import Text, _, about, ngettext
from farstride.exploring.patching import patched
from farstride.exploring.regions import with_table
from farstride.maps.formats.textmapper import write_text
from farstride.maps.formats.wording import label_of
from farstride.maps.grid import Hex, hex_name
from farstride.maps.hexmap import LONGEST_LABEL
from farstride.maps.keys import writing
from farstride.maps.keys.entries import (
    ENCOUNTERS,
    LAYERS,
    LONGEST_PART,
    MOST_TABLES,
    NO_ENTRY,
    PARTS,
    HexKey,
    KeyEntry,
    entry_of,
)
from farstride.maps.keys.in_maps import keyed
from farstride.maps.keys.reading import KeyFile, files_in, read_key

if TYPE_CHECKING:
    from farstride.messages.campaign import KeyListing
    from farstride.messages.play import CommandResult

MOST_LISTED = 50
LONGEST_GLIMPSE = 140


@record
class EntryInputs:
    name: str = typed(PARTS["name"], LONGEST_LABEL)
    landmark: str = typed(PARTS["landmark"], LONGEST_PART, help=_("What anyone who enters the hex sees."))
    hidden: str = typed(
        PARTS["hidden"], LONGEST_PART, help=_("What a search finds. Put one thing on each line.")
    )
    secret: str = typed(
        PARTS["secret"], LONGEST_PART, help=_("What only you reveal. Put one secret on each line.")
    )
    region: str = typed(PARTS["region"], LONGEST_LABEL, help=_("A region can have its own encounter table."))


@record
class Region:
    region: str = typed(PARTS["region"], LONGEST_LABEL)
    table: str = typed(
        ENCOUNTERS,
        LONGEST_PART,
        help=_("Type or paste a table, with a row on each line, as in “1-3 2d4 wolves”."),
    )


@record
class Regions:
    regions: tuple[Region, ...] = items(
        _("Regions"),
        Region,
        title=PARTS["region"],
        add=_("Add a region"),
        example=[],
        most=MOST_TABLES,
        least=0,
    )


def write(work: Work, changes: HexKey) -> None:
    """Adds the event for those of these entries and tables that differ from the key's."""
    key = work.world.key
    entries = {at: entry for at, entry in changes.entries.items() if entry != key.entries.get(at, NO_ENTRY)}
    tables = {region: text for region, text in changes.tables.items() if text != key.tables.get(region, "")}
    if entries or tables:
        work.add(
            {
                "type": "key",
                "entries": {hex_name(at): one for at, one in entries.items()},
                "tables": tables or None,
            }
        )
        work.world.key.checked()
        work.take_stock()


def entry(work: Work) -> "CommandResult":
    at, world = work.hex, work.world

    def use(given: EntryInputs) -> None:
        new = entry_of(vars(given).items())
        # A name that is only the map's label stays the map's, so that it makes no landmark of the hex.
        unnamed = new.name == world.map.labels.get(at) and not world.key.entries.get(at, NO_ENTRY).name
        write(work, HexKey({at: new._replace(name="") if unnamed else new}))

    return work.with_form(
        Form(_("Hex {hex}", hex=hex_name(at)), "pen", EntryInputs, world.entry(at)._asdict()), use
    )


def _fault_in(work: Work, region: str, table: str) -> Text | None:
    try:
        with_table(work.running.procedure.rules, region, table)
    except DataError as error:
        return at_line("table", error.below, error.text).text if error.below else error.text
    return None


def regions(work: Work) -> "CommandResult":
    key = work.world.key
    named = {entry.region.casefold(): entry.region for entry in key.entries.values() if entry.region}
    untabled = [region for folded, region in named.items() if folded not in map(str.casefold, key.tables)]
    rows = [*key.tables.items(), *((region, "") for region in untabled)][:MOST_TABLES]

    def use(given: Regions) -> None:
        tables: dict[str, str] = {}
        for at, row in enumerate(given.regions):
            region = label_of(row.region)
            if row.table and not region:
                raise InputError(f"regions.{at}.region", _("Write something first."))
            if row.table and region.casefold() in map(str.casefold, tables):
                raise InputError(f"regions.{at}.region", _("This is given twice. Keep one."))
            if row.table and (fault := _fault_in(work, region, row.table)):
                raise InputError(f"regions.{at}.table", fault)
            tables |= {region: row.table} if row.table else {}
        write(work, HexKey({}, dict.fromkeys(key.tables, "") | tables))

    values = {"regions": [{"region": region, "table": table} for region, table in rows]}
    return work.with_form(Form(_("Regions and their encounters"), "swords", Regions, values), use)


def _files(command: Event) -> list[KeyFile]:
    files = [KeyFile("", command.text("text"))] if command.data.get("text") else []
    for file in command.parts("files") if "files" in command.data else ():
        content = None
        with suppress(ValueError):
            content = b64decode(file.text("base64"))
        if content is None:
            raise file.wrong("base64")
        files += files_in(file.text("name"), content)
    return files


def import_key(work: Work) -> "CommandResult":
    """Says what the files would add, or if that is `confirmed`, adds it."""
    command, key = work.command, work.world.key
    unlabelled = command.key("unlabelled", LAYERS) if command.data.get("unlabelled") else ""
    reading = read_key(_files(command), work.world.named, unlabelled)
    faults = {region: _fault_in(work, region, table) for region, table in reading.key.tables.items()}
    new = reading.key._replace(
        tables={region: reading.key.tables[region] for region, fault in faults.items() if not fault}
    )
    kept = (
        HexKey(patched(key.entries, dict.fromkeys(new.entries)), key.tables)
        if command.flag("replace")
        else key
    )
    whole = kept.joined(new).checked()
    if command.flag("confirmed"):
        write(work, HexKey({at: whole.entries[at] for at in new.entries}, new.tables))
        return work.result()
    count, again = len(new.entries), len(new.entries.keys() & key.entries.keys())
    remarks = list(reading.remarks)
    remarks += [
        ngettext("{n} region has an encounter table.", "{n} regions have encounter tables.", len(new.tables))
    ] * bool(new.tables)
    public = [
        _listing(at, one.as_told()._replace(hidden="", secret="", region=""))
        for at, one in new.entries.items()
        if one.landmark
    ]
    return {
        "key_report": {
            "summary": ngettext("{n} hex is ready to import.", "{n} hexes are ready to import.", count),
            "empty": not (new.entries or new.tables),
            "remarks": remarks,
            "again": ngettext("{n} of them has an entry already.", "{n} of them have entries already.", again)
            if again
            else None,
            "public": public[:MOST_LISTED],
            "unplaced": [
                *reading.unplaced,
                *(about(region, fault) for region, fault in faults.items() if fault),
            ],
            "unlabelled": reading.unlabelled,
        }
    }


def _listing(at: Hex, entry: KeyEntry) -> "KeyListing":
    text = " ".join(
        " ".join((entry.landmark, entry.hidden, entry.secret))[: LONGEST_GLIMPSE + 9].replace("*", "").split()
    )
    glimpse = text[:LONGEST_GLIMPSE] + "…" * (len(text) > LONGEST_GLIMPSE)
    return {"hex": hex_name(at), "at": at, "name": entry.name, "glimpse": glimpse or entry.region}


def find_in_key(work: Work) -> "CommandResult":
    world = work.world
    named = HexKey({at: world.entry(at) for at in world.key.entries})
    found = list(named.found(work.command.text("text")[:LONGEST_LABEL]))
    count = ngettext("{n} hex", "{n} hexes", len(found))
    if len(found) > MOST_LISTED:
        count = _(
            "The first {shown} of {count}. Type more to narrow them down.", shown=MOST_LISTED, count=count
        )
    return {"found": {"count": count, "hexes": [_listing(*one) for one in islice(found, MOST_LISTED)]}}


def export_key(work: Work) -> "CommandResult":
    world, say = work.world, read_language(work.command.data.get("lang"))
    file: Json
    match work.command.key("as", ("table", "markdown", "notes", "map")):
        case "table":
            file = {"rows": writing.rows_of(world.key, say)}
        case "markdown":
            file = {"text": writing.markdown_of(world.key, say)}
        case "notes":
            file = {"base64": b64encode(writing.notes_of(world.key, say)).decode()}
        case _map:
            scale = work.running.procedure.inputs.map.hex_size or world.map.scale
            file = {"text": write_text(replace(keyed(world.map, world.key), scale=scale))}
    return {"file": file}
