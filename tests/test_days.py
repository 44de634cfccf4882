"""A day as data: what a pack can say, and what then happens in play."""

import json
from fractions import Fraction

import pytest

from farstride import InputError, calculate, play_expedition
from tests.playing import Trek

GAME = "unit: miles\npaces: {walk: 24}\nterrain: {plains: 1, forest: 1/2}\n"
LEGS = {
    "custom": [{"distance": 999}],
    "bx": [{"distance_miles": 999, "guided": True}],
    "hunters": [{"distance_km": 999}],
    "li": [{"distance_li": 999}],
}
PER_DAY = {"custom": 24, "bx": 24, "hunters": 30, "li": 45}
PACE = {"custom": "per_day", "bx": "miles_per_day", "hunters": "km_per_day", "li": "li_per_day"}
NO_MONSTERS = {"encounter": 6}
every_game = pytest.mark.parametrize("game", LEGS)


def pack_for(game, text):
    return (GAME if game == "custom" else f"extends: {game}\n") + text


def pace(game, text, **inputs):
    request = {"calculator": f"{game}.travel", "inputs": inputs, "pack": pack_for(game, text)}
    return calculate(request)["values"][PACE[game]]


def trek(text, game="custom", **inputs):
    return Trek(game, pack_for(game, text), **{"legs": LEGS[game]} | inputs)


@every_game
def test_factors_then_flat_amounts_then_limits_unless_the_pack_says_otherwise(game):
    rows = "conditions: {half: 1/5, load: {plus: -4}, lame: {at_most: 2}, rock: 0, wind: {plus: 9}}\n"
    full = PER_DAY[game]
    assert Fraction(pace(game, rows, conditions="load,half")) == Fraction(full, 5) - 4
    assert pace(game, rows, conditions="load,lame") == 2
    assert pace(game, rows, conditions="rock,wind") == 0
    assert pace(game, rows + "order: [limits, flat, factors]", conditions="wind,lame,half") == "11/5"


@every_game
def test_turns_a_mode_and_a_condition_that_needs_no_tick(game):
    text = """day: {points: 5, overtime: 5}
modes: {ship: {on: sea, distance: 70}, roc: {on: air, distance: 90}}
conditions: {swell: {always: yes, only: water, speed: 1/2}}
"""
    assert pace(game, text) == PER_DAY[game]
    assert pace(game, text, turns=10) == 2 * PER_DAY[game]
    assert [pace(game, text, going_by=mode, turns=1) for mode in ("ship", "roc")] == [35, 90]


@every_game
def test_watches_weather_a_calendar_and_water_in_any_game(game):
    party = trek(
        """day: {turns: [Early, Late, Dark], travel: 2}
calendar: {months: {Wet: {days: 2, season: rains}, Dry: {days: 9, season: drought}}, start: 2 Wet 77, weekdays: [A, B]}
weather: {flood: 0}
when: {dawn: {roll: sky}, late: {say: "[d4] bells"}}
tables: {sky: {by: season, rains: [{weather: flood}], drought: [{weather: fair}]}}
counters: {water: {use: {person: 1, ox: 3}, start: 10, when_out: {add: {thirst: 1}}}, thirst: {each: yes}}
""",
        game,
        beasts=[{"kind": "ox"}],
    )
    party.do("day", dice=NO_MONSTERS | {"text": 3}).has(distance=0, water=3, thirst=0)
    assert party.ask()["view"]["today"] == ["A, 2 Wet 77", "Flood"]
    assert "Late · 3 bells" in party.today()["lines"]
    party.do("day", dice=NO_MONSTERS | {"text": 1}).has(distance=PER_DAY[game], water=0, thirst=1)
    assert party.ask()["view"]["today"] == ["B, 1 Dry 77", "Fair weather"]


def test_moments_come_in_their_order():
    moments = ["dawn", "march", "first", "turn", "overtime", "dusk", "sleep"]
    when = ", ".join(f"{name}: {{say: {name}}}" for name in reversed(moments))
    party = trek(
        f"day: {{turns: [First, Last], travel: 1}}\nwhen: {{{when}}}\nactions: {{travel: {{do: {{say: own}}}}}}"
    )
    said = [line.split(" · ")[-1] for line in party.do("travel").do("travel").today()["lines"]]
    assert said == ["dawn", "march", "first", "turn", "own", "turn", "overtime", "own", "dusk", "sleep"]


