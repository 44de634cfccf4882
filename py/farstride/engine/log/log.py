"""Saved play is a log of events, which pure functions fold into state.

An event records its outcome, so folding never rolls a die or applies a rule, and a later change to the rules
leaves the past as it was. Undo moves a cursor back along the log.
"""

from collections.abc import Sequence
from itertools import takewhile
from operator import eq
from typing import TYPE_CHECKING, Generic, Literal, Protocol, TypeAlias, TypeVar

from farstride.engine.log.event import Event
from farstride.engine.log.roller import MissingDieError
from farstride.engine.log.tools import Objection, UnansweredError, UndecidedError, cited
from farstride.engine.progress import with_progress
from farstride.engine.records import Json
from farstride.engine.rulebook.book import Book
from farstride.engine.text.errors import InputError
from farstride.engine.text.texts import _

if TYPE_CHECKING:
    from farstride.messages.play import AnyView, CommandResult, PlayEntry


class WithBook(Protocol):
    """A state that knows the book that it is played under."""

    @property
    def book(self) -> Book: ...


S = TypeVar("S", bound=WithBook)
T = TypeVar("T")

Audience: TypeAlias = Literal["referee", "players"]

MOST_EVENTS = 40_000


class LogKind(Generic[S]):
    """What a kind of saved play must provide. All of it is pure."""

    def begin(self, event: Event) -> S:
        raise NotImplementedError

    def apply(self, state: S, event: Event) -> S:
        raise NotImplementedError

    def start(self, command: Json) -> list[Json]:
        """The first events of a new log."""
        raise NotImplementedError

    def act(self, state: S, command: Json) -> "CommandResult":
        """A command's `events`, or something for the page to show or ask first, such as a `form`."""
        raise NotImplementedError

    def view(self, state: S, audience: Audience) -> "AnyView":
        """What this audience is shown of a state."""
        raise NotImplementedError

    def journal(self, states: Sequence[S], audience: Audience, most: int) -> "list[PlayEntry]":
        """At most so many entries of the journal, the newest first."""
        raise NotImplementedError


class Log(Generic[S]):
    """The events of one save, the state after each of them, and a cursor among them."""

    def __init__(self, kind: LogKind[S], events: object, earlier: "Log[S] | None" = None) -> None:
        """An `earlier` reading of the same save spares the work on the events that the two begin with."""
        if not isinstance(events, list) or len(events) > MOST_EVENTS:
            raise InputError("log", _("A log is a list of at most {most} events.", most=MOST_EVENTS))
        self.kind = kind
        self.events: list[Json] = []
        self._states: list[S] = []
        if earlier and earlier.kind is kind:
            same = sum(1 for _same in takewhile(bool, map(eq, earlier.events, events)))
            self.events, self._states = earlier.events[:same], earlier._states[:same]
        self._extend(events[len(self.events) :])
        self.cursor = len(self.events)

    def _extend(self, events: Sequence[Json]) -> None:
        for event in with_progress(events):
            try:
                after = (
                    self.kind.apply(self._states[-1], Event(event))
                    if self._states
                    else self.kind.begin(Event(event))
                )
            except InputError as error:
                message = _("Event {n} is damaged: {cause}", n=len(self.events) + 1, cause=error.text)
                raise InputError("log", message) from None
            self.events.append(event)
            self._states.append(after)

    def go_to(self, cursor: object) -> None:
        if type(cursor) is not int or not min(len(self.events), 1) <= cursor <= len(self.events):
            raise InputError("log", Event({}).wrong("cursor").text)
        self.cursor = cursor

    @property
    def state(self) -> S:
        return self._states[self.cursor - 1]

    def act(self, command: Json) -> "CommandResult":
        """Carries out a command at the cursor. Its new events replace any that were undone."""
        try:
            reply: CommandResult = (
                self.kind.act(self.state, command) if self.events else {"events": self.kind.start(command)}
            )
        except MissingDieError as missing:
            return {"needs": missing.need}
        except UnansweredError as unanswered:
            return {"ask": unanswered.ask}
        except UndecidedError as undecided:
            return {"question": undecided.question}
        except Objection as objection:
            return {"objection": {"text": objection.text, "rule": cited(self.state.book, objection.rule)}}
        if "events" not in reply:
            return reply
        first, *rest = reply["events"]
        events = [first, *(event | {"joined": True} for event in rest)]
        if self.cursor + len(events) > MOST_EVENTS:
            raise InputError(
                "log", _("The log is full, at {most} events. Start a new one.", most=MOST_EVENTS)
            )
        kept = (self.events, self._states)
        self.events, self._states = self.events[: self.cursor], self._states[: self.cursor]
        try:
            self._extend(events)
        except InputError:
            self.events, self._states = kept
            raise
        self.cursor = len(self.events)
        return {"events": events}

    def step(self, way: int) -> int | None:
        """The cursor after an undo (−1) or a redo (1). Events that one command made go together."""
        cursor = self.cursor + way
        while 0 < cursor < len(self.events) and self.events[cursor].get("joined"):
            cursor += way
        return cursor if 0 < cursor <= len(self.events) else None

    def journal(self, audience: Audience, most: int) -> "list[PlayEntry]":
        return self.kind.journal(self._states[: self.cursor], audience, most)
