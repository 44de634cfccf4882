"""Opening a map in each format, as the page asks for it, and again with a file ten times the size."""

from collections.abc import Iterator
from statistics import median

from benchmarks.calculators import Figure
from benchmarks.stage import Stage, probe, until_shown
from tests.map_files import of_each_format

SIDES = (50, 158)
MOST_ROUNDS = 5
SET_UP = """
import base64, json, map_files
from farstride.bridge.dispatch import handle
from farstride.maps.formats import files

requests = {{
    (name, side): json.dumps({{"game": "bx", "file": base64.b64encode(text.encode()).decode()}})
    for side in {sides}
    for name, text in map_files.of_each_format(side).items()
}}

def opened(name, side):
    files._recent.clear()
    assert '"picture"' in handle("map", requests[name, side])[:20]
    return 0
"""


def opening(stage: Stage, rounds: int) -> Iterator[Figure]:
    bare = stage.visit("bare/")
    until_shown(bare, "[data-bare]")
    probe(bare, "bare", ["import oracles", SET_UP.format(sides=SIDES)])
    small, large = map(of_each_format, SIDES)
    for name in small:
        runs = [f"opened({name!r}, {side})" for side in SIDES]
        times = probe(bare, "bare", runs * (1 + min(rounds, MOST_ROUNDS)))[2:]  # the first two warm it up
        first, second = median(times[::2]), median(times[1::2])
        yield Figure(f"{name}: 50 × 50 hexes open", first, "ms")
        growth = second / first / (len(large[name]) / len(small[name]))
        yield Figure("… its time for each byte, with ten times the hexes", growth, "×", 1.25)
