"""A figure as a field of a form, and what was entered in that field as a pack has it."""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from farstride.editing.figures import Figure
from farstride.engine.forms.fields import LONGEST_LINE
from farstride.engine.packs.figures import LIKE_A_PERCENTAGE, USUAL_DIE
from farstride.engine.packs.scalars import LONGEST_NOTE
from farstride.engine.text.catalogs import LOCALES
from farstride.engine.text.errors import InputError
from farstride.engine.text.names import quoted
from farstride.engine.text.texts import Language, Text, _

if TYPE_CHECKING:
    from farstride.messages.forms import Field

NO_CHOICE = ""
HINTS = {
    "factor": _("Such as 1/2, 2 or 75%."),
    "chance": _("Such as 1/6 or 25%."),
    "shift": _("Such as 1/6 or -10%."),
}
PAIRS_HINT = _("Names with numbers, as in “mule: 3, horse: 4”.")


def text_field(name: str, label: object, default: str, say: Language, longest: int = LONGEST_LINE) -> "Field":
    lines = longest > LONGEST_LINE
    return {
        "name": name,
        "kind": "text",
        "label": say(label),
        "default": default,
        "longest": longest,
        "lines": lines,
    }


def number_field(name: str, label: object, default: int | Fraction | None, say: Language) -> "Field":
    return {"name": name, "kind": "number", "label": say(label), "default": typed_number(default, say)}


def choice_field(
    name: str, label: object, default: str, options: Mapping[str, object], say: Language
) -> "Field":
    return {
        "name": name,
        "kind": "choice",
        "label": say(label),
        "default": default,
        "options": [{"key": key, "label": say(words)} for key, words in options.items()],
    }


def field_of(figure: Figure, say: Language) -> "Field":
    """Its `default` is the figure's present value."""
    name, label, value, shape = figure.name, figure.label, figure.value, figure.shape
    if shape.kind is bool:
        return {"name": name, "kind": "flag", "label": say(label), "default": bool(value)}
    if (options := figure.options) is not None and name != "order":
        if shape.kind is tuple:
            return {**choice_field(name, label, ",".join(value or ()), options, say), "kind": "several"}
        offered = {NO_CHOICE: _("None"), **options} if shape.optional or not value else options
        return choice_field(name, label, value or NO_CHOICE, offered, say)
    if shape.kind in (int, Fraction):
        return _number_of(figure, say)
    if shape.kind is dict:
        pairs = {key: _typed(figure.inner(key), say) for key in value or ()}
        return {**text_field(name, label, typed_pairs(pairs), say), "help": say(PAIRS_HINT)}
    if shape.kind is tuple:
        items = (item.message if isinstance(item, Text) else item.replace("_", " ") for item in value or ())
        return {**text_field(name, label, ", ".join(items), say), "help": say(_("With commas between."))}
    return text_field(name, label, say(value or ""), say, LONGEST_NOTE if name == "note" else LONGEST_LINE)


def _number_of(figure: Figure, say: Language) -> "Field":
    """A factor or a chance is a text, since a phone's pad of digits has no / or %."""
    if figure.style in HINTS:
        field = text_field(figure.name, figure.label, _typed(figure, say), say)
        return {**field, "help": say(HINTS[figure.style])}
    field = number_field(figure.name, figure.label, figure.value, say)
    low, high = figure.shape.bounds or (0, 1_000_000)
    field |= {"low": int(low), "high": figure.sides or int(high), "whole": figure.shape.kind is int}
    if figure.sides or figure.style == "percent":
        field["unit"] = say(_("in {sides}", sides=figure.sides)) if figure.sides else "%"
    return field


def _typed(figure: Figure, say: Language) -> str:
    value = figure.value
    if value is None or figure.style not in HINTS:
        return typed_number(value, say)
    if figure.style == "factor":
        return f"x{value}" if value >= LIKE_A_PERCENTAGE else str(value)
    if 0 < abs(value) < 1 and (faces := value * USUAL_DIE).denominator == 1:
        return f"{faces}/{USUAL_DIE}"
    return f"{value * 100}%" if (value * 100).denominator == 1 else str(value)


def typed_number(value: int | Fraction | None, say: Language) -> str:
    if value is None:
        return ""
    if value.denominator == 1 or 100 % value.denominator:
        return str(value)
    return f"{float(value):.2f}".rstrip("0").replace(".", LOCALES[say.code].decimal_mark)


def typed_pairs(pairs: Mapping[str, str]) -> str:
    return ", ".join(f"{key.replace('_', ' ')}: {number}" for key, number in pairs.items())


def cleaned(raw: object) -> str:
    """What was entered, on one line. A flag is `yes` or `no`."""
    return ("no", "yes")[raw] if isinstance(raw, bool) else " ".join(str("" if raw is None else raw).split())


def read_pairs(raw: object, field: str) -> dict[str, str]:
    """A comma before a digit is a decimal one."""
    pairs = {}
    for part in filter(str.strip, re.split(r";|,(?!\d)", cleaned(raw))):
        found = re.fullmatch(
            r"\s*([^:=]*[^:=\s])\s*[:= ]\s*([-−+×x]?[\d.,/% ]*[\d%])\s*", part[:LONGEST_LINE]
        )
        if not found:
            raise InputError(field, _("{given} won't do. {wanted}", given=quoted(part), wanted=PAIRS_HINT))
        pairs[found[1]] = found[2]
    return pairs


def for_pack(figure: Figure, raw: object) -> Any:
    """The value of a figure's field as a pack has it. It is empty if the field was emptied."""
    if figure.shape.kind is dict:
        return read_pairs(raw, figure.name)
    if figure.shape.kind is tuple:
        return [item.strip() for item in cleaned(raw).split(",") if item.strip()]
    return cleaned(raw)
