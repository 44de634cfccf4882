"""A map as the page draws it."""

from typing import TYPE_CHECKING

from farstride.maps.chart import Chart
from farstride.maps.words import glossary

if TYPE_CHECKING:
    from farstride.messages.maps import Picture

FIRST_LOOK = ord("#")


def picture(chart: Chart) -> "Picture":
    """The hexes, lines and labels of a map. Hexes that look the same share one character in `cells`."""
    hexmap, places = chart.map, glossary().places
    left, top, width, height = hexmap.box
    looks = [(one.icon, one.place and places[one.place].icon, bool(one.terrains)) for one in chart.meanings]
    shown = dict.fromkeys(looks[kind - 1] for kind in dict.fromkeys(chart.kinds) if kind)
    codes = {look: chr(number) for number, look in enumerate(shown, FIRST_LOOK)}
    of_kind, cells = [" ", *(codes.get(look, " ") for look in looks)], [" "] * (width * height)
    for (x, y), kind in zip(chart.hexes, chart.kinds, strict=True):
        if kind:
            cells[(x - left) * height + y - top] = of_kind[kind]
    ways = {kind: chart.matcher.line(kind)[0] for kind in {line.kind for line in hexmap.lines}}
    return {
        "pointy": hexmap.layout.pointy,
        "swapped": hexmap.layout.swapped,
        "left": left,
        "top": top,
        "width": width,
        "height": height,
        "looks": {
            code: {"icon": icon, "place": place, "known": known}
            for (icon, place, known), code in codes.items()
        },
        "cells": "".join(cells),
        "lines": [{"kind": ways[line.kind], "hexes": line.hexes} for line in hexmap.lines],
        "labels": [(*at, label) for at, label in hexmap.labels.items()],
    }
