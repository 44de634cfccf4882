"""Matching what people type to the names that we know."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from farstride.engine.text.errors import InputError
from farstride.engine.text.texts import ENGLISH, Commas, Text, _

QUOTED_LENGTH = 40
WHOLE_LETTERS = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "þ": "th", "æ": "ae", "œ": "oe"}
)
"""Plain spellings of the letters that Unicode doesn't take apart into a plain letter and its marks."""
SEPARATORS = re.compile(r"[\s_\-]+")


def simplified(name: str) -> str:
    """A name in lower case with plain separators: `Dense  Forest` and `dense-forest` both become `dense_forest`."""
    return SEPARATORS.sub("_", name.strip().casefold())


def loosely(name: str) -> str:
    """A name in lower case, without the accents and punctuation that a keyboard may lack."""
    if not name.isascii():
        from unicodedata import normalize  # only such a name pays for this import

        name = normalize("NFKD", name).casefold().translate(WHOLE_LETTERS)
    return re.sub(r"[\W_]", "", name.lower())


def showable(line: str) -> bool:
    """Whether a line is free of control characters and lone surrogates."""
    return not any(c < " " or "\x7f" <= c <= "\x9f" or "\ud800" <= c <= "\udfff" for c in line)


def quoted(raw: object) -> object:
    """What was given, short and printable, for a message."""
    if isinstance(raw, list | tuple | dict):
        return "{…}" if isinstance(raw, dict) else "[…]"
    if raw is None or isinstance(raw, bool):
        return "null" if raw is None else str(raw).lower()
    if isinstance(raw, int) and abs(raw) > 10**QUOTED_LENGTH:
        return "…"  # str() refuses very long integers
    text = str(raw).strip()
    shown = "".join(c if c.isprintable() else " " for c in text[:QUOTED_LENGTH])
    return _("“{text}”", text=shown + "…" * (len(text) > QUOTED_LENGTH))


def not_known(raw: object, known: Collection[str]) -> Text:
    """Says that a name is unknown, suggests the nearest, and lists the rest."""
    return not_one_of(raw, list(known), {name: name for name in known})


def not_one_of(raw: object, choices: Sequence[object], spellings: Mapping[str, object]) -> Text:
    """`not_known` for choices that are shown otherwise than they are typed. `spellings` leads from one to the other."""
    from difflib import get_close_matches  # only an error pays for this import

    if not choices:
        return _("{given} is not known here, and nothing is expected. Leave it out.", given=quoted(raw))
    typed = simplified(raw[:QUOTED_LENGTH]) if isinstance(raw, str) else ""
    near = get_close_matches(typed, spellings, n=1) or [name for name in spellings if typed and typed in name]
    if near:
        return _(
            "{given} is not known here. Did you mean “{near}”? The choices are: {names}.",
            given=quoted(raw),
            near=spellings[near[0]],
            names=Commas(choices),
        )
    return _("{given} is not known here. The choices are: {names}.", given=quoted(raw), names=Commas(choices))


def path(parent: str, name: object) -> str:
    """The dotted path of an input inside another, for an error's `field`."""
    last = name[:200] if isinstance(name, str) else ENGLISH(quoted(name)).strip("“”")
    return f"{parent}.{last}" if parent else last


def as_mapping(raw: object, field: str) -> Mapping[Any, Any]:
    """Gives back a part of a request, or refuses it if it isn't names with values."""
    if not isinstance(raw, dict):
        raise InputError(field, _("Give names with their values here, not {given}.", given=quoted(raw)))
    return raw


def refuse_unknown(given: Mapping[Any, Any], known: Collection[str], parent: str = "") -> None:
    """Raises `InputError` for the first name given that isn't known."""
    for name in given:
        if name not in known:
            raise InputError(path(parent, name), not_known(name, known))
