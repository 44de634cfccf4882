"""Finds a question whose answer shows what a pack does."""

from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from farstride.api import answer_to, description_of
from farstride.bridge.packs import pack_game
from farstride.engine.rulebook.book import Book
from farstride.engine.text.errors import InputError
from farstride.engine.text.texts import Language

if TYPE_CHECKING:
    from farstride.messages.answers import Answer
    from farstride.messages.forms import Description
    from farstride.messages.packs import PackRequest, Trial, Trials

MOST_TRIALS = 40


def trial_reply(request: "PackRequest", say: Language) -> "Trials":
    game = pack_game(pack := request["pack"])
    book: Book = game.book_with(pack)
    names = [name for name in game.calculators if name != "roll" or book.annex]  # it is costly to import
    forms = [
        description_of(f"{game.key}.{name}", say.code, pack)
        for name in names
        if not game.calculators[name].on_map
    ]
    forms = [form for form in forms if all(field["kind"] != "list" for field in form["inputs"])]
    found = _differing(forms, book, pack)
    return {
        "forms": forms,
        "trial": found or {"calculator": forms[0]["id"], "inputs": {}},
        "differs": bool(found),
    }


def _differing(forms: "list[Description]", book: Book, pack: str) -> "Trial | None":
    """The first question whose shown answer the pack changes. One that the book can answer too is better."""
    assert book.house
    only_ours = None
    questions = _questions(forms, book) if book.house.changes else ()
    for _count, question in zip(range(MOST_TRIALS), questions, strict=False):
        with suppress(InputError):
            ours = answer_to({**question, "pack": pack})
            if any(step.get("kind") == "house" for step in ours["steps"]):
                try:
                    if _shown(answer_to(question)) != _shown(ours):
                        return question
                except InputError:
                    only_ours = only_ours or question
    return only_ours


def _shown(answer: "Answer") -> list[object]:
    return [[value.get(part) for part in ("text", "unit", "aside")] for value in answer["display"]["values"]]


def _questions(forms: "list[Description]", book: Book) -> "Iterator[Trial]":
    """Each form's defaults, and each choice or flag that is named after something that the pack changes."""
    assert book.house
    named = {name for change in book.house.changes for name in change.path[1:]}
    for form in forms:
        yield {"calculator": form["id"], "inputs": {}}
        for field in form["inputs"]:
            values = [option["key"] for option in field.get("options", []) if option["key"] in named]
            for value in [True] if field["kind"] == "flag" and field["name"] in named else values:
                yield {"calculator": form["id"], "inputs": {field["name"]: value}}
