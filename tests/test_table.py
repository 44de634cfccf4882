import json

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from farstride.engine.log.log import Log
from farstride.engine.text.errors import InputError
from farstride.engine.text.texts import ENGLISH, worded
from farstride.games.play import table as table_play
from tests.logs import SAMPLE, Holder


class Game(Holder):
    def __init__(self, log=(), **layout):
        super().__init__("table", "dozen", log, layout=layout)

    def add(self, place=None, **profile):
        """Adds a figure, in a new piece of a kind or in a numbered one, and gives its number."""
        self.do("add_figures", side=0, saved={"figures": [profile]})
        number = len(self.view()["parties"][0]["figures"])
        if place:
            self.do("enter", figure=number, **{"piece" if isinstance(place, int) else "kind": place})
        return number

    def view(self):
        return self.ask()["view"]

    def figure(self, number=1):
        return self.view()["parties"][0]["figures"][number - 1]

    def roll(self, test, face, number=1, **more):
        return self.do("test", figure=number, test=test, dice={test: face}, **more)


def facts(figure):
    return {fact["name"]: fact["exact"] for fact in figure["facts"]}


def test_a_default_figure_in_mud_faces_the_books_example():
    game = Game(field="mud")
    game.add()
    assert game.figure()["tests"][0]["prompt"] == "6 or less: 3″, otherwise 2″"
    assert game.roll("wade", 7)["journal"][0]["text"] == "Figure 1 rolls 7 for wading: it moves 2″."


def test_a_figure_shows_what_holds_where_it_stands():
    game = Game(field="jungle", light="dark")
    game.add("rapids", mv=5, aw=4)
    game.add("ruin", night_vision=True, kind="undead")
    spells = {"spell_fire": "false", "spell_water": "3", "spell_earth": "false", "spell_air": "3"}
    assert facts(game.figure(1)) == {
        "move_orders": "1",
        "mv": "3",
        "cover": "0",
        "shadow": "3",
        "sight_inches": "4",
        **spells,
    }
    assert facts(game.figure(2)).items() >= {"move_orders": "2", "mv": "3", "cover": "2"}.items()


def test_three_failures_in_a_row_down_a_figure_but_a_pass_or_leaving_breaks_the_run():
    game = Game()
    game.add("quicksand")
    for face in (9, 9, 3, 9, 9):
        game.roll("wade", face)
    assert game.figure()["marks"] == ["2 of 3 failed"]
    assert game.figure()["tests"][0]["prompt"].endswith("otherwise it goes down")
    game.do("enter", figure=1)
    game.do("enter", figure=1, piece=1)
    assert [game.roll("wade", 4)["events"][0]["status"] for _ in range(3)] == ["in_play", "in_play", "downed"]


def test_each_die_drawn_drifts_everyone_in_the_rapids_with_a_warning_first():
    game = Game(pieces="rapids.B2")
    for profile in ({"armour": "chain", "co": 4}, {"vessel": True}):
        game.do("edge", figure=game.add(1, **profile), values={"to_edge": 2.5})
    game.add("river")
    warnings = [(game.do("draw"), game.view()["warnings"][:1])[1] for _ in range(3)]
    assert warnings == [[f"Figure 1 goes over the edge with {n}."] for n in ("2 more dice", "1 more die")] + [
        []
    ]
    assert [game.figure(n)["marks"] for n in (1, 2, 3)] == [["Swept away"], ["Swept away unhurt"], []]
    assert [one["text"] for one in game.do("end")["view"]["owed"]] == ["Swept away. Recovery: 5 or less."]
    assert game.roll("recovery", 5)["view"]["owed"][0]["text"] == "Recovers."


def test_a_burning_hedge_burns_once_a_round_and_eases():
    game = Game(pieces="thorn_bush")
    game.add(1)
    game.do("light", piece=1)
    game.add(1)
    assert game.figure(2)["tests"][0]["test"] == "fire"
    game.roll("fire", 7, 2)
    targets = []
    for _round in range(2):
        game.do("new_round")
        targets.append(game.figure(1)["tests"][0]["target"])
    assert (targets, game.figure(1)["hit_points"], game.figure(2)["hit_points"]) == ([3, 6], 1, 0)
    game.do("put_out", piece=1, values={"cause": "water"})
    game.do("new_round")
    assert (game.figure(1)["tests"][0]["target"], game.figure(1)["hit_points"]) == (6, 1)


def test_a_figure_with_no_hit_points_left_burns_no_more():
    game = Game(pieces="thorn_bush")
    game.add(1, hit_points=1)
    game.do("light", piece=1)
    burnt = [game.do("new_round")["events"][0]["burnt"] for _round in range(2)]
    assert burnt == [[{"figure": 1, "hit_points": 0}], []]
    assert game.figure(1)["marks"] == ["No hit points left"]


