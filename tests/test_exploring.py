"""Landmarks, searches, secrets and fog, in play."""

import pytest

from farstride import calculate
from farstride.engine.text.errors import InputError
from tests.campaigns import LOST, QUIET, Referee, country

KEY = """Hex,Name,Landmark,Hidden,Secret
0508,Old Mill,A broken wheel,"A purse
A trapdoor","The miller lives
He is a spy"
0507,,,A grave,
"""
SOUTH = 4
AROUND = {"0509", "0609", "0610", "0511", "0410", "0409"}
"""The neighbours of 0510. Even columns lie half a hex lower."""


@pytest.mark.parametrize("known", ["sight", "all"])
def test_a_landmark_stops_the_march_and_the_rest_of_the_day_is_kept(known):
    referee = Referee(key=KEY, to="0501", known=known)
    reply = referee.do("go_on", dice=QUIET, seed=1)
    here = reply["view"]["campaign"]["here"]
    assert (here["title"], reply["view"]["day"]) == ("0508 (Old Mill)", 1)
    assert [(line["layer"], line["known"]) for line in here["lines"]] == [
        ("landmark", True),
        *[("hidden", False)] * 2,
        *[("secret", False)] * 2,
    ]
    assert referee.today()["text"] == "Grassland: 12 miles."
    assert referee.today("players")["finds"] == ["0508 (Old Mill): A broken wheel"]
    referee.do("walk_on")
    assert (referee.at(), referee.state.day) == ("0506", 1)  # a hex with only hidden things doesn't stop it
    assert "The key says more about: 0508, 0507." in referee.today()["secrets"]
    assert referee.look() == referee.reloaded()


def test_a_search_costs_a_day_and_finds_what_is_hidden_but_no_secret():
    referee = Referee(key=KEY, **{"from": "0508"})
    assert referee.lines("0508") == ["A broken wheel"]
    rations = referee.state.counters["rations"]
    referee.do("search_hex", dice=QUIET)
    assert (referee.state.day, referee.state.counters["rations"]) == (1, rations - 4)
    assert referee.lines("0508") == ["A broken wheel", "A purse", "A trapdoor"]
    assert referee.levels()["0508"] == 4
    referee.undo()
    assert referee.lines("0508") == ["A broken wheel"]


def test_a_search_of_an_empty_hex_says_so():
    referee = Referee(key=KEY)
    referee.do("search_hex", dice=QUIET)
    assert referee.today("players")["finds"] == ["A search of 0510 finds nothing."]


@pytest.mark.parametrize(("ground", "days"), [("grass", 1), ("hills", 2), ("swamp", 3)])
def test_worlds_without_number_takes_its_own_days_to_scout_a_hex(ground, days):
    referee = Referee("wwn", country(ground), key="Hex,Hidden\n0510,A grave")
    search = referee.look()["view"]["controls"]["at_hand"][-1]["command"]["type"]
    while not referee.lines("0510"):
        referee.do(search if search in referee.log.state.procedure.offered(referee.state) else "day", seed=3)
    assert referee.state.day == days


@pytest.mark.parametrize("game", ["hunters", "li", "custom", "srd52", "mausritter"])
def test_every_game_can_search(game):
    referee = Referee(game, key="Hex,Hidden\n0510,A grave")
    referee.answering(referee.look()["view"]["controls"]["at_hand"][-1]["command"]["type"], seed=1)
    assert (referee.lines("0510"), referee.state.day) == (["A grave"], 1)


def test_secrets_are_revealed_one_by_one():
    referee = Referee(key=KEY)
    spy = referee.do("hex", hex="0508")["card"]["lines"][-1]["reveal"]["command"]
    referee.do(**spy | {"verb": "tell"})
    assert referee.lines("0508") == ["He is a spy"]
    assert referee.look("players")["journal"][0]["text"] == "The party learns of 0508: He is a spy"
    assert "0508" not in referee.levels()
    with pytest.raises(InputError, match="no longer in the key"):
        referee.do("tell", hex="0508", layer="secret", text="Something else")


@pytest.mark.parametrize(
    ("ground", "size", "count"),
    [
        ("grass", 6, 7),
        ("forest", 6, 1),
        ("hills", 6, 19),
        ("mountains", 6, 37),
        ("grass", 24, 1),
        ("grass", 1, 37),
    ],
)
def test_three_miles_are_seen_but_less_in_forest_and_more_from_a_height(ground, size, count):
    """A ring of hexes is seen when its near edge is. They have 6, 12 and 18 hexes. Hills give 9 miles, mountains 15."""
    assert len(Referee(text=country(ground), hex_size=size).levels()) == count


