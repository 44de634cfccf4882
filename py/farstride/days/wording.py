"""Reads a text with things to roll in it, such as `[2d6] wolves, [mood]`."""

import re
from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from farstride.days.formula import Formula, read_formula
from farstride.days.steps import Steps, Wording
from farstride.engine.packs.scalars import as_key
from farstride.engine.text.errors import DataError
from farstride.engine.text.names import not_known, quoted, showable
from farstride.engine.text.texts import Text, _

LONGEST_WORDING = 1000
MOST_PARTS = 20
"""The most dice and tables in one text."""
BRACKETS = r"\[\[([^\[\]]*)\]\]|\[([^\[\]]*)\]"
BARE_DICE = (
    r"(?<![\w/.=%-])(?:[0-9]+[dDkKwW]|d)(?:[0-9]+|%)(?:k[hl][0-9]?)?"
    r"(?:(?: ?\+ ?|[-−–])(?:[0-9]*[dD])?[0-9]+)*(?: ?[x×*] ?[0-9]+(?:,000)*)?(?![\w%])"
)
STATS = "damage|dmg|hd|hp|ac|att|atk|hit dice|hit points|roll|dégâts|sebzés|vahinko|vahinkoa|zranění"
"""Dice beside these words are for the players to roll later, so they are left as they are printed."""


class Known(NamedTuple):
    """What a pack's tables may name."""

    words: Mapping[str, Mapping[str, str]]
    """For each of `CHOOSERS`, the key of each name that a case may be typed by."""
    context: str
    """The `context` of every text that is made."""
    tables: Collection[str]
    read_steps: Callable[[object, str], Steps]
    """Reads a mapping or a list of steps, given its path."""


class _Part(NamedTuple):
    """Something to roll, and where it stands in its text."""

    start: int
    end: int
    rolled: Formula | str


def read_wording(text: object, path: str, known: Known) -> Wording:
    """A text that was written for a pack, where all that is in square brackets must be dice or a table."""
    line = one_line(text, path)
    parts = []
    for found in re.finditer(BRACKETS, line):
        name = found[1] or found[2] or ""
        rolled = named(name, path, known.tables)
        if rolled is None:
            raise DataError(path, no_such_table(name, known.tables))
        parts.append(_Part(*found.span(), rolled))
    return _wording(line, parts, path, known)


def pasted_wording(text: str, path: str, known: Known, bare_dice: bool = True) -> Wording:
    """A text from a book. Links and unknown brackets stay as they are, and dice need no brackets."""
    line = one_line(text, path)
    parts = [
        _Part(*found.span(), rolled)
        for found in re.finditer(BRACKETS, line)
        if not line.startswith("(", found.end())
        and (rolled := named(found[1] or found[2] or "", path, known.tables))
    ]
    return _wording(line, sorted(parts + (_bare_dice(line) if bare_dice else [])), path, known)


def one_line(text: object, path: str) -> str:
    """A text with single spaces between its words. It is refused if it is empty, too long or can't be shown."""
    line = " ".join(text.split()) if isinstance(text, str) else ""
    if not line or len(line) > LONGEST_WORDING:
        raise DataError(path, _("Give a text of at most {most} characters.", most=LONGEST_WORDING))
    if not showable(line):
        raise DataError(path, _("This has characters that can't be shown. Type it again."))
    return line


def named(name: str, path: str, tables: Collection[str]) -> Formula | str | None:
    """The dice or the table that some brackets hold, if either."""
    formula = read_formula(name)
    if isinstance(formula, Formula) and formula.terms:
        return formula
    key = name if name in tables else as_key(name)
    if key in tables:
        return key
    if isinstance(formula, Text):
        raise DataError(path, formula)
    return None


def no_such_table(name: str, tables: Collection[str]) -> Text:
    """Says that brackets hold neither dice nor a table, and suggests the nearest table."""
    keys = [key for key in tables if key == as_key(key)]
    if not keys:
        return _("{given} is neither dice nor a table.", given=quoted(name))
    return _("Square brackets hold dice or the name of a table. {unknown}", unknown=not_known(name, keys))


def _bare_dice(line: str) -> list[_Part]:
    """The dice outside square brackets that count something, as in `2d6 wolves` but not `damage 1d6`."""
    outside = re.sub(BRACKETS, lambda found: "#" * len(found[0]), line)
    parts = []
    for found in re.finditer(BARE_DICE, outside):
        clause = re.split(r"[,;)]|\. ", outside[: found.start()])[-1]
        is_stat = re.search(rf"(?i)\b(?:{STATS})\b", clause) or re.match(
            rf"(?i) (?:{STATS}|(?:\w+ |points of )damage)\b", outside[found.end() :]
        )
        formula = None if is_stat else read_formula(found[0].replace(",", ""))
        if isinstance(formula, Formula):
            parts.append(_Part(*found.span(), formula))
    return parts


def _wording(line: str, parts: list[_Part], path: str, known: Known) -> Wording:
    """The line with a placeholder for each part. Where its author typed one, the brace becomes an argument."""
    if len(parts) > MOST_PARTS:
        raise DataError(path, _("A text may have at most {most} dice and tables in it.", most=MOST_PARTS))
    if not parts:
        return Wording(text=Text(line, {}, context=known.context))
    starts, ends = [0, *(part.end for part in parts)], [*(part.start for part in parts), len(line)]
    typed = [line[start:end] for start, end in zip(starts, ends, strict=True)]
    pieces = [re.sub(r"\{(?=(?:part[0-9]+|brace)\})", "{brace}", piece) for piece in typed]
    message = pieces[0] + "".join(f"{{part{at}}}{piece}" for at, piece in enumerate(pieces[1:], 1))
    text = Text(message, {} if pieces == typed else {"brace": "{"}, context=known.context)
    return Wording(text=text, parts=tuple(part.rolled for part in parts))
