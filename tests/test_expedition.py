import json

import pytest

from farstride import InputError, play_expedition
from farstride.engine.log.log import MOST_EVENTS
from tests.logs import SAMPLE, Holder

PLAN = {
    "legs": [{"terrain": "forest", "distance_miles": 24}, {"terrain": "swamp", "distance_miles": 30}],
    "party_size": 2,
}
QUIET = {"lost": 6, "encounter": 6, "forage": 6, "hunt": 6, "reaction": [3, 4]}


class Table(Holder):
    def __init__(self, game="bx", log=(), **start):
        super().__init__("expedition", game, log, **start)

    def days(self, *kinds, **dice):
        for kind in kinds:
            assert "events" in self.do(kind, dice=QUIET | dice)
        return self

    def counts(self, **more):
        view = self.ask(**more)["view"]
        return {"day": str(view["day"])} | {tile["name"]: tile["exact"] for tile in view["tiles"]}

    def warnings(self):
        return " ".join(warning["text"] for warning in self.ask()["view"]["warnings"])


def dawns(reply):
    return [event for event in reply["events"] if event["type"] == "dawn"]


def planned(plan=PLAN, rations=100):
    table = Table(calculator="bx.journey", inputs=plan)
    table.do("food", values={"rations": rations})
    return table


def test_a_day_runs_on_into_the_next_leg_and_stops_at_the_end():
    table = planned().days("travel", "travel")  # 16, then 8 of forest and half a day of swamp
    assert table.counts() == {
        "day": "2",
        "distance": "30",
        "distance_left": "24",
        "days_left": "2",
        "rations": "96",
        "days_since_rest": "2",
    }
    assert table.days("forced", "rest", "travel").counts()["distance"] == "54"
    assert table.ask()["view"]["status"] == "Arrived"


def test_rest_fatigue_and_hunting():
    table = planned({"legs": [{"distance_miles": 999}]}).days(*["travel"] * 6)
    assert "Rest is due" in table.warnings()
    assert "fatigue" not in table.days("hunt").counts()
    assert table.days("travel", "hunt").counts().items() >= {"fatigue": "-1", "days_since_rest": "7"}.items()
    assert "fatigue" not in table.days("rest").counts()
    assert "due after the forced march" in table.days("forced", "hunt").warnings()
    assert [
        action["command"]["type"]
        for action in table.ask()["view"]["controls"]["actions"]
        if action["primary"]
    ] == ["rest"]
    assert "owed" not in table.days("rest").warnings()


def test_food_is_found_warned_of_and_runs_out():
    table = planned(rations=5)
    assert "Food lasts 2 of the 4 days" in table.warnings()
    assert table.days("forage", forage=1, food=4).counts()["rations"] == "7"
    table.days("rest", "rest", "rest", "rest")
    assert table.counts()["rations"] == "0"
    assert table.ask()["journal"][0]["lines"] == ["1 member goes hungry."]


def test_the_tables_own_dice_are_asked_for_in_the_books_order():
    table, dice, asked = planned(), {}, []
    faces = {
        "lost": 6,
        "encounter": 1,
        "party_surprise.1": 2,
        "monster_surprise.1": 3,
        "close_distance.1": 4,
        "reaction": [1, 1],
        "forage": 6,
    }
    while "needs" in (reply := table.do("forage", dice=dice)):
        asked.append(reply["needs"]["name"])
        dice[asked[-1]] = faces[asked[-1]]
    assert asked == list(faces)
    assert reply["journal"][0]["lines"] == [
        "Monsters at 40 yards. The party is surprised, and 3 or more monsters could surround it.",
        "Reaction: Hostile, and they attack",
    ]


def test_a_lost_party_stays_lost_until_it_is_found():
    table = planned().days("travel", lost=1).days("travel", "rest")
    assert table.counts()["distance_left"] == "54"
    assert table.counts(audience="players")["distance_left"] == "24"
    table.do("found")
    assert table.counts(audience="players")["distance_left"] == "54"
    assert table.days("travel").counts()["distance_left"] == "38"


def test_secret_notes_and_timers_stay_with_the_referee():
    table = planned()
    table.do("note", values={"text": "The guide is a spy"})
    table.do("timer", values={"name": "Curse", "days": 1, "secret": True})
    table.do("timer", values={"name": "Blessing", "days": 2})
    assert [timer["text"] for timer in table.days("rest").ask()["view"]["timers"]] == ["1 day left"]
    players, referee = (json.dumps(table.ask(audience=who)) for who in ("players", "referee"))
    assert [word in players for word in ("spy", "Curse", "Blessing")] == [False, False, True]
    assert [word in referee for word in ("spy", "Curse has ended")] == [True, True]


