"""A pack is data from a stranger."""

import json
import re
from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from farstride import InputError, calculate
from farstride.bridge.packs import pack_reply
from farstride.bridge.pages import page_reply
from farstride.bridge.trials import trial_reply
from farstride.cli import commands as cli
from farstride.editing.template import template
from farstride.engine.packs.scalars import ICONS
from farstride.engine.text.texts import ENGLISH
from farstride.games import GAMES, load_game
from farstride_site.pages import ALL_GAMES, site_packs
from tests.logs import Holder
from tests.worked import CASES, ROOT, request_of


def travel(pack, **inputs):
    return calculate({"calculator": "bx.travel", "inputs": inputs, "pack": pack})


@pytest.mark.parametrize(
    "pack",
    [
        "\ufeffextends: bx\r\nterrain:\r\n  hills:\r\n    speed: 0,5\r\n",
        "EXTENDS: BX\nTerrain: {Hills: {Speed: 50%}}",
        "---\nextends: bx  # ours\nterrain: {hills: {speed: 50 %}}\nfood:\n...\n",
        "extends: bx\nterrain: {hills: .5}",
        "```yaml\r\nextends: bx\r\nterrain: {hills: 1/2}\r\n```\r\n",
        "extends:\u00a0bx\nterrain:\n\u00a0\u00a0hills: 1/2",
        "extends: bx\nterrain: {hills: -50%}\ndice: {lost: d8, distance: 2d6}",
        "extends: bx\nterrain: {forest: &slow {speed: ½}, hills: *slow}",
        "extends: bx\nterrain: {forest: &slow {speed: '0.50'}, hills: {<<: *slow, lost: 1}}",
        '{"extends": "bx", "terrain": {"hills": {"speed": "x 1/2"}}}',
    ],
)
def test_what_people_really_type(pack):
    assert travel(pack, terrain="hills")["values"]["miles_per_day"] == 12


LAUGHS = "".join(f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(30))


