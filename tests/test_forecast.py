"""The forecast against a slow, literal reading of the model, and against expeditions that are really played."""

from collections import Counter, defaultdict
from fractions import Fraction
from math import sqrt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from farstride import InputError, calculate
from farstride.engine.log.log import Log
from farstride.expedition.outlook import suggested
from farstride.games.play import expedition_of

# Speed, lost in 6 and monsters in 6, from the book.
TERRAIN = {
    "clear": (1, 1, 1),
    "city": (1, 0, 1),
    "forest": (Fraction(2, 3), 2, 2),
    "desert": (Fraction(2, 3), 3, 2),
    "mountains": (Fraction(1, 2), 2, 3),
    "swamp": (Fraction(1, 2), 3, 3),
}


def forecast(plan):
    return calculate({"calculator": "bx.journey", "inputs": plan})


def leg_at(plan, mile):
    """The leg ahead, and the mile that it ends at."""
    end = 0
    for leg in plan["legs"]:
        if (end := end + leg["distance_miles"]) > mile:
            return leg, end
    return None, end


def walk(plan, mile, time):
    while time and (leg := leg_at(plan, mile)[0]):
        pace = Fraction(24) * (Fraction(3, 2) if leg["road"] else TERRAIN[leg["terrain"]][0])
        step = min(pace * time, leg_at(plan, mile)[1] - mile)
        mile, time = mile + step, time - step / pace
    return mile


def one_day(plan, mile, since_rest, must_rest):
    """`(chance, next state, whether it forages)` for each way that the day can go."""
    if must_rest:
        return [(1, (mile, 0, False), False)]
    leg, length = leg_at(plan, mile)[0], leg_at(plan, 10**9)[1]
    hurried = walk(plan, mile, Fraction(3, 2))
    forced = plan["forced"] == "always" or (
        plan["forced"] == "last_day" and walk(plan, mile, 1) < hurried == length
    )
    lost = 0 if leg["road"] else TERRAIN[leg["terrain"]][1] / 6
    after = (since_rest + 1 if plan["rest"] else 0, forced or (plan["rest"] and since_rest == 5))
    forages = plan["forage"] and not forced
    return [
        (lost, (mile, *after), forages),
        (1 - lost, (hurried if forced else walk(plan, mile, 1), *after), forages),
    ]


def day_by_day(plan):
    """Tracks place, rest, food and encounters together, a calendar day at a time."""
    length = leg_at(plan, 10**9)[1]
    days, rations, expected, none = Counter(), Counter(), 0.0, 0.0
    states = {
        (0, 0, False): (Counter({0: 1.0}), 1.0)
    }  # the odds of food found, and the chance of no encounter yet
    day = 0
    while sum(sum(food.values()) for food, _quiet in states.values()) > 1e-11:
        day += 1
        after = defaultdict(lambda: [Counter(), 0.0])
        for state, (food, quiet) in states.items():
            meeting = TERRAIN[leg_at(plan, state[0])[0]["terrain"]][2] / 6
            expected += sum(food.values()) * meeting * plan["checks"]
            for chance, following, forages in one_day(plan, *state):
                after[following][1] += quiet * chance * (1 - meeting) ** plan["checks"]
                for found, odds in (
                    {0: 5 / 6, **dict.fromkeys(range(1, 7), 1 / 36)}.items() if forages else [(0, 1)]
                ):
                    for so_far, weight in food.items():
                        after[following][0][so_far + found] += weight * chance * odds
        states = {state: value for state, value in after.items() if state[0] < length}
        for food, quiet in (value for state, value in after.items() if state[0] == length):
            none += quiet
            for found, weight in food.items():
                days[day] += weight
                rations[max(plan["party_size"] * day - found, 0)] += weight
    return days, rations, expected, none


def quantile(odds, share):
    so_far = 0
    for outcome in sorted(odds):
        if (so_far := so_far + odds[outcome]) >= share - 1e-10:
            return outcome
    raise AssertionError


LEGS = st.fixed_dictionaries(
    {
        "terrain": st.sampled_from(list(TERRAIN)),
        "distance_miles": st.integers(1, 50),
        "road": st.sampled_from([False, False, True]),
    }
)
PLANS = st.fixed_dictionaries(
    {
        "legs": st.lists(LEGS, min_size=1, max_size=3),
        "forced": st.sampled_from(["never", "last_day", "always"]),
        "rest": st.booleans(),
        "forage": st.booleans(),
        "checks": st.integers(1, 4),
        "party_size": st.integers(1, 5),
        "deadline_day": st.integers(1, 12),
    }
)


