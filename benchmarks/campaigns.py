"""A long campaign on a large keyed map, against an expedition of as many days."""

import json
import random
from collections.abc import Iterator
from contextlib import suppress
from statistics import median
from typing import Any

from benchmarks.calculators import ANSWER, Figure
from benchmarks.journeys import expedition_log
from benchmarks.stage import Stage, probe, until_shown
from farstride.engine.log.log import Log
from farstride.engine.text.errors import InputError
from farstride.expedition.outlook import suggested
from farstride.games.play import expedition_of
from farstride.maps.grid import hex_name
from tests.maps import country, text_of

FARTHEST_GOAL = 20
"""In columns and rows."""


def campaigns(stage: Stage, rounds: int) -> Iterator[Figure]:
    def times(log: list[Any], kind: str) -> list[float]:
        page = stage.visit("bx/travel/?road=true")
        until_shown(page, ANSWER)
        return [median(some) for some in probe(page, "expedition", json.dumps(log), rounds, "bx", kind)]

    yardsticks = times(expedition_log(1000), "expedition")
    for side, count, limit in ((100, 1000, 2), (317, 10_000, None)):
        opening, step = times(campaign_log(side, count), "hexcrawl")
        name = f"A campaign of {side} × {side} hexes, {count:,} of them keyed, and {count:,} days opens"
        yield Figure(name, opening / yardsticks[0], "× 1,000 days' expedition", limit)
        yield Figure("… and takes a step", step / yardsticks[1], "× its day", limit)


def campaign_log(side: int, count: int) -> list[Any]:
    """A B/X party goes from one random goal to another under fog, for as many days as there are keyed hexes."""
    chance, (hexes, roads) = random.Random(side), country(side)
    land = [at for at, word in hexes.items() if word != "water"]
    rows = (
        f"{hex_name(at)},Place {n},A ruined tower of grey stone above a stream,A chest under the stair,Its lord lives"
        for n, at in enumerate(chance.sample(land, count))
    )
    log = Log(expedition_of("bx"), [])
    inputs = {"map": text_of(hexes, roads), "from": hex_name(land[len(land) // 2 + side // 2]), "to": ""}
    log.act({"calculator": "bx.route", "inputs": inputs, "known": "sight"})
    log.act(
        {
            "type": "import_key",
            "text": "\n".join(["Hex,Name,Landmark,Hidden,Secret", *rows]),
            "confirmed": True,
        }
    )
    log.act({"type": "food", "values": {"rations": 100_000}})

    def make_for(reach: int) -> None:
        here = log.state.state.actual.at
        goal = (here[0] + chance.randint(-reach, reach), here[1] + chance.randint(-reach, reach))
        with suppress(InputError):
            log.act({"type": "goal", "values": {"hex": hex_name(goal)}})

    while (state := log.state.state).day < count or len(state.believed.ahead) < 3 * FARTHEST_GOAL // 2:
        if state.day >= count or not state.believed.ahead:
            make_for(FARTHEST_GOAL * (1 + (state.day >= count)))
            continue
        verb = "walk_on" if state.spare else suggested(log.state.procedure, state)
        log.act({"type": verb, "seed": chance.randrange(10**6), "heading": "roll"})
        if log.state.state.lost:
            log.act({"type": "found"})
    return log.events
