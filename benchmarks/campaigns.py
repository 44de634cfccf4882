"""A long campaign on a large keyed map, against an expedition of as many days."""

import random
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from benchmarks.calculators import Figure
from benchmarks.journeys import expedition_log, in_turns, open_and_step, ratio, started
from benchmarks.stage import Stage
from farstride.engine.log.log import Log
from farstride.engine.text.errors import InputError
from farstride.expedition.outlook import suggested
from farstride.games.play import expedition_of
from farstride.maps.grid import hex_name
from tests.maps import country, text_of

FARTHEST_GOAL = 20
"""In columns and rows."""


def campaigns(stage: Stage, rounds: int) -> Iterator[Figure]:
    for side, count, limit in ((100, 1000, 2), (317, 10_000, None)):
        logs = [("bx", "hexcrawl", campaign_log(side, count)), ("bx", "expedition", expedition_log(1000))]
        times = rounds if limit else 3
        own, other = in_turns(started(stage), logs, times)
        firsts = [[open_and_step(started(stage), *log)[0] for log in logs] for _round in range(min(times, 7))]
        name = f"A campaign of {side} × {side} hexes, {count:,} of them keyed, and {count:,} days opens"
        yield Figure(name, ratio(own.openings, other.openings), "× 1,000 days' expedition", limit)
        yield Figure("… and takes a step", ratio(own.steps, other.steps), "× its day", limit)
        first = ratio(*zip(*firsts, strict=True))
        yield Figure("… and opens for the first time in a visit", first, "× its first opening", limit)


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

    # It ends where the next step is a day's march.
    while (
        (state := log.state.state).day < count
        or state.spare
        or state.weariness.since_rest > 5
        or len(state.believed.ahead) < 8
    ):
        if not state.believed.ahead:
            make_for(FARTHEST_GOAL)
            continue
        verb = "walk_on" if state.spare else suggested(log.state.procedure, state)
        log.act({"type": verb, "seed": chance.randrange(10**6), "heading": "roll"})
        if log.state.state.lost:
            log.act({"type": "found"})
    return log.events
