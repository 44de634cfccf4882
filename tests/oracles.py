"""The same odds written with icepool, from the rules. The tests and the benchmark compare against these."""

from fractions import Fraction
from math import ceil

import icepool
from icepool import d4, d6, d12

OUTCOMES = ("on_feet", "prone", "hindered", "crippled", "twice_crippled", "dead")


def fall(cause, height, size, surface, acrobatics, collision, slope_run):
    if cause == "drop":
        raw = icepool.Die([height])
    elif cause == "climb":
        raw = d6.map(lambda face: ceil(face * height * Fraction(15, 100)))
    else:
        raw = d6
    total = raw.map(lambda metres: ceil(metres * size)) - ceil(Fraction(slope_run) / 2) + d6
    total += {"ground": 0, "stone_floor": 2, "rocks": d6, "foliage": -d6, "thorns": -d6}.get(surface, -2)
    total += {"none": 0, "leapt_on": d6, "onto_weapon": d6}.get(collision, -d6)
    total -= d6 if acrobatics else 0
    best = int(surface in ("foliage", "thorns", "water", "mud"))
    odds = {"total": total, "outcome": total.map(lambda n: OUTCOMES[min(max(n // 4, best), 5)])}
    return odds | {"stuck_seconds": d6 + 4} if surface in ("foliage", "thorns") else odds


def encounter_yards(unaware_sides):
    surprise = (unaware_sides @ (d6 <= 2)) > 0
    return surprise.if_else(d4, 4 @ d6) * 10


def crossing(width, target, mv, failed_inches, drowning, orders):
    """`(inches left, failures in a row, orders used)` after so many orders."""

    def step(left, failures, used, face):
        if left <= 0 or failures == 3:
            return left, failures, used
        if face <= target:
            return left - min(face, mv), 0, used + 1
        failures += drowning
        return left - (0 if failures == 3 else failed_inches), failures, used + 1

    state = icepool.Die([(width, 0, 0)])
    for _ in range(orders):
        state = icepool.map(lambda now, face: step(*now, face), state, d12, star=False)
    return state


def chances(die):
    return {str(outcome): die.probability(outcome) for outcome in die.outcomes() if die.quantity(outcome)}
