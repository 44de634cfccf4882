"""First visits and return visits, each in turn with bare Pyodide, so that a change in the load falls on both."""

import json
from collections.abc import Iterator
from statistics import median

from benchmarks.calculators import ANSWER, Figure
from benchmarks.campaigns import campaign_log
from benchmarks.stage import Stage, probe, until_shown

BARE, MAP = "[data-bare]", ".stage canvas[data-view]"
FORM, LIVE, OTHER = "dozen/move/", "dozen/move/?field=mud", "bx/travel/?terrain=hills&lang=fi"
Visit = tuple[float, int]
"""Its milliseconds and its bytes."""


def against(visits: list[Visit], bare: list[Visit]) -> float:
    return median(ours / theirs for (ours, _), (theirs, _) in zip(visits, bare, strict=True))


def most_bytes(visits: list[Visit]) -> int:
    return max(size for _ms, size in visits)


def first_visits(stage: Stage, rounds: int) -> Iterator[Figure]:
    bare, form, live, other = [], [], [], []
    for _round in range(rounds):
        bare.append(until_shown(stage.visit("bare/"), BARE))
        form.append(until_shown(stage.visit(FORM), ANSWER))
        live.append(until_shown(stage.visit(LIVE), ANSWER))
        other.append(until_shown(stage.visit(OTHER), ANSWER))
    yield Figure("Bare Pyodide answers `1+1`", median(ms for ms, _size in bare), "ms")
    yield Figure("… having fetched", most_bytes(bare) / 1e6, "MB")
    yield Figure("Form and default answer on screen", against(form, bare), "× bare", 0.1)
    yield Figure("… having fetched", most_bytes(form) / 1e3, "KB", 80)
    yield Figure("First live answer on screen", against(live, bare), "× bare", 0.5)
    yield Figure("… having fetched", most_bytes(live) / 1e6, "MB", 5.3)
    yield Figure("The same for B/X in Finnish", against(other, bare), "× bare", 0.5)
    yield Figure("… having fetched", most_bytes(other) / 1e6, "MB", 5.3)


def other_hosts(stage: Stage, rounds: int) -> Iterator[Figure]:
    for host, name, limit in (
        ("plain", "From a host that doesn't compress", 0.1),
        ("distant", "At 10 Mbit/s with 100 ms of latency", None),
    ):
        bare, form, live = [], [], []
        for _round in range(min(rounds, 7)):
            bare.append(until_shown(stage.visit("bare/", host), BARE))
            form.append(until_shown(stage.visit(FORM, host), ANSWER))
            live.append(until_shown(stage.visit(LIVE, host), ANSWER))
        yield Figure(f"{name}, bare Pyodide takes", median(ms for ms, _size in bare), "ms")
        yield Figure("… the form and its answer", against(form, bare), "× bare", limit)
        yield Figure("… and the first live answer", against(live, bare), "× bare")


def return_visits(stage: Stage, rounds: int) -> Iterator[Figure]:
    bare, live, other, campaign = [], [], [], []
    with stage.installed() as come_back:
        page = come_back(FORM)
        until_shown(page, ANSWER)
        route = probe(page, "save", json.dumps(campaign_log(30, 100)), "bx", "hexcrawl")
        for _round in range(rounds):
            live.append(until_shown(come_back(LIVE), ANSWER))
            other.append(until_shown(come_back(OTHER), ANSWER))
            campaign.append(until_shown(come_back(route), MAP))
            come_back("404.html")
            bare.append(until_shown(stage.visit("bare/"), BARE))
    yield Figure("A return visit's first live answer", against(live, bare), "× bare", 0.25)
    yield Figure("The same for B/X in Finnish", against(other, bare), "× bare", 0.25)
    yield Figure("A return visit reopens a campaign of 100 days", against(campaign, bare), "× bare")