def test_landing_leaves_the_rapids_and_ricochets_ask_both_players():
    game = Game()
    game.add("rapids", armour="plate")
    assert game.roll("landing", 4)["view"]["parties"][0]["figures"][0]["piece"] == 1
    assert game.roll("landing", 3)["view"]["parties"][0]["figures"][0]["piece"] is None
    assert game.do("bounce", dice={"caster": [8]})["needs"]["name"] == "opponent"
    assert game.do("bounce", dice={"caster": [8], "opponent": [2]})["journal"][0]["lines"] == [
        "The opponent may move the blast 2″."
    ]


@pytest.mark.parametrize(
    ("place", "before", "command", "rule_id"),
    [
        ("cobbled_street", [], {"verb": "light", "piece": 1}, "piece.street"),
        ("river", [], {"verb": "light", "piece": 1}, "piece.table"),
        ("well", [], {"verb": "test", "figure": 1, "test": "wade"}, "piece.table"),
        ("river", [], {"verb": "test", "figure": 1, "test": "climb"}, "piece.table"),
        (
            "tent",
            [{"verb": "light", "piece": 1}, {"verb": "enter", "figure": 1, "piece": 1}],
            {"verb": "enter", "figure": 1},
            "fire.damage",
        ),
        ("rapids", [], {"verb": "enter", "figure": 1}, "rapids.landing"),
        (
            "rapids",
            [{"verb": "draw"}] * 6,
            {"verb": "status", "figure": 1, "status": "in_play"},
            "rapids.swept",
        ),
        (
            "tent",
            [{"verb": "light", "piece": 1}],
            {"verb": "put_out", "piece": 1, "values": {"cause": "other"}},
            "fire.burns",
        ),
        (
            "tent",
            [{"verb": "light", "piece": 1}],
            {"verb": "test", "figure": 1, "test": "fire", "seed": 1},
            "fire.damage",
        ),
    ],
)
def test_an_action_against_the_rules_names_the_rule_and_can_be_done_anyway(place, before, command, rule_id):
    game = Game()
    game.add(place)
    for earlier in before:
        game.do(**earlier)
    length = len(game.log)
    assert game.do(**command)["objection"]["rule"]["id"] == rule_id
    assert len(game.log) == length
    assert game.do(**command, anyway=True)["events"]


def test_the_layout_goes_through_a_link_and_the_sheet_has_only_its_rules():
    layout = {"field": "desert", "graveyard": "true", "pieces": "stone_wall.A1.handholds,oasis.B2,well"}
    game = Game(**layout)
    assert game.view()["layout"] == layout
    assert game.figure(game.add(1))["tests"][0]["target"] == 3
    sheet = game.do("sheet")["sheet"]
    rules = {one["id"] for one in sheet["rules"]}
    assert rules >= {"field.orders", "field.graveyard", "piece.oasis", "piece.ricochet", "cover.wall"}
    assert not [one for one in rules if one.startswith(("rapids", "fire", "light", "wade"))]
    assert [row[0] for row in sheet["tables"][1]["rows"]] == ["Oasis", "Well", "Stone wall"]
    assert (
        game.ask(log=[], cursor=0, command={"layout": {"pieces": "rivr"}})["errors"][0]["field"] == "pieces"
    )


def printed(**layout):
    """The sheet's rules, and the rows of each of its tables."""
    sheet = Game(**layout).do("sheet")["sheet"]
    return {one["id"] for one in sheet["rules"]}, {one["key"]: one["rows"] for one in sheet["tables"]}


@pytest.mark.parametrize("layout", [{"pieces": "rapids"}, {"field": "deep_water"}])
def test_the_sheet_has_the_armour_table_and_the_deep_water_that_its_rules_refer_to(layout):
    rules, tables = printed(**layout)
    assert tables["armour"] == [
        ["None", "0"],
        ["Leather", "1"],
        ["Chain", "2"],
        ["Plate", "3"],
        ["Knight's", "4"],
    ]
    assert "Deep water" in [row[0] for row in tables["field"]]
    assert "Normal" in [row[0] for row in tables["difficulty"]]
    assert rules >= {"field.swimming", "field.orders", "field.element", "test.difficulty"}
    assert "armour" not in printed(pieces="ruin")[1]


