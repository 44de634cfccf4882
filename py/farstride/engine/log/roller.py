"""The dice of one command in saved play: the table's own, or rolled from the command's seed."""

from collections import Counter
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
        self._base = None if command.get("seed") is None else read_seed(command["seed"]) * SPREAD
        self._turn, self._taken = turn, Counter[str]()
        """How many of each of the table's dice `throw` has used in this turn."""
        self.begin(turn)

    def begin(self, turn: int, part: int = 0, recorded: Iterable[Roll] = ()) -> None:
        """Goes on to another turn, or part of one. What is played again has its `recorded` rolls first."""
        if turn != self._turn:
            self._turn, self._taken = turn, Counter()
        self._seed = None if self._base is None else self._base + turn
        self._first, self._thrown, self._recorded = part * SPREAD, Counter[str](), list(recorded)
        self.faces: list[tuple[str, tuple[int, ...]]] = []
        """Each die that has been used since, with its faces."""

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

    def throw(self, die: Die) -> tuple[int, ...]:
        """The faces of a die that may be thrown any number of times. Each throw takes the table's next faces."""
        faces = self._again(die, take=True)
        if not faces:
            raw, first = self._given.get(die.key, []), self._taken[die.key]
            listed = (
                raw.replace(",", " ").split()
                if isinstance(raw, str)
                else raw
                if isinstance(raw, list)
                else [raw]
            )
            faces = tuple(read_die(listed[first : first + die.count], die, die.count))
            self._taken[die.key] += len(faces)
            seeded = Faces(None, None if self._seed is None else self._seed * SPREAD)
            start = self._first + self._thrown[die.key]
            faces += tuple(filter(None, (seeded.at(die, start + at) for at in range(len(faces), die.count))))
        if len(faces) < die.count:
            raise MissingDieError(_need(die, die.key, die.label, die.count - len(faces)))
        self._thrown[die.key] += die.count
        self.faces.append((die.key, faces))
        return faces

    def _again(self, die: Die, take: bool) -> tuple[int, ...]:
        """The next recorded faces of a die, if they fit it."""
        for roll in (roll for roll in self._recorded if roll.die == die.key):
            listed = roll.faces.split(", ")
            if len(listed) == die.count and set(listed) <= set(map(str, range(1, die.sides + 1))):
                if take:
                    self._recorded.remove(roll)
                return tuple(map(int, listed))
        return ()

    def _with_dice(
        self, known: Iterable[Die], use: Callable[[Dice], T], number: int = 0, of: Text | None = None
    ) -> T:
        suffix = f".{number}" if number else ""
        listed = {
            die.key: read_die(self._given[die.key + suffix], die, die.count)
            if die.key + suffix in self._given
            else self._again(die, take=False)
            for die in known
        }
        dice = Dice(Faces(listed, None if self._seed is None else self._seed * SPREAD + number))
        result = use(dice)
        for die, faces, missing in dice.asked.values():
            if missing:
                label = of._replace(args={**of.args, "die": die.label}) if of else die.label
                raise MissingDieError(_need(die, die.key + suffix, label, missing))
            if faces:
                self._again(die, take=True)
                self.faces.append((die.key, tuple(faces)))
        return result


def _need(die: Die, name: str, label: Text, count: int) -> "PlayNeed":
    return {"name": name, "label": label, "die": notation(1, die.sides), "sides": die.sides, "count": count}
