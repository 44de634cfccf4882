"""Reads a key that is Markdown or plain text: a heading or a paragraph for each hex, or one hex's own note."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from farstride.engine.text.texts import ENGLISH, about
from farstride.maps.formats.table_hexes import hexes_of
from farstride.maps.grid import Hex
from farstride.maps.keys.entries import part_called
from farstride.maps.keys.layers import layered, unescaped
from farstride.maps.keys.passages import UNLABELLED, Passage

HEX = (
    r"(?:[Hh]ex|HEX)? ?#?(\(-?\d{1,4}, ?-?\d{1,4}\)|-?\d{1,4}[._,]-?\d{1,4}|-?\d\d-?\d\d|\d{6})"
    r"(?![^\W_]|[.,]\d|%)"
)
HEADING = re.compile(r" {0,3}(#{1,6}) +(.*)")
STARTS_WITH_HEX = re.compile(rf"(?:[-*+] +)?([*_]{{0,2}})\[{{0,2}}{HEX}\]{{0,2}}(.*)")
ENDS_WITH_HEX = re.compile(rf"(.{{0,200}}?) ?[(\[]{HEX}[)\]]")
BETWEEN = " \t.:,-–—|"
"""What may stand between a hex, its name and its text."""
LONGEST_NAME_IN_WORDS = 6
OF_THE_NOTE = ("hex", "tags", "aliases", "cssclasses", "created", "updated")
"""The properties that are about a note, and not its hex. Any other that we don't know is a secret."""


class _Start(NamedTuple):
    """A line that begins a hex's passage."""

    at: int
    hex: Hex | None
    name: str
    rest: str = ""


def _hex_of(written: str) -> Hex | None:
    return hexes_of([written])[0]


def _heading_start(at: int, title: str) -> _Start | None:
    title = title.strip()
    title = title[2:-2] if title[:2] == title[-2:] == "**" and title.count("**") == 2 else title
    if found := STARTS_WITH_HEX.match(title):
        return _Start(at, _hex_of(found[2]), unescaped(found[3].removeprefix(found[1]).lstrip(BETWEEN)))
    found = ENDS_WITH_HEX.fullmatch(title)
    return _Start(at, _hex_of(found[2]), unescaped(found[1])) if found else None


def _paragraph_start(at: int, line: str) -> _Start | None:
    if not (found := STARTS_WITH_HEX.match(line)):
        return None
    marks, rest = found[1], found[3]
    if marks and not rest.lstrip(BETWEEN).startswith(marks) and marks in rest:
        name, _marks, rest = rest.partition(marks)  # the hex and its name are emphasised together
    else:
        name, rest = _name_before(rest.lstrip(BETWEEN).removeprefix(marks).lstrip(BETWEEN))
    return _Start(at, _hex_of(found[2]), name.strip(BETWEEN), rest.lstrip(BETWEEN))


def _name_before(text: str) -> tuple[str, str]:
    """A name, and the text after it. A name is emphasised, or is a few words that are capitalised as one."""
    found = re.match(r"\*\*([^*]{1,200})\*\*(.*)", text)
    if found and not part_called(found[1]):
        return found[1], found[2]
    found = re.match(r"([^.:!?*]{1,60}?)(?:[.:] |[.:]?$| [-–—] )(.*)", text)
    words = found[1].split() if found and not part_called(found[1]) else []
    is_name = 0 < len(words) <= LONGEST_NAME_IN_WORDS and not any(w[0].islower() for w in words if len(w) > 3)
    return (found[1], found[2]) if found and is_name and words[-1][0].isupper() else ("", text)


def _headings(lines: Sequence[str]) -> dict[int, tuple[int, str]]:
    """The depth and the title of each heading outside a fenced block, by its line."""
    found, fenced = {}, False
    for at, line in enumerate(lines):
        fenced ^= line.startswith("```")
        if not fenced and (heading := HEADING.match(line)):
            found[at] = len(heading[1]), heading[2]
    return found


def _region_of(title: str) -> str | None:
    """The region of a heading such as `Encounters: The Fens`."""
    label, _colon, region = title.partition(":")
    return unescaped(region.strip()) or None if part_called(label) == "encounters" else None


