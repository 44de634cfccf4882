"""What the page calls in Pyodide. JSON text goes in and comes out."""

import json
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import Any

from farstride import games
from farstride.api import calculate_stored
from farstride.engine.errors import InputError, speaking
from farstride.engine.inputs import review
from farstride.engine.messages import ENGLISH
from farstride.engine.numerals import exact
from farstride.engine.records import Json
from farstride.engine.requests import read_language


def handle(operation: str, payload: str) -> str:
    """A module that isn't there yet is named in `missing`, for the page to fetch before it asks again."""
    try:
        reply = OPERATIONS[operation](json.loads(payload))
    except ModuleNotFoundError as error:
        reply = {"missing": error.name}
    return json.dumps(reply, check_circular=False, separators=(",", ":"))


def mount(archive: str, first: bool) -> None:
    """Makes the modules of a zip importable. One that has whole packages goes before any that has parts of them."""
    sys.path.insert(0 if first else len(sys.path), archive)
    for name, module in list(sys.modules.items()):  # a package that is already imported may have more in here
        if isinstance(getattr(module, "__path__", None), list):
            module.__path__.insert(
                0 if first else len(module.__path__), f"{archive}/{name.replace('.', '/')}"
            )


def _answer(request: Json) -> Json:
    """The answer, or every field's problem along with the inputs that could be read."""
    try:
        return {"answer": calculate_stored(request)}
    except InputError as first:
        say = ENGLISH
        with suppress(InputError):
            say = read_language(request.get("lang"))
        problems = {first.field: first}
        understood: Json = {}
        with suppress(InputError):
            game, calculator = games.find_calculator(request.get("calculator"))
            understood, others = review(
                calculator.inputs, request.get("inputs", {}), game.book_with(request.get("pack"))
            )
            problems |= {problem.field: problem for problem in others if problem.field != first.field}
        errors = [problem.in_language(say).as_json() for problem in problems.values()]
        return {"errors": errors, "inputs": exact(understood)}


def _deferred(module: str, name: str) -> Callable[[Json], Json]:
    """An operation that stays off a calculator's start-up path."""

    def operation(request: Json) -> Json:
        say = read_language(request.get("lang"))
        try:
            with speaking(say):
                reply: Json = getattr(import_module(module), name)(request, say)
        except InputError as error:
            return {"errors": [error.as_json()]}
        return reply

    return operation


OPERATIONS: dict[str, Callable[[Any], Json]] = {
    "answer": _answer,
    "logbook": _deferred("farstride.play", "logbook"),
    "map": _deferred("farstride.atlas", "map_reply"),
    "page": _deferred("farstride.pages", "page_reply"),
    "pack": _deferred("farstride.workshop", "pack_reply"),
}
