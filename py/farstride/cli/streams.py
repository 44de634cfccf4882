"""What the command line reads: files, JSON and standard input."""

import io
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from farstride.engine.packs.reading import LONGEST_PACK
from farstride.engine.records import Json
from farstride.engine.text.decoding import NOT_TEXT, decoded, decoding
from farstride.engine.text.errors import InputError
from farstride.engine.text.texts import _

LONGEST_LINE = 20_000_000


def read_pack(file: Path | None) -> str | None:
    """The text of the pack in a file, if a file is named."""
    if file is None:
        return None
    content = read_file(file, "pack", 4 * LONGEST_PACK)
    if (
        len(content) > 4 * LONGEST_PACK
    ):  # it may have been cut inside a character, and is refused for its length
        return " " * len(content)
    return decoded(content, "pack")


def read_file(file: Path, field: str, most: int) -> bytes:
    """A file's bytes, up to one more than `most`, which is enough for the caller to refuse it."""
    try:
        with file.open("rb") as opened:
            return opened.read(most + 1)
    except OSError as error:
        raise InputError(
            field, _("{file} can't be read: {cause}.", file=str(file), cause=error.strerror)
        ) from None


def read_json(text: str | bytes, field: str) -> object:
    """Parses JSON. Anything wrong with it, a key that is given twice included, is an `InputError`."""
    try:
        return json.loads(text, object_pairs_hook=_without_duplicates)
    except InputError:
        raise
    except UnicodeDecodeError:
        raise InputError(field, NOT_TEXT) from None
    except (ValueError, RecursionError) as error:
        cause = (
            f"{error.msg} ({error.colno})"
            if isinstance(error, json.JSONDecodeError)
            else type(error).__name__
        )
        raise InputError(field, _("This can't be read as JSON in UTF-8: {cause}.", cause=cause)) from None


def _without_duplicates(pairs: list[tuple[str, object]]) -> Json:
    mapping: Json = {}
    for name, value in pairs:
        if name in mapping:
            raise InputError(name, _("This is given twice. Keep one."))
        mapping[name] = value
    return mapping


def input_lines() -> Iterator[str]:
    """The lines of standard input that aren't blank. One that is too long is cut just past `LONGEST_LINE`."""
    text = decoding(io.BufferedReader(io.FileIO(sys.stdin.fileno(), closefd=False)))
    while line := text.readline(LONGEST_LINE + 1):
        rest = line
        while len(rest) > LONGEST_LINE and not rest.endswith("\n"):
            rest = text.readline(LONGEST_LINE + 1)
        if line.strip():
            yield line
