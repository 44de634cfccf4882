"""Map files in each format, made from the formats' facts. It shares no code with the readers."""

import json
import random


def centre(column, row, pointy=False):
    """Where Worldographer has the centre of a hex that is counted from 0."""
    along, down = (row, column) if pointy else (column, row)
    point = (225 * along + 150, 300 * down + 150 + 150 * (along % 2))
    return point[::-1] if pointy else point


def located(x, y, level="WORLD"):
    return f'<location viewLevel="{level}" x="{x}" y="{y}"/>'


def feature(kind, point, name="", *, more="", label="", level="WORLD"):
    """Its label is left at 0,0, as Worldographer leaves many."""
    named = f"<label {label}>{located(0, 0, level)}{name}</label>"
    return f'<feature type="Classic/{kind}" {more}>{located(*point, level)}{named}</feature>'


def path(tags, *points, more=""):
    steps = "".join(one if isinstance(one, str) else f'<p x="{one[0]}" y="{one[1]}"/>' for one in points)
    return f'<shape type="Path" tags="{tags}" currentShapeViewLevel="WORLD" {more}>{steps}</shape>'


def tiles(wide, high, level="WORLD", tile="0\t1\t0\t0\t0\tZ"):
    column = "<tilerow>\n" + f"{tile}\n" * high + "</tilerow>"
    return f'<tiles viewLevel="{level}" tilesWide="{wide}" tilesHigh="{high}">{column * wide}</tiles>'


def world(*parts, pointy=False, **groups):
    """A Worldographer map's XML, in which terrain 0 is grassland. A group is such as `features=[…]`."""
    grouped = "".join(f"<{name}>{''.join(some)}</{name}>" for name, some in groups.items())
    return (
        f'<map hexOrientation="{"ROWS" if pointy else "COLUMNS"}">'
        f"<terrainmap>Classic/Flat Grassland\t0</terrainmap>{''.join(parts)}{grouped}</map>"
    )


def azgaar(cells, width, height, unit="mi", scale=1, **pack):
    """A Full JSON export. A cell is its x, y, height and biome, and perhaps a dict of more."""
    listed = [
        {"i": at, "p": [x, y], "h": high, "biome": biome, "c": [], **(more[0] if more else {})}
        for at, (x, y, high, biome, *more) in enumerate(cells)
    ]
    return json.dumps(
        {
            "info": {
                "description": "Azgaar's Fantasy Map Generator output",
                "width": width,
                "height": height,
            },
            "settings": {"distanceUnit": unit, "distanceScale": scale},
            "pack": {"cells": listed, **pack},
            "biomesData": {"name": ["Marine", "Grassland", "Temperate deciduous forest", "Hot desert"]},
        }
    )


def of_each_format(side):
    """The text of a square map in each format, with a town on every twentieth hex and a road every tenth column."""
    chance = random.Random(side)
    hexes = {(x, y): chance.randrange(1, 4) for x in range(side) for y in range(side)}
    towns = {at: f"Town {number}" for number, at in enumerate(list(hexes)[::20])}
    roads, words = range(0, side, 10), ("", "grass", "forest", "desert")
    rows = [(f"{x}.{y:03}", words[kind], towns.get((x, y), "")) for (x, y), kind in hexes.items()]
    text = "\n".join(
        [f'{at} {word} "{name}"' if name else f"{at} {word}" for at, word, name in rows]
        + [f"{x}.0-{x}.{side - 1} road" for x in roads]
    )
    table = [("Hex", "Terrain", "Name"), *rows]
    return {
        "Text Mapper": text,
        "An Obsidian note": f"---\ntags: [map]\n---\n```text-mapper\n{text}\n```\n",
        "Worldographer": world(
            tiles(side, side),
            features=[feature("Settlement Town", centre(*at), name) for at, name in towns.items()],
            shapes=[path("road", centre(x, 0), centre(x, side - 1)) for x in roads],
        ),
        "CSV": "\n".join(map(",".join, table)),
        "Markdown": "\n".join(f"| {' | '.join(row)} |" for row in table),
        "Azgaar": azgaar(
            [(x + chance.random(), y + chance.random(), 30, kind) for (x, y), kind in hexes.items()],
            side,
            side,
            burgs=[{"x": x, "y": y, "name": name} for (x, y), name in towns.items()],
            routes=[{"group": "roads", "points": [[x, 0, 0], [x, side - 1, 0]]} for x in roads],
        ),
    }
