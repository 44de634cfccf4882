"""An expedition on a map. A party at rate 120 crosses a six-mile hex in 1/4 of a day, or 3/8 in forest."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from farstride import calculate
from tests.campaigns import LOST, QUIET, country
from tests.logs import SAMPLE, Holder


def crawl(game="bx", text=None, **inputs):
    return Holder("hexcrawl", game, inputs={"map": text or country(), "from": "0510", "to": ""} | inputs)


def tiles(reply):
    return {tile["name"]: tile["exact"] for tile in reply["view"]["tiles"]} | {"day": reply["view"]["day"]}


def has(reply, **wanted):
    return {name: tiles(reply).get(name) for name in wanted} == wanted


def test_leftover_miles_carry_on_to_the_next_tap_and_the_next_day():
    party = crawl(text=country("forest"))
    assert has(party.do("go", hex="0509", dice=QUIET), day=1, hex="0509", left_today="10")
    assert has(party.do("go", hex="0508"), day=1, hex="0508", left_today="4")
    assert party.do("go", hex="0507")["needs"]["name"] == "lost"
    reply = party.do("go", hex="0507", dice=QUIET)
    assert has(reply, day=2, hex="0507", left_today="14", distance="18", rations="20")
    assert [entry["text"] for entry in reply["journal"][:2]] == ["Forest: 2 miles.", "Forest: 16 miles."]
    assert has(party.ask(cursor=reply["undo"]), day=1, hex="0508", left_today="4")


def test_a_far_hex_becomes_the_goal_and_the_day_is_finished_towards_it():
    party = crawl()
    party.do("go", hex="0509", dice=QUIET)
    assert has(party.do("go", hex="0501"), day=1, hex="0509", days_left="2")
    assert has(party.do("walk_on"), day=1, hex="0506", left_today=None)
    reply = party.do("forced", dice=QUIET)
    assert has(reply, day=2, hex="0501", left_today="6")
    assert reply["journal"][0]["remarks"] == [
        "By way of 0505, 0504, 0503, 0502.",
        "On the party's map: 0501.",
    ]
    assert reply["journal"][0]["lines"] == ["The party arrives."]


def test_a_tap_does_not_march_through_a_rest_that_is_due():
    party = crawl(hex_size=24)
    for row in range(9, 3, -1):
        party.do("go", hex=f"05{row:02}", dice=QUIET)
    assert party.ask()["view"]["controls"]["onward"]["command"] == {"type": "rest"}
    assert "rest is due" in party.do("go", hex="0503", dice=QUIET)["objection"]["text"]
    assert has(party.do("go", hex="0503", dice=QUIET, anyway=True), day=7, hex="0503", fatigue="-1")


@pytest.mark.parametrize(
    ("hex_", "says"), [("0511", "open water"), ("0510", "already"), ("2020", "not on the map")]
)
def test_a_hex_that_cannot_be_entered_is_refused(hex_, says):
    assert says in crawl(text=country(more="0511 lake")).do("go", hex=hex_, seed=1)["errors"][0]["message"]


def test_a_road_needs_no_roll_for_getting_lost():
    party = crawl(text=country(more="0510-0501 road"), to="0501")
    assert has(party.do("travel", dice={"encounter": 6}), hex="0504")


def test_lost_and_found():
    party = crawl(to="0502")
    assert has(party.do("travel", dice=LOST), hex="0506", true_hex="0510")
    assert has(party.do("heading", direction=4), hex="0506", true_hex="0514")
    assert has(party.do("heading", dice={"heading": 3}), true_hex="0912")  # south-east
    assert has(party.do("heading", direction=4), true_hex="0514")
    assert has(party.do("travel", dice=QUIET), hex="0502", true_hex="0518")
    reply = party.do("found")
    assert has(reply, hex="0518", true_hex=None, days_left="4")
    assert reply["view"]["map"]["path"] == [[5, row] for row in range(18, 1, -1)]


def test_a_step_off_the_route_keeps_the_goal():
    party = crawl(to="0501")
    party.do("go", hex="0610", dice=LOST)
    party.do("heading", direction=4)
    path = party.do("found")["view"]["map"]["path"]
    assert (path[0], path[-1]) == ([5, 11], [5, 1])


def test_a_waypoint_that_a_lost_party_strays_through_is_behind_it():
    party = crawl(to="0501", via="0508")
    party.do("travel", dice=LOST)
    party.do("heading", direction=1)
    assert party.do("found")["view"]["map"]["path"] == [[5, row] for row in range(6, 0, -1)]


def test_a_party_that_woke_up_lost_is_not_set_right_by_overruling():
    party = crawl(to="0502")
    party.do("travel", dice=LOST)
    party.do("heading", direction=4)
    party.do("travel", dice=QUIET)
    assert has(party.do("overrule", values={"lost": False}), true_hex="0518")


def test_the_true_walk_has_its_own_terrain_and_stops_at_water():
    party = crawl(text=country(more="0511 mountain\n0513 lake"), to="0502")
    party.do("travel", dice=LOST)
    reply = party.do("heading", direction=4)
    assert has(reply, hex="0506", true_hex="0512")
    assert "has stopped the party" in reply["journal"][0]["secrets"][1]


def test_the_players_cannot_tell_a_lost_day_from_another():
    lost, sure = crawl(to="0502"), crawl(to="0502")
    lost.do("travel", dice=LOST)
    lost.do("heading", direction=3)
    lost.do("place", values={"hex": "0101"})
    sure.do("travel", dice=QUIET)
    for party in (lost, sure):
        party.do("rest", dice=QUIET)
    assert [lost.ask(audience="players")[part] for part in ("view", "journal")] == [
        sure.ask(audience="players")[part] for part in ("view", "journal")
    ]


def test_overruling_whether_it_is_lost_moves_the_party():
    party = crawl(to="0502")
    party.do("travel", dice=QUIET)
    values = party.do("overrule")["form"]["values"]
    assert has(
        party.do("overrule", values=values | {"lost": True}), hex="0506", true_hex="0510", distance="24"
    )
    assert has(party.do("overrule", values=values), hex="0506", true_hex=None, distance="24", rations="12")


@settings(max_examples=40)
@given(st.sampled_from(["bx", "hunters", "li"]), st.sampled_from(["1411", "1404", "0605"]), st.data())
def test_a_crawl_that_is_never_lost_arrives_when_the_route_says(game, goal, data):
    inputs = {"to": goal, "hex_size": data.draw(st.integers(3, 40))}
    if game == "bx":
        inputs |= {
            "forced": data.draw(st.sampled_from(["never", "last_day", "always"])),
            "rest": data.draw(st.booleans()),
        }
    party = Holder("hexcrawl", game, inputs=inputs, example=False)
    reply = party.ask()
    while tiles(reply)["hex"] != goal:
        reply = party.do(reply["view"]["controls"]["onward"]["command"]["type"], dice=QUIET)
    assert (
        tiles(reply)["day"]
        == calculate({"calculator": f"{game}.route", "inputs": inputs})["values"]["arrival_day"]
    )


COMMANDS = st.fixed_dictionaries(
    {
        "verb": st.sampled_from(
            ["go", "go", "travel", "forced", "rest", "go_on", "walk_on", "heading", "found", "place"]
        ),
        "seed": st.integers(0, 99),
        "hex": st.builds("{:02}{:02}".format, st.integers(3, 7), st.integers(5, 11)),
    }
)


@settings(max_examples=60)
@given(st.lists(COMMANDS, max_size=12))
def test_undo_restores_every_state(commands):
    party = Holder("hexcrawl", "bx", inputs={"from": "0608", "to": "0605", "base_rate": 60})
    seen = [party.ask()["view"]]
    for command in commands:
        if "events" in (reply := party.do(**command, values={"hex": command["hex"]})):
            seen.append(reply["view"])
    reply = party.ask()
    for view in reversed(seen[1:]):
        assert reply["view"] == view
        reply = party.ask(cursor=reply["undo"])
    assert reply["view"] == seen[0]


def test_version_1_opens():
    ice, steppe = (
        Holder("hexcrawl", one["game"], one["body"]["log"]) for one in SAMPLE if one["kind"] == "hexcrawl"
    )
    # Snow halves 8 miles on the glacier and 24 on grass, which leaves half a day for more glacier.
    assert has(ice.ask(), day=2, hex="0202", distance="10", left_today="2")
    assert has(steppe.ask(), day=2, hex="0102", distance="63/2")


@pytest.mark.parametrize(("direction", "status"), [(1, "Arrived (0508)"), (4, "0512")])
def test_a_party_that_is_found_has_arrived_only_where_its_goal_is(direction, status):
    party = crawl(to="0508")
    party.do("travel", dice=LOST)
    party.do("heading", direction=direction)
    assert party.do("found")["view"]["status"] == status


def test_the_itinerary_ends_each_day_where_the_expedition_does():
    inputs = {"map": country("forest"), "from": "0510", "to": "0504"}  # 16 miles a day, 6 to a hex
    figures = calculate({"calculator": "bx.route", "inputs": inputs})["display"]["figures"]
    (table,) = (one for one in figures if one.get("name") == "itinerary")
    party = crawl(text=inputs["map"], to="0504")
    walked = [tiles(party.do("travel", dice=QUIET))["hex"] for _day in range(3)]
    assert [row[-1] for row in table["rows"]] == walked == ["0508", "0505", "0504"]


def test_a_goal_can_be_named_and_the_way_home_is_offered():
    party = crawl(text=country(more='0508 "Mökin Kaivo"'))
    assert has(party.do("goal", values={"hex": "mokin kaivo"}), days_left="1")
    assert has(party.do("travel", dice=QUIET), hex="0508")
    assert party.do("goal")["form"]["values"] == {"hex": "0510"}


def test_the_journal_says_why_a_day_had_no_roll_for_getting_lost():
    for line, told in (("0510-0501 trail", True), ("0510-0501 road", False), ("", False)):
        entry = crawl(text=country(more=line), to="0501").do("travel", dice=QUIET)["journal"][0]
        assert ("guided, so no roll for getting lost" in entry["rolls"]) == told


def test_overruling_lost_on_the_day_of_arrival_keeps_the_goal():
    party = crawl(to="0508")
    party.do("travel", dice=QUIET)
    party.do("overrule", values={"lost": True})
    assert party.do("found")["view"]["map"]["path"] == [[5, 10], [5, 9], [5, 8]]


def test_overruling_lost_brings_no_waypoint_back():
    party = crawl(to="0501", via="0508")
    party.do("travel", dice=LOST)
    party.do("overrule", values={"lost": False})
    party.do("travel", dice=LOST)
    assert party.do("found")["view"]["map"]["path"] == [[5, row] for row in range(6, 0, -1)]


def test_overruling_lost_after_being_found_moves_the_party_with_its_miles():
    party = crawl(to="0501")
    party.do("travel", dice=LOST)
    party.do("found")
    assert has(party.do("overrule", values={"lost": False}), hex="0506", distance="24")


@pytest.mark.parametrize("via", ["0510", "0508 0508"])
def test_a_waypoint_at_the_start_or_listed_twice_pulls_nobody_back(via):
    party = crawl(to="0501", via=via)
    party.do("travel", dice=QUIET)
    party.do("travel", dice=LOST)
    assert party.do("found")["view"]["map"]["path"] == [[5, row] for row in range(6, 0, -1)]


def test_the_days_ahead_count_rest_and_the_food_is_held_against_them():
    party = crawl(to="0501", hex_size=34)  # 306 miles take 13 days, and two of rest
    reply = party.do("food", values={"rations": 20})
    assert has(reply, days_left="15")
    assert reply["view"]["warnings"] == [{"text": "Food lasts 5 of the 15 days ahead."}]


def test_the_journal_has_the_ground_and_the_places_believed_and_really_passed():
    party = crawl(text=country(more='0509 forest "Mill"\n0511 grass "Barrow"'), to="0501")
    party.do("travel", dice=LOST)
    day = party.do("heading", direction=4)["journal"][0]
    assert day["text"] == "Forest and Grassland: 21 miles."
    assert day["remarks"] == ["By way of 0509 (Mill), 0508.", "On the party's map: 0507."]
    assert day["secrets"] == ["Lost, and really in 0514.", "Really by way of 0511 (Barrow), 0512, 0513."]


def test_a_game_of_ones_own_is_played_on_a_map():
    pack = (
        "unit: leagues\npaces: {wagon: {distance: 8}}\nterrain: {grass: {lost: 1 in 6}}\nmap: {hex_size: 4}"
    )
    party = Holder("hexcrawl", "custom", pack=pack, inputs={"map": country(), "from": "0510", "to": "0501"})
    assert has(party.do("travel", dice={"lost": 2}), hex="0508", days_left="4")
    party.do("travel", dice={"lost": 1})
    assert has(party.do("heading", dice={"heading": 4}), hex="0506", true_hex="0510")


def test_a_step_that_an_overruling_makes_impossible_is_skipped_and_can_come_back():
    party = crawl(to="0501")
    party.do("go", hex="0509", dice=LOST)
    party.do("found")  # it has gone in circles, so it is in 0510 still
    party.do("go", hex="0511")
    assert has(party.do("overrule", values={"lost": False}), hex="0509", distance="6")
    assert has(party.do("overrule", values={"lost": True}), hex="0511", distance="12")


def test_a_party_that_is_found_in_time_arrives_that_day():
    party = crawl(to="0509")
    party.do("go", hex="0509", dice=LOST)
    party.do("found")
    [day] = [entry for entry in party.do("walk_on")["journal"] if "title" in entry]
    assert (day["lines"], day["remarks"]) == (["The party arrives."], ["On the party's map: 0509."])
    assert not any("believes" in secret for secret in day["secrets"])


def test_a_heading_is_one_of_six():
    party = crawl()
    party.do("go", hex="0509", dice=LOST)
    assert party.do("heading", direction=6)["errors"][0]["field"] == "direction"
