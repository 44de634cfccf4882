"""Maps, for the page: opens a file, starts a blank map or paints one, and gives its picture."""

from binascii import a2b_base64
from collections.abc import Mapping
from typing import TYPE_CHECKING

from farstride.engine.forms.inputs import describe_inputs, read_inputs
from farstride.engine.log.event import Event
from farstride.engine.records import Json
from farstride.engine.rulebook.tables import Row
from farstride.engine.text.texts import Language, _
from farstride.games import load_game
from farstride.maps.chart import Chart
from farstride.maps.formats.files import example_text, file_text, map_in, saved_body, text_of
from farstride.maps.grid import hex_name
from farstride.maps.painting import Sheet, edited, new_map
from farstride.maps.picture import picture
from farstride.maps.words import WATER, glossary
from farstride.travel.book import TravelBook
from farstride.travel.overland import chart_of
from farstride.travel.route_inputs import assignable, read_words

if TYPE_CHECKING:
    from farstride.messages.forms import Option
    from farstride.messages.maps import AboutMap, GroundBrush, MapReply, MapRequest


def map_reply(request: "MapRequest", say: Language) -> "MapReply":
    """Opens the map that the request names, paints its `edit` if it has one, and describes the result."""
    pack: str | None = request.get("pack")
    book: TravelBook = load_game(request["game"]).book_with(pack)
    if "file" in request:
        body = saved_body(file_text(a2b_base64(request["file"])))
    else:
        body = saved_body(("map" in request and request["map"]) or example_text())
    hexmap = (
        new_map(read_inputs(Sheet, request["sheet"], book))
        if "sheet" in request
        else map_in(str(body["text"]))
    )
    if "edit" in request:
        hexmap = edited(hexmap, Event(request["edit"]))
    chosen = read_words(body.get("terrain_words") or {}, "terrain_words", book)
    more_words: Json | None = request.get("terrain_words")
    chosen |= read_words(more_words or {}, "terrain_words", book)
    chart = chart_of(hexmap, book, chosen)
    reply: MapReply = {"picture": picture(chart), "about": _about(chart, book, say), "terrain_words": chosen}
    export: bool = request.get("export", False)
    if export or "file" in request or "sheet" in request or "edit" in request:
        size = body.get("hex_size")
        reply |= {"text": text_of(hexmap), "hex_size": size if isinstance(size, str | int | float) else None}
    return reply


def _about(chart: Chart, book: TravelBook, say: Language) -> "AboutMap":
    """What the page says about a map, and the tools that it offers for it."""

    def options(rows: Mapping[str, Row]) -> "list[Option]":
        return [{"key": key, "label": say(row.label), "icon": row.icon} for key, row in rows.items()]

    rows, known = assignable(book), glossary()
    drawn_only = sorted({line.kind for line in chart.map.lines if not known.line_kind(line.kind)})[:20]
    notes = [_("These lines are drawn, but change no pace: {kinds}.", kinds=drawn_only)] if drawn_only else []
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
        "notes": [say(note) for note in (*chart.map.notes, *notes)],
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
