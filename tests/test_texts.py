"""Every text goes through gettext: with a catalog that brackets each one, no English is left outside."""

import gettext
import io
import re

import pytest
from babel.messages.mofile import write_mo

from farstride import InputError, calculate
from farstride.engine import requests
from farstride.engine.messages import Language
from farstride_site.pages import page_data
from farstride_site.texts import page_catalog, template
from tests.worked import CASES, request_of

WORDED = {
    "text",
    "label",
    "title",
    "question",
    "unit",
    "aside",
    "help",
    "summary",
    "credit",
    "add",
    "die",
    "source",
}


@pytest.fixture(scope="module")
def compiled():
    catalog = template()
    catalog.locale = "fi"
    for message in list(catalog)[1:]:
        message.string = (
            tuple(f"⟦{form}⟧" for form in message.id) if message.pluralizable else f"⟦{message.id}⟧"
        )
    file = io.BytesIO()
    write_mo(file, catalog)
    return file.getvalue()


@pytest.fixture
def bracketing(compiled, monkeypatch):
    language = Language("fi", gettext.GNUTranslations(io.BytesIO(compiled)))
    monkeypatch.setattr(requests, "language", lambda code: language)
    return language


def texts(data, name=""):
    if isinstance(data, dict) and data.get("name") != "slowest":
        for key, value in data.items():
            if key not in ("inputs", "travellers") or isinstance(
                value, list
            ):  # an answer's inputs are keys, not words
                yield from texts(value, key)
    elif isinstance(data, list):
        for value in data:
            yield from texts(value, name)
    elif isinstance(data, str) and name in WORDED:
        yield data


def untranslated(found):
    return {text for text in found if re.search("[a-z]{2}", re.sub("⟦.*⟧", "", text))}


def test_answers_and_errors(bracketing):
    found = []
    for case in (case for case in CASES if "pack" not in case):  # a pack's own words stay as they are
        try:
            found += texts(calculate(request_of(case)))
        except InputError as error:
            found.append(error.message)
    assert len(found) > 1000
    assert untranslated(found) == set()


def test_pages(bracketing):
    assert untranslated(texts(page_data(bracketing))) == set()


def test_the_scripts_get_their_own_texts_with_plural_forms(compiled):
    catalog = page_catalog(compiled)
    assert catalog["messages"]["Roll again"] == "⟦Roll again⟧"
    assert catalog["messages"]["rests on {n} ruling"] == ["⟦rests on {n} ruling⟧", "⟦rests on {n} rulings⟧"]
    assert catalog["forms"][:3] == [1, 0, 1]
