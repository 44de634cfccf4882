"""Foraging with any dice, against adding the days up one by one."""

from collections import Counter
from itertools import product
from math import comb

import pytest

from farstride import calculate
from farstride.travel.foraging import Delay, Find, Foraging
from tests.test_forecast import quantile


def totals(chance, count, sides):
    """The odds of the food found in no days, in one, in two and so on."""
    rolls = Counter(map(sum, product(range(1, sides + 1), repeat=count)))
    day = {0: 1 - chance} | {roll: chance * ways / sides**count for roll, ways in rolls.items()}
    total = {0: 1.0}
    while True:
        yield total
        after = Counter()
        for (so_far, first), (found, second) in product(total.items(), day.items()):
            after[so_far + found] += first * second
        total = {amount: share for amount, share in after.items() if share > 1e-18}


@pytest.mark.parametrize(
    ("find", "days"),
    [
        ((1 / 6, 1, 6), 260),
        ((1 / 2, 2, 6), 90),
        ((1, 1, 2), 45),
        ((0.99, 6, 2), 45),
        ((0.9, 1, 30), 48),
        ((0.01, 3, 4), 60),
    ],
)
def test_few_finds_and_many(find, days):
    delays = [Delay(), Delay(0.5, 2), Delay(5 / 6, 40)]
    ours = [Foraging(Find(*find), delay) for delay in delays]
    for day, total in zip(range(days + 1), totals(*find), strict=False):
        if day not in (0, 1, days // 2, days):
            continue
        for (again, food), foraging in zip(delays, ours, strict=True):
            for amount in range(-50, max(total) + 50, max(total) // 40 + 1):
                # To leave at most the amount, the delay must fail often enough to eat the rest.
                wanted = sum(
                    share * again ** max(-((amount - found) // food), 0) for found, share in total.items()
                )
                assert foraging.at_most(day, amount) == pytest.approx(wanted, abs=1e-10)


@pytest.mark.parametrize("forced", ["never", "last_day"])
def test_the_rations_of_a_long_journey_with_house_dice(forced):
    """40 marches and a third through swamp, lost on half the days, finding 2d3 on half the days, with 3 mouths."""
    hurried = forced == "last_day"
    marches = 39 if hurried else 41
    needed = Counter()
    for days, total in zip(range(200), totals(1 / 2, 2, 3), strict=False):
        chance = comb(days - 1, marches - 1) / 2**days if days else 0
        dates = {days + days // 6 + 2 * tries - 1: 1 / 2**tries for tries in range(1, 40)}
        for date, other in (dates if hurried else {days + (days - 1) // 6: 1}).items() if chance else ():
            for found, share in total.items():
                needed[max(3 * date - found, 0)] += chance * other * share
    legs = [{"terrain": "swamp", "distance_miles": 12 * 40 + 4}]
    request = {
        "calculator": "bx.journey",
        "inputs": {"legs": legs, "forage": True, "party_size": 3, "forced": forced},
        "pack": "extends: bx\ndice: {food: 2d3}\nfood: {forage: 3}",
    }
    assert calculate(request)["values"]["rations"] == quantile(needed, 0.95)
