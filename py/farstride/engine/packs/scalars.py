"""One value of a pack, as people type it."""

import re
from fractions import Fraction
from typing import NamedTuple

from farstride.engine.forms.fields import LONGEST_NAME, NO, YES
from farstride.engine.rulebook.shapes import Shape
from farstride.engine.rulebook.tables import WORD
from farstride.engine.text.errors import DataError, InputError
from farstride.engine.text.names import not_known, showable
from farstride.engine.text.numerals import read_number
from farstride.engine.text.texts import Text, _

LONGEST_NOTE = 1000
WORDINGS = {"label": LONGEST_NAME, "short": LONGEST_NAME, "note": LONGEST_NOTE}
"""The only texts that a pack may give, with their lengths. The others have placeholders."""
ICONS = (
    "plain grass fields hills mountain slope cliff rocks tree forest thicket palm swamp desert snow mud waves river "
    "thorns road bridge ruin house city tower tent boot run horse camel paw wing boat pack compass sun moon eye "
    "flame drop wind star berry bow swords shield flask heart hourglass dusk claw die map people"
)


class Place(NamedTuple):
    """Where a value is in a pack: its path of keys as they were typed, and as the book spells them."""

    typed: tuple[str, ...] = ()
    path: tuple[str, ...] = ()

    def wrong(self, text: Text) -> DataError:
        return DataError(".".join(self.path), text)


def as_key(name: str) -> str:
    """A name as a book's key: `Dragon's Teeth` becomes `dragon_s_teeth`."""
    return "_".join(re.findall(r"[^\W_]+", name.casefold()))


def plain_text(given: object, place: Place, longest: int) -> str:
    """A text of a pack on one line. It is refused if it is empty, too long or can't be shown."""
    text = " ".join(given.split()) if isinstance(given, str) else ""
    if not text or len(text) > longest or not showable(text):
        raise place.wrong(_("Give a text of at most {most} characters.", most=longest))
    return text


def number_at(text: str, place: Place) -> Fraction:
    """Reads a number, and names its place if it isn't one."""
    try:
        return read_number(text, "", high=0)
    except InputError as error:
        raise place.wrong(error.text) from None


def scalar(shape: Shape, given: str, place: Place) -> str:
    """A value that is not a number, as the book's own data would have it."""
    name = place.path[-1]
    if shape.kind is bool:
        return "true" if as_key(given) in YES else "false" if as_key(given) in NO else given
    if name == "icon" and as_key(given) not in ICONS.split():
        raise place.wrong(not_known(given, ICONS.split()))
    if name == "icon" or shape.choices or shape.row_of or WORD in shape.notes:
        return given.strip() if "." in given else as_key(given)  # a rule's id keeps its dot
    return plain_text(given, place, WORDINGS.get(name, LONGEST_NAME))
