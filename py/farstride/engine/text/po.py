"""Reads a gettext `.po` file, and names the line at which a broken one goes wrong.

The browser never loads this, since the site builder gives it each catalog as JSON. Its complaints are in
English alone: they are about the very files that would translate them.
"""

import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from farstride.engine.text.catalogs import CONTEXT, Catalog
from farstride.engine.text.decoding import NOT_TEXT, decoded
from farstride.engine.text.errors import InputError
from farstride.engine.text.texts import Text

ALSO = "# also:"
"""Starts a translator's comment with more names that a choice may be typed by."""
KEYWORD = re.compile(r"msgctxt|msgid_plural|msgid|msgstr(?:\[\d+\])?|")
QUOTED = re.compile(r'"([^"\\]*(?:\\.[^"\\]*)*)"')
ESCAPES = dict(zip('"\\ntrabfv', '"\\\n\t\r\a\b\f\v', strict=True))
STARTS = ("msgctxt", "msgid")
FOLLOWED_BY = {
    "": STARTS,
    "msgctxt": ("msgid",),
    "msgid": ("msgstr", "msgid_plural"),
    "msgid_plural": ("msgstr[0]",),
    "msgstr": STARTS,
}


class BrokenLineError(Exception):
    """A fault in a `.po` file. Its arguments are a line's number, and what is wrong there."""


class Entry(NamedTuple):
    """One text and its translation."""

    line: int
    comments: list[str]
    parts: dict[str, str]
    """The entry's texts by their keywords, such as `msgid`, in the file's order."""


def read_po(path: Path, plural_forms: int) -> Catalog:
    """Reads a catalog, without the entries that are empty or fuzzy. A broken file is an `InputError` of `lang`."""
    try:
        return _catalog(_entries(path.read_bytes()), plural_forms)
    except BrokenLineError as error:
        line, cause = error.args
        text = Text("{path}, line {n}: {cause}", {"path": str(path), "n": str(line), "cause": cause})
        raise InputError("lang", text) from None


def _catalog(entries: list[Entry], plural_forms: int) -> Catalog:
    found = Catalog({}, {})
    first_lines: dict[str, int] = {}
    for line, comments, parts in entries:
        key = parts["msgctxt"] + CONTEXT + parts["msgid"] if "msgctxt" in parts else parts["msgid"]
        if first_lines.setdefault(key, line) != line:
            raise BrokenLineError(line, f"This text is also at line {first_lines[key]}. Keep one.")
        forms = [form for keyword, form in parts.items() if keyword.startswith("msgstr")]
        if not key or not all(forms) or any(note.startswith("#,") and "fuzzy" in note for note in comments):
            continue
        if len(forms) not in (1, plural_forms):
            raise BrokenLineError(line, f"This language has {plural_forms} plural forms, not {len(forms)}.")
        found.forms[key] = forms
        if names := [note.removeprefix(ALSO) for note in comments if note.startswith(ALSO)]:
            found.also[key] = [name.strip() for name in ",".join(names).split(",")]
    return found


def _entries(content: bytes) -> list[Entry]:
    """A file's entries. Each starts at its first keyword, whether or not a blank line comes before it."""
    entries: list[Entry] = []
    comments: list[str] = []
    last = ""
    for number, line in _lines(content):
        if line.startswith("#"):
            comments = [] if line.startswith("#~") else [*comments, line]  # an obsolete entry's go with it
            continue
        keyword, text = _statement(number, line)
        if not keyword and last and not comments:
            entries[-1].parts[last] += text
            continue
        if keyword not in _keywords_after(last):
            raise BrokenLineError(
                number, f"This line should start with {' or '.join(_keywords_after(last))}."
            )
        if keyword in STARTS and last != "msgctxt":
            entries.append(Entry(number, [], {}))
        entries[-1].comments.extend(comments)
        entries[-1].parts[keyword] = text
        comments, last = [], keyword
    if entries and not last.startswith("msgstr"):
        raise BrokenLineError(entries[-1].line, "This entry has no msgstr.")
    return entries


def _keywords_after(keyword: str) -> tuple[str, ...]:
    """The keywords that may follow this one."""
    return FOLLOWED_BY.get(keyword) or (f"msgstr[{int(keyword[len('msgstr[') : -1]) + 1}]", *STARTS)


def _lines(content: bytes) -> Iterator[tuple[int, str]]:
    """The lines of a file that are not blank, with their numbers."""
    try:
        text = decoded(content, "lang")
    except InputError as error:
        raise BrokenLineError(error.line, NOT_TEXT.message) from None
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        if line.strip():
            yield number, line.strip()


def _statement(number: int, line: str) -> tuple[str, str]:
    """A line's keyword and its text. A line that carries on the one above has no keyword."""
    keyword = found[0] if (found := KEYWORD.match(line)) else ""
    rest = line[len(keyword) :].lstrip()
    if not keyword and not rest.startswith('"'):
        raise BrokenLineError(number, 'A line starts with msgctxt, msgid, msgstr, # or ".')
    if not (quoted := QUOTED.fullmatch(rest)):
        raise BrokenLineError(number, 'A text starts and ends with ", and a " inside it is written \\".')
    if "\\" not in rest:
        return keyword, quoted[1]
    try:
        return keyword, re.sub(r"\\(.)", lambda escape: ESCAPES[escape[1]], quoted[1])
    except KeyError as error:
        raise BrokenLineError(
            number, f"\\{error.args[0]} is not known. A backslash is written \\\\."
        ) from None