@pytest.mark.parametrize(
    ("check", "rows", "faces", "passes"),
    [
        ("dice: 2d6+1, target: 8", "", [3, 4], True),
        ("dice: 2d6+1, target: 8", "", [3, 3], False),
        ("dice: d20, target: 9, under: yes", "", [9], True),
        ("dice: d20, target: luck", "targets: {luck: 12}, bonus: {luck: 2}", [10], True),
        ("dice: d20, target: 12", "better: test", [2, 12], True),
        ("dice: d20, target: 12", "worse: test", [2, 12], False),
        ("dice: d20, target: 12", "worse: test, better: test", [12], True),
        ("dice: d20, target: 9, under: yes", "better: test", [15, 4], True),
        ("chance: 2 in 12", "", [2], True),
        ("chance: 15%", "", [16], False),
        ("chance: encounter", "encounter: 1 in 6, encounter_plus: 1 in 6", [2], True),
    ],
)
def test_a_check_with_its_modifiers(check, rows, faces, passes):
    party = trek(
        f"weather: {{fair: {{{rows}}}}}\nwhen: {{dawn: {{check: Test, {check}, then: {{say: y}}, else: {{say: n}}}}}}"
    )
    assert party.do("travel", dice={"test": faces}).today()["lines"] == ["y" if passes else "n"]


def test_weather_remembers_yesterday_and_changes_getting_lost():
    party = trek(
        """weather: {fog: {speed: 1/2, lost_plus: 2 in 6}}
when: {dawn: {roll: sky}}
tables: {sky: {by: weather, fog: [{weather: fog}], other: {1: {weather: fog}, 2-6: ~}}}"""
    )
    party.do("travel", dice={"sky": 6}).has(distance=24).do("travel", dice={"sky": 1, "lost": 3}).has(
        distance=36
    )
    assert party.do("travel", dice={"lost": 2}).ask()["view"]["status"] == "Lost"


def test_the_referees_weather_stands_over_the_dice():
    party = trek("weather: {fog: 1/2, hail: 1/4}\nwhen: {dawn: {weather: fog}}")
    party.do("travel").has(distance=12).do("travel", course={"weather": "hail"}).has(distance=18)
    assert party.ask()["view"]["today"] == ["Hail"]
    assert party.today()["remarks"] == ["Hail."]


def test_an_encounter_in_a_hex_stops_the_party_there():
    land = "\n".join(f"010{n} {'forest' if n == 3 else 'grass'}" for n in range(1, 7))
    text = "when: {hex: {if: forest, encounter: yes}}\ntables: {creatures: {by: terrain, forest: Owls}}"
    party = Trek("custom", GAME + text, "route", map=land, to="0106", **{"from": "0101"})
    assert party.do("travel").has(hex="0103").today()["lines"] == ["Encounter: Owls"]
    party.do("walk_on").has(hex="0104")


def test_overruling_a_roll_is_the_same_as_having_rolled_it():
    text = """day: {turns: 3}
weather: {hail: {speed: 1/2}}
counters: {wounds: {each: yes}, food: {use: 1, start: 3, when_out: {say: Hungry}}}
when:
  dawn: {roll: sky}
  turn:
    - {if: hail, ask: Dodge, each: yes, fail: {add: {wounds: 1}}}
    - {check: Berries, chance: 1 in 2, then: {add: {food: d4}}}
tables: {sky: [{weather: fair}, {weather: hail}]}"""
    saves = [{"failed": "1"}, True, False]
    rolled = trek(text).do("day", saves, dice={"sky": 2, "berries": [2, 1, 2], "food": 3})
    ruled = trek(text).do("day", dice={"sky": 1, "berries": [2, 2, 2]})
    assert "Hungry" in ruled.today()["lines"][-1]
    ruled.do("overrule", saves, values={"roll_1": "2"})
    names = {
        field["label"]: field["name"] for field in ruled.ask(command={"type": "overrule"})["form"]["fields"]
    }
    ruled.do("overrule", values={names["Berries (2)"]: True}, dice={"food": 3})
    assert ruled.has(distance=12, wounds=2, food=2).ask()["view"] == rolled.ask()["view"]
    assert ruled.today()["lines"] == rolled.today()["lines"]


def test_an_overruled_encounter_can_be_renamed_dropped_or_added():
    party = trek("when: {dawn: [encounter, encounter]}\ntables: {creatures: [Owls, Bats], reaction: Wary}")
    party.do("travel", dice={"creatures": [1, 2]})
    _owls, bats = party.ask(command={"type": "overrule"})["form"]["values"]["encounters"]
    party.do("overrule", values={"encounters": [bats | {"what": "<Rats>"}, {}]}, dice={"creatures": 1})
    assert party.today()["lines"] == [
        "Encounter: <Rats>",
        "Reaction: Wary",
        "Encounter: Owls",
        "Reaction: Wary",
    ]


