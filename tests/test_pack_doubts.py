"""What a pack says, but probably doesn't mean."""

import json

import pytest

from farstride import InputError, calculate, describe
from farstride.bridge import dispatch as page
from farstride.bridge.packs import pack_reply
from farstride.cli import commands as cli
from farstride.engine.text.texts import ENGLISH
from tests.logs import Holder
from tests.strategies import OWN_GAME

OWN = "unit: km\npaces: {a: 20}\n"
TEN_TIMES = "extends: bx\nterrain:\n  clear: {speed: +10, lost: 0}"


def warnings(answer):
    return [step["text"] for step in answer["steps"] if step.get("kind") == "warning"]


@pytest.mark.parametrize(
    ("calculator", "pack", "line", "says"),
    [
        ("custom.travel", OWN + "terrain: {b: 1}\nweather:\n  rain: 75", 5, "probably meant “75%”"),
        ("custom.travel", OWN + "terrain: {b: {lost: 1}}", 3, "probably meant “1 in 6”"),
        ("bx.travel", "extends: bx\nname: Table #3", 2, "“#3” is left out"),
        ("bx.travel", "extends: bx\r\nnotes:\r\n  - Furs\r\n  - See rule # 12\r\n", 4, "“# 12” is left out"),
        ("bx.travel", "extends: bx\nterrain:\n  Broken lands:\n    label: Zone #9", 4, "“#9” is left out"),
        ("bx.travel", "extends: bx\nmount: {mule: {rate: +30}}", 2, "sets this figure to 30"),
        ("bx.travel", "extends: bx\nmount: {mule: x2}", 2, "sets this figure to 2"),
        ("li.travel", "extends: li\nterrain: {hills: +10%}", 2, "sets this figure to 10"),
        ("hunters.speed", "extends: hunters\nspeed: {leg_wound: -3}", 2, "For a penalty, write 3"),
    ],
)
def test_a_doubt_is_told_with_its_line_to_the_editor_and_in_answers(calculator, pack, line, says):
    (warning,) = pack_reply({"pack": pack}, ENGLISH)["warnings"]
    assert (warning["field"], warning["line"]) == ("pack", line)
    assert says in warning["message"]
    assert any(
        warning["message"] in text for text in warnings(calculate({"calculator": calculator, "pack": pack}))
    )


@pytest.mark.parametrize(
    "pack",
    [
        OWN_GAME,
        "extends: bx #ours\nname: 'Table #3'\ncredit: Us # a remark\nterrain:\n  hills: 1/2 #slow",
        "extends: bx\nconditions: {a: x75, b: +10%, c: 75%, d: 2}",
        "extends: hunters\nspeed: {running: +3}",
    ],
)
def test_what_is_plain_raises_no_doubt(pack):
    assert pack_reply({"pack": pack}, ENGLISH)["warnings"] == []


@pytest.mark.parametrize(
    ("chance", "odds"), [("1 in 6", "1/6"), ("2-in-6", "1/3"), ("1 in 2", "1/2"), ("5/6", "5/6")]
)
def test_a_chance_that_the_die_can_give_is_read(chance, odds):
    pack = f"extends: bx\nterrain: {{clear: {{lost: {chance}}}}}"
    assert calculate({"calculator": "bx.day", "pack": pack})["odds"]["lost"]["true"] == odds


def test_fresh_input_with_a_plus_signed_factor_is_refused():
    for fresh in (
        lambda: calculate({"calculator": "bx.travel", "pack": TEN_TIMES}),
        lambda: describe("bx.travel", pack=TEN_TIMES),
        lambda: pack_reply({"pack": TEN_TIMES}, ENGLISH),
    ):
        with pytest.raises(InputError, match=r"\+10%") as caught:
            fresh()
        assert (caught.value.field, caught.value.line) == ("pack", 3)


def test_a_stored_pack_with_one_still_answers_and_warns():
    def ask(operation, **request):
        return json.loads(page.handle(operation, json.dumps(request | {"pack": TEN_TIMES})))

    for answer in (
        ask("answer", calculator="bx.travel")["answer"],
        ask("page", game="bx", name="travel")["answer"],
    ):
        assert answer["values"]["miles_per_day"] == 240
        assert "+10%" in warnings(answer)[0]
    assert "picture" in ask("map", game="bx")
    plan = {"legs": [{"distance_miles": 999}]}
    reply = Holder("expedition", "bx", calculator="bx.journey", inputs=plan, pack=TEN_TIMES).do(
        "travel", seed=1
    )
    assert next(tile["exact"] for tile in reply["view"]["tiles"] if tile["name"] == "distance") == "240"


def test_check_prints_the_doubts(tmp_path, capsys):
    file = tmp_path / "pack.yaml"
    file.write_text("extends: bx\nconditions:\n  rain: 75")
    assert cli.main(["check", str(file)]) == 0
    assert "Line 3: conditions.rain.speed: “75” means × 75" in capsys.readouterr().out
    file.write_text(TEN_TIMES)
    assert cli.main(["check", str(file)]) == 2
