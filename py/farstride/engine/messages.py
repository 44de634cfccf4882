"""Texts that wait for their language.

A rule says what it means with `_` and `ngettext`; the words and numbers are written out only when an answer
is put together. That keeps replays cheap, and lets two steps be compared without rendering them.
"""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from farstride.engine.resources import folder

if TYPE_CHECKING:
    from gettext import NullTranslations

Number: TypeAlias = int | Fraction
PLACEHOLDER = re.compile(r"\{([\w.]+)\}")
DECIMAL_MARKS = {"en": ".", "hu": ",", "fi": ",", "fr": ",", "cs": ","}
LANGUAGES = tuple(DECIMAL_MARKS)


class Text(NamedTuple):
    """A message id and the values of its `{placeholders}`."""

    message: str
    args: Mapping[str, object]
    plural: str | None = None

    def counted(self, n: Number | float) -> "Text":
        """The same message in the plural form for `n`."""
        return self._replace(args={**self.args, "n": n})


def _(message: str, /, **args: object) -> Text:
    return Text(message, args)


def ngettext(singular: str, plural: str, n: Number | float, /, **args: object) -> Text:
    """A message whose form follows `n`, which is also its `{n}`."""
    return Text(singular, {"n": n, **args}, plural)


def either(items: Sequence[object]) -> object:
    """`a, b or c`. A plain list in a message reads `a, b and c`."""
    if len(items) == 1:
        return items[0]
    return _("{others} or {last}", others=Commas(items[:-1]), last=items[-1])


class Commas(NamedTuple):
    """Items with nothing but commas between them."""

    items: Sequence[object]


class Signed(NamedTuple):
    """A modifier, written with its sign."""

    value: Number


class Ratio(NamedTuple):
    """A factor that reads better as 2/3 than as 0.67."""

    value: Number


class Percent(NamedTuple):
    """A chance between 0 and 1."""

    value: Number | float


class Language:
    """Writes texts and numbers for one language. A text with no translation stays in English."""

    def __init__(self, code: str, catalog: "NullTranslations | None" = None) -> None:
        self.code = code
        self._catalog = catalog
        self._percent = self._text(_("{number}%"))

    def __call__(self, value: object) -> str:
        if type(value) is int and -10_000 < value < 10_000:  # by far the commonest
            return str(value).replace("-", "−")
        if type(value) is str:
            return value
        return self._text(value) if isinstance(value, Text) else self._figure(value)

    def _figure(self, value: object) -> str:
        match value:
            case Commas(items):
                return ", ".join(map(self, items))
            case Signed(number):
                return ("+" if number > 0 else "") + self.number(number)
            case Ratio(number):
                return self.number(number) if 100 % number.denominator == 0 and number > 1 else str(number)
            case Percent(chance):
                return self.percent(chance)
            case int() | float() | Fraction():
                return self.number(value)
            case [only]:
                return self(only)
            case [*others, last]:
                return self(_("{others} and {last}", others=Commas(others), last=last))
        return str(value)

    def number(self, value: Number | float, places: int = 2) -> str:
        """Rounded half up, with more places where rounding would make it look like a whole number."""
        above, below = (-value if value < 0 else value).as_integer_ratio()
        while True:
            whole, part = divmod((2 * above * 10**places + below) // (2 * below), 10**places)
            if part or below == 1 or places >= 6 or (whole and isinstance(value, float)):
                break
            places += 1
        digits = f"{whole:,}".replace(",", "\u202f") if whole >= 10_000 else str(whole)
        if part:
            digits += DECIMAL_MARKS[self.code] + f"{part:0{places}}".rstrip("0")
        return ("−" if value < 0 and digits != "0" else "") + digits

    def percent(self, chance: Number | float) -> str:
        """Never 0% for what can happen, nor 100% for what can fail."""
        percent = float(chance) * 100 + 1e-9  # so that an exact half rounds up
        if 0.95 <= percent < 99.05 or chance in (0, 1):
            return self._percent.replace("{number}", str(int(percent + 0.5)))
        beyond = "<" if percent < 0.05 else ">" if percent >= 99.95 else ""
        whole, tenth = divmod(min(max(int(percent * 10 + 0.5), 1), 999), 10)
        return beyond + self._percent.replace("{number}", f"{whole}{DECIMAL_MARKS[self.code]}{tenth}")

    def _text(self, text: Text) -> str:
        if text.plural is None:
            template = self._catalog.gettext(text.message) if self._catalog else text.message
        else:
            n = text.args["n"]
            assert isinstance(n, int | float | Fraction)
            count = abs(int(n)) if n == int(n) else 2  # gettext counts only whole things
            if self._catalog:
                template = self._catalog.ngettext(text.message, text.plural, count)
            else:
                template = text.message if count == 1 else text.plural
        if not text.args or "{" not in template:
            return template
        return PLACEHOLDER.sub(lambda found: self(text.args[found[1]]), template)


@cache
def language(code: str) -> Language:
    compiled = folder("data") / "locale" / f"{code}.mo"
    if not compiled.is_file():
        return Language(code)
    from gettext import GNUTranslations  # off the English start-up path

    with compiled.open("rb") as file:
        return Language(code, GNUTranslations(file))


ENGLISH = Language("en")
