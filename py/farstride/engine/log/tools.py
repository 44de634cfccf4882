"""The parts that every kind of saved play offers: forms, buttons and counts."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from farstride.engine.forms.inputs import inputs_record
from farstride.engine.records import Json
from farstride.engine.rulebook.book import Book
from farstride.engine.text.errors import InputError
from farstride.engine.text.names import not_known
from farstride.engine.text.numerals import as_key
from farstride.engine.text.texts import Text

if TYPE_CHECKING:
    from farstride.messages.controls import PlayAction, Tile
    from farstride.messages.play import PlayAsk, PlayQuestion
    from farstride.messages.reference import CitedRule


class Form(NamedTuple):
    """What a command asks to have filled in. The command is then sent again, with its `values`."""

    label: Text
    icon: str
    inputs: Any
    """A record of inputs. Or their fields by name, for a form that is offered far more often than it is opened."""
    values: Json
    """The values that the form starts with."""
    fixed: tuple[str, ...] = ()
    """The inputs that don't apply now, and are left out."""
    rolls: bool = False
    """It sets up a roll, which the table may make with its own dice."""

    @property
    def record(self) -> type:
        kind: type = inputs_record(self.inputs) if isinstance(self.inputs, dict) else self.inputs
        return kind


def action(label: object, icon: str | None, command: Json, primary: bool = False) -> "PlayAction":
    """A button in a view."""
    return {"label": label, "icon": icon, "command": command, "primary": primary}


def tile(
    key: str, label: Text, value: object, text: object, unit: Text | None = None, tone: str | None = None
) -> "Tile":
    """A count in a view."""
    return {"name": key, "label": label, "exact": as_key(value), "text": text, "unit": unit, "tone": tone}


def unknown_command(command: Json, known: Sequence[str]) -> InputError:
    return InputError("type", not_known(command.get("type"), known))


class Objection(Exception):  # noqa: N818 (it is an answer, not an error)
    """The action is against a rule. The players may do it anyway, since adventures make exceptions."""

    def __init__(self, rule: str, text: Text) -> None:
        self.rule, self.text = rule, text


class UnansweredError(Exception):
    """The table must say how a roll of its own has gone."""

    def __init__(self, ask: "PlayAsk") -> None:
        self.ask = ask


class UndecidedError(Exception):
    """The referee must choose something first."""

    def __init__(self, question: "PlayQuestion") -> None:
        self.question = question


def cited(book: Book, key: str) -> "CitedRule":
    """A rule in words."""
    return {"id": key, "label": book.rules[key].label, "text": book.filled(book.rules[key].text)}
