"""What all the forms of the editor have in common."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from farstride.editing.controls import cleaned
from farstride.editing.draft import Draft
from farstride.editing.figures import NEW, PASTED, Path
from farstride.engine.forms.fields import LONGEST_NAME
from farstride.engine.packs.merging import LONGEST_KEY
from farstride.engine.packs.scalars import as_key
from farstride.engine.records import Json
from farstride.engine.text.errors import InputError
from farstride.engine.text.texts import Language, Text, _

if TYPE_CHECKING:
    from farstride.messages.forms import Field

BACK_TO_THE_BOOK, REMOVE = _("Back to the book"), _("Remove")


class Form(NamedTuple):
    title: object
    fields: "Sequence[Field]"
    """Each has the present value as its default."""
    about: object = None
    links: Mapping[Path, object] = {}
    """Other forms that it leads to."""


class Part:
    """A part of a pack that has one form."""

    def __init__(self, draft: Draft, path: Path, say: Language) -> None:
        self.draft, self.path, self.say, self.book = draft, path, say, draft.book

    def form(self) -> Form:
        raise NotImplementedError

    def change(self, changed: Json, values: Json) -> None:
        """Puts a form into the draft. `values` has every field, and `changed` those that the user has changed."""
        raise NotImplementedError

    def field_at(self, path: Path) -> str | None:
        """The field that a fault at this path in the pack belongs to, if the form has it."""
        return None

    def line_at(self, path: Path) -> int | None:
        """The line of that field's text, if each line is a row of the pack."""
        return None

    def is_printed(self) -> bool:
        """Whether something of the game's own is left once the pack's part is taken out."""
        return self.draft.is_printed(self.path)

    def removal(self) -> Text | None:
        """What taking the part out of the pack is called, if it is in the pack."""
        if self.draft.given(self.path) in (None, "", {}) and self.is_printed():
            return None
        return None if self.path[-1] in (NEW, PASTED) else BACK_TO_THE_BOOK if self.is_printed() else REMOVE

    def remove(self) -> None:
        self.draft.drop(self.path)


def new_key(raw: object, field: str = "label") -> str:
    """The key for what has been given this name."""
    name = cleaned(raw)
    if not as_key(name) or len(name) > LONGEST_NAME:
        raise InputError(field, _("Give a name, of at most {most} letters or digits.", most=LONGEST_NAME))
    return as_key(as_key(name)[:LONGEST_KEY])


def taken(name: object) -> InputError:
    return InputError("label", _("“{name}” is there already. Change it, or choose another name.", name=name))
