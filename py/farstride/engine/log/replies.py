"""One request about a log, answered in words: the page and `farstride.play_expedition` both come here."""

from typing import Any

from farstride.engine.forms.inputs import describe_inputs
from farstride.engine.log.log import Audience, Log
from farstride.engine.log.tools import Form
from farstride.engine.records import Json
from farstride.engine.text.messages import Language, worded


def reply_to(log: Log[Any], command: Json | None, audience: Audience, entries: int, say: Language) -> Json:
    """What the command asks for first, or else its `events`, the `view` and the newest of the `journal`."""
    reply = {} if command is None else log.act(command)
    if "form" in reply:
        return {"form": _form(reply["form"], log, say)}
    if reply and "events" not in reply:
        asked: Json = worded(reply, say)
        return asked
    view, journal = log.kind.view(log.state, audience), log.journal(audience, entries + 1)
    if (controls := view.get("controls")) and controls["course"]:
        controls["course"] = _form(controls["course"], log, say)
    house = log.state.book.house
    return reply | {
        "view": worded(view, say),
        "journal": worded(journal[:entries], say),
        "earlier": len(journal) > entries,
        "house": house and say(house.name),
    }


def _form(form: Form, log: Log[Any], say: Language) -> Json:
    fields = describe_inputs(form.inputs, log.state.book, say)
    return {
        "title": say(form.label),
        "fields": [field | {"fixed": True} if field["name"] in form.fixed else field for field in fields],
        "values": worded(form.values, say),
    }
