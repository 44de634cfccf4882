"""Reads files: a folder of `data/` as plain data, from YAML or the JSON that the site builder made of it, and text."""

import codecs
import json

from farstride.engine.records import Json
from farstride.engine.resources import folder
from farstride.engine.rulebook.document import Document
from farstride.engine.text.errors import DataError, at_line
from farstride.engine.text.messages import _


def read_document(text: str) -> Document:
    """A pack that came with the site was read when that was built, so it needs no PyYAML."""
    compiled = folder("data") / "packs.json"
    if compiled.is_file() and text in (known := json.loads(compiled.read_bytes())):
        return Document(known[text], {}, {})
    from farstride.engine.rulebook.yamls import read_yaml

    return read_yaml(text)


def read_data(name: str) -> Json:
    compiled = folder("data") / f"{name}.json"
    if compiled.is_file():
        prebuilt: Json = json.loads(compiled.read_bytes())
        return prebuilt
    from farstride.engine.rulebook.yamls import read_yaml  # not on the browser's start-up path

    data: Json = {}
    for file in sorted((folder("data") / name).glob("*.yaml")):
        for key, value in read_yaml(file.read_text("utf-8"), fast=True).data.items():
            if key in data:
                raise DataError(f"{file.name}: {key}", _("This is given twice. Keep one."))
            data[key] = value
    return data


def read_example(name: str) -> str:
    return (folder("data") / "examples" / name).read_bytes().decode().replace("\r\n", "\n")


def decoded(content: bytes, field: str) -> str:
    """UTF-8 or UTF-16, with or without a byte-order mark. Anything else is refused, rather than garbled."""
    big = content[:2] == codecs.BOM_UTF16_BE or content[:1] == b"\0"
    little = content[:2] == codecs.BOM_UTF16_LE or content[1:2] == b"\0"
    decode = codecs.utf_16_be_decode if big else codecs.utf_16_le_decode if little else codecs.utf_8_decode
    try:
        text = decode(content, "strict", True)[0]
    except UnicodeDecodeError as error:
        text = decode(content[: error.start], "replace", True)[0] + "\0"
    if "\0" in text:
        cause = _("This is not text in UTF-8 or UTF-16. Save the file as UTF-8.")
        raise at_line(field, text.count("\n", 0, text.index("\0")) + 1, cause)
    return text.removeprefix("\ufeff")
