"""The parts that every kind of saved play offers: forms, buttons and counts."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from farstride.engine.forms.inputs import read_inputs
from farstride.engine.records import Json
from farstride.engine.rulebook.book import Book
from farstride.engine.text.errors import InputError
from farstride.engine.text.messages import Text
from farstride.engine.text.names import not_known
from farstride.engine.text.numerals import as_key

S = TypeVar("S")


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


class Objection(Exception):  # noqa: N818 (it is an answer, not an error)
    """The action is against a rule. The players may do it anyway, since adventures make exceptions."""

    def __init__(self, rule: str, text: Text) -> None:
        self.rule, self.text = rule, text
