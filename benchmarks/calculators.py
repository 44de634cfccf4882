"""The slowest answers, and memory."""

from collections.abc import Iterator
from itertools import cycle, islice
from statistics import median
from typing import NamedTuple

from benchmarks.stage import Stage, probe, until_shown
from farstride.games import GAMES, calculator_ids

ANSWER = "[data-state=current]"
ANSWERS_FOR_THE_HEAP = 10_000
FALL = {
    "cause": "climb",
    "size": 1,
    "surface": "foliage",
    "acrobatics": True,
    "collision": "onto_person",
    "slope_run": 0,
}


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    limit: float | None = None


def answers(stage: Stage, rounds: int) -> Iterator[Figure]:
    heights = range(20, 20 + 15 * rounds)  # a new one each time, so that neither side can remember its answer
    bare = stage.visit("bare/")
    until_shown(bare, "[data-bare]")
    probe(bare, "bare", ["import oracles"])
    statements = [
        f"[oracles.chances(d) for d in oracles.fall(height={h}, **{FALL}).values()]" for h in heights
    ]
    with_icepool = median(probe(bare, "bare", statements))

    page = stage.visit("hunters/fall/?height=1")
    until_shown(page, ANSWER)
    falls = [{"calculator": "hunters.fall", "inputs": FALL | {"height": height}} for height in heights]
    ours = median(probe(page, "calls", "answer", "hunters", falls))
    yield Figure("A failed climb into foliage, with acrobatics and a collision", ours, "ms", 50)
    yield Figure("… against the same odds in icepool", ours / with_icepool, "× icepool", 1)
    thorns = {"calculator": "dozen.cross", "inputs": {"piece": "thorn_bush", "width": 51, "dx": 2}}
    yield Figure(
        "The whole table's diagonal of thorns at DX 2",
        median(probe(page, "calls", "answer", "dozen", [thorns] * 5)),
        "ms",
    )

    for game in GAMES:
        ids = islice(
            cycle(name for name in calculator_ids() if name.startswith(game)),
            ANSWERS_FOR_THE_HEAP // len(GAMES),
        )
        probe(
            page,
            "calls",
            "answer",
            game,
            [{"calculator": name, "seed": n if n % 2 else None} for n, name in enumerate(ids)],
        )
    yield Figure(f"Wasm heap after {ANSWERS_FOR_THE_HEAP:,} answers", probe(page, "heap") / 2**20, "MiB", 64)
