"""Reads the user's answer to a choice that a file leaves open."""

from collections.abc import Mapping

from farstride.engine.text.errors import InputError
from farstride.engine.text.names import not_known, simplified
from farstride.maps.hexmap import Choice


def chosen(choice: Choice, read_as: Mapping[str, str]) -> str:
    """The key of the option that was asked for, or of the default."""
    keys = {simplified(key): key for key, _label in choice.options}
    given = read_as.get(choice.name, choice.default)
    if simplified(given) not in keys:
        raise InputError(choice.name, not_known(given, list(keys.values())))
    return keys[simplified(given)]
