"""Texts that wait for their language.

A rule says what it means with `_` and `ngettext`; the words and numbers are written out only when an answer
is put together. That keeps replays cheap, and lets two steps be compared without rendering them.
"""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple, TypeAlias

from farstride.engine.text.catalogs import CONTEXT, LOCALES, Catalog

Number: TypeAlias = int | Fraction
PLACEHOLDER = re.compile(r"\{([\w.]+)\}")
LANGUAGES = tuple(LOCALES)


class Text(NamedTuple):
    """A message id and the values of its `{placeholders}`."""

    message: str
    args: Mapping[str, object]
    plural: str | None = None
    context: str = ""
    """A label's table, since “Light” is one word for armour and another for vegetation."""

    @property
    def key(self) -> str:
        """What the text is looked up by in a catalog."""
        return self.context + CONTEXT + self.message if self.context else self.message

    def counted(self, n: Number | float) -> "Text":
        """The same message in the plural form for `n`."""
        return self._replace(args={**self.args, "n": n})


def _(message: str, /, **args: object) -> Text:
    """A text to be translated later, with the values of its placeholders."""
    return Text(message, args)


def ngettext(singular: str, plural: str, n: Number | float, /, **args: object) -> Text:
    """A message whose form follows `n`, which is also its `{n}`."""
    return Text(singular, {"n": n, **args}, plural)


def either(items: Sequence[object]) -> object:
    """Items as alternatives: `a, b or c`. A plain list in a message reads `a, b and c`."""
    if len(items) == 1:
        return items[0]
    return _("{others} or {last}", others=Commas(items[:-1]), last=items[-1])


def together(items: Sequence[object]) -> object:
    """Items as one text: `a, b and c`."""
    return items[0] if len(items) == 1 else Text("{items}", {"items": items})


def about(subject: object, text: object) -> Text:
    """A text after its subject: `subject: text`."""
    return _("{subject}: {text}", subject=subject, text=text)


def aside(text: object, remark: object) -> Text:
    """A text with a remark in brackets."""
    return _("{text} ({remark})", text=text, remark=remark)


class Commas(NamedTuple):
    """Items with nothing but commas between them."""

    items: Sequence[object]


class Signed(NamedTuple):
    """A modifier, written with its sign."""

    value: Number


class Ratio(NamedTuple):
    """A factor that reads better as 2/3 than as 0.67."""

    value: Number


class Fine(NamedTuple):
    """A number that is shown with more decimals than usual, such as a converted length."""

    value: Number


class Percent(NamedTuple):
    """A chance between 0 and 1."""

    value: Number | float


class Language:
    """Writes texts and numbers for one language. A text with no translation stays in English."""

    def __init__(self, code: str, translations: Catalog) -> None:
        self.code = code
        self._forms, self._locale = translations.forms, LOCALES[code]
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
            case Fine(number):
                return self.number(number, 4)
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
        """Writes a number rounded half up, with more places where rounding would make it look whole."""
        above, below = (-value if value < 0 else value).as_integer_ratio()
        while True:
            whole, part = divmod((2 * above * 10**places + below) // (2 * below), 10**places)
            if part or below == 1 or places >= 6 or (whole and isinstance(value, float)):
                break
            places += 1
        digits = f"{whole:,}".replace(",", "\u202f") if whole >= 10_000 else str(whole)
        if part:
            digits += self._locale.decimal_mark + f"{part:0{places}}".rstrip("0")
        return ("−" if value < 0 and digits != "0" else "") + digits

    def percent(self, chance: Number | float) -> str:
        """Writes a chance in per cent: never 0% for what can happen, nor 100% for what can fail."""
        percent = float(chance) * 100 + 1e-9  # so that an exact half rounds up
        if 0.95 <= percent < 99.05 or chance in (0, 1):
            return self._percent.replace("{number}", str(int(percent + 0.5)))
        beyond = "<" if percent < 0.05 else ">" if percent >= 99.95 else ""
        whole, tenth = divmod(min(max(int(percent * 10 + 0.5), 1), 999), 10)
        return beyond + self._percent.replace("{number}", f"{whole}{self._locale.decimal_mark}{tenth}")

    def _text(self, text: Text) -> str:
        forms = self._forms.get(text.key)
        if text.plural is None:
            template = forms[0] if forms else text.message
        else:
            n = text.args["n"]
            assert isinstance(n, int | float | Fraction)
            if forms and len(forms) > 1:
                template = forms[self._locale.form(-n if n < 0 else n)]
            else:
                template = text.message if n in (1, -1) else text.plural
        if not text.args or "{" not in template:
            return template
        return PLACEHOLDER.sub(lambda found: self(text.args.get(found[1], found[0])), template)


ENGLISH = Language("en", Catalog({}, {}))
PLAIN = frozenset((str, int, bool, float, type(None)))


def worded(data: object, say: Language) -> Any:
    """Lists and dicts with their texts and fractions put into words. Other JSON stays as it is."""
    if isinstance(data, dict):
        return {name: part if type(part) in PLAIN else worded(part, say) for name, part in data.items()}
    if type(data) is list or type(data) is tuple:  # a Text is a tuple too
        return [part if type(part) in PLAIN else worded(part, say) for part in data]
    return data if data is None or isinstance(data, int | float) else say(data)


def joined(items: Sequence[object], between: str) -> Text:
    """Items with a sign between them, as a text that a log can keep."""
    parts = {f"item{at}": item for at, item in enumerate(items)}
    return Text(between.join(f"{{{name}}}" for name in parts), parts)
