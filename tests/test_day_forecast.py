"""The forecast of a day as data, against odds worked out by hand, the closed form, and played expeditions."""

from copy import copy
from math import sqrt
from statistics import fmean, stdev

import pytest

from farstride import calculate
from farstride.engine.log.log import Log
from farstride.games.play import expedition_of

GAME = "unit: miles\npaces: {walk: 12}\n"
MARSH = """day: {turns: [Dawn, Noon, Dusk, Dark], travel: 3}
terrain:
  plains: {speed: 1, encounter: 1 in 6}
  swamp: {speed: 1/2, lost: 1 in 6, targets: {wade: 8}, uses: {water: 2}}
weather: {fog: {speed: 1/2, lost_plus: 1 in 6}, hail: {plus: -3}}
rest: {after_days: 3}
counters: {water: {use: 1}}
when:
  dawn: {roll: sky}
  noon: {if: moving, check: Wading, dice: 2d6, target: wade, else: {speed: 1/2}}
  hex: {check: Tracks, chance: 1 in 8, then: encounter}
  dusk: {if: plains, check: Spring, chance: 1 in 4, then: {add: {water: d6}}}
tables:
  sky:
    by: weather
    fog: {1-4: ~, 5-6: {weather: fair}}
    other: {1: {weather: fog}, 2: {weather: hail}, 3-6: {weather: fair}}
"""


def answer(game, pack=None, **inputs):
    return calculate({"calculator": f"{game}.journey", "inputs": inputs, "pack": pack})


def test_weather_with_a_memory_worked_out_by_hand():
    """Snow comes 1 day in 4 and stays 1 in 2. Two clear days are needed, and none is gained in snow."""
    pack = (
        GAME
        + """terrain: {plains: 1}
weather: {snow: 0}
when: {dawn: {roll: sky}}
tables: {sky: {by: weather, snow: [~, {weather: fair}], other: [{weather: snow}, ~, ~, ~]}}"""
    )
    days = answer("custom", pack, legs=[{"distance": 24}])["odds"]["days"]
    one_delay = 2 * (3 / 4) * (1 / 4 * 1 / 2)
    assert [days[day] for day in "234"] == pytest.approx([9 / 16, one_delay, one_delay / 2 + (1 / 8) ** 2])


def test_an_asked_roll_is_taken_with_the_plans_bonus():
    pack = GAME + "terrain: {plains: 1}\nwhen: {march: {ask: Navigate, dice: d20, target: 16, fail: lost}}"
    for bonus, chance in ((0, 1 / 4), (5, 1 / 2)):
        assert answer("custom", pack, legs=[{"distance": 12}], bonus=bonus)["odds"]["days"][
            "1"
        ] == pytest.approx(chance)


@pytest.mark.parametrize("forced", ["never", "last_day", "always"])
@pytest.mark.parametrize("flying", [False, True])
def test_the_bx_day_as_data_has_the_odds_of_the_closed_form(forced, flying):
    legs = [{"terrain": "swamp", "distance_miles": 60}, {"terrain": "hills", "distance_miles": 70}]
    inputs = {"legs": legs, "forced": forced, "flying": flying, "checks": 2, "deadline_day": 12}
    closed, chained = answer("bx", **inputs), answer("bx", "extends: bx\ncalendar: {start: 1 May}", **inputs)
    for name in (
        "day_9_in_10",
        "likeliest_day",
        "rations",
        "expected_encounters",
        "no_encounter_chance",
        "deadline_chance",
    ):
        assert chained["values"][name] == pytest.approx(closed["values"][name], abs=1e-7), name
    for day, chance in closed["odds"]["days"].items():
        assert chained["odds"]["days"].get(day, 0) == pytest.approx(chance, abs=1e-8)


def play(log, game, seed):
    """The days, the encounters and the most of each supply needed. The lost are found at dusk, and saves pass."""
    stock, met = dict.fromkeys(log.state.procedure.rules.supplies, 1000), 0
    log.act({"type": "food" if game == "bx" else "supplies", "values": stock})
    needed = dict.fromkeys(stock, 0)
    while not (state := log.state.state).believed.arrived or state.clock.did:
        command = {"type": "day", "seed": seed, "answers": {}}
        while "ask" in (reply := log.act(command)):
            command["answers"][reply["ask"]["name"]] = True
        if not (state := log.state.state).clock.did:
            met += len(state.today.outcome.encounters)
            needed = {key: max(most, 1000 - state.counters[key]) for key, most in needed.items()}
            if state.lost:
                log.act({"type": "found"})
    return state.day, met, needed


