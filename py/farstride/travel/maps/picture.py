"""A map as the page draws it, and the brushes to paint it with."""

from farstride.engine.messages import _
from farstride.engine.records import Json
from farstride.travel.book import TravelBook
from farstride.travel.maps.chart import Chart
from farstride.travel.maps.hexes import hex_name
from farstride.travel.maps.inputs import assignable
from farstride.travel.maps.words import WATER, glossary

FIRST_LOOK = ord("#")


def picture(chart: Chart) -> Json:
    """`cells` has a character for each hex of the box, column by column: a space, or the code of its look."""
    hexmap, places = chart.map, glossary().places
    left, top, width, height = hexmap.box
    looks = [(one.icon, one.place and places[one.place].icon, bool(one.terrains)) for one in chart.meanings]
    codes = {look: chr(number) for number, look in enumerate(dict.fromkeys(looks), FIRST_LOOK)}
    of_kind, cells = [" ", *map(codes.__getitem__, looks)], [" "] * (width * height)
    for (x, y), kind in zip(chart.hexes, chart.kinds, strict=True):
        if kind:
            cells[(x - left) * height + y - top] = of_kind[kind]
    return {
        **hexmap.layout._asdict(),
        **hexmap.box._asdict(),
        "looks": {
            code: {"icon": icon, "place": place, "known": known}
            for (icon, place, known), code in codes.items()
        },
        "cells": "".join(cells),
        "lines": [{"kind": glossary().line_kind(line.kind), "hexes": line.hexes} for line in hexmap.lines],
        "labels": [[*at, label] for at, label in hexmap.labels.items()],
    }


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