def test_hexes_are_unknown_seen_or_visited():
    referee = Referee()
    assert referee.levels() == dict.fromkeys(AROUND, 1) | {"0510": 3}
    referee.do("go", hex="0509", dice=QUIET)
    assert referee.levels() == dict.fromkeys(AROUND | {"0508", "0408", "0608"}, 1) | {"0510": 3, "0509": 3}


def test_a_name_is_not_seen_from_afar():
    referee = Referee(text=country(more='0509 forest ruin "Lair"'))
    assert (referee.labels(), referee.icon("0509")) == ({}, "forest")
    referee.do("go", hex="0509", dice=QUIET)
    assert referee.labels() == {"0509": "Lair"}


def test_the_roads_and_towns_can_be_known_at_the_start():
    text = country(
        "forest", '0102 grass town "Ash"\n0917 forest ruin "Lair"\n0102-0105 road\n0901-0903 river'
    )
    referee = Referee(text=text, known="roads")
    assert referee.levels() == {"0102": 2, "0103": 1, "0104": 1, "0105": 1, "0510": 3}
    assert referee.labels() == {"0102": "Ash"}
    assert [line["kind"] for line in referee.do("picture", "players")["picture"]["lines"]] == ["road"]


def test_the_referee_reveals_and_hides_any_hex():
    referee = Referee(text=country("forest"), key=KEY)
    referee.do("reveal", hexes="0101 0104", how="terrain", stroke=True)
    assert set(referee.levels()) == {"0101", "0102", "0103", "0104", "0510"}
    referee.do("reveal", hexes="0508", how="landmark")
    assert (referee.labels(), referee.lines("0508")) == ({"0508": "Old Mill"}, ["A broken wheel"])
    referee.do("reveal", hexes="0508 0102", how="nothing")
    assert (set(referee.levels()), referee.lines("0508")) == ({"0101", "0103", "0104", "0510"}, [])
    assert "events" not in referee.do("reveal", hexes="0508", how="nothing")


def test_without_fog_the_map_is_known_but_not_its_key():
    referee = Referee(text=country(more='0101 forest "Wood"'), key=KEY, known=None)
    assert referee.look("players")["view"]["campaign"]["fog"] == ""
    assert (referee.labels(), referee.icon("0101"), referee.lines("0508")) == ({"0101": "Wood"}, "forest", [])
    referee.do("fog", values={"fog": True})
    assert (referee.labels(), len(referee.levels())) == ({}, 7)
    referee.do("fog", values={"fog": False})
    assert referee.labels() == {"0101": "Wood"}


def test_the_way_and_its_days_are_those_of_the_partys_own_map():
    """Whatever lies in the fog, the players are shown the same."""
    lake = "\n".join(f"{x:02}05 lake" for x in range(2, 10))
    open_land, barred = (Referee(text=country(more=more), to="0501") for more in ("", lake + "\n0507 swamp"))
    for referee in (open_land, barred):
        referee.do("food", values={"how": "set", "rations": 99})  # what is packed is the referee's word
    assert open_land.look("players")["view"] == barred.look("players")["view"]
    assert open_land.do("handout", "players") == barred.do("handout", "players")
    for day in range(20):
        if not barred.state.actual.arrived:
            barred.do("go_on", dice=QUIET, seed=day)
    assert barred.at() == "0501"
    assert barred.levels()["0105"] == 3  # the only way round


def test_a_lost_party_finds_what_is_really_there_and_marks_it_where_it_believes_it_is():
    referee = Referee(key="Hex,Name,Landmark,Hidden\n0512,Cairn,A heap of stones,A ring", to="0501")
    assert referee.do("travel", dice=LOST)["question"]["title"] == "Lost"
    south = next(
        one for one in referee.do("travel", dice=LOST)["question"]["choices"] if one["label"] == "South"
    )
    referee.do("travel", dice=LOST, **south["command"])
    assert (referee.at(), referee.at("players")) == ("0512", "0508")
    referee.do("search_hex", dice=QUIET)
    assert referee.labels() == {"0508": "Cairn"}
    assert (referee.lines("0508"), referee.lines("0512")) == (["A heap of stones", "A ring"], [])
    assert "0512" not in str(referee.look("players"))
    referee.do("found")
    assert (referee.labels(), referee.lines("0512")) == ({"0512": "Cairn"}, ["A heap of stones", "A ring"])
    assert "0508" not in referee.levels()
    assert referee.look("players") == referee.reloaded("players")


