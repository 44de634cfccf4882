"""Maps, for the page: opens a file, starts a blank map or paints one, and gives its picture."""

from binascii import a2b_base64
from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from farstride.engine.forms.inputs import describe_inputs, read_inputs
from farstride.engine.log.event import Event
from farstride.engine.records import Json
from farstride.engine.rulebook.tables import Row
from farstride.engine.text.texts import Language, _, about
from farstride.games import load_game
from farstride.maps.chart import Chart
from farstride.maps.formats.files import example_text, file_text, map_in, read_choices, saved_body, text_of
from farstride.maps.grid import hex_name
from farstride.maps.hexmap import Choice, HexMap, Note
from farstride.maps.notices import for_the_referee, undrawn_in_text_mapper, unsettled
from farstride.maps.painting import Sheet, edited, new_map, traced_map
from farstride.maps.picture import picture
from farstride.maps.words import WATER, glossary
from farstride.travel.book import TravelBook
from farstride.travel.overland import chart_of
from farstride.travel.route_inputs import assignable, read_words, scale_of, with_unit

if TYPE_CHECKING:
    from farstride.messages.forms import Field, Option
    from farstride.messages.maps import AboutMap, GroundBrush, MapReply, MapRequest, Picture, RefereeNote

MOST_NOTES_SHOWN = 500


def map_reply(request: "MapRequest", say: Language) -> "MapReply":
    """Opens the map that the request names, paints its `edit` if it has one, and describes the result."""
    pack: str | None = request.get("pack")
    book: TravelBook = load_game(request["game"]).book_with(pack)
    if "file" in request:
        body = saved_body(file_text(a2b_base64(request["file"])))
    elif "traced" in request:
        traced = Event(request["traced"])
        body = {"text": text_of(traced_map(traced)), "hex_size": traced.text("hex_size")}
    else:
        body = saved_body(("map" in request and request["map"]) or example_text())
    text, read_as = str(body["text"]), read_choices(request.get("read_as") or body.get("read_as"))
    if "hex_size" in read_as and not read_as["hex_size"][-1:].isalpha():
        read_as["hex_size"] = with_unit(read_as["hex_size"], book)
    hexmap = (
        new_map(read_inputs(Sheet, request["sheet"], book)) if "sheet" in request else map_in(text, read_as)
    )
    if "edit" in request:
        hexmap = edited(hexmap, Event(request["edit"]))
    chosen = read_words(body.get("terrain_words") or {}, "terrain_words", book)
    more_words: Json | None = request.get("terrain_words")
    chosen |= read_words(more_words or {}, "terrain_words", book)
    chart = chart_of(hexmap, book, chosen)
    reply: MapReply = {"picture": picture(chart), "about": _about(chart, book, say), "terrain_words": chosen}
    referee: bool = request.get("referee", False)
    _add_other_labels(reply["picture"], hexmap, referee)
    if "file" in request:  # an answer tells the rest, and is given the saved text, which has none of these
        reply["about"]["left_out"] = [*map(say, hexmap.notes), *_kept_notices(body)]
        reply["about"]["doubts"] = [say(text) for text in unsettled(chart) if hexmap.first_seen]
        reply["about"]["notes"] = [say(text) for text in hexmap.remarks]
    if referee:
        reply["about"]["referee_notes"] = _referee_notes(hexmap, say)
        reply["about"]["of_secrets"] = [say(text) for text in for_the_referee(hexmap)]
    if "file" in request and "read_as" not in request and hexmap.choices:
        reply["choices"] = [_field(choice, say) for choice in hexmap.choices]
    export: bool = request.get("export", False)
    if export or request.keys() & {"file", "sheet", "traced", "edit"}:
        size = body.get("hex_size") or scale_of(hexmap, book)
        if hexmap.scale and body.get("hex_size") not in (None, hexmap.scale):
            hexmap = replace(hexmap, scale=str(size))  # the user has changed it since the file was read
        reply |= {"text": text_of(hexmap), "hex_size": size if isinstance(size, str | int | float) else None}
    return reply


