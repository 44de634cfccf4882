"""No word reaches a user without having been through a catalog.

Everything is asked for in a stand-in language that puts the catalog's words in brackets, and leaves what fills a
placeholder outside them. Any English that is outside brackets never met a catalog.
"""

import random
import re

import pytest

from farstride import InputError, calculate, play_expedition
from farstride.engine.answers import requests
from farstride.engine.text.catalogs import Catalog
from farstride.engine.text.texts import ENGLISH, PLACEHOLDER, Language, Text, _
from farstride.expedition import journal
from farstride.games.dozen.table.commands import COMMANDS
from farstride.maps.formats.files import example_text, map_in
from farstride_site.pages import page_data
from farstride_site.texts import english_forms
from tests import frozen
from tests.logs import Holder
from tests.worked import CASES, request_of

WORDED = {
    "text",
    "label",
    "title",
    "question",
    "unit",
    "aside",
    "help",
    "summary",
    "credit",
    "add",
    "die",
    "source",
}
"""The keys that always hold words."""
UNWORDED = {"events", "exact", "template", "pack", "words"}
"""The keys whose values are for programs, or are YAML or a map's words."""
ECHOED = {"command", "inputs", "values", "default", "travellers", "layout"}
"""The keys whose mappings hold what a program or a user sent, or will send."""
KEYS = r"(?:table-|pasted-)?[a-z0-9_./]+(?:-[0-9]+|, ?[a-z0-9_./]+)*\+?"
TYPED = ("Tracks by the ford", "Mezek kulhá", "Blessing", "Curse", "Old Mill", "North trail", "Snow")
"""What the players of the frozen logs typed."""
OWN_GAME = """name: Зима
unit: верста
paces: {шаг: {distance: 20}}
terrain: {поле: {speed: 1}, лес: {speed: 1/2, lost: 3 in 6}}
roads: {тракт: {speed: 2}}
weather: {снег: {speed: 1/2}}
costs: {брод: {days: 1}}
rest: {after_days: 3}
map: {grounds: {grass: поле, hills: поле, desert: поле, forest: лес, swamp: лес, mountains: лес}}
"""
"""It has no Latin letters in its own words, so none is taken for English."""


@pytest.fixture(scope="module")
def in_brackets():
    def bracketed(form):
        return "⟦" + PLACEHOLDER.sub(r"⟧\g<0>⟦", form) + "⟧"

    return Language(
        "fi", Catalog({key: list(map(bracketed, forms)) for key, forms in english_forms().items()}, {})
    )


@pytest.fixture
def say(in_brackets, monkeypatch):
    """The stand-in language, which every request is answered in."""
    monkeypatch.setattr(requests, "language", lambda code: in_brackets)
    return in_brackets


def texts(data, name=""):
    """Every string that is meant to be read: all but those that look like keys, and what is echoed."""
    if isinstance(data, dict):
        for key, value in data.items():
            if key not in UNWORDED and not (key in ECHOED and isinstance(value, dict)):
                yield from texts(value, key)
    elif isinstance(data, list):
        for value in data:
            yield from texts(value, name)
    elif isinstance(data, str) and (name in WORDED or not re.fullmatch(KEYS, data)):
        yield data


def untranslated(found, typed=TYPED):
    """The texts that have English outside their brackets, other than what a user `typed`."""
    excused = re.compile("|".join(["⟦[^⟦⟧]*⟧", *map(re.escape, sorted(typed, key=len, reverse=True))]))
    return {text for text in set(found) if re.search("[A-Za-z]{2}", excused.sub(" ", text))}


def test_raw_english_is_found_wherever_it_stands(say):
    day = _("Day {n}", n=3)
    good = [say(day), say(_("{subject}: {text}", subject=day, text=[day, day])), "0304"]
    bad = [
        "⟦a⟧ raw English ⟦b⟧",
        say(_("{subject}: {text}", subject=day, text="raw")),
        say(Text("In no catalog", {})),
    ]
    assert untranslated(texts({"a key of any name": [{"lines": good + bad}]})) == set(bad)


def test_raw_english_in_a_journal_is_found(say, monkeypatch):
    monkeypatch.setattr(journal, "_", lambda *message, **args: ENGLISH(_(*message, **args)))
    assert "Day 1" in untranslated(texts(list(played("li", "journey", 0))))


