"""What was probably meant where a pack's text is wrong, found by trying the usual repairs near the fault."""

import re
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from difflib import get_close_matches
from typing import NamedTuple

from farstride.engine.packs.scalars import as_key
from farstride.engine.text.errors import InputError
from farstride.engine.text.names import quoted
from farstride.engine.text.texts import Text, _

MOST_TRIES = 8
LONGEST_TRIED = 20_000
"""Each try reads the whole text again, so a longer one gets no repairs."""
MISSPELT = 0.75
KEY = r"( *)(?:- +)?([^\s:#=][^:#=]*)"


class Repair(NamedTuple):
    line: int
    hint: Text
    text: str
    """The whole text, repaired."""
    last_line: int


def repair_of(
    text: str, error: InputError, check: Callable[[str], object], sections: Collection[str]
) -> Repair | None:
    """One that removes the error, and leaves none until after the lines that it changes. `check` raises any error."""
    if not error.line or len(text) > LONGEST_TRIED:
        return None
    for _count, repair in zip(
        range(MOST_TRIES), _repairs(text.split("\n"), error.line - 1, sections), strict=False
    ):
        try:
            check(repair.text)
        except InputError as later:
            if (later.line or 0) <= max(repair.last_line, error.line):
                continue
        return repair
    return None


def _repairs(lines: list[str], at: int, sections: Collection[str]) -> Iterator[Repair]:
    """For the line at fault and those on each side of it, since a slip often shows only in its neighbour."""
    said = [number for number, line in enumerate(lines) if line.strip() and not line.lstrip().startswith("#")]
    near = [number for number in said if number <= at][-2:][::-1] + [
        number for number in said if number > at
    ][:1]
    for number in near:
        yield from _retyped(lines, number)
    for number in near:
        above = [_indent(lines[one]) for one in said if one < number]
        key = re.match(KEY, lines[number])
        is_misspelt = key and not key[1] and get_close_matches(as_key(key[2]), sections, 1, MISSPELT)
        if above and key and not (is_misspelt and as_key(key[2]) not in sections):
            yield from _moved(lines, number, above, key[2].strip())


def _retyped(lines: list[str], at: int) -> Iterator[Repair]:
    line = lines[at]
    if line.lstrip(" ").startswith("\t"):
        spaced = [re.sub(r"^[ \t]+", lambda found: found[0].expandtabs(2), one) for one in lines]
        yield Repair(at + 1, _("YAML takes no tabs. Use spaces."), "\n".join(spaced), at + 1)
    code, mark, remark = line.partition(" #")
    tries = (
        re.sub(r"(?<=[^\W\d]):(?=[^\s/])", ": ", code),
        re.sub(r"(?<=\w) *= *", ": ", code),
        code
        if ":" in code
        else re.sub(r"^( *[^\W\d][\w ]*?)(?: +(?=[-+\d{\[])|\s*$)", r"\1: ", code, count=1).rstrip(),
        code.rstrip() + "}" * (code.count("{") - code.count("}")),
    )
    for meant in dict.fromkeys(one for one in tries if one.rstrip() != code.rstrip()):
        hint = _("You probably meant {meant}.", meant=quoted(meant))
        yield Repair(at + 1, hint, "\n".join([*lines[:at], meant + mark + remark, *lines[at + 1 :]]), at + 1)


def _moved(lines: list[str], at: int, above: list[int], name: str) -> Iterator[Repair]:
    """The line at the depth of one above it, or one deeper: alone, and then with the lines under it."""
    indent, end = _indent(lines[at]), at + 1
    while end < len(lines) and _indent(lines[end]) > indent:
        end += 1
    for depth in dict.fromkeys([above[-1], above[-1] + 2, *reversed(above)]):
        if depth == indent:
            continue
        if not depth:
            hint = _("{name} is indented too far. Start it at the left edge.", name=quoted(name))
        elif depth > indent:
            hint = _(
                "{name} has lost its indent. Start its line with {n} spaces.", name=quoted(name), n=depth
            )
        else:
            hint = _(
                "{name} is indented too far. Start its line with {n} spaces.", name=quoted(name), n=depth
            )
        for last in dict.fromkeys((at + 1, end)):
            moved = [" " * (_indent(line) + depth - indent) + line.lstrip(" ") for line in lines[at:last]]
            yield Repair(at + 1, hint, "\n".join([*lines[:at], *moved, *lines[last:]]), end)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def still_comments(text: str, template: str, outcome: Callable[[str], object]) -> Iterator[Repair]:
    """The template's lines that have been changed, and would change the rules if their # were taken off."""
    if "#" not in text or len(text) > LONGEST_TRIED:
        return
    lines = text.split("\n")
    offered = {place: value for _at, place, value in _commented(template.split("\n"))}
    edited = [at for at, place, value in _commented(lines) if offered.get(place, value) != value]
    for at in edited[:MOST_TRIES]:
        repaired = "\n".join([*lines[:at], re.sub("# ?", "", lines[at], count=1), *lines[at + 1 :]])
        with suppress(InputError):
            if outcome(repaired) != outcome(text):
                hint = _("This line starts with #, so it changes nothing. Take the # off.")
                yield Repair(at + 1, hint, repaired, at + 1)


def _commented(lines: list[str]) -> Iterator[tuple[int, tuple[str, str], str]]:
    """Each key that is commented out: its line's index, its section and name, and its value."""
    section = ""
    for at, line in enumerate(lines):
        if found := re.match(r"( *)# ?(\w+):([^#]*)", line):
            yield at, (section if found[1] else "", found[2]), "".join(found[3].split())
        elif found := re.match(r"\w+", line):
            section = found[0]