def _kept_notices(body: Json) -> list[str]:
    """What a saved map remembers of all that its first file had and it hasn't."""
    kept = body.get("left_out")
    return [text for text in kept if isinstance(text, str)] if isinstance(kept, list) else []


def _field(choice: Choice, say: Language) -> "Field":
    field: Field = {
        "name": choice.name,
        "kind": "text",
        "label": say(choice.label),
        "default": choice.default,
    }
    options: list[Option] = [{"key": key, "label": say(label)} for key, label in choice.options]
    return {**field, "kind": "choice", "options": options} if options else field


def _add_other_labels(drawn: "Picture", hexmap: HexMap, referee: bool) -> None:
    """Labels the hexes that have no name of their own. The referee also sees secret names, in brackets, and lines."""
    names = {at: name for at, _kind, name in reversed(hexmap.other_names)}
    if referee:
        names |= {at: f"({name or kind})" for at, kind, name in reversed(hexmap.secrets.places)}
        drawn["lines"] += [{"kind": None, "hexes": line.hexes} for line in hexmap.secrets.lines]
    drawn["labels"] += [
        (*at, name) for at, name in names.items() if at in hexmap.hexes and at not in hexmap.labels
    ]


def _referee_notes(hexmap: HexMap, say: Language) -> "list[RefereeNote]":
    secrets = hexmap.secrets
    notes = sorted([*(Note(at, name or kind, "") for at, kind, name in secrets.places), *secrets.notes])
    shown: list[RefereeNote] = [
        {"heading": say(about(hexmap.named(at), title) if title else hexmap.named(at)), "text": text}
        for at, title, text in notes[:MOST_NOTES_SHOWN]
    ]
    if len(notes) > MOST_NOTES_SHOWN:
        shown.append({"heading": "…", "text": say(_("The rest are in the map's Text Mapper export."))})
    return shown


def _about(chart: Chart, book: TravelBook, say: Language) -> "AboutMap":
    """What the page says about a map, and the tools that it offers for it."""

    def options(rows: Mapping[str, Row]) -> "list[Option]":
        return [{"key": key, "label": say(row.label), "icon": row.icon} for key, row in rows.items()]

    rows, known = assignable(book), glossary()
    brushes: list[GroundBrush] = [
        {
            "words": ground.paint,
            "label": say(ground.label),
            "icon": ground.icon,
            "terrain": say(rows[terrain].label),
        }
        for key, ground in known.grounds.items()
        if (terrain := chart.matcher.by_ground.get(key))
    ]
    brushes += [
        {"words": key, "label": say(row.label), "icon": row.icon, "terrain": say(row.label)}
        for key, row in book.terrains.items()
        if key not in chart.matcher.by_ground.values()
    ]
    return {
        "left_out": [],
        "doubts": [],
        "notes": [],
        "of_export": [say(text) for text in undrawn_in_text_mapper(chart.map)],
        "of_secrets": [],
        "referee_notes": [],
        "unknown": chart.unknown,
        "terrains": options(rows),
        "brushes": brushes,
        "lines": options(known.lines),
        "places": options(known.places),
        "middle": _middle(chart),
        "sheet": describe_inputs(Sheet, book, say),
    }


def _middle(chart: Chart) -> str:
    """The hex nearest to the centre, on land if there is any. A route starts there until it is moved."""
    left, top, width, height = chart.map.box
    land = [False, *(meaning.terrains and WATER not in meaning.terrains for meaning in chart.meanings)]
    hexes = [at for at, kind in zip(chart.hexes, chart.kinds, strict=True) if land[kind]] or chart.map.hexes
    x, y = left + width // 2, top + height // 2
    return hex_name(min(hexes, key=lambda at: abs(at[0] - x) + abs(at[1] - y)))