def test_the_players_see_no_secret_and_no_row_that_gets_them_lost():
    party = trek(
        """when: {dawn: [{say: SECRET1, secret: yes}, {roll: mishap}, encounter, {say: Open}]}
tables:
  mishap: [{say: SECRET2, lost: yes}]
  creatures: {secret: yes, rows: [SECRET3]}
  reaction: {secret: yes, rows: [SECRET4]}"""
    ).do("travel")
    assert all(f"SECRET{n}" in " ".join(party.today()["secrets"]) for n in range(1, 5))
    assert "SECRET" not in json.dumps(party.ask(audience="players"))
    assert party.today("players")["lines"] == ["An encounter.", "Open"]


def test_a_rolled_text_is_worded_in_whichever_language_reads_it():
    party = Trek("mausritter", legs=[{}]).do("travel", dice={"weather": [3, 4], "wilds": 2, "hour": 1})
    english, finnish = (party.ask(lang=lang)["journal"][0]["lines"][0] for lang in ("en", "fi"))
    assert "6:00" in finnish
    assert "omen" in english
    assert "omen" not in finnish


COAST = "\n".join(
    f"0{x}01 {word}"
    for x, word in enumerate(["grass", "grass", "water", "water", "grass", "water", "grass"], 1)
)


@every_game
def test_a_route_walks_to_the_coast_and_makes_one_voyage_between_waypoints(game):
    def route(**inputs):
        request = {
            "calculator": f"{game}.route",
            "pack": pack_for(game, "modes: {ship: {on: sea, distance: 60}}"),
        }
        return calculate(request | {"inputs": {"map": COAST, "from": "0101", "going_by": "ship"} | inputs})[
            "values"
        ]

    assert [leg["going_by"] for leg in route(to="0501")["legs"]] == ["land", "ship", "land"]
    assert not route(to="0501", going_by="land")["passable"]
    assert not route(to="0701")["passable"]
    assert route(to="0701", via="0501")["hexes"] == 6


def test_a_river_boat_keeps_to_its_river_and_a_flier_to_nothing():
    pack = GAME + "modes: {barge: {on: river, distance: 48}, roc: {on: air}}"
    land = "0101 grass\n0102 forest\n0103 forest\n0104 water\n0105 grass\n0101-0102-0103 river"

    def route(mode, to):
        inputs = {"map": land, "from": "0101", "to": to, "going_by": mode}
        return calculate({"calculator": "custom.route", "pack": pack, "inputs": inputs})["values"][
            "travel_days"
        ]

    assert [route("barge", "0103"), route("barge", "0105"), route("roc", "0105")] == ["1/4", None, 1]


def sailing(vessel, **leg):
    return Trek("bx", legs=[{"going_by": vessel, "distance_miles": 250, **leg}])


def test_bx_rolls_the_wind_at_sea_and_the_current_on_a_river():
    quiet = {"lost": 3, "encounter": 3}
    sailing("small_sailing_ship").do("travel", dice=quiet | {"wind": [4, 5]}).has(distance=120)
    sailing("large_galley_rowed").do("travel", dice=quiet | {"wind": [1, 1]}).has(distance=6)
    for water, miles in (("downstream", 46), ("upstream", 26)):
        sailing("river_boat", water=water).do("travel", dice={"encounter": 3, "current": 4}).has(
            distance=miles
        )
    gale = (
        sailing("large_sailing_ship").do("travel", dice=quiet | {"wind": [6, 6], "gale": 3}).has(distance=216)
    )
    assert gale.ask()["view"]["status"] == "Lost"
    assert "120°" in " ".join(gale.today()["secrets"])
    assert "75%" in " ".join(gale.today("players")["lines"])
    assert "Wind: Gale" in gale.today("players")["lines"]


def test_bx_says_what_is_met_and_in_what_mood_and_the_party_can_talk_or_flee():
    dice = {"encounter": 1, "creatures": [2, 5], "party_surprise.1": 6, "monster_surprise.1": 6}
    party = trek('tables: {encounters: [Ogres, "[d6] wolves"]}', "bx")
    party.do("travel", dice=dice | {"distance.1": [1, 2, 3, 4], "reaction": [6, 6]})
    assert party.today()["lines"] == ["5 wolves, at 100 yards. Nobody is surprised.", "Reaction: Friendly"]
    party.do("reaction", values={"charisma": 13}, dice={"reaction": [2, 3]})
    party.do("evade", values={"pursuers": 1}, dice={"evade": 50})
    assert [one["text"] for one in party.ask()["journal"][:2]] == [
        "Those fleeing get away. (50)",
        "After talking: Neutral (2, 3)",
    ]
    for verb in ("reaction", "evade"):
        with pytest.raises(InputError, match="no longer the last day"):
            party.do(verb, day=2, values={}, seed=1)


