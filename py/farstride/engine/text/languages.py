"""Loads a language: from its `.po` file, or from the JSON that the site builder made of that.

There is no compiled `.mo`, so a corrected translation needs no build step.
"""

import json
from functools import cache

from farstride.engine.resources import folder
from farstride.engine.text.catalogs import LOCALES, Catalog
from farstride.engine.text.texts import ENGLISH, Language


@cache
def catalog(code: str) -> Catalog:
    """The translations of the language with this code."""
    if code == "en":
        return Catalog({}, {})
    source, compiled = (folder("data") / "locale" / f"{code}.{ending}" for ending in ("po", "json"))
    if compiled.is_file():
        return Catalog(*json.loads(compiled.read_bytes()))
    if not source.is_file():  # in the browser, which then fetches it
        raise ModuleNotFoundError(name=f"locale.{code}")
    from farstride.engine.text.po import read_po  # the browser has no use for it

    return read_po(source, LOCALES[code].plural_forms)


@cache
def language(code: str) -> Language:
    """The writer of texts and numbers for the language with this code."""
    return ENGLISH if code == "en" else Language(code, catalog(code))
