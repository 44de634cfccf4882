"""One number of a pack, as people type it, and what they may have meant instead."""

import re
from fractions import Fraction
from typing import NamedTuple

from farstride.engine.packs.scalars import Place, number_at
from farstride.engine.records import Json
from farstride.engine.rulebook.shapes import Shape
from farstride.engine.rulebook.tables import ABSOLUTE, CHANCE, SHIFT, TAKEN_OFF, RolledOn
from farstride.engine.text.names import quoted
from farstride.engine.text.texts import Text, _

SO_MANY_IN = r"([0-9]{1,4})[ -]in[ -]([1-9][0-9]{0,3})"
MINUS = ("-", "−", "–")
TIMES = ("x", "×")
LIKE_A_PERCENTAGE = 10
"""A bare factor from here up was more likely meant as a percentage."""
USUAL_DIE = 6
MOST_SIDES = 100


class Figure(NamedTuple):
    """A number as it is read, and why that may not be what was meant."""

    value: Fraction
    doubt: Text | None = None
    refuses: bool = False


def read_figure(text: str, shape: Shape, place: Place, dice: Json) -> Figure:
    """Reads a number of a pack. A factor may also be `50%`, `+50%`, `2 in 6` or `×2`. `dice` are the game's."""
    if place.path[-1].endswith("percent"):
        return _percentage(text, place)
    if SHIFT in shape.notes:
        size = _factor(text.lstrip("+-−– "), True, place)
        return size._replace(value=-size.value if text.startswith(MINUS) else size.value)
    if shape.kind is int or ABSOLUTE in shape.notes:
        return _amount(text, shape, place, dice)
    return _factor(text, CHANCE in shape.notes, place)


def read_chance(text: str, place: Place) -> Figure:
    """Reads a chance, such as `1 in 6` or `25%`."""
    return _factor(text, True, place)


def read_factor(text: str, place: Place) -> Figure:
    """Reads a factor, such as `1/2` or `-50%`."""
    return _factor(text, False, place)


def _percentage(text: str, place: Place) -> Figure:
    """Reads a figure that the book keeps in per cent."""
    number = number_at(text.removesuffix("%"), place)
    if 0 < number < 1 and not text.endswith("%"):
        raise place.wrong(_("This is a percentage. Write it as one, such as 50%."))
    return Figure(number, _not_relative(text, number) if text.startswith("+") else None)


def _not_relative(text: str, number: Fraction) -> Text:
    """The warning that `+2` or `×2` sets a figure, rather than changes the book's."""
    return _(
        "{given} sets this figure to {n}, whatever the book has. Write just the figure that you want.",
        given=quoted(text),
        n=number,
    )


def _amount(text: str, shape: Shape, place: Place, dice: Json) -> Figure:
    """Reads a count, a distance or a modifier, which stands for itself and scales nothing."""
    rolled_on = note.dice if (note := shape.note(RolledOn)) else ()
    if found := re.fullmatch(SO_MANY_IN, text):
        if not rolled_on:
            raise place.wrong(_("{given} won't do. Give just {number}.", given=quoted(text), number=found[1]))
        return Figure(_face_for_chance(text, int(found[1]), int(found[2]), rolled_on, place, dice))
    number = number_at(text.lstrip("x×").removesuffix("%"), place)
    if text.endswith("%"):
        raise place.wrong(
            _("{given} won't do. Give the figure itself, not a percentage.", given=quoted(text))
        )
    if rolled_on and number.denominator != 1 and (found := re.fullmatch(r"(\d+)/(\d+)", text)):
        return Figure(_face_for_chance(text, int(found[1]), int(found[2]), rolled_on, place, dice))
    if TAKEN_OFF in shape.notes and number < 0:
        doubt = _(
            "This is taken off, so {given} is a bonus. For a penalty, write {n}.",
            given=quoted(text),
            n=-number,
        )
        return Figure(number, doubt)
    signed = shape.bounds and shape.bounds.low < 0
    relative = text.startswith(TIMES) or (text.startswith("+") and not signed)
    return Figure(number, _not_relative(text, number) if relative else None)


def _face_for_chance(
    text: str, count: int, out_of: int, names: tuple[str, ...], place: Place, dice: Json
) -> Fraction:
    """The highest face that gives a chance of `count` in `out_of` on each of these dice."""
    sides = [number_at(dice[name]["sides"], place) for name in names]
    faces = {Fraction(count, out_of) * one for one in sides}
    if len(faces) == 1 and (face := faces.pop()).denominator == 1:
        return face
    if out_of > MOST_SIDES or count > out_of:
        raise place.wrong(_("Give a whole number from {low} to {high}.", low=0, high=min(sides)))
    # `d8` would also set the count of a die that has one.
    changes = [
        f"{name}: {{sides: {out_of}}}" if "count" in dice[name] else f"{name}: d{out_of}" for name in names
    ]
    line = f"dice: {{{', '.join(changes)}}}"
    raise place.wrong(
        _(
            "{given} can't be rolled on a d{sides}. Add “{dice}”, and give {n} here. "
            "The other figures for that die then count out of {new} too.",
            given=quoted(text),
            sides=next(one for one in sides if one != out_of),
            dice=line,
            n=count,
            new=out_of,
        )
    )


def _factor(text: str, chance: bool, place: Place) -> Figure:
    """Reads a figure that scales another, or a chance."""
    if found := re.fullmatch(SO_MANY_IN, text):
        return Figure(Fraction(int(found[1]), int(found[2])))
    number = number_at(text.lstrip("x×").removesuffix("%"), place)
    if text.endswith("%"):
        return Figure(number / 100 + text.startswith(("+", *MINUS)))
    if chance:
        return _chance(text, number)
    if text.startswith(("+", *MINUS)):
        percent = abs(number) * (100 if abs(number) <= 1 else 1)
        meant = f"{text[0]}{_as_typed(percent)}%"
        if number < 0:
            return Figure(number, _("Did you mean “{meant}”?", meant=meant))
        return Figure(number, _misread(text, number, meant), refuses=text.startswith("+"))
    if number >= LIKE_A_PERCENTAGE and not text.startswith(TIMES):
        return Figure(number, _misread(text, number, f"{_as_typed(number)}%"))
    return Figure(number)


def _misread(text: str, number: Fraction, meant: str) -> Text:
    """The warning that a factor was probably meant as a percentage."""
    return _(
        "{given} means × {n}. You probably meant “{meant}”. If not, write “{literal}”.",
        given=quoted(text),
        n=number,
        meant=meant,
        literal="x" + _as_typed(number),
    )


def _chance(text: str, number: Fraction) -> Figure:
    """A chance that was given as a bare number, with a doubt if it is 1 or more."""
    if number < 1:
        return Figure(number)
    meant = f"{number} in {USUAL_DIE}" if number in range(1, USUAL_DIE) else f"{_as_typed(number)}%"
    if number > 1:
        return Figure(number, _("Did you mean “{meant}”?", meant=meant))
    doubt = _(
        "{given} means always. You probably meant “{meant}”. If not, write “100%”.",
        given=quoted(text),
        meant=meant,
    )
    return Figure(number, doubt)


def _as_typed(number: Fraction) -> str:
    """A number as it can be typed into a pack, in any language."""
    return f"{float(number):g}" if 100 % number.denominator == 0 and number <= 10_000 else str(number)
