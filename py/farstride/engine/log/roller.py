"""The dice of one command in saved play: the table's own, or rolled from the command's seed."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from farstride.engine.answers.requests import read_die, read_seed
from farstride.engine.dice.rolling import Dice, Faces
from farstride.engine.records import Json
from farstride.engine.rulebook.book import Book
from farstride.engine.rulebook.die import Die, notation
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.names import as_mapping
from farstride.engine.text.texts import Text

if TYPE_CHECKING:
    from farstride.messages.play import PlayNeed

T = TypeVar("T")
B = TypeVar("B", bound=Book)
SPREAD = 1_000_003
"""Keeps the seeds of one command's turns and sets apart."""


class Roll(NamedTuple):
    die: str
    faces: str


class MissingDieError(Exception):
    """The table rolls its own dice, and this one is next."""

    def __init__(self, need: "PlayNeed") -> None:
        self.need = need


class Roller:
    """Runs rules with a command's dice, and raises `MissingDieError` for one that it neither has nor can roll."""

    def __init__(self, command: Json, turn: int = 0) -> None:
        self._given = as_mapping(command.get("dice", {}), "dice")
        self._seed = None if command.get("seed") is None else read_seed(command["seed"]) * SPREAD + turn
        self.faces: list[tuple[str, tuple[int, ...]]] = []
        """Each die that has been used, with its faces."""

    @property
    def rolls(self) -> list[Roll]:
        """Each die that has been used, with its faces written out for a journal."""
        return [Roll(key, ", ".join(map(str, faces))) for key, faces in self.faces]

    def run(
        self,
        rule: Callable[[Any, B, Dice, Trace], T],
        inputs: object,
        book: B,
        number: int = 0,
        of: Text | None = None,
    ) -> T:
        """Runs a rule to its one result. A rule that is run again has a `number`, and dice named like `distance.2`."""
        return self._with_dice(
            vars(book.at("dice")).values(), lambda dice: rule(inputs, book, dice, Trace(book)), number, of
        )

    def roll(self, die: Die) -> int:
        return self._with_dice([die], lambda dice: dice.roll(die))

    def _with_dice(
        self, known: Iterable[Die], use: Callable[[Dice], T], number: int = 0, of: Text | None = None
    ) -> T:
        suffix = f".{number}" if number else ""
        listed = {
            die.key: read_die(self._given[die.key + suffix], die, die.count)
            for die in known
            if die.key + suffix in self._given
        }
        dice = Dice(Faces(listed, None if self._seed is None else self._seed * SPREAD + number))
        result = use(dice)
        for die, faces, missing in dice.asked.values():
            if missing:
                label = of._replace(args={**of.args, "die": die.label}) if of else die.label
                name, sides = die.key + suffix, die.sides
                raise MissingDieError(
                    {
                        "name": name,
                        "label": label,
                        "die": notation(1, sides),
                        "sides": sides,
                        "count": missing,
                    }
                )
            if faces:
                self.faces.append((die.key, tuple(faces)))
        return result
