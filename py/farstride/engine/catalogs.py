"""Reads a language's gettext catalog: the `.po` file, or the JSON that the site builder made of it.

There is no compiled `.mo`, so a corrected translation needs no build step.
"""

import json
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from typing import NamedTuple, TypeAlias

from farstride.engine.resources import folder

Count: TypeAlias = int | float | Fraction
CONTEXT = "\x04"
"""Between a context and a message id, as in gettext."""


class Locale(NamedTuple):
    name: str
    decimal_mark: str
    form: Callable[[Count], int]
    """Which plural form a number takes. gettext's own rules know only whole numbers."""
    plural_forms: int = 2


LOCALES = {
    "en": Locale("English", ".", lambda n: int(n != 1)),
    "hu": Locale("Magyar", ",", lambda n: int(n != 1)),
    "fi": Locale("Suomi", ",", lambda n: int(n != 1)),
    "fr": Locale("Français", ",", lambda n: int(n >= 2)),
    "cs": Locale("Čeština", ",", lambda n: 2 if n % 1 else 0 if n == 1 else 1 if 2 <= n <= 4 else 3, 4),
}


class Catalog(NamedTuple):
    """Both are by context and message id."""

    forms: dict[str, list[str]]
    also: dict[str, list[str]]


@cache
def catalog(code: str) -> Catalog:
    if code == "en":
        return Catalog({}, {})
    source, compiled = (folder("data") / "locale" / f"{code}.{ending}" for ending in ("po", "json"))
    if compiled.is_file():
        return Catalog(*json.loads(compiled.read_bytes()))
    if not source.is_file():  # in the browser, which then fetches it
        raise ModuleNotFoundError(name=f"locale.{code}")
    from farstride.engine.po import read_po  # the browser has no use for it

    return read_po(source, LOCALES[code].plural_forms)
