"""The page's one way into Python. `farstride.messages.operations` lists what it can ask."""

import gc
import json
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from farstride import games
from farstride.api import answer_to
from farstride.engine.answers.requests import read_language
from farstride.engine.forms.inputs import review
from farstride.engine.progress import listeners
from farstride.engine.records import Json
from farstride.engine.text.errors import InputError, speaking
from farstride.engine.text.numerals import exact
from farstride.engine.text.texts import ENGLISH

if TYPE_CHECKING:
    from farstride.messages.answers import AnswerRequest, Reply
    from farstride.messages.basics import Problem
    from farstride.messages.operations import Missing, Refusal


def handle(operation: str, payload: str) -> str:
    """Replies to one request. Both are JSON text."""
    try:
        return _as_text(_dispatch(operation, json.loads(payload)))
    except InputError as error:
        refusal: Refusal = {"errors": [_problem(error)]}
        return _as_text(refusal)
    except (
        ImportError
    ) as error:  # `from package import module` names just the package, which is there in part
        missing: Missing = {
            "missing": error.name if isinstance(error, ModuleNotFoundError) else f"{error.name}.*"
        }
        return _as_text(missing)


def _dispatch(operation: str, request: Any) -> object:
    """Hands a request to its subject's module. That is imported only now, to keep it out of a calculator's start."""
    if operation == "answer":
        return _answer_reply(request)
    with speaking(say := read_language(request.get("lang"))):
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
                from farstride.bridge.packs import editor_reply

                return editor_reply(request, say)
            case "trial":
                from farstride.bridge.trials import trial_reply

                return trial_reply(request, say)
            case "edit":
                from farstride.bridge.editing import edit_reply

                return edit_reply(request, say)
    raise KeyError(operation)


def _answer_reply(request: "AnswerRequest") -> "Reply":
    """The answer, or every field's problem along with the inputs that could be read."""
    try:
        answer = answer_to(request, stored=True)
        return {"answer": {**answer, "inputs": _without_map(answer["inputs"])}}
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
        errors = [_problem(problem.in_language(say)) for problem in problems.values()]
        return {"errors": errors, "inputs": exact(_without_map(understood))}


def _without_map(inputs: Json) -> Json:
    """The page has the map that it sent, and its text would be most of the reply."""
    return {name: value for name, value in inputs.items() if name != "map"}


def _problem(error: InputError) -> "Problem":
    problem: Problem = {"field": error.field, "message": error.message}
    return {**problem, "line": error.line} if error.line else problem


def _as_text(reply: object) -> str:
    return json.dumps(reply, check_circular=False, separators=(",", ":"))


def mount(archive: str, first: bool) -> None:
    """Makes the modules of a zip importable. One that has whole packages goes before any that has parts of them."""
    sys.path.insert(0 if first else len(sys.path), archive)
    for name, module in list(sys.modules.items()):  # a package that is already imported may have more in here
        if isinstance(getattr(module, "__path__", None), list):
            module.__path__.insert(
                0 if first else len(module.__path__), f"{archive}/{name.replace('.', '/')}"
            )


def settle() -> None:
    """Turns on the collector, which has been off since Python started.

    What exists by now stays for good, so it need never look at that. Answers make little garbage that only it can
    find, so it looks less often than usual too.
    """
    gc.freeze()
    gc.set_threshold(50_000)
    gc.enable()


def report_to(listener: Callable[[float], object]) -> None:
    """Has long work tell the page how far it has come."""
    listeners[:] = [listener]
