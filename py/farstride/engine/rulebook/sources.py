"""Reads the files of `data/`, and packs: from YAML, or from the JSON that the site builder made of that."""

import json
from pathlib import Path

from farstride.engine.records import Json
from farstride.engine.resources import folder
from farstride.engine.rulebook.document import Document
from farstride.engine.text.errors import DataError
from farstride.engine.text.texts import _


def read_document(text: str) -> Document:
    """A pack's text as plain data. One that came with the site was read when that was built, and needs no PyYAML."""
    compiled = folder("data") / "packs.json"
    if compiled.is_file() and text in (known := json.loads(compiled.read_bytes())):
        return Document(known[text], {}, {})
    from farstride.engine.rulebook.yamls import read_yaml

    return read_yaml(text)


def read_data(name: str) -> Json:
    """All the files of `data/<name>/` as one mapping of plain data."""
    compiled = folder("data") / f"{name}.json"
    if compiled.is_file():
        prebuilt: Json = json.loads(compiled.read_bytes())
        return prebuilt
    from farstride.engine.rulebook.yamls import read_yaml  # not on the browser's start-up path

    data: Json = {}
    for file in sorted((folder("data") / name).glob("*.yaml")):
        for key, value in read_yaml(_text_of(file), fast=True).data.items():
            if key in data:
                raise DataError(f"{file.name}: {key}", _("This is given twice. Keep one."))
            data[key] = value
    return data


def read_example(name: str) -> str:
    """The text of a file in `data/examples/`."""
    return read_text("examples", name)


def read_text(place: str, name: str) -> str:
    """The text of a file in a folder of `data/`."""
    return _text_of(folder("data") / place / name)


def _text_of(file: Path) -> str:
    """The text of one of our own files, with the same line ends in a checkout on Windows as elsewhere."""
    from farstride.engine.text.decoding import decoded  # not on the browser's start-up path

    return decoded(file.read_bytes(), file.name).replace("\r\n", "\n")
