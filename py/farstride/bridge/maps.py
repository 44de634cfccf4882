"""Maps, for the page: opens a file, starts a blank map or paints one, and gives its picture."""

from binascii import a2b_base64

from farstride.engine.forms.inputs import describe_inputs, read_inputs
from farstride.engine.log.event import Event
from farstride.engine.records import Json
from farstride.engine.text.messages import Language, _, worded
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


def map_reply(request: Json, say: Language) -> Json:
    """Takes `game`, `pack`, and a `file` in base64, a blank `sheet` or a `map`, with an `edit` or not.

    With no map it is the example. The reply has the map's `text` if that is new.
    """
    book: TravelBook = load_game(request["game"]).book_with(request.get("pack"))
    if "file" in request:
        body = saved_body(file_text(a2b_base64(request["file"])))
    else:
        body = saved_body(request.get("map") or example_text())
    hexmap = (
        new_map(read_inputs(Sheet, request["sheet"], book))
        if "sheet" in request
        else map_in(str(body["text"]))
    )
    if "edit" in request:
        hexmap = edited(hexmap, Event(request["edit"]))
    chosen = read_words(body.get("terrain_words") or {}, "terrain_words", book)
    chosen |= read_words(request.get("terrain_words") or {}, "terrain_words", book)
    chart = chart_of(hexmap, book, chosen)
    reply = {
        "picture": picture(chart),
        "about": worded(about(chart, book), say) | {"sheet": describe_inputs(Sheet, book, say)},
        "terrain_words": chosen,
    }
    if request.keys() & {"file", "sheet", "edit", "export"}:
        size = body.get("hex_size")
        reply |= {"text": text_of(hexmap), "hex_size": size if isinstance(size, str | int | float) else None}
    return reply


def about(chart: Chart, book: TravelBook) -> Json:
    """What the page offers and says about a map, ready for `worded`."""
    rows, known = assignable(book), glossary()
    drawn_only = sorted({line.kind for line in chart.map.lines if not known.line_kind(line.kind)})[:20]
    notes = [_("These lines are drawn, but change no pace: {kinds}.", kinds=drawn_only)] if drawn_only else []
    brushes = [
        {"words": ground.paint, "label": ground.label, "icon": ground.icon, "terrain": rows[terrain].label}
        for key, ground in known.grounds.items()
        if (terrain := chart.matcher.by_ground.get(key))
    ]
    brushes += [
        {"words": key, "label": row.label, "icon": row.icon, "terrain": row.label}
        for key, row in book.terrains.items()
        if key not in chart.matcher.by_ground.values()
    ]
    return {
        "notes": [*chart.map.notes, *notes],
        "unknown": chart.unknown,
        "terrains": [{"key": key, "label": row.label, "icon": row.icon} for key, row in rows.items()],
        "brushes": brushes,
        "lines": [{"key": key, "label": row.label, "icon": row.icon} for key, row in known.lines.items()],
        "places": [{"key": key, "label": row.label, "icon": row.icon} for key, row in known.places.items()],
        "middle": _middle(chart),
    }


def _middle(chart: Chart) -> str:
    """The hex nearest to the centre, on land if there is any. A route starts there until it is moved."""
    left, top, width, height = chart.map.box
    land = [False, *(meaning.terrains and WATER not in meaning.terrains for meaning in chart.meanings)]
    hexes = [at for at, kind in zip(chart.hexes, chart.kinds, strict=True) if land[kind]] or chart.map.hexes
    x, y = left + width // 2, top + height // 2
    return hex_name(min(hexes, key=lambda at: abs(at[0] - x) + abs(at[1] - y)))
