"""Maps, for the page: opens a file, starts a blank map or paints one, and gives its picture."""

from binascii import a2b_base64

from farstride.engine.display import worded
from farstride.engine.inputs import describe_inputs, read_inputs
from farstride.engine.logbook import Event
from farstride.engine.messages import Language
from farstride.engine.records import Json
from farstride.games import load_game
from farstride.travel.book import TravelBook
from farstride.travel.maps.chart import chart_of
from farstride.travel.maps.files import example_text, file_text, map_in, saved_body, text_of
from farstride.travel.maps.inputs import read_words
from farstride.travel.maps.painting import Sheet, edited, new_map
from farstride.travel.maps.picture import about, picture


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
