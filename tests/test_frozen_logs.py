"""What a release recorded opens with the same facts, whatever has become of the tables."""

import json
import re
from fractions import Fraction

import pytest

from farstride.engine.game import Game
from farstride.engine.packs import reading
from farstride.games import load_game
from tests import frozen
from tests.logs import Holder

PLAYS = frozen.load()
PACES = {"km", "li", "speed", "factor", "percent", "rate", "road", "forced", "river_days", "drift"}
REWORDED = {
    "The party makes for": "The party heads for",
    "or more could surround": "or more monsters could surround",
    "They are surprised.": "The monsters are surprised.",
    "Battlefield: Plain.": "Battlefield: Ordinary.",
}
"""The release's words in a journal, and today's for the same fact."""


def reworded(facts):
    text = json.dumps(facts)
    for then, now in REWORDED.items():
        text = text.replace(then, now)
    facts = json.loads(text)
    if "days" in facts:
        facts["entries"].sort()  # as `frozen.facts` has them
    return facts


def compare(play, without=()):
    holder = Holder(play["kind"], play["game"], play["log"])
    for shown in play["shown"]:
        for audience in shown.keys() - {"cursor"}:
            reply = holder.look(cursor=shown["cursor"], audience=audience)
            assert "view" in reply, reply
            found, wanted = frozen.facts(play["kind"], play["game"], reply), reworded(shown[audience])
            for facts in (found, wanted):
                for name in without:
                    facts.get("counts", {}).pop(name, None)
            for day, then in zip(found.get("days", []), wanted.get("days", []), strict=True):
                if play["kind"] == "hexcrawl" and not "".join(then["really_in"]).isdigit():
                    day["really_in"] = then[
                        "really_in"
                    ]  # once the party was found, the release left this out
            assert found == wanted, (shown["cursor"], audience)


@pytest.mark.parametrize("play", PLAYS, ids=lambda play: f"{play['game']} {play['kind']}")
def test_a_version_1_log_shows_the_same_facts_at_every_cursor(play):
    compare(play)


def scaled(data, factor, name=""):
    if isinstance(data, dict):
        return {key: scaled(part, factor, key) for key, part in data.items()}
    if name in ("after_days", "surround"):
        return "2"
    if name not in PACES or not isinstance(data, str) or not re.fullmatch("[0-9/]+", data):
        return data
    return str(max(Fraction(data) * factor, int(name == "forced")))


@pytest.mark.parametrize("factor", [Fraction(2, 3), 0])
@pytest.mark.parametrize("game", ["hunters", "li", "bx", "dozen"])
def test_the_facts_stay_when_the_tables_change(game, factor, monkeypatch, request):
    printed = load_game(game)
    edited = Game(game, printed.book_type, {})
    edited.data = scaled(printed.data, factor)
    assert edited.data != printed.data
    for name in ("data", "book"):
        monkeypatch.setattr(printed, name, getattr(edited, name))
    reading._house_book.cache_clear()
    request.addfinalizer(reading._house_book.cache_clear)
    for play in PLAYS:
        if play["game"] == game:
            compare(play, without=frozen.FORECASTS)