@pytest.mark.parametrize(
    ("game", "pack", "inputs"),
    [
        (
            "srd52",
            None,
            {
                "legs": [
                    {"terrain": "forest", "hours": 10, "distance": 70},
                    {"going_by": "galley", "distance": 99},
                ],
                "beasts": [{"kind": "mount"}],
            },
        ),
        (
            "wwn",
            None,
            {
                "legs": [{"terrain": "desert", "distance": 45, "region": "dangerous"}, {"distance": 50}],
                "beasts": [{"kind": "mule"}],
            },
        ),
        (
            "mausritter",
            None,
            {
                "legs": [{"distance": 5}, {"terrain": "difficult", "distance": 3}],
                "month": "november",
                "day_of_month": 29,
            },
        ),
        ("custom", GAME + MARSH, {"legs": [{"distance": 18}, {"terrain": "swamp", "distance": 9}]}),
        (
            "bx",
            None,
            {
                "legs": [
                    {"distance_miles": 10},
                    {"going_by": "longship", "distance_miles": 150},
                    {"distance_miles": 20},
                ]
            },
        ),
    ],
    ids=["srd52", "wwn", "mausritter", "marsh", "bx at sea"],
)
def test_the_forecast_agrees_with_played_expeditions(game, pack, inputs):
    runs = 12 if game == "srd52" else 200  # it rolls no die
    forecast = answer(game, pack, **inputs)
    values, odds = forecast["values"], forecast["odds"].get("days") or {forecast["values"]["days"]: 1}
    start = Log(expedition_of(game), [])
    start.act({"calculator": f"{game}.journey", "inputs": inputs, "pack": pack})
    days, met, needed = zip(*(play(copy(start), game, seed) for seed in range(runs)), strict=True)
    mean = sum(int(day) * chance for day, chance in odds.items() if day != "more")
    for played, expected in ((days, mean), (met, values["expected_encounters"] or 0)):
        assert fmean(played) == pytest.approx(expected, abs=4 * stdev(played) / sqrt(runs) + 1e-9)
    none = values["no_encounter_chance"] or 1
    assert met.count(0) / runs == pytest.approx(none, abs=4 * sqrt(none * (1 - none) / runs))
    packed = values["supplies"] or {"rations": values["rations"]}
    for key in needed[0]:
        assert sum(one[key] <= packed.get(key, 0) for one in needed) / runs >= 0.9
        assert sum(one[key] < packed.get(key, 0) for one in needed) / runs <= 0.99


def test_a_journey_too_large_for_a_chain_is_estimated_and_says_so():
    long = answer("bx", legs=[{"going_by": "longship", "distance_miles": 4000}], rest=False)
    (warning,) = [step["text"] for step in long["steps"] if "estimate" in step["text"]]
    assert "trial journeys" in warning
    # Each wind's factor by its ways in 36. A gale keeps its course 1 time in 6, and 4 days in 6 aren't lost.
    daily = 90 * (2 / 3 + 3 / 2 + 4 * 2 / 3 + 16 + 4 * 4 / 3 + 3 * 3 / 2 + 2 * 2 + 3 / 6) / 36 * 4 / 6
    mean = sum(int(day) * chance for day, chance in long["odds"]["days"].items() if day != "more")
    assert mean == pytest.approx(4000 / daily, abs=2)


def test_a_journey_that_may_never_end_keeps_its_itinerary_and_has_no_forecast():
    pack = GAME + "terrain: {plains: 1}\nweather: {snow: 0}\nwhen: {dawn: {weather: snow}}"
    endless = answer("custom", pack, legs=[{"distance": 24}])
    assert (endless["values"]["arrival_day"], endless["values"]["days"]) == (2, None)
    assert any("no forecast" in step["text"] for step in endless["steps"])


def test_finds_that_vary_too_much_are_left_out_and_the_date_is_kept():
    pack = GAME + "terrain: {plains: 1}\nday: {turns: 12, travel: 12}\ncounters: {a: {use: 1}, b: {use: 1}}\n"
    lavish = answer("custom", pack + "when: {turn: {add: {a: d20, b: d20}}}", legs=[{"distance": 120}])
    assert (lavish["values"]["days"], lavish["values"]["supplies"]) == (10, {"a": 40, "b": 40})
    assert any("leave out what is found" in step["text"] for step in lavish["steps"])
