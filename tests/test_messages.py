"""What Python sends has the shape that `farstride.messages` declares, and the page is checked against the same."""

import json
import subprocess
import sys
from collections.abc import Sequence
from functools import cache
from types import UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

import pytest

from farstride.api import PARTS
from farstride.bridge.dispatch import handle
from farstride.engine.text.texts import ENGLISH
from farstride.messages import pages
from farstride.messages.answers import AnswerRequest
from farstride.messages.controls import Tile
from farstride.messages.operations import Operations, Refusal
from farstride_site.pages import page_data, site_packs
from farstride_site.typescript import declarations, declarations_file
from tests import frozen
from tests.worked import CASES, request_of

HOUSE_RULES = "name: Ours\nextends: bx\nterrain: {forest: {speed: 1/4}}\nnotes: [Mind the trees.]"
PAGES = {
    **dict.fromkeys(("about", "saved"), pages.HomePage),
    "home": pages.FrontPage,
    "game": pages.GameHomePage,
    "help": pages.HelpPage,
    "calculator": pages.CalculatorPage,
    "reference": pages.ReferencePage,
    "pack": pages.PackPage,
    "expedition": pages.ExpeditionPage,
    "table": pages.GamePage,
}


@cache
def keys_of(typed_dict):
    return get_type_hints(typed_dict, include_extras=True)


def misfits(value, kind, path=""):
    """The paths at which some JSON is not of a type. mypy can't see these, since it takes anything for `Words`."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Annotated, NotRequired):
        return misfits(value, arguments[-1], path)
    if origin in (Union, UnionType):
        return min((misfits(value, one, path) for one in arguments), key=len)
    if origin is Literal:
        return [] if value in arguments else [path]
    if is_typeddict(kind) and isinstance(value, dict):
        odd = (value.keys() - keys_of(kind).keys()) | (kind.__required_keys__ - value.keys())
        parts = [(key, value[key], one) for key, one in keys_of(kind).items() if key in value]
        return [f"{path}.{key}" for key in sorted(odd)] + _within(parts, path)
    if origin is dict and isinstance(value, dict):
        return _within([(key, part, arguments[1]) for key, part in value.items()], path)
    if origin in (list, Sequence) and isinstance(value, list):
        return _within([("[]", part, arguments[0]) for part in value], path)
    if origin is tuple and isinstance(value, list) and len(value) == len(arguments):
        return _within([("[]", *pair) for pair in zip(value, arguments, strict=True)], path)
    return [] if kind in (Any, object, type(value)) or (kind, type(value)) == (float, int) else [path]


def _within(parts, path):
    return [misfit for key, value, kind in parts for misfit in misfits(value, kind, f"{path}.{key}")]


def reply_to(operation, request):
    """Python's reply, once it has been found to be of the operation's type."""
    reply = json.loads(handle(operation, json.dumps(request)))
    assert misfits(reply, get_args(keys_of(Operations)[operation])[1] | Refusal) == [], request
    return reply


def test_the_types_of_the_scripts_are_current():
    assert declarations_file().read_text("utf-8") == declarations(), "see the comment at its top"


def test_a_missing_extra_or_mistyped_key_is_a_misfit():
    tile = {"name": "food", "label": ["Food", {}], "text": 3, "unit": None, "tone": None, "colour": "red"}
    assert misfits(tile, Tile) == [".colour", ".exact", ".label"]


def test_a_question_is_declared_with_the_parts_that_are_read():
    assert set(keys_of(AnswerRequest)) == set(PARTS)


def test_the_answers_to_the_worked_cases_fit():
    replies = [reply_to("answer", request_of(case)) for case in CASES]
    assert {key for reply in replies for key in reply} == {"answer", "errors", "inputs"}


def test_the_baked_pages_fit():
    for route, page in json.loads(json.dumps(page_data(ENGLISH, {"bx": HOUSE_RULES}))).items():
        assert misfits(page, PAGES[page["view"]]) == [], route


@pytest.mark.parametrize(
    ("operation", "asked", "key"),
    [
        ("pack", {"pack": HOUSE_RULES}, "changes"),
        ("trial", {"pack": site_packs()["custom"]}, "trial"),
        ("edit", {"game": "bx", "pack": None, "action": "open", "path": "terrain.+"}, "form"),
        ("edit", {"game": "bx", "pack": HOUSE_RULES, "action": "remove", "path": "terrain.hills"}, "pack"),
        ("pack", {"pack": "extends: bx\nterrain: 3"}, "fault"),
        ("page", {"game": "bx", "name": "route", "pack": HOUSE_RULES}, "map"),
        ("page", {"game": "bx", "name": "reference", "pack": HOUSE_RULES}, "topics"),
        ("page", {"game": "bx", "name": "expedition", "pack": None}, "house"),
        ("map", {"game": "li", "map": "0101 fen\n0102 blorp\n0101-0102 wall", "export": True}, "text"),
        ("map", {"game": "bx", "sheet": {}}, "hex_size"),
        ("play", {"game": "bx", "kind": "expedition", "token": "unheard of", "cursor": 1}, "resend"),
    ],
)
def test_the_other_replies_fit(operation, asked, key):
    assert key in reply_to(operation, asked)


def test_the_replies_of_saved_play_fit():
    verbs = ("travel", "party", "picture", "sheet", "keep_party", "bring_party")
    commands = [*({"type": verb, "side": 0} for verb in verbs), {"type": "light", "piece": 1}]
    keys = set()
    for play in frozen.load()[:22]:
        request = {"game": play["game"], "kind": play["kind"], "token": "play", "entries": 99}
        reply_to("play", request | {"log": play["log"], "cursor": 1})
        for shown in play["shown"]:
            for audience in ("referee", "players"):
                keys |= reply_to("play", request | {"cursor": shown["cursor"], "audience": audience}).keys()
        for command in commands:
            keys |= reply_to("play", request | {"cursor": len(play["log"]), "command": command}).keys()
    assert keys >= {"view", "events", "form", "needs", "objection", "question", "keep", "sheet", "picture"}


def test_the_package_never_loads_the_types():
    code = """
import importlib, pkgutil, sys, farstride
for module in pkgutil.walk_packages(farstride.__path__, "farstride."):
    if not module.name.startswith(("farstride.messages", "farstride.__main__")):
        importlib.import_module(module.name)
print(*(name for name in sys.modules if name.startswith(("farstride.messages.", "farstride.bridge.play"))))
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["farstride.bridge.play"]
