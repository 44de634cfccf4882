"""What the page calls in Pyodide. JSON text goes in and comes out."""

import json
import sys
from contextlib import suppress

from farstride import games
from farstride.api import calculate_stored
from farstride.engine.answers.requests import read_language
from farstride.engine.forms.inputs import review
from farstride.engine.records import Json
from farstride.engine.text.errors import InputError, speaking
from farstride.engine.text.messages import ENGLISH
from farstride.engine.text.numerals import exact


def handle(operation: str, payload: str) -> str:
    """A module that isn't there yet is named in `missing`, for the page to fetch before it asks again."""
    try:
        request = json.loads(payload)
        reply = _answer(request) if operation == "answer" else _reply(operation, request)
    except InputError as error:
        reply = {"errors": [error.as_json()]}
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


def _reply(operation: str, request: Json) -> Json:
    """Each of these is imported when it is first asked for, so that it stays off a calculator's start-up path."""
    say = read_language(request.get("lang"))
    with speaking(say):
        match operation:
            case "play":
                from farstride.bridge.play import play_reply

                return play_reply(request, say)
            case "map":
                from farstride.bridge.maps import map_reply

                return map_reply(request, say)
            case "page":
                from farstride.bridge.pages import page_reply

                return page_reply(request, say)
            case "pack":
                from farstride.bridge.packs import pack_reply

                return pack_reply(request, say)
    raise KeyError(operation)
