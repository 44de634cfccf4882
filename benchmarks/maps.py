"""The search against networkx, a tap on a large map, and panning it. Each at ten times the hexes too."""

import base64
from collections.abc import Iterator
from operator import truediv
from statistics import median, quantiles

from benchmarks.calculators import ANSWER, Figure
from benchmarks.stage import Stage, probe, until_shown
from tests.maps import country, text_of
from tests.pictures import Scan

SIDES = (100, 317)
SET_UP = """
import farstride, maps, networkx
from farstride.engine.forms.inputs import read_inputs
from farstride.games.bx import GAME, route
from farstride.maps.search import search_from
from farstride.travel.overland import PartyMap

drawn, ends = maps.country({side}), ((1, 1), ({side}, {side}))
inputs = read_inputs(route.Route, {{"map": maps.text_of(*drawn)}}, GAME.book)
network, graph = PartyMap(inputs, route.OVERLAND, GAME.book).network, maps.graph(*drawn)
assert networkx.path_weight(graph, network.path(*ends), "weight") == networkx.dijkstra_path_length(graph, *ends)
"""


def routes(stage: Stage, rounds: int) -> Iterator[Figure]:
    bare = stage.visit("bare/")
    until_shown(bare, "[data-bare]")
    probe(bare, "bare", ["import oracles"])
    searches = []
    for side in SIDES:
        probe(bare, "bare", [SET_UP.format(side=side)])
        afresh = "search_from.cache_clear(); network.path(*ends); 0"
        times = probe(bare, "bare", [afresh, "networkx.dijkstra_path(graph, *ends); 0"] * rounds)
        searches.append((median(times[::2]), median(map(truediv, times[::2], times[1::2]))))
    (ours, ratio), (larger, _ratio) = searches
    yield Figure("The search across 100 × 100 hexes", ours, "ms")
    yield Figure("… against networkx's Dijkstra", ratio, "× networkx", 0.5)
    yield Figure("… with ten times the hexes", larger / ours, "×", 15)

    taps = []
    for side in SIDES:
        page = stage.visit("bx/route/?to=0403")
        until_shown(page, ANSWER)
        page.wait_for_selector(".map-view canvas[data-view]")
        opening, tapping, frames, frozen = probe(page, "map", text_of(*country(side)), side, rounds)
        taps.append(median(tapping))
        if side == SIDES[0]:
            yield Figure("That map's file opens", opening, "ms")
            yield Figure("From a tap to its drawn route, with the forecast", taps[0], "ms", 150)
            yield Figure(
                "Panning and zooming it, 19 frames in 20 take", quantiles(frames, n=20)[-1], "ms", 34
            )
            yield Figure("… and the page's longest pause, from opening on", frozen, "ms", 100)
    yield Figure("The tap with ten times the hexes", taps[1] / taps[0], "×", 15)
    yield Figure("… and the page's longest pause there", frozen, "ms")


def pictures(stage: Stage, _rounds: int) -> Iterator[Figure]:
    """A picture of 4,000 × 3,000 pixels is traced, and the route's map is panned with it as its backdrop."""
    scan = Scan(columns=58, rows=38, side=41.5, paper=(4000, 3000))
    page = stage.visit("bx/route/?to=0403")
    until_shown(page, ANSWER)
    page.wait_for_selector(".map-view canvas[data-view]")
    marks = [scan.middle((29, 19)), scan.middle((29, 20))]
    examples = {name: scan.middle(at) for name, at in scan.examples().items()}
    opening, fitting, matching = probe(page, "trace", base64.b64encode(scan.file()).decode(), marks, examples)
    yield Figure("A picture of 4,000 × 3,000 pixels opens", opening, "ms")
    yield Figure("… its grid is found", fitting, "ms")
    yield Figure("… and its hexes follow the first example", matching, "ms")
    frames = probe(page, "pan")
    yield Figure("Panning and zooming its map, 19 frames in 20 take", quantiles(frames, n=20)[-1], "ms", 34)
