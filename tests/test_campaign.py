"""One map, key and calendar for several parties, and the referee's work on them in play."""

import pytest

from farstride.engine.log.log import Log
from farstride.engine.text.errors import InputError
from farstride.games.play import expedition_of
from tests.campaigns import QUIET, Referee, country
from tests.logs import Holder

KEY = "Hex,Name,Landmark,Region\n0509,Old Mill,A broken wheel,\n0202,Tower,Black stone,\n0511,,,The Fens"


def with_two(**inputs):
    referee = Referee(text=country("forest"), key=KEY, **inputs)
    referee.do("go", hex="0509", dice=QUIET)
    referee.do("new_party", values={"name": "Scouts", "hex": "0202", "first_day": 10})
    return referee


def parties(referee):
    return [(one["name"], one["where"]) for one in referee.look()["view"]["campaign"]["referee"]["parties"]]


def test_each_party_has_its_own_date_place_and_journal():
    referee = with_two(month="march", day_of_month=25)
    referee.do("rest", dice=QUIET)
    assert parties(referee) == [
        ("Party 1", "Day 1, 25 March, 0509 (Old Mill)"),
        ("Scouts", "Day 10, 3 April, 0202 (Tower)"),
    ]
    assert [one["title"] for one in referee.look()["journal"] if "title" in one] == ["Day 10"]
    referee.do("choose_party", number=0)
    referee.do("rest", dice=QUIET)
    assert [one["title"] for one in referee.look()["journal"] if "title" in one] == ["Day 2", "Day 1"]
    assert referee.look() == referee.reloaded()


def test_discoveries_are_shared_only_when_the_referee_says_so():
    referee = with_two()
    assert referee.labels() == {"0202": "Tower"}
    referee.do("share", on=True)
    assert referee.labels() == {"0202": "Tower", "0509": "Old Mill"}
    referee.do("share", on=False)
    referee.do("go", hex="0203", dice=QUIET)
    referee.do("choose_party", number=0)
    assert set(referee.levels()) == {"0510", "0509", "0202"}


def test_undo_goes_back_through_all_the_parties():
    referee = with_two()
    referee.undo()
    assert (len(parties(referee)), referee.at()) == (1, "0509")


def test_a_campaign_has_at_most_twelve_parties():
    referee = Referee()
    for _party in range(11):
        referee.do("new_party", values={})
    with pytest.raises(InputError, match="12 parties"):
        referee.do("new_party")


def test_repainting_changes_the_days_to_come_and_none_of_those_before():
    referee = Referee(to="0501", known="all")
    referee.do("travel", dice=QUIET)
    before, edition = referee.today(), referee.look()["view"]["campaign"]["referee"]["edition"]
    hexes = " ".join(
        f"{x:02}{y:02}" for x in range(1, 10) for y in (range(1, 20) if x % 2 else range(19, 0, -1))
    )
    referee.do("paint", edit={"tool": "ground", "words": "swamp", "hexes": hexes})
    assert referee.today() == before
    assert referee.look()["view"]["campaign"]["referee"]["edition"] != edition
    referee.do("travel", dice=QUIET)
    assert (referee.today()["text"], referee.at()) == ("Swamp: 12 miles.", "0504")
    assert referee.look() == referee.reloaded()


def test_the_players_keep_a_hex_as_they_saw_it_until_they_see_it_again():
    referee = Referee(text=country("forest"))
    referee.do("go", hex="0509", dice=QUIET)
    referee.do("paint", edit={"tool": "ground", "words": "desert", "hexes": "0510"})
    assert (referee.icon("0510"), referee.icon("0510", "referee")) == ("forest", "desert")
    referee.do("go", hex="0510", dice=QUIET)
    assert referee.icon("0510") == "desert"


def test_rewriting_the_key_leaves_the_journal_as_it_was():
    referee = Referee(key=KEY)
    referee.do("go", hex="0509", dice=QUIET)
    referee.do("go", hex="0508")
    referee.do("entry", hex="0509", values={"name": "New Mill", "landmark": "A new wheel"})
    assert referee.today("players")["finds"] == ["0509 (Old Mill): A broken wheel"]
    assert (referee.labels(), referee.lines("0509")) == ({"0509": "Old Mill"}, ["A broken wheel"])


