"""Lays out a route's facts as the marks on its map, and as an itinerary that names each night's hex."""

from typing import TYPE_CHECKING, Any

from farstride.engine.forms.inputs import as_json, fields_of
from farstride.engine.rulebook.book import Book
from farstride.engine.text.texts import _
from farstride.travel.distances import OWN, Ruler
from farstride.travel.figures import itinerary_table, nights_of
from farstride.travel.route import Found
from farstride.travel.route_inputs import Ends, stops_of

if TYPE_CHECKING:
    from farstride.messages.figures import Figure, MapFigure


def route_figures(route: Any, book: Book, found: Found) -> "list[Figure]":
    """The figures of any game's route. `route` has the inputs of `Ends`, and a `unit`."""
    marks, timetable = _map_marks(route, found), found.timetable
    if not (timetable and timetable.days):
        return [marks]
    hexmap, ruler = route.map.hexmap, Ruler.of(OWN, route.unit, book)
    camps = [hexmap.named(found.hexes_passed[day.end // route.hex_size]) for day in timetable.days]
    return [marks, itinerary_table(timetable, ruler, _("Ends at"), camps, numeric=False)]


def _map_marks(route: Ends, found: Found) -> "MapFigure":
    stops, days = stops_of(route), found.timetable.days if found.timetable else ()
    shaded = {} if found.days_to_reach is None else {stops[0]: 1} | found.days_to_reach
    on_legs = found.legs[0] if found.legs else ()
    return {
        "kind": "map",
        "stops": stops,
        "path": found.hexes_passed,
        "nights": nights_of(days, lambda distance: round(float(distance / route.hex_size), 3)),
        "reach": [(*at, day) for at, day in shaded.items()],
        "travellers": {
            name: value
            for name, value in as_json(route).items()
            if name not in fields_of(Ends) and name not in on_legs and value != []
        },
    }
