"""The games on the shelf, against figures worked out from their rules."""

import shutil
from fractions import Fraction

import pytest

from farstride import calculate
from farstride.engine.resources import folder
from farstride.games import load_game, shelf
from tests.playing import Trek

FAR = 999


def values(calculator, pack=None, **inputs):
    return calculate({"calculator": calculator, "inputs": inputs, "pack": pack})["values"]


def test_srd52_saves_grow_harder_with_each_extra_hour_and_a_rest_removes_a_level():
    trek = Trek("srd52", legs=[{"terrain": "forest", "hours": 10, "distance": FAR}], party_size=1)
    trek.do("travel", [False, False]).has(distance=30, exhaustion=2)
    assert trek.targets == [f"One of the party rolls: d20, {n} or more" for n in (11, 12)]
    trek.do("rest").has(exhaustion=1)


def test_srd52_a_third_level_slows_the_party_from_the_next_turn_on():
    trek = Trek("srd52", legs=[{"road": "good", "pace": "fast", "distance": FAR}], party_size=2)
    trek.do("travel").has(distance=30)
    for _hour in range(3):
        trek.do("travel", [{"failed": "2"}])
    trek.has(distance=42, exhaustion=3).do("travel", [True]).has(distance=44)
    trek.do("levels", values={"exhaustion.1": 4}).do("rest").do("day").has(distance=62, exhaustion=2)


def test_srd52_hunger_begins_on_the_fifth_day_and_is_not_slept_off():
    trek = Trek("srd52", legs=[{"distance": FAR}], party_size=1).do("supplies", values={"food": 0})
    assert [trek.do("rest").counts["exhaustion"] for _day in range(6)] == list("000012")


def test_srd52_says_on_the_same_night_that_thirst_has_killed():
    trek = Trek("srd52", legs=[{"distance": FAR}], party_size=1).do("supplies", values={"water": 0})
    trek.do("levels", values={"exhaustion.0": 5}).do("rest").has(exhaustion=6)
    assert "which kills" in str(trek.today())


@pytest.mark.parametrize(("water", "food", "asks", "levels"), [(2, 2, 0, 0), (1, 4, 0, 1), (4, 1, 1, 1)])
def test_srd52_half_of_a_need_is_enough(water, food, asks, levels):
    trek = Trek("srd52", legs=[{"distance": FAR}]).do("supplies", values={"food": food, "water": water})
    trek.do("rest", [False] * asks).has(exhaustion=levels, food=0, water=0)


def test_srd52_checks_have_the_terrains_target_and_the_paces_edge_once_a_day():
    trek = Trek("srd52", legs=[{"terrain": "forest", "pace": "slow", "distance": FAR}]).do("navigate", [True])
    assert trek.targets == ["One of the party rolls: d20, 15 or more, the better of two rolls"]
    assert "navigate" not in trek.offered
    assert "navigate" in trek.do("day").offered


def test_srd52_an_encounter_is_as_far_off_as_its_terrain_says():
    pack = "extends: srd52\nterrain: {forest: {encounter: 100%}}"
    trek = Trek("srd52", pack, legs=[{"terrain": "forest"}]).do(
        "travel", dice={"encounter": 1, "distance": [3, 7]}
    )
    assert trek.today()["lines"] == ["An encounter.", "Encounter distance: 100 feet"]


def test_srd52_nobody_aboard_makes_a_save_or_rows_overtime():
    trek = Trek("srd52", legs=[{"going_by": "sailing_ship", "distance": FAR}]).do("travel").has(distance=48)
    assert "travel" not in trek.offered


def test_wwn_half_days_have_three_checks():
    trek = Trek("wwn", legs=[{"distance": FAR}]).do("half_day", dice={"encounter_by_day": 5})
    trek.do("forage", [False], dice={"encounter_while_foraging": 1}).do(
        "rest", dice={"encounter_by_night": 8}
    )
    assert trek.today()["lines"].count("An encounter.") == 1
    assert len(trek.has(distance=15).today()["rolls"]) == 3


def test_wwn_foraging_is_easier_all_day_and_harder_each_day_in_one_place():
    trek = Trek("wwn", legs=[{"terrain": "light_forest", "distance": FAR}]).do(
        "supplies", values={"food": 20}
    )
    needed = []
    for moves in (False, False, True, False):
        if moves:
            trek.do("travel", seed=1)
        else:
            needed += trek.do("forage_all_day", [True, {"amount_1": 3}], seed=1).targets[:1]
        trek.do("rest", seed=1)
    assert needed == [f"One of the party rolls: 2d6, {n} or more" for n in (6, 7, 6)]
    trek.has(food=20 + 3 * 3 - 4 * 4)


def test_wwn_privation_adds_up_and_a_supplied_night_takes_one_off():
    trek = Trek("wwn", legs=[{"terrain": "desert", "distance": FAR}], party_size=1)
    trek.do("supplies", values={"food": 0, "water": 0})
    assert [trek.do("rest", seed=1).counts["strain"] for _day in range(3)] == ["2", "6", "10"]
    trek.do("supplies", values={"food": 1, "water": 1}).do("rest", seed=1).has(strain=9)
    trek.do("rest", seed=1).has(strain=11)