@pytest.mark.parametrize("game", ["bx", "wwn", "srd52", "mausritter", "li", "hunters", "custom"])
def test_a_region_has_its_own_encounters_in_any_game(game):
    def met(start):
        referee = Referee(game, key=KEY, **{"from": start})
        referee.do(
            "regions", values={"regions": [{"region": "the fens", "table": "1-5 bog folk\n6 bog folk too"}]}
        )
        actions = referee.log.state.procedure.actions
        rest = next(key for key, action in actions.items() if action.rests)
        for seed in range(60):
            reply = referee.answering(rest, seed=seed)
            if "bog folk" in str(reply):
                return True
        return False

    assert met("0511")
    assert not met("0510")


def test_a_regions_table_with_a_gap_is_refused_with_its_line():
    with pytest.raises(InputError) as caught:
        Referee().do("regions", values={"regions": [{"region": "Fens", "table": "1-2 frogs\n4-6 eels"}]})
    assert caught.value.field == "regions.0.table"
    assert "2" in caught.value.message


def test_the_key_is_searched_whatever_the_capitals_and_accents():
    referee = Referee(key=KEY + "\n0303,Öreg malom,A black WHEEL,")
    found = lambda text: [one["hex"] for one in referee.do("find_in_key", text=text)["found"]["hexes"]]  # noqa: E731
    assert (found("wheel"), found("oreg black"), found("0202"), found("dragon")) == (
        ["0303", "0509"],
        ["0303"],
        ["0202"],
        [],
    )


def test_an_import_is_shown_first_and_importing_it_twice_adds_nothing():
    referee = Referee()
    report = referee.do("import_key", text=KEY + "\n4040,Far,Away,")["key_report"]
    assert (report["summary"], len(referee.state.world.key.entries)) == ("3 hexes are ready to import.", 0)
    assert report["unplaced"] == ["Line 5, “4040”: 4040 is not on the map."]
    assert "events" in referee.do("import_key", text=KEY, confirmed=True)
    assert "events" not in referee.do("import_key", text=KEY, confirmed=True)


def test_the_example_map_comes_with_a_key_when_it_is_explored():
    explored, plain = Holder("hexcrawl", "bx", known="roads"), Holder("hexcrawl", "bx")
    assert explored.ask()["view"]["campaign"]["here"]["lines"][0]["layer"] == "landmark"
    campaign = plain.ask()["view"]["campaign"]
    assert (campaign["fog"], campaign["here"]["lines"]) == ("", [])


def test_a_saves_name_gives_away_no_name_from_the_fog():
    referee = Referee(text=country(more='0501 grass "Lair"\n0510 grass "Home"'), to="0501")
    assert referee.look()["view"]["controls"]["name"] == "Home to 0501"


def test_a_log_from_another_tab_is_read_from_where_the_two_part():
    one, other = Referee(key=KEY), Referee(key=KEY)
    one.do("go", hex="0509", dice=QUIET)
    other.do("go", hex="0511", dice=QUIET)
    one.log = Log(expedition_of("bx"), other.log.events, one.log)
    assert one.look() == other.look()


def test_a_form_that_was_open_while_another_tab_wrote_changes_only_what_was_typed_in_it():
    referee = Referee(key=KEY)
    shown = referee.do("entry", hex="0509")["form"]["values"]
    referee.do("entry", hex="0509", values={"secret": "From the other tab"})
    referee.do("entry", hex="0509", values=shown | {"landmark": "A new wheel"}, shown=shown)
    assert referee.lines("0509", "referee") == ["A new wheel", "From the other tab"]


@pytest.mark.parametrize(
    ("replace", "secrets"), [(False, ["Alive", "Alive and well"]), (True, ["Alive and well"])]
)
def test_an_import_adds_to_an_entry_or_replaces_it(replace, secrets):
    referee = Referee(key="Hex,Secret\n0509,Alive")
    referee.do("import_key", text="Hex,Secret\n0509,Alive and well", replace=replace, confirmed=True)
    assert referee.lines("0509", "referee") == secrets
