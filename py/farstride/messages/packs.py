"""Checking and editing a pack of house rules, or a game of one's own."""

from typing import Literal, NotRequired, TypedDict

from farstride.messages.basics import Problem, Values
from farstride.messages.forms import Description, Field


class PackRequest(TypedDict):
    """The text of a pack to check."""

    pack: str
    lang: NotRequired[str]


class Slip(Problem):
    """A fault or a doubt in a pack's text."""

    repaired: NotRequired[str]
    """The whole text as it was probably meant."""


class PackChange(TypedDict):
    """One thing that a pack changes, with the path of its form."""

    path: str
    what: str
    before: str
    after: str


class Adding(TypedDict):
    """The way to another form."""

    path: str
    label: str


class SectionEntry(Adding):
    """A row or a figure, with its present values in words."""

    summary: str
    changed: bool


class Section(TypedDict):
    """A table or a group of figures."""

    key: str
    title: str
    entries: list[SectionEntry]
    adding: Adding | None


class Checked(TypedDict):
    """A pack that can be used: what it changes, its likely slips, and all that its forms can change."""

    game: str
    name: str
    changes: list[PackChange] | None
    """A game of one's own has no book to differ from."""
    is_idle: bool
    """It changes nothing, and has no notes."""
    warnings: list[Slip]
    sections: list[Section]
    adding: list[Adding]


class Unusable(TypedDict):
    """A pack that can't be used."""

    fault: Slip


class Trial(TypedDict):
    """A question to a calculator."""

    calculator: str
    inputs: Values


class Trials(TypedDict):
    """The calculators to try a pack in, and a question to begin with."""

    forms: list[Description]
    trial: Trial
    differs: bool
    """The pack changes what is shown of that question's answer."""


class EditRequest(TypedDict):
    """Opens the form at a path, saves it, or takes its part out. The path `new` starts a pack."""

    game: str
    pack: str | None
    """With none, house rules are begun."""
    action: Literal["open", "save", "remove"]
    path: str
    values: NotRequired[Values]
    lang: NotRequired[str]


class PartForm(TypedDict):
    """The form for one part of a pack. Each field's default is its present value."""

    title: str
    about: str
    fields: list[Field]
    links: list[Adding]
    removal: str | None
    """The label of the button that takes the part out of the pack, if it is in it."""


class Edited(TypedDict, total=False):
    """The form that was asked for, or else the pack's text after the edit."""

    form: PartForm
    pack: str
    game: str
    name: str
