"""Maps for the tests, and an oracle that shares no code with the search."""

import gzip
import random
from fractions import Fraction

import networkx as nx

MILES = {"grass": 24, "forest": 16, "hill": 16, "desert": 16, "mountain": 12, "swamp": 12, "water": 0}
ROAD_MILES = 36


def name(x, y):
    return f"{x}.{y}"


def around(x, y, swapped=False):
    """By way of cube coordinates, where the product uses tables of offsets."""

    def shift(column):
        return (column - column % 2) // 2 if swapped else (column + column % 2) // 2

    steps = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1))
    return [(x + dq, y - shift(x) + dr + shift(x + dq)) for dq, dr in steps]


def graph(hexes, roads, swapped=False):
    """Weights are in 144ths of a day, for six-mile hexes at rate 120."""
    joined = {frozenset(road) for road in roads}
    found = nx.DiGraph()
    found.add_nodes_from(hexes)
    for start in hexes:
        for end in around(*start, swapped):
            if miles := MILES[hexes.get(end, "water")]:
                days = Fraction(6, ROAD_MILES if {start, end} in joined else miles)
                found.add_edge(start, end, weight=int(days * 144))
    return found


def text_of(hexes, roads, named=name):
    lines = [f"{named(*at)} {word}" for at, word in hexes.items()]
    return "\n".join(lines + [f"{named(*start)}-{named(*end)} road" for start, end in roads])


def country(side):
    """A square of random terrain, a tenth of it water, with a road down every twentieth column."""
    chance = random.Random(side)
    words = [*MILES, "grass", "grass", "forest"]
    hexes = {(x, y): chance.choice(words) for x in range(1, side + 1) for y in range(1, side + 1)}
    hexes |= {
        at: "grass" for corner in ((1, 1), (side, side)) for at in (corner, *around(*corner)) if at in hexes
    }
    return hexes, [((x, y), (x, y + 1)) for x in range(10, side, 20) for y in range(1, side)]


def wxx(columns, orientation="COLUMNS", version="1.1", more=""):
    """A Worldographer file from columns of terrain names."""
    names = sorted({terrain for column in columns for terrain in column}, reverse=True)
    listed = "\t".join(f"{terrain}\t{index}" for index, terrain in enumerate(names))
    rows = "".join(
        "<tilerow>\n"
        + "".join(f"{names.index(terrain)}\t1\t0\t0\t0\tZ\n" for terrain in column)
        + "</tilerow>\n"
        for column in columns
    )
    xml = (
        f"<?xml version='{version}' encoding='utf-16'?>\n<map hexOrientation='{orientation}'>\n"
        f"<terrainmap>{listed}</terrainmap>\n"
        f"<tiles viewLevel='WORLD' tilesWide='{len(columns)}' tilesHigh='{len(columns[0])}'>\n{rows}</tiles>\n"
        f"{more}</map>"
    )
    return packed(xml)


def packed(xml):
    return gzip.compress(f"\ufeff{xml}".encode("utf-16-be"))