def _starts(lines: Sequence[str], headings: dict[int, tuple[int, str]]) -> tuple[list[_Start], int]:
    """The lines that begin hexes, and the depth of the headings that end one."""
    titled = [start for at, (_depth, title) in headings.items() if (start := _heading_start(at, title))]
    if titled:
        depth = min(headings[start.at][0] for start in titled)
        style = [start for start in titled if headings[start.at][0] == depth]
        deeper = [start for start in titled if re.search(r"\d{4}|\d\d\.\d\d", headings[start.at][1])]
        return sorted({*style, *deeper}), depth  # a deeper “1.2” is a part of its hex
    starts = [start for at, line in enumerate(lines) if (start := _paragraph_start(at, line))]
    apart = [
        start
        for start in starts
        if not start.at or not lines[start.at - 1].strip() or start.at - 1 in headings
    ]
    # Where hexes have paragraphs, a line that starts with a number is just a wrapped one, unless it has a name.
    wrapped = len(apart) > max(1, len(starts) / 2)
    return sorted({*apart, *(start for start in starts if start.name)}) if wrapped else starts, 6


def hexes_headed(lines: Sequence[str]) -> int:
    """How many hexes have a heading."""
    return len(
        {
            start.hex
            for at, (_depth, title) in _headings(lines).items()
            if (start := _heading_start(at, title))
        }
    )


def first_hex_line(lines: Sequence[str]) -> int | None:
    """The number of the first heading that is a hex's."""
    return next(
        (at + 1 for at, (_depth, title) in _headings(lines).items() if _heading_start(at, title)), None
    )


def passages_in(lines: Sequence[str]) -> Iterator[Passage]:
    """The passages of a text about many hexes."""
    headings = _headings(lines)
    found, depth = _starts(lines, headings)
    starts = {start.at: start for start in found}
    ends = (
        at
        for at, (own, title) in headings.items()
        if _region_of(title) or (own <= depth and not part_called(title))
    )
    for first, end in pairwise([*sorted({0, *starts, *ends}), len(lines)]):
        body = lines[first + 1 : end]
        if start := starts.get(first):
            parts = [("name", start.name), *layered([start.rest, *body])]
            yield Passage(first + 1, lines[first], start.hex, parts)
        elif region := first in headings and _region_of(headings[first][1]):
            table = "\n".join(line for line in body if not line.startswith("```")).strip("\n")
            yield Passage(first + 1, lines[first], None, [("region", region), ("encounters", table)])
        elif text := "\n".join(body if first in headings else lines[first:end]).strip():
            yield Passage(first + 1, lines[first].strip() or text, None, [(UNLABELLED, text)])


def note_passage(title: str, lines: Sequence[str]) -> Passage | None:
    """The passage of one hex's note, if its file's name, or its `hex` property, says which hex that is."""
    properties, lines = _front_matter(lines)
    title = re.sub("(?i)^hex[-_]", "", title)  # the dash is no minus
    start = _heading_start(0, title) or _heading_start(0, properties.get("hex", ""))
    if start is None:
        return None
    name = start.name.strip("_ ") if _heading_start(0, title) else title
    name = re.sub("[-_]+", " ", name).title() if name.islower() else name
    first = next((at for at, line in enumerate(lines) if line.strip()), 0)
    if (heading := HEADING.match("".join(lines[first : first + 1]))) and not part_called(heading[2]):
        headed = _heading_start(0, heading[2])
        name, lines = (headed.name or name) if headed else unescaped(heading[2]), lines[first + 1 :]
    parts = [_property(*one) for one in properties.items() if one[0] not in OF_THE_NOTE and one[1]] + layered(
        lines
    )
    return Passage(1, title, start.hex, [*[("name", name)] * ("name" not in dict(parts)), *parts])


def _property(label: str, text: str) -> tuple[str, str]:
    part = part_called(label)
    return (part, text) if part and part != "encounters" else ("secret", ENGLISH(about(label, text)))


def _front_matter(lines: Sequence[str]) -> tuple[dict[str, str], Sequence[str]]:
    """A note's properties, and the lines after them. The items of a list each get a line."""
    if lines[:1] != ["---"] or "---" not in lines[1:]:
        return {}, lines
    end, properties, label = lines.index("---", 1), dict[str, str](), ""
    for line in lines[1:end]:
        if not line.startswith((" ", "-")):
            label, _colon, line = line.partition(":")
        value = line.strip().removeprefix("- ").strip("\"'|>")
        properties[label.lower()] = f"{properties.get(label.lower(), '')}\n{value}".strip()
    return properties, lines[end + 1 :]