@pytest.mark.parametrize(
    ("pieces", "walls"),
    [
        ("stone_wall.A1", [("Stone wall", "Very hard", "Ricochet")]),
        ("stone_wall.A1.handholds", [("Stone wall", "Hard", "Ricochet, Handholds")]),
        (
            "stone_wall.A1.handholds,stone_wall.B2",
            [("Stone wall", "Very hard", "Ricochet"), ("Stone wall (A1)", "Hard", "Ricochet, Handholds")],
        ),
    ],
)
def test_the_sheet_gives_the_climb_of_a_wall_with_handholds(pieces, walls):
    tables = printed(pieces=pieces)[1]
    assert [(row[0], row[3], row[5]) for row in tables["piece"]] == walls
    assert {"Hard", "Very hard"} <= {row[0] for row in tables["difficulty"]}


def test_swimmers_who_are_as_near_the_edge_share_a_warning_and_the_nearest_come_first():
    game = Game(pieces="rapids")
    for inches in (2, 2, 3, 1, 2):
        game.do("edge", figure=game.add(1), values={"to_edge": inches})
    assert game.view()["warnings"] == [
        "Figure 4 goes over the edge with 1 more die.",
        "Figure 1 goes over the edge with 2 more dice.",
        "The same goes for Figure 2, Figure 5.",
    ]
    assert game.do("draw")["journal"][0]["text"] == "Figure 4 is swept off the table."


def sides(game):
    return [(party["name"], [one["name"] for one in party["figures"]]) for party in game.view()["parties"]]


def test_a_kept_party_has_its_fallen_but_not_its_removed_or_deleted_figures():
    game = Game()
    for name in ("Fallen", "Removed", "Deleted"):
        game.add(name=name)
    game.do("status", figure=1, status="fallen")
    game.do("status", figure=2, status="removed")
    game.do("delete_figure", figure=3)
    kept = game.do("keep_party", side=0)["keep"]
    assert ([one["name"] for one in kept["body"]["figures"]], kept["left_out"]) == (["Fallen"], 1)
    game.do("delete_figure", figure=1)
    assert "is removed" in game.do("keep_party", side=0)["errors"][0]["message"]


def test_a_deleted_figure_leaves_room_but_not_its_number():
    game = Game()
    game.do("add_figures", side=0, saved={"figures": [{}] * 60})
    game.do("delete_figure", figure=1)
    game.do("add_figures", side=0)
    assert sides(game)[0][1] == [f"Figure {n}" for n in range(2, 62)]


@pytest.mark.parametrize(
    ("choice", "after"),
    [
        ("Take the other side", [("Ravens", ["Rook"]), ("Wolves", ["Fang"])]),
        ("Add to this party", [("Ravens", ["Rook", "Fang"]), ("Party 2", [])]),
        ("Replace this party", [("Wolves", ["Fang"]), ("Party 2", [])]),
    ],
)
def test_a_second_party_goes_where_the_players_say_and_one_undo_takes_it_back(choice, after):
    game = Game()
    game.do("bring_party", side=0, saved={"party": {"name": "Ravens"}, "figures": [{"name": "Rook"}]})
    before = sides(game)
    bring = {"side": 0, "saved": {"party": {"name": "Wolves"}, "figures": [{"name": "Fang"}]}}
    choices = {one["label"]: one["command"] for one in game.do("bring_party", **bring)["question"]["choices"]}
    assert sides(game) == before
    reply = game.do("bring_party", **bring | choices[choice])
    assert sides(game) == after
    game.cursor = reply["undo"]
    assert sides(game) == before
    game.do("add_figures", side=1)
    assert len(game.do("bring_party", **bring)["question"]["choices"]) == 2


def test_a_game_goes_over_to_other_house_rules_unless_they_lack_what_it_uses():
    pack = """name: Flood
extends: dozen
rapids: {drift: 2}
armour: {scale: {label: Scale, weight: 2}}
piece: {moat: {label: Moat, cover: 0, shadow: 0, climb: impossible, wade: hard}}"""
    game = Game(pieces="rapids")
    game.add(1)
    game.do("draw")
    assert game.do("rules", pack=pack)["house"] == "Flood"
    game.do("draw")
    assert game.figure()["marks"] == ["3″ to the edge"]  # 6, less 1 by the book and 2 by the pack
    game.add("moat", armour="scale")
    assert "“Moat”" in game.do("rules")["errors"][0]["message"]
    game.do("remove_piece", piece=2)
    assert "“scale”" in game.do("rules")["errors"][0]["message"]
    game.do("delete_figure", figure=2)
    assert game.do("rules")["house"] is None
    game.do("draw")
    assert game.figure()["marks"] == ["2″ to the edge"]


def test_the_distance_to_the_edge_starts_afresh_and_the_end_asks_about_those_in_doubt():
    game = Game(pieces="rapids")
    game.add(1)
    game.add(hit_points=1)
    game.do("hit_points", figure=2, by=-1)
    game.do("draw")
    game.roll("landing", 1)
    game.do("enter", figure=1, piece=1)
    assert game.figure()["marks"] == ["6″ to the edge"]
    assert [one["action"]["command"]["status"] for one in game.do("end")["view"]["owed"]] == [
        "wrecked",
        "fallen",
    ]
    assert game.figure()["tests"] == []


