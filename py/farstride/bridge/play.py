"""Saved play, for the page. The page holds the log, and Python keeps its reading of the one that is in use."""

import gc
from typing import TYPE_CHECKING, Any

from farstride.engine.log.log import Log, LogKind
from farstride.engine.log.replies import reply_to
from farstride.engine.text.texts import Language
from farstride.games.play import expedition_of, table

if TYPE_CHECKING:
    from farstride.messages.play import PlayReply, PlayRequest

_open_log: dict[str, Log[Any]] = {}
"""The log that is in use, by the page's token for it, so that a day doesn't cost a reading of all the days before."""
LONG = 500
"""In events. A longer log is many objects and no garbage, so the collector is told to pass over it while it is open."""


def _read(kind: LogKind[Any], events: object) -> Log[Any]:
    """Reads a log in place of the one that was open."""
    earlier = _open_log.popitem()[1] if _open_log else None
    if earlier and isinstance(events, list) and earlier.events[:LONG] == events[:LONG]:
        return Log(kind, events, earlier)
    if earlier and len(earlier.events) > LONG:
        del earlier
        gc.unfreeze()
        gc.collect()
        gc.freeze()
    if not (isinstance(events, list) and len(events) > LONG):
        return Log(kind, events)
    gc.disable()
    try:
        return Log(kind, events)
    finally:
        gc.freeze()
        gc.enable()


def play_reply(request: "PlayRequest", say: Language) -> "PlayReply":
    """Shows a log up to the request's cursor, after carrying out its command if it has one."""
    token = request["token"]
    if "log" in request:
        _open_log[token] = _read(
            table() if request["kind"] == "table" else expedition_of(request["game"]), request["log"]
        )
    if token not in _open_log:
        return {"resend": True}
    log = _open_log[token]
    log.go_to(request["cursor"])
    reply = reply_to(
        log, request.get("command"), request.get("audience", "referee"), request.get("entries", 0), say
    )
    if "view" not in reply:
        return reply
    return {**reply, "cursor": log.cursor, "undo": log.step(-1), "redo": log.step(1)}
