"""Saved play is a log of events, which pure functions fold into state.

An event records its outcome, so folding never rolls a die or applies a rule, and a later change to the rules
leaves the past as it was. Undo moves a cursor back along the log.
"""

import re
from collections.abc import Callable, Collection, Sequence
from fractions import Fraction
from typing import Any, Generic, NamedTuple, TypeVar

from farstride.engine.book import Book
from farstride.engine.cup import MissingDieError
from farstride.engine.errors import InputError
from farstride.engine.inputs import read_inputs
from farstride.engine.messages import Text, _
from farstride.engine.names import not_known
from farstride.engine.numerals import as_key
from farstride.engine.records import Json

S = TypeVar("S")
T = TypeVar("T")

MOST_EVENTS = 20_000
LARGEST = 10**12
AMOUNT = re.compile(r"([0-9]{1,400})/([1-9][0-9]{0,399})")


class Event:
    """Typed access to one event. It may come from a file, so nothing in it is taken on trust."""

    def __init__(self, data: object) -> None:
        self.data: Json = data if isinstance(data, dict) else {}

    def _get(self, name: str, kind: type[T]) -> T:
        value = self.data.get(name)
        if type(value) is not kind:
            raise self.wrong(name)
        return value

    def wrong(self, name: str) -> InputError:
        return InputError(name, _("“{name}” is missing or wrong.", name=name))

    def text(self, name: str) -> str:
        return self._get(name, str)

    def key(self, name: str, keys: Collection[str]) -> str:
        if (value := self.text(name)) not in keys:
            raise self.wrong(name)
        return value

    def flag(self, name: str) -> bool:
        """Left out means no."""
        return name in self.data and self._get(name, bool)

    def whole(self, name: str, low: int = 0) -> int:
        if not low <= (value := self._get(name, int)) <= LARGEST:
            raise self.wrong(name)
        return value

    def amount(self, name: str) -> Fraction:
        if not isinstance(self.data.get(name), str):
            return Fraction(self.whole(name))
        found = AMOUNT.fullmatch(self.data[name])
        if not found or int(found[1]) > LARGEST * int(found[2]):
            raise self.wrong(name)
        return Fraction(int(found[1]), int(found[2]))

    def parts(self, name: str) -> list["Event"]:
        return [Event(part) for part in self._get(name, list)]


class Tool(NamedTuple, Generic[S]):
    """A change that is made through a form."""

    label: Text
    icon: str
    inputs: type
    values: Callable[[S], Json]
    """What the form starts with."""
    event: Callable[[S, Any, Json], Json]
    """The event, from the state, the inputs and the whole command."""
    fixed: tuple[str, ...] = ()
    """Inputs that the form leaves out for now."""

    def use(self, state: S, command: Json, book: Book) -> Json:
        """Gives the form, or once the command has its `values`, the event."""
        if "values" not in command:
            return {
                "form": {
                    "title": self.label,
                    "inputs": self.inputs,
                    "values": self.values(state),
                    "fixed": self.fixed,
                }
            }
        return {"events": [self.event(state, read_inputs(self.inputs, command["values"], book), command)]}


def action(label: object, icon: str | None, command: Json, primary: bool = False) -> Json:
    """A button in a view."""
    return {"label": label, "icon": icon, "command": command, "primary": primary}


def tile(
    key: str, label: Text, value: object, text: object, unit: Text | None = None, tone: str | None = None
) -> Json:
    """A count in a view."""
    return {"name": key, "label": label, "exact": as_key(value), "text": text, "unit": unit, "tone": tone}


def unknown_command(command: Json, known: Sequence[str]) -> InputError:
    return InputError("type", not_known(command.get("type"), known))


class Companion(Generic[S]):
    """What a kind of saved play must provide. All of it is pure."""

    def begin(self, event: Event) -> S:
        raise NotImplementedError

    def apply(self, state: S, event: Event) -> S:
        raise NotImplementedError

    def start(self, command: Json) -> list[Json]:
        """The first events of a new log."""
        raise NotImplementedError

    def act(self, state: S, command: Json) -> Json:
        """`{"events": […]}`, or something for the page to show or ask first, such as a `form`."""
        raise NotImplementedError

    def view(self, state: S, players: bool) -> Json:
        raise NotImplementedError

    def journal(self, states: Sequence[S], players: bool, most: int) -> list[Json]:
        """The newest entries first."""
        raise NotImplementedError


class Logbook(Generic[S]):
    def __init__(self, companion: Companion[S], events: object) -> None:
        if not isinstance(events, list) or len(events) > MOST_EVENTS:
            raise InputError("log", _("A log is a list of at most {most} events.", most=MOST_EVENTS))
        self.companion = companion
        self.events: list[Json] = []
        self._states: list[S] = []
        self._extend(events)
        self.cursor = len(self.events)

    def _extend(self, events: Sequence[Json]) -> None:
        for event in events:
            try:
                after = (
                    self.companion.apply(self._states[-1], Event(event))
                    if self._states
                    else self.companion.begin(Event(event))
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

    def act(self, command: Json) -> Json:
        """New events replace any that were undone."""
        try:
            reply = (
                self.companion.act(self.state, command)
                if self.events
                else {"events": self.companion.start(command)}
            )
        except MissingDieError as missing:
            return {"needs": missing.need}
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

    def journal(self, players: bool, most: int) -> list[Json]:
        return self.companion.journal(self._states[: self.cursor], players, most)