def test_on_an_even_plain_the_fog_does_not_tell_the_players_that_they_are_lost():
    lost, sure = Referee(to="0508"), Referee(to="0508")
    for hex_ in ("0509", "0510", "0609"):
        lost.do("go", hex=hex_, dice=LOST, heading=2)
        sure.do("go", hex=hex_, dice=QUIET)
        assert lost.state.lost
        assert lost.look("players") == sure.look("players")


def test_overruling_a_day_takes_back_what_it_discovered_but_not_the_key():
    referee = Referee(key=KEY, to="0501")
    referee.do("travel", dice=QUIET)
    referee.do("entry", hex="0101", values={"name": "Tower"})
    referee.do("overrule", values={"lost": True}, heading=SOUTH, dice=QUIET)
    assert (referee.at(), referee.lines("0508"), referee.labels()) == ("0514", [], {})
    assert referee.do("hex", hex="0101")["card"]["title"] == "0101 (Tower)"
    assert referee.look() == referee.reloaded()


def test_the_players_copy_can_be_planned_on():
    referee = Referee(text=country("forest", "0509 swamp\n0101 mountains"), to="0508")
    referee.do("reveal", hexes="0509 0508", how="terrain")
    route = referee.do("handout", "players")["notes"]["route"]
    assert "0101" not in route["map"]
    assert calculate({"calculator": "bx.route", "inputs": route})["values"]["path"] == [
        "0510",
        "0509",
        "0508",
    ]


def test_the_players_get_a_links_words_and_not_its_target():
    referee = Referee(key='Hex,Landmark,Secret\n0509,"An [[zq lair|old tomb]] ![[zq.png]]",[A way](zq.md)')
    referee.do("go", hex="0509", dice=QUIET)
    referee.do("tell", hex="0509", layer="secret", text="[A way](zq.md)")
    assert referee.lines("0509") == ["An old tomb", "A way"]
    assert "zq" not in str([referee.look("players"), referee.do("handout", "players")])


def test_hiding_a_hex_again_takes_its_key_out_of_the_players_journal():
    referee = Referee(key=KEY, **{"from": "0509"})
    referee.do("go", hex="0508", dice=QUIET)
    referee.do("go", hex="0507")
    referee.do("tell", hex="0508", layer="secret", text="He is a spy")
    referee.do("reveal", hexes="0508", how="nothing")
    assert not [text for text in ("spy", "wheel", "Mill") if text in str(referee.look("players"))]
    assert "He is a spy" in str(referee.look()["journal"])


def test_the_referee_sees_what_a_lost_party_knows_by_the_true_hexes():
    referee = Referee(text=country("forest"), key="Hex,Name,Secret\n0511,Cairn,A grave")
    referee.do("go", hex="0509", dice=LOST, heading=SOUTH)
    referee.do("go", hex="0508")
    about = {hex_: referee.do("hex", hex=hex_)["card"]["about"] for hex_ in ("0509", "0511")}
    assert about == {"0509": ["Unknown to the party"], "0511": ["Visited"]}
    referee.do("tell", hex="0511", layer="secret", text="A grave")
    assert referee.look("players")["journal"][0]["text"] == "The party learns of 0509 (Cairn): A grave"
    referee.do("reveal", hexes="0511", how="nothing")
    assert referee.labels() == {}
    referee.do("found")
    assert referee.labels() == {}


def test_a_partys_chart_keeps_nothing_of_one_that_was_drawn_before_it():
    text = country(more="0507 swamp\n0506 mountains town\n0506-0507-0508 river")
    fresh, travelled = Referee(text=text), Referee(text=text)
    before = fresh.do("picture", "players")["picture"]
    travelled.do("reveal", hexes="0506 0507", how="landmark")
    assert travelled.icon("0507") == "swamp"
    travelled.undo()
    after = travelled.do("picture", "players")["picture"]
    assert after == before
    assert [look["icon"] for look in after["looks"].values()] == ["plain", "grass"]
    assert after["lines"] == after["labels"] == []