def test_an_overruled_day_is_played_again_from_dawn_and_can_be_undone():
    table = planned().days("travel", lost=1)
    table.do("note", values={"text": "Fog"})
    values = table.do("overrule")["form"]["values"] | {
        "lost": False,
        "fed": 3,
        "encounters": [{"party_surprised": True}],
    }
    reply = table.do("overrule", values=values, seed=1)
    assert table.counts().items() >= {"day": "1", "distance_left": "38", "rations": "101"}.items()
    assert [entry.get("title") for entry in reply["journal"]][:2] == [None, "Day 1"]
    assert reply["events"][1]["outcome"]["encounters"][0]["yards"] in (10, 20, 30, 40)
    assert table.counts(cursor=reply["undo"])["distance_left"] == "54"


def test_leaving_the_plan_and_changing_the_party():
    table = planned()
    table.do("party", values={"members": [{"mount": "camel"}, {"rate": 150}], "camels": True})
    table.do("travel", dice=QUIET, course={"follow": False, "terrain": "desert"})
    assert table.counts().items() >= {"distance": "30", "distance_left": "54", "rations": "99"}.items()
    table.do("place", values={"along": 44})
    table.do("travel", dice=QUIET, course={"follow": True})
    assert table.counts()["distance_left"] == "0"
    table.do("party", values={"members": [{"coins": 2000}]})
    assert "can't move" in table.do("travel", seed=1, course={"follow": False})["errors"][0]["message"]


def test_going_on_rests_when_due_stops_for_a_timer_and_is_one_undo():
    table = planned({"legs": [{"road": True, "distance_miles": 999}], "checks": 0})
    table.do("timer", values={"name": "Charm", "days": 9})
    before = table.cursor
    reply = table.do("go_on", seed=1)
    assert [event["action"] for event in dawns(reply)] == ["travel"] * 6 + ["rest", "travel", "travel"]
    assert reply["undo"] == before
    assert table.ask(cursor=before)["redo"] == table.cursor


@pytest.mark.parametrize("seed", range(10))
def test_going_on_stops_at_the_first_encounter_and_not_for_getting_lost(seed):
    *quiet, last = dawns(planned({"legs": [{"distance_miles": 999}]}, 999).do("go_on", seed=seed))
    assert not any("encounters" in day["outcome"] for day in quiet)
    assert last["outcome"]["encounters"]


def test_a_li_journey_is_ticked_off_river_and_all():
    table = Table(
        "li", inputs={"legs": [{"distance_li": 45, "river_li": 1}, {"mode": "horse", "distance_li": 50}]}
    )
    left = [
        (table.do(kind), table.counts()["distance_left"])[1]
        for kind in ("travel", "halt", "travel", "travel")
    ]
    assert left == ["50", "50", "50", "0"]


def test_the_past_is_read_from_the_log_and_not_worked_out_again():
    table = planned().days("travel")
    table.log[-1]["passed"][0]["distance"] = 17
    assert table.counts()["distance"] == "17"


def test_version_1_opens_whole():
    bx, hunters = (Table(one["game"], one["body"]["log"]) for one in SAMPLE if one["kind"] == "expedition")
    # By hand: 16 miles of forest; 8 more and 6 of swamp, lost, then found; a forced march of 8 and 12.
    assert bx.counts() == {
        "day": "4",
        "distance": "50",
        "distance_left": "18",
        "days_left": "2",
        "rations": "21",
        "days_since_rest": "0",
    }
    assert bx.ask()["view"]["timers"][0]["text"] == "2 days left"
    assert [entry["text"] for entry in bx.ask()["journal"] if entry.get("secret")][-1] == "Mezek kulhá"
    assert hunters.counts() == {"day": "2", "distance": "30", "distance_left": "20", "days_left": "1"}


def test_a_full_log_refuses_more():
    table = planned()
    table.log += [{"type": "food", "rations": 1}] * (MOST_EVENTS - len(table.log))
    table.cursor = MOST_EVENTS
    assert "full" in table.do("rest", seed=1)["errors"][0]["message"]
    assert "at most" in table.ask(log=[*table.log, {}])["errors"][0]["message"]


def test_a_party_that_believed_it_had_arrived_goes_back_to_the_plan_when_found():
    table = planned(
        {"legs": [{"terrain": "forest", "distance_miles": 16}, {"road": True, "distance_miles": 36}]}
    )
    table.days("travel", lost=1).days("travel")
    table.do("rest", dice=QUIET, course=table.ask()["view"]["controls"]["course"]["values"])
    table.do("found")
    table.do("travel", dice=QUIET, course=table.ask()["view"]["controls"]["course"]["values"])
    assert table.counts()["distance_left"] == "36"