@pytest.mark.parametrize(
    ("rest", "line", "says"),
    [
        ("terrain:\n  hills: {speed: 0,5}", 3, "terrain.hills.speed: .* Write 0.5"),
        ("terrain:\n  hills: {sped: 1}", 3, "terrain.hills.sped: .* Did you mean “speed”"),
        ("\nterain: {}", 3, "Did you mean “terrain”"),
        ("terrain:\n  hils: {speed: 1}", 3, "Did you mean “hills”"),
        ("terrain:\n  moor: {speed: 1}", 3, "also needs: lost and encounter"),
        ("terrain:\n  hills:\n  speed: 1/2", 4, "Indent it further"),
        ("terrain:\n  barren: 1\n  Broken lands: 2", 4, "given twice"),
        ("mount: {mule: 50%}", 2, "not a percentage"),
        ("mount: {mule: {load: 1,500}}", 2, "Type 1500 if you mean thousands"),
        ("notes:\n  - Furs.\n  - Beware: wolves", 4, "quote a text with a colon"),
        ("terrain:\n  hills: 1\n  hills: 2", 4, "terrain.hills: This is given twice"),
        ("terrain:\n  hills: 1\n  Hills: 2", 4, "terrain.hills: This is given twice"),
        ("terrain:\n  hills:\n    lost: 7", 4, "terrain.hills.lost: Give a whole number from 0 to 6"),
        ("terrain:\n  hills:\n    speed: -1", 4, "from 0 to 10"),
        ("terrain:\n  hills:\n    speed: 1/0", 4, "not a number"),
        ("terrain:\n  hills: {speed:1}", 3, "space after the colon"),
        ("terrain:\n  hills: {icon: hill}", 3, "Did you mean “hills”"),
        ("terrain:\n  hills: {label: ''}", 3, "terrain.hills.label"),
        ("mount: {mule: 2 in 6}", 2, "Give just 2"),
        ("terrain:\n  hills: {lost: 1 in 8}", 3, "on a d6. Add “dice: {lost: d8}”, and give 1 here"),
        ("encounter: {in_air: 3/8}", 2, "“dice: {encounter: {sides: 8}}”, and give 3 here"),
        ("conditions:\n  fleet: {speed: +10}", 3, r"means × 10. You probably meant “\+10%”"),
        ("terrain: {hills: +1/2}", 2, r"You probably meant “\+50%”"),
        ("terrain: {hills: -25}", 2, "Did you mean “-25%”"),
        ("travel: {forced: 150}", 2, "You probably meant “150%”"),
        ("name: #1 rules", 2, "“#1 rules” is left out"),
        ("haste: {sometimes: {}}", 2, "The choices are: never"),
        ("load: {light: {high: 650}}", 2, "overlaps “light”"),
        ("dice: {distance: {count: 20, sides: 100}}", 2, "add up to 100"),
        ("topics: {}", 2, "topics: “topics” is not known"),
        ("rulings:\n  road: doubles", 3, "rulings.road: .*Road replaces terrain, Road multiplies"),
        ("notes: {travel.raod: Tolls}", 2, "Did you mean"),
        ("map: {grounds: {ice: glacier}}", 2, "map.grounds.ice: “glacier” is not known"),
        ("terrain:\n\thills: 1", 3, "no tabs"),
        ("terrain: {hills: 1\nfood: 2", 2, "not YAML"),
        ("name: !!python/object/apply:os.getcwd []", 2, "Tags are not read"),
        ("name: a\n---\nname: b", 4, "second document"),
        ("name: \x07", 2, "can't be shown"),
        ("name: &a [*a]", 2, "not defined"),
        (f"a0: &a0 [x]\n{LAUGHS}", 6, "too large"),
        ("name: " + "[" * 40_000, 2, "10 levels deep"),
        ("#" * 50_000, None, "50\u202f000 characters"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_an_error_gives_the_line_the_key_and_what_would_do(rest, line, says):
    with pytest.raises(InputError, match=says) as caught:
        travel(f"extends: bx\n{rest}")
    assert (caught.value.field, caught.value.line) == ("pack", line)


@pytest.mark.parametrize(
    ("pack", "says"),
    [
        ("", "keys with values"),
        ("name: x\nextend: bx", "Line 2: extend: .* Did you mean “extends”"),
        ("name: x\nextends: b/y", "Line 2: extends: "),
        ("paces: {a: 1}\nterrain: {b: 1}", "“unit” is missing"),
        ("name: x\nterrain: {hills: 1/2}", "as in “extends: bx”"),
        ("unit: km\npaces: {a: 1}", "terrain: This table needs at least one row"),
        ("extends: li\nterrain: {hills: 1/2}", "This is a percentage"),
        ("extends: dozen\npiece: {river: {positions: []}}", "piece.river.positions"),
        ("unit: km\npaces: {a: {}}\nterrain: {b: 1}", "Line 2: paces.a: Give either “distance” or “factor”"),
        ("unit: km\npaces: {a: 1}\nterrain: {b: {roads: {lane: 1}}}", "Line 3: terrain.b.roads.lane"),
    ],
)
def test_a_pack_for_no_game(pack, says):
    with pytest.raises(InputError, match=says):
        pack_reply({"pack": pack}, ENGLISH)


def test_only_the_house_rules_that_were_used_are_marked_and_the_book_is_left_alone():
    pack = "extends: bx\nrulings: {road: multiplies}\ntravel: {road: 2, flying: 3}\n"
    pack += "terrain: {hills: {speed: 1, lost: 1}}"

    def marked(**inputs):
        return [step["path"] for step in travel(pack, **inputs)["steps"] if step.get("kind") == "house"]

    assert marked(terrain="forest") == []
    assert marked(terrain="hills", road=True) == ["travel.road", "terrain.hills.speed", "rulings.road"]
    assert marked(terrain="hills", flying=True) == ["travel.flying"]
    assert travel(None, terrain="hills")["values"]["miles_per_day"] == 16


def test_labels_and_notes_stay_text():
    text = "{n} <b>{about.name}</b>"
    pack = f"name: '{text}'\nextends: bx\nterrain: {{clear: {{label: '{text}', speed: 2}}}}\nnotes: '{text}'"
    steps = [step["text"] for step in travel(pack)["steps"]]
    assert {f"{text}: {text}", f"{text}: × 2 makes 48."} <= set(steps)


@pytest.mark.parametrize(("pace", "miles"), [("fast", 30), ("normal", 24), ("slow", 18)])
@pytest.mark.parametrize(("terrain", "share"), [("open", 1), ("difficult", Fraction(1, 2))])
def test_the_fifth_edition_example(pace, miles, terrain, share):
    request = {"calculator": "custom.travel", "inputs": {"pace": pace, "terrain": terrain}}
    assert calculate(request | {"pack": site_packs()["custom"]})["values"]["per_day"] == miles * share


def test_every_rule_of_an_own_game_is_reached_by_a_case():
    answers = [calculate(request_of(c)) for c in CASES if c["ask"].startswith("custom") and "error" not in c]
    rules = load_game("custom").book_with(site_packs()["custom"]).rules
    assert {step["rule"] for answer in answers for step in answer["steps"]} == set(rules)


def uncommented(game):
    return template(load_game(game), ENGLISH).replace("\n  #", "\n  ")


@pytest.mark.parametrize("game", ALL_GAMES)
def test_a_template_is_a_good_pack_and_its_figures_are_the_books(game):
    assert pack_reply({"pack": template(load_game(game), ENGLISH)}, ENGLISH)["game"] == game
    house = load_game(game).book_with(uncommented(game)).house
    assert house.doubts == ()
    assert {change.path for change in house.changes} <= {("conditions", "snow"), ("tables", "creatures")}


def test_the_icons_on_offer_exist():
    assert set(ICONS.split()) <= set(
        re.findall(r"^  (\w+):", (ROOT / "web/js/shared/icons.js").read_text("utf-8"), re.M)
    )


FIGURE = re.compile(r"(?<=: )-?\d+(?:/\d+)?(?=[,}\n])")


@pytest.mark.parametrize("game", ALL_GAMES)
@settings(max_examples=30)
@given(data=st.data())
def test_any_figure_and_any_new_row_give_an_answer_or_an_input_error(game, data):
    pack = uncommented(game)
    figure = data.draw(st.sampled_from(list(FIGURE.finditer(pack))))
    value = data.draw(st.sampled_from(["0", "1", "-1", "2", "6", "100", "1/7", "10000"]))
    pack = pack[: figure.start()] + value + pack[figure.end() :]
    row = data.draw(st.sampled_from(re.findall(r"^  (\w+): \{.*\n", pack, re.M)))
    pack = re.sub(rf"^  {row}(: \{{(?!low|high|sides).*\n)", r"\g<0>  new\1", pack, count=1, flags=re.M)
    requests = [request_of(case) for case in CASES if case["ask"].startswith(game) and "error" not in case]
    for request in data.draw(st.lists(st.sampled_from(requests), min_size=8, max_size=8)):
        inputs = {name: "new" if value == row else value for name, value in request.get("inputs", {}).items()}
        with suppress(InputError):
            json.dumps(calculate(request | {"pack": pack, "inputs": inputs}), allow_nan=False)
    with suppress(InputError):
        assert page_reply({"game": game, "name": "reference", "pack": pack}, ENGLISH)["topics"]


WORDS = [
    "terrain",
    "hills",
    "speed",
    "notes",
    "rulings",
    "load",
    "low",
    "dice",
    "map",
    "grounds",
    "conditions",
    "also",
]
TREES = st.recursive(
    st.sampled_from(["", "1", "x", "none", *WORDS]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(WORDS), inner, max_size=3),
    max_leaves=6,
)


@settings(max_examples=400)
@given(
    st.sampled_from(GAMES),
    st.dictionaries(st.sampled_from(WORDS), TREES, max_size=2),
    st.text("\n :-[]{}&*!?|>'\"a%", max_size=6),
)
def test_any_shape_gives_a_pack_or_a_message(game, tree, noise):
    with suppress(InputError):
        request = {"pack": json.dumps({"extends": game} | tree)}
        assert pack_reply(request, ENGLISH)["game"] == game
        assert trial_reply(request, ENGLISH)["trial"]["calculator"].startswith(game)
    with suppress(InputError):
        assert pack_reply({"pack": f"extends: {game}\n{noise}"}, ENGLISH)["game"] == game


def test_an_expedition_keeps_its_pack_and_takes_the_days_conditions():
    pack = "name: North\nextends: bx\nconditions: {snow: 1/2}\nterrain: {ice: {speed: 1/3, lost: 0, encounter: 0}}"
    plan = {"legs": [{"terrain": "ice", "distance_miles": 99}]}
    on_map = {"map": "0101 ice\n0102 ice\n0103 ice\n0104 ice", "from": "0101", "to": "0104"}
    for party in (
        Holder("expedition", "bx", calculator="bx.journey", inputs=plan, pack=pack),
        Holder("hexcrawl", "bx", inputs=on_map, pack=pack),
    ):
        party.do("travel", seed=1)
        reply = party.do("travel", seed=1, course={"follow": True, "conditions": "snow"})
        covered = next(tile["exact"] for tile in reply["view"]["tiles"] if tile["name"] == "distance")
        assert (reply["house"], covered) == ("North", "12")


def test_check_lists_the_changes_or_says_what_is_wrong(tmp_path, capsys):
    file = tmp_path / "pack.yaml"
    file.write_text("name: Jää\nextends: bx\nfood: {forage: 2}", "utf-16")
    assert cli.main(["check", str(file)]) == 0
    assert re.search(r"Jää.*Foraging +1 in 6 +2 in 6", capsys.readouterr().out, re.DOTALL)
    file.write_text("extends: bx\nfood: {forge: 2}")
    for command in (["check"], ["calc", "bx.day", "--pack"], ["site", str(tmp_path / "site"), "--pack"]):
        assert cli.main([*command, str(file)]) == 2
        assert "Line 2: food.forge" in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


def test_hundreds_of_conditions_on_hundreds_of_legs_are_refused():
    names = [f"c{n}" for n in range(100)]
    pack = json.dumps(
        {"extends": "hunters", "conditions": {name: {"label": name, "speed": 1} for name in names}}
    )
    legs = [{"distance_km": km, "conditions": names} for km in range(1, 201)]
    with pytest.raises(InputError, match="too many conditions"):
        calculate({"calculator": "hunters.journey", "inputs": {"legs": legs}, "pack": pack})
