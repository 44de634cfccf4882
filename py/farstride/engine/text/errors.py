"""What the package raises."""

from collections.abc import Iterator
from contextlib import contextmanager

from farstride.engine.records import Json
from farstride.engine.text.texts import ENGLISH, Language, Text, _


class InputError(ValueError):
    """A request that can't be answered. `field` is the input's name or path; `message` says what would do."""

    def __init__(self, field: str, text: Text, say: Language = ENGLISH, line: int | None = None) -> None:
        self.field = field
        self.language = None if say is ENGLISH else say.code
        self.line = line
        """The line at fault, in the text of a pack or a map."""
        self.text = text
        self.message = say(text)
        super().__init__(field, text)

    def __str__(self) -> str:
        return self.message

    def in_language(self, say: Language) -> "InputError":
        return InputError(self.field, self.text, say, self.line)

    def as_json(self) -> Json:
        return {"field": self.field, "message": self.message} | ({"line": self.line} if self.line else {})


def at_line(field: str, line: int, cause: Text) -> InputError:
    """An input error whose message starts with the number of its line."""
    return InputError(field, _("Line {n}: {cause}", n=str(line), cause=cause), line=line)


class DataError(ValueError):
    """A game's tables are wrong. `path` leads to the key at fault."""

    def __init__(self, path: str, text: Text, line: int | None = None, *, below: int = 0) -> None:
        self.path, self.text, self.line = path, text, line
        self.below = below
        """The line at fault inside the key's own text, counted from 1. It is 0 for the key itself."""
        super().__init__(f"{f'line {line}: ' if line else ''}{path}: {ENGLISH(text)}")


@contextmanager
def speaking(say: Language) -> Iterator[None]:
    """Puts the input errors that leave this block into a language, unless they have left English already."""
    try:
        yield
    except InputError as error:
        raise error if error.language else error.in_language(say) from None
