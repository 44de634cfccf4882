"""The working, as data: each step names its rule."""

from typing import Literal, NamedTuple

from farstride.engine.rulebook.book import HOUSE, Book, Change
from farstride.engine.text.texts import Text


class Step(NamedTuple):
    """One line of an answer's working."""

    rule: str
    text: Text | None
    """None stands for the rule's own wording."""
    kind: Literal["step", "reminder", "warning", "house"]


class Trace:
    """What one run of a rule writes down: its steps, and the rulings that it rests on."""

    def __init__(self, book: Book) -> None:
        self._book = book
        self.steps: list[Step] = []
        self.rulings: dict[str, None] = {}

    def step(self, rule: str, text: Text) -> None:
        """Adds a piece of the arithmetic."""
        self.steps.append(Step(rule, text, "step"))

    def remind(self, rule: str, text: Text | None = None) -> None:
        """Adds a rule that bears on the answer but changes no number."""
        self.steps.append(Step(rule, text, "reminder"))

    def warn(self, rule: str, text: Text | None = None) -> None:
        """Adds what the reader must not miss, such as a limit. It is shown beside the answer, and in every export."""
        self.steps.append(Step(rule, text, "warning"))

    def house(self, change: Change) -> None:
        """Adds a house rule that isn't a figure, so that reading it went unnoticed."""
        assert self._book.house
        self.steps.append(Step(HOUSE, change.told(self._book.house.name), "house"))

    def absorb(self, other: "Trace") -> None:
        """Takes over another trace's rulings, and those of its steps that aren't here yet."""
        self.rulings |= other.rulings
        self.steps += [step for step in other.steps if step not in self.steps]

    def ruling(self, name: str) -> str:
        """Notes that the answer rests on a ruling, and gives the choice in force (empty if it has none)."""
        self.rulings[name] = None
        return self._book.rulings[name].choice
