"""Saved play: a request about a log, and all that can come of it."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypeAlias, TypedDict

from farstride.messages.basics import Values, Words
from farstride.messages.campaign import HexCard, KeyMatches, KeyReport, PlayersNotes
from farstride.messages.controls import FormToFill, PlayAction
from farstride.messages.expedition import PlayView
from farstride.messages.maps import Picture
from farstride.messages.reference import CitedRule, ReferenceTable
from farstride.messages.table import TableView

AnyView: TypeAlias = PlayView | TableView


class PlayRequest(TypedDict):
    """A look at a log up to its `cursor`, or a `command` to carry out there."""

    game: str
    kind: str
    token: str
    """The page's name for the log, under which Python keeps its reading of it."""
    cursor: int
    log: NotRequired[list[Values]]
    """The events. They are needed only after a reply has asked for them with `resend`."""
    command: NotRequired[Values]
    audience: NotRequired[Literal["referee", "players"]]
    entries: NotRequired[int]
    """How many of the journal's newest entries are wanted."""
    lang: NotRequired[str]


class PlayEntry(TypedDict):
    """One entry of a journal. A day of an expedition has a `title`."""

    day: int
    title: NotRequired[Words]
    icon: str | None
    text: Words
    tone: NotRequired[str | None]
    secret: NotRequired[bool]
    response: NotRequired[bool]
    """It is what came of the party's response to the day's events."""
    lines: NotRequired[Sequence[Words]]
    """What happened."""
    finds: NotRequired[Sequence[Words]]
    """Its landmarks and searches, in the key's own words, which may have a little Markdown."""
    remarks: NotRequired[Sequence[Words]]
    """Where it happened."""
    secrets: NotRequired[Sequence[Words]]
    """What the players don't know."""
    rolls: NotRequired[Sequence[Words]]


class PlayNeed(TypedDict):
    """The dice that the table must roll next."""

    name: str
    label: Words
    die: Words
    sides: int
    count: int


class PlayObjection(TypedDict):
    """Why a command is against the rules. It is carried out if it is sent again with `anyway`."""

    text: Words
    rule: CitedRule


class PlayQuestion(TypedDict):
    """A choice to make first. Each button's command is what it adds to the one that was sent."""

    title: Words
    text: Words
    choices: list[PlayAction]


class PlayAsk(TypedDict):
    """A roll that the players make. The command is sent again with its answer in `answers`, under its `name`."""

    name: str
    title: Words
    text: Words
    before: Sequence[Words]
    """What has happened so far, which the page hasn't shown yet."""
    choices: list[PlayAction]
    """Each button's command has the `answer`."""
    form: FormToFill | None
    """Its values are the answer, where a button isn't enough."""


class KeptParty(TypedDict):
    """A party to save for the next game, and how many of its figures are `left_out`."""

    name: Words
    body: Values
    left_out: int


class PrintedSheet(TypedDict):
    """The tables and rules that one game of Dozen Die needs."""

    tables: list[ReferenceTable]
    rules: list[CitedRule]


class CommandResult(TypedDict, total=False):
    """What a command comes to. It is just one of these: new events, or something to show or ask first."""

    events: list[Values]
    form: FormToFill
    needs: PlayNeed
    objection: PlayObjection
    ask: PlayAsk
    question: PlayQuestion
    keep: KeptParty
    sheet: PrintedSheet
    picture: Picture
    card: HexCard
    found: KeyMatches
    key_report: KeyReport
    notes: PlayersNotes
    file: Values
    """A key to export: its `rows`, its `text` or its `base64`."""


class PlayReply(CommandResult, total=False):
    """A command's result. A look at the log, and a command that made events, also get how things stand."""

    view: AnyView
    journal: list[PlayEntry]
    """The newest entries first."""
    earlier: bool
    """The journal has more entries than these."""
    house: str | None
    """The name of the pack that the log is played under."""
    cursor: int
    undo: int | None
    """The cursor after an undo, if there is anything to undo."""
    redo: int | None
    resend: bool
    """Python doesn't have the log, so the request must be sent again with it."""