@pytest.mark.parametrize("game", ["bx", "hunters", "li", "srd52", "wwn", "mausritter"])
def test_the_example_map_is_alive_in_every_game(game):
    party, lines = Trek(game, calculator="route"), []
    rest = next(key for key in party.offered if key in ("rest", "halt"))
    for seed in range(40):
        lines += party.do(rest, seed=seed).today()["lines"]
    assert any("Reaction: " in line for line in lines)
    assert not any("An encounter." in line or "Monsters at" in line for line in lines)
    assert game == "mausritter" or any(line.startswith("Weather: ") for line in lines)


@pytest.mark.parametrize(
    ("text", "line", "says"),
    [
        ("when:\n  dwan: lost", 5, "Did you mean “dawn”"),
        ("when:\n  dawn:\n    - lost\n    - Fog rolls in", 7, "write “say:”"),
        ("when:\n  dawn:\n    if: forrest\n    say: x", 6, "Did you mean “forest”"),
        ("when:\n  dawn: {roll: sky}", 5, "not known"),
        ("when:\n  dawn: {check: X, dice: d6}", 5, "“dice” and a “target”"),
        ("when:\n  dawn: {check: X, chance: 2}", 5, "2 in 6"),
        ("when:\n  dawn: {ask: X, dice: 999d6}", 5, "past the limits"),
        ("when:\n  dawn: {if: forest}", 5, "does nothing"),
        ("when:\n  encounter: encounter", 5, "loop"),
        ("tables:\n  creatures: [{encounter: yes}]", 5, "loop"),
        ("tables:\n  a: |\n    1-2 x\n    2-4 y", 7, "2"),
        ("when:\n  sleep: encounter", 5, "under “dusk”"),
        ("counters:\n  food: {use: 1, each: yes}", 5, "either"),
        ("actions:\n  note: {turns: 1}", 5, "Choose another"),
        ("actions:\n  rest: none", 4, "one that rests"),
        ("actions:\n  nap: {turns: 2}", 5, "from 0 to 1"),
        ("day: {turns: [a, b], travel: 3}", 4, "from 1 to 2"),
        ("day: {hours: 8, points: 3}", 4, "just one"),
        ("modes:\n  ship: {on: sea}", 5, "“distance” is missing"),
        ("modes:\n  duck: {on: [land, sea], distance: 3}", 5, "both river and sea"),
        ("weather:\n  fog: {only: forrest}", 5, "Did you mean “forest”"),
        ("weather:\n  fog: {bonus: {luck: 1}}", 5, "not known"),
        ("calendar:\n  start: 31 April", 5, "from 1 to 30"),
    ],
)
def test_a_mistake_in_a_day_is_named_with_its_line(text, line, says):
    with pytest.raises(InputError) as caught:
        pace("custom", text)
    assert (caught.value.field, caught.value.line) == ("pack", line)
    assert says in caught.value.message


def test_a_released_pack_may_name_a_row_after_a_newer_figure():
    pack = "unit: km\npaces: {speed: 10}\nterrain: {tags: 1/2}\nweather: {encounter: 1/2}\nconditions: {lost: 1/2}"
    inputs = {"weather": "encounter", "conditions": "lost"}
    assert (
        calculate({"calculator": "custom.travel", "pack": pack, "inputs": inputs})["values"]["per_day"]
        == "5/4"
    )


def test_a_turn_in_which_too_much_happens_is_refused():
    nested = "{check: A, chance: 100%, times: 12, then: " * 4 + "{say: x}" + "}" * 4
    party = trek(f"when: {{dawn: {nested}}}")
    with pytest.raises(InputError, match="Too much"):
        play_expedition({"game": "custom", "log": party.log, "command": {"type": "travel", "seed": 1}})


def overrule(party, dice=None, **by_label):
    form = party.ask(command={"type": "overrule"})["form"]
    names = {field["label"].lower().replace(" ", "_"): field["name"] for field in form["fields"]}
    return party.do(
        "overrule",
        values=form["values"] | {names[key]: value for key, value in by_label.items()},
        dice=dice or {},
    )


