"""Exact numbers: read as people type them, and written as JSON."""

import json
import math
import re
from fractions import Fraction
from typing import Any

from farstride.engine.text.errors import InputError
from farstride.engine.text.names import quoted
from farstride.engine.text.texts import Number, Text, _

LONGEST = 60
FINEST = 10**24
VULGAR = {"½": "1/2", "⅓": "1/3", "⅔": "2/3", "¼": "1/4", "¾": "3/4", "⅛": "1/8"}
PLAIN_SIGNS = str.maketrans(
    {"−": "-", "–": "-", "⁄": "/", "’": "'"} | {k: f" {v}" for k, v in VULGAR.items()}
)

# Left as strings, for `re` to compile on first use: most numbers are plain digits and need none of them.
FRACTION = r"(?:(\d+) )?(\d+) ?/ ?(\d+)"
TWO_READINGS = r"([1-9]\d{0,2})([.,])(\d{3})"
DECIMAL = r"(\d*)(?:[.,](\d*))?"
GROUPED = r"([1-9]\d{0,2}([ ',.])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?"


def read_number(raw: object, field: str, high: Number | None = None) -> Fraction:
    """`7,5`, `7.5`, `15/2`, `7 1/2`, `1 200`, `−3` or a JSON number, exactly.

    `1,200` could be 1.2 or 1200, and is refused. So is `1.200`, unless 1200 is more than `high`.
    """
    value = None
    if isinstance(raw, str):
        value = _from_text(raw, field, high) if len(raw.strip()) <= LONGEST else None
    elif isinstance(raw, float):
        value = Fraction(repr(float(raw))) if math.isfinite(raw) else None
    elif isinstance(raw, int | Fraction) and not isinstance(raw, bool):
        value = Fraction(raw)
    if value is None:
        raise InputError(field, _("{given} is not a number. Try one like 7, 7.5 or 15/2.", given=quoted(raw)))
    if value.denominator > FINEST:
        raise InputError(
            field, _("{given} has too many decimals. Round it to 20 or fewer.", given=quoted(raw))
        )
    return value


def _from_text(raw: str, field: str, high: Number | None) -> Fraction | None:
    """The number that a text spells, or None if it spells none."""
    if raw.isdecimal():
        return Fraction(int(raw))
    text = " ".join(raw.translate(PLAIN_SIGNS).split())
    sign = -1 if text.startswith("-") else 1
    if text.startswith(("-", "+")):
        text = text[1:].lstrip()
    if found := re.fullmatch(FRACTION, text):
        whole, above, below = int(found[1] or 0), int(found[2]), int(found[3])
        if below == 0 or (found[1] and above >= below):
            return None
        return sign * (whole + Fraction(above, below))
    if found := re.fullmatch(TWO_READINGS, text):
        _refuse_two_readings(found, field, high)
    if (found := re.fullmatch(DECIMAL, text)) and (found[1] or found[2]):
        return sign * _decimal(found[1], found[2])
    if found := re.fullmatch(GROUPED, text):
        return sign * _decimal(found[1].replace(found[2], ""), found[3])
    return None


def _decimal(whole: str, part: str | None) -> Fraction:
    return Fraction(int(whole + (part or "")), 10 ** len(part or ""))


def _refuse_two_readings(found: re.Match[str], field: str, high: Number | None) -> None:
    whole, mark, part = found.groups()
    if mark == "." and high is not None and int(whole + part) > high:
        return
    short = part.rstrip("0")
    decimal = f"{whole}{mark}{part}0" if short == part else f"{whole}{mark}{short}".rstrip(mark)
    raise InputError(field, ambiguous(found[0], whole + part, decimal))


def ambiguous(typed: str, thousands: str, decimal: str) -> Text:
    """The message for a number such as `1,200`, which has two readings."""
    return _(
        "{given} is ambiguous. Type {thousands} if you mean thousands, or {decimal} if you mean decimals.",
        given=quoted(typed),
        thousands=thousands,
        decimal=decimal,
    )


def exact(value: object) -> Any:
    """A value as JSON: a whole number is an integer, any other a string such as `15/2`."""
    if value is None or isinstance(value, (str, int)):
        return value
    if isinstance(value, Fraction):
        return value.numerator if value.denominator == 1 else str(value)
    if isinstance(value, float):
        return float(f"{value:.12g}")  # the last digits differ from one Python to the next
    if isinstance(value, tuple) and hasattr(value, "_fields"):
        return dict(zip(value._fields, map(exact, value), strict=True))
    if isinstance(value, list | tuple):
        return [exact(item) for item in value]
    if isinstance(value, dict):
        return {name: exact(item) for name, item in value.items()}
    return value


def as_key(value: object) -> str:
    """A value as text, the way the keys of `odds` have it: `3`, `15/2`, `true`, `null`."""
    if type(value) in (int, Fraction) or isinstance(value, str):
        return str(value)
    return json.dumps(exact(value))
