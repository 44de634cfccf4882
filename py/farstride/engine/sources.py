"""Reads a game's files as plain data: YAML, or the JSON that the site builder made of it."""

import json
from typing import Any

from farstride.engine.errors import DataError
from farstride.engine.records import Json
from farstride.engine.resources import folder


def read_game(game: str) -> Json:
    compiled = folder("data") / f"{game}.json"
    if compiled.is_file():
        prebuilt: Json = json.loads(compiled.read_bytes())
        return prebuilt
    data: Json = {}
    for file in sorted((folder("data") / game).glob("*.yaml")):
        for key, value in read_yaml(file.read_text("utf-8-sig"), file.name).items():
            if key in data:
                raise DataError(f"{file.name}: {key}", "another file has this key too")
            data[key] = value
    return data


def read_yaml(text: str, name: str) -> Json:
    """Scalars stay text, so that `no` is a name and `2/3` is exact. A key given twice is an error."""
    import yaml  # not on the browser's start-up path

    def plain(node: yaml.Node) -> Any:
        if isinstance(node, yaml.SequenceNode):
            return [plain(item) for item in node.value]
        if not isinstance(node, yaml.MappingNode):
            return node.value
        mapping = {}
        for key, value in node.value:
            if key.value in mapping:
                raise DataError(f"{name}, line {key.start_mark.line + 1}", f"{key.value} is given twice")
            mapping[key.value] = plain(value)
        return mapping

    try:
        root = yaml.compose(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    except yaml.YAMLError as error:
        raise DataError(name, str(error)) from None
    if not isinstance(root, yaml.MappingNode):
        raise DataError(name, "keys with values are expected")
    data: Json = plain(root)
    return data
