"""The five languages, and the shape of their translations."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple, TypeAlias

Count: TypeAlias = int | float | Fraction
CONTEXT = "\x04"
"""What stands between a context and a message id in a catalog's key, as in gettext."""


class Locale(NamedTuple):
    """How one language names itself, and writes its numbers and plurals."""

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
    """One language's translations (`forms`) and other names for choices (`also`), both by `Text.key`."""

    forms: dict[str, list[str]]
    also: dict[str, list[str]]