def test_who_places_first():
    game = Game()
    assert "lots" in game.view()["placing"]["text"]
    assert game.do("lot", seed=1)["view"]["placing"]["text"].startswith("By lot")
    assert game.do("party", side=1, values={"name": "Ravens", "experience": 2})["view"]["placing"][
        "text"
    ].startswith("Ravens")


def test_version_1_opens_whole():
    saved = {one["kind"]: one["body"] for one in SAMPLE}
    game = Game(saved["table"]["log"])
    assert [(one["hit_points"], one["marks"]) for one in game.view()["parties"][0]["figures"]] == [
        (3, ["1 of 3 failed"]),
        (3, ["3″ to the edge"]),
        (1, ["In the fire"]),
    ]
    assert (
        game.do("bring_party", side=1, saved=saved["party"], how="add")["view"]["parties"][1]["figures"][1][
            "name"
        ]
        == "Scout"
    )


def snapshot(book):
    """All that the state holds, and all that is shown of it."""
    state = {name: value for name, value in vars(book.state).items() if name != "book"}
    held = json.dumps(
        state, default=lambda value: getattr(value, "__dict__", None) or str(value), sort_keys=True
    )
    return (
        held,
        worded(book.kind.view(book.state, "referee"), ENGLISH),
        worded(book.journal("referee", 99), ENGLISH),
    )


NUMBER = st.integers(1, 3)
KINDS = st.sampled_from(["quicksand", "rapids", "thorn_bush", "stone_wall", "tent", "cobbled_street"])


def command(name, **parts):
    return st.fixed_dictionaries(
        {"type": st.just(name), "seed": st.integers(0, 99), "anyway": st.booleans(), **parts}
    )


COMMANDS = st.one_of(
    command("add_figures", side=st.integers(0, 1)),
    command("enter", figure=NUMBER, kind=KINDS),
    command("enter", figure=NUMBER, piece=NUMBER),
    command("test", figure=NUMBER, test=st.just("wade")),
    command("test", figure=NUMBER, test=st.sampled_from(["climb", "landing", "fire", "recovery"])),
    command("hit_points", figure=NUMBER, by=st.sampled_from([-1, 1])),
    command("edge", figure=NUMBER, values=st.just({"to_edge": 1})),
    command("status", figure=NUMBER, status=st.sampled_from(["in_play", "removed", "wrecked"])),
    command(
        "edit_figure",
        figure=NUMBER,
        values=st.fixed_dictionaries({"dx": st.integers(0, 9), "vessel": st.booleans()}),
    ),
    command("setup", values=st.fixed_dictionaries({"field": st.sampled_from(["mud", "desert"])})),
    command("delete_figure", figure=NUMBER),
    command("put_out", piece=NUMBER, values=st.just({})),
    *(command(name, piece=NUMBER) for name in ("light", "remove_piece")),
    *map(command, ("draw", "new_round", "bounce", "lot", "end")),
)


class PlayedGame(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.book = Log(table_play(), [])
        self.book.act({"layout": {"pieces": "quicksand,rapids,thorn_bush"}})
        self.past, self.future = [snapshot(self.book)], []
        for piece in (1, 2, 3):
            self.act({"type": "add_figures", "side": 0})
            self.act({"type": "enter", "figure": piece, "piece": piece})

    @rule(given=COMMANDS)
    def act(self, given):
        try:
            done = "events" in self.book.act(given)
        except InputError:
            done = False
        if done:
            self.past, self.future = [*self.past, snapshot(self.book)], []

    @precondition(lambda self: len(self.past) > 1)
    @rule()
    def undo(self):
        self.book.go_to(self.book.step(-1))
        self.future.append(self.past.pop())

    @precondition(lambda self: self.future)
    @rule()
    def redo(self):
        self.book.go_to(self.book.step(1))
        self.past.append(self.future.pop())

    @rule()
    def reload(self):
        saved = json.loads(json.dumps({"log": self.book.events, "cursor": self.book.cursor}))
        self.book = Log(table_play(), saved["log"])
        self.book.go_to(saved["cursor"])

    @invariant()
    def is_as_it_was_at_this_point(self):
        assert snapshot(self.book) == self.past[-1]
        assert (self.book.step(-1) is None, self.book.step(1) is None) == (
            len(self.past) == 1,
            not self.future,
        )

    def teardown(self):
        while len(self.past) > 1:
            self.undo()
            self.is_as_it_was_at_this_point()


TestUndoAndReload = PlayedGame.TestCase
TestUndoAndReload.settings = settings(max_examples=60, stateful_step_count=50)
