"""One request about a log, answered in words: the page and `farstride.play_expedition` both come here."""

from functools import lru_cache
from typing import TYPE_CHECKING, Any

from farstride.engine.forms.inputs import describe_inputs
from farstride.engine.log.log import Audience, Log
from farstride.engine.log.tools import Form
from farstride.engine.records import Json
from farstride.engine.rulebook.book import Book
from farstride.engine.text.texts import Language, worded

if TYPE_CHECKING:
    from farstride.messages.controls import PlayForm
    from farstride.messages.play import CommandResult, PlayReply


def reply_to(
    log: Log[Any], command: Json | None, audience: Audience, entries: int, say: Language
) -> "PlayReply":
    """What the command asks for first, or else its `events`, the `view` and the newest of the `journal`."""
    asker = {"lang": say.code, "audience": audience}
    result: CommandResult = {} if command is None else log.act(command | asker)
    reply: PlayReply = {**result}
    if not result or "events" in result:
        journal, house = log.journal(audience, entries + 1), log.state.book.house
        reply["view"] = log.kind.view(log.state, audience)
        reply["journal"] = journal[:entries]
        reply["earlier"] = len(journal) > entries
        reply["house"] = say(house.name) if house else None
    in_words: PlayReply = _with_forms_worded(reply, log, say)
    return in_words


def _with_forms_worded(part: object, log: Log[Any], say: Language) -> Any:
    """What `worded` gives, but with each `Form` among the dicts described as the page draws it."""
    if isinstance(part, Form):
        return _described(part, log.state.book, say)
    if isinstance(part, dict):
        return {name: _with_forms_worded(inner, log, say) for name, inner in part.items()}
    return worded(part, say)


_fields = lru_cache(maxsize=4)(describe_inputs)
"""The form of the day's course comes with every view."""


def _described(form: Form, book: Book, say: Language) -> "PlayForm":
    fields = _fields(form.record, book, say)
    return {
        "title": say(form.label),
        "rolls": form.rolls,
        "fields": [{**field, "fixed": True} if field["name"] in form.fixed else field for field in fields],
        "values": worded(form.values, say),
    }
