"""Saved play, for the page. The page holds the log, and Python keeps its reading of the one that is in use."""

from typing import Any

from farstride.engine.log.log import Log
from farstride.engine.log.replies import reply_to
from farstride.engine.records import Json
from farstride.engine.text.messages import Language
from farstride.games.play import expedition_of, table

_open: dict[str, Log[Any]] = {}
"""By the page's token for it, so that a day doesn't cost a reading of all the days before."""


def play_reply(request: Json, say: Language) -> Json:
    """Takes `game`, `kind`, `token` and `cursor`, and optionally a `command`, an `audience` and `entries`.

    The `log` is needed only when the reply asks for it with `resend`.
    """
    token = request["token"]
    if "log" in request:
        _open.clear()
        _open[token] = Log(
            table() if request["kind"] == "table" else expedition_of(request["game"]), request["log"]
        )
    if token not in _open:
        return {"resend": True}
    log = _open[token]
    log.go_to(request["cursor"])
    reply = reply_to(
        log, request.get("command"), request.get("audience", "referee"), request.get("entries", 0), say
    )
    return (
        reply | {"cursor": log.cursor, "undo": log.step(-1), "redo": log.step(1)}
        if "view" in reply
        else reply
    )
