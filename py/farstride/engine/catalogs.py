"""Reads a language's gettext catalog: the `.po` file, or the JSON that the site builder made of it.

There is no compiled `.mo`, so a corrected translation needs no build step.
"""

import json
import re
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from typing import NamedTuple, TypeAlias

from farstride.engine.resources import folder

Count: TypeAlias = int | float | Fraction
CONTEXT = "\x04"
"""Between a context and a message id, as in gettext."""
ALSO = "# also:"
"""Starts a translator's comment with more names that a choice may be typed by."""


class Locale(NamedTuple):
    name: str
    decimal_mark: str
    form: Callable[[Count], int]
    """Which plural form a number takes. gettext's own rules know only whole numbers."""


LOCALES = {
    "en": Locale("English", ".", lambda n: int(n != 1)),
    "hu": Locale("Magyar", ",", lambda n: int(n != 1)),
    "fi": Locale("Suomi", ",", lambda n: int(n != 1)),
    "fr": Locale("Français", ",", lambda n: int(n >= 2)),
    "cs": Locale("Čeština", ",", lambda n: 2 if n % 1 else 0 if n == 1 else 1 if 2 <= n <= 4 else 3),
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
    return read_po(source.read_text("utf-8-sig"))


def read_po(text: str) -> Catalog:
    """Entries that are empty or fuzzy are left out."""
    found = Catalog({}, {})
    for entry in re.split(r"\n\s*\n", text):
        parts = {
            key: json.loads(re.sub(r'"\s*\n\s*"', "", quoted), strict=False)
            for key, quoted in re.findall(r'^(msg\S+) ((?:".*"\s*?(?:\n|\Z))+)', entry, re.MULTILINE)
        }
        forms = [form for key, form in parts.items() if key.startswith("msgstr")]
        if parts.get("msgid") and all(forms) and not re.search(r"^#,.*fuzzy", entry, re.MULTILINE):
            key = parts["msgctxt"] + CONTEXT + parts["msgid"] if "msgctxt" in parts else parts["msgid"]
            found.forms[key] = forms
            if names := re.findall(f"^{ALSO}(.*)", entry, re.MULTILINE):
                found.also[key] = [name.strip() for name in ",".join(names).split(",")]
    return found
