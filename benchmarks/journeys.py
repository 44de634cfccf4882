"""Forecasts and long expeditions, at the size that has a limit and at ten times that."""

import json
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import cycle, islice
from statistics import median
from typing import Any, NamedTuple

from playwright.sync_api import Page

from benchmarks.calculators import ANSWER, Figure
from benchmarks.stage import Stage, probe, until_shown
from farstride.engine.log.log import Log
from farstride.expedition.outlook import suggested
from farstride.games.play import expedition_of
from tests.browser.links import packed

# Three days each, and all with a chance of getting lost.
LEGS = [
    {"terrain": terrain, "distance_miles": miles}
    for terrain, miles in (("forest", 48), ("swamp", 36), ("clear", 72), ("mountains", 36), ("desert", 48))
]

SHELF_LEGS: dict[str, list[dict[str, Any]]] = {
    "srd52": [
        {"terrain": one, "distance": miles}
        for one, miles in (("forest", 72), ("swamp", 54), ("hill", 72), ("mountain", 54))
    ],
    "wwn": [
        {"terrain": one, "distance": miles}
        for one, miles in (("plains", 90), ("swamp", 30), ("desert", 60), ("hills", 45))
    ],
    "mausritter": [
        {"terrain": one, "distance": miles} for one, miles in (("open", 9), ("difficult", 4.5)) * 2
    ],
}

# The longest journey there may be, with the largest dice that a pack may forage with.
HEAVIEST = {
    "calculator": "bx.journey",
    "inputs": {"legs": [{"terrain": "swamp", "distance_miles": 12_000}], "forage": True, "party_size": 20},
    "pack": "extends: bx\ndice: {food: 10d10}\nfood: {forage: 3}",
}


def started(stage: Stage) -> Page:
    """A new visit, in which Python has given one answer."""
    page = stage.visit("bx/travel/?road=true")
    until_shown(page, ANSWER)
    return page


def forecasts(stage: Stage, rounds: int) -> Iterator[Figure]:
    page = started(stage)
    for legs, limit in ((20, 100), (200, None)):
        inputs = {"legs": list(islice(cycle(LEGS), legs)), "forage": True, "deadline_day": legs * 5}
        times = probe(
            page, "calls", "answer", "bx", [{"calculator": "bx.journey", "inputs": inputs}] * rounds
        )
        yield Figure(
            f"A forecast of {legs} legs and {legs * 3} days of travel, with foraging",
            median(times),
            "ms",
            limit,
        )
    times = probe(page, "calls", "answer", "bx", [HEAVIEST] * rounds)
    yield Figure(
        "A forecast of 1,000 days of swamp, foraging 10d10 on half of them", median(times), "ms", 1000
    )
    plan = [leg | {"name": f"Leg {n}", "distance_miles": 3 + n % 17} for n, leg in enumerate(LEGS * 100)]
    page = stage.visit(f"bx/journey/#z={packed({'legs': plan})}")
    until_shown(page, ANSWER)
    pauses = probe(page, "keystrokes", "legs.0.distance_miles", min(rounds, 7))
    yield Figure("The page's longest pause after a keystroke in a plan of 500 legs", median(pauses), "ms")


def shelf_forecasts(stage: Stage, rounds: int) -> Iterator[Figure]:
    page = started(stage)
    for legs, limit in ((20, 2), (200, None)):
        times = {}
        for game, each in {"bx": LEGS, **SHELF_LEGS}.items():
            inputs = {"legs": list(islice(cycle(each), legs))} | ({"forage": True} if game == "bx" else {})
            request = {"calculator": f"{game}.journey", "inputs": inputs}
            times[game] = median(probe(page, "calls", "answer", game, [request] * (rounds + 1))[1:])
        slowest = max(SHELF_LEGS, key=times.__getitem__)
        yield Figure(
            f"A forecast of {legs * 3} days in the slowest shelf game",
            times[slowest] / times["bx"],
            "× B/X",
            limit,
        )


def shelf_turns(stage: Stage, rounds: int) -> Iterator[Figure]:
    """Each log has as many turns as the B/X one has days."""
    for turns, limit in ((1000, 1), (10_000, None)):
        page = started(stage)
        logs = [("bx", "expedition", expedition_log(turns))]
        logs += [(game, "expedition", _shelf_log(game, turns)) for game in SHELF_LEGS]
        days, *others = in_turns(page, logs, rounds if limit else 3)
        slowest = max(ratio(one.steps, days.steps) for one in others)
        yield Figure(f"A shelf game's turn after {turns:,} others", slowest, "× a B/X day", limit)


class Times(NamedTuple):
    openings: list[float]
    steps: list[float]


def open_and_step(page: Page, game: str, kind: str, log: list[Any]) -> tuple[float, float]:
    (opening,), (step,) = probe(page, "expedition", json.dumps(log), 1, game, kind)
    return opening, step


def in_turns(page: Page, logs: Sequence[tuple[str, str, list[Any]]], rounds: int) -> list[Times]:
    """Opens each game's log of its kind and takes a step in it, in turn, so that a slow minute slows them all."""
    for log in logs:  # what only a first opening does is left out
        open_and_step(page, *log)
    times = [Times([], []) for _log in logs]
    for _round in range(rounds):
        for log, own in zip(logs, times, strict=True):
            opening, step = open_and_step(page, *log)
            own.openings.append(opening)
            own.steps.append(step)
    return times


def ratio(times: Sequence[float], yardsticks: Sequence[float]) -> float:
    return median(time / yardstick for time, yardstick in zip(times, yardsticks, strict=True))


def _shelf_log(game: str, turns: int) -> list[Any]:
    log = Log(expedition_of(game), [])
    log.act({"inputs": {"legs": SHELF_LEGS[game]}})
    log.act({"type": "supplies", "values": {"food": 100_000}})
    for seed in range(turns):
        if log.state.state.believed.number >= 2:  # it goes back to the start before it arrives
            log.act({"type": "place", "values": {"along": 0}})
        command: dict[str, Any] = {
            "type": suggested(log.state.procedure, log.state.state),
            "seed": seed,
            "answers": {},
        }
        while "ask" in (reply := log.act(command)):
            command["answers"][reply["ask"]["name"]] = True
    return log.events


def expeditions(stage: Stage, rounds: int) -> Iterator[Figure]:
    for days, limits in ((1000, (1000, 50)), (10_000, (None, None))):
        page = started(stage)
        opening, adding = probe(page, "expedition", json.dumps(expedition_log(days)), rounds)
        yield Figure(f"An expedition of {days:,} days opens", median(opening), "ms", limits[0])
        yield Figure("… and adds a day", median(adding), "ms", limits[1])


@cache
def expedition_log(days: int) -> list[Any]:
    log = Log(expedition_of("bx"), [])
    log.act({"calculator": "bx.journey", "inputs": {"legs": LEGS * 4}})
    log.act({"type": "food", "values": {"rations": 100_000}})
    while (state := log.state.state).day < days:
        course = {"follow": not state.believed.arrived, "terrain": "forest"}
        log.act(
            {"type": "rest" if state.weariness.since_rest == 6 else "forage", "course": course, "seed": 1}
        )
        if log.state.state.lost:
            log.act({"type": "found"})
    return log.events