def typed_in(data):
    """The strings of a request, with a map's words and labels."""
    if isinstance(data, str):
        return {data, *re.findall(r'"(.+?)"', data), *(data.split() if "\n" in data else ())} - {""}
    parts = data.values() if isinstance(data, dict) else data if isinstance(data, list) else ()
    return {word for part in parts for word in typed_in(part)}


def test_answers_and_errors(say):
    seen = 0
    for request in (
        request_of(case) for case in CASES if "pack" not in case
    ):  # a pack's words stay as they are
        try:
            found = list(texts(calculate(request)))
        except InputError as error:  # which may list the keys that would do
            found = [re.sub(f"⟧{KEYS}⟦", "", error.message)]
        seen += len(found)
        assert untranslated(found, typed_in(request)) == set()
    assert seen > 1000


def test_pages(say):
    example = map_in(example_text())
    pages = page_data(say)
    anchors = {step["section"] for step in pages["help/"]["steps"]}
    assert untranslated(texts(pages), {*example.labels.values(), *anchors, "{number}"}) == set()


def played(game, calculator, seed):
    """The replies of an expedition that is played at random, with the commands that its views offer."""
    pick, log = random.Random(seed).choice, []

    def ask(command=None, audience="referee"):
        try:
            reply = play_expedition({"game": game, "log": log, "command": command, "audience": audience})
        except InputError as error:
            return {"refusal": {"text": error.message}}
        log.extend(reply.get("events", []))
        return reply

    def leg():
        if game == "custom":
            return {"terrain": pick(["поле", "лес"]), "distance": 45}
        return frozen.LEGS[game](pick)

    inputs = (
        {"map": frozen.LAND, "from": "0202", "to": "0707"}
        if calculator == "route"
        else {"legs": [leg(), leg()]}
    )
    ask(
        {
            "calculator": f"{game}.{calculator}",
            "inputs": inputs,
            "pack": OWN_GAME if game == "custom" else None,
        }
    )
    for turn in range(25):
        yield (shown := ask())
        yield ask(audience="players")
        command = pick(list(frozen._commands_in(shown["view"])))
        yield (reply := ask(command))
        if "needs" in reply:
            yield ask(command | {"seed": seed * 100 + turn})
        if "form" in reply:
            yield ask(command | {"seed": turn, "values": frozen._filled(reply["form"], pick)})


@pytest.mark.parametrize("calculator", ["journey", "route"])
@pytest.mark.parametrize("game", ["hunters", "li", "bx", "custom"])
def test_expeditions(game, calculator, say):
    replies = [reply for seed in range(3) for reply in played(game, calculator, seed)]
    assert sum("form" in reply for reply in replies) > 5
    assert max(len(reply.get("journal", [])) for reply in replies) > 5
    assert untranslated(texts(replies)) == set()


@pytest.mark.parametrize("game", ["hunters", "li", "bx", "dozen"])
def test_the_frozen_logs(game, say):
    replies = []
    for play in (play for play in frozen.load() if play["game"] == game):
        holder = Holder(play["kind"], game, play["log"])
        for shown in play["shown"][::-8]:
            replies += [holder.look(audience, cursor=shown["cursor"]) for audience in ("referee", "players")]
    assert all(reply["journal"] for reply in replies)
    assert untranslated(texts(replies)) == set()


def test_the_forms_and_objections_of_the_table(say):
    holder = Holder("table", "dozen", layout={"pieces": "thorn_bush.A1,rapids.B2"})
    holder.do("add_figures", side=0, saved={"figures": [{}]})
    parts = {"side": 0, "figure": 1, "piece": 1, "seed": 1, "status": "fallen", "kind": "ruin", "tile": "C3"}
    replies = []
    for kind in ("sheet", "light", "enter", "enter", *COMMANDS):
        replies.append(
            holder.do(kind, **parts, **{"hit_points": {"by": -1}, "test": {"test": "wade"}}.get(kind, {}))
        )
    assert {"sheet", "form", "objection", "view"} <= {key for reply in replies for key in reply}
    assert untranslated(texts(replies), parts) == set()  # a refusal names the part that is wrong