def test_what_was_overruled_once_outlasts_a_changed_roll():
    party = trek("""weather: {fog: 1/2}
counters: {food: {use: 1, start: 9}}
when: {dawn: [{roll: sky}, encounter, lost]}
tables: {sky: [Fair weather, Fog]}""").do("travel", dice={"sky": 1})
    overrule(party, lost=False, encounters=[], food_gained=5)
    overrule(party, sky="2").has(distance=12, distance_left=987, food=10)
    assert "An encounter." not in party.today()["lines"]


def test_turns_after_a_ruled_distance_outlast_another_overruling():
    party = trek("day: {turns: 4}\ncounters: {food: {use: 1}}").do("travel")
    overrule(overrule(party, covered=10).do("travel").has(distance=18), food_gained=1).has(distance=18)


def test_a_level_goes_with_its_person():
    party = trek("counters: {wounds: {each: yes}}").do(
        "party", values={"party_size": 3, "names": "Ann, Bob, Cy"}
    )
    party.do("levels", values={"wounds.0": 3, "wounds.2": 1})
    party.do("party", values={"party_size": 2, "names": "Bob, Cy"}).has(wounds=1)
    assert party.ask(command={"type": "levels"})["form"]["values"] == {"counter_1": 0, "counter_2": 1}
    party.do("party", values={"party_size": 1}).do("party", values={"party_size": 2}).has(wounds=0)


def test_each_hex_of_a_plan_goes_by_its_own_ground_in_play_and_in_the_forecast():
    text = "map: {hex_size: 2}\nwhen: {hex: {if: forest, do: {if: day, encounter: yes}}}"
    legs = [{"distance": 8}, {"terrain": "forest", "distance": 2}, {"distance": 12}]
    assert trek(text, legs=legs).do("travel").today()["lines"].count("An encounter.") == 1
    plan = calculate({"calculator": "custom.journey", "inputs": {"legs": legs}, "pack": GAME + text})
    assert plan["values"]["expected_encounters"] == 1


def test_a_hex_can_stop_the_party_or_get_it_lost_and_an_overruling_walks_it_again():
    text = "weather: {fog: 1/2}\ncounters: {pins: {}}\nwhen:\n  dawn: {roll: sky}\n  hex: {roll: way}\n"
    text += "tables: {sky: [Fair weather, Fog], way: [{add: {pins: 1}}, lost, {speed: 0}]}"
    trek(text).do("travel", dice={"sky": 1, "way": [1, 3]}).has(distance=12, distance_left=987)
    trek(text).do("travel", dice={"sky": 1, "way": [2, 1, 1, 1]}).has(distance=24, distance_left=993)
    party = trek(text).do("travel", dice={"sky": 1, "way": [1] * 4}).has(pins=4)
    overrule(overrule(party, sky="2").has(pins=2), {"way": [1, 1]}, sky="1").has(pins=4)


def test_the_wind_counts_just_for_the_part_of_a_day_that_is_sailed():
    ship, road = {"going_by": "small_sailing_ship"}, {"guided": True}
    dice = {"lost": 6, "encounter": 6, "wind": [5, 6]}  # twice the speed
    Trek("bx", legs=[road | {"distance_miles": 12}, ship | {"distance_miles": 999}]).do(
        "travel", dice=dice
    ).has(distance=102)
    landing = Trek("bx", legs=[ship | {"distance_miles": 90}, road | {"distance_miles": 99}])
    assert "forced" not in landing.offered
    landing.do("travel", dice=dice).has(distance=102)


def test_no_overtime_is_asked_for_hours_that_the_way_does_not_need():
    Trek("srd52", legs=[{"distance": 6, "hours": 12}]).do("day").has(distance=6)


def test_a_secret_counter_gain_or_encounter_stays_with_the_referee():
    party = trek("""counters: {doom: {secret: yes, start: 3}, luck: {}}
when:
  dawn:
    - {add: {doom: 2}}
    - {encounter: yes, secret: yes}
    - {check: Way, chance: 1 in 6, then: lost, else: {say: On course}}""").do("travel", dice={"way": 6})
    assert party.has(doom=5).today()["secrets"] == ["An encounter.", "On course", "Doom: +2"]
    assert not any(
        word in json.dumps(party.ask(audience="players")) for word in ("oom", "ncounter", "course")
    )


@pytest.mark.parametrize(
    "damage", [{"action": "zz"}, {"course": {"weather": ""}}, {"course": {"weather": [1]}}]
)
def test_a_damaged_turn_is_refused(damage):
    party = trek("day: {turns: 4}\nweather: {fog: 1/2}").do("travel")
    party.log = [event | damage if event["type"] == "dawn" else event for event in party.log]
    with pytest.raises(InputError):
        party.do("overrule", values={"distance": 1})
