"""What every game's book has: its rules in words, and our rulings. Each game adds its tables."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple, Self

from farstride.engine.records import Unique, record
from farstride.engine.rulebook.die import Die
from farstride.engine.rulebook.tables import Row, RuleId, Table
from farstride.engine.text.texts import PLACEHOLDER, Ratio, Text, _

HOUSE = "house"
"""What the steps of house rules give as their rule."""


@record
class About:
    """How a game is introduced and credited."""

    name: Text
    summary: Text
    icon: str
    credit: Text


@record
class Rule:
    """One rule of a game, in our words."""

    key: str
    label: Text
    text: Text
    """Its `{table.key}` placeholders are filled from the book, so no number is written twice."""
    source: Text | None = None
    """Where the rule comes from, if that differs from its topic's source."""


@record
class Topic:
    """A section of the reference page: some rules, and the tables that go with them."""

    key: str
    label: Text
    source: Text
    rules: dict[str, Rule]
    tables: tuple[str, ...] = ()


@record
class Option(Row):
    """One of the ways that a ruling can be switched."""

    text: Text


@record
class Ruling:
    """What we decided where the book is silent. It can be switched if it has `options` or a `number`."""

    key: str
    label: Text
    rule: RuleId
    text: Text
    options: Table[Option] | None = None
    choice: str = ""
    number: Fraction | None = None
    low: int = 0
    high: int = 0
    switched: bool = False
    """Whether the request or a pack changed it."""
    by_pack: bool = False

    @property
    def switchable(self) -> bool:
        return self.options is not None or self.number is not None

    @property
    def wording(self) -> Text:
        """The text of the ruling as it is in force."""
        return self.options[self.choice].text if self.options else self.text


class Change(NamedTuple):
    """One thing that a pack changes. With neither `before` nor `after`, it is a new row."""

    path: tuple[str, ...]
    what: object
    before: object = None
    after: object = None

    def told(self, name: Text) -> Text:
        if self.after is None:
            return _("House rule ({pack}): {what} is added.", pack=name, what=self.what)
        return _(
            "House rule ({pack}): {what} is {after}, in place of {before}.",
            pack=name,
            what=self.what,
            after=self.after,
            before=self.before,
        )


class Note(NamedTuple):
    """A remark that a pack wants shown with answers."""

    text: Text
    rule: str | None
    """The id of the rule whose answers show the note. With none, all answers do."""


class Doubt(NamedTuple):
    """Something in a pack that can be read, but probably not as its writer meant."""

    text: Text
    """It names the line, the key and what was probably meant."""
    line: int | None
    refuses: bool
    """A fresh pack is refused for it. One that was stored still opens, with a warning."""
    path: tuple[str, ...]
    hint: Text
    """Just what was probably meant."""


@record
class House:
    """The pack that a book was made with."""

    name: Text
    credit: Text | None
    changes: tuple[Change, ...]
    notes: tuple[Note, ...]
    doubts: tuple[Doubt, ...]


@record
class Book(Unique):
    """A game's rules, rulings and tables as typed records. Each game's subclass adds its tables."""

    about: About
    topics: dict[str, Topic]
    rulings: dict[str, Ruling]
    house: House | None = None
    annex: tuple[Any, ...] = ()
    """The sections that are left as plain data until they are needed: the book's own, and then a pack's."""

    annexed = tuple[str, ...]()
    """The keys of those sections."""

    costly = tuple[str, ...]()
    """The cached properties that a `twin` takes over."""

    def twin(self, **parts: object) -> Self:
        """A copy with some parts that are made anew, but have the same figures."""
        copy = replace(self, **parts)  # type: ignore[arg-type]
        vars(copy).update({name: vars(self)[name] for name in self.costly if name in vars(self)})
        return copy

    def check(self) -> None:
        """Raises `DataError` where a pack's figures are each within bounds, but don't go together."""

    def has_rule(self, key: str) -> bool:
        """Whether the reference page shows the rule with this key."""
        return True

    @classmethod
    def icon_for(cls, name: str) -> str | None:
        """The icon for a pack's new row that names none."""
        return None

    @cached_property
    def rules(self) -> dict[str, Rule]:
        return {key: rule for topic in self.topics.values() for key, rule in topic.rules.items()}

    def at(self, path: str) -> Any:
        """The table, row or number at a dotted path."""
        found: Any = self
        for name in path.split("."):
            found = found[name] if isinstance(found, Mapping) else getattr(found, name)
        return found

    def filled(self, text: Text) -> Text:
        """A rule's or ruling's wording with this book's numbers in it."""
        return Text(
            text.message, {path: _figure(self.at(path)) for path in PLACEHOLDER.findall(text.message)}
        )


def _figure(value: object) -> object:
    if isinstance(value, Die):
        return value.notation
    return Ratio(value) if isinstance(value, Fraction) else value
