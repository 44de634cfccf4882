"""Settles how large the hexes are that are laid on a map from Azgaar's Fantasy Map Generator."""

from fractions import Fraction
from typing import NamedTuple

from farstride.engine.forms.units import KILOMETRES, MILE, MILES, split_unit
from farstride.engine.text.errors import InputError
from farstride.engine.text.names import loosely, quoted
from farstride.engine.text.numerals import read_number
from farstride.engine.text.texts import Text, _

METRES = {
    "mi": MILE,
    "km": Fraction(1000),
    "lg": 3 * MILE,
    "vr": Fraction(10668, 10),
    "nmi": Fraction(1852),
    "nlg": Fraction(5556),
}
"""The generator's units: miles, kilometres, leagues, versts, nautical miles and nautical leagues."""
ROUND_SIZES = sorted(Fraction(n) * Fraction(10) ** power for n in (1, 2, 3, 5, 6) for power in range(-2, 5))


class Scale(NamedTuple):
    """The distance across a hex."""

    pixels: float
    typed: str
    """With its unit, as a route takes it."""
    shown: Text
    notes: tuple[Text, ...]


def scale_of(unit: str, per_pixel: Fraction, cell: float, asked: str | None) -> Scale:
    """The size that was `asked` for, or else a round one that is no larger than a `cell`, which is in pixels.

    A size with no unit is in the file's.
    """
    metres = METRES.get(loosely(unit))
    notes = (
        ()
        if metres
        else (_("The file's unit, {unit}, isn't known. It is taken for the game's.", unit=quoted(unit)),)
    )
    if asked is None:
        size = max((one for one in ROUND_SIZES if one <= cell * per_pixel), default=ROUND_SIZES[0])
    else:
        number, given = split_unit(asked, KILOMETRES)
        size = read_number(number, "hex_size")
        if size <= 0:
            raise InputError("hex_size", _("Give the distance across a hex, such as 6 mi or 10 km."))
        if given and given.size and metres:
            size *= given.size / metres
    if metres is None:
        return Scale(float(size / per_pixel), _decimal(size), Text("{n}", {"n": size}), notes)
    miles, km = size * metres / MILE, size * metres / 1000
    length, best = (miles, MILES) if miles.denominator < km.denominator else (km, KILOMETRES)
    shown = _("{number} {unit}", number=length, unit=best.name.counted(length))
    return Scale(float(size / per_pixel), f"{_decimal(length)} {best.typed[0]}", shown, notes)


def _decimal(number: Fraction) -> str:
    """A number as it would be typed. Three decimals could be taken for thousands, so those stay a fraction."""
    return f"{float(number):g}" if 100 % number.denominator == 0 and number < 1000 else str(number)
