"""A text in a log. It is kept as its message and its arguments, so that any language can still word it."""

from collections.abc import Iterator
from fractions import Fraction
from typing import TypeAlias

from farstride.engine.log.event import AMOUNT
from farstride.engine.text.catalogs import CONTEXT
from farstride.engine.text.texts import PLACEHOLDER, Text

Phrase: TypeAlias = tuple[str, ...]
"""A message, followed by the phrase of each of its placeholders in turn. Each part begins with its mark."""
MESSAGE, NUMBER, LITERAL = "?#="
PLURAL = "\x05"
DEEPEST = 20


def phrase(value: object) -> Phrase:
    """Of a text whose arguments are texts, numbers and strings."""
    if not isinstance(value, Text):
        return ((NUMBER if isinstance(value, int | Fraction) else LITERAL) + str(value),)
    inner = (phrase(value.args.get(name, f"{{{name}}}")) for name in _names(value))
    return (
        MESSAGE + value.key + (PLURAL + value.plural if value.plural else ""),
        *(part for one in inner for part in one),
    )


def _names(text: Text) -> list[str]:
    return list(dict.fromkeys([*PLACEHOLDER.findall(text.message), *["n"] * bool(text.plural)]))


def text_of(kept: Phrase) -> object:
    """The text again. One that a file has damaged comes out as what there is of it."""
    return _next(iter(kept), 0)


def _next(parts: Iterator[str], depth: int) -> object:
    part = next(parts, LITERAL)
    mark, rest = part[:1], part[1:]
    if mark == NUMBER and AMOUNT.fullmatch(rest.removeprefix("-") + "/1" * ("/" not in rest)):
        return Fraction(rest)
    if mark != MESSAGE or depth > DEEPEST:
        return rest
    key, _mark, plural = rest.partition(PLURAL)
    context, _mark, message = key.rpartition(CONTEXT)
    text = Text(message, {}, plural or None, context)
    args = {name: _next(parts, depth + 1) for name in _names(text)}
    return text._replace(args=args, plural=text.plural if isinstance(args.get("n"), Fraction) else None)
