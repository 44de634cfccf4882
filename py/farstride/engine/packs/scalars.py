"""One value of a pack, as people type it."""

import re
from fractions import Fraction
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from farstride.engine.forms.fields import LONGEST_NAME, NO, YES
from farstride.engine.rulebook.tables import RowOf
from farstride.engine.text.errors import DataError, InputError
from farstride.engine.text.messages import Text, _
from farstride.engine.text.names import not_known, showable
from farstride.engine.text.numerals import read_number

LONGEST_NOTE = 1000
WORDINGS = {"label": LONGEST_NAME, "short": LONGEST_NAME, "note": LONGEST_NOTE}
"""The only texts that a pack may give, with their lengths. The others have placeholders."""
ICONS = (
    "plain grass fields hills mountain slope cliff rocks tree forest thicket palm swamp desert snow mud waves river "
    "thorns road bridge ruin house city tower tent boot run horse camel paw wing boat pack compass sun moon eye "
    "flame drop wind star"
)


class Place(NamedTuple):
    """A key of the pack: as it was typed, and as the book has it."""

    typed: tuple[str, ...] = ()
    path: tuple[str, ...] = ()

    def wrong(self, text: Text) -> DataError:
        return DataError(".".join(self.path), text)


def as_key(name: str) -> str:
    """`Dragon's Teeth` becomes `dragon_s_teeth`."""
    return "_".join(re.findall(r"[^\W_]+", name.casefold()))


def bare(kind: Any) -> Any:
    """A type without its bounds and its `| None`."""
    if get_origin(kind) in (Union, UnionType):
        return bare(next(arg for arg in get_args(kind) if arg is not NoneType))
    return bare(get_args(kind)[0]) if get_origin(kind) is Annotated else kind


def plain_text(given: object, place: Place, longest: int) -> str:
    text = " ".join(given.split()) if isinstance(given, str) else ""
    if not text or len(text) > longest or not showable(text):
        raise place.wrong(_("Give a text of at most {most} characters.", most=longest))
    return text


def number_at(text: str, place: Place) -> Fraction:
    try:
        return read_number(text, "", high=0)
    except InputError as error:
        raise place.wrong(error.text) from None


def scalar(kind: Any, given: str, place: Place) -> str:
    """A value that is not a number, as the book's own data would have it."""
    plain, name = bare(kind), place.path[-1]
    if plain is bool:
        return "true" if as_key(given) in YES else "false" if as_key(given) in NO else given
    if name == "icon" and as_key(given) not in ICONS.split():
        raise place.wrong(not_known(given, ICONS.split()))
    if (
        name == "icon"
        or get_origin(plain) is Literal
        or any(isinstance(note, RowOf) for note in notes_of(kind))
    ):
        return given.strip() if "." in given else as_key(given)  # a rule's id keeps its dot
    return plain_text(given, place, WORDINGS.get(name, LONGEST_NAME))


def notes_of(kind: Any) -> list[Any]:
    """All that a type is made of, its annotations included."""
    return [kind, *(note for part in get_args(kind) for note in notes_of(part))]
