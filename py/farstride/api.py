"""The calls that the page, the command line and other programs use."""

from typing import TYPE_CHECKING

from farstride.engine.answers.answering import answer
from farstride.engine.answers.describing import description
from farstride.engine.answers.requests import read_faces, read_language
from farstride.engine.forms.inputs import read_inputs
from farstride.engine.forms.rulings import with_rulings
from farstride.engine.records import Json
from farstride.engine.text.errors import speaking
from farstride.engine.text.names import as_mapping, refuse_unknown
from farstride.games import find_calculator, load_game

if TYPE_CHECKING:
    from farstride.messages.answers import Answer
    from farstride.messages.forms import Description

PARTS = ("calculator", "inputs", "dice", "seed", "rulings", "pack", "lang")
PLAY_PARTS = ("game", "log", "command", "audience", "entries", "lang")
ENTRIES = 10


def calculate(request: Json) -> Json:
    """Answers a request. Both are plain JSON. Raises `InputError` for one that can't be answered.

    No dice gives the odds, some dice the odds of what is left, and all dice, or a seed, the result.
    """
    return dict(answer_to(request))


def answer_to(request: object, *, stored: bool = False) -> "Answer":
    """`calculate`, with a typed answer. A `stored` pack comes from a save or a link, and opens as it always has."""
    given = as_mapping(request, "request")
    say = read_language(given.get("lang"))
    with speaking(say):
        refuse_unknown(given, PARTS)
        game, calculator = find_calculator(given.get("calculator"))
        book = (game.book_with if stored else game.fresh_book)(given.get("pack"))
        book = with_rulings(book, given.get("rulings"))
        typed = {} if given.get("inputs") is None else given["inputs"]
        inputs = read_inputs(calculator.inputs, typed, book)
        faces = read_faces(calculator, book, given.get("dice"), given.get("seed"))
        return answer(calculator, inputs, book, faces, say, typed)


def describe(calculator: str, lang: str = "en", pack: str | None = None) -> Json:
    """A calculator's inputs, rulings, dice and values, with their labels, bounds and defaults."""
    return dict(description_of(calculator, lang, pack))


def description_of(calculator: str, lang: str = "en", pack: str | None = None) -> "Description":
    """`describe`, with a typed result."""
    say = read_language(lang)
    with speaking(say):
        game, found = find_calculator(calculator)
        return description(game.key, found, game.fresh_book(pack), say)


def play_expedition(request: Json) -> Json:
    """Plays one `command` of an expedition whose `log` the caller keeps. Both ways it is plain JSON.

    The reply has the new `events` to add to the log, with the `view` and the `journal` for the `audience`. Or it has
    what the command wants first: the die that it `needs`, a `form` to fill in, or an `objection`.
    """
    # These stay off a calculator's start-up path.
    from farstride.engine.log.event import Event
    from farstride.engine.log.log import Log
    from farstride.engine.log.replies import reply_to
    from farstride.games.play import expedition_of

    given = as_mapping(request, "request")
    say = read_language(given.get("lang"))
    with speaking(say):
        refuse_unknown(given, PLAY_PARTS)
        asked = Event({"audience": "referee", "entries": ENTRIES, **given})
        log = Log(expedition_of(given.get("game")), given.get("log", []))
        command = asked.part("command").data if given.get("command") is not None or not log.events else None
        if command and not log.events:
            load_game(given["game"]).fresh_book(command.get("pack"))
        players = asked.key("audience", ("referee", "players")) == "players"
        reply = reply_to(log, command, "players" if players else "referee", asked.whole("entries"), say)
        return {"events": [], **reply} if "view" in reply else dict(reply)