def test_wwn_a_week_of_desert_with_a_mule():
    plan = values("wwn.journey", legs=[{"terrain": "desert", "distance": 140}], beasts=[{"kind": "mule"}])
    assert plan["supplies"] == {"food": 28, "water": 28 + 28, "fuel": 7, "fodder": 14}
    assert values("wwn.journey", legs=[{"distance": 210}], beasts=[{"kind": "mule"}])["supplies"] == {
        "food": 28
    }


@pytest.mark.parametrize(
    ("leg", "sides"),
    [({}, 8), ({"region": "dangerous"}, 6), ({"going_by": "galley", "region": "dangerous"}, 10)],
)
def test_wwn_the_regions_die_is_rolled_by_day_and_by_night(leg, sides):
    assert Trek("wwn", legs=[leg]).ask(command={"type": "travel"})["needs"]["sides"] == sides
    plan = values("wwn.journey", legs=[leg | {"distance": 1}])
    assert plan["expected_encounters"] == pytest.approx(2 / sides)


def test_wwn_scouting_has_two_checks_a_day():
    trek = Trek("wwn", legs=[{"terrain": "mountains"}]).do("scout", seed=1).do("rest", seed=1).has(distance=0)
    assert "Scouting this hex takes: three days" in trek.today()["lines"]
    assert len(trek.today()["rolls"]) == 2


MILD = {"weather": [3, 4], "wilds": [6, 6]}


def test_mausritter_nine_watches_end_with_the_third_evening():
    plan = values("mausritter.journey", legs=[{"distance": 5}, {"terrain": "difficult", "distance": 2}])
    assert [plan[name] for name in ("arrival_day", "arrival_turn", "travel_turns")] == [3, 3, 9]
    assert 1 - values("mausritter.journey", legs=[{"distance": 3}])["no_encounter_chance"] == pytest.approx(
        11 / 36
    )


def test_mausritter_a_day_without_rest_exhausts():
    trek = (
        Trek("mausritter", legs=[{"distance": FAR, "turns": 4}])
        .do("day", dice=MILD)
        .has(distance=4, exhausted=1)
    )
    trek.do("day", dice=MILD, course={"turns": 3}).has(distance=7, exhausted=0)


def test_mausritter_poor_weather_asks_for_a_save_in_each_watch_of_travel():
    trek = Trek("mausritter", legs=[{"distance": FAR}], month="january", party_size=1)
    for passes in (True, False, False):
        trek.do("travel", [passes], dice=MILD)
    assert trek.has(exhausted=2).ask()["view"]["today"] == ["1 January", "Bitter cold", "Night"]


@pytest.mark.parametrize(("month", "weather", "saves"), [("april", "Drizzle", 0), ("july", "Very hot", 3)])
def test_mausritter_the_same_dice_in_two_seasons(month, weather, saves):
    trek = Trek("mausritter", legs=[{"distance": FAR}], month=month)
    assert weather in trek.do("day", [True] * saves, dice=MILD | {"weather": [1, 3]}).ask()["view"]["today"]


def test_mausritter_each_forager_rolls_and_hunger_passes_with_a_meal():
    trek = Trek("mausritter", legs=[{"distance": FAR}], party_size=2).do("supplies", values={"food": 0})
    trek.do("day", dice=MILD).do("day", dice=MILD).has(hungry=2)
    trek.do("forage", dice=MILD | {"food": [1, 3]}).has(food=4, distance=6)
    trek.do("day", dice=MILD).has(food=2, hungry=0, distance=8)


def test_mausritter_an_encounter_and_an_omen_have_their_hours():
    trek = Trek("mausritter", legs=[{"distance": FAR}])
    trek.do("day", dice=MILD | {"wilds": 1, "hour": 8, "reaction": [4, 5]}).has(distance=1)
    assert trek.do("day", dice={"wilds": 2, "hour": 3}).today()["lines"] == [
        "Morning · An encounter.",
        "The hour: 13:00 · Reaction: Talkative",
        "Evening · An omen, in the hour from 20:00",
    ]


def test_mausritter_the_chances_of_poor_weather():
    book = load_game("mausritter").book
    for season, ways in {"spring": 1, "summer": 10, "autumn": 10, "winter": 26}.items():
        rows = book.day_rules.tables["weather"].rows_for([season])
        poor = [book.weather[row.steps[0].weather].tags for row in rows.rows]
        assert sum(p for p, tags in zip(rows.chances(), poor, strict=True) if tags) == Fraction(ways, 36)


@pytest.mark.parametrize("game", shelf.shelf_keys())
def test_a_shelf_game_is_a_pack_that_anyone_could_have_written(game):
    pack = (folder("data") / "shelf" / f"{game}.yaml").read_text("utf-8")
    assert values("custom.route", pack) == values(f"{game}.route")


def test_another_file_is_another_game(tmp_path, monkeypatch):
    shutil.copytree(folder("data"), tmp_path, dirs_exist_ok=True, ignore=shutil.ignore_patterns("locale"))
    (tmp_path / "shelf/snails.yaml").write_text(
        "name: Snails\nunit: yards\npaces: {slide: 7}\nterrain: {lawn: 1}"
    )
    for module in ("farstride.games.shelf", "farstride.engine.rulebook.sources"):
        monkeypatch.setattr(f"{module}.folder", lambda _name: tmp_path)
    shelf.shelf_keys.cache_clear()
    try:
        assert values("snails.travel")["per_day"] == 7
        assert values("snails.travel", "extends: snails\nterrain: {lawn: 2}")["per_day"] == 14
    finally:
        shelf.shelf_keys.cache_clear()