def test_a_lost_partys_true_terrain_and_position_are_the_referees_secret():
    told, untold = (
        planned({"legs": [{"terrain": "forest", "distance_miles": 96}]}).days("travel", lost=1) for _ in "ab"
    )
    astray = {"follow": True, "astray": True, "really": "swamp"}
    assert "needs" in told.do(
        "travel", dice={"encounter": 3}, course=astray
    )  # 3 brings monsters only in the swamp
    told.do("travel", dice=QUIET, course=astray)
    told.do("place", values={"along": 10})
    seen, expected = told.ask(audience="players"), untold.days("travel").ask(audience="players")
    assert (seen["view"], seen["journal"]) == (expected["view"], expected["journal"])
    assert (told.counts()["distance_left"], told.ask()["view"]["status"]) == ("86", "Lost")


@pytest.mark.parametrize(
    ("forced", "miles", "days"), [("never", 684, 22), ("last_day", 226, 6), ("always", 150, 5)]
)
def test_the_food_warning_counts_rest_days(forced, miles, days):
    plan = {"legs": [{"road": True, "distance_miles": miles}], "party_size": 1, "forced": forced}
    assert f"of the {days} days ahead" in planned(plan, days - 1).warnings()
    assert planned(plan, days).warnings() == ""


def test_overruling_keeps_what_was_done_since():
    table = planned().days("travel", lost=1)
    table.do("found")
    table.do("timer", values={"name": "Charm"})
    table.do("overrule", values=table.do("overrule")["form"]["values"] | {"fed": 2})
    assert table.counts().items() >= {"day": "1", "distance_left": "54", "rations": "100"}.items()
    assert (table.ask()["view"]["status"], len(table.ask()["view"]["timers"])) == ("Forest", 1)


def entries(table, **more):
    """The journal's texts, oldest first."""
    return [entry["text"] for entry in table.ask(**more)["journal"]][::-1]


@pytest.mark.parametrize("purchase", [{"how": "add", "by": 20}, {"rations": "+20"}])
def test_a_purchase_outlasts_an_overruling_and_keeps_its_day(purchase):
    table = planned(rations=78).days("forage", forage=1, food=4)  # 78 + 4 − 2
    table.do("food", values=purchase)
    table.do("overrule", values={"fed": 10})
    assert table.counts()["rations"] == "106"
    assert entries(table)[-2:] == [
        "Forest: 16 miles, foraging.",
        "The party gains 20 rations. In stock: 106.",
    ]


def test_rations_are_used_but_no_more_than_there_are():
    table = planned(rations=10)
    table.do("food", values={"rations": "−4"})
    assert table.counts()["rations"] == "6"
    assert "has 6 rations" in table.do("food", values={"how": "use", "by": 7})["errors"][0]["message"]


def test_the_days_ahead_count_rest():
    table = planned({"legs": [{"distance_miles": 13 * 24}]})  # 6, a rest, 6, a rest, and 1
    assert table.counts()["days_left"] == "15"
    assert table.days("travel", "travel").counts()["days_left"] == "13"


def test_a_day_is_named_after_all_its_ground():
    assert entries(planned().days("travel", "travel"))[-1] == "Forest and Swamp: 14 miles."


def test_a_river_takes_its_time_whatever_is_saved_under_position():
    table = Table("li", inputs={"legs": [{"distance_li": 45, "river_li": 2}, {"distance_li": 45}]})
    for days_left in ("3", "2", "1"):
        table.do("travel")
        table.do("place", values=table.do("place")["form"]["values"])
        assert table.counts()["days_left"] == days_left
    assert entries(table)[-2] == "Open country: The party spends time crossing a river."


def test_after_arriving_no_march_is_suggested_or_made_by_mistake():
    table = planned({"legs": [{"distance_miles": 24}]}).days("travel")
    assert not [one for one in table.ask()["view"]["controls"]["actions"] if one["primary"]]
    assert "The plan ends here" in table.do("travel", seed=1)["errors"][0]["message"]
    table.do("travel", dice=QUIET, course={"follow": False, "terrain": "hills"})
    assert table.counts()["distance"] == "40"


def test_a_lost_party_is_not_told_that_it_arrives():
    table = planned({"legs": [{"distance_miles": 24}]}).days("travel", lost=1)
    referee, players = (table.ask(audience=who)["journal"][0] for who in ("referee", "players"))
    assert "The party is lost, and believes that it has arrived." in referee["secrets"]
    assert (referee["lines"], players["lines"]) == ([], ["By its own reckoning, the party is at its goal."])


