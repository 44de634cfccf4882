"""Two expeditions are played at random, side by side, and differ in one way only."""

import random
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from farstride.engine.log.log import Log
from farstride.engine.log.replies import reply_to
from farstride.engine.text.errors import InputError
from farstride.engine.text.texts import ENGLISH
from farstride.games.play import expedition_of
from farstride.travel.schedule import Schedule, Weariness
from tests.frozen import LAND

HEXES = ["0101", "0303", "0404", "0707", "0206", "0702"]
QUIET = {"lost": 6, "encounter": 6, "forage": 6, "hunt": 6, "reaction": [3, 4]}


def start(pick, on_map):
    inputs = {"forced": pick(["never", "last_day", "always"]), "party_size": 1, "unit": pick(["miles", "km"])}
    if on_map:
        inputs |= {
            "map": LAND,
            "from": "0202",
            "to": pick(HEXES),
            "via": pick(["", "0202 0305 0305", "0404"]),
        }
        return {"calculator": "bx.route", "inputs": inputs | {"hex_size": pick([3, 6, 10])}}
    legs = [
        {"terrain": pick(["clear", "forest", "swamp"]), "distance_miles": pick([9, 40])} for _leg in "abc"
    ]
    return {"calculator": "bx.journey", "inputs": inputs | {"legs": legs}}


class Twin:
    def __init__(self, *commands):
        self.log = Log(expedition_of("bx"), [])
        for command in commands:
            self.do(command)

    @property
    def state(self):
        return self.log.state.state

    def do(self, command):
        """What came of it: `events`, `needs`, an `objection`, or a refusal."""
        try:
            return next(iter(self.log.act(command)), "nothing")
        except InputError:
            return "refusal"

    def shown(self, audience):
        """As after a reload."""
        return reply_to(Log(self.log.kind, self.log.events), None, audience, 999, ENGLISH)


def between_days(pick, twin, on_map, secrets=True):
    commands = [
        {"type": "food", "values": {"how": pick(["add", "set"]), "rations": 30, "by": 20}},
        {"type": "note", "values": {"text": pick("abc"), "secret": pick([True, False])}},
        {"type": "timer", "values": {"name": "Charm", "days": pick([1, 3]), "secret": pick([True, False])}},
        {"type": "timer_ended", "number": pick([0, 1])},
        {"type": "party", "values": {"members": [{"rate": pick([60, 120])}]}},
    ]
    if on_map:
        here = twin.state.believed
        x, y = pick(here.map.layout.neighbours(here.at))
        commands += [{"type": "goal", "values": {"hex": pick(HEXES)}}, {"type": "walk_on"}]
        commands += [{"type": "go", "hex": f"{x:02}{y:02}"}] * 2
    if secrets:
        place = {"hex": pick(HEXES)} if on_map else {"along": pick([0, 9, 20])}
        commands += [{"type": "place", "values": place}, {"type": "found"}]
        commands += [{"type": "heading", "direction": pick(range(6))}] * 2
    return pick(commands)


def results(pick):
    """A day's results, as dice and as the referee's ruling."""
    lost, fed, yards = pick([True, False]), pick([0, 2, 6]), pick([0, 10, 40])
    dice = QUIET | {"lost": 1 if lost else 6} | ({"forage": 1, "food": fed} if fed else {})
    if yards:
        dice |= {
            "encounter": 1,
            "party_surprise.1": 1,
            "monster_surprise.1": 6,
            "close_distance.1": yards // 10,
        }
    return dice, [{"yards": yards, "party_surprised": True}] * bool(yards)


@pytest.mark.parametrize("on_map", [False, True])
@pytest.mark.parametrize("seed", range(25))
def test_overruling_a_day_is_the_same_as_having_rolled_it(seed, on_map):
    pick = random.Random(seed).choice
    first = start(pick, on_map)
    rolled, ruled, compared = Twin(first), Twin(first), 0
    for _day in range(8):
        action, (dice, encounters), (other_dice, _others) = (
            pick(["forage", "forage", "forced", "rest"]),
            results(pick),
            results(pick),
        )
        if rolled.do({"type": action, "dice": dice}) != "events":
            continue
        outcome = rolled.state.today.outcome
        assert ruled.do({"type": action, "dice": other_dice}) == "events"
        for _command in range(pick([0, 2, 5])):
            command = between_days(pick, ruled, on_map)
            if ruled.do(command) == "events" and rolled.do(command) in ("needs", "objection"):
                return  # the step ran into another day in just one of them
        values = {"lost": outcome.lost, "fed": int(outcome.gained("rations")), "encounters": encounters}
        assert ruled.do({"type": "overrule", "values": values, "dice": QUIET}) == "events"
        for audience in ("referee", "players"):
            one, other = (twin.shown(audience) for twin in (rolled, ruled))
            for entry in one["journal"] + other["journal"]:
                entry.pop("rolls", None)
            assert one == other
        assert rolled.state.drift[1:] == ruled.state.drift[1:]
        compared += 1
    assert compared


@pytest.mark.parametrize("on_map", [False, True])
@pytest.mark.parametrize("seed", range(25))
def test_the_players_cannot_tell_a_lost_party_from_one_on_course(seed, on_map):
    pick = random.Random(seed).choice
    first = start(pick, on_map)
    first["inputs"]["checks"] = 0  # a lost party meets the monsters of other ground
    lost, sure = Twin(first), Twin(first)
    for turn in range(25):
        day = {"type": pick(["travel", "forage", "forced", "hunt", "rest", "go_on"]), "seed": turn}
        command = pick([day, between_days(pick, sure, on_map, secrets=False)])
        if command["type"] == "party":
            command["values"]["checks"] = 0
        came = lost.do(command | {"dice": {"lost": 1}, "seed": turn})
        assert came == sure.do(command | {"dice": {"lost": 6}, "seed": turn})
        if lost.state.lost:
            lost.do({"type": "place", "values": {"hex": pick(HEXES)} if on_map else {"along": 5}})
            lost.do({"type": "heading", "seed": turn})
        assert lost.shown("players") == sure.shown("players")
    assert not sure.state.lost


@given(
    st.builds(
        Schedule,
        st.none() | st.integers(1, 7),
        st.sampled_from(["never", "last_day", "always"]),
        st.sampled_from([Fraction(3, 2), Fraction(3)]),
        st.booleans(),
    ),
    st.fractions(0, 40, max_denominator=8),
    st.builds(Weariness, st.integers(0, 9), st.booleans()),
)
def test_the_days_ahead_are_those_of_living_them_one_by_one(schedule, time, weariness):
    days, left, since, owed = 0, time, *weariness
    while left > 0:
        days += 1
        if owed or (schedule.takes_rest and schedule.rest_after and since >= schedule.rest_after):
            since, owed = 0, False
            continue
        owed = schedule.forced == "always" or (
            schedule.forced == "last_day" and 1 < left <= schedule.forced_factor
        )
        left, since = left - (schedule.forced_factor if owed else 1), since + 1
    assert schedule.days_for(time, weariness) == days