@settings(max_examples=60)
@given(PLANS)
def test_the_forecast_matches_the_model_followed_day_by_day(plan):
    days, rations, expected, none = day_by_day(plan)
    answer = forecast(plan)
    values = answer["values"]
    odds = answer["odds"].get("days") or {str(values["days"]): 1}
    for day in range(max(days) + 1):
        assert odds.get(str(day), 0) == pytest.approx(days[day], abs=1e-9)
    assert values["arrival_day"] == len(values["itinerary"]) == min(day for day in days if days[day])
    assert days[values["likeliest_day"]] == pytest.approx(max(days.values()))
    assert values["day_9_in_10"] == quantile(days, 0.9)
    assert values["rations"] == quantile(rations, 0.95)
    assert values["deadline_chance"] == pytest.approx(
        sum(days[d] for d in range(plan["deadline_day"] + 1)), abs=1e-9
    )
    assert float(Fraction(values["expected_encounters"])) == pytest.approx(expected, abs=1e-7)
    assert float(Fraction(values["no_encounter_chance"])) == pytest.approx(none, abs=1e-9)


def test_a_long_journey_has_the_mean_of_its_geometric_tries():
    odds = forecast({"legs": [{"terrain": "swamp", "distance_miles": 12 * 1000}], "rest": False})["odds"][
        "days"
    ]
    assert sum(int(day) * chance for day, chance in odds.items() if day != "more") == pytest.approx(
        2000, abs=1e-4
    )


@pytest.mark.parametrize(
    "legs",
    [[{}] * 501, [{"distance_miles": 24_001}], [{"distance_miles": f"1/{10**9 + n}"} for n in range(60)]],
)
def test_past_the_limits_comes_a_refusal(legs):
    with pytest.raises(InputError) as caught:
        forecast({"legs": legs})
    assert caught.value.field == "legs"


def play(log, start, seed):
    """The days, the encounters and the rations eaten of one expedition, in which the lost are found at dusk."""
    log.go_to(len(start))  # the first command then replaces the expedition before this one
    stock, met = 10_000, 0
    log.act({"type": "food", "values": {"rations": stock}})
    while not log.state.state.actual.arrived:
        log.act({"type": suggested(log.state.procedure, log.state.state), "seed": seed})
        met += len(log.state.state.today.outcome.encounters)
        if log.state.state.lost:
            log.act({"type": "found"})
    return log.state.state.day, met, stock - log.state.state.counters["rations"]


@pytest.mark.parametrize(
    "schedule",
    [
        pytest.param({"forage": True}, marks=pytest.mark.slow),
        {"forced": "last_day", "forage": True, "checks": 2},
        pytest.param({"forced": "always"}, marks=pytest.mark.slow),
        pytest.param({"rest": False, "flying": True}, marks=pytest.mark.slow),
    ],
)
def test_the_forecast_agrees_with_played_expeditions(schedule):
    legs = [
        {"road": True, "distance_miles": 45},
        {"terrain": "forest", "distance_miles": 30},
        {"terrain": "swamp", "distance_miles": 26},
    ]
    plan, runs = {"legs": legs, **schedule}, 1200
    answer, start = forecast(plan), expedition_of("bx").start({"calculator": "bx.journey", "inputs": plan})
    log = Log(expedition_of("bx"), start)
    days, met, eaten = zip(*(play(log, start, seed) for seed in range(runs)), strict=True)

    def near(count, chance):  # within four standard deviations
        return abs(count - runs * chance) <= 4 * sqrt(runs * chance * (1 - chance)) + 1

    odds, values = answer["odds"]["days"], answer["values"]
    assert set(map(str, days)) <= set(odds)
    assert all(near(days.count(int(day)), chance) for day, chance in odds.items() if day != "more")
    assert near(met.count(0), values["no_encounter_chance"])
    assert sum(met) / runs == pytest.approx(
        values["expected_encounters"], abs=4 * sqrt(2 * values["expected_encounters"] / runs)
    )
    margin = 4 * sqrt(0.95 * 0.05 / runs)
    assert sum(n <= values["rations"] for n in eaten) / runs >= 0.95 - margin
    assert sum(n < values["rations"] for n in eaten) / runs <= 0.95 + margin


def test_a_river_is_told_apart_from_the_days_on_the_move():
    legs = [{"mode": "horse", "distance_li": 75, "river_li": 2}]  # a horse covers 75 li a day
    answer = calculate({"calculator": "li.journey", "inputs": {"legs": legs}})
    assert any(step["text"].endswith("takes 1 day. Hold-ups add 2 days.") for step in answer["steps"])
    (table,) = (one for one in answer["display"]["figures"] if one.get("name") == "itinerary")
    assert ["held up" in row[1] for row in table["rows"]] == [False, True, True]