def test_forms_show_decimals_in_the_expeditions_own_unit():
    table = Table("hunters", inputs={"legs": [{"land": "wild", "distance_km": 30, "weather_percent": 27.5}]})
    table.do("travel"), table.do("travel")
    assert table.ask(command={"type": "place"}, lang="fi")["form"]["values"] == {"along": "14,5"}
    metric = planned(PLAN | {"unit": "km"}).days("travel")  # 16 miles
    values = metric.do("overrule")["form"]["values"]
    assert values["distance"] == "25.75 km"
    metric.do("overrule", values=values)
    assert metric.counts()["distance"] == "16"
    metric.do("overrule", values=values | {"distance": "16.09344 km"})
    assert metric.counts()["distance_left"] == "44"


OWN_GAME = """
unit: leagues
paces: {wagon: {distance: 8}}
terrain:
  plains: 1
  forest: {speed: 1/2, lost: 1 in 4}
rest: {after_days: 2}
"""


def test_a_game_of_ones_own_has_its_rest_and_its_chance_of_getting_lost():
    legs = [{"distance": 16}, {"terrain": "forest", "distance": 8}]
    table = Table("custom", pack=OWN_GAME, inputs={"legs": legs})
    assert table.counts()["days_left"] == "5"
    table.do("travel"), table.do("travel")
    assert table.warnings() == "A day of rest is due."
    table.do("rest")
    assert table.do("travel")["needs"]["sides"] == 4
    table.do("travel", dice={"lost": 1})
    assert [table.counts(audience=who)["distance_left"] for who in ("referee", "players")] == ["8", "4"]
    table.do("overrule", values={"lost": False})
    assert (table.counts()["distance_left"], entries(table)[-1]) == ("4", "Forest: 4 leagues.")


def test_a_version_1_log_is_played_on_and_its_last_day_overruled():
    saved = next(one for one in SAMPLE if one["kind"] == "expedition" and one["game"] == "bx")
    table = Table("bx", saved["body"]["log"])
    table.do("overrule", values={"fed": 5})
    assert table.counts().items() >= {"day": "4", "distance": "50", "rations": "26"}.items()
    assert table.days("travel").counts()["distance_left"] == "6"
    assert table.log[: len(saved["body"]["log"])] == saved["body"]["log"]


def test_a_program_plays_an_expedition_with_one_call():
    start = {"calculator": "bx.journey", "inputs": PLAN}
    log = play_expedition({"game": "bx", "command": start})["events"]
    assert (
        play_expedition({"game": "bx", "log": log, "command": {"type": "travel"}})["needs"]["name"] == "lost"
    )
    command = {"type": "travel", "dice": QUIET | {"lost": 1}}
    log += play_expedition({"game": "bx", "log": log, "command": command})["events"]
    shown = play_expedition(
        {"game": "bx", "log": json.loads(json.dumps(log)), "audience": "players", "lang": "fr"}
    )
    assert (shown["events"], shown["view"]["title"], shown["view"]["controls"]) == ([], "Jour 1", None)
    for wrong, field in (({"game": "dozen"}, "game"), ({"log": 3}, "log"), ({"audience": "all"}, "audience")):
        with pytest.raises(InputError) as caught:
            play_expedition({"game": "bx", "log": log} | wrong)
        assert caught.value.field == field


def test_an_overruling_that_was_opened_on_an_earlier_day_is_refused():
    table = planned().days("forage")
    [command] = [
        tool["command"] for tool in table.ask()["view"]["controls"]["tools"] if tool["icon"] == "die"
    ]
    table.days("travel")
    assert table.ask(command=command | {"values": {"fed": 9}})["errors"][0]["field"] == "day"
    assert table.counts()["rations"] == "96"


def test_a_position_saved_unchanged_does_not_pin_the_party():
    table = planned().days("travel")
    assert "events" not in table.do("place", values={"along": 16})
    table.do("overrule", values={"distance": 5})
    assert table.counts()["distance_left"] == "49"


def test_a_course_changes_only_what_it_names():
    table = planned()
    table.do("travel", course={"guided": True}, dice=QUIET)
    assert table.counts()["distance_left"] == "38"


def test_being_found_comes_back_when_the_party_is_overruled_to_lost_again():
    table = planned().days("travel", lost=1)
    table.do("found")
    table.do("overrule", values={"lost": False})
    assert table.counts()["distance_left"] == "38"
    view = table.do("overrule", values={"lost": True})["view"]
    assert (view["status"], table.counts()["distance_left"]) == ("Forest", "54")


def test_no_more_is_used_than_an_overruling_has_left():
    table = planned(rations=10).days("forage", forage=1, food=6)
    table.do("food", values={"how": "use", "by": 14})
    table.do("overrule", values={"fed": 0})
    assert entries(table)[-1] == "The party uses 8 rations. In stock: 0."


def test_a_party_may_be_left_out_of_a_start():
    reply = play_expedition({"game": "bx", "command": {"calculator": "bx.party", "inputs": None}})
    assert [event["type"] for event in reply["events"]] == ["start", "party", "supplies"]
