"""Checking a pack of house rules, or a game of one's own."""

from typing import NotRequired, TypedDict

from farstride.messages.basics import Problem, Values
from farstride.messages.forms import Description
from farstride.messages.reference import ReferenceTable


class PackRequest(TypedDict):
    """The text of a pack to check."""

    pack: str
    lang: NotRequired[str]


class Trial(TypedDict):
    """A question that shows what a pack does."""

    calculator: str
    inputs: Values


class Checked(TypedDict):
    """A pack that can be used: what it changes, its likely slips, and the calculators to try it in."""

    game: str
    name: str
    changes: ReferenceTable | None
    warnings: list[Problem]
    forms: list[Description]
    trial: Trial
