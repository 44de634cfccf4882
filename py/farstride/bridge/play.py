"""Saved play, for the page: it holds the log, and this folds it, acts on it and puts it into words."""

from typing import Any

from farstride.engine.forms.inputs import describe_inputs
from farstride.engine.log.log import Log, LogKind
from farstride.engine.records import Json
from farstride.engine.text.messages import Language, worded

_open: dict[str, Log[Any]] = {}
"""The log that is in use, by the page's token for it, so that a day doesn't cost a fold of all the days before."""


def play_reply(request: Json, say: Language) -> Json:
    """Takes `game`, `kind`, `token` and `cursor`, and optionally a `command`, `players` and `entries`.

    The `log` is needed only when the reply asks for it with `resend`.
    """
    token = request["token"]
    if "log" in request:
        _open.clear()
        _open[token] = Log(_kind(request["game"], request["kind"]), request["log"])
    if token not in _open:
        return {"resend": True}
    book = _open[token]
    book.go_to(request["cursor"])
    reply = book.act(request["command"]) if "command" in request else {}
    if "form" in reply:
        return {"form": _form(reply["form"], book, say)}
    if reply and "events" not in reply:
        shown: Json = worded(reply, say)
        return shown
    players, most = request.get("players", False), request.get("entries", 0)
    view, journal = book.companion.view(book.state, players), book.journal(players, most + 1)
    course = view.pop("course", None)
    return reply | {
        "view": worded(view, say) | {"course": course and _form(course, book, say)},
        "journal": worded(journal[:most], say),
        "house": book.state.book.house and say(book.state.book.house.name),
        "earlier": len(journal) > most,
        "cursor": book.cursor,
        "undo": book.step(-1),
        "redo": book.step(1),
    }


def _form(form: Json, book: Log[Any], say: Language) -> Json:
    fields = describe_inputs(form["inputs"], book.state.book, say)
    return {
        "title": say(form.get("title", "")),
        "fields": [
            field | {"fixed": True} if field["name"] in form.get("fixed", ()) else field for field in fields
        ],
        "values": form["values"],
    }


def _kind(game: str, kind: str) -> LogKind[Any]:
    match game, kind:
        case "bx", "expedition":
            from farstride.games.bx.expedition import COMPANION as BX_EXPEDITION

            return BX_EXPEDITION
        case "bx", "hexcrawl":
            from farstride.games.bx.hexcrawl import COMPANION as BX_HEXCRAWL

            return BX_HEXCRAWL
        case "hunters", "expedition":
            from farstride.games.hunters.expedition import COMPANION as HUNTERS_EXPEDITION

            return HUNTERS_EXPEDITION
        case "hunters", "hexcrawl":
            from farstride.games.hunters.hexcrawl import COMPANION as HUNTERS_HEXCRAWL

            return HUNTERS_HEXCRAWL
        case "li", "expedition":
            from farstride.games.li.expedition import COMPANION as LI_EXPEDITION

            return LI_EXPEDITION
        case "li", "hexcrawl":
            from farstride.games.li.hexcrawl import COMPANION as LI_HEXCRAWL

            return LI_HEXCRAWL
        case "dozen", "table":
            from farstride.games.dozen.table import COMPANION as DOZEN_TABLE

            return DOZEN_TABLE
    raise KeyError(kind)
